import { dirname, extname } from "node:path";
import {
  ancestry,
  byPath,
  type Checkout,
  groupBy,
  isWithin,
  type Location,
  ordinal,
  type RepoFile,
} from "@skillwright/repo";
import { BuildFiles, hostSystem, type OperatingSystem } from "./build-files.ts";
import { globalJsonReader } from "./global-json.ts";
import { ProjectGraph } from "./graph.ts";
import { ownerFinder } from "./ownership.ts";
import type { Project } from "./project.ts";
import { PROJECT_EXTENSIONS, readProject } from "./read-project.ts";
import { readSolution, SOLUTION_EXTENSIONS, type Solution } from "./solutions.ts";

/** The endings of the files that `loadWorkspace` looks for. */
export const BUILD_EXTENSIONS = [...PROJECT_EXTENSIONS, ...SOLUTION_EXTENSIONS];

export interface WorkspaceOptions {
  /** By default, what the projects fall back on: Debug. */
  configuration?: string | undefined;
  /** By default, the system that this runs on. */
  os?: OperatingSystem | undefined;
  /** Global properties, as on MSBuild's command line. */
  globals?: Readonly<Record<string, string>> | undefined;
  /** The files are an unfiltered listing of the whole repository, which spares a second walk. */
  wholeRepository?: boolean | undefined;
}

/** The projects that a caller asked about, in the setting of their whole repository. */
export interface Workspace {
  configuration: string;
  os: OperatingSystem;
  /** Those among the files. When there are none: the members of the solutions among them, else their owners. */
  projects: Project[];
  /** Every project of the repository, as far as the roots go. */
  allProjects: Project[];
  /** Those among the files, and those elsewhere that hold one of `projects`. */
  solutions: Solution[];
  /** Only those among the files. */
  listedSolutions: Solution[];
  allSolutions: Solution[];
  /** Of `allProjects`. A reference that differs from its file only in case counts. */
  graph: ProjectGraph;
  files: BuildFiles;
  projectAt(path: string): Project | undefined;
  /** The project that compiles a source file, or in whose folder any other file lies. */
  ownerOf(file: Pick<Location, "absolute">): Project | undefined;
  solutionsOf(project: Project): Solution[];
  /** The paths of the test projects that refer to a project, and of those that reach it only through others. */
  testsOf(project: Project): { direct: string[]; indirect: string[] };
}

/**
 * Evaluates the projects among `listed`, which may hold files of any kind. The rest of their repository is evaluated
 * too, since a project's tests and solutions usually lie outside its folder.
 */
export async function loadWorkspace(
  checkout: Checkout,
  listed: readonly RepoFile[],
  { configuration, os = hostSystem(), globals: given, wholeRepository }: WorkspaceOptions = {},
): Promise<Workspace> {
  const files = new BuildFiles(checkout, os);
  const own = withExtension(listed, BUILD_EXTENSIONS);
  const around = wholeRepository ? [] : await listRepository(checkout, listed);
  const known = [...new Map([...around, ...own].map((file) => [file.path, file])).values()].sort(byPath);
  const globals: Record<string, string> = { ...given, ...(configuration && { Configuration: configuration }) };
  const usersOf = ({ path }: Project): Project[] =>
    graph.dependents(path).flatMap((user) => byProjectPath.get(user) ?? []);
  const context = { files, globals, globalJsonOf: globalJsonReader(files), usersOf };
  const allProjects = await checkout.map("Evaluating projects", withExtension(known, PROJECT_EXTENSIONS), (file) =>
    readProject(file, context),
  );
  const allSolutions = withExtension(known, SOLUTION_EXTENSIONS).flatMap((file) => readSolution(file, files) ?? []);

  const byProjectPath = new Map(allProjects.map((project) => [project.path, project]));
  const projectsAt = (entries: readonly Location[]) => [
    ...new Set(entries.flatMap(({ absolute }) => byProjectPath.get(files.find(absolute, true)?.path ?? "") ?? [])),
  ];
  const members = new Map(allSolutions.map((solution) => [solution, new Set(projectsAt(solution.projects))]));
  const solutionsOf = (project: Project) => allSolutions.filter((solution) => members.get(solution)?.has(project));
  const graph = new ProjectGraph(
    new Map(allProjects.map(({ path, references }) => [path, projectsAt(references).map((target) => target.path)])),
  );
  const ownerAt = ownerFinder(allProjects);

  const ownPaths = new Set(own.map(({ path }) => path));
  const ownSolutions = allSolutions.filter(({ path }) => ownPaths.has(path));
  let projects = allProjects.filter(({ path }) => ownPaths.has(path));
  if (projects.length === 0) projects = projectsAt(ownSolutions.flatMap((solution) => solution.projects));
  if (projects.length === 0) projects = [...new Set(listed.flatMap(({ absolute }) => ownerAt(absolute) ?? []))];

  const testsItself = (path: string) => byProjectPath.get(path)?.hasOwnTests;
  const isTest = (path: string) => byProjectPath.get(path)?.kind === "test" || testsItself(path);
  let testsReaching: Map<string, { test: string }[]> | undefined;
  return {
    configuration: globals.Configuration ?? "Debug",
    os,
    projects: projects.sort(byPath),
    allProjects,
    solutions: [...new Set([...ownSolutions, ...projects.flatMap(solutionsOf)])].sort(byPath),
    listedSolutions: ownSolutions,
    allSolutions,
    graph,
    files,
    projectAt: (path) => byProjectPath.get(path),
    ownerOf: ({ absolute }) => ownerAt(absolute),
    solutionsOf,
    testsOf({ path }) {
      testsReaching ??= groupBy(
        [...byProjectPath.keys()]
          .filter(isTest)
          .sort(ordinal)
          .flatMap((test) => graph.dependencies(test).map((reached) => ({ test, reached }))),
        ({ reached }) => reached,
      );
      const direct = [...(testsItself(path) ? [path] : []), ...graph.referrers(path).filter(isTest)];
      const all = (testsReaching.get(path) ?? []).map(({ test }) => test);
      return { direct, indirect: all.filter((test) => !direct.includes(test)) };
    },
  };
}

function withExtension(files: readonly RepoFile[], extensions: readonly string[]): RepoFile[] {
  return files.filter(({ name }) => extensions.includes(extname(name).toLowerCase()));
}

/** The projects and solutions of the repository that holds all the files, or else of their root. */
async function listRepository(checkout: Checkout, listed: readonly RepoFile[]): Promise<RepoFile[]> {
  const { roots } = checkout;
  const [first, last] = [listed[0], listed.at(-1)];
  const root = first && roots.holding(first.absolute);
  if (first === undefined || last === undefined || root === undefined) return [];
  // A listing is sorted, so the folder that holds its first and last file holds them all.
  const common = ancestry(dirname(first.absolute)).find((folder) => isWithin(folder, last.absolute)) ?? root;
  const repository = roots.repositoryOf(common) ?? root;
  // What this walk cannot read is not among the files asked about, so it stays out of the caller's record.
  return checkout.aside().files(isWithin(root, repository) ? repository : root, { extensions: BUILD_EXTENSIONS });
}
