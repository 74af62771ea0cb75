// Joins what each service uses with what another offers. The map, the system's rules and the review of a change read these.

import type { Confidence } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { UNKNOWN_PART } from "../routes.ts";
import type { MessageEnd, OfferedRoute, OutgoingCall } from "./manifest.ts";
import { fixedSegmentsIn, forwardedRoute, offersAnswering } from "./route-match.ts";
import { type FleetService, type Target, Targets } from "./targets.ts";

/** A call and where it ends. One through a gateway gives two: one to the gateway, and one `via` it. */
export interface CallConnection extends Omit<Target, "service"> {
  from: FleetService;
  to: FleetService;
  call: OutgoingCall;
  /** The path as it arrives. */
  route: string;
  /** Those of `to` that answer it. None if it lacks the route. */
  offers: readonly OfferedRoute[];
  via?: FleetService;
}

interface ForwardConnection extends Omit<Target, "service"> {
  from: FleetService;
  to: FleetService;
  offer: OfferedRoute;
}

export interface MessageConnection {
  from: FleetService;
  to: FleetService;
  published: MessageEnd;
  consumed: MessageEnd;
  confidence: Confidence;
}

export interface Connections {
  calls: CallConnection[];
  forwards: ForwardConnection[];
  /** Also those within one service. */
  messages: MessageConnection[];
}

/** Gateways in a row, past which there is a loop. */
const MOST_HOPS = 3;

export function connectionsOf(services: readonly FleetService[]): Connections {
  const targets = new Targets(services);
  const forwards = services.flatMap((from) =>
    from.offers.flatMap((offer) => {
      const { method, forward, path, line } = offer;
      if (!forward) return [];
      const sent = {
        method: method === "ANY" ? UNKNOWN_PART : method,
        route: forward.route,
        to: forward.to,
        path,
        line,
        by: "",
      };
      const takes = ({ route }: OfferedRoute) =>
        offersAnswering([{ ...offer, route: forward.route }], { method, route }).length > 0;
      const answers = ({ offers }: FleetService) => offers.some(takes) || offersAnswering(offers, sent).length > 0;
      const target =
        targets.find(from, forward.to, answers) ?? targets.byRoute(from, sent) ?? targets.byName(from, forward.to);
      return target && target.service !== from
        ? { from, to: target.service, offer, confidence: target.confidence, evidence: target.evidence }
        : [];
    }),
  );
  const onward = new Map(forwards.map((each) => [each.offer, each]));
  const follow = (connection: CallConnection, hops: number): CallConnection[] => {
    const { to: gateway, call, offers } = connection;
    const next = hops < MOST_HOPS ? offers.flatMap((offer) => onward.get(offer) ?? []) : [];
    return [
      connection,
      ...next.slice(0, 1).flatMap(({ to, offer, confidence }) => {
        const route = forwardedRoute(offer.route, offer.forward?.route ?? offer.route, connection.route);
        const answering = offersAnswering(to.offers, { method: call.method, route });
        const evidence = `${gateway.name} forwards it by ${offer.path}:${offer.line}`;
        const weaker = confidence === "certain" ? connection.confidence : confidence;
        return follow(
          { ...connection, to, route, offers: answering, via: gateway, evidence, confidence: weaker },
          hops + 1,
        );
      }),
    ];
  };
  const forwardsTo = groupBy(forwards, ({ to }) => to);
  /** Where a route matches only without its prefix, the gateway that takes that prefix off is the one called. */
  const byRoute = (from: FleetService, call: OutgoingCall): Target | undefined => {
    const found = targets.byRoute(from, call);
    if (!found || found.route === call.route) return found;
    const [door, ...others] = (forwardsTo.get(found.service) ?? []).filter(
      ({ from: gateway, offer }) =>
        gateway !== from &&
        fixedSegmentsIn(offer.route) > 0 &&
        offersAnswering([offer], { method: call.method, route: call.route }).length > 0,
    );
    if (!door || others.some((each) => each.from !== door.from)) return found;
    const evidence = `only it forwards the route, at ${door.offer.path}:${door.offer.line}`;
    return { service: door.from, confidence: "likely", evidence };
  };
  const calls = services.flatMap((from) =>
    from.calls.flatMap((call) => {
      const answers = ({ offers, kind }: FleetService) =>
        call.implied ? kind.startsWith("web") : offersAnswering(offers, call).length > 0;
      const target = targets.find(from, call.to, answers) ?? byRoute(from, call);
      if (!target) return [];
      const { service: to, ...how } = { route: call.route, ...target };
      return follow({ from, to, call, offers: offersAnswering(to.offers, { ...call, route: how.route }), ...how }, 0);
    }),
  );
  return { calls, forwards, messages: messageConnections(services) };
}

function messageConnections(services: readonly FleetService[]): MessageConnection[] {
  const endsOf = (direction: MessageEnd["direction"]) =>
    services.flatMap((service) =>
      service.messages.flatMap((end) => (end.direction === direction ? { service, end } : [])),
    );
  const consumers = endsOf("consumes");
  const byName = groupBy(consumers, ({ end }) => end.name);
  const byTopic = groupBy(consumers, ({ end }) => end.topic);
  return endsOf("publishes").flatMap(({ service: from, end: published }) => {
    const { name, bases = [], topic } = published;
    const onTopic = topic === undefined ? [] : (byTopic.get(topic) ?? []);
    const named = [name, ...bases].flatMap((each) => byName.get(each) ?? []).filter(({ end }) => !(topic && end.topic));
    return [...onTopic, ...named].flatMap(({ service: to, end: consumed }) => {
      const isByBase = !onTopic.some(({ end }) => end === consumed) && consumed.name !== name;
      if (
        to !== from &&
        ((published.inProcess && consumed.inProcess) || (isByBase && (published.inProcess || consumed.inProcess)))
      )
        return [];
      const isSure = ![published, consumed].some(({ guessed, inProcess }) => guessed || inProcess) && !isByBase;
      return { from, to, published, consumed, confidence: isSure ? ("certain" as const) : ("likely" as const) };
    });
  });
}
