import { defineRule } from "@skillwright/findings/rule";
import { absence, type PolicyDemand } from "../../check/policy/demand.ts";
import { forbiddenMentions, unmentioned } from "../../check/policy/project-mentions.ts";
import { startUpOf } from "../../inferred/set-up-calls.ts";
import { wildcard } from "../../wildcard.ts";

export const calls = defineRule<PolicyDemand>({
  id: "calls",
  severity: "medium",
  confidence: "certain",
  equivalents: [],
  reports:
    "A required member that neither the code nor its start-up through a shared library uses, and each use of a forbidden one, such as `DateTime.Now`, `Console.Write*` or `new HttpClient`.",
  why: "Every service needs some calls, such as those for health checks, and other calls bypass the team's shared code.",
  fix: "Add the required call, or replace the forbidden one with the team's alternative.",
  async check(trial) {
    const { codebase, project } = trial;
    const unmet = await unmentioned(trial, "calls");
    // Start-up code often makes a call through a method of a shared library.
    const reached = unmet.length > 0 ? (await startUpOf(codebase, project)).reached : [];
    const missing = unmet.filter((call) => !reached.some(wildcard([call])));
    return [
      ...missing.map((call) => absence(project, call, `never calls ${call}`)),
      ...(await forbiddenMentions(trial, "calls")),
    ];
  },
});
