import { defineRule } from "@skillwright/findings/rule";
import { callablesIn, codeLinesIn, titleOf } from "../../smells/members.ts";
import type { SmellRule } from "../../smells/smell-rule.ts";

const LIMIT = 100;
const FEW_STATEMENTS = 30;

export const longMethod = defineRule<SmellRule>({
  id: "long-method",
  severity: "low",
  confidence: "certain",
  equivalents: ["S138", "MA0051"],
  yieldsTo: ["cognitive-complexity", "cyclomatic-complexity"],
  reports: `A method with more than ${LIMIT} lines of code. Not one with under ${FEW_STATEMENTS} statements, which is mostly data, nor the form designer's \`InitializeComponent\`.`,
  why: "A method this long is hard to understand and to test.",
  fix: "Move each step into a method with a name.",
  check: (file) =>
    callablesIn(file).flatMap(({ declaration, node }) => {
      const { kind, name, line, endLine } = declaration;
      const body = endLine - line >= LIMIT && kind !== "top-level" && node.childForFieldName("body");
      if (!body || name === "InitializeComponent") return [];
      const code = file.code.slice(body.startIndex, body.endIndex);
      const lines = codeLinesIn(code);
      const isData = (code.match(/;\s*$/gm)?.length ?? 0) < FEW_STATEMENTS;
      return lines > LIMIT && !isData
        ? { at: declaration, measure: lines, message: `${titleOf(declaration)} has ${lines} lines of code.` }
        : [];
    }),
});
