import { defineRule } from "@skillwright/findings/rule";
import { count } from "@skillwright/tool-kit";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";
import { whyUnshipped } from "../../shipping.ts";
import { Mentions } from "../../unused/mentions.ts";

/** Less than this costs a reader little. */
const FEW_LINES = 10;

export const unusedCode = defineRule<RepositoryRule>({
  id: "unused-code",
  severity: "medium",
  confidence: "likely",
  equivalents: ["IDE0051", "S1144", "CA1812", "CA1823", "CS0169"],
  restsOn: ["csharp"],
  isKept: true,
  reports: `A private or internal type, method, property or field that ships, and whose name appears in no other code, string or markup. It is not reported if it has an attribute, is a class with a base type, or is something that a framework finds by name. It is low under ${FEW_LINES} lines.`,
  why: "Nothing uses this code, but people still have to read and maintain it.",
  fix: "Delete it.",
  async check(facts) {
    const hits: DebtHit[] = [];
    let mentions: Mentions | undefined;
    for (const { path, loneNames } of facts.csharp) {
      const project = loneNames.length > 0 && !whyUnshipped(facts, path) && facts.projectOf(path);
      if (!project) continue;
      mentions ??= new Mentions(facts, await facts.program());
      for (const lone of loneNames) {
        if (await mentions.mayBeUsed(lone, path, project)) continue;
        const { kind, name, qualified, line, lines, reach } = lone;
        hits.push({
          severity: lines < FEW_LINES ? "low" : "medium",
          path,
          line,
          message: `Nothing names the ${reach === "assembly" ? "internal" : "private"} ${kind} ${name} (${count(lines, "line")}).`,
          subject: qualified,
          measure: lines,
          weight: 0.3,
        });
      }
    }
    return hits;
  },
});
