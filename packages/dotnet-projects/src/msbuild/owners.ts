// Finds the projects that can silence a finding, through their NoWarn or through a suppression in a file that they
// compile.
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Owner, SuppressionSources } from "@skillwright/findings";
import { ancestry, type Checkout, isWithin } from "@skillwright/repo";
import { BuildFiles, hostSystem } from "./build-files.ts";
import { globalJsonReader } from "./global-json.ts";
import { compiledBy, ownerFinder } from "./ownership.ts";
import type { Project } from "./project.ts";
import { PROJECT_EXTENSIONS, readProject } from "./read-project.ts";
import { loadWorkspace, type Workspace } from "./workspace.ts";

/** The folders that the SDKs leave out of a project. */
const NOT_COMPILED = /^(?:bin|obj|node_modules|\..*)$/i;

/** Finds the projects of files. Without a workspace, it evaluates only those that it is asked about. */
export function ownerReader(checkout: Checkout, workspace?: Workspace): SuppressionSources["ownersOf"] {
  const files = new BuildFiles(checkout.aside(), hostSystem());
  return async (paths) => {
    const absoluteOf = (path: string) => resolve(checkout.roots.first, path);
    const projectOf = ownerFinder(workspace?.allProjects ?? (await projectsAround(files, paths.map(absoluteOf))));
    const owners = new Map<Project, Owner>();
    return new Map(
      paths.flatMap((path) => {
        const project = projectOf(absoluteOf(path));
        if (project === undefined) return [];
        const owner = owners.get(project) ?? {
          noWarn: noWarnOf(project),
          sources: () => compiledFiles(files, project),
        };
        owners.set(project, owner);
        return [[path, owner]];
      }),
    );
  };
}

/** Those in the nearest folder above each file that has any. */
async function projectsAround(files: BuildFiles, absolutes: readonly string[]): Promise<Project[]> {
  const { checkout } = files;
  const projectsIn = (folder: string) =>
    (checkout.roots.holding(folder) ? files.entries(folder) : [])
      .filter((entry) => entry.isFile() && isProject(entry.name))
      .map(({ name }) => resolve(folder, name));
  const nearest = new Map(
    [...new Set(absolutes.map(dirname))].map((folder) => [
      folder,
      ancestry(folder)
        .map(projectsIn)
        .find(({ length }) => length > 0),
    ]),
  );
  // Any project may link a source file that lies in none.
  const loose = absolutes.find((path) => isSource(path) && !nearest.get(dirname(path)));
  if (loose) return (await loadWorkspace(checkout, await checkout.files(loose))).allProjects;
  const context = { files, globals: {}, globalJsonOf: globalJsonReader(files) };
  return [...new Set([...nearest.values()].flatMap((found) => found ?? []))].map((absolute) =>
    readProject({ absolute, path: files.display(absolute), name: basename(absolute), area: "source" }, context),
  );
}

/** The warnings that are off for every framework. The compiler takes a bare number for one of its own. */
function noWarnOf({ passes }: Project): string[] {
  const [first = [], ...others] = passes.map((pass) =>
    (
      pass
        .property("NoWarn")
        ?.value.toUpperCase()
        .match(/[^;,\s]+/g) ?? []
    ).map((id) => (/^\d+$/.test(id) ? `CS${id.padStart(4, "0")}` : id)),
  );
  return first.filter((id) => others.every((ids) => ids.includes(id)));
}

/** The C# files in a project's folder but not in that of another below it, and those that it links. */
function compiledFiles(files: BuildFiles, project: Project): string[] {
  const home = dirname(project.absolute);
  const sourcesIn = (folder: string): string[] => {
    const entries = files.entries(folder);
    if (folder !== home && entries.some(({ name }) => isProject(name))) return [];
    return entries.flatMap((entry) => {
      if (entry.isDirectory()) return NOT_COMPILED.test(entry.name) ? [] : sourcesIn(join(folder, entry.name));
      return entry.isFile() && isSource(entry.name) ? files.display(join(folder, entry.name)) : [];
    });
  };
  const linked = compiledBy(project).flatMap((path) => (isWithin(home, path) ? [] : (files.find(path)?.path ?? [])));
  return [...sourcesIn(home), ...linked];
}

function isSource(path: string): boolean {
  return extname(path).toLowerCase() === ".cs";
}

function isProject(name: string): boolean {
  return PROJECT_EXTENSIONS.includes(extname(name).toLowerCase());
}
