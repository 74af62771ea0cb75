// Runs the system's rules again on the manifests of all repositories. A fault between two repositories shows only here.
import { type Breach, breachesOf, decide, findingIdOf, rulesBehind } from "@skillwright/findings";
import { groupBy, prefixOf } from "@skillwright/repo";
import { scoreOf } from "../rank.ts";
import { totalsOf } from "../report/groups.ts";
import type { DebtReport, RankedFinding, RepositoryRow } from "../report/schema.ts";
import type { DebtHit } from "../repository-rule.ts";
import { SYSTEM_RULES } from "../rules/system.ts";
import { systemFactsOf } from "./system-rule.ts";

type Joined = Pick<DebtReport, "findings" | "rules" | "repositories">;

/** A message's other side may turn up, and a call may prove to have no route. The findings are not in order. */
export function withFleetFindings({ findings, rules, repositories }: Joined): Joined {
  const alone = new Set(repositories.flatMap((row) => breachesIn([row])).map(keyOf));
  const together = breachesIn(repositories);
  const still = new Map(together.map((breach) => [keyOf(breach), breach]));
  const rowOf = (path: string) => repositories.find((row) => path.startsWith(prefixOf(row)));
  const kept = findings.flatMap((found) => {
    const key = keyOf({ ...found, rule: { id: found.rule } });
    if (!alone.has(key)) return found;
    const [breach, row] = [still.get(key), rowOf(found.path)];
    const again = breach && row && findingOf(breach, row);
    return again ? { ...found, message: again.message, severity: again.severity } : [];
  });
  // A report that is a fleet's already has some of them.
  const known = new Set([...alone, ...findings.map((found) => keyOf({ ...found, rule: { id: found.rule } }))]);
  const added = together.flatMap((breach) => {
    const row = known.has(keyOf(breach)) ? undefined : rowOf(breach.path);
    return (row && findingOf(breach, row)) ?? [];
  });
  const all = [...kept, ...added];
  const byRow = groupBy(all, ({ path }) => rowOf(path));
  const explained = new Set(rules.map(({ id }) => id));
  return {
    findings: all,
    rules: [...rules, ...rulesBehind(added, SYSTEM_RULES).filter(({ id }) => !explained.has(id))],
    repositories: repositories.map((row) => (row.services ? { ...row, totals: totalsOf(byRow.get(row) ?? []) } : row)),
  };
}

function breachesIn(rows: readonly RepositoryRow[]): Breach<DebtHit>[] {
  const facts = systemFactsOf(
    rows.flatMap(({ name, services = [] }) => services.map((each) => ({ ...each, repository: name }))),
  );
  return SYSTEM_RULES.flatMap((rule) => breachesOf(rule, rule.check(facts)));
}

function keyOf({ rule, path, subject }: { rule: { id: string }; path: string; subject?: string | undefined }): string {
  return `${rule.id}\0${path}\0${subject}`;
}

/** Graded by what its repository's policy and baseline said when the report was made. Undefined if they silence it. */
function findingOf(breach: Breach<DebtHit>, row: RepositoryRow): RankedFinding | undefined {
  const { rule, path, line, message, subject, confidence = rule.confidence } = breach;
  const { decisions, services = [] } = row;
  const own = path.slice(prefixOf(row).length);
  const id = findingIdOf(rule.id, own, subject);
  const { severity = breach.severity ?? rule.severity, status } = decide(decisions, {
    id,
    rule: rule.id,
    path: own,
    subject,
  });
  if (severity === "off") return undefined;
  const project = services.find((service) => path.startsWith(service.path.replace(/[^/]*$/, "")))?.path;
  return {
    ...{ id, rule: rule.id, severity, confidence, path, line, message, subject },
    ...(project && { project }),
    score: scoreOf(breach, confidence, { heat: 0, isTest: false, deployables: 1 }),
    ...(status && { status }),
    owners: row.serviceOwners?.find((each) => each.path === path)?.owners ?? [],
  };
}
