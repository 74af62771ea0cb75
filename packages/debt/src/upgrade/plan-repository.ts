import { few, loadWorkspace, type NetworkSettings, type Project } from "@skillwright/dotnet-projects";
import { runtimePins } from "@skillwright/dotnet-projects/runtimes";
import { Program } from "@skillwright/program";
import { type Checkout, groupBy, isWithin, type Location, ordinal, type RepoFile } from "@skillwright/repo";
import { engine } from "../csharp-engine.ts";
import { trackedFiles } from "../secrets/tracked-files.ts";
import { NEWEST_KNOWN, OLDEST_KNOWN } from "./breaks/api-table.ts";
import { findApiBreaks } from "./breaks/apis.ts";
import { findBehaviours } from "./breaks/behaviours.ts";
import { findProjectBreaks } from "./breaks/project-breaks.ts";
import { findAmbiguousProgram } from "./breaks/public-program.ts";
import { PlanDraft } from "./draft.ts";
import { Moves } from "./moves.ts";
import { orderOf } from "./order.ts";
import { moveHosts } from "./pins/hosts.ts";
import { moveImages } from "./pins/images.ts";
import { extendConditions, moveMonikers, moveTargets } from "./pins/monikers.ts";
import { familyOf } from "./pins/package-families.ts";
import { movePackages } from "./pins/packages.ts";
import { pinFilesOf } from "./pins/pin-file.ts";
import { moveSdks } from "./pins/sdks.ts";
import { portabilityOf } from "./portability.ts";
import { isOnNetFramework, monikerOf, releasesOf, type TargetRelease } from "./releases.ts";
import type { UpgradePlan } from "./schema.ts";

export interface UpgradeSubject {
  checkout: Checkout;
  settings: NetworkSettings;
  target: TargetRelease;
  /** What the caller asked about. */
  start: Location;
  /** Of the whole repository, since a service's pins also lie outside its folder. */
  files: readonly RepoFile[];
  mayEdit(path: string): boolean;
}

export type RepositoryPlan = Omit<UpgradePlan, "to" | "repositories"> & { moves: Moves };

export async function planRepository({
  checkout,
  settings,
  target,
  start,
  files,
  mayEdit,
}: UpgradeSubject): Promise<RepositoryPlan> {
  const workspace = await loadWorkspace(checkout, files, { wholeRepository: true });
  const isOurs = new Set(files.flatMap(({ path, area }) => (area !== "vendored" && mayEdit(path) ? path : [])));
  const under = workspace.projects.filter(({ absolute }) => isWithin(start.absolute, absolute));
  const listed = workspace.allSolutions.filter(({ path }) => path === start.path);
  const members = workspace.projects.filter((project) =>
    workspace.solutionsOf(project).some((each) => listed.includes(each)),
  );
  const owner = workspace.ownerOf(start);
  const asked = ([under, members].find(({ length }) => length > 0) ?? (owner ? [owner] : [])).filter(({ path }) =>
    isOurs.has(path),
  );

  const draft = new PlanDraft(checkout, mayEdit);
  const pins = (await runtimePins(workspace, files)).filter(({ product }) => product === ".NET");
  const moves = new Moves(
    target,
    workspace,
    asked,
    pins.filter(({ kind }) => kind === "target"),
    draft,
  );
  // Some teams give the files that projects import the ending of a project.
  const imported = new Set(workspace.allProjects.flatMap(({ imports }) => imports));
  for (const project of asked) if (!imported.has(project.path)) blockIfUnknown(project, target, draft);

  moveTargets(moves, draft);
  const pinFiles = await pinFilesOf(
    await withTrackedSettings(checkout, start, files),
    groupBy(pins, ({ path }) => path),
    moves,
    draft,
  );
  for (const file of pinFiles) {
    extendConditions(file, moves, draft);
    moveMonikers(file, moves, draft);
    moveImages(file, moves, draft);
    moveSdks(file, moveHosts(file, moves, draft), moves, draft);
  }
  await movePackages(pinFiles, settings, moves, draft);

  const order = orderOf(moves, asked.filter(isOnNetFramework));
  const ported = order.order.flatMap(({ path, action }) => (action === "port" && workspace.projectAt(path)) || []);
  const rest = { ...order, otherPackages: otherPackagesOf(moves), moves };
  if (moves.moving.size + ported.length === 0) return { ...rest, ...draft.finish(), portability: [] };
  const program = await Program.open(checkout, start, engine, { whole: { files, workspace } });
  await findBreaks(program, files, moves, draft);
  return { ...rest, ...draft.finish(), portability: await portabilityOf(ported, files, workspace, program) };
}

function otherPackagesOf({ moving }: Moves): UpgradePlan["otherPackages"] {
  const others = [...moving].flatMap(({ packages }) => packages.filter(({ id }) => !familyOf(id)));
  return Array.from(
    groupBy(others, ({ id, version }) => `${id.toLowerCase()} ${version}`).values(),
    ([{ id, version }]) => ({ id, ...(version && { version }) }),
  ).sort((a, b) => ordinal(a.id, b.id));
}

/** Templates of .gitignore list folders such as .vscode and .devcontainer, which teams then commit all the same. */
async function withTrackedSettings(
  checkout: Checkout,
  start: Location,
  files: readonly RepoFile[],
): Promise<RepoFile[]> {
  const tracked = await trackedFiles(checkout.aside(), checkout.roots.topOf(start), files, { include: ["**/.*/**"] });
  return [...new Set([...files, ...tracked])];
}

function blockIfUnknown(
  { name, error, path, targetFrameworks, unresolved, frameworksOrigin }: Project,
  target: TargetRelease,
  draft: PlanDraft,
): void {
  if (targetFrameworks.length > 0) return;
  const doubt =
    unresolved.find((each) => each.path === frameworksOrigin.path && each.line === frameworksOrigin.line) ??
    unresolved[0];
  const next = error ? "Mend the file" : `Set it to ${monikerOf(target)} where it is given`;
  draft.block(
    doubt ?? { path, line: 1 },
    "unresolved-target",
    `The target of ${name} is not known: ${(error ?? doubt?.reason)?.replace(/\.$/, "")}. ${next}, and plan again.`,
  );
}

async function findBreaks(program: Program, files: readonly RepoFile[], moves: Moves, draft: PlanDraft): Promise<void> {
  const { target, workspace } = moves;
  const moving = [...moves.moving];
  for (const [from, projects] of groupBy(moving, (project) => releasesOf(project)[0] ?? target)) {
    await findApiBreaks(
      program,
      [...new Set(projects.flatMap((project) => program.sourcesOf(project)))],
      from,
      target,
      draft,
    );
    await draft.checkout.map("Checking behaviour", projects, (project) => {
      findProjectBreaks(project, moves, draft);
      findBehaviours(program, project, program.sourcesOf(project), from, target, draft);
      if (from < 10 && target >= 10) findAmbiguousProgram(program, project, moves, draft);
    });
  }

  const hasViews = files.some(
    (file) => /\.(?:razor|cshtml)$/i.test(file.name) && moving.some((each) => each === workspace.ownerOf(file)),
  );
  const named = (what: string, projects: readonly Project[]) =>
    projects.length > 0 ? `${what} (${few(projects.map(({ name }) => name))})` : [];
  const unchecked = [
    hasViews ? "Razor files" : [],
    named(
      "code that is not C#",
      moving.filter(({ language }) => language !== "C#"),
    ),
    named(
      "the APIs of desktop and mobile frameworks",
      moving.filter(({ kind }) => kind === "desktop" || kind === "mobile"),
    ),
    named(
      "changes before .NET Core 3.1",
      moving.filter((project) => (releasesOf(project)[0] ?? target) < OLDEST_KNOWN),
    ),
    target > NEWEST_KNOWN ? `changes after .NET ${NEWEST_KNOWN}` : [],
    "the APIs of packages, and new analyzer rules",
  ].flat();
  if (moving.length > 0) draft.checkout.warn(`Not checked for breaks, so left to the build: ${unchecked.join("; ")}.`);
}
