import { dirname, parse } from "node:path";
import type { Element, Fault } from "@skillwright/edits/xml";
import { groupBy, type Location, ordinal, type RepoFile } from "@skillwright/repo";
import { readPaket } from "../nuget/paket.ts";
import { type BuildFiles, fullPath } from "./build-files.ts";
import { hasOwnTests, kindOf } from "./classify.ts";
import { Evaluation, type SdkReference } from "./evaluation.ts";
import type { GlobalJson } from "./global-json.ts";
import { DEVELOPMENT_KINDS } from "./kind.ts";
import { type PackageReference, packageReferences, packagesConfig } from "./package-references.ts";
import { Pass } from "./pass.ts";
import type { Project, ProjectReference } from "./project.ts";
import { frameworkDoubts, frameworksOf } from "./target-frameworks.ts";
import { isInstalledSdk } from "./toolset.ts";
import { type Origin, Runaway, type Unresolved } from "./unresolved.ts";

const LANGUAGES: Record<string, string> = { ".csproj": "C#", ".fsproj": "F#", ".vbproj": "Visual Basic" };
export const PROJECT_EXTENSIONS = Object.keys(LANGUAGES);

const NOT_SHIPPED = /(?:^|\/)(?:samples?|examples?|bench(?:marks?)?|fuzz|playground)\//i;

const ITEM_TYPES = ["PackageReference", "PackageVersion", "GlobalPackageReference", "ProjectReference"];

export interface ProjectContext {
  files: BuildFiles;
  globals: Readonly<Record<string, string>>;
  globalJsonOf(folder: string): GlobalJson | undefined;
  /** The projects that refer to one, where they are known. It is asked only once all have been read. */
  usersOf?(project: Project): Project[];
}

/** Evaluates a project file. One that cannot be evaluated is listed as skipped, and comes back with `error`. */
export function readProject(file: RepoFile, context: ProjectContext): Project {
  const { files } = context;
  const root = files.xml(file);
  if ("fault" in root) return spoiled(file, root);
  if (root.name !== "Project") {
    return spoiled(file, files.reject(file, { fault: "the root element is not <Project>", line: root.line }));
  }
  return projectFrom(file, root, context);
}

export function projectFrom(file: RepoFile, root: Element, context: ProjectContext): Project {
  const { files } = context;
  try {
    return evaluate(file, root, context);
  } catch (error) {
    if (!(error instanceof Runaway)) throw error;
    return spoiled(file, files.reject(file, { fault: error.message, line: 0 }));
  }
}

function spoiled(file: RepoFile, { fault, line }: Fault): Project {
  return { ...outline(file, []), error: `${file.path}${line > 0 ? `:${line}` : ""}: ${fault}` };
}

function outline({ path, absolute }: Location, passes: Pass[]): Project {
  const { name, ext } = parse(absolute);
  return {
    path,
    absolute,
    name,
    language: LANGUAGES[ext.toLowerCase()] ?? "unknown",
    kind: "unknown",
    liesInProduct: false,
    ships: false,
    hasOwnTests: false,
    deployable: false,
    sdks: [],
    targetFrameworks: passes.flatMap(({ framework }) => framework || []),
    frameworksOrigin: { path, line: 1 },
    packages: [],
    references: [],
    imports: [],
    globalJson: undefined,
    unresolved: [],
    passes,
    packagesFor: () => [],
    property: (property) =>
      passes.map((pass) => pass.property(property)).find((found) => found?.value || found?.unresolved),
    items: (type) =>
      distinct(
        passes.flatMap((pass) => pass.items(type)),
        ({ include, origin }) => `${include} ${origin?.path} ${origin?.line}`,
      ),
  };
}

function evaluate(file: RepoFile, root: Element, { files, globals, globalJsonOf, usersOf }: ProjectContext): Project {
  const outer = new Evaluation(files, file, root, globals);
  const { monikers, setting, isMultiple } = frameworksOf(new Pass("", outer));
  const passFor = (framework: string) =>
    new Pass(framework, new Evaluation(files, file, root, { ...globals, TargetFramework: framework }));
  const passes = isMultiple ? monikers.map(passFor) : [new Pass(monikers[0] ?? "", outer)];
  const project = outline(file, passes);
  const here = { path: file.path, line: root.line };
  const folder = dirname(file.absolute);
  const legacy = packagesConfig(files, { folder, name: project.name, frameworks: monikers });

  project.globalJson = globalJsonOf(folder);
  project.sdks = outer.sdks.map((sdk) => withPinnedVersion(sdk, project.globalJson));
  project.frameworksOrigin = setting?.origin ?? here;
  project.references = referencesOf(project, files, here);
  project.imports = [...new Set(passes.flatMap(({ imports }) => imports))];
  project.packagesFor = packagesByFramework(project, passFor);
  // Packages are a third of an evaluation, and most questions need those of few projects.
  onDemand(project, "packages", () => [
    ...packageReferences(passes, here),
    ...legacy.packages,
    ...readPaket(project, files).packages,
  ]);
  onDemand(project, "kind", () => kindOf(project, files, usersOf));
  project.liesInProduct = file.area === "source" && !NOT_SHIPPED.test(file.path);
  onDemand(project, "ships", () => project.liesInProduct && !DEVELOPMENT_KINDS.includes(project.kind));
  onDemand(project, "deployable", () => project.ships && project.kind !== "library");
  onDemand(project, "hasOwnTests", () => hasOwnTests(project));
  onDemand(project, "unresolved", () => {
    const unresolved = [
      ...frameworkDoubts(project, setting),
      ...passes.flatMap((pass) => pass.unresolved(...ITEM_TYPES)),
      ...[...project.packages, ...project.references].flatMap((reference) => reference.unresolved ?? []),
      ...legacy.unresolved,
      ...outer.sdks.flatMap((sdk) => sdkDoubt(sdk, here)),
    ];
    return distinct(unresolved, ({ path, line, reason }) => `${path}:${line} ${reason}`);
  });
  return project;
}

function onDemand<Key extends keyof Project>(project: Project, key: Key, work: () => Project[Key]): void {
  const get = () => Object.defineProperty(project, key, { value: work() })[key];
  Object.defineProperty(project, key, { get });
}

function packagesByFramework(project: Project, passFor: (framework: string) => Pass): Project["packagesFor"] {
  const known = new Map<string, PackageReference[]>();
  const compute = (framework: string) => {
    try {
      const pass = project.passes.find((own) => own.framework === framework) ?? passFor(framework);
      return packageReferences([pass], project.frameworksOrigin);
    } catch (error) {
      if (error instanceof Runaway) return [];
      throw error;
    }
  };
  return (framework) => {
    const packages = known.get(framework) ?? compute(framework);
    known.set(framework, packages);
    return packages;
  };
}

function sdkDoubt({ name, origin }: SdkReference, here: Origin): Unresolved[] {
  if (isInstalledSdk(name)) return [];
  return [{ ...(origin ?? here), reason: `the SDK ${name} comes from a feed: what it adds is not known` }];
}

function withPinnedVersion(sdk: SdkReference, globalJson: GlobalJson | undefined): SdkReference {
  const pinned = globalJson?.msbuildSdks.find(({ name }) => name.toLowerCase() === sdk.name.toLowerCase());
  return sdk.version === undefined && pinned ? { ...pinned, name: sdk.name } : sdk;
}

function referencesOf(project: Project, files: BuildFiles, here: Origin): ProjectReference[] {
  const references = project.items("ProjectReference").map(({ include, unset, origin = here }) => {
    const written = fullPath(dirname(project.absolute), include);
    const found = files.find(written);
    const absolute = found?.absolute ?? written;
    const reason = `a project reference needs $(${unset}), which no file here sets`;
    return {
      path: files.display(absolute),
      absolute,
      origin,
      unresolved: unset && !found ? { ...origin, reason } : undefined,
    };
  });
  return distinct(references, ({ path }) => path).sort((a, b) => ordinal(a.path, b.path));
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return Array.from(groupBy(items, keyOf).values(), ([first]) => first);
}
