/** Operations on texts, where each stands for the few values that it can have. */
import { UNKNOWN_PART } from "../routes.ts";
import { NAMED_PART } from "./marks.ts";

const MOST_TEXTS = 8;
const LONGEST = 2000;
export const NOT_KNOWN = [UNKNOWN_PART];

/** Each way to pick one text of each part. */
export function joined(parts: readonly (readonly string[])[], between = ""): string[] {
  const [first = [""], ...rest] = parts;
  return rest.reduce(
    (starts: string[], ends) => few(starts.flatMap((start) => ends.map((end) => start + between + end))),
    [...first],
  );
}

export function formatted([formats = NOT_KNOWN, ...values]: readonly (readonly string[])[]): string[] {
  return formats.map((text) => text.replace(/\{(\d+)[^{}]*\}/g, (_, index) => values[index]?.[0] ?? UNKNOWN_PART));
}

export function replaced(
  texts: readonly string[],
  [old]: readonly string[],
  [fresh = ""]: readonly string[],
): string[] {
  return few(texts.map((text) => (old && !old.match(NAMED_PART) ? text.split(old).join(fresh) : text)));
}

export function few(texts: readonly string[]): string[] {
  return [...new Set(texts.map((text) => text.slice(0, LONGEST)))].slice(0, MOST_TEXTS);
}
