// The places where a host names a module as it names the module's siblings: an entry of a list, a link of a chain, a statement.
import { ancestorsOf, callOf, type Node } from "@skillwright/csharp";
import type { Range } from "@skillwright/edits";
import { rangeOf } from "@skillwright/edits/csharp";
import { type BoundFile, type DeclaredSymbol, mentionsOf, type Program } from "@skillwright/program";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { symbolsAt } from "../skeleton/bound-names.ts";
import { chainOf } from "../skeleton/chains.ts";
import { type ExemplarFile, isEntry } from "../skeleton/sources.ts";
import { withoutStem } from "../spelling.ts";
import type { Unit } from "../units/unit.ts";

export interface Enrolment extends Range {
  host: BoundFile;
  form: "entry" | "link" | "statement";
  /** The module's types and members that it names. */
  symbols: DeclaredSymbol[];
}

interface Named {
  node: Node;
  symbol: DeclaredSymbol;
  unit: Unit;
}

export function enrolmentsOf(
  job: Job,
  program: Program,
  exemplar: Exemplar,
  sources: readonly ExemplarFile[],
): Enrolment[] {
  const hosts = exemplar.hosts.filter(({ kind }) => kind !== "test");
  const names = sources
    .filter(({ project }) => project.kind !== "test")
    .flatMap(({ bound }) => [...bound.types, ...bound.members.filter(({ syntax }) => syntax.extension)])
    .map(({ name }) => name);
  const files = hosts
    .flatMap((host) => program.sourcesOf(host))
    .filter(({ path }) => !exemplar.annex.some((file) => file.path === path));
  return mentionsOf(files, [...new Set(names)]).flatMap(({ source }) => {
    const host = source.role === "generated" ? undefined : program.file(source.path);
    return host ? job.parser.read(source.text, ({ root }) => enrolmentsIn(root, host, program, exemplar)) : [];
  });
}

function enrolmentsIn(
  root: Node,
  host: BoundFile,
  program: Program,
  { unit: own, siblings, annexOf }: Exemplar,
): Enrolment[] {
  const named = root.descendantsOfType("identifier").flatMap((node): Named[] =>
    symbolsAt(host, node).flatMap((symbol) => {
      const path = symbol.places[0]?.source.path ?? "";
      const project = program.projectOf(path);
      const unit =
        project &&
        [own, ...siblings].find(
          (each) => each.projects.includes(project) || annexOf(each).some((file) => file.path === path),
        );
      return unit ? { node, symbol, unit } : [];
    }),
  );
  const within = ({ start, end }: Range) =>
    named.filter(({ node }) => start <= node.startIndex && node.endIndex <= end);
  const shapeOf = ({ symbol, unit }: Named) => withoutStem(symbol.name, unit.parts.stem);
  const found = new Map<number, Enrolment>();
  for (const { node } of named.filter(({ unit }) => unit === own)) {
    const place = ancestorsOf(node)
      .flatMap((piece) => placeOf(piece) ?? [])
      .find(({ range, neighbours, form }) => {
        const inside = within(range);
        const shapes = inside.map(shapeOf);
        const alike = neighbours
          .flatMap(within)
          .filter((other) => other.unit !== own && (form === "entry" || shapes.includes(shapeOf(other))));
        const amount = new Set(alike.map(({ unit }) => unit)).size;
        const isList = siblings.length === 0 ? isEntry(host) && form === "statement" : 2 * amount >= siblings.length;
        return isList && inside.some((each) => each.node.id === node.id) && inside.every(({ unit }) => unit === own);
      });
    if (place)
      found.set(place.range.start, {
        ...place.range,
        host,
        form: place.form,
        symbols: within(place.range).map(({ symbol }) => symbol),
      });
  }
  return [...found.values()];
}

/** A piece of code that can have another like it put after it, with those that stand beside it. */
function placeOf(piece: Node): { form: Enrolment["form"]; range: Range; neighbours: Range[] } | undefined {
  const { parent } = piece;
  const isTypeList =
    parent?.type === "argument_list" && parent.namedChildren.every(({ text }) => /^(?:typeof|new)\b/.test(text));
  if (parent && (isTypeList || parent.type === "initializer_expression" || parent.type === "collection_expression"))
    return piece.type === "assignment_expression"
      ? undefined
      : { form: "entry", range: rangeOf(piece), neighbours: parent.namedChildren.map(rangeOf) };
  const call = callOf(piece);
  if (call?.receiver) {
    const links = chainOf(call).flatMap(({ node, receiver }) =>
      receiver ? { start: receiver.endIndex, end: node.endIndex } : [],
    );
    return { form: "link", range: { start: call.receiver.endIndex, end: piece.endIndex }, neighbours: links };
  }
  const block = parent?.type === "global_statement" ? parent.parent : parent;
  return piece.type === "expression_statement" && block
    ? { form: "statement", range: rangeOf(piece), neighbours: block.namedChildren.map(rangeOf) }
    : undefined;
}
