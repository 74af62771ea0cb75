import { defineRule } from "@skillwright/findings/rule";
import { worstHotspots } from "../../hotspots/worst.ts";
import type { RepositoryRule } from "../../repository-rule.ts";

export const hotspot = defineRule<RepositoryRule>({
  id: "hotspot",
  severity: "high",
  confidence: "certain",
  equivalents: [],
  restsOn: ["csharp", "history"],
  silencedOnlyBy: "its id or an equivalent",
  reports:
    "One of the ten files with the most commits times complexity, if it has tests. It is high only if it has a very complex method and changes often. See [hotspots](debt.md#hotspots).",
  why: "Complex code that keeps changing is where most effort and most faults go.",
  fix: "Split up its worst methods as they are next touched.",
  check: (facts) => worstHotspots(facts).filter(({ isUntested }) => !isUntested),
});
