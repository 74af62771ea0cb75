import { partsOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import type { SyntaxRule } from "../../check/style/syntax-rule.ts";

export const namespaceDeclarations = defineRule<SyntaxRule>({
  id: "csharp_style_namespace_declarations",
  severity: "low",
  confidence: "certain",
  equivalents: ["IDE0160", "IDE0161"],
  diagnostic: (choice) => (choice === "file_scoped" ? "IDE0161" : "IDE0160"),
  reports:
    "A block namespace where `file_scoped` is asked for and would do, and a file-scoped one under `block_scoped`.",
  why: "Files that declare their namespace in the same way are quicker to read.",
  fix: "Convert the namespace, or run `dotnet format style`.",
  check({ file: { root }, choice }) {
    const blocks = root.descendantsOfType("namespace_declaration");
    const isAlone =
      blocks.length === 1 &&
      !partsOf(root).some(({ type }) => /^(?!namespace).*_(?:declaration|statement)$/.test(type));
    const wrong =
      choice === "file_scoped"
        ? blocks.filter(() => isAlone)
        : root.descendantsOfType("file_scoped_namespace_declaration");
    return wrong.map((node) => ({
      node: node.firstChild ?? node,
      message: `The namespace should be ${choice.replace("_", "-")}.`,
    }));
  },
});
