import type { Severity } from "@skillwright/findings/severities";
import { type Content, html, type Markup } from "./markup.ts";

/** A rule's own words, which have inline code. */
export function prose(text: string): Markup[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : html`${part}`));
}

export function ruleName(rule: string): string {
  return rule.replaceAll("-", " ").replace(/\b(?:sql|api|tls|gc|cors)\b|^./g, (letters) => letters.toUpperCase());
}

export function gradeBadge(grade: Severity): Markup {
  return html`<span class="grade ${grade}">${grade}</span>`;
}

/** A path or a dotted name, which may wrap at its joints. */
export function breakable(text: string, joints = /(?<=[/.])/): Content {
  return text.split(joints).map((piece, index) => (index === 0 ? piece : html`<wbr>${piece}`));
}
