import type { Project } from "@skillwright/dotnet-projects";
import { type SettingsSection, sectionAt, sectionsAt, textAt } from "../settings/settings.ts";
import type { Address } from "../system/manifest.ts";
import type { ConfiguredValue } from "./configuration.ts";
import { type Placement, projectOfImage, shortImageName } from "./placement.ts";

/** A container answers to the services that select its pod. `known` tell which project an image is built from. */
export function kubernetesPlacements(
  documents: readonly SettingsSection[],
  projects: readonly Project[],
  known: readonly Placement[],
): Placement[] {
  const ofKind = (kind: string) => documents.filter((each) => textAt(each, "kind") === kind);
  const [services, maps] = [ofKind("Service"), ofKind("ConfigMap")];
  const dataOf = (name: string | undefined) =>
    maps.filter((map) => textAt(map, "metadata:name") === name).flatMap((map) => sectionsAt(map, "data"));
  return documents.flatMap((workload) => {
    const pod = sectionAt(workload, "spec:template");
    const labels = sectionAt(pod, "metadata:labels");
    const selecting = services.filter((service) => {
      const wanted = sectionsAt(service, "spec:selector");
      return wanted.length > 0 && wanted.every(({ key, value }) => textAt(labels, key) === value);
    });
    const names = [
      ...selecting.map((each) => sectionAt(each, "metadata:name")),
      sectionAt(pod, "metadata:annotations:dapr.io/app-id"),
    ];
    const addresses = names.flatMap((name): Address[] =>
      name?.value ? [{ host: name.value.toLowerCase(), source: "kubernetes", path: name.path, line: name.line }] : [],
    );
    return sectionsAt(pod, "spec:containers").map((container) => {
      const image = textAt(container, "image") ?? "";
      const own = sectionsAt(container, "env").flatMap((variable) => {
        const reference = sectionAt(variable, "valueFrom:configMapKeyRef");
        const given = reference
          ? dataOf(textAt(reference, "name")).find(({ key }) => key === textAt(reference, "key"))
          : sectionAt(variable, "value");
        return given ? { ...given, key: textAt(variable, "name") ?? "" } : [];
      });
      const mapped = sectionsAt(container, "envFrom").flatMap((each) => dataOf(textAt(each, "configMapRef:name")));
      return {
        project:
          known.find(({ project, runs }) => project && runs && shortImageName(runs) === shortImageName(image))
            ?.project ?? projectOfImage(projects, image),
        runs: image,
        addresses,
        settings: [...own, ...mapped].flatMap(({ key, value, path, line }): ConfiguredValue[] =>
          value ? [{ key: key.replaceAll("__", ":"), value, source: "kubernetes", path, line }] : [],
        ),
      };
    });
  });
}
