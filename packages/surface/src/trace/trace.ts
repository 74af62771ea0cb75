import * as z from "zod";
import { EFFECT_KINDS, OPERATIONS } from "../effects/effect.ts";
import { AUTHORIZATIONS } from "../surface.ts";

export const [DEFAULT_DEPTH, MAX_DEPTH] = [12, 40];

const VIAS = [
  ...(["start", "call", "constructor", "property", "delegate"] as const),
  ...(["registration", "implementation", "override", "overload", "message"] as const),
];
export type Via = (typeof VIAS)[number];

const place = { path: z.string(), line: z.number() };
const step = z.number().describe("Its index in steps");
const possible = z.boolean().optional().describe("The way to it has a choice that is only made at run time");

const gap = z.object({
  reason: z.enum(["unbound", "abstract", "delegate", "package", "limit"]),
  name: z.string(),
  ...place,
});
/** A call that the trace could not follow. */
export type Gap = z.infer<typeof gap>;

export const trace = z.object({
  steps: z
    .array(
      z.object({
        symbol: z.string(),
        ...place,
        depth: z.number(),
        via: z.enum(VIAS).describe("How the call between it and the step above it is made"),
        callLine: z.number().optional().describe("The line of that call, in the caller's file"),
        message: z.string().optional(),
        oneOf: z.number().optional().describe("How many members that call could run"),
      }),
    )
    .describe("A tree, each step before those under it"),
  effects: z.array(
    z.object({
      kind: z.enum(EFFECT_KINDS),
      name: z.string().describe("An entity, table, message or address. {?} is only known at run time"),
      ...place,
      step,
      operation: z.enum(OPERATIONS).optional(),
      bulk: z.boolean().optional(),
      uncertain: z.boolean().optional().describe("It is inferred, or what it does cannot be seen"),
      inProcess: z.boolean().optional(),
      possible,
    }),
  ),
  endpoints: z.array(
    z.object({
      method: z.string(),
      route: z.string(),
      authorization: z.enum(AUTHORIZATIONS),
      policies: z.array(z.string()).optional(),
      ...place,
      step,
      possible,
    }),
  ),
  triggers: z
    .array(z.object({ kind: z.string(), name: z.string(), ...place, step, possible }))
    .describe("Consumers and jobs"),
  tests: z.array(z.object({ symbol: z.string(), ...place, step, possible })),
  gaps: z.array(gap).describe("The calls that were not followed"),
  candidates: z.array(z.object({ symbol: z.string(), ...place })).describe("What an ambiguous name can mean"),
  mermaid: z.string().optional(),
  code: z.array(z.object({ symbol: z.string(), ...place, source: z.string() })).optional(),
});
export type Trace = z.infer<typeof trace>;

export function emptyTrace(): Trace {
  return { steps: [], effects: [], endpoints: [], triggers: [], tests: [], gaps: [], candidates: [] };
}
export { EFFECT_KINDS };
