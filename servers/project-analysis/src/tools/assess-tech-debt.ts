import { type DebtReport, debtReport, FORMATS, formatsOf, renderReport, trendArgument } from "@skillwright/debt";
import { reportCommand, severityArgument } from "@skillwright/findings";
import { type Context, commaList, defineTool, globArguments, pathArgument } from "@skillwright/tool-kit";
import * as z from "zod";
import { name, version } from "../../package.json";
import type { NetworkFlags } from "../network-settings.ts";

export const assessTechDebt = defineTool({
  name: "assess_tech_debt",
  description:
    "The ranked tech-debt report of a repository, a service or a folder of repositories: security, dependencies, " +
    "tests, hotspots, smells, copies and markers, graded by the team's policy. Start here for any question on debt or health.",
  effect: "network",
  input: z.strictObject({
    path: pathArgument,
    severity: severityArgument,
    rules: commaList("Rule ids to list in full"),
    project: z.string().optional().describe("Project name, to list in full"),
    owner: z.string().optional().describe("From CODEOWNERS, or none"),
    trend: trendArgument,
    flows: z.boolean().optional().describe("Rank the flows that move money, stock or rights"),
    coverage: commaList("Cobertura files, or a folder of them"),
    markerAge: z.boolean().optional().describe("Date TODOs by git blame (slow)"),
    ...globArguments,
  }),
  pathLists: ["coverage"],
  output: debtReport,
  async run({ path, ...request }, context: Context<NetworkFlags>) {
    const { assess } = await import("@skillwright/debt/assess");
    return assess(path, request, context);
  },
  render: (report, { rules, project }) => renderReport(report, Boolean(rules?.length || project)),
  command: reportCommand<DebtReport>({
    formats: FORMATS,
    formatsOf: (report) => formatsOf(report, { name, version }),
    accept: async (checkout, report) => (await import("@skillwright/debt/assess")).acceptFindings(checkout, report),
    baselinesOf: ({ repositories }) => repositories.map(({ baseline }) => baseline),
  }),
});
