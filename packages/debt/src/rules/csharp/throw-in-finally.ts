import { defineRule } from "@skillwright/findings/rule";
import type { SmellRule } from "../../smells/smell-rule.ts";
import { handlerAround, nodesOfType } from "../../smells/statements.ts";

export const throwInFinally = defineRule<SmellRule>({
  id: "throw-in-finally",
  severity: "medium",
  confidence: "certain",
  equivalents: ["CA2219", "S1163", "MA0072"],
  reports: "A `throw` that leaves a `finally` block.",
  why: "An exception from a finally block replaces the one that was already being thrown, which is then lost.",
  fix: "Throw after the try statement, or log the fault.",
  needs: /\bfinally\b/,
  check: (file) =>
    nodesOfType(file, "throw_statement", "throw_expression")
      .filter((node) => handlerAround(node)?.type === "finally_clause")
      .map((at) => ({ at, message: "An exception is thrown in a finally block." })),
});
