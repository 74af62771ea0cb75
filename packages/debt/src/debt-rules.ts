// The debt report's rules, and how it runs each kind.
import { auditWorkspace } from "@skillwright/dotnet-projects";
import { runtimePins } from "@skillwright/dotnet-projects/runtimes";
import { type Breach, breachesOf, isAtLeast, type RuleInfo, type Severity } from "@skillwright/findings";
import { auditBreaches } from "./audit/audit-breaches.ts";
import { whyImageIsLeft } from "./audit/left-images.ts";
import type { Facts } from "./collect.ts";
import { doubtOfDeployment, doubtOfUpkeep } from "./deployment.ts";
import type { Resting } from "./gaps.ts";
import { repositoryBreaches } from "./repository-breaches.ts";
import type { DebtHit } from "./repository-rule.ts";
import { CHANGE_RULES } from "./rules/change.ts";
import { cognitiveComplexity } from "./rules/csharp/cognitive-complexity.ts";
import { SMELL_RULES } from "./rules/csharp.ts";
import { PACKAGE_RULES } from "./rules/packages.ts";
import { REPOSITORY_RULES } from "./rules/repository.ts";
import { STRUCTURE_RULES } from "./rules/structure.ts";
import { SYSTEM_RULES } from "./rules/system.ts";
import { whyUnshipped } from "./shipping.ts";
import { smellBreaches } from "./smells/smell-breaches.ts";
import { servicesOf } from "./system/services-of.ts";
import { systemFactsOf } from "./system/system-rule.ts";
import { whyUnreached } from "./unused/unreached.ts";

/** How much less a smell counts that `find_csharp_smells` grades low. */
const MINOR = 0.3;

const SMELLS = SMELL_RULES.filter(({ leftOutOfDebt }) => !leftOutOfDebt);
const WORKSPACE_RULES = [...PACKAGE_RULES, ...STRUCTURE_RULES];

const WEAKNESSES: ReadonlySet<RuleInfo> = new Set(SMELLS.filter(({ cwe }) => cwe !== undefined));

/** These do harm only where their code runs. A secret opens its server, and a hotspot costs effort, either way. */
const HARM_WHEN_DEPLOYED: ReadonlySet<RuleInfo> = new Set([
  ...WEAKNESSES,
  ...REPOSITORY_RULES.filter(
    ({ cwe, id }) => (cwe !== undefined && id !== "committed-secret") || id === "untested-project",
  ),
  ...PACKAGE_RULES.filter(({ id }) => id === "unsupported-framework"),
  ...SYSTEM_RULES,
]);

/** Nobody upgrades or tests what has been left behind. It is as open to attack as ever, so weaknesses are not among these. */
const MATTER_WHILE_KEPT = new Set(["unsupported-framework", "untested-project"]);

/** No smell is below medium here, unless its own context lowers it. */
export const DEBT_RULES: readonly (RuleInfo & Resting)[] = [
  ...REPOSITORY_RULES,
  ...SMELLS.map((rule): RuleInfo & Resting => ({
    ...rule,
    severity: rule.severity === "low" ? "medium" : rule.severity,
    restsOn: ["csharp"],
  })),
  ...WORKSPACE_RULES,
  ...SYSTEM_RULES,
];

/** All that a policy file may name, beside the team's own rules. */
export const RULE_IDS = [...new Set([...DEBT_RULES, ...SMELL_RULES, ...CHANGE_RULES].map(({ id }) => id))];

export async function debtBreaches(facts: Facts): Promise<Breach<DebtHit>[]> {
  const { gaps } = facts;
  const found: (Breach<DebtHit>[] | undefined)[] = [
    await gaps.attempt("The package audit", () => inWorkspace(facts), WORKSPACE_RULES),
  ];
  for (const rule of REPOSITORY_RULES)
    found.push(await gaps.attempt(`The rule ${rule.id}`, () => repositoryBreaches(rule, facts), [rule]));
  found.push(await gaps.attempt("The search for smells", () => inCode(facts), SMELLS));
  found.push(await gaps.attempt("The map of the services", () => inSystem(facts), SYSTEM_RULES));
  noteUnparsedCode(facts);
  const graded: Breach<DebtHit>[] = [];
  for (const breach of found.flatMap((breaches) => breaches ?? []))
    graded.push(await asReached(facts, asDeployed(facts, breach)));
  return graded;
}

async function asReached(facts: Facts, breach: Breach<DebtHit>): Promise<Breach<DebtHit>> {
  const { rule, severity = rule.severity } = breach;
  const doubt = severity === "critical" && WEAKNESSES.has(rule) && (await whyUnreached(facts, breach.path));
  return doubt ? lowered(breach, "medium", doubt) : breach;
}

function asDeployed(facts: Facts, breach: Breach<DebtHit>): Breach<DebtHit> {
  const { rule, path } = breach;
  if (!isGrave(breach) || !HARM_WHEN_DEPLOYED.has(rule)) return breach;
  const doubt =
    doubtOfDeployment(facts, path) ?? (MATTER_WHILE_KEPT.has(rule.id) ? doubtOfUpkeep(facts, path) : undefined);
  return doubt ? lowered(breach, "medium", doubt) : breach;
}

function isGrave({ rule, severity = rule.severity }: Breach): boolean {
  return isAtLeast(severity, "high");
}

function lowered(breach: Breach<DebtHit>, severity: Severity, reason: string): Breach<DebtHit> {
  return { ...breach, severity, message: `${breach.message} ${reason}` };
}

export async function inWorkspace(facts: Facts): Promise<Breach[]> {
  const { workspace, files, settings, gaps } = facts;
  const audit =
    (await gaps.attempt("Feed data", () => auditWorkspace(workspace, files, settings))) ??
    (await auditWorkspace(workspace, files, { ...settings, offline: true, advisories: [] }));
  const pins = await runtimePins(workspace, files);
  return auditBreaches({ ...audit, pins }, WORKSPACE_RULES, gaps).map((breach) => {
    const doubt = isGrave(breach) && whyImageIsLeft(facts, pins, breach.path);
    return doubt ? lowered(breach, "medium", doubt) : breach;
  });
}

export async function inCode(facts: Facts): Promise<Breach<DebtHit>[]> {
  const { checkout, csharp, program, remember } = facts;
  const asides = new Map(csharp.map(({ path, role }) => [path, role === "source" && whyUnshipped(facts, path)]));
  return (await smellBreaches(checkout, csharp, SMELLS, program, remember)).map((breach) => {
    const { rule, path, message } = breach;
    const aside = asides.get(path);
    if (rule.cwe !== undefined) {
      const project = facts.projectOf(path);
      const weakness = { ...breach, decision: `${project?.path} ${message}` };
      // A weakness outside every project keeps its grade, since a build that we cannot see may compile it.
      return aside && project && isGrave(breach) ? lowered(weakness, "medium", aside) : weakness;
    }
    if (aside) return lowered(breach, "low", aside);
    // Hard code costs most where it keeps changing. The hotspots say where, and a review is of a change already.
    if (rule === cognitiveComplexity && isGrave(breach) && !facts.isExcerpt)
      return lowered(breach, "medium", "The hotspots show which hard code changes most.");
    const isMinor = breach.severity === undefined && breach.rule.severity === "low";
    return isMinor ? { ...breach, severity: "medium", weight: MINOR } : breach;
  });
}

async function inSystem(facts: Facts): Promise<Breach<DebtHit>[]> {
  const system = systemFactsOf((await servicesOf(facts)).map((each) => ({ ...each, repository: facts.name })));
  const assessed = new Set(facts.files.map(({ path }) => path));
  return SYSTEM_RULES.flatMap((rule) => breachesOf(rule, rule.check(system))).filter(({ path }) => assessed.has(path));
}

function noteUnparsedCode({ lines, csharp, gaps }: Facts): void {
  const others = [...new Set(lines.map(({ language }) => language))].filter(
    (name) => name === "F#" || name === "Visual Basic",
  );
  if (csharp.length === 0)
    gaps.add("There is no C# here, so there is no word on endpoints, smells, copies, names or documentation.");
  else if (others.length > 0)
    gaps.add(`${others.join(" and ")} code is not parsed: it counts for lines, markers, secrets and hotspots only.`);
}
