// Finds the projects that are really deployed. From its own code, a demo, a template or a forgotten tool looks like any
// other program, so the top grades need evidence from elsewhere in the repository.
import { dirname, join, posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { remembered } from "@skillwright/program";
import { groupBy, prefixOf, totalsOf } from "@skillwright/repo";
import type { Facts } from "./collect.ts";
import { liesAside } from "./shipping.ts";

/** It says how the project in whose folder it lies is deployed. */
const OWN_FILE = /(?:docker|container)file[^/]*$|\.(?:pubxml|nuspec)$/i;
/** Images, installers, manifests and pipelines, which name what they deploy. */
const NAMING_FILE =
  /(?:docker|container)file[^/]*$|(?:^|\/)(?:Procfile|Jenkinsfile)$|\.(?:ya?ml|iss|nsi|wxs|nuspec|service)$/i;
const SCRIPT = /\.(?:sh|ps1|cmd|bat|cake|fsx)$|(?:^|\/)(?:Makefile|[Bb]uild[\w.]*\.cs)$/;
const RELEASES = /publish|deploy|\bpack\b/i;
/** A pack that names no project takes every library that does not opt out. */
const PACKS = /\bdotnet +pack\b(?!.*proj\b)/;
const ONLY_RUNS = /\bdotnet +(?:run|test|watch|ef)\b.*/g;
const SERVICE = /^(?:web-|worker|function)/;
/** In lines of its own. */
const APPLICATION = 250;
/** In commits a year. With fewer, the whole repository is at rest, and no part of it stands out. */
const ACTIVE = 20;
const FRONT_END = /(?:^|\/)(?:package|bower)\.json$/;

const known = new WeakMap<Facts, ReadonlySet<Project>>();

/** Always so where only a part of the repository is assessed, since the signs may lie in the rest. */
export function isDeployed(facts: Facts, project: Project): boolean {
  return !facts.wholeRepository || remembered(known, facts, () => deployedIn(facts)).has(project);
}

/** A sentence for a file whose project is not shown to be deployed. A build that we cannot see may use a file without one. */
export function doubtOfDeployment(facts: Facts, path: string): string | undefined {
  const project = facts.projectOf(path);
  return project && !isDeployed(facts, project) ? `Nothing shows that ${project.name} is deployed.` : undefined;
}

/**
 * A sentence for a program or a front end that the team has left behind: nothing deploys it by name, and it had no
 * commit in a year in which the rest had many. A front end inside a project goes with that project.
 */
export function doubtOfUpkeep(facts: Facts, path: string): string | undefined {
  const { history, authorsOf, workspace } = facts;
  if (!facts.wholeRepository || history.state !== "full" || history.commits < ACTIVE) return undefined;
  const project = facts.projectOf(path);
  const isOneOfSeveral = project
    ? workspace.projects.some((each) => each.deployable && each !== project)
    : FRONT_END.test(path);
  if (!isOneOfSeveral) return undefined;
  const folder = posix.dirname(project?.path ?? path);
  const libraries = project ? workspace.graph.dependencies(project.path).map((each) => posix.dirname(each)) : [];
  const prefixes = [folder, ...libraries].map((each) => prefixOf({ path: each }));
  if ([...(authorsOf?.keys() ?? [])].some((each) => prefixes.some((prefix) => each.startsWith(prefix))))
    return undefined;
  const texts = deploymentTexts(facts);
  const isNamed = project ? namedIn(texts, facts)(project) : texts.flatMap(namesIn).includes(posix.basename(folder));
  return isNamed
    ? undefined
    : `Nothing deploys ${folder} by name, and it has had no commit for a year, so check whether it is still in use.`;
}

/** Whether it is a library that is packed, that no program here refers to, or that code other than C# uses. */
export function hasUnseenUsers(facts: Facts, project: Project): boolean {
  if (project.deployable) return false;
  const { graph, projectAt } = facts.workspace;
  const users = graph.dependents(project.path).flatMap((path) => projectAt(path) ?? []);
  if (!users.some(({ deployable }) => deployable) || users.some(({ language }) => language !== "C#")) return true;
  return isPacked(
    project,
    deploymentTexts(facts).some((text) => PACKS.test(text)),
  );
}

export function isTemplate({ workspace }: Facts, { absolute }: Project): boolean {
  return workspace.files.find(join(dirname(absolute), ".template.config", "template.json")) !== undefined;
}

function deployedIn(facts: Facts): Set<Project> {
  const { workspace } = facts;
  const at = (paths: readonly string[]) => paths.flatMap((path) => workspace.projectAt(path) ?? []);
  const librariesOf = ({ path }: Project) => at(workspace.graph.dependencies(path));
  const usersOf = ({ path }: Project) => at(workspace.graph.dependents(path));
  const candidates = workspace.allProjects.filter((project) => project.ships && !isTemplate(facts, project));
  const programs = candidates.filter(({ deployable }) => deployable);
  if (programs.length === 0) return new Set(candidates);

  const texts = deploymentTexts(facts);
  const isNamed = namedIn(texts, facts);
  const packsAll = texts.some((text) => PACKS.test(text));
  const released = candidates.filter(
    (project) =>
      isNamed(project) || isPacked(project, packsAll) || usersOf(project).some(({ kind }) => kind === "app-host"),
  );
  // Where all deployment is kept elsewhere, its absence sets no service apart.
  const services = released.some(({ deployable }) => deployable)
    ? []
    : programs.filter(({ kind }) => SERVICE.test(kind));
  const roots = [...released, ...services, ...mainPrograms(facts, programs, librariesOf)];
  const product = new Set(roots.flatMap((project) => [project, ...librariesOf(project)]));
  // A plug-in builds on the product, which loads it without a reference.
  const plugIns = candidates.filter(
    (project) =>
      !project.deployable &&
      !usersOf(project).some(({ deployable }) => deployable) &&
      librariesOf(project).some((library) => product.has(library)),
  );
  return new Set([...product, ...plugIns.flatMap((project) => [project, ...librariesOf(project)])]);
}

function isPacked(project: Project, packsAll: boolean): boolean {
  // A value without an origin is the SDK's default.
  const says = (name: string) => project.property(name)?.origin && !isOff(name);
  const isOff = (name: string) => project.property(name)?.value.toLowerCase() === "false";
  if (project.deployable) return ["PackAsTool", "ContainerRepository"].some(says);
  return !isOff("IsPackable") && (packsAll || ["IsPackable", "GeneratePackageOnBuild", "PackageId"].some(says));
}

function deploymentTexts({ checkout, files }: Facts): string[] {
  const reader = checkout.aside();
  return files.flatMap((file) => {
    const isScript = SCRIPT.test(file.path);
    if (!(isScript || NAMING_FILE.test(file.path)) || file.area === "vendored" || liesAside(file.path)) return [];
    const text = reader.text(file) ?? "";
    return isScript && !RELEASES.test(text) ? [] : text.replace(ONLY_RUNS, "");
  });
}

function namedIn(texts: readonly string[], { files, projectOf }: Facts): (project: Project) => boolean {
  const owners = new Set(files.filter(({ path }) => OWN_FILE.test(path)).map(({ path }) => projectOf(path)));
  const names = new Set(texts.flatMap(namesIn));
  return (project) =>
    owners.has(project) ||
    [project.name, posix.basename(posix.dirname(project.path)), project.property("AssemblyName")?.value].some(
      (name) => name && name !== "." && names.has(name),
    );
}

/** The parts of paths and of file names. A plain word such as `Web` may mean anything. */
function namesIn(text: string): string[] {
  return (text.match(/[\w./\\-]+/g) ?? [])
    .filter((word) => /[./\\]/.test(word))
    .flatMap((path) => path.replace(/\.(?:\w\wproj|dll|exe)$/, "").split(/[/\\]/));
}

/** The one that runs the most code, and any application in its own right. A demonstration is thin beside what it shows. */
function mainPrograms(
  { lines, projectOf }: Facts,
  programs: readonly Project[],
  librariesOf: (project: Project) => Project[],
): Project[] {
  const sources = lines.filter(({ role, path }) => role === "source" && /\.(?:cs|fs|vb|razor)$/i.test(path));
  const filesOf = groupBy(sources, ({ path }) => projectOf(path));
  const codeIn = (projects: readonly Project[]) => totalsOf(projects.flatMap((each) => filesOf.get(each) ?? [])).code;
  const sizes = programs.map((project) => ({
    project,
    own: codeIn([project]),
    all: codeIn([project, ...librariesOf(project)]),
  }));
  const most = Math.max(...sizes.map(({ all }) => all));
  return sizes
    .filter(
      ({ project, own, all }) => all === most || (project.kind !== "console" && own >= APPLICATION && 2 * own >= all),
    )
    .map(({ project }) => project);
}
