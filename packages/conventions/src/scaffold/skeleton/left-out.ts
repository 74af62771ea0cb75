import { contains, type Range } from "@skillwright/edits";
import type { DeclaredSymbol, TypeSymbol } from "@skillwright/program";
import { outermostOf } from "./sources.ts";

/** The declarations that the new service will not have: the types that go, and what is cut from the others. */
export class LeftOutDeclarations {
  readonly types = new Set<TypeSymbol>();
  readonly #cuts = new Map<string, Range[]>();

  /** What the sample takes the place of. */
  replaced: readonly DeclaredSymbol[] = [];

  /** `isForeign` tells what is another unit's, and so not for the new one to refer to. */
  constructor(private readonly isForeign: (type: TypeSymbol) => boolean) {}

  has(symbol: DeclaredSymbol): boolean {
    if (this.replaced.includes(symbol)) return false;
    return (
      this.types.has(outermostOf(symbol)) ||
      this.isForeign(outermostOf(symbol)) ||
      symbol.places.every(({ source: { path }, at }) => this.#isCut(path, { start: at, end: at + 1 }))
    );
  }

  /** Gives whether any of the cuts is new. */
  addCuts(path: string, cuts: readonly Range[]): boolean {
    const fresh = cuts.filter((cut) => !this.#isCut(path, cut));
    this.#cuts.set(path, [...(this.#cuts.get(path) ?? []), ...fresh]);
    return fresh.length > 0;
  }

  #isCut(path: string, range: Range): boolean {
    return (this.#cuts.get(path) ?? []).some((cut) => contains(cut, range));
  }
}
