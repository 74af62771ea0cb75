// The first screen: the verdict, the counts, what has changed and what to do first.
import { isAtLeast, SEVERITIES } from "@skillwright/findings";
import { type Caveats, count, number } from "@skillwright/tool-kit";
import { actionsOf, type FirstAction } from "../../report/actions.ts";
import type { DebtReport, TrendPoint } from "../../report/schema.ts";
import { quarterName, trendScope } from "../../trend/series.ts";
import type { PageModel } from "../model.ts";
import { addressOf, NO_PROJECT } from "../shared/address.ts";
import { commitLink } from "../shared/code-link.ts";
import { finder } from "../shared/filter.ts";
import { messageOf, ownershipOf, placeOf } from "../shared/finding-card.ts";
import { html, type Markup } from "../shared/markup.ts";
import { gradeBadge, prose, ruleName } from "../shared/words.ts";
import { changesCard } from "./changes.ts";
import { graveGaps } from "./gaps.ts";
import { folded, movement } from "./section.ts";
import { sparkline } from "./trend.ts";

const MOST_UNFOLDED = 5;

export function factsOf({ report, isFleet, repositories: [first] }: PageModel): Markup {
  const commit = !isFleet && first?.commit && html` · commit ${commitLink(first, first.commit)}`;
  return html`${report.date}${commit} · ${count(report.projects.length, ".NET project")}`;
}

export function overview(model: PageModel, skipped: Caveats["skipped"]): Markup {
  const actions = actionsOf(model.report);
  const find = finder([...model.findings.values()].filter(({ grade }) => isAtLeast(grade, "high")));
  const list = html`<ol class="actions">${actions.map((action) => actionItem(action, model, find))}</ol>`;
  return html`<p class="verdict">${verdictOf(model.report)}</p>
    ${graveGaps(model, skipped)}
    <div class="tiles">${tilesOf(model.report)}</div>
    <div class="first">
      ${changesCard(model)}
      ${
        actions.length > 0 &&
        html`<section id="do-first"><h2>Do first</h2>${actions.length > MOST_UNFOLDED ? folded(list, `Show all ${actions.length}`) : list}</section>`
      }
    </div>`;
}

function verdictOf(report: DebtReport): string {
  const {
    totals: { critical, high },
    narrowed,
    trend = [],
  } = report;
  const grave = [critical > 0 && `${number(critical)} critical`, high > 0 && `${number(high)} high`].filter(Boolean);
  const state =
    grave.length > 0
      ? `${grave.join(" and ")} ${critical + high === 1 ? "finding needs" : "findings need"} attention.`
      : `Nothing that ${narrowed ? "is shown" : "was checked"} is critical or high.`;
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last) return state;
  const change = last.totals.critical + last.totals.high - first.totals.critical - first.totals.high;
  const comparison =
    change === 0 ? "the same number as" : `${number(Math.abs(change))} ${change > 0 ? "more" : "fewer"} than`;
  return grave.length === 0 && change === 0
    ? state
    : `${state} That is ${comparison} at the end of ${quarterName(first.date)}${trendScope(report)}.`;
}

function tilesOf({ totals, repositories, narrowedTo, trend = [] }: DebtReport): Markup {
  const course = (figureOf: (point: TrendPoint) => number, words: (from: number, to: number) => Markup) => {
    const figures = trend.map(figureOf);
    const since = trend[0] && quarterName(trend[0].date);
    return (
      since && html`${sparkline(figures)}<small>${words(figures[0] ?? 0, figures.at(-1) ?? 0)} since ${since}</small>`
    );
  };
  const grades = SEVERITIES.map((grade) =>
    isAtLeast(grade, narrowedTo?.severity ?? "low")
      ? html`<a class="tile ${grade}" href="${addressOf("findings", { grade })}"><b>${number(totals[grade])}</b> <span>${grade}</span>
          ${course(
            (point) => point.totals[grade],
            (from, to) => movement(to - from),
          )}</a>`
      : html`<div class="tile"><b>–</b> <span>${grade}, not shown</span></div>`,
  );
  const lines = repositories.reduce((sum, { code }) => sum + code, 0);
  return html`${grades}<div class="tile size"><b>${number(lines)}</b> <span>lines</span>${course(({ code }) => code, growth)}</div>`;
}

function growth(from: number, to: number): Markup {
  const change = from > 0 ? `${number(Math.round((100 * Math.abs(to - from)) / from))}%` : number(to);
  return html`${from === to ? "no change" : `${to > from ? "up" : "down"} ${change}`}`;
}

function actionItem(
  { rule, severity, place, why, findings }: FirstAction,
  model: PageModel,
  find: ReturnType<typeof finder>,
): Markup | false {
  const first = model.findings.get(findings[0]);
  if (!first) return false;
  const where = place !== undefined && {
    project: findings[0].project ?? NO_PROJECT,
    repository: model.isFleet ? first.repository : undefined,
  };
  const choices = { grade: severity, rule, ...where };
  return html`<li>
    <p>${gradeBadge(severity)} <a href="${addressOf("findings", choices)}"><b>${ruleName(rule)}</b>: ${count(find(choices).length, "finding")}${place && ` in ${place}`}</a>
      <span class="faint">· ${prose(why)}</span></p>
    <p>${messageOf(first)}</p>
    <p class="facts">${placeOf(first, model.repositoryOf(first.path))} ${ownershipOf(first)}</p>
  </li>`;
}
