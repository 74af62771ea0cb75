// Where a repository chooses the versions of its runtimes: targets, base images, SDKs and front-end frameworks.
import { languageOf, type RepoFile } from "@skillwright/repo";
import { type Support, supportOf } from "../audit/support.ts";
import type { Workspace } from "../msbuild/workspace.ts";
import { imagePins } from "./image-pins.ts";
import { supportOfRelease } from "./lifecycles.ts";
import { frontEndPins, pipelinePins, sdkPins } from "./manifest-pins.ts";
import type { RuntimePin } from "./pin.ts";
import { targetPins } from "./target-pins.ts";

export { rangeIn, readDockerfile, type TracedText } from "./dockerfile.ts";
export type { RuntimePin };

const CODE_NAMES = new Map(
  Object.entries({
    ...{ trusty: "14.04", xenial: "16.04", bionic: "18.04", focal: "20.04", jammy: "22.04", noble: "24.04" },
    ...{ jessie: "8", stretch: "9", buster: "10", bullseye: "11", bookworm: "12", trixie: "13" },
  }),
);

/** The targets of the workspace's `projects`, and the pins in these files. */
export async function runtimePins(workspace: Workspace, files: readonly RepoFile[]): Promise<RuntimePin[]> {
  const { checkout } = workspace.files;
  // Most files without an extension are no Dockerfiles, so one that cannot be read is not worth a word.
  const aside = checkout.aside();
  const own = files.filter(({ area }) => area !== "vendored");
  const found = await checkout.map("Reading runtime versions", own, (file) => {
    const read = readerOf(file);
    const text = read && (languageOf(file.name) ? checkout : aside).text(file);
    return text ? read?.(file, text, workspace) : undefined;
  });
  return [...targetPins(workspace), ...found.flat()];
}

export function supportOfPin(pin: RuntimePin, now: Date): Support {
  const { product, version } = pin;
  if (product === ".NET" || product === ".NET Framework") return supportOf(monikerOf(pin), now);
  return supportOfRelease(product, CODE_NAMES.get(version) ?? version, now);
}

function monikerOf({ product, version }: RuntimePin): string {
  if (version.startsWith("net")) return version;
  if (product === ".NET Framework") return `net${version.replace(/\D/g, "")}`;
  const [major = 0, minor = 0, band = 0] = version.split(".").map((part) => Number.parseInt(part, 10) || 0);
  // The SDKs numbered 2.1.2 to 2.1.202 came with .NET Core 2.0.
  return major === 2 && minor === 1 && band >= 100 && band < 300 ? "netcoreapp2.0" : `netcoreapp${major}.${minor}`;
}

export function mayPinRuntime(file: RepoFile): boolean {
  return readerOf(file) !== undefined;
}

function readerOf({ name }: RepoFile) {
  if (name === "global.json") return sdkPins;
  if (name === "package.json" || name === "bower.json") return frontEndPins;
  if (/\.ya?ml$/i.test(name)) return pipelinePins;
  const language = languageOf(name)?.name;
  const mayBeDockerfile = language ? language === "Dockerfile" : /docker|containerfile|^[^.]+$/i.test(name);
  return mayBeDockerfile ? dockerfilePins : undefined;
}

/** A Dockerfile may have any name, and begins with FROM or ARG. */
function dockerfilePins(file: RepoFile, text: string, workspace: Workspace): RuntimePin[] {
  const [first = ""] = /^[ \t]*[^\s#].*/m.exec(text) ?? [];
  return /^\s*(?:FROM|ARG)\s/i.test(first) ? imagePins(file, text, workspace) : [];
}
