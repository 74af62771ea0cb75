import { endLineOf, lineOf, type Node, partsOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import type { SyntaxRule } from "../../check/style/syntax-rule.ts";

const EMBEDDING = ["if", "for", "foreach", "while", "do", "using", "lock", "fixed"].map((word) => `${word}_statement`);

export const preferBraces = defineRule<SyntaxRule>({
  id: "csharp_prefer_braces",
  severity: "low",
  confidence: "certain",
  equivalents: ["IDE0011"],
  reports: "A body without braces. Not `else if`, or stacked `using`, `lock` and `fixed` statements.",
  why: "Without braces, a second line that is added to the body looks like part of it, but is not.",
  fix: "Put the body in braces.",
  check({ file: { root }, choice }) {
    return (choice === "false" ? [] : root.descendantsOfType(EMBEDDING)).flatMap((statement) => {
      const keyword = statement.type.replace("_statement", "");
      return partsOf(statement)
        .filter(({ type }) => type.endsWith("_statement"))
        .flatMap((body) => {
          const isElse = body.id === statement.childForFieldName("alternative")?.id;
          const isStacked = body.type === statement.type && (isElse || /^(?:using|lock|fixed)$/.test(keyword));
          const node = isElse ? (body.previousSibling ?? body) : statement;
          const spansLines = lineOf(body) < endLineOf(body) || lineOf(node) < endLineOf(body.previousSibling ?? node);
          if (isStacked || (choice === "when_multiline" && !spansLines && !hasBracedBranch(statement))) return [];
          return { node, message: `The body of this ${isElse ? "else" : keyword} needs braces.` };
        });
    });
  },
});

/** One branch of an `if` in braces asks for them on all. */
function hasBracedBranch(statement: Node): boolean {
  let first = statement;
  while (first.parent?.childForFieldName("alternative")?.id === first.id) first = first.parent;
  for (let link: Node | null = first; link?.type === "if_statement"; link = link.childForFieldName("alternative"))
    if (partsOf(link).some(({ type }) => type === "block")) return true;
  return false;
}
