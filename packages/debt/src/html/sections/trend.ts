import { SEVERITIES } from "@skillwright/findings";
import { quarterName, trendCaveats, trendSentence } from "../../trend/series.ts";
import type { PageModel } from "../model.ts";
import { commitLink } from "../shared/code-link.ts";
import { html, type Markup } from "../shared/markup.ts";
import { dataTable, figureCell, GRADE_HEADS, gradeCells, type PageSection } from "./section.ts";

export function trendSection({ report, isFleet, repositories: [only] }: PageModel): PageSection | undefined {
  const { trend } = report;
  if (!trend) return undefined;
  const commits = isFleet ? [] : [...(report.repositories[0]?.trend ?? []).map(({ commit }) => commit), only?.commit];
  const sums = trend.map(({ totals }) => SEVERITIES.reduce((sum, grade) => sum + totals[grade], 0));
  const most = Math.max(1, ...sums);
  const rows = trend.map(({ date, totals, code }, index) => {
    const [commit, sum = 0] = [commits[index], sums[index]];
    const bars = SEVERITIES.map(
      (grade) => html`<i class="${grade}" style="width:${((100 * totals[grade]) / most).toFixed(2)}%"></i>`,
    );
    return html`<tr>
      <td class="whole">${index === trend.length - 1 ? "Now" : quarterName(date)} ${commit && commitLink(only, commit)}</td>
      <td class="bar">${bars}</td>${gradeCells(totals)}${figureCell(code)}<td class="n">${code > 0 && ((1000 * sum) / code).toFixed(1)}</td>
    </tr>`;
  });
  const method = "Each quarter's last commit is judged by today's rules and policy.";
  return {
    id: "trend",
    title: "Trend",
    note: [trendSentence(report), method, ...trendCaveats(report)].join(" "),
    content: dataTable(["End of", "Findings", ...GRADE_HEADS, "#Lines", "#Per 1,000 lines"], rows.toReversed()),
  };
}

/** Its scale starts at zero, so that a small change looks small. */
export function sparkline(figures: readonly number[]): Markup {
  const most = Math.max(1, ...figures);
  const points = figures.map((figure, index) => `${index},${(100 - (100 * figure) / most).toFixed(1)}`).join(" ");
  const last = figures.length - 1;
  return html`<svg viewBox="0 -6 ${last} 112" preserveAspectRatio="none" aria-hidden="true"><polygon points="0,100 ${points} ${last},100"/><polyline points="${points}"/></svg>`;
}
