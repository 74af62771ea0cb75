import { defineRule } from "@skillwright/findings/rule";
import type { RepositoryRule } from "../../repository-rule.ts";
import { secretsOf } from "../../secrets/secrets.ts";

export const developmentSecret = defineRule<RepositoryRule>({
  id: "development-secret",
  severity: "low",
  confidence: "certain",
  equivalents: [],
  wasReportedAs: ["committed-secret"],
  silencedOnlyBy: "its id or an equivalent",
  reports:
    "A credential for `localhost`, for a container that a compose file or an Aspire host starts, for seeded data, or for development, tests, samples or docs. See [secrets](debt.md#secrets).",
  why: "Credentials for development or tests tend to get reused.",
  fix: "Check that it gives no access to a shared system, or move it to user secrets.",
  check: async (facts) => (await secretsOf(facts)).forDevelopment,
});
