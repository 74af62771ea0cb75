import { basename } from "node:path";
import { suppressionReader } from "@skillwright/csharp";
import { ownerReader, type Project } from "@skillwright/dotnet-projects";
import {
  type Breach,
  type Kept,
  openPipeline,
  type Policy,
  policyMatcher,
  refuseUnknownRules,
  rulesBehind,
  silencedSentences,
  unmatchedEntries,
} from "@skillwright/findings";
import { groupBy, isWithin, languageOf, totalsOf as linesIn } from "@skillwright/repo";
import { attribute } from "./attribution.ts";
import { collect, type Facts, type Subject } from "./collect.ts";
import { engine } from "./csharp-engine.ts";
import { DEBT_RULES, debtBreaches, RULE_IDS } from "./debt-rules.ts";
import { flowsOf } from "./flows/flows.ts";
import { mostPressingFirst, scoreOf } from "./rank.ts";
import { type Mistake, withRepeatsMarked } from "./repeats.ts";
import { totalsOf } from "./report/groups.ts";
import type { DebtReport, ProjectRow, RankedFinding } from "./report/schema.ts";
import type { DebtHit } from "./repository-rule.ts";
import { SYSTEM_RULES } from "./rules/system.ts";
import { servicesOf } from "./system/services-of.ts";
import { coverageByProject, isReachedByTests } from "./test-reach.ts";

const HOTSPOTS_KEPT = 100;
const SYSTEM_IDS = SYSTEM_RULES.map(({ id }) => id);

/** `today` is a day in ISO form. */
export async function assessRepository(subject: Subject, today: string): Promise<DebtReport> {
  const { name, start } = subject;
  const pipeline = await openPipeline(subject.checkout, start, "debt");
  refuseUnknownRules(pipeline.policy, RULE_IDS);
  const facts = await collect(subject);
  const { breaches, narrowed, uncheckedRules, silenced, baseline, ...graded } = await grade(facts, pipeline);

  // A failure to describe the services has been noted with their rules.
  const services = await servicesOf(facts).catch(() => undefined);
  const { findings, row } = await attribute(facts, graded.findings, breaches, services);
  const flows = subject.request.flows && (await facts.gaps.attempt("Flows", () => flowsOf(facts)));
  const totals = totalsOf(findings);
  return {
    version: 1,
    date: today,
    narrowed,
    totals,
    findings,
    rules: rulesBehind(findings, DEBT_RULES),
    silenced,
    repositories: [
      {
        name,
        path: start.path,
        code: codeOf(facts, "source"),
        testCode: codeOf(facts, "test"),
        totals,
        history: facts.history,
        ...(baseline && { baseline }),
        uncheckedRules,
        ...(services && { services, decisions: pipeline.decisionsOn(SYSTEM_IDS) }),
        ...row,
      },
    ],
    projects: projectRows({ ...facts, lines: ownCode(facts) }, name),
    hotspots: facts.hotspots.slice(0, HOTSPOTS_KEPT),
    ...(flows && { flows }),
    drift: [],
    notChecked: [...facts.gaps.sentences, ...silencedSentences(silenced)],
    incomplete: graded.incomplete,
  };
}

/** What a trend needs of a past commit, graded by today's policy. */
export async function assessPast(facts: Facts, policy: Policy) {
  const pipeline = await openPipeline(facts.checkout, facts.start, undefined, policy);
  const { findings, incomplete } = await grade(facts, pipeline);
  return { findings, incomplete, code: codeOf(facts, "source") };
}

async function grade(facts: Facts, { policy, run }: Awaited<ReturnType<typeof openPipeline>>) {
  const { checkout, start, request } = facts;
  const breaches = await debtBreaches(facts);
  const uncheckedRules = facts.gaps.unchecked(DEBT_RULES);
  const narrowed = Boolean(request.include?.length || request.exclude?.length);
  if (!narrowed && isWithin(start.absolute, policy.absolute))
    for (const sentence of unmatchedEntries(policy, facts.files)) checkout.warn(sentence);
  const decisions = new Map<string | undefined, Mistake>();
  const outcome = await run(breaches, {
    sources: { ...suppressionReader(engine, checkout, facts.files), ownersOf: ownerReader(checkout, facts.workspace) },
    arrange(kept) {
      for (const { finding, breach } of kept) decisions.set(finding.id, breach);
      return rank(kept, facts, policy);
    },
    alsoFoundElsewhere: SYSTEM_IDS,
    checked: (rule) => !narrowed && isChecked(rule, uncheckedRules),
  });
  const incomplete = facts.gaps.incomplete(request, DEBT_RULES);
  const findings = withRepeatsMarked(outcome.findings, decisions);
  return { ...outcome, findings, breaches, narrowed, uncheckedRules, incomplete };
}

function ownCode({ lines }: Facts): Facts["lines"] {
  return lines.filter(({ path }) => !languageOf(basename(path))?.isData);
}

function codeOf(facts: Facts, role: string): number {
  return linesIn(ownCode(facts).filter((file) => file.role === role)).code;
}

/** A baseline may also hold the rules that only `find_csharp_smells` has. */
export function isChecked(rule: string, unchecked: readonly string[]): boolean {
  return DEBT_RULES.some(({ id }) => id === rule) && !unchecked.includes(rule);
}

function rank(
  kept: readonly Kept<Breach<DebtHit>>[],
  { hotspots, lines, workspace, projectOf }: Facts,
  policy: Policy,
): RankedFinding[] {
  const heats = new Map(hotspots.map(({ path, score }) => [path, score]));
  const inHotspots = new Set(
    kept
      .map(({ finding }) => finding)
      .filter(({ rule }) => rule.endsWith("hotspot"))
      .map(({ path }) => path),
  );
  const tests = new Set(lines.filter(({ role }) => role === "test").map(({ path }) => path));
  const isCritical = policyMatcher(policy, policy.value.debt?.criticalPaths ?? []);
  const deployables = new Set(workspace.allProjects.filter(({ deployable }) => deployable).map(({ path }) => path));
  const reachOf = ({ path }: Project) =>
    [path, ...workspace.graph.dependents(path)].filter((user) => deployables.has(user)).length;
  const reaches = new Map<Project | undefined, number>(
    deployables.size > 0 ? workspace.projects.map((project) => [project, reachOf(project)]) : [],
  );
  const ranked = kept.map(({ finding: found, breach }): RankedFinding => {
    const { changedOn } = breach;
    const project = projectOf(found.path);
    const alsoIn = breach.projects?.filter((path) => path !== project?.path) ?? [];
    const isTest = tests.has(found.path) || project?.kind === "test";
    return {
      ...found,
      ...(changedOn && { changedOn }),
      ...(project && { project: project.path }),
      ...(alsoIn.length > 0 && { alsoIn }),
      score: scoreOf(breach, found.confidence, {
        heat: heats.get(found.path) ?? 0,
        isTest,
        deployables: reaches.get(project),
      }),
      ...(isCritical(found.path) && { businessCritical: true }),
      ...(inHotspots.has(found.path) && { inHotspot: true }),
    };
  });
  return ranked.sort(mostPressingFirst);
}

function projectRows(facts: Facts, repository: string): ProjectRow[] {
  const { workspace, lines, projectOf } = facts;
  const filesOf = groupBy(
    lines.filter(({ role }) => role === "source" || role === "test"),
    ({ path }) => projectOf(path),
  );
  const coverage = coverageByProject(facts);
  return workspace.projects.map((project) => ({
    name: project.name,
    path: project.path,
    repository,
    kind: project.kind,
    deployable: project.deployable,
    targetFrameworks: project.targetFrameworks,
    projectReferences: workspace.graph.references(project.path),
    packages: project.packages.map(({ id, version }) => ({ id, version })),
    code: linesIn(filesOf.get(project) ?? []).code,
    tested: isReachedByTests(facts, project),
    ...(coverage.has(project) && { coverage: coverage.get(project) }),
  }));
}
