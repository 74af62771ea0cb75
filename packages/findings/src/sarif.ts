// SARIF 2.1.0, within the limits of GitHub's code scanning.
import { createHash } from "node:crypto";
import { type Checkout, count, number } from "@skillwright/repo";
import { clip } from "@skillwright/tool-kit";
import type { Log, Region, ReportingDescriptor, Result } from "sarif";
import { bySeverity, type SavedFinding, type Severity } from "./finding.ts";
import { tally } from "./grouped.ts";
import { type Completeness, failuresOf } from "./incomplete.ts";
import type { RuleList } from "./rule-choice.ts";
import { artifactOf, lineHashFinder } from "./sarif-places.ts";

const MAX_RESULTS = 5000;
const MAX_TAGS = 10;
const MAX_DESCRIPTION = 1024;

const LEVELS: Record<Severity, Result.level> = { critical: "error", high: "error", medium: "warning", low: "note" };

/** A score inside each of the bands that GitHub calls by the same four names. */
const SECURITY_SCORES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };

type Reported = SavedFinding & { status?: "new" | "accepted" | undefined; owners?: string[] | undefined };

export interface SarifInput extends Completeness {
  tool: { name: string; version: string };
  rules: RuleList;
  findings: readonly Reported[];
  /** What was not checked, or is uncertain. */
  notes: readonly string[];
  /** Where the findings' files are. A portfolio has none. */
  checkout?: Checkout | undefined;
  /** What the report says of the run as a whole. */
  properties?: Record<string, unknown> | undefined;
}

export function toSarif({ tool, rules, findings, notes, checkout, properties, ...report }: SarifInput): Log {
  // Code scanning reads neither `baselineState` nor `suppressions`: every result becomes an alert.
  const open = withFingerprints(findings)
    .filter(({ status }) => status !== "accepted")
    .sort(bySeverity);
  const [shown, cut] = [open.slice(0, MAX_RESULTS), open.slice(MAX_RESULTS)];
  const accepted = findings.length - open.length;
  const leftOut = [
    accepted > 0 && note("note", `Left out, as the baseline accepts them: ${count(accepted, "finding")}.`),
    cut.length > 0 &&
      note("warning", `Code scanning keeps ${number(MAX_RESULTS)} results, so these are left out: ${tally(cut)}.`),
  ].filter((each) => each !== false);
  const failures = new Set(failuresOf(report));
  const toolExecutionNotifications = [
    ...Array.from(failures, (text) => note("error", text)),
    ...leftOut,
    ...notes.filter((text) => !failures.has(text)).map((text) => note("note", text)),
  ];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { ...tool, rules: rules.map((rule) => descriptorOf(rule, shown)) } },
        invocations: [{ executionSuccessful: failures.size === 0, toolExecutionNotifications }],
        columnKind: "utf16CodeUnits",
        results: resultsOf(shown, checkout),
        ...(properties && { properties }),
      },
    ],
  };
}

function withFingerprints(findings: readonly Reported[]): (Reported & { fingerprint: string })[] {
  const seen = new Map<string, number>();
  return findings.map((found) => {
    const { rule, path, subject, message } = found;
    const hash = createHash("sha256")
      .update(`${rule}\0${path}\0${subject ?? message}`)
      .digest("hex")
      .slice(0, 32);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return { ...found, fingerprint: `${hash}:${seen.get(hash)}` };
  });
}

function resultsOf(findings: ReturnType<typeof withFingerprints>, checkout: Checkout | undefined): Result[] {
  const hashOfLine = checkout && lineHashFinder(checkout);
  const taken = new Set<string>();
  return findings.map((found) => {
    const { rule, path, line, fingerprint } = found;
    // Results of one rule that share a line's hash would be merged into one alert.
    const place = `${rule}\0${path}\0${line}`;
    const primaryLocationLineHash = (taken.has(place) ? undefined : hashOfLine?.(path, line)) ?? fingerprint;
    taken.add(place);
    return {
      ruleId: rule,
      level: LEVELS[found.severity],
      message: plain([found.message, found.fix].filter(Boolean).join(" ")),
      locations: [{ physicalLocation: { artifactLocation: artifactOf(path, checkout), region: regionOf(found) } }],
      partialFingerprints: { primaryLocationLineHash, "skillwright/v1": fingerprint },
      ...(found.status && { baselineState: "new" }),
      properties: { id: found.id, severity: found.severity, confidence: found.confidence, owners: found.owners },
    };
  });
}

function descriptorOf(rule: RuleList[number], gravestFirst: readonly Reported[]): ReportingDescriptor {
  const { id, severity, why, fix, equivalents, cwe } = rule;
  const tags = cwe === undefined ? [] : ["security", `external/cwe/cwe-${String(cwe).padStart(3, "0")}`];
  // Only a rule can have a score, and it stands for all its results. The usual grade could understate one.
  const gravest = gravestFirst.find((found) => found.rule === id)?.severity ?? severity;
  const description = (text: string) => ({ text: clip(plain(text).text, MAX_DESCRIPTION) });
  return {
    id,
    shortDescription: description(why),
    fullDescription: description(`${why} ${fix}`),
    help: plain(fix),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: [...new Set([...tags, ...equivalents])].slice(0, MAX_TAGS),
      ...(cwe !== undefined && { "security-severity": SECURITY_SCORES[gravest] }),
    },
  };
}

/** Code scanning wants all four numbers, which an old saved report does not have. */
function regionOf({ line, column = 1, endLine = line, endColumn = column }: SavedFinding): Region {
  return { startLine: Math.max(1, line), startColumn: column, endLine: Math.max(1, endLine), endColumn };
}

function note(level: "note" | "warning" | "error", text: string) {
  return { level, message: plain(text) };
}

/** In a SARIF message, square brackets make a link (3.11.6) and `{0}` a placeholder (3.11.5). */
function plain(text: string): { text: string } {
  return { text: text.replace(/[[\]]/g, "\\$&").replace(/\{\d+\}/g, "{$&}") };
}
