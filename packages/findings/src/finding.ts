import { byPath, ordinal } from "@skillwright/repo";
import * as z from "zod";
import { SEVERITIES, type Severity } from "./severities.ts";

export { SEVERITIES, type Severity };

export const severity = z.enum(SEVERITIES);

/** `certain`: the text proves it. `likely`: true unless something out of sight says otherwise. `review`: a person must judge. */
export const confidence = z.enum(["certain", "likely", "review"]);
export type Confidence = z.infer<typeof confidence>;

export const finding = z.object({
  /** Short, and the same in every run and every command. */
  id: z.string(),
  rule: z.string(),
  severity,
  confidence,
  path: z.string(),
  line: z.number(),
  /** Lines and columns count from 1, and columns in UTF-16 units. `endColumn` is the first after the range. */
  column: z.number(),
  endLine: z.number(),
  endColumn: z.number(),
  /** What is wrong here, as plain text. The general reason and fix belong to the rule. */
  message: z.string(),
  /** What to do to this very code, where the rule can tell. */
  fix: z.string().optional(),
  /** What the finding is about, in words that outlive an edit: a member, an endpoint, a package id. Never a line or a count. */
  subject: z.string().optional(),
});
export type Finding = z.infer<typeof finding>;

export type Region = Pick<Finding, "line" | "column" | "endLine" | "endColumn">;

/** A finding in a report that may have been saved before findings had ids and ranges. */
export const savedFinding = finding.partial({ id: true, column: true, endLine: true, endColumn: true });
export type SavedFinding = z.infer<typeof savedFinding>;

export function isAtLeast(actual: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(actual) <= SEVERITIES.indexOf(threshold);
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

/** A total order: by severity, then rule, then place. */
export function compareFindings(a: SavedFinding, b: SavedFinding): number {
  return (
    bySeverity(a, b) ||
    ordinal(a.rule, b.rule) ||
    byPath(a, b) ||
    a.line - b.line ||
    ordinal(a.message, b.message) ||
    (a.column ?? 0) - (b.column ?? 0)
  );
}

/** A subject can be a comment's text, which stays the same when an editor respaces or recomposes it. */
export function plainSubject(subject: string): string {
  return subject.normalize().replace(/\s+/g, " ").trim();
}
