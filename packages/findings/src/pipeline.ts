// Every rule's hits become findings here, in this order: ids, suppressions in the code, NoWarn, the policy file, and
// then the baseline.
import type { Checkout, Location } from "@skillwright/repo";
import { Baseline, type BaselinePart, type BaselineSummary } from "./baseline.ts";
import { type Decisions, overridesOf } from "./decisions.ts";
import { Dismissals } from "./dismissals.ts";
import { compareFindings, type Finding, type Region, type SavedFinding } from "./finding.ts";
import { withIds } from "./finding-id.ts";
import { regionFinder } from "./line-region.ts";
import { loadPolicy, overrideFinder, type Policy } from "./policy.ts";
import type { Breach } from "./rule.ts";
import { type Silenced, type Silencer, sumSilenced } from "./silenced.ts";
import { type SuppressionSources, silencersOf } from "./suppression.ts";
import { isUnder } from "./team-files.ts";

/** A finding, with the breach that it was made of. */
export interface Kept<B extends Breach = Breach> {
  finding: Finding;
  breach: B;
}

interface Run<B extends Breach, Arranged> {
  sources: SuppressionSources;
  /** Those outside, such as on lines that a change has not touched, only help to give the others their ids. */
  inScope?(breach: B): boolean;
  /** Puts the findings in the answer's order and form. Of those that are alike, a baseline accepts the first. */
  arrange(kept: Kept<B>[]): Arranged[];
  /** Whether the run would have found every breach of a rule. If so, a baseline's entry without one is fixed. */
  checked(rule: string): boolean;
  /** Rules that can have further findings in a fleet, so that a dismissal without a finding here may still be in use. */
  alsoFoundElsewhere?: readonly string[];
}

interface Outcome<Arranged> {
  findings: (Arranged & { status?: "new" | "accepted" })[];
  silenced: Silenced;
  baseline?: BaselineSummary;
}

interface Pipeline {
  policy: Policy;
  decisionsOn(rules: readonly string[]): Decisions;
  run<B extends Breach, Arranged extends SavedFinding>(
    breaches: readonly B[],
    run: Run<B, Arranged>,
  ): Promise<Outcome<Arranged>>;
}

/**
 * Reads the team's files that apply at `start`. Open it before any scan, so that a typo in one is told at once.
 * Without a `part`, no baseline applies. `given` replaces the checkout's own policy.
 */
export async function openPipeline(
  checkout: Checkout,
  start: Location,
  part?: BaselinePart,
  given?: Policy,
): Promise<Pipeline> {
  const policy = given ?? (await loadPolicy(checkout, start.absolute));
  const today = new Date().toISOString().slice(0, 10);
  const overrideFor = overrideFinder(checkout, policy, today);
  const dismissals = new Dismissals(policy, today);
  const baseline = part && new Baseline(checkout, part, start);
  return {
    policy,
    decisionsOn: (rules) => ({
      overrides: overridesOf(policy, rules, today),
      dismissed: dismissals.idsOf(rules),
      ...(baseline?.exists && { accepted: baseline.entriesOf(rules) }),
    }),
    async run(breaches, { sources, inScope = () => true, arrange, checked, alsoFoundElsewhere = [] }) {
      const all = withIds(checkout, breaches);
      const wanted = all.filter(inScope);
      const silencers = await silencersOf(wanted, sources);
      const yields = yielding(all, silencers);
      const regionOf = regionFinder(checkout);
      const silenced: (Omit<Breach, "rule"> & { rule: string; by: Silencer })[] = [];
      const kept = await checkout.map("Grading findings", wanted, (breach) => {
        if (yields(breach)) return undefined;
        const { rule, path, excused } = breach;
        const grade = excused ? "off" : overrideFor(rule.id, path);
        const by = silencers.get(breach) ?? (dismissals.covers(breach.id) ? "dismissal" : undefined);
        if (grade !== "off" && !by)
          return { breach, finding: { ...findingOf(breach, regionOf(breach)), ...(grade && { severity: grade }) } };
        silenced.push({ ...breach, rule: rule.id, by: by ?? "policy" });
        return undefined;
      });
      dismissals.noteExpired(
        checkout,
        kept.map(({ finding }) => finding),
      );
      // To the check of conventions every rule counts as checked, since a team may have removed one of its own.
      const isInScope = isUnder(policy, start);
      if (part === "debt")
        dismissals.noteUnused(
          checkout,
          all,
          ({ rule, path }) => checked(rule) && isInScope(path) && !alsoFoundElsewhere.includes(rule),
        );
      const byId = new Map(wanted.map((breach) => [breach.id, breach]));
      const arranged = arrange(kept);
      const { findings = arranged, summary } = baseline?.compare(arranged, { start, checked }, silenced, byId) ?? {};
      const counts = sumSilenced(silenced.map(({ by, rule }) => ({ by, rule, count: 1 })));
      return { findings, silenced: counts, ...(summary && { baseline: summary }) };
    },
  };
}

/** The usual arrangement: by severity, rule and place. */
export function worstFirst(kept: readonly Kept[]): Finding[] {
  return kept.map(({ finding }) => finding).sort(compareFindings);
}

/** For a tool that states facts, which nothing regrades or silences. The ids are those that the pipeline gives. */
export function ungradedFindings(checkout: Checkout, breaches: readonly Breach[]): Finding[] {
  const regionOf = regionFinder(checkout);
  return withIds(checkout, breaches)
    .map((breach) => findingOf(breach, regionOf(breach)))
    .sort(compareFindings);
}

/**
 * Whether another rule says more of a breach's subject. One that NoWarn or the policy silences still does, or
 * switching a rule off would bring out new findings.
 */
function yielding(all: readonly Breach[], silencers: ReadonlyMap<Breach, Silencer>): (breach: Breach) => boolean {
  const key = (rule: string, { path, subject }: Breach) => `${rule}\0${path}\0${subject}`;
  const standing = all.filter((breach) => (silencers.get(breach) ?? "nowarn") === "nowarn");
  const said = new Set(standing.map((breach) => key(breach.rule.id, breach)));
  return (breach) => breach.rule.yieldsTo?.some((other) => said.has(key(other, breach))) ?? false;
}

function findingOf(breach: Breach & { id: string }, region: Region): Finding {
  const { id, rule, severity = rule.severity, confidence = rule.confidence, path, message, fix, subject } = breach;
  return { id, rule: rule.id, severity, confidence, path, ...region, message, ...(fix && { fix }), subject };
}
