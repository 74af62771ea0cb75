import { defineRule } from "@skillwright/findings/rule";
import type { TextRule } from "../../check/style/text-rule.ts";

export const charset = defineRule<TextRule>({
  id: "charset",
  severity: "low",
  confidence: "certain",
  equivalents: [],
  isOfFile: true,
  reports: "A UTF-8 byte-order mark where the team wants none, or none where it wants one.",
  why: "Some tools fail on a byte-order mark, and others misread a file without one.",
  fix: "Save the file in the team's encoding.",
  check: ({ file: { hasBom }, choice }) => ({
    message: `The file ${hasBom ? "has a" : "has no"} UTF-8 byte-order mark`,
    lines: choice === (hasBom ? "utf-8" : "utf-8-bom") ? [1] : [],
  }),
});
