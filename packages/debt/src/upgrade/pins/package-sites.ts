// Where the versions of packages and tools are written, through properties and under any condition.
import { type Project, type WrittenElement, WrittenFiles } from "@skillwright/dotnet-projects";
import type { Range } from "@skillwright/edits";
import { valuesIn } from "@skillwright/edits/json";
import { attributeValuesOf, contentOf } from "@skillwright/edits/xml";
import { groupBy, lineAt } from "@skillwright/repo";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { monikerOf } from "../releases.ts";
import { MONIKER } from "./monikers.ts";
import type { PinFile } from "./pin-file.ts";

/** One written version, which several packages may share through a property. */
export interface VersionSite {
  path: string;
  range: Range;
  version: string;
  ids: string[];
  /** Those that get the version, for all or some of their targets. */
  users: Project[];
  /** Those of `users` that take it to the new target. */
  movers: Project[];
  /** Some project that does not move refers to the package itself, under no condition on its target. */
  servesStayer: boolean;
}

const ITEMS = /^(?:PackageReference|PackageVersion|GlobalPackageReference)$/i;
const VERSION_NAME = /^Version(?:Override)?$/i;
const TOOL_COMMAND = /\btool\s+(?:install|update)\s[^\n;&|]*/g;

export function versionSitesOf(files: readonly PinFile[], moves: Moves, draft: PlanDraft): VersionSite[] {
  const written = new WrittenFiles(moves.workspace.files);
  const all = files.flatMap((file) => {
    if (file.form !== "build") return toolSites(file, moves);
    const items = file.projects.length > 0 ? written.elementsOf(file.path) : [];
    return items
      .filter(({ element }) => ITEMS.test(element.name))
      .flatMap((item) => itemSites(item, file, written, moves, draft));
  });
  return Array.from(groupBy(all, ({ path, range }) => `${path}:${range.start}`).values(), (same) => ({
    ...same[0],
    ids: [...new Set(same.flatMap(({ ids }) => ids))],
    users: [...new Set(same.flatMap(({ users }) => users))],
    servesStayer: same.some(({ servesStayer }) => servesStayer),
    movers: [...new Set(same.flatMap(({ movers }) => movers))],
  }));
}

function itemSites(
  item: WrittenElement,
  file: PinFile,
  written: WrittenFiles,
  moves: Moves,
  draft: PlanDraft,
): VersionSite[] {
  const { path, text, element } = item;
  const id = element.attributes.Include ?? element.attributes.Update ?? "";
  const lastLine = lineAt(text, element.end);
  const isHere = (origin: { path: string; line: number }) =>
    origin.path === path && origin.line >= element.line && origin.line <= lastLine;
  const takes = (packages: Project["packages"]) =>
    packages.some(
      (each) => each.id.toLowerCase() === id.toLowerCase() && (isHere(each.origin) || isHere(each.versionOrigin)),
    );
  const direct = file.projects.filter(({ packages }) => takes(packages));
  // It may pin a package that others bring, or stand under a condition that does not hold today.
  const users = direct.length > 0 ? direct : file.projects;

  const values = [
    ...attributeValuesOf(text, element).filter(({ name }) => VERSION_NAME.test(name)),
    ...element.children.flatMap((child) => (VERSION_NAME.test(child.name) && contentOf(text, child)) || []),
  ];
  return values.flatMap((value) => {
    const paths = [...new Set(users.flatMap((project) => [project.path, ...project.imports]))];
    const names = Array.from(text.slice(value.start, value.end).matchAll(/\$\(([\w-]+)\)/g), ([, name = ""]) => name);
    const sources = written.withSources(
      names.flatMap((name) => written.definitionsOf(name, paths)),
      paths,
    );
    return [{ ...item, value }, ...sources].flatMap((source) => {
      const version = source.text.slice(source.value.start, source.value.end).trim();
      if (!/^[[(]?\d/.test(version)) return [];
      const start = source.text.indexOf(version, source.value.start);
      const seeing = users.filter((project) => project.path === source.path || project.imports.includes(source.path));
      const isForOldTarget = [item, source].some((each) => namesKeptTarget(each, draft));
      const movers = seeing.filter(
        (project) =>
          moves.leftBy(project) &&
          (!isForOldTarget || (source.element === element && takes(project.packagesFor(monikerOf(moves.target))))),
      );
      return {
        path: source.path,
        range: { start, end: start + version.length },
        version,
        ids: [id],
        users: seeing,
        servesStayer:
          !isForOldTarget && direct.some((project) => seeing.includes(project) && !movers.includes(project)),
        movers,
      };
    });
  });
}

/** A condition on it, or around it, names a target and is not rewritten. */
function namesKeptTarget({ path, text, element, parents }: WrittenElement, draft: PlanDraft): boolean {
  return [...parents, element]
    .flatMap((each) => attributeValuesOf(text, each).filter(({ name }) => name === "Condition"))
    .some((range) => {
      const condition = text.slice(range.start, range.end);
      return (
        (condition.search(MONIKER) >= 0 || /net(?:standard|4)/i.test(condition)) &&
        !draft.isEdited(path, range, "moniker")
      );
    });
}

/** In a manifest of local tools, or in a command that installs one. */
function toolSites({ path, text, form, projects }: PinFile, moves: Moves): VersionSite[] {
  const movers = [...moves.moving].filter((project) => projects.length === 0 || projects.includes(project));
  const site = (id: string, start: number, version: string): VersionSite => {
    return {
      path,
      range: { start, end: start + version.length },
      version,
      ids: [id],
      users: movers,
      movers,
      servesStayer: false,
    };
  };
  if (path.endsWith("dotnet-tools.json"))
    return Array.from(text.matchAll(/"(dotnet-[\w-]+)"\s*:/g)).flatMap(([, id = ""]) =>
      valuesIn(text, ["tools", id, "version"]).map(({ start, value }) => site(id, start + 1, String(value))),
    );
  return Array.from(form === "automation" ? text.matchAll(TOOL_COMMAND) : []).flatMap(({ 0: command, index }) => {
    const [id] = /\bdotnet-[\w-]+/.exec(command) ?? [];
    const [start, end] = /--version[\s=]+["']?(\d[\w.*-]*)/d.exec(command)?.indices?.[1] ?? [];
    return id && start !== undefined ? site(id, index + start, command.slice(start, end)) : [];
  });
}
