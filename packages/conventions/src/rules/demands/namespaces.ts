import { isType } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { groupBy } from "@skillwright/repo";
import type { ConventionHit } from "../../check/convention-hit.ts";
import { absence, type PolicyDemand, type Trial } from "../../check/policy/demand.ts";
import { regExpFor } from "../../check/policy/mentions.ts";
import { forbiddenMentions, mentionsIn, unmentioned } from "../../check/policy/project-mentions.ts";
import { sourcesInScope } from "../../check/policy/sources-in-scope.ts";
import { engine } from "../../csharp-engine.ts";
import { globalUsingsOf } from "../../inferred/global-usings.ts";

export const namespaces = defineRule<PolicyDemand>({
  id: "namespaces",
  severity: "medium",
  confidence: "certain",
  equivalents: [],
  reports:
    "A required namespace that the code does not use, and each using directive, `Using` item or qualified name that has a forbidden one or one below it.",
  why: "Namespaces keep layers apart where projects do not.",
  fix: "Use the required namespace. For a forbidden one, go through a layer that is allowed.",
  async check(trial) {
    const { rule, project } = trial;
    const imported = project.items("Using").map(({ include }) => include);
    const missing = (await unmentioned(trial, "namespaces")).filter(
      (name) => !imported.some((using) => regExpFor("namespaces", name).test(using)),
    );
    const forbidden = rule.forbid?.namespaces;
    return [
      ...missing.map((name) => absence(project, name, `does not use ${name}`)),
      ...(await forbiddenMentions(trial, "namespaces")),
      ...(forbidden ? await throughGlobalUsings(trial, forbidden) : []),
    ];
  },
});

/** A global using lets a file use a namespace without naming it. Where the repository declares its types, they tell. */
async function throughGlobalUsings(trial: Trial, forbidden: readonly string[]): Promise<ConventionHit[]> {
  const { codebase, rule, project } = trial;
  const usings = globalUsingsOf(codebase, project).filter(({ name }) =>
    forbidden.some((pattern) => regExpFor("namespaces", pattern).test(name)),
  );
  if (usings.length === 0) return [];
  const visible = [project, ...codebase.dependenciesOf(project)].flatMap(codebase.sourcesOf);
  const declaring = visible.filter((file) =>
    usings.some(({ name }) => codebase.aside.text(file)?.includes(`namespace ${name}`)),
  );
  const types = (await engine.extract(codebase.aside, declaring, { declarations: true }))
    .flatMap(({ declarations }) => declarations)
    .filter(({ kind, container }) => isType(kind) && usings.some(({ name }) => name === container));
  const homeOf = new Map(types.map(({ name, container }) => [name, container]));
  const users = sourcesInScope(trial).filter((file) => !declaring.includes(file));
  const uses = await mentionsIn(trial, users, "calls", [...homeOf.keys()]);
  const inScope = uses.filter(({ path, region }) => trial.scope.hasLine(path, region.line));
  const byType = Array.from(
    groupBy(inScope, ({ path, text }) => `${path}\0${text}`).values(),
    ([{ path, region, text }]): ConventionHit => {
      const subject = `${homeOf.get(text)}.${text}`;
      return { path, ...region, subject, message: `Uses ${subject}, through a global using.`, confidence: "likely" };
    },
  );
  const unreported = usings.filter(({ name, path }) =>
    rule.paths ? !rule.covers(path) && !types.some(({ container }) => container === name) : !path.endsWith(".cs"),
  );
  const directives = unreported.map(({ name, path, line }): ConventionHit => {
    const message = `Every file of ${project.name} imports ${name}.`;
    return { path, line, message, subject: name, confidence: rule.paths ? "review" : "certain" };
  });
  return [...byType, ...directives];
}
