import { toSarif } from "@skillwright/findings";
import type { Checkout } from "@skillwright/repo";
import type { Caveats } from "@skillwright/tool-kit";
import type { DebtReport } from "./schema.ts";
import { toMarkdown } from "./text.ts";

export const FORMATS = ["markdown", "json", "sarif", "html"] as const;

/** The report in each format that it can be saved in. All but JSON fold the caveats into what was not checked. */
export function formatsOf(data: DebtReport & Caveats, tool: { name: string; version: string }) {
  const skipped = data.skipped.map(({ path, reason }) => `${path} was skipped: ${reason}.`);
  const report = { ...data, notChecked: [...data.notChecked, ...data.warnings, ...skipped] };
  const { trend, teams } = data;
  const properties = (trend || teams) && { trend, teams };
  return {
    markdown: () => toMarkdown(report),
    json: () => JSON.stringify(data, null, 2),
    sarif: (checkout?: Checkout) =>
      JSON.stringify(toSarif({ ...report, tool, notes: report.notChecked, checkout, properties }), null, 2),
    html: async () => (await import("../html/page.ts")).toHtml(report),
  };
}
