import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type DebtReport, debtReport, FORMATS, formatsOf, renderReport, trendArgument } from "@skillwright/debt";
import { finishReport, readSaved, reportFlags } from "@skillwright/findings";
import { expandWildcards, InputError } from "@skillwright/repo";
import { type Caveats, type CommandContext, caveats, defineCommand, jsonFlag } from "@skillwright/tool-kit";
import { name, version } from "../../package.json";
import type { NetworkFlags } from "../network-settings.ts";

export const portfolioCommand = defineCommand({
  name: "portfolio",
  description:
    "Join repositories, or their saved JSON reports, into one debt report with a row for each and the drift across them.",
  operands: { usage: "<folder or report>...", least: 1 },
  flags: reportFlags(FORMATS).extend({
    json: jsonFlag,
    trend: trendArgument.describe("Past quarters to assess in each folder; a saved report keeps its own"),
  }),
  async run({ json, trend, ...flags }, context: CommandContext<NetworkFlags>) {
    const { freeName, joinReports } = await import("@skillwright/debt/portfolio");
    const parts = new Map<string, DebtReport & Caveats>();
    for (const operand of context.operands.flatMap((typed) => expandWildcards(typed, context.cwd))) {
      const report = await reportOf(operand, trend, context);
      parts.set(freeName(report, resolve(context.cwd, operand), parts), report);
    }
    const data = joinReports(parts);
    const formats = formatsOf(data, { name, version });
    const output = json ? formats.json() : context.format(renderReport(data, false), data);
    return { output, ...(await finishReport(data, flags, formats)) };
  },
});

async function reportOf(
  operand: string,
  trend: number | undefined,
  { cwd, settings, checkoutAt }: CommandContext<NetworkFlags>,
): Promise<DebtReport & Caveats> {
  const absolute = resolve(cwd, operand);
  if (!existsSync(absolute)) throw new InputError(`"${operand}" does not exist.`);
  if (!statSync(absolute).isDirectory())
    return readSaved({ absolute, path: operand }, debtReport.extend(caveats.shape), "debt report");
  const { assess } = await import("@skillwright/debt/assess");
  const checkout = checkoutAt(absolute);
  const report = await assess(absolute, { trend }, { checkout, settings });
  return { ...report, skipped: checkout.skipped, warnings: checkout.warnings };
}
