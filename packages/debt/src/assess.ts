import { basename } from "node:path";
import type { NetworkSettings } from "@skillwright/dotnet-projects";
import { Baseline, chosenRules, refuseNarrowed } from "@skillwright/findings";
import { type Checkout, prefixOf } from "@skillwright/repo";
import { type Context, count } from "@skillwright/tool-kit";
import { assessRepository, isChecked } from "./assess-repository.ts";
import type { DebtRequest, Subject } from "./collect.ts";
import { DEBT_RULES } from "./debt-rules.ts";
import { type DebtNarrowing, narrowingOf } from "./narrowing.ts";
import { mergeReports } from "./portfolio.ts";
import { totalsOf } from "./report/groups.ts";
import type { DebtReport } from "./report/schema.ts";
import { withSummaries } from "./report/summaries.ts";
import { repositoriesIn } from "./repositories.ts";
import { withTrend } from "./trend/past.ts";

/** The report on a path. A folder of git repositories gives a portfolio, in which each keeps its own policy and baseline. */
export async function assess(
  path: string,
  request: DebtRequest & DebtNarrowing & { trend?: number | undefined },
  { checkout, settings }: Context<NetworkSettings>,
): Promise<DebtReport> {
  // A misspelt rule is refused before any work is done.
  chosenRules(request, DEBT_RULES);
  const today = new Date().toISOString().slice(0, 10);
  const start = checkout.roots.locate(path);
  const files = await checkout.files(path, request);
  const repositories = repositoriesIn(checkout, start, files);
  const isFleet = repositories.length > 0;
  const chosen = isFleet ? repositories : [{ name: basename(start.absolute), start, files }];

  const parts = new Map<Subject, DebtReport>();
  for (const repository of chosen) {
    if (isFleet) await checkout.pause({ stage: "Assessing repositories", done: parts.size, total: chosen.length });
    const subject = { checkout, settings, request, ...repository };
    parts.set(subject, await assessRepository(subject, today));
  }
  const narrowing = narrowingOf(request, [...parts.values()], checkout.roots);
  if (request.trend)
    for (const [subject, report] of parts)
      parts.set(subject, await withTrend(report, subject, request.trend, narrowing?.isWanted));

  const [first] = parts.values();
  const whole = first && !isFleet ? first : mergeReports([...parts.values()]);
  const loose = chosen.reduce((left, each) => left - each.files.length, files.length);
  if (loose > 0) whole.notChecked.push(`${count(loose, "file")} outside the repositories.`);
  if (!narrowing) return withSummaries(whole);
  const { narrowedTo, isWanted } = narrowing;
  const findings = whole.findings.filter(isWanted);
  return withSummaries({ ...whole, narrowed: true, narrowedTo, findings, totals: totalsOf(findings) });
}

/** Writes each repository's baseline, and gives the report as it stands against them. */
export async function acceptFindings(checkout: Checkout, report: DebtReport): Promise<DebtReport> {
  refuseNarrowed(report, "--severity, --rules, --project, --owner, --include and --exclude");
  const repositories = [];
  for (const row of report.repositories) {
    const start = checkout.roots.locate(row.path);
    const own =
      report.repositories.length === 1
        ? report.findings
        : report.findings.filter(({ path }) => path.startsWith(prefixOf(start)));
    const reach = { start, checked: (rule: string) => isChecked(rule, row.uncheckedRules) };
    repositories.push({ ...row, baseline: await new Baseline(checkout, "debt", start).update(own, reach) });
  }
  const findings = report.findings.map((found) => ({ ...found, status: "accepted" as const }));
  return withSummaries({ ...report, repositories, findings });
}
