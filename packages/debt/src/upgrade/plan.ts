import { basename } from "node:path";
import { type NetworkSettings, supportOf } from "@skillwright/dotnet-projects";
import { count, InputError, pathFilter, prefixOf } from "@skillwright/repo";
import type { Context } from "@skillwright/tool-kit";
import { type RepositoryFiles, repositoriesIn } from "../repositories.ts";
import { runtimesNamed } from "../runtimes.ts";
import { isPublished } from "./breaks/project-breaks.ts";
import { planRepository, type RepositoryPlan } from "./plan-repository.ts";
import { monikerOf, parseTarget, releasesOf, type TargetRelease } from "./releases.ts";
import type { UpgradePlan } from "./schema.ts";

export interface UpgradeRequest {
  path: string;
  to?: string | undefined;
  exclude?: readonly string[] | undefined;
}

type Planned = RepositoryFiles & RepositoryPlan;

/** The plan for a repository, a service in one, or a folder of repositories. It changes nothing. */
export async function planUpgrade(
  { path, to, exclude }: UpgradeRequest,
  { checkout, settings }: Context<NetworkSettings>,
): Promise<UpgradePlan> {
  const target = parseTarget(to);
  const start = checkout.roots.locate(path);
  const top = checkout.roots.topOf(start);
  const files = await checkout.files(top.absolute);
  const { keepsFile: mayEdit } = pathFilter({ exclude }, prefixOf(start));
  const fleet = repositoriesIn(checkout, start, start.path === top.path ? files : await checkout.files(path));

  const plans: Planned[] = [];
  for (const repository of fleet.length > 0 ? fleet : [{ name: basename(start.absolute), start, files }]) {
    await checkout.pause({ stage: "Planning repositories", done: plans.length, total: fleet.length });
    plans.push({ ...repository, ...(await planRepository({ checkout, settings, target, mayEdit, ...repository })) });
  }
  refuseIfPointless(plans, target, start.path);
  const loose = fleet.reduce((left, each) => left - each.files.length, files.length);
  if (fleet.length > 0 && start.path === top.path && loose > 0)
    checkout.warn(`${count(loose, "file")} outside the repositories were not read.`);
  const { state, runtime, end } = supportOf(monikerOf(target), new Date());
  if (state !== "supported") checkout.warn(`Support for ${runtime} ${state === "ended" ? "ended" : "ends"} on ${end}.`);
  return {
    to: monikerOf(target),
    repositories: plans.map((plan) => rowOf(plan, plans)),
    order: plans.flatMap(({ order }) => order),
    together: plans.flatMap(({ together }) => together),
    edited: plans.flatMap(({ edited }) => edited),
    blockers: plans.flatMap(({ blockers }) => blockers),
    review: plans.flatMap(({ review }) => review),
    portability: plans.flatMap(({ portability }) => portability),
    otherPackages: plans.flatMap(({ otherPackages }) => otherPackages),
  };
}

function refuseIfPointless(plans: readonly Planned[], target: TargetRelease, path: string): void {
  const projects = plans.flatMap(({ moves }) => moves.asked);
  if (projects.length === 0) throw new InputError(`No .csproj, .fsproj or .vbproj file is at or under "${path}".`);
  const newest = projects.flatMap((project) => releasesOf(project)[0] ?? []);
  if (newest.length > 0 && newest.every((release) => release > target))
    throw new InputError(
      `${monikerOf(target)} is lower than what the projects target. Give ${monikerOf(Math.min(...newest))} or later: a plan never goes back.`,
    );
}

function rowOf(plan: Planned, all: readonly Planned[]): UpgradePlan["repositories"][number] {
  const { name, start, order, edited, blockers, moves, portability } = plan;
  const errors = blockers.filter(({ severity }) => severity === "error").length;
  const published = [...moves.moving]
    .filter((project) => moves.leftBy(project) && isPublished(project))
    .map((project) => (project.property("PackageId")?.value || project.name).toLowerCase());
  const usesThem = (other: Planned) =>
    other.moves.workspace.allProjects.some(
      (project) =>
        (releasesOf(project)[0] ?? moves.target) < moves.target &&
        project.packages.some(({ id }) => published.includes(id.toLowerCase())),
    );
  const isBlocked = errors + moves.held.size + portability.length > 0;
  return {
    name,
    path: start.path,
    state: isBlocked ? "blocked" : edited.length > 0 ? "ready" : "current",
    runtimes: runtimesNamed(
      moves.asked.flatMap(({ deployable, targetFrameworks }) => (deployable ? targetFrameworks : [])),
    ),
    projects: order.length,
    files: edited.length,
    errors,
    usedBy: all.filter((other) => other !== plan && usesThem(other)).map((other) => other.name),
  };
}
