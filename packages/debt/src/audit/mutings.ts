import type { Origin, Pass, Project } from "@skillwright/dotnet-projects";
import { few } from "@skillwright/dotnet-projects";
import { bySeverity, type Hit, type Severity } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { namesOf, pathsOf } from "./users.ts";

/** A setting that keeps NuGet's audit quiet. */
export interface Muting {
  origin: Origin | undefined;
  /** The setting, what it does, and the warning that it does it to. */
  subject: string;
  effect: string;
  target?: string;
  severity: Severity;
  /** A sentence that says why the grade is lower than that of what it hides. */
  reason?: string;
}

/** One hit for each setting, however many projects inherit it. */
export function mutingHits(projects: readonly Project[], mutingsIn: (pass: Pass, project: Project) => Muting[]): Hit[] {
  const mutings = projects.flatMap((project) =>
    project.passes
      .flatMap((pass) => mutingsIn(pass, project))
      .flatMap(({ origin, ...muting }) => (origin ? { ...muting, ...origin, project } : [])),
  );
  return Array.from(groupBy(mutings, ({ path, line, subject }) => `${path}:${line} ${subject}`).values(), (group) => {
    const [{ path, line, subject, effect }] = group;
    const targets = few(group.flatMap(({ target }) => target ?? []).sort(), 4);
    const [worst] = group.filter(({ project }) => project.ships).sort(bySeverity);
    return {
      severity: worst?.severity ?? "low",
      path,
      line,
      message: `${[subject, effect, targets].filter(Boolean).join(" ")}, in ${namesOf(group)}.${worst?.reason ? ` ${worst.reason}` : ""}`,
      subject,
      projects: pathsOf(group),
    };
  });
}
