// Matches each service and endpoint from before a change with its version after it, even if its name, route or file has
// changed.
import { groupBy } from "@skillwright/repo";
import { type FleetService, type OfferedRoute, offersAnswering, segmentsOf } from "@skillwright/surface/system";
import type { ChangeFacts } from "../review/change-facts.ts";

export interface Counterparts<T> {
  before: T;
  /** Undefined if it is gone. */
  after: T | undefined;
  /** They are only much alike. */
  isGuess: boolean;
}

export type PlaceAfter = ChangeFacts["placeAfter"];

/** Two things are counterparts if a key is the same for both. The keys are tried in order, and undefined matches nothing. */
type Key<T> = (each: T) => string | undefined;

export function pairServices(
  before: readonly FleetService[],
  after: readonly FleetService[],
  placeAfter: PlaceAfter,
): Counterparts<FleetService>[] {
  const pairs = new Pairs(before, after);
  pairs.byKey((service) =>
    before.includes(service) ? placeAfter({ path: service.path, line: 1 }).path : service.path,
  );
  pairs.byKey(({ name }) => name);
  pairs.byLikeness((a, b) => {
    const routes = new Set(b.offers.map(addressOf));
    const kept = a.offers.filter((offer) => routes.has(addressOf(offer))).length;
    return kept * 2 > a.offers.length ? kept : 0;
  });
  return pairs.all;
}

export function pairOffers(
  before: readonly OfferedRoute[],
  after: readonly OfferedRoute[],
  placeAfter: PlaceAfter,
): Counterparts<OfferedRoute>[] {
  const pairs = new Pairs(before, after);
  const withHandler = (key: Key<OfferedRoute>) => (offer: OfferedRoute) =>
    offer.handler === "lambda" ? undefined : `${key(offer)} ${offer.handler}`;
  const exactly = ({ method, route, handler }: OfferedRoute) => `${method} ${route} ${handler}`;
  // The versions of an API share a route, and differ in what they take and give. A new one may take over the handler's name.
  pairs.byKey((offer) => `${exactly(offer)} ${signatureOf(offer)}`);
  pairs.byKey(withHandler((offer) => `${addressOf(offer)} ${signatureOf(offer)}`));
  pairs.byKey((offer) => `${addressOf(offer)} ${signatureOf(offer)}`);
  pairs.byKey(exactly);
  pairs.byKey(withHandler(addressOf));
  pairs.byKey(addressOf);
  pairs.byKey(withHandler(({ method }) => method));
  pairs.byKey(withHandler(() => ""));
  pairs.byLikeness((a, b) => likenessOf(a, b, placeAfter));
  return pairs.all;
}

/** Whether a request that reached `before` still reaches an endpoint that is meant for it. */
export function isStillAnswered({ before, after }: Counterparts<OfferedRoute>, all: readonly OfferedRoute[]): boolean {
  if (after?.method === before.method && after.route === before.route) return true;
  const sameRoute = all.filter(({ route }) => templateOf(route) === templateOf(before.route));
  const candidates = after ? [after, ...sameRoute] : sameRoute;
  // An action that took any method has one that its callers use, which its manifest does not tell.
  if (before.method === "ANY" && sameRoute.length > 0) return true;
  const fixed = segmentsOf(before.route);
  return offersAnswering(candidates, before).some(({ route }) =>
    segmentsOf(route).every((segment, index) => segment.includes("{") || segment === fixed[index]),
  );
}

export function titleOf({ method, route }: Pick<OfferedRoute, "method" | "route">): string {
  return method === "GRPC" ? `gRPC method ${route.replace(/^\//, "")}` : `${method} ${route}`;
}

function likenessOf(a: OfferedRoute, b: OfferedRoute, placeAfter: PlaceAfter): number {
  const same = (key: Key<OfferedRoute>) => key(a) !== undefined && key(a) === key(b);
  const isInSameFile = placeAfter(a).path === b.path;
  if (a.method !== b.method) return isInSameFile && same(({ route }) => templateOf(route)) ? 2 : 0;
  const signs = [
    isInSameFile,
    isInSameFile && placeAfter(a).line === b.line && same(({ handler, response }) => `${handler} ${response}`),
    same(({ handler }) => (handler === "lambda" ? undefined : handler.split(".").at(-1))),
    same((offer) => signatureOf(offer) || undefined),
    same(({ route }) => segmentsOf(route).findLast((segment) => !segment.includes("{"))),
  ].filter(Boolean).length;
  return signs >= 2 ? signs : 0;
}

function addressOf({ method, route }: OfferedRoute): string {
  return `${method} ${templateOf(route)}`;
}

function templateOf(route: string): string {
  return segmentsOf(route).join("/");
}

function signatureOf({ parameters, request = "", response = "" }: OfferedRoute): string {
  return [...parameters.map(({ name, type }) => `${type} ${name}`), request, response].join(" ").trim();
}

class Pairs<T> {
  readonly all: Counterparts<T>[];
  readonly #free: Set<T>;

  constructor(before: readonly T[], after: readonly T[]) {
    this.all = before.map((each) => ({ before: each, after: undefined, isGuess: false }));
    this.#free = new Set(after);
  }

  byKey(keyOf: Key<T>): void {
    const candidates = groupBy([...this.#free], keyOf);
    for (const pair of this.#open) {
      const key = keyOf(pair.before);
      pair.after = key === undefined ? undefined : candidates.get(key)?.shift();
      if (pair.after) this.#free.delete(pair.after);
    }
  }

  /** The most alike are paired first. A likeness of 0 is none. */
  byLikeness(likeness: (before: T, after: T) => number): void {
    const scored = this.#open.flatMap((pair) =>
      [...this.#free]
        .map((after) => ({ pair, after, score: likeness(pair.before, after) }))
        .filter(({ score }) => score > 0),
    );
    for (const { pair, after } of scored.sort((a, b) => b.score - a.score))
      if (!pair.after && this.#free.delete(after)) Object.assign(pair, { after, isGuess: true });
  }

  get #open(): Counterparts<T>[] {
    return this.all.filter(({ after }) => !after);
  }
}
