import { addressOf } from "./address.ts";
import { placeLink } from "./code-link.ts";
import { html, type Markup } from "./markup.ts";
import type { PageFinding, PageRepository } from "./page-data.ts";
import { prose } from "./words.ts";

/** `isFleet` adds where to run the command that dismisses it. */
export function findingCard(found: PageFinding, repository: PageRepository | undefined, isFleet: boolean): Markup {
  const { id, path, line, fix, excerpt } = found;
  // The suffix tells a fleet's repositories apart, and means nothing inside one.
  const command = `project-analysis-mcp dismiss ${id.replace(/-\d+$/, "")} --reason "WHY"`;
  return html`<li class="finding">
    <p>${messageOf(found)}</p>
    <p class="facts">${placeOf(found, repository)} ${copyButton(`${path}:${line}`, "the file and line")} ${ownershipOf(found)}
      <a class="id" href="${addressOf("findings", { id })}" title="The address of this finding">#${id}</a></p>
    ${excerpt !== null && codeOf(excerpt, line)}
    ${fix && html`<p><b>Fix:</b> ${prose(fix)}</p>`}
    ${
      found.canBeDismissed &&
      html`<p class="facts dismissal">If it needs no fix${isFleet && `, run in ${found.repository}`}: <code>${command}</code> ${copyButton(command, "the command")}</p>`
    }
  </li>`;
}

export function messageOf({ message, tags }: PageFinding): Markup {
  return html`${tags.includes("new") && html`<span class="tag new">new</span> `}${message}${tags.map(
    (tag) => tag !== "new" && html` <span class="tag">${tag}</span>`,
  )}`;
}

export function placeOf({ path, line, isCommitted }: PageFinding, repository: PageRepository | undefined): Markup {
  return isCommitted
    ? placeLink(repository, path, line)
    : html`<span>${placeLink(undefined, path, line)} (not committed)</span>`;
}

export function ownershipOf({ owners, authors }: PageFinding): Markup {
  if (owners.length === 0)
    return html`${authors.length > 0 && html`<span>Most changed by ${authors.join(" and ")}</span>`}`;
  return html`${owners.map((owner) => html`<a href="${addressOf("findings", { owner })}">${owner}</a> `)}`;
}

function copyButton(text: string, what: string): Markup {
  return html`<button type="button" class="small" data-copy="${text}" aria-label="Copy ${what}">Copy</button>`;
}

function codeOf({ line: first, lines }: NonNullable<PageFinding["excerpt"]>, marked: number): Markup {
  const rows = lines.map(
    (text, index) =>
      html`<span data-line="${first + index}" class="${first + index === marked && "marked"}"><code>${text}</code></span>`,
  );
  return html`<pre>${rows}</pre>`;
}
