// What the answers of the commands that give findings have in common.
import { type Checkout, InputError } from "@skillwright/repo";
import { type Answer, type Caveats, number, unpaged } from "@skillwright/tool-kit";
import * as z from "zod";
import { Baseline, type BaselinePart, type BaselineSummary, baselineSummary, status } from "./baseline.ts";
import { finding } from "./finding.ts";
import { ruleList } from "./rule-choice.ts";
import { type SarifInput, toSarif } from "./sarif.ts";
import { silencedList, silencedSentences } from "./silenced.ts";

export const findingsReport = z.object({
  path: z.string(),
  narrowed: z.boolean().describe("Not every finding under the path is in it"),
  findings: z.array(finding.extend({ status })),
  rules: ruleList,
  silenced: silencedList,
  baseline: baselineSummary.optional(),
});
type FindingsReport = z.infer<typeof findingsReport>;

export const REPORT_FORMATS = ["markdown", "json", "sarif"] as const;

/** A report in each of `REPORT_FORMATS`. `notes` say what was not checked. */
export function reportFormats(
  report: FindingsReport & Caveats,
  inFull: () => Answer,
  tool: SarifInput["tool"],
  notes: readonly string[] = [],
) {
  const skipped = report.skipped.map(({ path, reason }) => `${path} was skipped: ${reason}.`);
  const all = [...notes, ...silencedSentences(report.silenced), ...report.warnings, ...skipped].filter(Boolean);
  return {
    markdown: () => unpaged(inFull(), report),
    json: () => JSON.stringify(report, null, 2),
    sarif: (checkout?: Checkout) => JSON.stringify(toSarif({ ...report, tool, notes: all, checkout }), null, 2),
  };
}

/** The line that a summary has on its baselines, if there are any. */
export function baselineLines(baselines: readonly (BaselineSummary | undefined)[]): string[] {
  const found = baselines.filter((baseline) => baseline !== undefined);
  const sum = (figures: number[]) => number(figures.reduce((total, figure) => total + figure, 0));
  const [added, accepted] = [sum(found.map((each) => each.new)), sum(found.map((each) => each.accepted))];
  const fixed = sum(found.flatMap((each) => each.fixed.map(({ count }) => count)));
  return found.length > 0 ? [`Against the baseline: ${added} new, ${accepted} accepted, ${fixed} fixed.`] : [];
}

/** `flags` are those that narrow the command. */
export function refuseNarrowed({ narrowed }: { narrowed: boolean }, flags: string): void {
  if (narrowed)
    throw new InputError(`A baseline must hold every finding, so it cannot be narrowed. Leave out ${flags}.`);
}

/** Writes the baseline, and gives the report as it stands against it. Entries of rules that were not `checked` stay. */
export async function acceptReport<Report extends FindingsReport>(
  checkout: Checkout,
  part: BaselinePart,
  report: Report,
  checked: (rule: string) => boolean,
): Promise<Report> {
  const start = checkout.roots.locate(report.path);
  const baseline = await new Baseline(checkout, part, start).update(report.findings, { start, checked });
  return { ...report, baseline, findings: report.findings.map((found) => ({ ...found, status: "accepted" })) };
}
