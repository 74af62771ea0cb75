import { ROLE_WORD } from "../inferred/project-name.ts";
import { escapeRegExp } from "../wildcard.ts";

export function wordsOf(name: string): string[] {
  return name.split(/[\s._-]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/).filter(Boolean);
}

export function kebab(name: string): string {
  return wordsOf(name).join("-").toLowerCase();
}

export function camel(name: string): string {
  const [first = "", ...rest] = wordsOf(name);
  return first.toLowerCase() + rest.join("");
}

/** The letters and digits alone, by which `Cargo.API` and `cargo-api` are one name. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** `Order` for `Orders` and `Ordering`. */
export function rootOf(stem: string): string {
  return ROLE_WORD.test(stem) ? stem : stem.replace(/(?<=.{4})(?:ing|(?<!s)s)$/, "");
}

/**
 * The source of a pattern for a stem in any of its forms, however it is split: `WebHooks`, `Web Hooks`, `webhook`.
 * `spell` gives the pattern for a letter.
 */
export function stemSource(stem: string, spell = escapeRegExp): string {
  const letters = [...rootOf(stem)].map((letter) => spell(letter)).join(stem.length > 5 ? "[ _-]?" : "");
  // A capital before a small letter starts the next word, and is no ending.
  return ROLE_WORD.test(stem) ? letters : `${letters}(?:ing|s|ING|S(?![a-z]))?`;
}

/** The source of a pattern for a text in any case, in a pattern whose other parts mind the case. */
export function inAnyCase(text: string): string {
  return escapeRegExp(text).replace(/\p{L}/gu, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
}

/** A name with `*` for the stem, by which `OrdersModule` and `CatalogModule` are counterparts. */
export function withoutStem(name: string, stem: string): string {
  return stem === ""
    ? name
    : name.replace(new RegExp(`${stemSource(stem).replace(/\)\?$/, ")??")}(?![a-z])`, "g"), "*");
}

/** Whether a name holds a noun as whole words, in the singular or the plural. */
export function nounPattern(nouns: readonly string[]): RegExp {
  const forms = nouns
    .toSorted((a, b) => b.length - a.length)
    .map((noun) => escapeRegExp(noun).replace(/y$/, "(?:y|ies)"));
  return new RegExp(`(?:${forms.join("|") || "(?!)"})(?:e?s)?(?![a-z])`, "g");
}
