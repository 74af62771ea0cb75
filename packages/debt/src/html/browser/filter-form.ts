import { type Choices, FILTER_KEYS, NO_PROJECT } from "../shared/address.ts";
import type { PageCatalog } from "./catalog.ts";
import { byText, type Choice, offer, one } from "./dom.ts";
import { choose, currentChoices, following, type PageView } from "./navigation.ts";

/** Keeps the controls and the address in agreement, both ways. */
export function filterForm({ projects, projectsByPath, isFleet }: PageCatalog): PageView {
  const form = one("#filters", HTMLFormElement);
  const search = one("[name=search]", HTMLInputElement, form);
  const boxes = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox]")];

  form.addEventListener("input", ({ target }) => {
    const entries = new FormData(form);
    const choices: Choices = Object.fromEntries(FILTER_KEYS.map((key) => [key, entries.getAll(key).join()]));
    choices.file = currentChoices().file;
    const home = projectsByPath.get(choices.project ?? "")?.repository;
    if (home && choices.repository && home !== choices.repository) choices.project = undefined;
    // Back leads past all the keys of one search.
    choose("findings", choices, target === search && currentChoices().search !== undefined);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    choose("findings", Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined])));
    one("#findings", HTMLElement).focus({ preventScroll: true });
  });

  const listProjects = following(["repository"], ({ repository }) => {
    const choices = projects
      .filter((each) => each.state !== "unshown" && (!repository || each.repository === repository))
      .map((each): Choice => [each.path, isFleet && !repository ? `${each.repository}: ${each.label}` : each.label]);
    const select = one("[name=project]", HTMLSelectElement, form);
    offer(select, [["", "All"], [NO_PROJECT, "Outside any project"], ...choices.sort(byText)]);
  });

  return (choices) => {
    const chosen = (name: string) => choices[name as keyof Choices] ?? "";
    listProjects(choices);
    for (const box of boxes) box.checked = chosen(box.name).split(",").includes(box.value);
    for (const select of form.querySelectorAll("select")) {
      const value = chosen(select.name);
      select.value = value;
      // An address may come from an older report, and name what this one lacks.
      if (select.value !== value) select.add(new Option(value, value, false, true));
    }
    if (search.value !== chosen("search")) search.value = chosen("search");
  };
}
