// The members of a type that stays which are the exemplar's domain, though they need none of it.
import type { Node, ParsedFile } from "@skillwright/csharp";
import { mentionsOf, type TypeSymbol } from "@skillwright/program";
import { withoutStem, wordsOf } from "../spelling.ts";
import { hasModifier, namesDeclaredBy } from "./declarations.ts";
import type { Study } from "./study.ts";

/** `modelWords` are those of the file that the sample is modelled on. */
export function particularsOf(
  study: Study,
  type: TypeSymbol,
  node: Node,
  file: ParsedFile,
  modelWords: ReadonlySet<string>,
): Node[] {
  const { domain, exemplar } = study;
  if (!type.modifiers.includes("static")) return [];
  const sections = node
    .descendantsOfType("class_declaration")
    .filter((each) => each.id !== node.id && domain.hasNoun(nameOf(each)));
  if (domain.verdictOn(type) !== "part") return sections;
  if (!domain.counterparts.isCommon(type)) return [];
  const idle = idleRowsOf(study, node, modelWords);
  if (withoutStem(type.name, exemplar.stem) === type.name) return idle;
  // Of the sections for its entities, the one that the sample's guard names becomes the new unit's.
  const section = sections.find((each) => modelWords.has(nameOf(each))) ?? sections[0];
  return [...sections.filter((each) => each !== section), ...idle, ...oddRowsOf(study, type, node, file)];
}

/** In a table that each sibling has its own of, such as one of counters, the rows that only the domain uses. */
function idleRowsOf({ domain, sources }: Study, node: Node, modelWords: ReadonlySet<string>): Node[] {
  const staying = sources
    .filter(({ types, isGenerated }) => !isGenerated && types.some((each) => domain.verdictOn(each) !== "domain"))
    .map(({ bound }) => bound.source);
  const rows = (node.childForFieldName("body")?.namedChildren ?? []).filter((row) => {
    const [name] =
      row.type === "field_declaration" && hasModifier(row, /^(?:const|static)$/) ? namesDeclaredBy(row) : [];
    if (!name || domain.renamed(name.text) === name.text || modelWords.has(name.text)) return false;
    const uses = mentionsOf(staying, [name.text]).flatMap(({ offsets }) => offsets);
    return uses.every((at) => row.startIndex <= at && at < row.endIndex);
  });
  // One alone is more likely the unit's own name or schema, which the new domain will want too.
  return rows.length > 1 ? rows : [];
}

/** In one that is named after the exemplar, such as one of permissions, the rows with words that the siblings' lack. */
function oddRowsOf({ domain, exemplar }: Study, type: TypeSymbol, node: Node, { text }: ParsedFile): Node[] {
  const wordsOfCode = (code: string) =>
    (code.match(/[A-Za-z]+/g) ?? []).flatMap(wordsOf).map((word) => word.toLowerCase());
  const others = domain.counterparts.of(type).map((source) => new Set(wordsOfCode(source.text)));
  const isCommon = (word: string) => others.filter((words) => words.has(word)).length >= Math.min(2, others.length);
  const rows = [
    ...node.descendantsOfType("field_declaration").filter((field) => hasModifier(field, /^const$/)),
    ...node
      .descendantsOfType("collection_expression")
      .flatMap(({ namedChildren }) => namedChildren.filter((each) => each.type !== "comment")),
  ];
  const neutral = (row: Node) =>
    domain.withoutNouns(withoutStem(text.slice(row.startIndex, row.endIndex), exemplar.stem));
  return rows.filter((row) => !wordsOfCode(neutral(row)).every(isCommon));
}

function nameOf(declaration: Node): string {
  return declaration.childForFieldName("name")?.text ?? "";
}
