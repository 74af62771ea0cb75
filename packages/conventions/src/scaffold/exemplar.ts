import { basename, dirname, join, relative, sep } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { projectNamed } from "@skillwright/dotnet-projects";
import { InputError } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";
import { habitsOf } from "../inferred/habits.ts";
import { labelOf, peerKindOf } from "../inferred/peers.ts";
import { partsOfName, rootNamespaceOf } from "../inferred/project-name.ts";
import { Renamer } from "./renamer.ts";
import { claim, type NewProject, nameFor, type Service } from "./service.ts";
import { serviceUnitOf, type Unit } from "./units/unit.ts";

const FILES_PER_ODDITY = 5;

/** The sibling that a new service is modelled on. */
export interface Exemplar {
  /** The unit's main project. */
  project: Project;
  unit: Unit;
  /** What each of the unit's projects becomes. */
  counterparts: Map<Project, NewProject>;
  /** What the unit's folder becomes. */
  newFolder: string;
  stem: string;
  namespace: string;
  /** The libraries that hold its own domain, such as Ordering.Domain beside Ordering.API. */
  companions: Project[];
  /** The services of its kind, itself among them. */
  peers: Project[];
  renamer: Renamer;
}

function isService({ kind, language, sdks }: Project): boolean {
  return /^(?:web-api|web-app|worker)$/.test(kind) && language === "C#" && sdks.length > 0;
}

export function namedExemplar(codebase: Codebase, typed: string): Project {
  const project = projectNamed(codebase.workspace.allProjects, typed, codebase.checkout.roots);
  if (project.error) throw new InputError(`${project.name} cannot be the exemplar of a service. ${project.error}.`);
  if (isService(project)) return project;
  const services = codebase.projects.filter(isService).map(({ name }) => name);
  const others =
    services.length > 0 ? `These can be: ${services.slice(0, 12).join(", ")}.` : "Leave out like, to use a template.";
  throw new InputError(
    `${project.name} cannot be the exemplar of a service: it is no SDK-style C# web project or worker. ${others}`,
  );
}

/** The services of a kind, the most typical first: few departures from the habits, and little code to leave behind. */
export async function rankedSiblings(codebase: Codebase, kind: "web-api" | "worker"): Promise<Project[]> {
  const siblings = codebase.projects.filter(
    (project) => isService(project) && project.ships && peerKindOf(project) === kind,
  );
  const [group] = await habitsOf(codebase, new Map([[kind, siblings]]));
  const oddities = ({ name, packages }: Project) =>
    (group?.habits.filter(({ outliers }) => outliers.includes(name)).length ?? 0) +
    packages.filter(({ id }) => !group?.habits.some(({ value }) => value === id)).length;
  const size = (project: Project) => codebase.sourcesOf(project).length;
  const cost = (project: Project) => oddities(project) + size(project) / FILES_PER_ODDITY;
  return siblings.sort((a, b) => cost(a) - cost(b));
}

export function modelOn(codebase: Codebase, project: Project, typed: string) {
  const parts = partsOfName(project, codebase.projects);
  const named = nameFor(typed, parts);
  const peers = codebase.projects.filter(
    (other) => other === project || (other.ships && peerKindOf(other) === peerKindOf(project)),
  );
  const unit = serviceUnitOf(codebase, project);
  const exemplar: Exemplar = {
    project,
    unit,
    counterparts: new Map(),
    newFolder: "",
    stem: parts.stem,
    namespace: rootNamespaceOf(codebase, project),
    companions: companionsOf(codebase, project),
    peers,
    renamer: renamerFor(codebase, project, named),
  };
  const { namespace, decision } = namespaceFor(codebase, exemplar, named);
  const folder = folderFor(codebase, exemplar.renamer, project, named.name);
  const service: Service = {
    ...claim(codebase, { name: named.name, kind: project.kind, folder, namespace }),
    stem: named.stem,
  };
  exemplar.counterparts.set(project, service);
  exemplar.newFolder = join(folder, relative(dirname(project.absolute), unit.folder));
  return { exemplar, service, decision };
}

export function companionsOf(codebase: Codebase, project: Project): Project[] {
  const { prefix, stem } = partsOfName(project, codebase.projects);
  return codebase.dependenciesOf(project).filter(({ name }) => stem !== "" && name.startsWith(`${prefix}${stem}.`));
}

export function renamerFor({ projects }: Codebase, project: Project, to: { name: string; stem: string }): Renamer {
  const { stem, prefix } = partsOfName(project, projects);
  const isOwn = (name: string) => name === project.name || (stem !== "" && name.split(".").includes(stem));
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

/** An exemplar that lacks the prefix which most of its peers put before their names is outvoted. */
function namespaceFor(
  codebase: Codebase,
  { project, namespace, peers, renamer }: Exemplar,
  to: { name: string; stem: string },
) {
  const prefixes = peers.map((peer) => rootNamespaceOf(codebase, peer).replace(peer.name, "*"));
  const votes = (pattern: string) => prefixes.filter((each) => each === pattern).length;
  const winner = prefixes.find((pattern) => pattern.endsWith(".*") && 2 * votes(pattern) > peers.length);
  if (namespace === project.name && winner) {
    const voted = winner.replace("*", to.name);
    const voters = `${votes(winner)} of ${peers.length} ${labelOf(peerKindOf(project), peers.length)}`;
    return { namespace: voted, decision: `The namespace is ${voted}, as ${voters} have that prefix.` };
  }
  const renamed = renamer.name(namespace);
  return { namespace: renamed === namespace ? `${namespace}.${to.stem}` : renamed, decision: undefined };
}
