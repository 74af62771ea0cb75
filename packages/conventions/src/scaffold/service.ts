import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ProjectKind } from "@skillwright/dotnet-projects";
import { InputError, type Location } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";
import { type NameParts, ROLE_WORD } from "../inferred/project-name.ts";
import { escapeRegExp } from "../wildcard.ts";

const VALID = /^[A-Za-z][A-Za-z\d]*(?:[ _-][A-Za-z\d]+)*$/;
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;
/** As a namespace, each of these would hide something that start-up code needs. */
const HIDING = /^(?:System|Microsoft|Program|Startup|Task|WebApplication|Results|Console)$/i;
const KEYWORD =
  /^(?:abstract|base|bool|class|const|default|delegate|enum|int|interface|internal|namespace|new|null|object|private|public|return|static|string|struct|this|using|void)$/;

/** A project that is about to be made. Its location is that of its project file. */
export interface NewProject extends Location {
  name: string;
  kind: ProjectKind;
  folder: string;
  namespace: string;
}

export interface Service extends NewProject {
  /** The word that stands for it in type names and settings: `Shipping`. */
  stem: string;
}

/** The new project's name: what was typed, with the exemplar's prefix and suffix where it lacks them. */
export function nameFor(typed: string, { prefix, suffix }: Omit<NameParts, "stem">): { name: string; stem: string } {
  const given = typed.trim().split(".");
  if (!given.every((word) => VALID.test(word)) || KEYWORD.test(typed.trim())) {
    throw new InputError(
      `"${typed}" cannot name a project and its namespace. Start with a letter and use letters, digits and dots, and no C# keyword: Shipping, OrderTracking.API.`,
    );
  }
  const bare = given
    .map((word) => word.replace(/(?:^|[ _-])(.)/g, (_, first: string) => first.toUpperCase()))
    .join(".")
    .replace(new RegExp(`^${escapeRegExp(prefix)}`, "i"), "");
  const words = bare.split(".");
  const hasSuffix = words.length > 1 && ROLE_WORD.test(words.at(-1) ?? "");
  const ownSuffix = hasSuffix ? `.${words.pop()}` : suffix;
  const role = escapeRegExp(suffix.replace(".", ""));
  const runOn = new RegExp(
    `(?<=[a-z\\d])(?=[A-Z])(?:${role}|${role.toUpperCase()}|${role.slice(0, 1)}${role.slice(1).toLowerCase()})$`,
  );
  const stem = (words.pop() ?? "").replace(runOn, "");
  const name =
    prefix + [...words, stem].join(".") + (ownSuffix.toLowerCase() === suffix.toLowerCase() ? suffix : ownSuffix);
  if (DEVICE.test(name.split(".")[0] ?? ""))
    throw new InputError(`"${typed}" is the name of a device on Windows. Choose another.`);
  if (HIDING.test(stem))
    throw new InputError(`"${stem}" would hide the .NET type or namespace of that name. Choose another.`);
  return { name, stem };
}

/** Refuses a name or a folder that is in use, in any case, since Windows and macOS tell no difference. */
export function claim(
  codebase: Codebase,
  project: Pick<NewProject, "name" | "kind" | "folder" | "namespace">,
  mayHaveNamesakes = false,
): NewProject {
  const { name, folder } = project;
  const { roots } = codebase.checkout;
  const namesake = codebase.workspace.allProjects.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (namesake && !mayHaveNamesakes)
    throw new InputError(`The name ${name} is taken by ${namesake.path}. Choose another.`);
  const neighbours = existsSync(dirname(folder)) ? readdirSync(dirname(folder)) : [];
  if (neighbours.some((entry) => entry.toLowerCase() === basename(folder).toLowerCase()))
    throw new InputError(`${roots.display(folder)} exists, and nothing is overwritten. Choose another name.`);
  const absolute = join(folder, `${name}.csproj`);
  const around = codebase.workspace.ownerOf({ absolute });
  if (around) {
    throw new InputError(
      `${roots.display(folder)} would lie inside the folder of ${around.path}, which would compile its files too. Move that project into a folder of its own first.`,
    );
  }
  const namespace = project.namespace.replace(/[^\p{L}\p{N}_.]/gu, "_");
  return { ...project, namespace, absolute, path: roots.display(absolute) };
}

/** A GUID that depends on its inputs alone, so that what is created is what was planned. */
export function guidFor(...inputs: string[]): string {
  const hex = createHash("sha256").update(inputs.join("\0")).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-a$4-$5");
}
