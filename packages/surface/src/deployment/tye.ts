import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { type SettingsSection, sectionsAt, textAt } from "../settings/settings.ts";
import type { Address } from "../system/manifest.ts";
import { type Placement, variablesIn } from "./placement.ts";

/** A service's name in `tye.yaml` is also its Dapr app id. */
export function tyePlacements(documents: readonly SettingsSection[], projects: readonly Project[]): Placement[] {
  return documents
    .flatMap((document) => sectionsAt(document, "services"))
    .flatMap((service) => {
      const name = textAt(service, "name");
      if (!name) return [];
      const file = posix.join(posix.dirname(service.path), (textAt(service, "project") ?? "").replaceAll("\\", "/"));
      const addressAt = ({ path, line }: SettingsSection, host: string): Address => ({
        host,
        source: "tye",
        path,
        line,
      });
      const ports = sectionsAt(service, "bindings").flatMap((binding) => {
        const port = Number(textAt(binding, "port"));
        return port > 0 ? { ...addressAt(binding, "localhost"), port } : [];
      });
      const variables = sectionsAt(service, "env").map((each) =>
        each.value ? each : { ...each, key: textAt(each, "name") ?? "", value: textAt(each, "value") },
      );
      return {
        project: projects.find(({ path }) => path.toLowerCase() === file.toLowerCase()),
        runs: textAt(service, "image") ?? "",
        addresses: [addressAt(service, name.toLowerCase()), ...ports],
        settings: variablesIn(variables, "tye"),
      };
    });
}
