import { groupBy } from "@skillwright/repo";
import { some } from "@skillwright/tool-kit";
import { NO_OWNER } from "../../owners/no-owner.ts";
import { totalsOf } from "../../report/groups.ts";
import type { RepositoryRow } from "../../report/schema.ts";
import { countsOn, quarterName } from "../../trend/series.ts";
import type { PageModel } from "../model.ts";
import { addressOf } from "../shared/address.ts";
import { html, type Markup } from "../shared/markup.ts";
import { breakable } from "../shared/words.ts";
import { dataTable, figureCell, GRADE_HEADS, gradeCells, movement, NOT_SHOWN, type PageSection } from "./section.ts";

export function repositorySection({ report, isFleet, repositoryOf }: PageModel): PageSection | undefined {
  if (!isFleet) return undefined;
  const since = report.trend?.[0]?.date;
  const findings = groupBy(report.findings, ({ path }) => repositoryOf(path)?.name);
  const rows = report.repositories.map((row) => {
    const { name, code, testCode, runtimes = [] } = row;
    const own = findings.get(name);
    const marked = runtimes.map(({ name, supported }, index) => [
      index > 0 && html`<br>`,
      supported === false ? html`<span class="worse">${name}, unsupported</span>` : name,
    ]);
    return html`<tr>
      <td><a href="${addressOf("findings", { repository: name })}">${breakable(name)}</a></td><td class="lines">${marked}</td>
      ${figureCell(code)}${figureCell(testCode)}${!own && report.narrowed ? NOT_SHOWN : gradeCells(totalsOf(own ?? []))}
      ${since && html`<td class="whole">${courseOf(row, since)}</td>`}
    </tr>`;
  });
  const heads = ["Repository", "Runtimes", "#Lines", "#Test lines", ...GRADE_HEADS];
  const content = dataTable(since ? [...heads, "Trend"] : heads, rows);
  const note = `The worst first.${since ? ` The trend is that of critical and high findings since ${quarterName(since)}.` : ""}`;
  return { id: "repositories", title: "Repositories", note, content };
}

function courseOf(row: RepositoryRow, since: string): Markup | undefined {
  const [from, to] = [countsOn(row, since)?.totals, row.trendEnds?.today];
  return from && to && movement(to.critical + to.high - from.critical - from.high);
}

export function teamSection({ report, isFleet }: PageModel): PageSection | undefined {
  const { teams = [] } = report;
  if (teams.length === 0) return undefined;
  const hasBaseline = report.repositories.some(({ baseline }) => baseline);
  const rows = teams.map(
    ({ owner, totals, new: added, repositories }) => html`<tr>
      <td><a href="${addressOf("findings", { owner })}">${owner === NO_OWNER ? "No owner" : breakable(owner)}</a></td>
      ${isFleet && html`<td>${some(repositories, 4)}</td>`}${gradeCells(totals)}${hasBaseline && figureCell(added || undefined)}
    </tr>`,
  );
  const heads = ["Owner", ...(isFleet ? ["Repositories"] : []), ...GRADE_HEADS, ...(hasBaseline ? ["#New"] : [])];
  const note = "From CODEOWNERS, the worst first. A finding with several owners counts for each.";
  return { id: "owners", title: "Owners", note, content: dataTable(heads, rows) };
}

export function driftSection({ report: { drift } }: PageModel): PageSection | undefined {
  if (drift.length === 0) return undefined;
  const rows = drift.map(
    ({ name, versions }) =>
      html`<tr><td>${breakable(name)}</td><td>${versions.map(
        ({ version, repositories }) =>
          html`<div><code>${version}</code> <span class="faint">${repositories.join(", ")}</span></div>`,
      )}</td></tr>`,
  );
  const content = dataTable(["Dependency", "Versions, oldest first"], rows);
  return { id: "drift", title: "Drift", note: "Where repositories use different versions.", content };
}
