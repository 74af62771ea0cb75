import { groupBy, redactSecrets } from "@skillwright/repo";
import type { Forwarding } from "../calls/calling.ts";
import type { FoundRequest } from "../calls/list-calls.ts";
import { AGAINST, plain, splitAtQuery } from "../calls/marks.ts";
import type { Configuration } from "../deployment/configuration.ts";
import { joinRoute, UNKNOWN_PART } from "../routes.ts";
import type { Address, OfferedRoute, OutgoingCall } from "./manifest.ts";
import { isLoopback } from "./targets.ts";
import { type Destination, destinationsOf, namesIn } from "./urls.ts";
import { ANY } from "./wire-grammar.ts";
import type { WireTypes } from "./wire-types.ts";

/** One for each route that a request can have. */
export function callsOf(found: FoundRequest, configuration: Configuration, types: WireTypes): OutgoingCall[] {
  const { urls, bases, isAppended, isImplied, path, line, by } = found;
  const [request = ANY, response = ANY] = [found.request, found.response].map((type) => type && types.of(type));
  const perUrl = urls.map((url) => {
    const texts = bases.map((base) => ({ ...base, text: base.text + (isAppended ? "/" : AGAINST) + url }));
    const isWhole = bases.length === 0 || /^\w+:\/\//.test(url);
    return (isWhole ? [{ text: url, path, line }] : texts).flatMap((each) => destinationsOf(configuration, each));
  });
  const told = perUrl.filter((each) => each.some(({ route }) => route !== UNKNOWN_PART));
  // Environments may differ in the path of a base address. The first that is known in full stands for all.
  const chosen = (told.length > 0 ? told : perUrl).flatMap((all): Destination[] => {
    const best = all.find(({ isPrefixUnknown }) => !isPrefixUnknown) ?? all[0];
    // A library that is given no address makes no request.
    if (isImplied && found.isShared && all.every(({ isPrefixUnknown }) => isPrefixUnknown)) return [];
    return best ? [{ ...best, to: all.flatMap(({ to }) => to) }] : [];
  });
  return Array.from(
    groupBy(chosen, ({ route }) => route),
    ([route, alike]) => {
      const query = [...new Set([...alike.flatMap((each) => each.query), ...(found.query ?? [])])];
      return {
        ...{ method: plain(found.method), route: found.method === "GRPC" ? (urls[0] ?? route) : route, path, line, by },
        to: bestAddresses([...alike.flatMap(({ to }) => to), ...(isImplied ? [] : namesIn(by, found).slice(0, 1))]),
        ...(alike.every(({ isPrefixUnknown }) => isPrefixUnknown) &&
          found.method !== "GRPC" && { prefixUnknown: true }),
        ...(isImplied && { implied: true }),
        ...(query.length > 0 && { query }),
        ...(request !== ANY && { request }),
        ...(response !== ANY && { response }),
      };
    },
  );
}

/** Where a gateway's route leads, and the template of the path that it sends on. */
export function forwardOf(
  { bases, name, route }: Forwarding,
  configuration: Configuration,
): NonNullable<OfferedRoute["forward"]> {
  const all = bases.flatMap((base) => destinationsOf(configuration, base));
  const prefix = all.find(({ isPrefixUnknown }) => !isPrefixUnknown)?.route ?? "";
  return {
    to: bestAddresses([
      ...all.flatMap(({ to }) => to),
      ...(name && bases[0] ? namesIn(name.replace(/cluster$/i, ""), bases[0]).slice(0, 1) : []),
    ]),
    route: redactSecrets(joinRoute(prefix, splitAtQuery(route)[0])),
  };
}

export function distinctAddresses(all: readonly Address[]): Address[] {
  return Array.from(groupBy(all, ({ host, port }) => `${host}:${port}`).values(), ([first]) => first);
}

/** Names count only where there is nothing better than a port on this machine. */
function bestAddresses(all: readonly Address[]): Address[] {
  const stated = distinctAddresses(all.filter(({ source }) => source !== "name"));
  const names = distinctAddresses(all.filter(({ source }) => source === "name"));
  return stated.every(({ host }) => isLoopback(host)) ? [...stated, ...names] : stated;
}
