import { defineRule } from "@skillwright/findings/rule";
import { linesWhere, type TextRule } from "../../check/style/text-rule.ts";

export const insertFinalNewline = defineRule<TextRule>({
  id: "insert_final_newline",
  severity: "low",
  confidence: "certain",
  equivalents: [],
  reports: "A last line without a line break.",
  why: "Without a final line break, adding a line also shows the last one as changed in the diff.",
  fix: "End the file with a line break.",
  check: ({ file, choice }) => ({
    message: "No line break ends the file",
    lines: linesWhere(file, (text) => choice === "true" && !/[\r\n]$/.test(text)),
  }),
});
