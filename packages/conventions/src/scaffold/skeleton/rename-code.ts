// Renames by symbol. A name such as Identity or Events is also a word of the framework and of shared libraries, so only
// what the exemplar itself declares is renamed, along with strings and comments.
import { declaredIn, type Node, type ParsedFile } from "@skillwright/csharp";
import { contains, type Edit, editedCopy, indentAt, outside, type Range, replace } from "@skillwright/edits";
import { importsIn, namespaceNamesIn, rangeOf, remove } from "@skillwright/edits/csharp";
import { blanksIn } from "@skillwright/secrets";
import { GROUP_CALL } from "@skillwright/surface/minimal-apis";
import { routeLead } from "@skillwright/surface/scaffolding";
import { ROLE_WORD } from "../../inferred/project-name.ts";
import type { Renamer } from "../renamer.ts";
import { kebab } from "../spelling.ts";
import { callsIn, type Parser, PROSE } from "../syntax.ts";
import { withUsings } from "./entry-point.ts";
import type { Namespaces } from "./namespaces.ts";
import { isProbeRoute, namesSomething } from "./routes.ts";

const VARIABLES = ["variable_declarator", "parameter", "local_function_statement", "foreach_statement"];

export interface CodeRenaming {
  renamer: Renamer;
  /** The new service's. */
  stem: string;
  /** The exemplar's. */
  oldStem: string;
  /** A name with the new stem for the exemplar's, and for those of its entities. */
  renameWord(word: string): string;
  /** The new names of the types and members that the new service declares. */
  symbols: ReadonlyMap<string, string>;
  namespaces: Namespaces;
  /** The code will stand beside its original, and use the same variables. */
  keepsVariables?: boolean;
}

/** In `ApiExceptionFilter` or `WebApplicationExtensions` the first word is not the exemplar's name, though it is called that. */
export function symbolsIn(file: ParsedFile, stem: string, rename: (name: string) => string): [string, string][] {
  return declaredIn(file)
    .map(({ declaration }) => declaration)
    .filter(({ kind, modifiers }) => kind !== "namespace" && !modifiers.includes("override"))
    .filter(({ kind }) => kind === "method" || !ROLE_WORD.test(stem))
    .map(({ name }) => [name, rename(name)]);
}

/** `own` has the namespaces that the file declares. */
export function renameCode(parser: Parser, text: string, own: readonly string[], renaming: CodeRenaming): string {
  const renamed = parser.edit(text, (file) => renamingsIn(file, renaming));
  return withUsings(
    parser,
    renamed,
    own.flatMap((name) => renaming.namespaces.lostByMoving(name)),
  );
}

export function renamingsIn(file: ParsedFile, renaming: CodeRenaming): Edit[] {
  const whole = directives(file, renaming);
  whole.push(...outside(whole, groupRoutes(file, renaming)), ...ownNames(file, renaming));
  whole.push(...outside(whole, qualifiedNames(file, renaming)));
  return [...whole, ...outside(whole, [...identifiers(file, renaming), ...prose(file, renaming)])];
}

/** `nameof(Orders)`, which may mean a namespace or a member that is gone. */
function ownNames(file: ParsedFile, { oldStem, stem, namespaces }: CodeRenaming): Edit[] {
  const isInside = namespaceNamesIn(file).some(({ text }) => namespaces.renamed(text).split(".").includes(stem));
  const renamed = isInside ? `nameof(${stem})` : `"${stem}"`;
  return callsIn(file.root).flatMap(({ name, node, args: [only] }) =>
    name === "nameof" && only?.value.text === oldStem ? replace(rangeOf(node), renamed) : [],
  );
}

/** A group's route is the service's own, even where it is not spelled like it: `api/products` in Catalog. */
function groupRoutes({ root }: ParsedFile, { renamer, stem }: CodeRenaming): Edit[] {
  return callsIn(root).flatMap(({ name, args: [first] }) => {
    const route = name === GROUP_CALL && first?.value.type === "string_literal" ? first.value.text.slice(1, -1) : "";
    if (!first || !namesSomething(route) || isProbeRoute(route)) return [];
    const lead = `${route.startsWith("/") ? "/" : ""}${routeLead(route)}`;
    const [own = ""] = route.slice(lead.length).split("/");
    const renamed = renamer.text(route);
    return replace(
      rangeOf(first.value),
      `"${renamed === route || renamer.text(own) !== own ? lead + kebab(stem) : renamed}"`,
    );
  });
}

function directives(file: ParsedFile, { namespaces }: CodeRenaming): Edit[] {
  const edits = namespaceNamesIn(file).map((name) => replace(rangeOf(name), namespaces.renamed(name.text)));
  const emptied: Node[] = [];
  // Two namespaces may have become one.
  const seen = new Set<string>();
  for (const { node, name, isGlobal } of importsIn(file)) {
    const around = namespaceNamesIn(file).findLast(({ startIndex }) => startIndex < node.startIndex);
    const lines = namespaces
      .imported(around ? namespaces.inFull(name.text, around.text) : name.text)
      .map((each) => `${isGlobal ? "global " : ""}using ${each};`)
      .filter((line) => seen.size < seen.add(`${node.parent?.id} ${line}`).size);
    if (lines.length > 0) edits.push(replace(rangeOf(node), lines.join(`\n${indentAt(file.text, node.startIndex)}`)));
    else emptied.push(node);
  }
  return [...edits, ...remove(file.text, emptied.map(rangeOf))];
}

function qualifiedNames(file: ParsedFile, { namespaces }: CodeRenaming): Edit[] {
  const declared = namespaceNamesIn(file);
  return dottedNamesIn(file).flatMap(({ start, end }) => {
    const name = file.text.slice(start, end);
    const lead = namespaces.leadOf(name);
    if (lead !== undefined) return replace({ start, end: start + lead.length }, namespaces.renamed(lead));
    const around = declared.findLast(({ startIndex }) => startIndex < start);
    const part = around && namespaces.partialLeadOf(name, around.text);
    return part ? replace({ start, end: start + part.written.length }, namespaces.renamed(part.inFull)) : [];
  });
}

/** Each `a.b.c` that no other dot leads to, in a type or in an expression. */
function dottedNamesIn({ root, text }: ParsedFile): Range[] {
  const names: Range[] = [];
  for (const { start, end } of root.descendantsOfType("identifier").map(rangeOf)) {
    const last = names.at(-1);
    if (text[start - 1] !== ".") names.push({ start, end });
    else if (last?.end === start - 1) last.end = end;
  }
  return names;
}

function identifiers({ root }: ParsedFile, { renameWord, symbols, keepsVariables }: CodeRenaming): Edit[] {
  const variables = new Set(
    root
      .descendantsOfType(VARIABLES)
      .map((node) => (node.childForFieldName("name") ?? node.childForFieldName("left"))?.text),
  );
  return root.descendantsOfType("identifier").flatMap((node) => {
    const { text, previousSibling, nextSibling } = node;
    const isVariable =
      !keepsVariables &&
      variables.has(text) &&
      previousSibling?.type !== "." &&
      !(nextSibling?.type === ":" && node.parent?.type === "argument");
    const renamed = symbols.get(text) ?? (isVariable ? renameWord(text) : text);
    return renamed === text ? [] : replace(rangeOf(node), renamed);
  });
}

function prose({ root, text }: ParsedFile, renaming: CodeRenaming): Edit[] {
  const { renamer } = renaming;
  const blanks = blanksIn(text);
  return root.descendantsOfType(PROSE).map((node) => {
    const range = rangeOf(node);
    const within = blanks.filter((blank) => contains(range, blank));
    // A command line in a string cannot be given quotes.
    const safe = withNewNames(
      renaming,
      renamer.text(
        editedCopy(
          text,
          range,
          within.map((blank) => replace(blank, blank.text.replace('""', ""))),
        ),
      ),
    );
    return replace(range, node.type === "comment" ? safe : renamer.databases(safe));
  });
}

/** Prose may spell the name of something that is renamed, as a constant's value often does: `Catalog.Brands`. */
function withNewNames({ symbols, stem, renameWord }: CodeRenaming, text: string): string {
  return text
    .replace(/(?<=^"?)\w+(?="?$)/, (word) => (renameWord(word) === stem ? stem : word))
    .replace(/(\w+)\.(\w+)/g, (both, left: string, right: string) =>
      left === stem && symbols.get(right) === stem ? stem : both,
    )
    .replace(/(?<![\w.])\w+/g, (word) => symbols.get(word) ?? word);
}
