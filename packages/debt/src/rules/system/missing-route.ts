import { defineRule } from "@skillwright/findings/rule";
import { didYouMean } from "@skillwright/repo";
import { type FleetService, offersAnswering, UNKNOWN_PART } from "@skillwright/surface/system";
import type { SystemRule } from "../../system/system-rule.ts";

export const missingRoute = defineRule<SystemRule>({
  id: "missing-route",
  severity: "high",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  reports:
    "A call whose address leads to a service that has no such route. It is medium when the service was matched only by a similar name. A call is not reported if it asks for a file, if part of its path is unknown, or if some of the service's routes could not be read.",
  why: "The call fails each time that it is made.",
  fix: "Call the route that the service has, or remove the call.",
  check: ({ calls, nameOf }) =>
    calls.flatMap(({ from, to, call, route, offers, via, confidence }) => {
      const isTold =
        !route.startsWith(`/${UNKNOWN_PART}`) && !route.startsWith(UNKNOWN_PART) && !/[^/]\{\?\}$|\.\w+$/.test(route);
      if (offers.length > 0 || !isTold || call.prefixUnknown || call.implied || !isKnownInFull(to)) return [];
      const methods = offersAnswering(to.offers, { method: UNKNOWN_PART, route }).map(({ method }) => method);
      const hint =
        methods.length > 0
          ? ` That route takes ${[...new Set(methods)].join(", ")}.`
          : didYouMean(
              route,
              to.offers.map((offer) => offer.route),
            );
      return {
        path: call.path,
        line: call.line,
        severity: confidence === "certain" ? "high" : "medium",
        message: `${nameOf(from)} calls ${call.method} ${route}${via ? ` through ${nameOf(via)}` : ""}, and ${nameOf(to)} does not have it.${hint}`,
        subject: `${from.name} ${call.method} ${call.route}`,
      };
    }),
});

function isKnownInFull({ offers, hasUnseenRoutes }: FleetService): boolean {
  return (
    !hasUnseenRoutes &&
    offers.length > 0 &&
    !offers.some(({ route, prefixUnknown }) => prefixUnknown || route.startsWith(`/${UNKNOWN_PART}`))
  );
}
