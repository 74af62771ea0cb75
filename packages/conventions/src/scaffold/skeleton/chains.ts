// The fluent calls of start-up code. Those of packages are not bound, so their names have to tell.
import { type Call, callOf } from "@skillwright/csharp";

const CHAINS =
  /^(?:Add|Use|With|Configure|Register)(?!(?:Options|\w+Client|Identity\w*|HealthChecks|Authentication|Controllers|Mvc)$)/;
export const NEEDS_NO_OPTIONS =
  /^Add(?:Mvc|Controllers\w*|Authentication|Authorization|SwaggerGen|OpenApi|Cors|Grpc|SignalR|ProblemDetails|ApiVersioning|MemoryCache)$/;
/** Called on the service collection, they give it back. */
const RETURNS_SERVICES =
  /^(?:Add(?:(?:Keyed)?(?:Singleton|Scoped|Transient)|HostedService|ExceptionHandler|ProblemDetails|DbContext(?:Pool|Factory)?)|Configure)$/;

/** All the calls of the chain that holds this one, from the last to the first. */
export function chainOf(call: Call): Call[] {
  const next = nextLink(call);
  if (next) return chainOf(next);
  const links = [call];
  for (const { receiver } of links) {
    const earlier = receiver && callOf(receiver);
    if (earlier) links.push(earlier);
  }
  return links;
}

/** Whether the links after one that is not bound still compile without it. */
export function isDispensable(call: Call): boolean {
  const { name, receiver } = call;
  if (receiver?.type === "invocation_expression") return CHAINS.test(name);
  const next = nextLink(call)?.name ?? "";
  const startsAfresh = RETURNS_SERVICES.test(next) || NEEDS_NO_OPTIONS.test(next);
  return (
    /[sS]ervices$/.test(receiver?.text ?? "") && (RETURNS_SERVICES.test(name) || (CHAINS.test(name) && startsAfresh))
  );
}

export function nextLink({ node }: Call): Call | undefined {
  const outer = node.parent?.parent && callOf(node.parent.parent);
  return outer && outer.receiver?.id === node.id ? outer : undefined;
}
