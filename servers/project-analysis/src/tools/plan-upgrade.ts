import { upgradePlan } from "@skillwright/debt/upgrade-plan";
import { type Context, defineTool, globArguments, pathArgument } from "@skillwright/tool-kit";
import * as z from "zod";
import type { NetworkFlags } from "../network-settings.ts";
import { renderPlan, renderWritten } from "../render/upgrade.ts";

export const planUpgrade = defineTool({
  name: "plan_upgrade",
  description:
    "Plan a move to a newer .NET for a repository, a service or a folder of repositories: the order, every pin to " +
    "change and what will break. For .NET Framework, what cannot be ported. Changes nothing.",
  effect: "network",
  input: z.strictObject({
    path: pathArgument,
    to: z.string().optional().describe("Such as net10.0; default: newest LTS"),
    diff: z.boolean().optional().describe("Show each edit"),
    exclude: globArguments.exclude,
  }),
  output: upgradePlan,
  async run(request, context: Context<NetworkFlags>) {
    return (await import("@skillwright/debt/upgrade")).planUpgrade(request, context);
  },
  render: (plan, { diff }) => renderPlan(plan, diff ?? false),
  command: {
    flags: z.strictObject({ write: z.boolean().default(false).describe("Make the edits, all of them or none") }),
    async finish(plan, { write }, { checkout }) {
      if (!write) return {};
      (await import("@skillwright/debt/upgrade-write")).writeUpgrade(checkout, plan);
      return { answer: renderWritten(plan) };
    },
  },
});
