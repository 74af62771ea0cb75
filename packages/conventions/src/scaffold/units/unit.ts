// A service is seldom one project. Its unit is all that belongs to it alone, told by names, folders and references.
import { basename, dirname } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { ancestry, isWithin } from "@skillwright/repo";
import type { Codebase } from "../../codebase.ts";
import { LAYER_WORD, type NameParts, partsOfName, ROLE_WORD } from "../../inferred/project-name.ts";
import type { ServicePlan } from "../report.ts";
import { kebab, plain, rootOf, withoutStem, wordsOf } from "../spelling.ts";

/** A module runs inside a host. The others are deployed by themselves. */
type UnitKind = ServicePlan["kind"];

export interface Unit {
  kind: UnitKind;
  /** The host, or the project of a module that builds on all its others. */
  main: Project;
  parts: NameParts;
  /** The folder that holds this unit and no other, or else the main project's. */
  folder: string;
  /** The main project, and then its own libraries. */
  projects: Project[];
  /** The test projects that are about this unit alone. */
  tests: Project[];
}

export function serviceUnitOf(codebase: Codebase, host: Project): Unit {
  const kind = host.kind === "web-api" || host.kind === "web-app" || host.kind === "function" ? host.kind : "worker";
  const belongs = familyOf(codebase, host);
  const libraries = codebase.dependenciesOf(host).filter((other) => !other.deployable && belongs(other));
  return unitOf(codebase, kind, host, libraries);
}

export function unitOf(codebase: Codebase, kind: UnitKind, main: Project, libraries: readonly Project[]): Unit {
  const parts = partsOfName(main, codebase.projects);
  const projects = [main, ...libraries];
  const named = namedFolderOf(codebase, main, parts);
  const isInside = ({ absolute }: Project) => named !== undefined && isWithin(named, absolute);
  const rivals = codebase.projects.filter(
    (other) => other.deployable && other !== main && familyOf(codebase, main)(other),
  );
  const isNamesake = ({ name }: Project) =>
    parts.stem === ""
      ? name.startsWith(`${main.name}.`)
      : name.split(".").includes(parts.stem) || name.startsWith(main.name);
  const tests = codebase.projects.filter((test) => {
    if (test.kind !== "test" || test.language !== "C#" || !(isInside(test) || isNamesake(test))) return false;
    const subjects = codebase.dependenciesOf(test);
    return subjects.some((each) => projects.includes(each)) && !subjects.some((each) => rivals.includes(each));
  });
  const isAlone = !codebase.projects.some((other) => other.deployable && other !== main && isInside(other));
  return { kind, main, parts, folder: (isAlone && named) || dirname(main.absolute), projects, tests };
}

/** Tells the projects that are named after the same thing as this one, or lie in a folder that is. */
export function familyOf(codebase: Codebase, project: Project): (other: Project) => boolean {
  const parts = partsOfName(project, codebase.projects);
  const folder = namedFolderOf(codebase, project, parts);
  const family = `${parts.prefix}${parts.stem}.`;
  const isNamed = (other: Project) => {
    if (!`${other.name}.`.startsWith(family)) return false;
    // Under Acme.Shop, the project Acme.Shop.Modules.Orders.Domain is named after Orders.
    const { prefix, stem, suffix } = partsOfName(other, codebase.projects);
    return suffix === "" || !prefix.startsWith(family) || LAYER_WORD.test(stem) || ROLE_WORD.test(stem);
  };
  return (other) =>
    parts.stem !== "" &&
    other.language === "C#" &&
    other.sdks.length > 0 &&
    (isNamed(other) || (folder !== undefined && isWithin(folder, other.absolute)));
}

/** The highest folder above a project's own that is called `Orders`, `order-service` or `Acme.Orders`. */
function namedFolderOf({ top, projects }: Codebase, project: Project, { prefix, stem }: NameParts): string | undefined {
  if (stem === "" || ROLE_WORD.test(stem)) return undefined;
  const isNamed = (folder: string) => {
    const words = wordsOf(basename(folder).replace(prefix, ""));
    const bare = ROLE_WORD.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
    return [words, bare].some((each) => plain(rootOf(each.join(""))) === plain(rootOf(stem)));
  };
  // Any other word will do if the folder of another service has it too.
  const isOneOfRow = (folder: string) => {
    const patternOf = (each: string, name: string) => withoutStem(kebab(basename(each)), kebab(name));
    const pattern = patternOf(folder, stem);
    const hasLike = (other: Project) =>
      ancestry(dirname(other.absolute)).some(
        (each) =>
          each !== folder &&
          dirname(each) === dirname(folder) &&
          patternOf(each, partsOfName(other, projects).stem) === pattern,
      );
    return /^\*-\w+$/.test(pattern) && projects.some((other) => other.deployable && hasLike(other));
  };
  // A folder that holds everything is named after the product.
  const holdsAll = (folder: string) => projects.every(({ absolute }) => isWithin(folder, absolute));
  return ancestry(dirname(dirname(project.absolute)))
    .filter((folder) => folder !== top.absolute && isWithin(top.absolute, folder))
    .findLast(
      (folder) =>
        (isNamed(folder) || isOneOfRow(folder)) &&
        !(holdsAll(folder) && projects.filter((each) => each.deployable).length > 1),
    );
}

/** What a project's name has after its unit's: `.Domain`. */
export function layerOf({ name }: Project, { parts: { prefix, stem } }: Unit): string {
  return name.startsWith(prefix + stem) ? name.slice(prefix.length + stem.length) : withoutStem(name, stem);
}
