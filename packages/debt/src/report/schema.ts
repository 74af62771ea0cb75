import {
  baselineSummary,
  decisions,
  incomplete,
  ruleList,
  savedFinding,
  severity,
  silencedList,
  status,
} from "@skillwright/findings";
import { FORGES } from "@skillwright/repo";
import { manifest } from "@skillwright/surface/manifest";
import * as z from "zod";
import { historySummary, hotspot } from "../hotspots/hotspot.ts";

const totals = z.object({ critical: z.number(), high: z.number(), medium: z.number(), low: z.number() });
export type Totals = z.infer<typeof totals>;

const rankedFinding = savedFinding.extend({
  project: z.string().optional().describe("The path of the project that it lies in"),
  alsoIn: z
    .array(z.string())
    .optional()
    .describe("Other projects that it is about, as when it lies in a file they share"),
  score: z.number().describe("Its rank within its grade"),
  businessCritical: z.literal(true).optional(),
  inHotspot: z.literal(true).optional(),
  status,
  repeats: z.string().optional().describe("The place of the finding that speaks for this one, as both are one mistake"),
  changedOn: z.string().optional().describe("The day on which a marker's line last changed"),
  owners: z.array(z.string()).optional().describe("From CODEOWNERS"),
  authors: z.array(z.string()).optional().describe("Without an owner, who changed its file most in the last year"),
  excerpt: z
    .object({ line: z.number(), lines: z.array(z.string()) })
    .optional()
    .describe("The code around a critical or high finding, without secrets"),
  uncommitted: z.literal(true).optional().describe("Its file is not in the commit that the links lead to, or differs"),
});
export type RankedFinding = z.infer<typeof rankedFinding>;

export const trendArgument = z.int().min(1).max(40).optional().describe("Past quarters to compare (slow)");

const trendPoint = z.object({ date: z.string(), totals, code: z.number() });
export type TrendPoint = z.infer<typeof trendPoint>;

const team = z.object({ owner: z.string(), totals, new: z.number(), repositories: z.array(z.string()) });
export type TeamRow = z.infer<typeof team>;

const flow = z.object({
  entry: z.string().describe("A route, a consumer or a job"),
  path: z.string(),
  line: z.number().describe("Of its handler"),
  stakes: z.array(z.enum(["money", "stock", "rights"])),
  amounts: z.array(z.string()).describe("The decimal values that its caller sends"),
  members: z.array(z.string()).describe("Those that work on what is at stake"),
  score: z.number(),
});
export type RankedFlow = z.infer<typeof flow>;

const repository = z.object({
  name: z.string(),
  path: z.string(),
  code: z.number().describe("Lines of the team's own program code"),
  testCode: z.number(),
  totals,
  history: historySummary,
  baseline: baselineSummary.optional(),
  uncheckedRules: z.array(z.string()),
  runtimes: z
    .array(z.object({ name: z.string(), supported: z.boolean().optional() }))
    .optional()
    .describe("In a fleet, what its programs run on"),
  services: z.array(manifest).optional().describe("What each deployable project offers and uses"),
  decisions: decisions.optional(),
  owners: z.array(z.string()).optional().describe("All that its CODEOWNERS names"),
  serviceOwners: z
    .array(z.object({ path: z.string(), owners: z.array(z.string()) }))
    .optional()
    .describe("Of the files that its services name, for the findings that show only in a fleet"),
  remote: z
    .object({
      forge: z.enum(FORGES),
      url: z.string().regex(/^https?:\/\//),
      folder: z.string().describe("What was assessed, from the top of the repository"),
    })
    .optional(),
  trend: z
    .array(trendPoint.extend({ commit: z.string() }))
    .optional()
    .describe("The last day and commit of past quarters, the oldest first"),
  trendEnds: z
    .object({
      today: totals.describe("Counted as the past quarters are"),
      fromStart: z.boolean().describe("The code did not exist before the first of them"),
    })
    .optional(),
});
export type RepositoryRow = z.infer<typeof repository>;

const project = z.object({
  name: z.string(),
  path: z.string(),
  repository: z.string(),
  kind: z.string(),
  deployable: z.boolean(),
  targetFrameworks: z.array(z.string()),
  projectReferences: z.array(z.string()),
  packages: z.array(
    z.object({ id: z.string(), version: z.string().describe("As written, after expansion").nullable() }),
  ),
  code: z.number(),
  tested: z.boolean().describe("A test project reaches it"),
  coverage: z.number().optional().describe("The percentage of its lines that are covered"),
});
export type ProjectRow = z.infer<typeof project>;

/** What `assess_tech_debt` gives, and version 1 of the saved report. A portfolio is one with several repositories. */
export const debtReport = z.object({
  version: z.literal(1),
  date: z.string(),
  narrowed: z.boolean().describe("Arguments have left some findings out"),
  narrowedTo: z
    .object({ severity, rules: z.array(z.string()), projects: z.array(z.string()), owners: z.array(z.string()) })
    .partial()
    .optional(),
  totals,
  findings: z.array(rankedFinding).describe("The most pressing first"),
  rules: ruleList,
  silenced: silencedList.optional(),
  repositories: z.array(repository),
  trend: z.array(trendPoint).optional().describe("Of all repositories together: past quarters, then today"),
  teams: z.array(team).optional().describe("By owner, the worst first"),
  projects: z.array(project),
  hotspots: z.array(hotspot),
  flows: z.array(flow).optional().describe("Those most worth reading for faults that no rule sees"),
  drift: z.array(
    z.object({
      name: z.string(),
      versions: z.array(z.object({ version: z.string(), repositories: z.array(z.string()) })),
    }),
  ),
  notChecked: z.array(z.string()),
  incomplete: incomplete.optional(),
});
export type DebtReport = z.infer<typeof debtReport>;
