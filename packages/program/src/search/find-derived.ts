import { some } from "@skillwright/repo";
import { possibleNames } from "../lookup/resolve-type.ts";
import type { Program } from "../program.ts";
import { sourcesDerivingFrom, withDescendants } from "../questions/hierarchy.ts";
import { framework } from "../symbols/framework.ts";
import { supertypesOfSymbol } from "../symbols/supertypes.ts";
import type { Type, TypeSymbol } from "../symbols/symbols.ts";
import { outlinesAt } from "./outlines-at.ts";
import type { Located, Search } from "./search.ts";
import type { SymbolName } from "./symbol-name.ts";

/** The types that derive from a type or implement it, the direct ones first. `via` is the base that leads to it. */
export async function findDerived(
  search: Search,
  program: Program,
  name: SymbolName,
): Promise<(Located & { via?: string })[]> {
  const isWanted = (base: Type) =>
    base.kind === "named"
      ? name.matches(base.symbol.fullName)
      : base.kind === "missing" && possibleNames(base).some((full) => name.matches(full));
  const words = program.namesWithClue("base");
  // A type of the framework can lie between, as `Controller` does between a class and `ControllerBase`.
  const mayBeTheirs = !name.isPlain || framework().typesNamed(name.simple).length > 0;
  const between = mayBeTheirs
    ? words.filter((word) =>
        framework()
          .typesNamed(word)
          .some((type) => supertypesOfSymbol(type).some(isWanted)),
      )
    : [];
  const wanted = [...(name.isPlain ? [name.simple] : words.filter((word) => name.matchesSimple(word))), ...between];
  const sources = [...new Set(wanted.flatMap((word) => sourcesDerivingFrom(program, word)))];
  await program.preload(sources);
  const candidates = [...new Set(sources.flatMap(({ path }) => program.file(path)?.types ?? []))];
  const listed = ({ bases, parts }: TypeSymbol) => bases.slice(0, parts.flatMap(({ syntax }) => syntax.bases).length);
  const external = (type: TypeSymbol) =>
    listed(type)
      .flatMap((base) => (base.kind === "named" && base.symbol.places.length === 0 ? base.symbol : []))
      .find((base) => supertypesOfSymbol(base).some(isWanted));
  const direct = candidates.filter((type) => listed(type).some(isWanted));
  const first = new Set([...direct, ...candidates.filter(external)]);
  const derived = withDescendants(program, [...first]);
  warnOfUnbound(
    search,
    program,
    candidates.filter((type) => !first.has(type) && listed(type).some(({ kind }) => kind === "unknown")),
  );
  // Of a partial type, the parts that list bases.
  const placesOf = ({ parts }: TypeSymbol) =>
    parts.flatMap(({ syntax: { bases, at }, inside: { source } }) =>
      source && bases.length > 0 ? { source, at } : [],
    );
  const outlines = await outlinesAt(
    search,
    program,
    derived.flatMap(({ type }) => placesOf(type)),
  );
  return derived.flatMap(({ type, via = direct.includes(type) ? undefined : external(type) }) =>
    placesOf(type).flatMap((place) =>
      outlines(place, type.name).map((found) => (via ? { ...found, via: via.name } : found)),
    ),
  );
}

function warnOfUnbound({ checkout }: Search, program: Program, types: readonly TypeSymbol[]): void {
  const places = types
    .flatMap(({ places: [place] }) => (place ? program.locate(place) : []))
    .map(({ path, line }) => `${path}:${line}`);
  if (places.length > 0)
    checkout.warn(
      `These types have a base that could not be resolved, so they may be derived types too: ${some(places, 3)}.`,
    );
}
