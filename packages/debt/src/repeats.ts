// One mistake can cause findings in many places. Each place stays a finding, so that suppressions, dismissals and
// baselines keep their meaning, but the first is shown for all of them.
import { groupBy, number, some } from "@skillwright/repo";
import type { RankedFinding } from "./report/schema.ts";
import type { DebtHit } from "./repository-rule.ts";

const PLACES_SHOWN = 3;

export type Mistake = Pick<DebtHit, "decision" | "listedAs">;

/** `findings` has the gravest first, and `mistakes` is by id. */
export function withRepeatsMarked(
  findings: readonly RankedFinding[],
  mistakes: ReadonlyMap<string | undefined, Mistake>,
): RankedFinding[] {
  const alike = groupBy(findings, ({ id, rule, severity, status }) => {
    const { decision, listedAs } = mistakes.get(id) ?? {};
    if (decision === undefined || (severity === "low" && !listedAs)) return undefined;
    return [rule, listedAs ? "" : severity, status, decision].join("\0");
  });
  alike.delete(undefined);
  const marked = new Map<RankedFinding, RankedFinding>();
  for (const [first, ...others] of alike.values()) {
    if (others.length === 0) continue;
    const places = some(
      others.map(({ id, path, line }) => mistakes.get(id)?.listedAs ?? `${path}:${line}`),
      PLACES_SHOWN,
    );
    const rest = mistakes.get(first.id)?.listedAs
      ? `The same goes for ${number(others.length)} more in this project: ${places}.`
      : `Also at ${places}.`;
    marked.set(first, { ...first, message: `${first.message} ${rest}` });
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
