// One mistake can cause findings in many places. Each place stays a finding, so that suppressions, dismissals and
// baselines keep their meaning, but the first is shown for all of them.
import { groupBy, some } from "@skillwright/repo";
import type { RankedFinding } from "./report/schema.ts";

const PLACES_SHOWN = 3;

/** `decisions` has, by id, what is the same for all the places of one mistake. */
export function withRepeatsMarked(
  findings: readonly RankedFinding[],
  decisions: ReadonlyMap<string | undefined, string | undefined>,
): RankedFinding[] {
  const alike = groupBy(
    findings.filter(({ id, severity }) => severity !== "low" && decisions.get(id) !== undefined),
    ({ id, rule, severity, status }) => [rule, severity, status, decisions.get(id)].join("\0"),
  );
  const marked = new Map<RankedFinding, RankedFinding>();
  for (const [first, ...others] of alike.values()) {
    if (others.length === 0) continue;
    const places = others.map(({ path, line }) => `${path}:${line}`);
    marked.set(first, { ...first, message: `${first.message} Also at ${some(places, PLACES_SHOWN)}.` });
    for (const other of others) marked.set(other, { ...other, repeats: `${first.path}:${first.line}` });
  }
  return findings.map((found) => marked.get(found) ?? found);
}

/** A repeat stays where a filter has left out the finding that speaks for it. */
export function withoutRepeats(findings: readonly RankedFinding[]): RankedFinding[] {
  const firsts = new Set(
    findings.flatMap(({ rule, path, line, repeats }) => (repeats ? [] : `${rule} ${path}:${line}`)),
  );
  return findings.filter(({ rule, repeats }) => !repeats || !firsts.has(`${rule} ${repeats}`));
}
