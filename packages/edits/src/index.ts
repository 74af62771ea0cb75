export {
  applyEdits,
  contains,
  type Edit,
  editedCopy,
  insert,
  outside,
  type Range,
  replace,
  rewrite,
  textOf,
} from "./edit.ts";
export { decode } from "./encoding.ts";
export { allEntries, copyAfter, entriesAt, entryAt, type TextEntry } from "./entry.ts";
export { endOfTextBefore, endsLine, indentAt, lineBreakAt, startOfLine, startsLine } from "./lines.ts";
