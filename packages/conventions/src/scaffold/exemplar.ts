import { basename, dirname, join, relative, sep } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { RepoFile } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";
import { labelOf, peerKindOf } from "../inferred/peers.ts";
import { partsOfName, rootNamespaceOf } from "../inferred/project-name.ts";
import { Renamer } from "./renamer.ts";
import { claim, type NewProject, nameFor, type Service } from "./service.ts";
import { annexOf, hostsOf } from "./units/annex.ts";
import type { Unit } from "./units/unit.ts";

/** The unit that a new one is modelled on. */
export interface Exemplar {
  /** The unit's main project. */
  project: Project;
  unit: Unit;
  /** The other units of its kind. */
  siblings: readonly Unit[];
  /** What each of the unit's projects becomes, its tests too. */
  counterparts: Map<Project, NewProject>;
  /** What the unit's folder becomes. */
  newFolder: string;
  /** The projects that a module runs in, or that list all modules. */
  hosts: Project[];
  /** The files of those that are the module's. */
  annex: RepoFile[];
  annexOf(sibling: Unit): RepoFile[];
  stem: string;
  /** The main projects of the unit and of its siblings. */
  peers: Project[];
  renamer: Renamer;
}

export function modelOn(codebase: Codebase, unit: Unit, siblings: readonly Unit[], typed: string) {
  const { main: project, parts } = unit;
  const named = nameFor(typed, parts);
  const renamer = renamerFor(codebase, project, named, [...unit.projects, ...unit.tests]);
  const peers = codebase.projects.filter((other) => [unit, ...siblings].some(({ main }) => main === other));
  const { prefix, decision } = votedPrefix(codebase, project, peers, named.name);
  const counterpartOf = (original: Project): NewProject => {
    const renamed = original === project ? named.name : renamer.name(original.name);
    // Where each unit has its own UnitTests.csproj, so will this one.
    const isCommon = codebase.projects.some((other) => other !== original && other.name === renamed);
    const isUnchanged = original !== project && renamed === original.name;
    const name = isUnchanged && !isCommon ? `${named.stem}.${renamed}` : renamed;
    const old = rootNamespaceOf(codebase, original);
    const moved = old.includes(original.name)
      ? old.replace(original.name, name)
      : old.replace(/\w+/g, (word) => renamer.name(word));
    const namespace = moved === old && !isUnchanged ? `${old}.${named.stem}` : moved;
    const folder = folderFor(codebase, renamer, original, name);
    const isOutvoted = old === original.name && original.kind !== "test";
    return claim(
      codebase,
      { name, kind: original.kind, folder, namespace: isOutvoted ? prefix + namespace : namespace },
      isUnchanged,
    );
  };
  const service: Service = { ...counterpartOf(project), stem: named.stem };
  const counterparts = new Map(
    [...unit.projects, ...unit.tests].map((each) => [each, each === project ? service : counterpartOf(each)]),
  );
  const newFolder = join(service.folder, relative(dirname(project.absolute), unit.folder));
  const hosts = hostsOf(codebase, unit, siblings);
  const annexes = new Map(
    [unit, ...siblings].map((each) => [each, annexOf(codebase, hosts, each, [unit, ...siblings])]),
  );
  const exemplar: Exemplar = {
    project,
    unit,
    siblings,
    hosts,
    annex: annexes.get(unit) ?? [],
    annexOf: (each) => annexes.get(each) ?? [],
    counterparts,
    newFolder,
    stem: parts.stem,
    peers,
    renamer,
  };
  return { exemplar, service, decision };
}

export function renamerFor(
  { projects }: Codebase,
  project: Project,
  to: { name: string; stem: string },
  own: readonly Project[] = [],
): Renamer {
  const { stem, prefix } = partsOfName(project, projects);
  const isOwn = (name: string) =>
    [project, ...own].some((each) => each.name === name) || (stem !== "" && name.split(".").includes(stem));
  const foreign = [
    ...projects.map(({ name }) => name).filter((name) => !isOwn(name)),
    ...projects.flatMap(({ packages, sdks }) => [...packages.map(({ id }) => id), ...sdks.map(({ name }) => name)]),
    ...(prefix ? [prefix.slice(0, -1)] : []),
  ];
  return new Renamer({ from: { name: project.name, stem }, to, foreign: [...new Set(foreign)] });
}

/** The original's folder with its name replaced, at the same depth, so that relative paths hold. */
export function folderFor({ top }: Codebase, renamer: Renamer, original: Project, name: string): string {
  const own = dirname(original.absolute);
  if (own === top.absolute) return join(own, name);
  const above = relative(top.absolute, dirname(own))
    .split(sep)
    .map((folder) => renamer.text(folder));
  const last = basename(own) === original.name ? name : renamer.name(basename(own));
  const folder = join(top.absolute, ...above, last);
  return folder === own ? join(dirname(own), name) : folder;
}

/** An exemplar that lacks the prefix which most of its peers put before their namespaces is outvoted. */
function votedPrefix(codebase: Codebase, project: Project, peers: readonly Project[], name: string) {
  const patterns = peers.map((peer) => rootNamespaceOf(codebase, peer).replace(peer.name, "*"));
  const votes = (pattern: string) => patterns.filter((each) => each === pattern).length;
  const winner = patterns.find((pattern) => pattern.endsWith(".*") && 2 * votes(pattern) > peers.length);
  if (!winner || rootNamespaceOf(codebase, project) !== project.name) return { prefix: "", decision: undefined };
  const prefix = winner.slice(0, -1);
  const voters = `${votes(winner)} of ${peers.length} ${labelOf(peerKindOf(project), peers.length)}`;
  return { prefix, decision: `The namespace is ${prefix}${name}, as ${voters} have that prefix.` };
}
