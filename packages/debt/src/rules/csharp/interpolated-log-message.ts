import { defineRule } from "@skillwright/findings/rule";
import { LEVEL_METHOD, logCallsIn } from "../../smells/log-calls.ts";
import type { SmellRule } from "../../smells/smell-rule.ts";
import { insertionsOf, isConstant } from "../../smells/strings.ts";

export const interpolatedLogMessage = defineRule<SmellRule>({
  id: "interpolated-log-message",
  severity: "low",
  confidence: "certain",
  equivalents: ["CA2254", "S2629"],
  reports: "An `ILogger` message that is interpolated, joined or formatted from values that are not constant.",
  why: "The values cannot be searched as fields, and the text is built even when the level is off.",
  fix: 'Use a message template, and pass the values as arguments: `LogInformation("Paid {OrderId}", id)`.',
  check: (file) =>
    logCallsIn(file).flatMap(({ name, args, nameNode }) => {
      const message =
        LEVEL_METHOD.test(name) && args.find(({ value }) => value.type.includes("string") || insertionsOf(value));
      const inserted = (message && insertionsOf(message.value)) || [];
      return inserted.some((part) => !isConstant(file, part))
        ? { at: nameNode, message: "The log message is built from values." }
        : [];
    }),
});
