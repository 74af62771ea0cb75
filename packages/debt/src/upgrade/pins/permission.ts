// Whether a pin of an old release may move. A new SDK builds every older target, but a program runs only on its own runtime.
import { few, type Project } from "@skillwright/dotnet-projects";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import type { PinFile } from "./pin-file.ts";

export function mayMoveSdk(release: number, file: PinFile, moves: Moves): boolean {
  return release < moves.target && servedBy(file, moves).some((project) => isUpgraded(project, moves));
}

/** A pin that some programs need and others must leave gets a remark. */
export function mayMoveRuntime(release: number, at: number, file: PinFile, moves: Moves, draft: PlanDraft): boolean {
  if (!mayMoveSdk(release, file, moves)) return false;
  const keepers = moves.keepers(release, servedBy(file, moves)).filter(({ kind }) => kind !== "library");
  // Among all of a repository's projects, tests do not decide what is deployed.
  const running = file.projects.length > 0 ? keepers : keepers.filter(({ deployable }) => deployable);
  if (running.length === 0) return true;
  const message = `This runs .NET ${release}, which ${few(running.map(({ name }) => name))} still targets. Change it if it hosts a project that moves.`;
  if (moves.moving.size > 0) draft.remark(draft.placeOf(file.path, at), "shared-runtime", message);
  return false;
}

/** It moves now, or was retargeted before and its pins were forgotten. */
function isUpgraded(project: Project, moves: Moves): boolean {
  return moves.moving.has(project) || (moves.reachesTarget(project) && moves.asked.includes(project));
}

function servedBy({ projects }: PinFile, { workspace }: Moves): readonly Project[] {
  return projects.length > 0 ? projects : workspace.allProjects;
}
