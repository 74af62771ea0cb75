import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { groupBy } from "@skillwright/repo";
import { type SettingsSection, sectionAt, sectionsAt, textAt, textsAt } from "../settings/settings.ts";
import type { Address } from "../system/manifest.ts";
import { type Placement, projectOfImage, variablesIn } from "./placement.ts";

/**
 * The files of one folder describe the same services, as an override file does. `read` gives a file's text, and `known`
 * tell which project a service's name stands for.
 */
export function composePlacements(
  documents: readonly SettingsSection[],
  projects: readonly Project[],
  read: (path: string) => string | undefined,
  known: readonly Placement[],
): Placement[] {
  const services = documents.flatMap((document) => sectionsAt(document, "services"));
  const built = services.flatMap((service) => {
    const project = projectBuiltBy(service, projects, read);
    return project ? { project, name: service.key, image: textAt(service, "image") } : [];
  });
  return Array.from(groupBy(services, ({ path, key }) => `${posix.dirname(path)} ${key}`).values(), (parts) => {
    const [{ key, path }] = parts;
    const image = parts.map((part) => textAt(part, "image")).find(Boolean) ?? "";
    const isBuilt = parts.some((part) => sectionAt(part, "build"));
    const project = isBuilt
      ? parts.map((part) => projectBuiltBy(part, projects, read)).find(Boolean)
      : (built.find((each) => (image ? each.image === image : each.name === key))?.project ??
        known.find(({ addresses }) => addresses[0]?.host === key.toLowerCase())?.project ??
        projectOfImage(projects, image));
    const sidecars = services.filter(
      (each) => posix.dirname(each.path) === posix.dirname(path) && isSidecarOf(each, key, services),
    );
    return {
      project,
      runs: image,
      addresses: [...parts.flatMap(addressesOf), ...sidecars.flatMap(daprNameOf)],
      settings: parts
        .flatMap((part) => variablesIn(sectionsAt(part, "environment"), "compose"))
        .map((each) => ({ ...each, value: withDefaults(each.value) })),
    };
  });
}

function addressesOf(service: SettingsSection): Address[] {
  const aliases = sectionsAt(service, "networks").flatMap((network) => textsAt(network, "aliases"));
  const names = [
    service.key,
    textAt(service, "container_name") ?? [],
    textAt(service, "hostname") ?? [],
    aliases,
  ].flat();
  const ports = sectionsAt(service, "ports").flatMap((each) => {
    const port = Number(
      textAt(each, "published") ??
        withDefaults(each.value ?? "")
          .split(":")
          .at(-2),
    );
    return port > 0 ? { ...addressAt(each, "localhost"), port } : [];
  });
  return [...names.map((name) => addressAt(service, name)), ...ports];
}

function isSidecarOf({ key }: SettingsSection, name: string, all: readonly SettingsSection[]): boolean {
  return all.some((each) => each.key === key && textAt(each, "network_mode") === `service:${name}`);
}

function daprNameOf(sidecar: SettingsSection): Address[] {
  const command = textAt(sidecar, "command") ?? textsAt(sidecar, "command").join(" ");
  const name = /-app-id[= ]+([\w.-]+)/.exec(command)?.[1];
  return name ? [addressAt(sidecar, name)] : [];
}

function addressAt({ path, line }: SettingsSection, name: string): Address {
  return { host: name.toLowerCase(), source: "compose", path, line };
}

/** That of the Dockerfile's folder, or else the one whose assembly the Dockerfile starts. */
function projectBuiltBy(
  service: SettingsSection,
  projects: readonly Project[],
  read: (path: string) => string | undefined,
) {
  if (!sectionAt(service, "build")) return undefined;
  const context = textAt(service, "build") ?? textAt(service, "build:context") ?? ".";
  const written = [context, textAt(service, "build:dockerfile") ?? "Dockerfile"].map((each) =>
    withDefaults(each).replaceAll("\\", "/"),
  );
  const file = posix.join(posix.dirname(service.path), ...written);
  const beside = projects.filter(({ path }) => posix.dirname(path).toLowerCase() === posix.dirname(file).toLowerCase());
  if (beside.length === 1) return beside[0];
  const words = `${read(file) ?? ""} ${sectionsAt(service, "build:args")
    .map(({ value }) => value)
    .join(" ")}`;
  const started = Array.from(words.matchAll(/([\w.-]+)\.(?:dll|csproj)\b/g), ([, name]) => name).reverse();
  return started.map((each) => projects.find(({ name }) => name === each)).find(Boolean);
}

/** `${HOST:-orders}` is `orders` unless someone says otherwise. */
function withDefaults(value: string): string {
  return value.replace(/\$\{\w+:?-([^{}]*)\}/g, "$1");
}
