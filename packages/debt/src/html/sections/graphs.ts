// The frames of the two graphs. The page's script draws them, and fills in their choices.
import { SEVERITIES } from "@skillwright/findings";
import type { PageModel } from "../model.ts";
import { type Content, html, type Markup } from "../shared/markup.ts";
import type { PageSection } from "./section.ts";

export function systemSection({ links }: PageModel): PageSection | undefined {
  if (links.length === 0) return undefined;
  const lines = html`<span><i class="line"></i>HTTP or gRPC</span><span><i class="line message"></i>message</span><span><i class="line store"></i>store</span>`;
  return {
    id: "system",
    title: "System map",
    note: "Who calls whom, who sends messages to whom, and which stores they use. Choose a service for each link's code.",
    content: frame(html`<label>Service <select name="service"></select></label>`, lines),
  };
}

export function graphSection({ projects, isFleet }: PageModel): PageSection | undefined {
  if (projects.every(({ uses }) => uses.length === 0)) return undefined;
  const repository = isFleet && html`<label>Repository <select name="graph"></select></label>`;
  return {
    id: "graph",
    title: "Project graph",
    note: "An arrow leads to a project that is used. Choose a project to see all that it uses and all that use it. Tests, and references that follow from others, are not drawn.",
    content: frame(html`${repository}<label>Project <select name="node"></select></label>`),
  };
}

function frame(choices: Markup, legend?: Content): Markup {
  const grades = SEVERITIES.map((grade) => html`<span><i class="dot ${grade}"></i>${grade}</span>`);
  return html`<p class="unscripted">The drawing needs JavaScript.</p>
    <div class="controls">${choices}<label class="check"><input type="checkbox" name="fit"> Fit to the width, in place of scrolling</label></div>
    <div class="canvas"></div>
    <p class="legend faint">${legend}<span>Worst finding in its files:</span>${grades}</p>
    <div class="relations"></div>`;
}
