// Edits of C# at the nodes of its tree. The caller parses, so that this package needs no grammar.
import type { Node } from "web-tree-sitter";
import { type Edit, insert, type Range, replace } from "./edit.ts";
import { endOfLine, endOfTextBefore, endsLine, indentAt, startOfLine, startOfNextLine, startsLine } from "./lines.ts";
import { removals } from "./removal.ts";

export interface CsharpText {
  text: string;
  root: Node;
}

/** A using directive that imports a namespace, and is neither static nor an alias. */
export interface Import {
  node: Node;
  name: Node;
  isGlobal: boolean;
}

export function rangeOf({ startIndex, endIndex }: Node): Range {
  return { start: startIndex, end: endIndex };
}

/** If a node has its lines to itself, the comments right above it and after it are about it. */
export function withComments(file: CsharpText, node: Node): Range {
  const { text } = file;
  const end = endOfTrailingComments(file, node.endIndex);
  if (!startsLine(text, node.startIndex) || !endsLine(text, end)) return rangeOf(node);
  return { start: startOfLeadingComments(file, node.startIndex), end };
}

/** Takes ranges out, and leaves no blank line at the start or the end of a block. */
export function remove(text: string, ranges: readonly Range[]): Edit[] {
  return removals(
    text,
    ranges,
    ({ start, end }) => !/[{[]/.test(text[start - 1] ?? "") && !/[}\]]/.test(text[end] ?? ""),
  );
}

/** Puts code after a statement and its comment, in its indentation. `space` is one line break or two. */
export function insertAfter(file: CsharpText, statement: Node, code: string, space = "\n"): Edit {
  const { text } = file;
  const end = endOfTrailingComments(file, statement.endIndex);
  if (!endsLine(text, end)) return insert(statement.endIndex, ` ${code}`);
  return insert(endOfLine(text, end), space + indentAt(text, statement.startIndex) + code);
}

/** Puts code, as a paragraph of its own, before a statement and the comments above it. */
export function insertBefore(file: CsharpText, statement: Node, code: string): Edit {
  const { text } = file;
  if (!startsLine(text, statement.startIndex)) return insert(statement.startIndex, `${code} `);
  const at = startOfLine(text, startOfLeadingComments(file, statement.startIndex));
  return insert(at, `${indentAt(text, statement.startIndex)}${code}\n\n`);
}

/** Puts code at the end of the paragraph above a statement. */
export function appendAbove(file: CsharpText, statement: Node, code: string): Edit {
  const { text } = file;
  if (!startsLine(text, statement.startIndex)) return insertBefore(file, statement, code);
  const end = startOfLine(text, startOfLeadingComments(file, statement.startIndex));
  const start = endOfLine(text, endOfTextBefore(text, end));
  return replace({ start, end }, `\n${indentAt(text, statement.startIndex)}${code}\n\n`);
}

/** Puts code after an item of an initializer. */
export function insertItemAfter({ text }: CsharpText, item: Node, code: string): Edit {
  const space = startsLine(text, item.startIndex) ? `\n${indentAt(text, item.startIndex)}` : " ";
  return insert(item.endIndex, `,${space}${code}`);
}

export function importsIn({ root }: CsharpText): Import[] {
  return root.descendantsOfType("using_directive").flatMap((node) => {
    const has = (token: string) => node.children.some(({ type }) => type === token);
    const name = node.namedChildren.findLast(({ type }) => type !== "comment");
    return name && !has("static") && !has("=") ? { node, name, isGlobal: has("global") } : [];
  });
}

/** The names in its namespace declarations, as they are written. */
export function namespaceNamesIn({ root }: CsharpText): Node[] {
  return root
    .descendantsOfType(["namespace_declaration", "file_scoped_namespace_declaration"])
    .flatMap((node) => node.childForFieldName("name") ?? []);
}

/** The comments at the top of a file that a blank line parts from the code. Empty if there are none. */
export function rangeOfHeader({ text, root }: CsharpText): Range {
  for (const { type, endIndex } of root.children) {
    if (type !== "comment") break;
    const next = startOfNextLine(text, endIndex);
    if (endsLine(text, endIndex) && endsLine(text, next)) return { start: 0, end: startOfNextLine(text, next) };
  }
  return { start: 0, end: 0 };
}

/** Imports the namespaces that the file neither imports nor declares: after its last import, or under its header. */
export function addImports(file: CsharpText, namespaces: readonly string[]): Edit[] {
  const imports = importsIn(file);
  const seen = [...imports.map(({ name }) => name), ...namespaceNamesIn(file)].map(({ text }) => text);
  const lines = [...new Set(namespaces)].filter((name) => name && !seen.includes(name)).map((name) => `using ${name};`);
  if (lines.length === 0) return [];
  // Global usings and extern aliases have to come first.
  const directives = file.root.children.filter(({ type }) => /^(?:using|extern_alias)_directive$/.test(type));
  const plain = imports.filter(({ node, isGlobal }) => !isGlobal && node.parent?.id === file.root.id);
  const last = plain.at(-1)?.node ?? directives.at(-1);
  if (last) return lines.map((line) => insertAfter(file, last, line));
  return [insert(rangeOfHeader(file).end, `${lines.join("\n")}\n\n`)];
}

function commentAt({ root }: CsharpText, offset: number): Node | undefined {
  const node = root.descendantForIndex(offset, offset + 1);
  return node?.type === "comment" ? node : undefined;
}

function endOfTrailingComments(file: CsharpText, offset: number): number {
  const rest = file.text.slice(offset, endOfLine(file.text, offset));
  const comment = rest.trim() === "" ? undefined : commentAt(file, offset + rest.length - rest.trimStart().length);
  return comment ? endOfTrailingComments(file, endOfTextBefore(file.text, comment.endIndex)) : offset;
}

function startOfLeadingComments(file: CsharpText, offset: number): number {
  const { text } = file;
  for (let start = offset; ; ) {
    const above = endOfTextBefore(text, start);
    const isAdjacent = above > 0 && startOfNextLine(text, above) === startOfLine(text, start);
    const comment = isAdjacent ? commentAt(file, above - 1) : undefined;
    if (!comment || !startsLine(text, comment.startIndex)) return start;
    start = comment.startIndex;
  }
}
