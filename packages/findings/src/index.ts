export { Baseline, baselineSummary, status } from "./baseline.ts";
export type { Cases } from "./cases.ts";
export type { ConventionRule } from "./conventions-schema.ts";
export { decide, decisions } from "./decisions.ts";
export {
  bySeverity,
  type Confidence,
  compareFindings,
  confidence,
  type Finding,
  finding,
  isAtLeast,
  type Region,
  type SavedFinding,
  SEVERITIES,
  type Severity,
  savedFinding,
  severity,
} from "./finding.ts";
export { bareId, findingIdOf, isFindingId, withDistinctIds } from "./finding-id.ts";
export {
  acceptReport,
  baselineLines,
  findingsReport,
  REPORT_FORMATS,
  refuseNarrowed,
  reportFormats,
} from "./findings-report.ts";
export { groupedFindings, idTag, tally } from "./grouped.ts";
export { failuresOf, incomplete } from "./incomplete.ts";
export { regionFinder, START_OF_FILE } from "./line-region.ts";
export { type Kept, openPipeline, ungradedFindings, worstFirst } from "./pipeline.ts";
export { HABIT_RULE_ID, loadPolicy, type Policy, placeIn, policyMatcher, refuseUnknownRules } from "./policy.ts";
export { dismissalFields, POLICY_FILE, policySchema } from "./policy-schema.ts";
export { finishReport, reportCommand, reportFlags } from "./report-command.ts";
export { type Breach, breachesOf, type Hit, type Rule, type RuleInfo } from "./rule.ts";
export {
  chosenRules,
  findingFilter,
  isNarrowing,
  type Narrowing,
  ruleList,
  rulesBehind,
  severityArgument,
} from "./rule-choice.ts";
export { toSarif } from "./sarif.ts";
export { readSaved } from "./saved-files.ts";
export { dismissedCount, silencedList, silencedSentences, sumSilenced } from "./silenced.ts";
export type { Owner, SuppressionSources } from "./suppression.ts";
export type { MemberDescription, TypeDescription } from "./type-description.ts";
export { unmatchedEntries } from "./unmatched-entries.ts";
