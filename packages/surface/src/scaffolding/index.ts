import { FRAMEWORKS, frameworksOf } from "../frameworks.ts";
import type { ProductCode } from "../product-code.ts";
import type { RoleHolder } from "../roles/holder.ts";
import { isKindOf } from "../type-shapes.ts";
import type { QueueNames, RouteClass, SampleBrief, SampleCode } from "./scaffolding.ts";

export { controllerSample, guardsOn } from "../controllers/sample.ts";
export { isContext } from "../frameworks/entity-framework.ts";
export { workerSample } from "../frameworks/hosted-services.ts";
export { isConcrete, supertypesOf } from "../type-shapes.ts";
export {
  constantText,
  endpointsSummary,
  type QueueNames,
  routeLead,
  type SampleBrief,
  type SampleCode,
  statusHandler,
  statusTest,
} from "./scaffolding.ts";

const KNOWN = FRAMEWORKS.flatMap(({ scaffolding }) => scaffolding ?? []);

/** By the name of a call, those of which one has to come before it. */
export const NEEDED_CALLS = new Map(KNOWN.flatMap(({ needs = {} }) => Object.entries(needs)));

/** Of the brokers' libraries that some code uses. */
export function queueNamesIn(code: ProductCode): QueueNames {
  return Object.fromEntries(frameworksOf(code).flatMap(({ scaffolding }) => Object.entries(scaffolding?.queues ?? {})));
}

/** In the style of the model's framework. Undefined for routes that are mapped by calls. */
export function sampleLike(brief: SampleBrief): SampleCode | undefined {
  return KNOWN.flatMap(({ sample }) => sample?.(brief) ?? [])[0];
}

export function routeClassFor(type: RoleHolder["type"]): RouteClass | undefined {
  return KNOWN.flatMap(({ routeClass }) => routeClass ?? []).find(({ standsFor }) => isKindOf(type.self, ...standsFor));
}
