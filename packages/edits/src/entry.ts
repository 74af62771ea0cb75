import { type Edit, insert, type Range } from "./edit.ts";

/** A document, a key with its value, or an item of a list, whether in YAML, JSON or a script. */
export interface TextEntry extends Range {
  key: string | undefined;
  /** That of a scalar. */
  value: string | undefined;
  entries: TextEntry[];
  /** What stands between it and a copy that follows it. Undefined when none can. */
  separator: string | undefined;
}

export function copyAfter({ end, separator }: TextEntry, copy: string): Edit[] {
  return separator === undefined ? [] : [insert(end, separator + copy)];
}

/** Keys are compared whatever their case, as .NET's settings are. */
export function entryAt(entry: TextEntry | undefined, ...keys: string[]): TextEntry | undefined {
  return keys.reduce(
    (outer, name) => outer?.entries.find(({ key }) => key?.toLowerCase() === name.toLowerCase()),
    entry,
  );
}

export function entriesAt(entry: TextEntry | undefined, ...keys: string[]): TextEntry[] {
  return entryAt(entry, ...keys)?.entries ?? [];
}

/** These and all that is in them, in the order of the text. */
export function allEntries(entries: readonly TextEntry[]): TextEntry[] {
  return entries.flatMap((entry) => [entry, ...allEntries(entry.entries)]);
}
