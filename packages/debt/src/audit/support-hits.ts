import { type Audit, successorOf, supportOf } from "@skillwright/dotnet-projects";
import type { Hit } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { isTeamTool } from "../shipping.ts";
import { namesOf, pathsOf } from "./users.ts";

/** Only deployables are graded: a library's old targets are there for its users' sake. */
export function supportHits({ workspace, now }: Audit, state: "ended" | "near-end"): Hit[] {
  const targets = workspace.projects
    .filter(({ deployable }) => deployable)
    .flatMap((project) => {
      const supports = project.targetFrameworks.map((moniker) => supportOf(moniker, now));
      const supported = supports.filter((support) => support.state === "supported");
      return supports.map((support) => ({
        project,
        // A build for .NET Framework does not replace one for modern .NET, which runs on other machines.
        hasWayOut: supported.some((other) => isClassic(support) || !isClassic(other)),
        isSole: supports.length === 1,
        ...support,
        ...project.frameworksOrigin,
      }));
    })
    .filter((target) => target.state === state);
  return Array.from(groupBy(targets, ({ path, line, runtime }) => `${path}:${line} ${runtime}`).values(), (group) => {
    const [{ path, line, runtime, end }] = group;
    const isSpare = group.every(({ hasWayOut }) => hasWayOut);
    const isTool = group.every(({ project }) => isTeamTool(project));
    // Every 4.x is an update in place, so the target does not choose the runtime.
    const runsOnLater = runtime.startsWith(".NET Framework 4");
    const remark = isTool
      ? ", which looks like a tool for the team"
      : runsOnLater
        ? ", which runs on whichever 4.x its host has, so check that this is 4.8"
        : "";
    const isMild = isTool || runsOnLater;
    return {
      severity: isSpare || (isMild && state === "near-end") ? "low" : isMild ? "medium" : undefined,
      path,
      line,
      message: `Support for ${runtime} ${state === "ended" ? "ended" : "ends"} on ${end}. It is ${group.some(({ isSole }) => isSole) ? "the" : "one"} target of ${namesOf(group)}${remark}.`,
      fix: isSpare
        ? `Drop ${runtime} from the targets of ${namesOf(group)}.`
        : `Retarget ${namesOf(group)} to ${successorOf(runtime, now)}. The dotnet-upgrade skill plans it.`,
      subject: runtime,
      projects: pathsOf(group),
    };
  });
}

function isClassic({ runtime }: { runtime: string }): boolean {
  return runtime.startsWith(".NET Framework");
}
