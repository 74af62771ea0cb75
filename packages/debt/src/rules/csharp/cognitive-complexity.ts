import type { ParsedFile } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { isDeeplyNested } from "../../hotspots/complexity.ts";
import { callablesIn, titleOf } from "../../smells/members.ts";
import type { SmellHit, SmellRule } from "../../smells/smell-rule.ts";

const LIMIT = 25;
const SEVERE = 150;

export const cognitiveComplexity = defineRule<SmellRule>({
  id: "cognitive-complexity",
  severity: "medium",
  confidence: "certain",
  equivalents: ["S3776"],
  reports: `A member whose cognitive complexity is over ${LIMIT}. Over ${SEVERE} it is \`high\`, if it is deeply nested and not mostly local functions. The debt report keeps it medium, and gives the high grade to hotspots.`,
  why: "Code with this much branching and nesting is hard to follow and to change safely.",
  fix: "Split it into methods that each do one thing, and return early.",
  check: (file) =>
    callablesIn(file).flatMap(({ declaration }): SmellHit | SmellHit[] => {
      const { cognitive = 0, cyclomatic, line, endLine } = declaration;
      if (cognitive <= LIMIT) return [];
      const size = [cyclomatic && `cyclomatic ${cyclomatic}`, `${endLine - line + 1} lines`].filter(Boolean).join(", ");
      const message = `${titleOf(declaration)} has cognitive complexity ${cognitive} (${size}).`;
      const hit = { at: declaration, measure: cognitive, message };
      if (cognitive <= SEVERE) return { ...hit, severity: "medium" };
      if (isMostlyLocalFunctions(file, line, endLine))
        return { ...hit, severity: "medium", message: `${message} Most of it is already split into local functions.` };
      return isDeeplyNested({ cognitive, cyclomatic: cyclomatic ?? 0 })
        ? { ...hit, severity: "high" }
        : { ...hit, severity: "medium", message: `${message} Its branches are many, but mostly shallow.` };
    }),
});

function isMostlyLocalFunctions({ root }: ParsedFile, line: number, endLine: number): boolean {
  const sizes = root
    .descendantsOfType("local_function_statement", { row: line - 1, column: 0 }, { row: endLine, column: 0 })
    .map(({ startPosition, endPosition }) => endPosition.row - startPosition.row + 1);
  return sizes.length > 1 && 2 * sizes.reduce((sum, size) => sum + size) > endLine - line;
}
