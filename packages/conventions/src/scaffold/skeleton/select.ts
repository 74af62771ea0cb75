// A declaration stays when code that stays needs it, and it is not the exemplar's domain and needs none of that. What
// one file loses another may have used, so the choice is made again until nothing more goes.
import { contains, type Range } from "@skillwright/edits";
import { type DeclaredSymbol, remembered, type TypeSymbol } from "@skillwright/program";
import { isConcrete } from "@skillwright/surface/scaffolding";
import type { Parser } from "../syntax.ts";
import { type Domain, derives, type Standing } from "./domain.ts";
import type { LeftOutDeclarations } from "./left-out.ts";
import { type NameUse, type Pruned, pruneFile, type Unwanted } from "./prune-file.ts";
import { type ExemplarFile, isEntry, outermostOf, spansOf } from "./sources.ts";

export interface Candidates {
  parser: Parser;
  sources: readonly ExemplarFile[];
  domain: Domain;
  leftOut: LeftOutDeclarations;
  unwanted: Unwanted;
  /** What the sample refers to, given what is left out so far. */
  needsOfSample(): readonly DeclaredSymbol[];
}

/** The files that stay, each as it is after pruning. */
export function selectSkeleton(candidates: Candidates): Map<ExemplarFile, Pruned> {
  const { sources, domain, leftOut, parser, unwanted } = candidates;
  const verdicts = new Map(sources.flatMap(({ types }) => types).map((type) => [type, domain.verdictOn(type)]));
  for (const [type, verdict] of verdicts) if (verdict === "domain") leftOut.types.add(type);
  const roots = [...verdicts.keys()].filter((type) => domain.isRoot(type));
  let round = new Round(candidates, verdicts, roots);
  while (round.losesMore) round = new Round(candidates, verdicts, roots);
  const { kept } = round;
  for (const type of verdicts.keys()) if (!kept.has(type)) leftOut.types.add(type);
  const files = sources.filter((source) => isRootFile(source) || source.types.some((type) => kept.has(type)));
  return new Map(files.map((source) => [source, pruneFile(parser, source.bound, unwanted)]));
}

/** The host runs it, or the compiler applies some of it to the whole project. */
function isRootFile({ bound, isGenerated }: ExemplarFile): boolean {
  const { usings, attributes } = bound.source.syntax;
  return !isGenerated && (isEntry(bound) || attributes.length > 0 || usings.some(({ isGlobal }) => isGlobal));
}

/** One walk from the roots through all that they need. */
class Round {
  readonly kept: Set<TypeSymbol>;
  losesMore = false;
  /** Registered by a frame, and needed by nothing so far. */
  readonly #offered = new Set<TypeSymbol>();
  readonly #visited = new Set<TypeSymbol>();
  readonly #pruned = new Map<ExemplarFile, Pruned>();
  readonly #neededByTests: { by: TypeSymbol; type: TypeSymbol }[] = [];

  constructor(
    private readonly candidates: Candidates,
    private readonly verdicts: ReadonlyMap<TypeSymbol, Standing>,
    roots: readonly TypeSymbol[],
  ) {
    const { sources, leftOut } = candidates;
    this.kept = new Set(roots.filter((type) => !leftOut.types.has(type)));
    for (const symbol of candidates.needsOfSample()) this.#follow({ symbol, at: 0, isOffered: false }, "part");
    for (const source of sources.filter(isRootFile)) {
      const spans = source.types.flatMap((type) => spansOf(type, source));
      for (const mention of this.#prune(source).mentions) if (!isIn(spans, mention.at)) this.#follow(mention, "frame");
    }
    do for (const type of this.kept) this.#visit(type);
    while (this.#keepImplementations());
    // With less to go by than the next round has, nothing is given up for want of a use.
    if (!this.losesMore) this.#dropUnneeded();
  }

  #visit(type: TypeSymbol): void {
    if (this.#visited.size === this.#visited.add(type).size) return;
    const { sources, domain, leftOut } = this.candidates;
    const verdict = this.verdicts.get(type) ?? "domain";
    const parts = sources
      .filter(({ types }) => types.includes(type))
      .map((source) => ({ source, spans: spansOf(type, source), ...this.#prune(source) }));
    const isWhole = parts.every(({ spans, cuts, deepCuts }) =>
      (domain.counterparts.isCommon(type) ? deepCuts.filter((cut) => !isConstantAt(type, cut)) : cuts).every(
        ({ start }) => !isIn(spans, start),
      ),
    );
    const isEmptied =
      type.modifiers.includes("static") &&
      type.members.length > 0 &&
      type.members.every((member) => leftOut.has(member));
    if (leftOut.has(type) || isEmptied || (verdict === "part" && !isWhole)) {
      this.#drop(type);
      return;
    }
    for (const { source, spans, mentions } of parts) {
      for (const mention of mentions.filter(({ at }) => isIn(spans, at))) {
        const target = outermostOf(mention.symbol);
        // Nothing stays in the product for the sake of a test.
        if (source.project.kind === "test" && this.#isProduct(target))
          this.#neededByTests.push({ by: type, type: target });
        else this.#follow(mention, verdict);
      }
    }
  }

  #follow({ symbol, isOffered }: NameUse, from: Standing): void {
    const type = outermostOf(symbol);
    const verdict = this.verdicts.get(type);
    if (verdict === undefined || this.candidates.leftOut.types.has(type)) return;
    if (isOffered && from === "frame" && verdict === "part" && !this.candidates.domain.isPlugged(type))
      this.#offered.add(type);
    else this.kept.add(type);
  }

  #keepImplementations(): boolean {
    const wanted = [...this.#offered].filter(
      (type) =>
        !this.kept.has(type) &&
        !this.candidates.leftOut.types.has(type) &&
        [...this.kept].some((base) => base.form === "interface" && derives(type, base)),
    );
    for (const type of wanted) this.kept.add(type);
    return wanted.length > 0;
  }

  #dropUnneeded(): void {
    const { leftOut, domain } = this.candidates;
    for (const type of this.#offered) if (!this.kept.has(type)) this.#drop(type);
    for (const { by, type } of this.#neededByTests) if (!this.kept.has(type)) this.#drop(by);
    // An interface that is asked for and that nothing implements any more would fail only at run time.
    for (const type of this.kept) {
      if (type.form !== "interface" || domain.isRoot(type) || !this.#isInjected(type)) continue;
      const classes = [...this.verdicts.keys()].filter((other) => isConcrete(other) && derives(other, type));
      if (classes.length === 1 && classes.every((other) => leftOut.types.has(other))) this.#drop(type);
    }
  }

  #isInjected(service: TypeSymbol): boolean {
    return [...this.kept].some(({ members }) =>
      members.some(
        ({ form, parameters }) =>
          form === "constructor" && parameters.some(({ type }) => type.kind === "named" && type.symbol === service),
      ),
    );
  }

  #isProduct(type: TypeSymbol): boolean {
    return this.candidates.sources.some(({ types, project }) => project.kind !== "test" && types.includes(type));
  }

  #drop(type: TypeSymbol): void {
    this.kept.delete(type);
    if (!this.candidates.leftOut.types.has(type)) this.losesMore = true;
    this.candidates.leftOut.types.add(type);
  }

  #prune(source: ExemplarFile): Pruned {
    return remembered(this.#pruned, source, () => {
      const { parser, unwanted, leftOut } = this.candidates;
      const pruned = pruneFile(parser, source.bound, unwanted);
      if (leftOut.addCuts(source.bound.path, pruned.cuts)) this.losesMore = true;
      return pruned;
    });
  }
}

function isIn(spans: readonly Range[], at: number): boolean {
  return spans.some(({ start, end }) => start <= at && at < end);
}

function isConstantAt(type: TypeSymbol, cut: Range): boolean {
  return (
    type.members.some(
      ({ form, isStatic, syntax: { at } }) => form === "field" && isStatic && contains(cut, { start: at, end: at + 1 }),
    ) || type.nestedTypes.some((nested) => isConstantAt(nested, cut))
  );
}
