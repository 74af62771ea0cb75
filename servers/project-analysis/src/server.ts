import { defineServer } from "@skillwright/tool-kit";
import { version } from "../package.json";
import { dismissCommand } from "./commands/dismiss.ts";
import { portfolioCommand } from "./commands/portfolio.ts";
import { networkSettings } from "./network-settings.ts";
import { analyzeDirectory } from "./tools/analyze-directory.ts";
import { assessTechDebt } from "./tools/assess-tech-debt.ts";
import { auditPackages } from "./tools/audit-packages.ts";
import { countLines } from "./tools/count-lines.ts";
import { findHotspots } from "./tools/find-hotspots.ts";
import { findPatterns } from "./tools/find-patterns.ts";
import { inspectProjects } from "./tools/inspect-projects.ts";
import { mapSystem } from "./tools/map-system.ts";
import { planUpgrade } from "./tools/plan-upgrade.ts";
import { reviewChange } from "./tools/review-change.ts";

export const server = defineServer({
  name: "project-analysis-mcp",
  version,
  description:
    "Facts about a repository, read from its files with no build: its layout, size, .NET projects, packages and debt.",
  settings: networkSettings,
  tools: [
    analyzeDirectory,
    countLines,
    findPatterns,
    inspectProjects,
    auditPackages,
    findHotspots,
    assessTechDebt,
    mapSystem,
    reviewChange,
    planUpgrade,
  ],
  commands: [portfolioCommand, dismissCommand],
});
