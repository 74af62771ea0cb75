import { few, type Project, parseFramework, type Workspace } from "@skillwright/dotnet-projects";
import type { RuntimePin } from "@skillwright/dotnet-projects/runtimes";
import { groupBy } from "@skillwright/repo";
import type { PlanDraft } from "./draft.ts";
import { monikerOf, releaseOf, releasesOf, type TargetRelease } from "./releases.ts";

const LAST_FOR_IN_PROCESS = 8;

/** Which projects move, and so which releases are left and which stay in use. */
export class Moves {
  /** The places that set the newest target of a project that moves. Their `projects` are those that are behind. */
  readonly pins: RuntimePin[];
  readonly moving: ReadonlySet<Project>;
  /** They should move, and cannot. */
  readonly held: ReadonlySet<Project>;
  /** They get the target beside those that they have. */
  readonly adding: ReadonlySet<Project>;

  constructor(
    readonly target: TargetRelease,
    readonly workspace: Workspace,
    /** Those that the caller asked about. */
    readonly asked: readonly Project[],
    targetPins: readonly RuntimePin[],
    draft: PlanDraft,
  ) {
    const { graph, allProjects } = workspace;
    const isBehind = (project: Project) => (releasesOf(project)[0] ?? target) < target;
    const pins = targetPins.flatMap((pin) => {
      const release = releaseOf(pin.version) ?? Number(pin.version);
      const projects = pin.projects.filter((project) => isBehind(project) && releasesOf(project)[0] === release);
      return projects.length > 0 ? { ...pin, projects } : [];
    });
    const pinsOf = groupBy(
      pins.flatMap((pin) => pin.projects.map((project) => ({ project, pin }))),
      ({ project }) => project.path,
    );
    const own = ({ path }: Project) => (pinsOf.get(path) ?? []).map(({ pin }) => pin);
    const sharing = (project: Project) => own(project).flatMap(({ projects }) => projects);
    const behindAt = (paths: readonly string[]) =>
      paths.flatMap((path) => workspace.projectAt(path) ?? []).filter(isBehind);
    const isList = ({ projects, version }: RuntimePin) =>
      version.startsWith("net") && projects.every(hasSeveralTargets) && projects.some(keepsItsTargets);
    const adds = new Set(allProjects.filter((project) => own(project).length > 0 && own(project).every(isList)));

    // A project cannot refer to one of a later release. So a move pulls referrers along, and a hold holds references.
    const wanted = closure(asked.filter(isBehind), (project) => [
      ...sharing(project),
      ...(adds.has(project) ? [] : behindAt(graph.referrers(project.path))),
    ]);
    const keptBy = (project: Project) =>
      adds.has(project)
        ? []
        : graph
            .referrers(project.path)
            .flatMap((path) => workspace.projectAt(path) ?? [])
            .filter((user) => (adds.has(user) || !isBehind(user)) && releasesOf(user).some((each) => each < target));
    const stuck = [...wanted].filter((project) => isStuck(project, own(project), keptBy(project), target, draft));
    const held = closure(stuck, (project) => [
      ...sharing(project),
      ...behindAt(graph.references(project.path)).filter((each) => !adds.has(each)),
    ]);
    for (const project of wanted) {
      if (!held.has(project) || stuck.includes(project)) continue;
      const causes = stuck.filter(({ path }) => graph.dependencies(path).includes(project.path));
      const names = few(
        (causes.length > 0 ? causes : stuck).map(({ name }) => name),
        2,
      );
      draft.block(project.frameworksOrigin, "held", `This project stays until ${names} can move.`);
    }
    this.held = new Set([...wanted].filter((project) => held.has(project)));
    this.moving = new Set([...wanted].filter((project) => !held.has(project)));
    this.adding = new Set([...this.moving].filter((project) => adds.has(project)));
    this.pins = pins.filter(({ projects }) => projects.every((project) => this.moving.has(project)));
  }

  /** The release that a project gives up. */
  leftBy(project: Project): number | undefined {
    return this.moving.has(project) && !this.adding.has(project) ? releasesOf(project)[0] : undefined;
  }

  /** What a project targets once the plan is applied. */
  releasesAfter(project: Project): number[] {
    const kept = releasesOf(project).filter((release) => release !== this.leftBy(project));
    return this.moving.has(project) ? [this.target, ...kept] : kept;
  }

  reachesTarget(project: Project): boolean {
    return this.releasesAfter(project).includes(this.target);
  }

  /** Those that still target a release afterwards. */
  keepers(release: number, among: readonly Project[] = this.workspace.allProjects): Project[] {
    return among.filter((project) => this.releasesAfter(project).includes(release));
  }

  isLeft(release: number, among: readonly Project[] = [...this.moving]): boolean {
    return among.some((project) => this.leftBy(project) === release);
  }
}

function hasSeveralTargets({ targetFrameworks }: Project): boolean {
  const runtimes = targetFrameworks.map(parseFramework).map(({ identifier, version }) => `${identifier} ${version}`);
  return new Set(runtimes).size > 1;
}

/** A library lists several targets for its users' sake, and so does whatever builds for several releases. */
function keepsItsTargets(project: Project): boolean {
  return project.kind === "library" || releasesOf(project).length > 1;
}

/** Says why, if it is. `keepers` refer to it, and go on building for an older release. */
function isStuck(
  project: Project,
  pins: readonly RuntimePin[],
  keepers: readonly Project[],
  target: TargetRelease,
  draft: PlanDraft,
): boolean {
  const { name, frameworksOrigin: origin } = project;
  const inProcess = project.packages.find(({ id }) => /^Microsoft\.NET\.Sdk\.Functions$/i.test(id));
  const excluded = [project, ...pins].find(({ path }) => !draft.mayEdit(path));
  if (inProcess && target > LAST_FOR_IN_PROCESS) {
    const message =
      "The in-process model of Azure Functions ends with .NET 8. Move to the isolated worker model (Microsoft.Azure.Functions.Worker) first.";
    draft.block(inProcess.origin, "in-process-functions", message);
  } else if (pins.length === 0) {
    const message = origin.path.startsWith("../")
      ? `${name} gets its target from above the root. Plan from the folder that holds ${origin.path}.`
      : `The target of ${name} is worked out, and is written nowhere. Make it ${monikerOf(target)} by hand, and plan again.`;
    draft.block(origin, "unresolved-target", message);
  } else if (keepers.length > 0) {
    const message = `${name} stays, since an older target of ${few(keepers.map((each) => each.name))} refers to it. Give it both targets by hand.`;
    draft.block(origin, "held", message, "warning");
  } else if (excluded) draft.block(origin, "held", `${name} stays, since ${excluded.path} is left out.`, "warning");
  else return false;
  return true;
}

function closure(start: readonly Project[], next: (project: Project) => Project[]): Set<Project> {
  const found = new Set(start);
  for (const project of found) for (const other of next(project)) found.add(other);
  return found;
}
