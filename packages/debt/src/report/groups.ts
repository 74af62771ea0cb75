import { SEVERITIES, type Severity } from "@skillwright/findings";
import { groupBy, prefixOf } from "@skillwright/repo";
import type { DebtReport, RankedFinding, RepositoryRow, Totals } from "./schema.ts";

/** The findings of one rule at one grade. */
export interface FindingGroup {
  rule: string;
  severity: Severity;
  why: string;
  fix: string;
  findings: [RankedFinding, ...RankedFinding[]];
}

/** Each group stands where its most pressing finding does. */
export function groupsOf({ findings, rules }: DebtReport): FindingGroup[] {
  return Array.from(groupBy(findings, ({ rule, severity }) => `${severity} ${rule}`).values(), (group) => {
    const [{ rule, severity }] = group;
    const { why = "", fix = "" } = rules.find(({ id }) => id === rule) ?? {};
    return { rule, severity, why, fix, findings: group };
  });
}

export function totalsOf(findings: readonly RankedFinding[]): Totals {
  const totals = { critical: 0, high: 0, medium: 0, low: 0 };
  for (const { severity } of findings) totals[severity]++;
  return totals;
}

export function worseFirst(a: Totals, b: Totals): number {
  return SEVERITIES.map((grade) => b[grade] - a[grade]).find(Boolean) ?? 0;
}

/** Gives the repository of a path. Where a folder of one was assessed, a build file may lie above that folder. */
export function repositoryFinder({ repositories }: DebtReport): (path: string) => RepositoryRow | undefined {
  if (repositories.length === 1) return () => repositories[0];
  const first = (path: string) => path.split("/", 1)[0];
  return (path) =>
    repositories.find((row) => path.startsWith(prefixOf(row))) ??
    repositories.find((row) => first(row.path) === first(path));
}

/** What a reader should know of a finding beside its message. */
export function tagsOf({ rule, status, businessCritical, inHotspot, confidence, changedOn }: RankedFinding): string[] {
  return [
    status === "new" && "new",
    businessCritical && "business-critical",
    inHotspot && !rule.endsWith("hotspot") && "hotspot",
    confidence === "review" && "needs review",
    changedOn && `since ${changedOn}`,
  ].filter((tag) => typeof tag === "string");
}

export function titleOf({ repositories }: DebtReport): string {
  return `Tech debt of ${repositories.length === 1 ? repositories[0]?.name : `${repositories.length} repositories`}`;
}
