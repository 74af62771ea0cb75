// C# as lists: the items of a collection, a row of statements or members, the links of a chain, the branches of an `if`,
// a method's attributes.
import { ancestorsOf, callOf, type Node, type ParsedFile } from "@skillwright/csharp";
import { contains, indentAt, type Range, startsLine, type TextEntry } from "@skillwright/edits";
import { rangeOf, withComments } from "@skillwright/edits/csharp";
import { chainOf, nextLink } from "../skeleton/chains.ts";
import type { Parser } from "../syntax.ts";

const ITEMS = ["initializer_expression", "collection_expression", "switch_expression", "enum_member_declaration_list"];
const ROWS = ["compilation_unit", "block", "declaration_list", "switch_body"];
const ENTRY = /_statement$|^(?:field|property|method|enum_member)_declaration$|^switch_(?:section|expression_arm)$/;
const DECLARES = [
  "variable_declarator",
  "property_declaration",
  "method_declaration",
  "local_function_statement",
  "enum_member_declaration",
];
const STRINGS = ["string_literal_content", "string_content", "verbatim_string_literal"];
const SCRIPT_DIRECTIVE = /^#(?:addin|load|l|tool|module|r|reference|break)\b.*/gm;

export interface CodeToken extends Range {
  text: string;
  isString: boolean;
  /** A name where it is declared. */
  isDeclared: boolean;
  /** A string, or a name that is passed or assigned. */
  isValue: boolean;
  /** The property that it is assigned to. */
  property: string | undefined;
  /** `A` in `A.B`. */
  qualifier: string | undefined;
}

export interface CodeEntry extends TextEntry {
  /** The names that it declares for other code. */
  declares: string[];
  tokens: CodeToken[];
  /** The number of an enum's member. */
  number: Range | undefined;
}

export interface CodeList {
  entries: CodeEntry[];
  /** The type whose members these are. */
  type: string | undefined;
  isEnum: boolean;
  /** The type of a collection, where it is created or else declared. */
  writtenType: string;
}

export function listsInCode(parser: Parser, text: string): CodeList[] {
  const code = text.replace(SCRIPT_DIRECTIVE, (line) => " ".repeat(line.length));
  return parser.read(code, (file) => {
    const tokens = file.root.descendantsOfType(["identifier", ...STRINGS]).map(tokenOf);
    const holders = file.root.descendantsOfType([
      ...ITEMS,
      ...ROWS,
      "invocation_expression",
      "if_statement",
      "method_declaration",
    ]);
    return holders.flatMap((holder) => {
      const pieces = piecesOf(file, holder);
      if (pieces.length < 2 || pieces.some(({ node }) => node.hasError)) return [];
      const isEnum = holder.type === "enum_member_declaration_list";
      return {
        entries: pieces.map((piece) => entryOf(piece, tokens)),
        type: isEnum || holder.type === "declaration_list" ? nameOf(holder.parent) : undefined,
        isEnum,
        writtenType: ITEMS.includes(holder.type) ? typeAround(holder) : "",
      };
    });
  });
}

type Piece = Range & { node: Node; separator: string | undefined };

function piecesOf(file: ParsedFile, holder: Node): Piece[] {
  const { text } = file;
  if (holder.type === "invocation_expression") {
    const last = callOf(holder);
    return (last && !nextLink(last) ? chainOf(last).reverse() : []).flatMap(({ node, receiver }) =>
      receiver ? { node, start: receiver.endIndex, end: node.endIndex, separator: "" } : [],
    );
  }
  if (holder.type === "if_statement") return branchesOf(text, holder);
  if (holder.type === "method_declaration")
    return holder.namedChildren
      .filter(({ type }) => type === "attribute_list")
      .map((node) => ({ node, ...rangeOf(node), separator: `\n${indentAt(text, node.startIndex)}` }));
  const isCollection = /^(?:initializer|collection)_expression$/.test(holder.type);
  const nodes = holder.namedChildren.filter((node) => (isCollection ? isItem(node) : ENTRY.test(node.type)));
  // No number can be told to be the next in such an enum.
  const isClosed = holder.type.startsWith("enum") && /\[Flags\b|=(?!\s*\d+\s*[,}/])/.test(holder.parent?.text ?? "");
  return nodes.map((node, at) => {
    const [before, after] = at > 0 ? [nodes[at - 1], node] : [node, nodes[1]];
    const isSpaced = /\n\s*\n/.test(text.slice(before?.endIndex, after?.startIndex)) && node.text.includes("\n");
    const space = startsLine(text, node.startIndex)
      ? `${isSpaced ? "\n" : ""}\n${indentAt(text, node.startIndex)}`
      : " ";
    return ITEMS.includes(holder.type)
      ? { node, ...rangeOf(node), separator: isClosed ? undefined : `,${space}` }
      : { node, start: node.startIndex, end: withComments(file, node).end, separator: space };
  });
}

/** Not a property in an object's initializer. */
function isItem({ type, text }: Node): boolean {
  return (
    type !== "comment" && !type.startsWith("preproc") && (type !== "assignment_expression" || text.startsWith("["))
  );
}

function branchesOf(text: string, first: Node): Piece[] {
  const branches = first.parent?.type === "if_statement" ? [] : [first];
  for (const branch of branches) {
    const next = branch.childForFieldName("alternative");
    if (next?.type === "if_statement") branches.push(next);
  }
  const endOf = (branch: Node) => branch.childForFieldName("consequence")?.endIndex ?? branch.endIndex;
  const separator = text.slice(endOf(first), branches[1]?.startIndex);
  return branches.map((node) => ({ node, start: node.startIndex, end: endOf(node), separator }));
}

function entryOf({ node, ...piece }: Piece, all: readonly CodeToken[]): CodeEntry {
  const inner = node.type === "global_statement" ? (node.firstNamedChild ?? node) : node;
  const variables = inner.namedChildren.find(({ type }) => type === "variable_declaration")?.namedChildren ?? [];
  const namesOf = (nodes: Node[]) => nodes.flatMap((each) => nameOf(each) ?? []);
  const tokens = all.filter((token) => contains(piece, token));
  const clusters = tokens.filter(({ property }) => property === "ClusterId");
  const number = node.type === "enum_member_declaration" ? node.childForFieldName("value") : undefined;
  return {
    ...{ ...piece, tokens, value: undefined, entries: [] },
    // YARP's route or cluster is the service's that its cluster is named after, whatever else it names.
    key: clusters.length === 1 ? clusters[0]?.text : undefined,
    declares: namesOf([inner, ...variables].filter(({ type }) => DECLARES.includes(type))),
    number: number ? rangeOf(number) : undefined,
  };
}

function tokenOf(node: Node): CodeToken {
  const isString = node.type !== "identifier";
  const { parent } = node;
  const isMember = parent?.type === "member_access_expression" && parent.lastNamedChild?.id === node.id;
  const whole = (isMember || (isString && node.type !== "verbatim_string_literal") ? parent : node) ?? node;
  const user = whole.parent;
  const isAssigned = user?.type === "assignment_expression" && user.childForFieldName("right")?.id === whole.id;
  const isPassed = user?.type === "argument" && user.lastNamedChild?.id === whole.id;
  return {
    ...{ ...rangeOf(node), text: node.text, isString },
    isDeclared:
      (DECLARES.includes(parent?.type ?? "") || parent?.type === "parameter") &&
      parent?.childForFieldName("name")?.id === node.id,
    isValue: isString || isAssigned || isPassed,
    property: isAssigned ? user.childForFieldName("left")?.text : undefined,
    qualifier: isMember ? /\w*$/.exec(parent.firstNamedChild?.text ?? "")?.[0] : undefined,
  };
}

function typeAround(holder: Node): string {
  const nearest = ancestorsOf(holder).find(({ type }) => /creation_expression$|_declaration$/.test(type));
  return (nearest?.childForFieldName("type") ?? nearest?.childForFieldName("returns"))?.text ?? "";
}

function nameOf(node: Node | null): string | undefined {
  return node?.childForFieldName("name")?.text;
}
