import { dirname, join } from "node:path";
import type { Project, Workspace } from "@skillwright/dotnet-projects";
import { remembered } from "@skillwright/program";
import type { Facts } from "./collect.ts";

const TEST =
  /[[,]\s*(?:\w+\.)*\w*(?:Fact|Theory|Test|TestMethod|TestCase|TestCaseSource|Property|Scenario)(?:Attribute)?\s*[\](,]/;
/** What `dotnet new` writes. */
const EMPTY_TEST = /\[\w+\]\s*public\s+void\s+\w+\(\)\s*\{\s*(?:Assert\.Pass\(\);\s*)?\}/g;
/** Other frameworks find tests by convention, which we cannot see. */
const MARKS_TESTS = /^(?:xunit|NUnit|MSTest|TUnit)/i;
const BUILD_OUTPUT = /(?:^|\/)(?:bin|obj|node_modules)\//;

const verdicts = new WeakMap<Project, boolean>();

/** The test projects that reach a project by references, and of those, the ones that hold no test. */
export function testsReaching({ workspace }: Facts, project: Project): { real: Project[]; empty: Project[] } {
  const { direct, indirect } = workspace.testsOf(project);
  const all = [...direct, ...indirect].flatMap((path) => workspace.projectAt(path) ?? []);
  const real = all.filter((each) => hasTests(workspace, each));
  return { real, empty: all.filter((each) => !real.includes(each)) };
}

export function isReachedByTests(facts: Facts, project: Project): boolean {
  return testsReaching(facts, project).real.length > 0;
}

/** Its tests may be inherited from another test project. */
export function hasTests(workspace: Workspace, project: Project): boolean {
  const inherited = workspace.graph.dependencies(project.path).flatMap((path) => workspace.projectAt(path) ?? []);
  return [project, ...inherited].some(
    (each) =>
      (each.kind === "test" || (each === project && each.hasOwnTests)) &&
      remembered(verdicts, each, () => mayDeclareTests(workspace, each)),
  );
}

function mayDeclareTests({ files }: Workspace, project: Project): boolean {
  const folder = dirname(project.absolute);
  const own = files.filesIn(folder).filter((path) => /\.(?:cs|feature)$/i.test(path) && !BUILD_OUTPUT.test(path));
  const isLinked = project.items("Compile").some(({ include, origin }) => origin && /^\.\.|^\/|:/.test(include));
  if (project.language !== "C#" || isLinked) return true;
  const frameworks = [...project.packages.map(({ id }) => id), ...project.sdks.map(({ name }) => name)];
  if (own.length > 0 && !frameworks.some((name) => MARKS_TESTS.test(name))) return true;
  const aside = files.checkout.aside();
  return own.some((path) => {
    const file = path.endsWith(".cs") ? files.find(join(folder, path)) : undefined;
    const text = file && aside.text(file);
    return text === undefined || TEST.test(text.replace(EMPTY_TEST, ""));
  });
}

/** The percentage of lines covered in each project that the coverage has figures for. */
export function coverageByProject({ coverage, projectOf }: Facts): Map<Project | undefined, number> {
  const sums = new Map<Project | undefined, [covered: number, lines: number]>();
  for (const [path, file] of coverage ?? []) {
    const [covered, lines] = sums.get(projectOf(path)) ?? [0, 0];
    if (file.lines > 0) sums.set(projectOf(path), [covered + file.covered, lines + file.lines]);
  }
  return new Map(Array.from(sums, ([project, [covered, lines]]) => [project, Math.floor((100 * covered) / lines)]));
}
