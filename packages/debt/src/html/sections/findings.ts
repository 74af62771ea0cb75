// The filters, and the frame of the list that the page's script fills.
import { SEVERITIES } from "@skillwright/findings";
import { count, number } from "@skillwright/tool-kit";
import { NO_OWNER } from "../../owners/no-owner.ts";
import type { PageModel } from "../model.ts";
import { messageOf, placeOf } from "../shared/finding-card.ts";
import { html, type Markup } from "../shared/markup.ts";
import { gradeBadge, ruleName } from "../shared/words.ts";
import type { PageSection } from "./section.ts";

/** Some viewers of a build's artifacts run no script. */
const WITHOUT_SCRIPT = 300;

export function findingSection(model: PageModel): PageSection {
  const { findings, repositoryOf } = model;
  const plain = [...findings.values()]
    .slice(0, WITHOUT_SCRIPT)
    .map(
      (found) =>
        html`<li>${gradeBadge(found.grade)} <b>${ruleName(found.rule)}:</b> ${messageOf(found)} ${placeOf(found, repositoryOf(found.path))}</li>`,
    );
  const rest = findings.size - plain.length;
  const content = html`${filtersOf(model)}
    <p class="outcome"><output>${count(findings.size, "finding")}</output> <button type="reset" form="filters" hidden>Show all findings</button></p>
    <div id="list"><ul class="unscripted long">${plain}${rest > 0 && html`<li>Allow JavaScript to see the other ${number(rest)}.</li>`}</ul></div>`;
  return { id: "findings", title: "Findings", content };
}

function filtersOf({ report, isFleet }: PageModel): Markup {
  const choice = (name: string, label: string, values: readonly string[], textOf = (value: string) => value) => {
    const sorted = values.toSorted((a, b) => a.localeCompare(b, "en"));
    const options = sorted.map((value) => html`<option value="${value}">${textOf(value)}</option>`);
    return html`<label>${label} <select name="${name}"><option value="">All</option>${options}</select></label>`;
  };
  const check = (name: string, value: string, label: Markup | string) =>
    html`<label class="check"><input type="checkbox" name="${name}" value="${value}"> ${label}</label>`;
  const [repositories, owners] = [report.repositories.map(({ name }) => name), report.teams?.map(({ owner }) => owner)];
  return html`<form id="filters" autocomplete="off">
    <div class="controls">
      <label class="wide">Search <input type="search" name="search" placeholder="Words, a rule, a path or an id"></label>
      ${isFleet && choice("repository", "Repository", repositories)}
      ${choice("project", "Project", [])}
      ${owners && choice("owner", "Owner", owners, (owner) => (owner === NO_OWNER ? "No owner" : owner))}
      ${choice("rule", "Rule", [...new Set(report.findings.map(({ rule }) => rule))], ruleName)}
    </div>
    <div class="controls" role="group" aria-label="Grades, and new findings">
      ${SEVERITIES.map((grade) => check("grade", grade, gradeBadge(grade)))}
      ${report.repositories.some(({ baseline }) => baseline) && check("new", "1", "New only")}
    </div>
  </form>`;
}
