/** Which endpoint that anyone may call a value comes in by. */
import type { Endpoint } from "@skillwright/surface";
import type { ValueOrigin } from "../security/value-origin.ts";
import type { Served } from "./endpoints.ts";

export function openEndpointsOf({ operations }: Served): Endpoint[] {
  return operations.map(({ endpoint }) => endpoint).filter(isOpen);
}

export function isOpen({ authorization }: Endpoint): boolean {
  return authorization === "none" || authorization === "anonymous";
}

/** `Origins` names a handler by its method, or by the route of a lambda. */
export function endpointTaking(origin: ValueOrigin, open: readonly Endpoint[]): Endpoint | undefined {
  if (origin.kind !== "request" || !origin.handler) return undefined;
  const mapped = /^the route "(.+)"$/.exec(origin.handler)?.[1];
  return open.find(({ handler, route }) => (mapped ? route.endsWith(mapped) : handler === origin.handler));
}
