// The calls that map routes, told apart: those of a service's domain, and those that any service has.
import { ancestorsOf, type Call, type Node } from "@skillwright/csharp";
import { GROUP_CALL, ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import { routeLead } from "@skillwright/surface/scaffolding";
import { callsIn } from "../syntax.ts";
import { chainOf } from "./chains.ts";

/** The routes by which an orchestrator or an operator asks any service how it is. */
const PROBE =
  /(?<![a-z])(?:health(?:z|checks?)?|alive|live(?:z|ness)?|ready|readyz|readiness|ping|version|metrics)(?![a-z]|:|\})/i;
/** Of the conventions that start with `Require`, these let anybody in. */
const NO_GUARD = ["RequireCors", "RequireRateLimiting", "RequireHost"];

export function isProbeRoute(route: string): boolean {
  return PROBE.test(route);
}

export function isDomainRoute(call: Call): boolean {
  const { name, node, args } = call;
  const route = args[0]?.value.text ?? "";
  const isHome = name === "MapGet" && /^"\/?"$/.test(route) && !isOnGroup(call);
  // A team's own MapGet hands its parameters on.
  const handsOn = args.every(({ value }) => parameterNamed(node, value.text));
  return ROUTE_CALLS.includes(name) && !isHome && !handsOn && !isProbeRoute(route) && !showsErrors(call);
}

/** The route that `UseExceptionHandler("/error")` sends a failed request to. */
function showsErrors({ node, args: [route] }: Call): boolean {
  const path = route?.value.text.toLowerCase();
  return callsIn(node.tree.rootNode).some(
    ({ name, args: [first] }) => name === "UseExceptionHandler" && first && first.value.text.toLowerCase() === path,
  );
}

/** A link such as `RequireAuthorization` or a team's `RequirePermission`. */
export function isGuard({ name }: Pick<Call, "name">): boolean {
  return /^Require[A-Z]/.test(name) && !NO_GUARD.includes(name);
}

/** Whether a route goes on after `api/v1`. */
export function namesSomething(route: string): boolean {
  return route.replace(/^\/|\/$/g, "").length > routeLead(route).length;
}

export function isOnGroup(call: Call): boolean {
  const links = chainOf(call);
  const root = links.at(-1)?.receiver?.text;
  const declared = call.node.tree.rootNode
    .descendantsOfType("variable_declarator")
    .filter((each) => each.childForFieldName("name")?.text === root);
  return (
    [...links, ...declared.flatMap(callsIn)].some(({ name }) => name === GROUP_CALL) ||
    parameterNamed(call.node, root ?? "")?.childForFieldName("type")?.text === "RouteGroupBuilder"
  );
}

function parameterNamed(inner: Node, name: string): Node | undefined {
  const method = ancestorsOf(inner).find(({ type }) => type === "method_declaration");
  return method
    ?.childForFieldName("parameters")
    ?.namedChildren.find((each) => each.childForFieldName("name")?.text === name);
}
