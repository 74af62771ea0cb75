import { html, type Markup } from "../shared/markup.ts";

export function one<Kind extends Element>(selector: string, kind: new () => Kind, scope: ParentNode = document): Kind {
  const element = scope.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

/** The element that an event started in, or the nearest above it, that fits a selector. */
export function eventSource({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

export function fill(element: Element, content: Markup): void {
  element.innerHTML = content.text;
}

export type Choice = readonly [value: string, text: string];

export function byText(a: Choice, b: Choice): number {
  return a[1].localeCompare(b[1], "en");
}

export function offer(select: HTMLSelectElement, choices: readonly Choice[]): void {
  fill(select, html`${choices.map(([value, text]) => html`<option value="${value}">${text}</option>`)}`);
}
