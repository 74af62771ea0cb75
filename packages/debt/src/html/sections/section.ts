// What the sections of the page are made of.
import { SEVERITIES } from "@skillwright/findings";
import { number } from "@skillwright/tool-kit";
import type { Totals } from "../../report/schema.ts";
import { type Content, html, type Markup } from "../shared/markup.ts";

const MOST_UNFOLDED = 20;

export interface PageSection {
  id: string;
  title: string;
  note?: string;
  content: Content;
}

/** Heads that start with `#` are those of figures, and are aligned right. */
export const GRADE_HEADS = ["#Critical", "#High", "#Medium", "#Low"];

/** On a narrow screen each row becomes a card, whose cells take their labels from the table's style. */
export function dataTable(heads: readonly string[], rows: readonly Markup[], foot?: Markup): Markup {
  const names = heads.map((head) => head.replace(/^#/, ""));
  const labels = names.map((name, index) => `--head${index + 1}:'${name}'`).join(";");
  const cells = names.map((name, index) => html`<th class="${heads[index] !== name && "n"}">${name}</th>`);
  const table = html`<table style="${labels}"><thead><tr>${cells}</tr></thead><tbody>${rows}</tbody>${foot && html`<tfoot>${foot}</tfoot>`}</table>`;
  return rows.length > MOST_UNFOLDED ? folded(table, `Show all ${number(rows.length)} rows`) : table;
}

/** A long table or list shows its start, until the button is pressed or the page is printed. */
export function folded(content: Markup, label: string): Markup {
  return html`<div class="folded">${content}<button type="button" data-unfold>${label}</button></div>`;
}

export function figureCell(value: number | undefined): Markup {
  return html`<td class="n">${value !== undefined && number(value)}</td>`;
}

export function gradeCells(totals: Totals): Markup[] {
  return SEVERITIES.map((grade) =>
    totals[grade] > 0 ? html`<td class="n ${grade}">${number(totals[grade])}</td>` : html`<td></td>`,
  );
}

/** How a count of findings has moved. */
export function movement(change: number): Markup {
  if (change === 0) return html`no change`;
  return html`<span class="${change > 0 ? "worse" : "better"}">${change > 0 ? "▲ up" : "▼ down"} ${number(Math.abs(change))}</span>`;
}

/** In place of the four grades, where a narrowed report would otherwise look clean. */
export const NOT_SHOWN = html`<td colspan="4" class="n faint">not shown</td>`;
