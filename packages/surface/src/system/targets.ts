import type { Confidence } from "@skillwright/findings";
import { wordsOf } from "@skillwright/secrets";
import { UNKNOWN_PART } from "../routes.ts";
import { FleetIndex } from "./fleet-index.ts";
import type { Address, Manifest, OfferedRoute, OutgoingCall } from "./manifest.ts";
import { fixedSegmentsIn, offersAnswering } from "./route-match.ts";

/** A manifest, with the repository that it came from. */
export interface FleetService extends Manifest {
  repository: string;
}

export interface Target {
  service: FleetService;
  confidence: Confidence;
  evidence: string;
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "host.docker.internal", "10.0.2.2"];
/** Words that a host's name and its project's name need not share. */
const KINDS_OF_PROGRAM = new Set([
  "api",
  "service",
  "services",
  "svc",
  "microservice",
  "host",
  "server",
  "cluster",
  "http",
]);

/** Finds the service that a request is for. */
export class Targets {
  readonly #byHost: FleetIndex<{ service: FleetService; address: Address }>;
  readonly #byName: FleetIndex<{ service: FleetService; name: string }>;
  readonly #byRoute: FleetIndex<{ service: FleetService; offer: OfferedRoute }>;

  constructor(services: readonly FleetService[]) {
    const stated = services.flatMap((service) => service.addresses.map((address) => ({ service, address })));
    this.#byHost = new FleetIndex(stated, ({ address }) => keyOf(address));
    const named = services.flatMap((service) => namesOf(service.name).map((name) => ({ service, name })));
    this.#byName = new FleetIndex(named, ({ name }) => name);
    const offered = services.flatMap((service) =>
      service.offers.flatMap((offer) => (offer.forward ? [] : { service, offer })),
    );
    this.#byRoute = new FleetIndex(offered, ({ offer }) => lastWordOf(offer.route));
  }

  /** `answers` tells whether a service has the route. It settles doubts, and must back whatever is only a hint. */
  find(
    from: FleetService,
    addresses: readonly Address[],
    answers: (service: FleetService) => boolean,
  ): Target | undefined {
    const stated = addresses.filter(({ source }) => source !== "name");
    const hosts = stated.filter((each) => !isOutside(each) && !isLoopback(each.host));
    const hints = stated.some(isOutside) ? [] : addresses.filter(({ source }) => source === "name");
    // Every template starts on the same few ports.
    const isMeant = (service: FleetService, { host }: Address) =>
      service.repository === from.repository || !isLoopback(host);
    return (
      this.#atAddress(from, stated, answers) ??
      this.#atAddress(from, stated, isMeant) ??
      this.#named(from, [...hosts, ...hints], answers) ??
      this.#named(from, hosts, ({ kind }) => kind !== "library")
    );
  }

  /** For a gateway's route whose port nobody has: the service of its own repository that its destination is named for. */
  byName(from: FleetService, addresses: readonly Address[]): Target | undefined {
    const names = addresses.filter(({ source }) => source === "name");
    const found = this.#named(
      from,
      names,
      ({ kind, repository }) => repository === from.repository && kind.startsWith("web"),
    );
    return found && { ...found, confidence: "review" };
  }

  /** For a call whose address tells nothing: the one other service that has its route. */
  byRoute(from: FleetService, call: OutgoingCall): (Target & { route: string }) | undefined {
    if (call.implied || call.to.some(isOutside) || call.route === UNKNOWN_PART) return undefined;
    // A gateway that we cannot see may take a prefix off.
    const rests = [1, 2].map(
      (count) =>
        `/${call.route
          .split("/")
          .slice(count + 1)
          .join("/")}`,
    );
    for (const route of [call.route, ...rests.filter((rest) => call.method !== "GRPC" && fixedSegmentsIn(rest) > 1)]) {
      const isIt = (offer: OfferedRoute) =>
        offersAnswering([offer], fixedSegmentsIn(route) > 1 ? { ...call, route } : { method: call.method, route })
          .length > 0;
      const word = lastWordOf(route);
      const found =
        word && this.#byRoute.only(word, from.repository, ({ service, offer }) => service !== from && isIt(offer));
      if (!found) continue;
      const isTelling = route === call.route && fixedSegmentsIn(route) > 1;
      const evidence = `only it has the route, at ${found.offer.path}:${found.offer.line}`;
      return { service: found.service, route, confidence: isTelling ? "likely" : "review", evidence };
    }
    return undefined;
  }

  #atAddress(
    from: FleetService,
    addresses: readonly Address[],
    isWanted: (service: FleetService, address: Address) => boolean,
  ) {
    for (const address of addresses) {
      const found = this.#byHost.only(keyOf(address), from.repository, ({ service }) => isWanted(service, address));
      if (!found) continue;
      const { source, path, line } = found.address;
      const isSure = found.service.repository === from.repository || !isLoopback(address.host);
      const evidence = `${shown(address)} is its address in the ${source}${["compose", "kubernetes", "tye"].includes(source) ? " file" : ""} at ${path}:${line}`;
      return { service: found.service, confidence: isSure ? ("certain" as const) : ("likely" as const), evidence };
    }
    return undefined;
  }

  #named(from: FleetService, addresses: readonly Address[], isWanted: (service: FleetService) => boolean) {
    for (const address of addresses) {
      const words = wordsOf(hostOf(address)).split(" ");
      for (const name of new Set([words.join(""), stemOf(words)])) {
        const found = this.#byName.only(name, from.repository, ({ service }) => service !== from && isWanted(service));
        const evidence = `${address.host} at ${address.path}:${address.line} is like its name`;
        if (found) return { service: found.service, confidence: "likely" as const, evidence };
      }
    }
    return undefined;
  }
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.includes(host);
}

/** A host on the internet, and no name inside a cluster or a private network. */
export function isOutside(address: Address): boolean {
  const host = hostOf(address);
  const isInside = /\.(?:api|grpc|web|app\d*|service|mvc|gateway|local|internal)$|^(?:10|127|192\.168)\./.test(host);
  return address.source !== "name" && host.includes(".") && !isInside;
}

function shown({ host, port }: Address): string {
  return port === undefined ? host : `${host}:${port}`;
}

function keyOf(address: Address): string {
  return isLoopback(address.host) ? `:${address.port}` : hostOf(address);
}

/** Kubernetes reaches `orders` also as `orders.shop.svc.cluster.local`. */
function hostOf({ host }: Address): string {
  return host.replace(/\.[^.]+\.svc(?:\.cluster\.local)?$/, "");
}

/** `Shop.Orders.API` is called `shop-orders-api`, `orders-api`, `order-service` or `orders`. */
function namesOf(project: string): string[] {
  const words = wordsOf(project).split(" ");
  const runs = words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1)),
  );
  return [...new Set(runs.filter(stemOf).flatMap((run) => [run.join(""), stemOf(run)]))];
}

function stemOf(words: readonly string[]): string {
  return words.flatMap((word) => (KINDS_OF_PROGRAM.has(word) ? [] : word.replace(/s$/, ""))).join("");
}

function lastWordOf(route: string): string | undefined {
  return route
    .toLowerCase()
    .split("/")
    .findLast((part) => part && !part.includes("{"));
}
