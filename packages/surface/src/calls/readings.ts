/** A call inside a wrapper or a base class means something else for each caller, and for each derived class. */
import { type CallSite, type TypeSymbol, withDescendants } from "@skillwright/program";
import { isConcrete } from "../type-shapes.ts";
import type { Flow } from "./flow.ts";
import { type HeldCall, started } from "./held.ts";

export interface SiteReading<T> {
  value: T;
  /** The outermost call that made a difference. */
  site: CallSite;
  self: TypeSymbol | undefined;
}

interface Reader<T> {
  read(call: HeldCall): T[];
  /** Whether a caller could tell more. */
  isOpen(value: T): boolean;
  /** Whether it says enough for a caller that adds nothing to end the search. */
  isTelling?(value: T): boolean;
  keyOf(value: T): string;
  sees(path: string): boolean;
}

const MOST_CALLERS_IN_A_ROW = 4;
const MOST_CHAINS = 500;

export function readingsOf<T>(flow: Flow, first: CallSite, reader: Reader<T>): SiteReading<T>[] {
  let budget = MOST_CHAINS;
  const explore = (site: CallSite, inner: readonly CallSite[], known: readonly SiteReading<T>[]): SiteReading<T>[] => {
    budget--;
    const own = selvesOf(flow, site, reader.sees).flatMap((self) => {
      const outermost = started(site);
      const call = inner.reduce(
        (outer: HeldCall, each) =>
          each.within?.kind === "member" ? { ...each, run: flow.enter(outer, each.within) } : started(each),
        { ...outermost, run: { ...outermost.run, self } },
      );
      return reader.read(call).map((value) => {
        const same = known.find((each) => reader.keyOf(each.value) === reader.keyOf(value));
        return { value, site: same?.site ?? site, self: same?.self ?? self };
      });
    });
    const isSettled = ({ value, site: at }: SiteReading<T>) =>
      !reader.isOpen(value) || (at !== site && reader.isTelling?.(value));
    const { within } = site;
    if (own.every(isSettled) || within?.kind !== "member" || inner.length >= MOST_CALLERS_IN_A_ROW || budget < 0)
      return own;
    const callers = flow.callersOf(within).filter(({ file }) => reader.sees(file.path));
    return callers.length === 0 ? own : callers.flatMap((caller) => explore(caller, [site, ...inner], own));
  };
  return explore(first, [], []);
}

function selvesOf({ program }: Flow, site: CallSite, sees: (path: string) => boolean): (TypeSymbol | undefined)[] {
  const { self, member } = started(site).run;
  if (!self || self.isSealed || member?.isStatic) return [self];
  const classes = withDescendants(program, [self])
    .map(({ type }) => type)
    .filter((type) => isConcrete(type) && type.places.some(({ source }) => sees(source.path)));
  return classes.length > 0 ? classes : [self];
}
