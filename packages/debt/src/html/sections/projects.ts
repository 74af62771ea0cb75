import { SEVERITIES } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { number, some } from "@skillwright/tool-kit";
import { totalsOf, worseFirst } from "../../report/groups.ts";
import type { ProjectRow, RankedFinding } from "../../report/schema.ts";
import type { PageModel } from "../model.ts";
import { addressOf, NO_PROJECT } from "../shared/address.ts";
import { html } from "../shared/markup.ts";
import { breakable } from "../shared/words.ts";
import { dataTable, figureCell, GRADE_HEADS, gradeCells, NOT_SHOWN, type PageSection } from "./section.ts";

/** Each finding counts once, where it lies, so the columns add up to the tiles. */
export function projectSection({ report, projects, isFleet }: PageModel): PageSection | undefined {
  const own = groupBy(report.findings, ({ project }) => project);
  const shared = groupBy(
    report.findings.flatMap((found) => found.alsoIn?.map((path) => ({ path, found })) ?? []),
    ({ path }) => path,
  );
  const listed = report.projects
    .map((row, index) => ({ row, page: projects[index], totals: totalsOf(own.get(row.path) ?? []) }))
    .filter(({ row }) => row.kind !== "test" || own.has(row.path))
    .sort((a, b) => worseFirst(a.totals, b.totals) || a.row.name.localeCompare(b.row.name, "en"));
  if (listed.length === 0) return undefined;
  const rows = listed.map(({ row, page, totals }) => {
    const name = breakable(page?.label ?? row.name);
    const isShown = page?.state !== "unshown";
    const inherited = isShown ? (shared.get(row.path) ?? []).map(({ found }) => found) : [];
    return html`<tr>
      <td>${isShown ? html`<a href="${addressOf("findings", { project: row.path })}">${name}</a>` : name}${isFleet && html` <span class="faint">${row.repository}</span>`}</td>
      <td class="whole">${row.kind}</td><td>${some(row.targetFrameworks, 2)}</td><td>${testsOf(row)}</td>${figureCell(row.code)}
      ${isShown || own.has(row.path) ? gradeCells(totals) : NOT_SHOWN}<td>${tally(inherited)}</td>
    </tr>`;
  });
  const blank = html`<td></td><td></td><td></td><td></td>`;
  const outside = own.get(undefined);
  const foot = html`${outside && html`<tr><td><a href="${addressOf("findings", { project: NO_PROJECT })}">Outside any project</a></td>${blank}${gradeCells(totalsOf(outside))}<td></td></tr>`}
    <tr><td><b>All findings</b></td>${blank}${gradeCells(report.totals)}<td></td></tr>`;
  return {
    id: "projects",
    title: "Projects",
    note: "The worst first. A shared finding is about the project too, but lies elsewhere, as in Directory.Build.props, and is counted there.",
    content: dataTable(["Project", "Kind", "Framework", "Tests", "#Lines", ...GRADE_HEADS, "Shared"], rows, foot),
  };
}

function testsOf({ kind, tested, coverage }: ProjectRow): string {
  if (coverage !== undefined) return `${coverage}% covered`;
  return kind === "test" ? "" : tested ? "reached" : "none";
}

function tally(findings: readonly RankedFinding[]): string {
  const totals = totalsOf(findings);
  return SEVERITIES.flatMap((grade) => (totals[grade] > 0 ? `${number(totals[grade])}\u00a0${grade}` : [])).join(", ");
}
