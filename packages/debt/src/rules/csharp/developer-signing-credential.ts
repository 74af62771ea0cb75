import { callsNamed, isDevelopmentOnly } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { judge, type Risk, riskAt } from "../../security/excuses.ts";
import type { SmellRule } from "../../smells/smell-rule.ts";

const CALLS = /\bAdd(?:(?:Developer|Temporary)SigningCredential|DevelopmentSigningCertificate|EphemeralSigningKey)\b/g;

export const developerSigningCredential = defineRule<SmellRule<Risk>>({
  id: "developer-signing-credential",
  severity: "critical",
  confidence: "certain",
  equivalents: [],
  cwe: 321,
  reports:
    "IdentityServer's `AddDeveloperSigningCredential`, and OpenIddict's development and ephemeral keys, outside development-only branches. It is critical only where the key is written to a plain file. It is medium when the key lives in memory or in the machine's certificate store, or when the repository declares the method itself.",
  why: "Tokens are signed with a throwaway key that is kept unprotected on one machine, if at all.",
  fix: "Load a signing key from a secret store, and keep this call for development.",
  check: (file) =>
    callsNamed(file, CALLS)
      .filter(({ node }) => !isDevelopmentOnly(file, node))
      .map(({ name, nameNode, args: [persists] }) => {
        const isInFile = name === "AddDeveloperSigningCredential" && persists?.value.text !== "false";
        const isInMemory = !isInFile && name !== "AddDevelopmentSigningCertificate";
        const key = isInFile
          ? "in a plain file"
          : isInMemory
            ? "that is lost at each restart"
            : "that each machine makes for itself";
        const proper = name.endsWith("Credential") ? "AddSigningCredential" : "AddSigningCertificate";
        const question = riskAt(file, nameNode, {
          evidence: `${name} signs tokens outside development with a key ${key}`,
          severity: isInFile ? "critical" : "medium",
          fix: `Call ${name} only under IsDevelopment(), and otherwise ${proper} with a key from a secret store.`,
        });
        return { at: nameNode, question };
      }),
  confirm(risk, file, code) {
    // What the well-known method does says nothing of another that shares its name.
    const called = file.meaningAt(risk.at);
    if (called?.kind !== "member") return judge(risk, code);
    const evidence = `${called.name} suggests a throwaway signing key outside development`;
    const reason = "it is the repository's own method, and where it keeps the key was not checked";
    return judge({ ...risk, evidence, excuses: [...risk.excuses, { grade: "medium", reason }] }, code);
  },
});
