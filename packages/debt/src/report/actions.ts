import { isAtLeast } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { withoutRepeats } from "../repeats.ts";
import { type FindingGroup, groupsOf } from "./groups.ts";
import type { DebtReport } from "./schema.ts";

const MOST_ACTIONS = 10;

/** One job: the critical findings of a rule in one project, or its high findings everywhere. */
export interface FirstAction extends FindingGroup {
  /** The project or repository that a critical one is in. */
  place?: string;
}

/** What to do first. What the baseline has not accepted leads, in the list and in each action. */
export function actionsOf(report: DebtReport): FirstAction[] {
  const grave = withoutRepeats(report.findings).filter(({ severity }) => isAtLeast(severity, "high"));
  const findings = [
    ...grave.filter(({ status }) => status === "new"),
    ...grave.filter(({ status }) => status !== "new"),
  ];
  const placeOf = placeFinder(report);
  const all = Array.from(
    groupBy(
      findings,
      (found) => `${found.severity} ${found.rule} ${found.severity === "critical" && placeOf(found).key}`,
    ).values(),
    (own): FirstAction[] =>
      groupsOf({ ...report, findings: own }).map((group) => ({
        ...group,
        ...(group.severity === "critical" && { place: placeOf(own[0]).name }),
      })),
  ).flat();
  // Many findings of one kind must not push another grave kind, or a runtime without patches, off the list.
  const mustShow = Array.from(groupBy(all, ({ rule }) => rule).values(), ([first]) => first).filter(
    ({ rule, severity }) => severity === "critical" || rule === "unsupported-framework",
  );
  const chosen = new Set([...new Set([...mustShow, ...all])].slice(0, MOST_ACTIONS));
  return all.filter((action) => chosen.has(action));
}

function placeFinder({ projects, repositories }: DebtReport) {
  const byPath = new Map(projects.map((row) => [row.path, row]));
  const isFleet = repositories.length > 1;
  return ({ project, path }: { project?: string | undefined; path: string }) => {
    const row = project === undefined ? undefined : byPath.get(project);
    if (row) return { key: row.path, name: isFleet ? `${row.name} of ${row.repository}` : row.name };
    const name = isFleet ? (repositories.find((each) => path.startsWith(`${each.path}/`))?.name ?? "") : "";
    return { key: name, name };
  };
}
