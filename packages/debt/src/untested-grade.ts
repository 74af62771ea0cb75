import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { Hit } from "@skillwright/findings";
import { count, groupBy, some } from "@skillwright/repo";
import type { Facts } from "./collect.ts";
import { isDeployed, isTemplate } from "./deployment.ts";
import { isTeamTool } from "./shipping.ts";
import { hasTests, isReachedByTests } from "./test-reach.ts";

const PROGRAM_CODE = /\.(?:cs|fs|vb|razor)$/i;
const START_UP = /(?:^|\/)(?:Program|Startup|AssemblyInfo|Global\.asax|App_Start\/\w+)\.\w+$/;
/** Up to this many lines of a start-up file are taken for wiring. */
const WIRING = 150;
const TRIVIAL = 30;
const SUBSTANTIAL = 250;
/** A console program spends much of its code on arguments and output. */
const SUBSTANTIAL_CONSOLE = 400;
/** A few windows take this much, and unit tests would say little of them. */
const SUBSTANTIAL_DESKTOP = 1000;
/** A host is thin when its tested libraries hold this many times its code. */
const THIN = 5;
/** A host of any size is mostly tested when they hold this many times its code. */
const MOSTLY_TESTED = 2;
/** A service matters at a smaller size, and most of all one that runs with nobody watching. */
const LEAST_OF_SERVICE: Partial<Record<Project["kind"], number>> = {
  "web-api": 60,
  "web-app": 60,
  worker: 0,
  function: 0,
};
const PROXY = /^(?:Yarp\.ReverseProxy|Ocelot)$/i;
const IN_BROWSER = /^Microsoft\.NET\.Sdk\.BlazorWebAssembly$/i;
const PREPARES_DATABASE = /Migrat(?:or|ions?)|Seed(?:er)?$/;

type Grade = Pick<Hit, "severity" | "measure" | "fix"> & { reason?: string };

/** Grades a program that lacks tests by how much logic is left untested. */
export function untestedGrader(facts: Facts): (project: Project) => Grade {
  const { workspace, lines, projectOf } = facts;
  // Projects that share a folder share its code.
  const folderOf = (project: Project | undefined) => project && posix.dirname(project.path);
  const filesIn = groupBy(
    lines.filter(({ role, path }) => role === "source" && PROGRAM_CODE.test(path)),
    ({ path }) => folderOf(projectOf(path)),
  );
  const logicIn = (project: Project) =>
    sum(filesIn.get(folderOf(project)) ?? [], ({ path, code }) =>
      START_UP.test(path) ? Math.max(0, code - WIRING) : code,
    );
  const hostsOf = ({ path }: Project) =>
    workspace.graph
      .dependents(path)
      .flatMap((each) => workspace.projectAt(each) ?? [])
      .filter((each) => each.deployable && isDeployed(facts, each));
  // A library counts for each of its programs in equal parts, so that shared plumbing makes none of them large.
  const shareOf = (library: Project) => logicIn(library) / Math.max(1, hostsOf(library).length);

  return (project) => {
    const { name, kind } = project;
    const libraries = workspace.graph.dependencies(project.path).flatMap((path) => workspace.projectAt(path) ?? []);
    const tested = libraries.filter((each) => isReachedByTests(facts, each));
    const untested = libraries.filter((each) => !tested.includes(each) && !each.deployable);
    const measure = Math.round(logicIn(project) + sum(untested, shareOf));
    const lowered = (severity: Hit["severity"], reason: string) => ({ measure, severity, reason });
    const isSmall = measure < (kind === "console" ? SUBSTANTIAL_CONSOLE : SUBSTANTIAL);
    const size = `${count(measure, "line")} beyond start-up`;

    if (isTeamTool(project)) return lowered(isSmall ? "low" : "medium", "It looks like a tool for the team.");
    if (isTemplate(facts, project)) return lowered("low", "It is a template for dotnet new.");
    if (measure < TRIVIAL) return lowered("low", "It holds little but start-up code.");
    if (logicIn(project) < SUBSTANTIAL && sum(tested, shareOf) >= THIN * measure) {
      const names = tested.toSorted((a, b) => shareOf(b) - shareOf(a)).map((each) => each.name);
      return lowered("low", `It is a thin host, of ${size}, over code that tests do reach: ${some(names, 2)}.`);
    }
    if (isSmall && project.packages.some(({ id }) => PROXY.test(id)))
      return lowered("low", "It mostly forwards requests.");
    if (isSmall && measure < (LEAST_OF_SERVICE[kind] ?? SUBSTANTIAL_CONSOLE))
      return lowered("medium", `It has only ${size}.`);
    if (kind === "desktop" && measure < SUBSTANTIAL_DESKTOP)
      return lowered("medium", `It has only ${size}, its windows included.`);
    if (project.sdks.some((sdk) => IN_BROWSER.test(sdk.name)))
      return lowered("medium", "It is a user interface that runs in the browser.");
    if (PREPARES_DATABASE.test(name)) return lowered("medium", "By its name, it only prepares a database.");
    const outside = outsideTestsOf(facts, project);
    if (outside) return lowered("medium", `${outside.name} may test it from outside.`);
    if (sum(tested, shareOf) >= MOSTLY_TESTED * measure)
      return lowered("medium", `Most of what it runs is in libraries that tests do reach, which leaves ${size}.`);
    const [library] = untested.toSorted((a, b) => shareOf(b) - shareOf(a));
    if (library && logicIn(project) < SUBSTANTIAL && shareOf(library) > logicIn(project)) {
      const larger = hostsOf(library).find((host) => logicIn(host) > logicIn(project));
      if (larger) return lowered("medium", `Most of its logic is in ${library.name}, which ${larger.name} runs too.`);
      const reason = `Nor does any reach ${library.name}, which holds its logic.`;
      return { measure, reason, fix: `Write tests for ${library.name}, and a few that start ${name}.` };
    }
    const [largest] = (filesIn.get(folderOf(project)) ?? []).toSorted((a, b) => b.code - a.code);
    const start = largest ? `, starting with ${largest.path.split("/").at(-1)}, its largest file` : "";
    return { measure, fix: `Write tests that refer to ${name}${start}.` };
  };
}

/** Tests that call a running program have no reference to it, and then only their name tells. */
function outsideTestsOf({ workspace }: Facts, { name }: Project): Project | undefined {
  return workspace.allProjects.find(
    (each) =>
      each.kind === "test" &&
      each.name.startsWith(name) &&
      /^\.?\w*Tests?$/.test(each.name.slice(name.length)) &&
      hasTests(workspace, each),
  );
}

function sum<T>(items: readonly T[], valueFor: (item: T) => number): number {
  return items.reduce((total, item) => total + valueFor(item), 0);
}
