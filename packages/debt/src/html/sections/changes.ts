// What is new, and what is fixed, since the baseline.
import { number } from "@skillwright/tool-kit";
import type { PageModel } from "../model.ts";
import { addressOf } from "../shared/address.ts";
import { placeLink } from "../shared/code-link.ts";
import { html, type Markup } from "../shared/markup.ts";
import { breakable, gradeBadge, ruleName } from "../shared/words.ts";
import { dataTable, figureCell, type PageSection } from "./section.ts";

const EXAMPLES = 3;

export function changesCard(model: PageModel): Markup {
  const { repositories } = model.report;
  const compared = repositories.filter(({ baseline }) => baseline).length;
  if (compared === 0)
    return html`<p class="faint aside">There is no baseline, so nothing is marked as new or fixed.</p>`;
  const added = [...model.findings.values()].filter(({ tags }) => tags.includes("new"));
  const fixed = fixedOf(model);
  const mended = fixed.reduce((sum, { count }) => sum + count, 0);
  const item = (head: Markup, path: string) => html`<li>${head}<br><code class="faint">${breakable(path)}</code></li>`;
  const news = added
    .slice(0, EXAMPLES)
    .map(({ id, grade, rule, path }) =>
      item(html`${gradeBadge(grade)} <a href="${addressOf("findings", { id })}">${ruleName(rule)}</a>`, path),
    );
  const headed = (total: number, word: string, address: string) =>
    total > 0 ? html`<h3><a href="${address}">${number(total)} ${word}</a></h3>` : html`<h3>Nothing ${word}</h3>`;
  return html`<section id="changes"><h2>Since the baseline</h2>
    ${compared < repositories.length && html`<p class="faint">In the ${compared} of ${repositories.length} repositories that have one.</p>`}
    ${headed(added.length, "new", addressOf("findings", { new: "1" }))}<ul>${news}</ul>
    ${headed(mended, "fixed", "#fixed")}<ul>${fixed.slice(0, EXAMPLES - 1).map(({ rule, path }) => item(html`${ruleName(rule)}`, path))}</ul>
  </section>`;
}

export function fixedSection(model: PageModel): PageSection | undefined {
  const rows = fixedOf(model).map(
    ({ rule, path, subject, count }) =>
      html`<tr><td>${ruleName(rule)}</td><td>${placeLink(undefined, path)}</td><td class="long">${subject}</td>${figureCell(count)}</tr>`,
  );
  if (rows.length === 0) return undefined;
  const content = dataTable(["Rule", "File", "Subject", "#Findings"], rows);
  return { id: "fixed", title: "Fixed", note: "What the baseline accepts, and is no longer found.", content };
}

function fixedOf({ report }: PageModel) {
  return report.repositories.flatMap(({ baseline }) => baseline?.fixed ?? []);
}
