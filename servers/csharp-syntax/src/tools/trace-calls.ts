import { InputError } from "@skillwright/repo";
import { DEFAULT_DEPTH, MAX_DEPTH, trace } from "@skillwright/surface/trace";
import { defineTool, pathArgument } from "@skillwright/tool-kit";
import * as z from "zod";
import { parseArguments } from "../scope.ts";
import { sequenceDiagram } from "../trace/diagram.ts";
import { renderTrace } from "../trace/render.ts";

const start = z.string().trim().min(1).max(2000).optional();

export const traceCalls = defineTool({
  name: "trace_calls",
  description:
    "Follow calls through interfaces, delegates and messages: from a symbol or route down to its database, message and HTTP effects, or to it from endpoints, jobs and tests.",
  effect: "read",
  input: z.strictObject({
    from: start.describe('OrderService.Place, "POST /orders" or File.cs:12. Several, with commas'),
    to: start.describe("The same, to find what reaches it"),
    path: pathArgument,
    depth: z.number().int().min(1).max(MAX_DEPTH).default(DEFAULT_DEPTH),
    mermaid: z.boolean().default(false).describe("As a sequence diagram"),
    code: z.boolean().optional().describe("With from: the steps' source, for the tree"),
    symbols: parseArguments.symbols,
  }),
  output: trace,
  async run({ from, to, mermaid, ...rest }, { checkout }) {
    const start = from ?? to;
    if (start === undefined || (from && to))
      throw new InputError("Give either from, for what a call leads to, or to, for what reaches it.");
    if (to && rest.code) throw new InputError("code goes with from. To read a caller, use read_csharp_symbol.");
    const [{ traceIn }, { engine }] = await Promise.all([
      import("@skillwright/surface/trace-in"),
      import("../csharp-engine.ts"),
    ]);
    const direction = from ? "from" : "to";
    const found = await traceIn(checkout, engine, { ...rest, direction, start });
    return mermaid && found.steps.length > 0 ? { ...found, mermaid: sequenceDiagram(found, direction) } : found;
  },
  render: (data, { from }) => renderTrace(data, from ? "from" : "to"),
});
