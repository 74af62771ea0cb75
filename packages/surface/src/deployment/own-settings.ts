import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { byPath, type Location } from "@skillwright/repo";
import type { ProductCode } from "../product-code.ts";
import { ignoredSettingsOf } from "../settings/ignored-settings.ts";
import { linkedFilesOf } from "../settings/linked-files.ts";
import { readSettings } from "../settings/settings.ts";
import { filesOf } from "../settings/settings-files.ts";
import type { Address } from "../system/manifest.ts";
import { type ConfiguredValue, settingsIn } from "./configuration.ts";

const SETTINGS_FILE = /^(?:appsettings.*|launchSettings|local\.settings|.*\.settings)\.json$/i;
const LISTENS = /(?:^|:)(?:applicationUrl|ASPNETCORE_URLS)$|^Urls$|^Kestrel:Endpoints:[^:]+:Url$/i;
const PORT = /:(?:sslPort|httpPort|LocalHttpPort)$/i;

/** What a project's own files and the `added` ones configure, and the ports on which it listens on a developer's machine. */
export async function ownSettingsOf(code: ProductCode, project: Project, added: readonly Location[]) {
  const own = (await filesOf(code, project, [".json"])).filter(({ path }) => SETTINGS_FILE.test(posix.basename(path)));
  // A package may be what loads these, so they count like the files in its folder.
  const linked = linkedFilesOf(code.checkout, project).flatMap(({ file, names }) =>
    names.some((name) => SETTINGS_FILE.test(posix.basename(name))) ? file : [],
  );
  const ignored = await ignoredSettingsOf(code.checkout, project, (name) => SETTINGS_FILE.test(name), own);
  const files = new Map([...[...own, ...ignored].sort(byPath), ...linked, ...added].map((file) => [file.path, file]));
  const all = [...files.values()].flatMap((file) => {
    const root = readSettings(code.checkout.aside(), file);
    return root ? settingsIn(root, /launchSettings\.json$/i.test(file.path) ? "launch settings" : "settings") : [];
  });
  const addresses = all.flatMap(({ key, value, ...place }): Address[] => {
    const ports = LISTENS.test(key) ? value.match(/(?<=:)\d+/g) : PORT.test(key) ? value.match(/^[1-9]\d*$/) : [];
    return (ports ?? []).map((port) => ({ host: "localhost", port: Number(port), ...place }));
  });
  const settings = all.flatMap((each): ConfiguredValue | [] => {
    const isLaunch = each.source === "launch settings";
    const key = isLaunch ? /:environmentVariables:(.+)/i.exec(each.key)?.[1] : each.key.replace(/^Values:/, "");
    return key ? { ...each, key } : [];
  });
  return { addresses, settings };
}
