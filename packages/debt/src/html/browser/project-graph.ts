import { addressOf } from "../shared/address.ts";
import { html, type Markup } from "../shared/markup.ts";
import type { PageProject } from "../shared/page-data.ts";
import { breakable } from "../shared/words.ts";
import type { PageCatalog } from "./catalog.ts";
import { byText, type Choice, fill, offer, one } from "./dom.ts";
import { drawGraph } from "./graph-canvas.ts";
import { choose, following, type PageView } from "./navigation.ts";

export function projectGraph({ projects, projectsByPath }: PageCatalog): PageView {
  const section = document.getElementById("graph");
  if (!section) return () => {};
  const projectChoice = one("[name=node]", HTMLSelectElement, section);
  const repositoryChoice = section.querySelector<HTMLSelectElement>("[name=graph]");
  const repositories = [...new Set(projects.flatMap(({ repository, uses }) => (uses.length > 0 ? repository : [])))];
  if (repositoryChoice) offer(repositoryChoice, repositories.map((name): Choice => [name, name]).sort(byText));
  repositoryChoice?.addEventListener("change", () => choose("graph", { graph: repositoryChoice.value, node: "" }));
  projectChoice.addEventListener("change", () =>
    choose("graph", { graph: repositoryChoice?.value, node: projectChoice.value }),
  );

  const directUses = ({ uses }: PageProject) => uses.flatMap((index) => projects[index] ?? []);
  const known = new Map<PageProject, Set<PageProject>>();
  const allUses = (project: PageProject) => {
    const reached = known.get(project) ?? new Set(directUses(project));
    if (!known.has(project)) for (const each of reached) for (const next of directUses(each)) reached.add(next);
    known.set(project, reached);
    return reached;
  };

  return following(["graph", "node"], ({ graph, node = "" }) => {
    const chosen = projectsByPath.get(node);
    const repository = chosen?.repository ?? repositories.find((name) => name === graph) ?? repositories[0];
    const own = projects.filter((each) => each.repository === repository);
    if (repositoryChoice) repositoryChoice.value = repository ?? "";
    offer(projectChoice, [["", "All"], ...own.map(({ path, label }): Choice => [path, label]).sort(byText)]);
    projectChoice.value = chosen?.path ?? "";

    const uses = chosen ? [...allUses(chosen)] : [];
    const users = chosen ? own.filter((each) => allUses(each).has(chosen)) : [];
    const related = chosen ? [chosen, ...uses, ...users] : own;
    const drawn = new Set(related.filter((each) => each.kind !== "test" || each === chosen));
    const edges = [...drawn].flatMap((from) => {
      const targets = directUses(from).filter((to) => drawn.has(to));
      // On a cycle, each reference would follow from the others.
      const isImplied = (to: PageProject) =>
        targets.some(
          (other) => !allUses(other).has(from) && !allUses(to).has(other) && other !== to && allUses(other).has(to),
        );
      return targets.flatMap((to) => (isImplied(to) ? [] : { from: from.path, to: to.path, style: "uses" }));
    });
    const nodes = Array.from(drawn, (each) => ({
      id: each.path,
      label: each.label,
      address: addressAt(each),
      style: each.state,
    }));
    drawGraph(section, nodes, edges, chosen?.path);
    fill(one(".relations", HTMLElement, section), chosen ? relationsOf(chosen, uses, users) : html``);
  });
}

function addressAt({ path }: PageProject): string {
  return addressOf("graph", { node: path });
}

function relationsOf(chosen: PageProject, uses: readonly PageProject[], users: readonly PageProject[]): Markup {
  const list = (title: string, all: readonly PageProject[]) => {
    const items = all
      .toSorted((a, b) => Number(a.kind === "test") - Number(b.kind === "test") || a.label.localeCompare(b.label, "en"))
      .map(
        (each) =>
          html`<li><i class="dot ${each.state}"></i><a href="${addressAt(each)}">${breakable(each.label)}</a>${each.kind === "test" && html` <span class="tag whole">test</span>`}</li>`,
      );
    return html`<div><h4>${title} ${all.length || "none"}</h4><ul>${items}</ul></div>`;
  };
  const findings =
    chosen.state === "unshown"
      ? "Its findings are not shown."
      : html`<a href="${addressOf("findings", { project: chosen.path })}">See its findings</a>`;
  return html`<h3>${breakable(chosen.label)}</h3><p class="facts"><span>${chosen.kind}</span> ${findings}
    <a href="${addressOf("graph", { graph: chosen.repository })}">Back to all projects</a></p>
    <div class="pair">${list("Used by", users)}${list("Uses", uses)}</div>`;
}
