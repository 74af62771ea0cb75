import { createHash } from "node:crypto";
import { type Caveats, printable } from "@skillwright/tool-kit";
import { titleOf } from "../report/groups.ts";
import type { DebtReport } from "../report/schema.ts";
import { SCRIPT, STYLES } from "./assets.ts";
import { modelOf, type PageModel } from "./model.ts";
import { fixedSection } from "./sections/changes.ts";
import { findingSection } from "./sections/findings.ts";
import { driftSection, repositorySection, teamSection } from "./sections/fleet.ts";
import { flowSection } from "./sections/flows.ts";
import { gapSection } from "./sections/gaps.ts";
import { graphSection, systemSection } from "./sections/graphs.ts";
import { hotspotSection } from "./sections/hotspots.ts";
import { factsOf, overview } from "./sections/overview.ts";
import { projectSection } from "./sections/projects.ts";
import { trendSection } from "./sections/trend.ts";
import { toColumns } from "./shared/columns.ts";
import { html, trusted } from "./shared/markup.ts";
import { pack } from "./shared/packing.ts";
import type { PageData } from "./shared/page-data.ts";

const SECTIONS = [
  trendSection,
  repositorySection,
  teamSection,
  findingSection,
  hotspotSection,
  flowSection,
  systemSection,
  projectSection,
  graphSection,
  driftSection,
  fixedSection,
  gapSection,
];

/** One page that needs no other file and, by its content security policy, can load none. */
export function toHtml(given: DebtReport & Caveats): string {
  // Control characters would act on a terminal that the page is printed to, or reorder a line of code.
  const report: typeof given = JSON.parse(JSON.stringify(given), (_, value) =>
    typeof value === "string" ? printable(value) : value,
  );
  const model = modelOf(report);
  const sections = SECTIONS.flatMap((sectionOf) => sectionOf(model) ?? []);
  const scriptHash = createHash("sha256").update(SCRIPT.text).digest("base64");
  return html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="referrer" content="no-referrer">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
    <title>${titleOf(report)}</title>
    <style>${trusted(STYLES.text)}</style>
    <script>${trusted(SCRIPT.text)}</script>
    <header>
      <a class="skip" href="#findings">Skip to the filters</a>
      <div><h1>${titleOf(report)}</h1><p class="faint">${factsOf(model)}</p></div>
      <button id="theme" type="button">Light or dark</button>
    </header>
    <main>
      ${overview(model, report.skipped)}
      <nav aria-label="Contents">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
      ${sections.map(
        ({ id, title, note, content }) =>
          html`<section id="${id}" tabindex="-1"><h2>${title}</h2>${note && html`<p class="faint">${note}</p>`}${content}</section>`,
      )}
    </main>
    <script id="data" type="application/json">${trusted(pack(dataOf(model)))}</script>
    </html>`.text;
}

function dataOf({ report, repositories, findings, projects, services, links }: PageModel): PageData {
  return {
    repositories,
    rules: report.rules.map(({ id, why, fix }) => ({ id, why, fix })),
    findings: toColumns([...findings.values()]),
    projects: toColumns(projects),
    services,
    links: toColumns(links),
  };
}
