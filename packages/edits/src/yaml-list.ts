import { isMap, isNode, isScalar, isSeq, type Node, parseDocument, stringify, type YAMLMap, type YAMLSeq } from "yaml";
import { type Edit, insert, replace } from "./edit.ts";
import { endOfLine, endOfTextBefore, startOfLine, startOfNextLine } from "./lines.ts";
import { endOfContent } from "./yaml.ts";

/**
 * Adds an item to the list that these keys lead to, and whichever of the keys are missing, in the style of what is there.
 * Undefined when the way leads through an alias, or through a value of another kind.
 */
export function appendToList(text: string, keys: readonly string[], item: unknown): Edit | undefined {
  // The parser takes no lone CR for a line break.
  const { contents } = parseDocument(text.replace(/\r(?!\n)/g, "\n"));
  if (contents === null || isNothing(contents))
    return addLines(text, endOfLine(text, endOfTextBefore(text, text.length)), nested(keys, item), 0);
  let node: Node = contents;
  for (const [depth, name] of keys.entries()) {
    if (!isMap(node)) return undefined;
    const pair = node.items.find(({ key }) => isScalar(key) && key.value === name);
    if (!pair) return addTo(text, node, nested(keys.slice(depth), item));
    if (!isNode(pair.value)) return undefined;
    if (isNothing(pair.value)) return fill(text, node, pair.value, nested(keys.slice(depth + 1), item));
    node = pair.value;
  }
  return isSeq(node) ? addTo(text, node, [item]) : undefined;
}

function nested(keys: readonly string[], item: unknown): unknown {
  return keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), [item]);
}

function isNothing(node: Node): boolean {
  return isScalar(node) && node.value === null;
}

/** `more` is a collection of the same kind, with the entry to add. */
function addTo(text: string, collection: YAMLMap | YAMLSeq, more: unknown): Edit {
  const [start = 0] = collection.range ?? [];
  const end = endOfContent(text, collection.items.at(-1)) ?? start + 1;
  if (collection.flow) return insert(end, (collection.items.length > 0 ? ", " : "") + inFlow(more).slice(1, -1).trim());
  const indent = start - startOfLine(text, start);
  return addLines(text, afterComments(text, end, indent), more, indent);
}

/** Gives a value to a key that has none, or has `null`. */
function fill(text: string, map: YAMLMap, nothing: Node, value: unknown): Edit {
  const [start = 0, end = 0] = nothing.range ?? [];
  if (map.flow || end > start) return replace({ start, end }, (text[start - 1] === " " ? "" : " ") + inFlow(value));
  const [mapStart = 0] = map.range ?? [];
  const indent = mapStart - startOfLine(text, mapStart);
  return addLines(text, afterComments(text, endOfTextBefore(text, start), indent), value, indent + 2);
}

/** The end of this line, or of the last comment below it that is indented further, and so belongs to it. */
function afterComments(text: string, offset: number, indent: number): number {
  const next = startOfNextLine(text, offset);
  const isOwn = next > offset && text.slice(next, endOfLine(text, next)).search(/(?<=^ *)#/) > indent;
  return isOwn ? afterComments(text, next, indent) : endOfLine(text, offset);
}

function addLines(text: string, at: number, value: unknown, indent: number): Edit {
  const lines = stringify(value, ONE_LINE)
    .replace(/\n$/, "")
    .replace(/(?<=^|\n)/g, " ".repeat(indent));
  return insert(at, (at > 0 ? "\n" : "") + lines + (at === text.length ? "\n" : ""));
}

function inFlow(value: unknown): string {
  return stringify(value, { ...ONE_LINE, collectionStyle: "flow" }).trimEnd();
}

const ONE_LINE = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, singleQuote: false } as const;
