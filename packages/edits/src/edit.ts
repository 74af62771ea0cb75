import { LineMap } from "@skillwright/repo";
import { lineBreakAt } from "./lines.ts";

/** From `start` up to `end`, in UTF-16 code units. */
export interface Range {
  start: number;
  end: number;
}

/** Text to put in place of a range. Its line breaks become those of the file. */
export interface Edit extends Range {
  text: string;
}

/** Two edits want the same characters. Whichever won, the other's purpose would be lost in silence. */
class Overlap extends Error {
  override name = "Overlap";
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function replace({ start, end }: Range, text: string): Edit {
  return { start, end, text };
}

export function textOf(text: string, { start, end }: Range): string {
  return text.slice(start, end);
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The edits that lie in none of the ranges which others have taken. */
export function outside<T extends Range>(taken: readonly Range[], edits: readonly T[]): T[] {
  return edits.filter((edit) => !taken.some((range) => contains(range, edit)));
}

/** An edit for each range whose text `change` alters. */
export function rewrite<T extends Range>(
  text: string,
  ranges: readonly T[],
  change: (old: string, range: T) => string,
): Edit[] {
  return ranges.flatMap((range) => {
    const changed = change(textOf(text, range), range);
    return changed === textOf(text, range) ? [] : replace(range, changed);
  });
}

/**
 * Every range counts in `text` as it is given. Inserts at one offset keep their order, and come before a replacement
 * that starts there. `path` is for the message of an error.
 */
export function applyEdits(text: string, edits: readonly Edit[], path = "the text"): string {
  let result = "";
  let previous: Range = { start: 0, end: 0 };
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (!(edit.start >= 0 && edit.start <= edit.end && edit.end <= text.length))
      throw new RangeError(`An edit from ${edit.start} to ${edit.end} lies outside ${path}.`);
    if (edit.start < previous.end)
      throw new Overlap(`Two edits of ${path} overlap: ${placeOf(text, previous)} and ${placeOf(text, edit)}.`);
    result += text.slice(previous.end, edit.start) + edit.text.replace(/\r?\n/g, () => lineBreakAt(text, edit.start));
    previous = edit;
  }
  return result + text.slice(previous.end);
}

/** A part of a text, with edits that count in the whole. */
export function editedCopy(text: string, part: Range, edits: readonly Edit[]): string {
  const moved = edits.map((edit) => ({ ...edit, start: edit.start - part.start, end: edit.end - part.start }));
  return applyEdits(textOf(text, part), moved);
}

function placeOf(text: string, { start, end }: Range): string {
  const lines = new LineMap(text);
  const positions = [...new Set([start, end])].map((offset) => lines.positionAt(offset));
  return positions.map(({ line, column }) => `${line}:${column}`).join("-");
}
