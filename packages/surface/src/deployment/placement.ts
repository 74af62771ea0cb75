import type { Project } from "@skillwright/dotnet-projects";
import type { SettingsSection } from "../settings/settings.ts";
import type { Address } from "../system/manifest.ts";
import type { ConfiguredValue } from "./configuration.ts";

/** One thing that is run: a project, or an image such as a database's. */
export interface Placement {
  project: Project | undefined;
  /** The image, or the kind of an app host's resource. */
  runs: string;
  /** The first is its name. */
  addresses: Address[];
  settings: ConfiguredValue[];
}

/** Environment variables, each as a key with a value or as `NAME=value` in a list. */
export function variablesIn(all: readonly SettingsSection[], source: ConfiguredValue["source"]): ConfiguredValue[] {
  return all.flatMap(({ key, value = "", path, line }) => {
    const [, name = "", given = ""] = /^\d+$/.test(key) ? (/^([^=]+)=(.*)$/s.exec(value) ?? []) : ["", key, value];
    return given ? { key: name.replaceAll("__", ":"), value: given, source, path, line } : [];
  });
}

export function letters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Without its registry and its tag. */
export function imageName(image: string): string {
  return image.replace(/\$\{[^}]*\}/g, "").replace(/[:@][^/]*$/, "");
}

/** `orders-api` for `ghcr.io/shop/orders-api:2`. */
export function shortImageName(image: string): string {
  return imageName(image).split("/").at(-1) ?? "";
}

/** `shop/orders-api` is the image of `Orders.API`, and of `Shop.Orders.API`. */
export function projectOfImage(projects: readonly Project[], image: string): Project | undefined {
  const name = letters(shortImageName(image));
  const same = projects.filter((project) => letters(project.name) === name);
  const alike = projects.filter(
    (project) => name.endsWith(letters(project.name)) || (image.includes("/") && letters(project.name).endsWith(name)),
  );
  const [only, ...others] = same.length > 0 ? same : alike;
  return name && others.length === 0 ? only : undefined;
}
