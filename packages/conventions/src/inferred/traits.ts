import { parse, posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { DeploymentFile } from "@skillwright/surface/deployment";
import { type Codebase, pathIn } from "../codebase.ts";
import { spelledName } from "./deployment-files.ts";
import { partsOfName, rootNamespaceOf } from "./project-name.ts";
import type { Topic } from "./report.ts";
import { isSetUpName, namesOf, needsItsArguments, startUpOf } from "./set-up-calls.ts";

export type Traits = Partial<Record<Topic, string[]>>;

const PROPERTIES = ["Nullable", "ImplicitUsings", "TreatWarningsAsErrors", "GenerateDocumentationFile", "LangVersion"];
const LOGGING = /^(?:Add|Use)(?:Serilog|NLog|Log4Net|OpenTelemetry|JsonConsole|ApplicationInsights|HttpLogging)/;
const TEST_FRAMEWORKS = { xUnit: /^xunit\b/i, NUnit: /^nunit\b/i, MSTest: /^mstest\b/i, TUnit: /^tunit\b/i };

export type TestFramework = keyof typeof TEST_FRAMEWORKS;

/** What can be said of one project, in words that are the same for a peer that does the same. */
export async function traitsOf(
  codebase: Codebase,
  project: Project,
  deployment: readonly DeploymentFile[],
): Promise<Traits> {
  const { own, reached } = project.deployable ? await startUpOf(codebase, project) : { own: [], reached: [] };
  const { stem, prefix, suffix } = partsOfName(project, codebase.projects);
  const general = (text: string) => text.replace(project.name, "{Project}").replace(stem || "{Name}", "{Name}");
  const tests = codebase.workspace.testsOf(project).direct.flatMap((path) => codebase.workspace.projectAt(path) ?? []);
  return {
    naming: [
      `projects in ${general(posix.dirname(project.path))}`,
      ...(prefix || suffix ? [`named ${prefix}{Name}${suffix}`] : []),
      `namespace ${general(rootNamespaceOf(codebase, project))}`,
    ],
    build: [...project.sdks.map(({ name }) => name), ...project.targetFrameworks],
    properties: PROPERTIES.flatMap((name) => {
      const setting = project.property(name);
      return setting?.origin && setting.value ? `${name}=${setting.value}` : [];
    }),
    layout: layoutOf(codebase, project).map(general),
    packages: project.packages.map(({ id }) => id),
    references: project.references.map(({ path }) => parse(path).name),
    "start-up calls": namesOf(own).filter((call) => !needsItsArguments(call)),
    logging: reached.filter((call) => LOGGING.test(call)),
    "health checks": reached.filter((call) => isSetUpName(call) && /HealthChecks?$/.test(call)),
    tests: [
      ...[project, ...tests].flatMap((each) => testFrameworkOf(each) ?? []),
      ...tests.flatMap(({ path }) =>
        path.includes(stem || project.name) ? `tested in ${general(posix.dirname(path))}` : [],
      ),
    ],
    deployment: project.deployable ? deploymentOf(codebase, project, deployment) : [],
  };
}

export function testFrameworkOf({
  kind,
  packages,
  sdks,
}: Pick<Project, "kind" | "packages" | "sdks">): TestFramework | undefined {
  const used = kind === "test" ? [...packages.map(({ id }) => id), ...sdks.map(({ name }) => name)] : [];
  return (Object.keys(TEST_FRAMEWORKS) as TestFramework[]).find((name) =>
    used.some((id) => TEST_FRAMEWORKS[name].test(id)),
  );
}

/** Its top folders, and the files at most one folder down. */
function layoutOf(codebase: Codebase, project: Project): string[] {
  return codebase.filesOf(project).flatMap((file) => {
    const path = pathIn(project, file);
    const [first, ...deeper] = path.split("/");
    if (file.path === project.path || first === "..") return [];
    return [...(deeper.length > 0 ? [`${first}/`] : []), ...(deeper.length <= 1 ? [path] : [])];
  });
}

function deploymentOf(
  { workspace, projects }: Codebase,
  project: Project,
  deployment: readonly DeploymentFile[],
): string[] {
  const name = spelledName(project, projects);
  const isHosted = workspace.graph
    .referrers(project.path)
    .some((path) => workspace.projectAt(path)?.kind === "app-host");
  const listings = deployment
    .filter(({ text }) => name.test(text))
    .map(({ sort, file }) => (name.test(file.path) ? `its own ${sort} file` : file.path));
  return [...(isHosted ? ["Aspire app host"] : []), ...listings];
}
