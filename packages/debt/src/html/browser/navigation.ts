// The address is the page's only state. A control changes the address, and every view is drawn from it.
import { addressOf, type Choices, readAddress } from "../shared/address.ts";
import { eventSource } from "./dom.ts";

export type PageView = (choices: Choices) => void;

let views: readonly PageView[] = [];

export function startNavigation(all: readonly PageView[]): void {
  views = all;
  // The browser puts the reader back where they were in an entry that they have seen, which has a state.
  const arrive = () => {
    const isNew = history.state === null;
    history.replaceState({}, "");
    show();
    if (isNew) reveal();
  };
  arrive();
  addEventListener("hashchange", arrive);
  // On Back, a browser may fill the controls as they were left.
  addEventListener("pageshow", show);
  document.addEventListener("click", (event) => {
    const hash = eventSource(event, 'a[href^="#"]')?.getAttribute("href");
    if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { section, choices } = readAddress(hash);
    go(addressOf(section, hash.includes("?") ? choices : currentChoices()));
    reveal();
  });
}

/** Changes some choices and keeps the others. With `inPlace`, Back does not stop at the former ones. */
export function choose(section: string, changes: Choices, inPlace = false): void {
  go(addressOf(section, { ...currentChoices(), ...changes }), inPlace);
}

export function currentChoices(): Choices {
  return readAddress(location.hash).choices;
}

/** A view that is drawn again only when one of these choices changes. */
export function following(keys: readonly (keyof Choices)[], view: PageView): PageView {
  let drawn: string | undefined;
  return (choices) => {
    const state = JSON.stringify(keys.map((key) => choices[key]));
    if (state !== drawn) view(choices);
    drawn = state;
  };
}

function go(hash: string, inPlace = false): void {
  // In a frame that was given its page as text, a bare hash would be read against the address of the outer page.
  const address = location.href.replace(/#.*|$/s, () => hash);
  history[inPlace || hash === location.hash ? "replaceState" : "pushState"]({}, "", address);
  show();
}

function show(): void {
  const choices = currentChoices();
  for (const view of views) view(choices);
  document.querySelector(".target")?.classList.remove("target");
  target()?.classList.add("target");
}

function reveal(): void {
  target()?.scrollIntoView();
  target()?.focus({ preventScroll: true });
}

function target(): HTMLElement | null {
  return document.getElementById(readAddress(location.hash).section);
}
