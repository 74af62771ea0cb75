// Edits that leave every other character of a JSON-with-comments text alone, so that taking a property out again gives
// back the very text that it was put into. jsonc-parser's own `modify` reformats the neighbours and drops their comments.
import { createScanner, findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";
import { type Edit, insert, type Range, replace } from "./edit.ts";
import type { TextEntry } from "./entry.ts";
import { endOfTextBefore, endsLine, indentAt, startsLine } from "./lines.ts";

/** A string or a number, with the name of the nearest property around it. Its range includes its quotes. */
export interface JsonValue extends Range {
  key: string;
  value: string | number;
}

/** Those at or under `path`, in order. A text with faults gives what can be read of it. */
export function valuesIn(text: string, path: readonly string[] = []): JsonValue[] {
  const walk = (node: Node | undefined, key: string): JsonValue[] => {
    if (node?.type === "string" || node?.type === "number") return [{ key, value: node.value, ...rangeOf(node) }];
    if (node?.type === "property") return walk(node.children?.[1], keyOf(node));
    return node?.children?.flatMap((child) => walk(child, key)) ?? [];
  };
  const root = treeOf(text);
  return walk(root && findNodeAtLocation(root, [...path]), path.at(-1) ?? "");
}

/** The one value that a file holds. Undefined if it is malformed. */
export function entriesIn(text: string): TextEntry[] | undefined {
  const convert = (node: Node): TextEntry => {
    const value = node.type === "property" ? node.children?.[1] : node;
    const space = startsLine(text, node.offset) ? `\n${indentAt(text, node.offset)}` : " ";
    return {
      ...rangeOf(node),
      key: node.type === "property" ? keyOf(node) : undefined,
      value: value?.value?.toString(),
      entries: value?.children?.map(convert) ?? [],
      separator: node.parent && `,${space}`,
    };
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  return root && errors.length === 0 ? [convert(root)] : undefined;
}

/** The names of the outermost object's properties. */
export function keysIn(text: string): string[] {
  const root = treeOf(text);
  return root?.type === "object" ? (root.children ?? []).map(keyOf) : [];
}

/** Adds an item to a list. Before another, it needs no comma added to the last. */
export function insertBefore(text: string, item: Range, value: string): Edit {
  const space = startsLine(text, item.start) ? `\n${indentAt(text, item.start)}` : " ";
  return insert(item.start, `${JSON.stringify(value)},${space}`);
}

/** Sets the property at `path`, whose parent must be an object. A new one goes first, where it needs no other comma. */
export function setProperty(text: string, path: readonly string[], value: unknown): Edit[] {
  const { parent, property } = locate(text, path);
  const step = stepOf(text);
  const lineBreak = `\n${step.repeat(path.length)}`;
  const json = print(value, step).replaceAll("\n", lineBreak);
  const old = property?.children?.[1];
  if (old) return [replace(rangeOf(old), json)];
  const opening = parent.offset + 1;
  const [comment] = commentsFrom(text, opening);
  const start = comment?.endsLine && !startsLine(text, comment.start) ? comment.end : opening;
  const closing = parent.length === "{}".length ? `\n${step.repeat(path.length - 1)}` : "";
  const ending = parent.children?.length === 0 ? closing : ",";
  return [insert(start, `${lineBreak}${JSON.stringify(path.at(-1))}: ${json}${ending}`)];
}

export function removeProperty(text: string, path: readonly string[]): Edit[] {
  const { parent, property } = locate(text, path);
  if (property === undefined) return [];
  const { start, end } = rangeOf(property);
  const previous = parent.children?.[parent.children.indexOf(property) - 1];
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const lead = endOfTextBefore(text, start);
  const comment = commentsFrom(text, previous ? rangeOf(previous).end : parent.offset + 1).at(-1);
  // The line break before the property must stay if it ends a comment and no other follows.
  const keepsBreak = comment?.endsLine && comment.end >= lead && !endsLine(text, comma?.start === end ? end + 1 : end);
  return [replace({ start: keepsBreak ? start : lead, end }, ""), ...(comma ? [replace(comma, "")] : [])];
}

/** Writes the object at `path` as `{}` if it holds only white space. Undefined if it holds more. */
export function collapse(text: string, path: readonly string[]): Edit[] | undefined {
  const object = rangeOf(locate(text, [...path, ""]).parent);
  return text.slice(object.start + 1, object.end - 1).trim() === "" ? [replace(object, "{}")] : undefined;
}

/** Like `JSON.stringify`, with each list on one line. */
export function print(value: unknown, step: string): string {
  if (Array.isArray(value)) return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return JSON.stringify(value);
  const lines = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${print(item, step)}`);
  return `{\n${lines.join(",\n").replace(/^/gm, step)}\n}`;
}

function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

function locate(text: string, path: readonly string[]): { parent: Node; property: Node | undefined } {
  // Of two equal keys, readers take the last.
  const find = (object?: Node, key?: string) => object?.children?.findLast((property) => keyOf(property) === key);
  let parent = treeOf(text);
  for (const key of path.slice(0, -1)) parent = find(parent, key)?.children?.[1];
  if (parent?.type !== "object") throw new Error(`No object holds ${path.join(".")}`);
  return { parent, property: find(parent, path.at(-1)) };
}

function stepOf(text: string): string {
  const first = treeOf(text)?.children?.find(({ offset }) => startsLine(text, offset));
  return (first && indentAt(text, first.offset)) || "  ";
}

function commaAfter(text: string, node: Node): Range | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(rangeOf(node).end);
  scanner.scan();
  const start = scanner.getTokenOffset();
  return text[start] === "," ? { start, end: start + 1 } : undefined;
}

/** The comments from an offset up to the next name, value or bracket. */
function commentsFrom(text: string, offset: number): (Range & { endsLine: boolean })[] {
  const scanner = createScanner(text, false);
  scanner.setPosition(offset);
  const comments = [];
  for (;;) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const token = text.slice(start, end);
    if (token.startsWith("/")) comments.push({ start, end, endsLine: token.startsWith("//") });
    else if (token === "" || (token !== "," && token.trim() !== "")) return comments;
  }
}

function keyOf(property: Node): string {
  return String(property.children?.[0]?.value);
}

function rangeOf({ offset, length }: Node): Range {
  return { start: offset, end: offset + length };
}
