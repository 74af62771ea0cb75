/** Text that is already HTML. Only `html` and `trusted` make it, so nothing from a repository can. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every value is escaped, unless it is markup itself. Attribute values need double quotes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: strings.map((part) => part.replace(/\n\s+/g, "\n")) }, ...values.map(textOf)));
}

/** For the page's own styles, script and data. */
export function trusted(text: string): Markup {
  return new Markup(text);
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(textOf).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
