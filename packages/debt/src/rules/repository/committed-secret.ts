import { defineRule } from "@skillwright/findings/rule";
import type { RepositoryRule } from "../../repository-rule.ts";
import { secretsOf } from "../../secrets/secrets.ts";

export const committedSecret = defineRule<RepositoryRule>({
  id: "committed-secret",
  severity: "critical",
  confidence: "certain",
  equivalents: ["S2068", "S6418"],
  wasReportedAs: ["development-secret"],
  silencedOnlyBy: "its id or an equivalent",
  cwe: 798,
  reports:
    "A private key, a token, a password or a signing key in a file that git tracks. It is critical only where the repository shows what it opens or signs. See [secrets](debt.md#secrets).",
  why: "Everyone who can read the repository or its history has this credential.",
  fix: "Revoke it, and load the new one from a secret store.",
  check: async (facts) => (await secretsOf(facts)).live,
});
