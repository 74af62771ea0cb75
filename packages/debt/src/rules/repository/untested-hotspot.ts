import { defineRule } from "@skillwright/findings/rule";
import { worstHotspots } from "../../hotspots/worst.ts";
import type { RepositoryRule } from "../../repository-rule.ts";

export const untestedHotspot = defineRule<RepositoryRule>({
  id: "untested-hotspot",
  severity: "high",
  confidence: "certain",
  equivalents: [],
  wasReportedAs: ["hotspot"],
  restsOn: ["csharp", "history"],
  silencedOnlyBy: "its id or an equivalent",
  reports:
    "A [hotspot](debt.md#hotspots) that no test project reaches or, with coverage, of which tests cover less than half.",
  why: "This code is complex and changes often, and few or no tests would catch a mistake in it.",
  fix: "Before you next change this file, write tests for what it does now.",
  check: (facts) => worstHotspots(facts).filter(({ isUntested }) => isUntested),
});
