import { posix } from "node:path";
import { groupBy } from "@skillwright/repo";
import { count, number } from "@skillwright/tool-kit";
import { hierarchy, treemap } from "d3-hierarchy";
import type { Hotspot } from "../../hotspots/hotspot.ts";
import type { PageModel } from "../model.ts";
import { addressOf } from "../shared/address.ts";
import { codeUrl, linkedIfAny, placeLink } from "../shared/code-link.ts";
import { html, type Markup } from "../shared/markup.ts";
import { breakable } from "../shared/words.ts";
import { dataTable, figureCell, type PageSection } from "./section.ts";

const MOST = 12;
const [WIDTH, HEIGHT] = [1080, 360];
const SHADES = 5;
/** Beside the largest tile, the smallest still has room for its name. */
const LEAST_SHARE = 0.3;
const WORD_JOINTS = /(?<=[a-z])(?=[A-Z])|(?=\.)/;

export function hotspotSection({ report, repositoryOf }: PageModel): PageSection | undefined {
  const shown = report.hotspots.slice(0, MOST);
  if (shown.length === 0) return undefined;
  const findings = groupBy(report.findings, ({ path }) => path);
  const rows = shown.map(({ path, commits, complexity, authors, methods }, index) => {
    const repository = repositoryOf(path);
    const hardest = methods.map(
      ({ name, line, lines, cyclomatic }) =>
        html`<div>${linkedIfAny(repository && codeUrl(repository, path, line), html`<code>${breakable(name)}</code>`)}
          <small class="faint whole">complexity ${number(cyclomatic)} in ${count(lines, "line")}</small></div>`,
    );
    const found = findings.get(path)?.length;
    const link = found && html`<a href="${addressOf("findings", { file: path })}">${number(found)}</a>`;
    return html`<tr id="hotspot-${index + 1}" tabindex="-1">
      <td>${placeLink(repository, path)}</td>${figureCell(commits)}${figureCell(complexity)}${figureCell(authors)}
      <td>${hardest}</td><td class="n">${link || (report.narrowed ? "not shown" : "none")}</td>
    </tr>`;
  });
  return {
    id: "hotspots",
    title: "Hotspots",
    note: "The files that are both complex and often changed, in the last year of commits. Complexity counts the branches in a file's methods.",
    content: [
      tilesOf(shown),
      dataTable(["File", "#Commits", "#Complexity", "#Authors", "Hardest methods", "#Findings"], rows),
    ],
  };
}

function tilesOf(shown: readonly Hotspot[]): Markup {
  const most = (figure: "commits" | "complexity") => Math.max(1, ...shown.map((each) => each[figure]));
  const root = hierarchy<Hotspot | undefined>(undefined, (parent) => (parent ? [] : shown))
    .sum((each) => (each ? LEAST_SHARE + ((1 - LEAST_SHARE) * each.complexity) / most("complexity") : 0))
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;
  const tiles = treemap<Hotspot | undefined>().size([WIDTH, HEIGHT]).paddingInner(4)(root).leaves();
  const links = tiles.map(({ data, x0, x1, y0, y1 }) => {
    if (!data) return false;
    const box = `left:${percent(x0, WIDTH)};top:${percent(y0, HEIGHT)};width:${percent(x1 - x0, WIDTH)};height:${percent(y1 - y0, HEIGHT)}`;
    return html`<a href="#hotspot-${shown.indexOf(data) + 1}" class="shade${Math.ceil((SHADES * data.commits) / most("commits"))}" style="${box}">
      <b>${breakable(posix.basename(data.path), WORD_JOINTS)}</b> ${count(data.commits, "commit")}<br>complexity ${number(data.complexity)}</a>`;
  });
  return html`<figure class="treemap"><div>${links}</div><figcaption class="faint">A larger tile is a more complex file, and a redder one changes more often.</figcaption></figure>`;
}
