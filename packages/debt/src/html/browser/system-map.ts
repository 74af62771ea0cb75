import { groupBy } from "@skillwright/repo/order";
import { some } from "@skillwright/repo/wording";
import { addressOf } from "../shared/address.ts";
import { placeLink } from "../shared/code-link.ts";
import { html, type Markup } from "../shared/markup.ts";
import type { PageLink, PageService } from "../shared/page-data.ts";
import type { PageCatalog } from "./catalog.ts";
import { byText, type Choice, fill, offer, one } from "./dom.ts";
import { drawGraph } from "./graph-canvas.ts";
import { choose, following, type PageView } from "./navigation.ts";

const STYLES: Record<string, string> = { message: "message", database: "store", cache: "store", broker: "store" };

export function systemMap(catalog: PageCatalog): PageView {
  const section = document.getElementById("system");
  if (!section) return () => {};
  const { services, links, projectsByPath } = catalog;
  const choice = one("[name=service]", HTMLSelectElement, section);
  offer(choice, [["", "All"], ...services.map(({ name }): Choice => [name, name]).sort(byText)]);
  choice.addEventListener("change", () => choose("system", { service: choice.value }));

  return following(["service"], ({ service }) => {
    const chosen = services.find(({ name }) => name === service);
    choice.value = chosen?.name ?? "";
    const own = chosen ? links.filter(({ from, to }) => from === chosen.name || to === chosen.name) : links;
    // In the whole map, a link through a gateway is drawn as its two halves, and the messages stand for their broker.
    const plain = own.filter(({ via, kind }) => !via && kind !== "broker");
    const all = (chosen || plain.length === 0 ? own : plain).map(({ from, to, kind }) => ({
      from,
      to,
      style: STYLES[kind] ?? "call",
    }));
    const edges = Array.from(groupBy(all, (edge) => JSON.stringify(edge)).values(), ([first]) => first);
    const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
    const nodes = services
      .filter((each) => linked.has(each.name) || each === chosen)
      .map(({ name, project }) => ({
        ...{ id: name, label: name, address: addressOf("system", { service: name }) },
        style: project ? (projectsByPath.get(project)?.state ?? "clean") : "store",
      }));
    drawGraph(section, nodes, edges, chosen?.name);
    fill(one(".relations", HTMLElement, section), chosen ? relationsOf(chosen, own, catalog) : unlinked(catalog));
  });
}

function unlinked({ services, links }: PageCatalog): Markup {
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const names = services.flatMap(({ name }) => (linked.has(name) ? [] : name));
  return html`${names.length > 0 && html`<p class="faint long">No link was found for ${some(names, 12)}.</p>`}`;
}

function relationsOf({ name, kind, project }: PageService, links: readonly PageLink[], catalog: PageCatalog): Markup {
  const list = (title: string, near: "from" | "to", far: "from" | "to") => {
    const peers = groupBy(
      links.filter((link) => link[near] === name),
      (link) => link[far],
    );
    const items = Array.from(
      peers,
      ([peer, own]) => html`<li><a href="${addressOf("system", { service: peer })}"><b>${peer}</b></a>
        ${own.map(
          (
            link,
          ) => html`<p>${link.name} <span class="tag">${link.kind}${link.via && ` through ${link.via}`}${!link.isCertain && ", not certain"}</span><br>
            ${placeLink(catalog.repositories.get(link.repository), link.path, link.line)}</p>`,
        )}</li>`,
    );
    return html`<div><h4>${title} ${peers.size || "none that was found"}</h4><ul class="long">${items}</ul></div>`;
  };
  return html`<h3>${name}</h3><p class="facts"><span>${kind}</span>
    ${project && html`<a href="${addressOf("findings", { project })}">See its findings</a>`}
    <a href="#system?">Back to the whole map</a></p>
    <div class="pair">${list("Reached by", "to", "from")}${list("Reaches", "from", "to")}</div>`;
}
