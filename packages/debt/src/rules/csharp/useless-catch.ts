import { partsOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import type { SmellRule } from "../../smells/smell-rule.ts";
import { caughtBy, nodesOfType } from "../../smells/statements.ts";

export const uselessCatch = defineRule<SmellRule>({
  id: "useless-catch",
  severity: "low",
  confidence: "certain",
  equivalents: ["S2737"],
  reports: "A last `catch`, without a filter, whose only statement is `throw;`.",
  why: "A catch that only rethrows has no effect.",
  fix: "Remove the catch.",
  check: (file) =>
    nodesOfType(file, "catch_clause")
      .filter((clause) => {
        const { hasFilter, body } = caughtBy(clause);
        if (hasFilter || !/^\{\s*throw\s*;\s*\}$/.test(body?.text ?? "")) return false;
        return partsOf(clause.parent).findLast(({ type }) => type === "catch_clause")?.id === clause.id;
      })
      .map((at) => ({ at, message: "The catch only rethrows." })),
});
