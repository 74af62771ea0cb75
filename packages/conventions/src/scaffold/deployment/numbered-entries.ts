// In an environment, .NET's lists are numbered, and one item may take several settings: `Checks__4__Name`, `Checks__4__Uri`.
import { type Edit, replace, type TextEntry, textOf } from "@skillwright/edits";
import { escapeRegExp } from "../../wildcard.ts";

const NUMBERED = /^[\s"'{-]*(?:name["']?:[\s"']*|export +)?([A-Za-z][\w:-]*?(?:__|:))(\d+)(?=__|[:="']|\s*$)/m;

/** A setting that overrides the route which stands at that place in a gateway's own file. */
export const NUMBERED_ROUTE = /(?:\b|__)(?:Re)?Routes(?:__|:)\d+(?:__|:)Downstream/i;

/** The list that a setting belongs to, and its number there. */
function numberOf(text: string, entry: TextEntry): { list: string; number: string } | undefined {
  const found = NUMBERED.exec(textOf(text, entry));
  const [, list, number] = found?.index === 0 ? found : [];
  // `orders:8080` is an address.
  return list && number && (list.endsWith("__") || number.length < 3) ? { list, number } : undefined;
}

/** With the settings of each item made one entry. */
export function joinNumbered(text: string, entries: readonly TextEntry[]): TextEntry[] {
  const joined: TextEntry[] = [];
  for (const entry of entries) {
    const [last, own] = [joined.at(-1), numberOf(text, entry)];
    const earlier = last && own && numberOf(text, last);
    const isSameItem = last && own && earlier?.list === own.list && earlier.number === own.number;
    if (isSameItem) joined[joined.length - 1] = { ...entry, start: last.start, key: undefined, entries: [] };
    else joined.push(own && entry.key !== undefined ? { ...entry, key: undefined } : entry);
  }
  return joined;
}

/**
 * Puts the copy of an item at the end of its list, with the next number. `copied` are the entries whose copies come first.
 * Undefined if the entry is no item, or the only one, as in `Clusters__orders__Destinations__0`.
 */
export function renumbered(
  text: string,
  entry: TextEntry,
  all: readonly TextEntry[],
  copied: readonly TextEntry[],
): { after: TextEntry; fixed: Edit[] } | undefined {
  const own = numberOf(text, entry);
  const isInList = (other: TextEntry) => numberOf(text, other)?.list === own?.list;
  const items = all.filter(isInList);
  if (!own || items.length < 2) return undefined;
  const next =
    Math.max(...items.map((item) => Number(numberOf(text, item)?.number))) + 1 + copied.filter(isInList).length;
  const numbers = textOf(text, entry).matchAll(new RegExp(`(?<=${escapeRegExp(own.list)})${own.number}(?!\\d)`, "g"));
  return {
    after: items.at(-1) ?? entry,
    fixed: Array.from(numbers, ({ index }) =>
      replace({ start: entry.start + index, end: entry.start + index + own.number.length }, String(next)),
    ),
  };
}
