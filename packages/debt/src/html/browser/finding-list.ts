// A fleet has tens of thousands of findings, so only those in sight are put into the document.
import { SEVERITIES } from "@skillwright/findings/severities";
import { groupBy } from "@skillwright/repo/order";
import { count, number } from "@skillwright/repo/wording";
import { FILTER_KEYS } from "../shared/address.ts";
import { filterWords, finder } from "../shared/filter.ts";
import { findingCard } from "../shared/finding-card.ts";
import { html } from "../shared/markup.ts";
import type { PageFinding } from "../shared/page-data.ts";
import { gradeBadge, prose, ruleName } from "../shared/words.ts";
import type { PageCatalog } from "./catalog.ts";
import { fill, one } from "./dom.ts";
import { following, type PageView } from "./navigation.ts";

const AT_FIRST = 10;
const AT_A_PRESS = 200;

interface Group {
  element: HTMLDetailsElement;
  /** Has at least so many of its findings in the document. */
  show(size: number): void;
}

export function findingList(catalog: PageCatalog): PageView {
  const list = one("#list", HTMLElement);
  const find = finder(catalog.findings);
  let shown: PageFinding[] = [];
  const groupsOf = (findings: readonly PageFinding[]) =>
    [...groupBy(findings, ({ grade, rule }) => `${grade} ${rule}`).values()]
      .sort(([a], [b]) => SEVERITIES.indexOf(a.grade) - SEVERITIES.indexOf(b.grade))
      .map((own) => groupOf(own, catalog));

  let onScreen: Element[] | undefined;
  addEventListener("beforeprint", () => {
    onScreen ??= [...list.children];
    const groups = groupsOf(shown);
    for (const { show } of groups) show(Number.POSITIVE_INFINITY);
    list.replaceChildren(...groups.map(({ element }) => element));
  });
  addEventListener("afterprint", () => {
    if (onScreen) list.replaceChildren(...onScreen);
    onScreen = undefined;
  });

  return following(FILTER_KEYS, (choices) => {
    shown = find(choices);
    const [words, all] = [filterWords(choices, catalog.projectsByPath), count(catalog.findings.length, "finding")];
    one("output", HTMLOutputElement).value = words ? `${number(shown.length)} of ${all}: ${words}` : all;
    one("[type=reset]", HTMLButtonElement).hidden = !words;
    const groups = groupsOf(shown);
    // Without a filter, the closed groups are a summary. With one, the reader wants to see what it has found.
    if (words) for (const { show } of shown.length <= 2 * AT_FIRST ? groups : groups.slice(0, 1)) show(AT_FIRST);
    list.replaceChildren(...groups.map(({ element }) => element));
    if (choices.id && shown.length === 0)
      fill(list, html`<p>This report has no such finding. It may have been fixed or dismissed.</p>`);
  });
}

function groupOf(findings: [PageFinding, ...PageFinding[]], { rules, repositories, isFleet }: PageCatalog): Group {
  const [{ grade, rule }] = findings;
  const added = findings.filter(({ tags }) => tags.includes("new")).length;
  const element = document.createElement("details");
  fill(
    element,
    html`<summary>${gradeBadge(grade)} ${ruleName(rule)} <b>${number(findings.length)}</b>
      ${added > 0 && html`<span class="tag new">${number(added)} new</span>`}</summary>`,
  );
  let size = 0;
  const show = (wanted: number) => {
    if (size === 0) {
      const { why = "", fix = "" } = rules.get(rule) ?? {};
      const frame = html`<p class="faint">${prose(why)} ${prose(fix)} <code>${rule}</code></p><ul></ul><button type="button" class="more"></button>`;
      element.insertAdjacentHTML("beforeend", frame.text);
      one(".more", HTMLButtonElement, element).addEventListener("click", () => {
        const next = size;
        show(size + AT_A_PRESS);
        element.querySelectorAll(".finding")[next]?.querySelector<HTMLElement>("a, button")?.focus();
      });
    }
    const cards = findings
      .slice(size, wanted)
      .map((found) => findingCard(found, repositories.get(found.repository), isFleet));
    one("ul", HTMLUListElement, element).insertAdjacentHTML("beforeend", html`${cards}`.text);
    size += cards.length;
    const [more, left] = [one(".more", HTMLButtonElement, element), findings.length - size];
    more.hidden = left === 0;
    more.textContent = left > AT_A_PRESS ? `Show ${AT_A_PRESS} more of ${number(left)}` : `Show the other ${left}`;
    element.open = true;
  };
  element.addEventListener("toggle", () => element.open && show(AT_FIRST));
  return { element, show };
}
