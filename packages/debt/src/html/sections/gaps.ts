// What the report does not cover.
import { failuresOf } from "@skillwright/findings";
import { type Caveats, count, some } from "@skillwright/tool-kit";
import type { PageModel } from "../model.ts";
import { html, type Markup } from "../shared/markup.ts";
import { ruleName } from "../shared/words.ts";
import type { PageSection } from "./section.ts";

/** The report's sentences are for a caller of the tools. A reader of the page has none, and did not run the command. */
const FOR_A_READER: [RegExp, string][] = [
  [/: (?:[a-z]+_)+[a-z]+ (?:lists|says) [^.]*\.$/, "."],
  [/--offline is set(?: and no --advisories are given)?/, "the report was made offline"],
  [/start with --feeds to allow look-ups/, "the report was made without --feeds"],
  [/For real figures, give (?:Cobertura files as )?coverage\./, "The report was made without coverage files."],
];

export function gapSection({ report }: PageModel): PageSection | undefined {
  if (report.notChecked.length === 0) return undefined;
  const items = report.notChecked.map((gap) => html`<li>${forReader(gap)}</li>`);
  const note = "No finding in these areas does not mean that there is nothing to find.";
  return { id: "not-checked", title: "Not checked", note, content: html`<ul class="long">${items}</ul>` };
}

/** What could make a reader take the verdict for better than it is. */
export function graveGaps(model: PageModel, skipped: Caveats["skipped"]): Markup {
  const { report, isFleet } = model;
  const blind = report.repositories.filter(({ uncheckedRules }) => uncheckedRules.includes("vulnerable-package"));
  const where = isFleet ? ` in ${blind.length} of ${report.repositories.length} repositories` : "";
  const [failure, ...others] = failuresOf({ ...report, skipped });
  const gaps = [
    blind.length > 0 && html`<b>Packages were not checked for known vulnerabilities${where}.</b> `,
    failure &&
      html`<b>Not every check could run.</b> ${forReader(failure)} ${others.length > 0 && `${count(others.length, "other")} failed too. `}`,
  ].filter(Boolean);
  return html`${report.narrowed && html`<p class="notice"><b>This page shows only some findings${narrowingOf(model)}.</b> The rest is not shown, and is not known to be clean.</p>`}
    ${gaps.length > 0 && html`<p class="notice">${gaps}<a href="#not-checked">See what was not checked</a></p>`}`;
}

function narrowingOf({ report: { narrowedTo = {} }, projects: all }: PageModel): string {
  const { severity, rules, projects, owners } = narrowedTo;
  const names = all.flatMap(({ path, label }) => (projects?.includes(path) ? label : []));
  const parts = [
    severity && `${severity} or worse`,
    rules && some(rules.map(ruleName), 3),
    projects && `project ${some(names, 3)}`,
    owners && `owner ${some(owners, 3)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `: ${parts.join("; ")}` : "";
}

function forReader(sentence: string): string {
  return FOR_A_READER.reduce((text, [words, plain]) => text.replace(words, plain), sentence);
}
