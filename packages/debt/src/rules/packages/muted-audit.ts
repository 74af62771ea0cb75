import {
  isCompatible,
  isFalse,
  type Pass,
  type Project,
  parseFramework,
  type Setting,
  type Workspace,
} from "@skillwright/dotnet-projects";
import { isAtLeast, type Severity } from "@skillwright/findings";
import { defineRule } from "@skillwright/findings/rule";
import { type Muting, mutingHits } from "../../audit/mutings.ts";
import type { PackageRule } from "../../audit/package-rule.ts";

/** NuGet's warning for each severity of advisory. Muting one is as grave as what it would report. */
const WARNINGS: Record<string, Severity> = { NU1901: "low", NU1902: "medium", NU1903: "high", NU1904: "critical" };

/** The gravest advisories that each `NuGetAuditLevel` hides. */
const LEVELS = new Map<string | undefined, Severity>([
  ["moderate", "low"],
  ["high", "medium"],
  ["critical", "high"],
]);

export const mutedAudit = defineRule<PackageRule>({
  id: "muted-audit",
  severity: "critical",
  confidence: "certain",
  equivalents: [],
  reports:
    "`NoWarn`, `MSBuildWarningsAsMessages`, `NuGetAudit` or `NuGetAuditLevel` set so as to hide advisories, at the grade of the gravest that it hides. It is at most medium in a library whose program audits transitive packages, as .NET 10 does by default. It is low for `NuGetAuditMode` `direct` on .NET 10, and in projects that do not ship.",
  why: "A restore no longer warns of vulnerable packages.",
  fix: "Remove the setting. Accept single advisories with NuGetAuditSuppress, or keep builds green with WarningsNotAsErrors.",
  check: ({ workspace }) =>
    mutingHits(workspace.projects, (pass, project) =>
      mutingsIn(pass).map((muting) => asHosted(muting, project, workspace)),
    ),
});

/** A program that audits transitive packages still warns of its library's, or has a muting of its own to report. */
function asHosted(muting: Muting, project: Project, { graph, projectAt }: Workspace): Muting {
  if (project.deployable || !isAtLeast(muting.severity, "high")) return muting;
  const host = graph
    .dependents(project.path)
    .map((path) => projectAt(path))
    .find((each) => each?.deployable && each.property("NuGetAuditMode")?.value.toLowerCase() === "all");
  const reason = host && `It is a library, and the audit of ${host.name} has its own settings for the same packages.`;
  return reason ? { ...muting, severity: "medium", reason } : muting;
}

function mutingsIn(pass: Pass): Muting[] {
  const mutings = ["NoWarn", "MSBuildWarningsAsMessages"].flatMap((name) => mutedWarnings(name, pass.history(name)));
  for (const item of pass.items("PackageReference")) {
    const setting = item.metadata("NoWarn");
    if (setting) mutings.push(...mutedWarnings(`NoWarn on ${item.include}`, [setting]));
  }
  const [audit, level, mode] = ["NuGetAudit", "NuGetAuditLevel", "NuGetAuditMode"].map((name) => pass.property(name));
  const hidden = LEVELS.get(level?.value.toLowerCase());
  if (isFalse(audit?.value)) {
    mutings.push({ origin: audit?.origin, subject: "NuGetAudit", effect: "is switched off", severity: "critical" });
  } else if (level && hidden) {
    const effect = `hides every advisory below ${level.value}`;
    mutings.push({ origin: level.origin, subject: "NuGetAuditLevel", effect, severity: hidden });
  }
  // Before .NET 10, "direct" is the default and mutes nothing.
  if (
    mode?.value.toLowerCase() === "direct" &&
    isCompatible(parseFramework(pass.framework), parseFramework("net10.0"))
  ) {
    const effect = "leaves transitive packages out of the audit";
    mutings.push({ origin: mode.origin, subject: "NuGetAuditMode", effect, severity: "low" });
  }
  return mutings;
}

/** `history` has the last value first. A code is credited to the line that brought it in, not to later ones that keep it. */
function mutedWarnings(subject: string, history: readonly Setting[]): Muting[] {
  return Object.entries(WARNINGS).flatMap(([code, severity]) => {
    const without = history.findIndex(
      ({ value }) =>
        !value
          .toUpperCase()
          .split(/[;,\s]+/)
          .includes(code),
    );
    const first = history[(without === -1 ? history.length : without) - 1];
    return first ? { origin: first.origin, subject, effect: "mutes", target: code, severity } : [];
  });
}
