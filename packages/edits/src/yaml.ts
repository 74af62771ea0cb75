import { CST, isCollection, isNode, isPair, isScalar, Lexer, parseAllDocuments } from "yaml";
import { type Range, textOf } from "./edit.ts";
import type { TextEntry } from "./entry.ts";
import { endOfLine, endOfTextBefore, endsLine, startOfLine, startOfNextLine } from "./lines.ts";

/** A scalar that is no key. Its range leaves out its quotes. */
export interface YamlValue extends Range {
  /** The key whose value it is. Undefined for an item of a list. */
  key: string | undefined;
  value: string;
}

const MARKS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
const TRIVIA = ["space", "newline", "comment", "anchor", "tag"];

/** It reads tokens and builds no tree, so it serves for a part of a file, and for a Helm template, which is not YAML. */
export function valuesIn(text: string): YamlValue[] {
  const tokens = tokensIn(text);
  return tokens.flatMap(({ type, start, end }, index) => {
    const [owner, before, after] = [tokens[index - 2], tokens[index - 1], tokens[index + 1]];
    if (type !== "scalar" || after?.type === "map-value-ind") return [];
    const key = before?.type === "map-value-ind" && owner ? textOf(text, owner) : undefined;
    return { key, value: text.slice(start, end), start, end };
  });
}

/** A file's documents. Undefined if one is malformed. An entry of a block takes whole lines. */
export function entriesIn(text: string): TextEntry[] | undefined {
  const documents = parseAllDocuments(text, { schema: "failsafe" });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  return documents.flatMap(({ contents }) => {
    const own = contents && rangeOf(text, contents, contents);
    return own ? { ...wholeLines(text, own), ...contentOf(text, contents), key: undefined, separator: "\n---\n" } : [];
  });
}

function contentOf(text: string, node: unknown): Pick<TextEntry, "value" | "entries"> {
  if (!isCollection(node)) return { value: isScalar(node) ? String(node.value ?? "") : undefined, entries: [] };
  const entries = node.items.flatMap((item): TextEntry[] => {
    const [key, value] = isPair(item) ? [item.key, item.value] : [undefined, item];
    const own = rangeOf(text, key ?? value, isNode(value) ? value : key);
    if (!own) return [];
    const content = { key: isScalar(key) ? String(key.value) : undefined, ...contentOf(text, value) };
    if (node.flow) return [{ ...own, ...content, separator: ", " }];
    const lines = wholeLines(text, own);
    const lead = tokensIn(text.slice(lines.start, own.start)).map(({ type }) => type);
    // Such as the first key of a map in a list, which shares its line with the dash.
    if (lead.join() !== (isPair(item) ? "" : "seq-item-ind")) return [{ ...own, ...content, separator: undefined }];
    return [{ ...lines, ...content, separator: isSpaced(text, lines) ? "\n\n" : "\n" }];
  });
  return { value: undefined, entries };
}

function rangeOf(text: string, first: unknown, last: unknown): Range | undefined {
  if (!isNode(first) || !isNode(last) || !first.range || !last.range) return undefined;
  return { start: first.range[0], end: Math.max(first.range[0], endOfContent(text, last) ?? 0) };
}

/** Where an entry's last character is. The range of a block also takes in the comments that follow it. */
export function endOfContent(text: string, entry: unknown): number | undefined {
  if (isPair(entry)) return endOfContent(text, entry.value ?? entry.key);
  if (isCollection(entry) && !entry.flow) return endOfContent(text, entry.items.at(-1));
  return isNode(entry) ? endOfTextBefore(text, entry.range?.[1] ?? 0) : undefined;
}

function wholeLines(text: string, { start, end }: Range): Range {
  return { start: startOfLine(text, start), end: endOfLine(text, end) };
}

/** Whether it has several lines, and a blank one before or after. */
function isSpaced(text: string, { start, end }: Range): boolean {
  const next = startOfNextLine(text, end);
  const isBlankAbove = start > 0 && startOfNextLine(text, endOfTextBefore(text, start)) < start;
  return endOfLine(text, start) < end && (isBlankAbove || (next < text.length && endsLine(text, next)));
}

function tokensIn(text: string): (Range & { type: string })[] {
  const tokens = [];
  let end = 0;
  let isPlain = false;
  for (const token of new Lexer().lex(text)) {
    if (!isPlain && MARKS.includes(token)) {
      isPlain = token === CST.SCALAR;
      continue;
    }
    const start = end;
    end += token.length;
    const type = isPlain ? "scalar" : (CST.tokenType(token) ?? "unknown");
    isPlain = false;
    if (type.endsWith("quoted-scalar")) tokens.push({ type: "scalar", start: start + 1, end: end - 1 });
    else if (!TRIVIA.includes(type)) tokens.push({ type, start, end });
  }
  return tokens;
}
