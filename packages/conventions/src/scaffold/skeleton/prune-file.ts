import { ancestorsOf, type Call, type Node, type ParsedFile } from "@skillwright/csharp";
import { applyEdits, contains, type Edit, outside, type Range, replace } from "@skillwright/edits";
import { importsIn, rangeOf, remove } from "@skillwright/edits/csharp";
import type { BoundFile, DeclaredSymbol } from "@skillwright/program";
import { callsIn, type Parser } from "../syntax.ts";
import { refersTo, symbolsAt } from "./bound-names.ts";
import { staleComments } from "./comments.ts";
import { Pruning } from "./prune.ts";
import { isDomainRoute } from "./routes.ts";
import { outermostOf } from "./sources.ts";
import {
  assemblyAnchorAt,
  isInNameof,
  isMadeWithArguments,
  isOffered,
  isTypeAmong,
  qualifierBefore,
  returnsReceiver,
  spareTypeArgument,
} from "./usages.ts";

/** What the new service must do without. */
export interface Unwanted {
  isLeftOut(symbol: DeclaredSymbol): boolean;
  /** The sample stands in for it. */
  isReplaced(symbol: DeclaredSymbol): boolean;
  /** The types that Razor and .proto files declare, which the binder does not see. */
  unseen: ReadonlySet<string>;
  isForbidden(call: Call): boolean;
  /** Whether a comment is about something that is left out. */
  isStale(comment: string): boolean;
  staysEmpty(method: string): boolean;
  /** The exemplar's name. In a `nameof` it stands for the service, whatever it is bound to. */
  stem: string;
  isOfDomain(name: string): boolean;
  opensQueue(call: Call): boolean;
  /** The type to name in place of one that only stood for its assembly. */
  anchorFor(symbol: DeclaredSymbol): string | undefined;
  /** What else goes from a file, what is put in place of some of its code, and of the names that identify the exemplar. */
  changesIn(bound: BoundFile, file: ParsedFile): { cut: Node[]; replacements: Edit[]; names: Edit[] };
}

export interface NameUse {
  symbol: DeclaredSymbol;
  at: number;
  /** It is a type argument of a call, as in a registration, or in a `nameof`. That alone does not show a need for it. */
  isOffered: boolean;
}

export interface Pruned {
  text: string;
  /** In the file as it was. */
  cuts: Range[];
  /** The cuts of code other than the entries of lists. */
  deepCuts: Range[];
  /** What the rest may refer to. */
  mentions: NameUse[];
  /** The types in whose place it names an anchor. */
  anchored: DeclaredSymbol[];
  /** The names that were cut though they may mean something that stays. */
  doubts: string[];
}

export function pruneFile(parser: Parser, bound: BoundFile, unwanted: Unwanted): Pruned {
  const { text } = bound.source;
  const readings = symbolSetsFor(text).map((symbols) =>
    parser.read(text, (file) => read(file, bound, unwanted), symbols),
  );
  const all = <T>(part: (reading: (typeof readings)[number]) => T[]) => readings.flatMap(part);
  const cuts = all(({ pruning }) => pruning.cuts);
  const entries = all(({ pruning }) => pruning.entries);
  const replacements = outside(cuts, [
    ...new Map(all(({ pruning }) => pruning.replacements).map((edit) => [edit.start, edit])).values(),
  ]);
  const isLeft = (changes: readonly Range[]) => (at: number) =>
    !changes.some((each) => contains(each, { start: at, end: at + 1 }));
  const before = all(({ mentions }) => mentions);
  const mentions = before.filter(({ at }) => isLeft([...cuts, ...replacements])(at));
  const namespacesOf = (some: readonly NameUse[]) => new Set(some.map(({ symbol }) => outermostOf(symbol).namespace));
  const [needed, usedBefore] = [namespacesOf(mentions), namespacesOf(before)];
  // A package may declare more in a namespace of the framework, out of the binder's sight.
  const idle = all(({ imports }) => imports).filter(
    ({ name }) =>
      usedBefore.has(name) && !needed.has(name) && !/^(?:System|Microsoft\.(?:Extensions|AspNetCore))\b/.test(name),
  );
  const stale = [...new Map(all((reading) => reading.stale).map((edit) => [edit.start, edit])).values()];
  const comments = stale.filter(({ start }) => isLeft([...cuts, ...replacements])(start));
  const removed = [...cuts, ...idle, ...comments.filter((edit) => edit.text === "")];
  const changes = [...replacements, ...comments.filter((edit) => edit.text !== "")];
  return {
    text: applyEdits(text, [...remove(text, removed), ...changes], bound.path),
    cuts,
    deepCuts: cuts.filter((cut) => !entries.includes(cut)),
    mentions,
    anchored: all(({ anchors }) => anchors).flatMap(({ symbol, at }) => (isLeft(cuts)(at) ? symbol : [])),
    doubts: [...new Set(all(({ doubts }) => doubts))],
  };
}

function read(file: ParsedFile, bound: BoundFile, unwanted: Unwanted) {
  const isOwnName = (node: Node) => node.text === unwanted.stem && isInNameof(node);
  const pruning = new Pruning(file, {
    refersTo: (identifier, declared) => !isOwnName(identifier) && refersTo(bound, identifier, declared),
    returnsReceiver: (call) => returnsReceiver(bound, call),
    staysEmpty: unwanted.staysEmpty,
    opensQueue: unwanted.opensQueue,
  });
  const { cut, replacements, names: renewed } = unwanted.changesIn(bound, file);
  pruning.replacements.push(...replacements);
  for (const node of cut) pruning.remove(node);
  const names = file.root
    .descendantsOfType("identifier")
    .filter((node) => !isOwnName(node))
    .map((node) => ({ node, may: symbolsAt(bound, node) }));
  // The sample lies in another namespace than its model, and is imported.
  for (const { node, may } of names) {
    const qualifier = may.some((each) => each.kind === "type" && unwanted.isReplaced(each)) && qualifierBefore(node);
    if (qualifier && !ancestorsOf(node).some(({ type }) => type === "using_directive"))
      pruning.replacements.push(replace(qualifier, ""));
  }
  const doomed = names.filter(
    ({ node, may }) =>
      may.some(unwanted.isLeftOut) ||
      (may.some(unwanted.isReplaced) && isMadeWithArguments(node)) ||
      (may.length === 0 && isTypeAmong(node, unwanted.unseen)),
  );
  const anchors = doomed.flatMap(({ node, may: [symbol] }) => {
    const written = symbol?.kind === "type" && assemblyAnchorAt(node);
    const anchor = symbol && unwanted.anchorFor(symbol);
    if (!written || !anchor || pruning.replacements.some((edit) => contains(edit, rangeOf(node)))) return [];
    pruning.replacements.push(replace(rangeOf(written), anchor));
    return { symbol, at: node.startIndex };
  });
  for (const { node } of doomed) {
    const spare = spareTypeArgument(bound, node);
    if (spare && !doomed.some((other) => other.node.parent?.id === node.parent?.id && other.node.id !== node.id))
      pruning.replacements.push(replace(spare, ""));
  }
  for (const { node } of doomed) pruning.remove(node);
  for (const call of callsIn(file.root)) {
    const isReplaced = replacements.some(({ start }) => start === call.nameNode.startIndex);
    if (!isReplaced && (isDomainRoute(call) || unwanted.isForbidden(call))) pruning.remove(call.nameNode);
  }
  pruning.removeIdleMethods(unwanted.isOfDomain);
  pruning.removeOrphans();
  pruning.replacements.push(...outside(pruning.replacements, renewed));
  return {
    pruning,
    anchors,
    doubts: doomed.flatMap(({ node, may }) =>
      may.some(unwanted.isLeftOut) && !may.every(unwanted.isLeftOut) ? node.text : [],
    ),
    mentions: names.flatMap(({ node, may }) =>
      may.map((symbol) => ({ symbol, at: node.startIndex, isOffered: isOffered(node) })),
    ),
    imports: importsIn(file).flatMap(({ node, name, isGlobal }) =>
      isGlobal ? [] : { ...rangeOf(node), name: name.text },
    ),
    stale: staleComments(file, unwanted.isStale, [
      ...names.flatMap(({ node, may }) => (may.some(unwanted.isReplaced) ? node.startIndex : [])),
      ...replacements.map(({ start }) => start),
    ]),
  };
}

/** The parser reads one branch of each `#if` at a time. These lead it into the first, the last, and each `#elif`. */
function symbolSetsFor(text: string): (string[] | undefined)[] {
  if (!/^\s*#\s*if\b/m.test(text)) return [undefined];
  const conditions = Array.from(text.matchAll(/^\s*#\s*elif\b(.*)/gm), ([, condition = ""]) => condition);
  return [undefined, [], ...conditions.map((condition) => [...(condition.match(/(?<![!\w])\w+/g) ?? [])])];
}
