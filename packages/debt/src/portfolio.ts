import { posix } from "node:path";
import { compareVersions, normalizeVersion, parseVersion } from "@skillwright/dotnet-projects";
import { sumSilenced, withDistinctIds } from "@skillwright/findings";
import { groupBy, ordinal } from "@skillwright/repo";
import { withPaths } from "@skillwright/surface/manifest";
import { type Caveats, some } from "@skillwright/tool-kit";
import { mostPressingFirst } from "./rank.ts";
import { totalsOf, worseFirst } from "./report/groups.ts";
import type { DebtReport, ProjectRow, RepositoryRow } from "./report/schema.ts";
import { withSummaries } from "./report/summaries.ts";
import { runtimesNamed } from "./runtimes.ts";
import { withFleetFindings } from "./system/fleet-findings.ts";

export { freeName } from "./repositories.ts";

const FRAMEWORK = "Target framework";

/** A report that version 1.0 saved tells of a failed check only in these words. */
const FAILED_IN_VERSION_1_0 =
  /(?:vulnerabilities|advisories|cached data) w(?:ere|as) not checked: (?!--offline)|for deprecation or updates| is unavailable\. /;

/** One report from several that were each made under a root of their own, by the folder to show each under. */
export function joinReports(parts: ReadonlyMap<string, DebtReport & Caveats>): DebtReport & Caveats {
  return {
    ...withSummaries(mergeReports(Array.from(parts, ([name, report]) => underFolder(report, name)))),
    skipped: [...parts].flatMap(([name, { skipped }]) =>
      skipped.map(({ path, reason }) => ({ path: `${name}/${path}`, reason })),
    ),
    warnings: [...parts].flatMap(([name, { warnings }]) => warnings.map((warning) => `${name}: ${warning}`)),
  };
}

/** One report from several whose paths and repository names do not clash. */
export function mergeReports(reports: readonly DebtReport[]): DebtReport {
  const joined = withFleetFindings({
    findings: reports.flatMap((report) => report.findings),
    rules: [...new Map(reports.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule]))).values()],
    repositories: reports.flatMap((report) =>
      report.repositories.map((row) => ({ ...row, runtimes: runtimesOf(row, report) })),
    ),
  });
  const findings = withDistinctIds(joined.findings).sort(mostPressingFirst);
  const projects = reports.flatMap((report) => report.projects);
  return {
    version: 1,
    date: reports.map(({ date }) => date).sort()[0] ?? "",
    narrowed: reports.some(({ narrowed }) => narrowed),
    totals: totalsOf(findings),
    findings,
    rules: joined.rules,
    silenced: sumSilenced(reports.flatMap(({ silenced = [] }) => silenced)),
    repositories: joined.repositories.sort((a, b) => worseFirst(a.totals, b.totals) || ordinal(a.name, b.name)),
    projects,
    hotspots: reports.flatMap((report) => report.hotspots).sort((a, b) => b.score - a.score),
    ...(reports.some(({ flows }) => flows) && {
      flows: reports.flatMap(({ flows = [] }) => flows).sort((a, b) => b.score - a.score),
    }),
    drift: driftAcross(projects),
    notChecked: attributed(reports, ({ notChecked }) => notChecked),
    incomplete: attributed(
      reports,
      ({ incomplete, notChecked }) => incomplete ?? notChecked.filter((gap) => FAILED_IN_VERSION_1_0.test(gap)),
    ),
  };
}

/** The sentences of several reports, each once. One that not all of them have starts with the names of those that do. */
function attributed(reports: readonly DebtReport[], sentencesOf: (report: DebtReport) => string[]): string[] {
  const all = reports.flatMap((report) => sentencesOf(report).map((sentence) => ({ sentence, report })));
  return Array.from(
    groupBy(all, ({ sentence }) => sentence),
    ([sentence, group]) => {
      const names = group.flatMap(({ report }) => report.repositories.map(({ name }) => name));
      return group.length === reports.length ? sentence : `${some(names, 3)}: ${sentence}`;
    },
  );
}

/** A report that was made under a root of its own, with its paths put under a folder of this name. */
function underFolder(report: DebtReport, folder: string): DebtReport {
  const moved = (path: string) => posix.join(folder, path);
  const move = <T extends { path: string }>(row: T) => ({ ...row, path: moved(row.path) });
  const renamed = (name: string) => (report.repositories.length === 1 ? folder : `${folder}/${name}`);
  return {
    ...report,
    findings: report.findings.map((found) => ({
      ...move(found),
      ...(found.project && { project: moved(found.project) }),
      ...(found.alsoIn && { alsoIn: found.alsoIn.map(moved) }),
    })),
    repositories: report.repositories.map((row) => ({
      ...move(row),
      name: renamed(row.name),
      ...(row.serviceOwners && { serviceOwners: row.serviceOwners.map(move) }),
      ...(row.services && { services: row.services.map((each) => withPaths(each, moved)) }),
      ...(row.baseline && { baseline: { ...move(row.baseline), fixed: row.baseline.fixed.map(move) } }),
    })),
    projects: report.projects.map((row) => ({
      ...move(row),
      repository: renamed(row.repository),
      projectReferences: row.projectReferences.map(moved),
    })),
    hotspots: report.hotspots.map(move),
    ...(report.flows && { flows: report.flows.map(move) }),
  };
}

/** Those of its deployable projects, judged today and not on the day of a saved report. */
function runtimesOf({ name }: RepositoryRow, { projects }: DebtReport): RepositoryRow["runtimes"] {
  const monikers = projects.flatMap((row) => (row.repository === name && row.deployable ? row.targetFrameworks : []));
  return runtimesNamed(monikers);
}

/** The deployables' frameworks, and the packages, on which repositories differ. The most widely used come first. */
function driftAcross(projects: readonly ProjectRow[]): DebtReport["drift"] {
  const uses = projects.flatMap(({ repository, deployable, targetFrameworks, packages }) => [
    ...(deployable ? targetFrameworks : []).map((moniker) => ({
      repository,
      name: FRAMEWORK,
      version: moniker.replace(/-.*/, ""),
    })),
    ...packages.flatMap(({ id, version }) =>
      version === null ? [] : { repository, name: id, version: plainVersion(version) },
    ),
  ]);
  const rows = [...groupBy(uses, ({ name }) => name.toLowerCase()).values()].flatMap((group) => {
    const users = new Set(group.map(({ repository }) => repository)).size;
    const versions = Array.from(
      groupBy(group, ({ version }) => version),
      ([version, same]) => ({
        version,
        repositories: [...new Set(same.map(({ repository }) => repository))].sort(ordinal),
      }),
    );
    // Versions that every repository has are drift inside each, which has its own finding.
    const differs = versions.some(({ repositories }) => repositories.length < users);
    return differs
      ? { name: group[0].name, users, versions: versions.sort((a, b) => oldestFirst(a.version, b.version)) }
      : [];
  });
  return rows
    .sort(
      (a, b) =>
        Number(b.name === FRAMEWORK) - Number(a.name === FRAMEWORK) || b.users - a.users || ordinal(a.name, b.name),
    )
    .map(({ name, versions }) => ({ name, versions }));
}

function plainVersion(written: string): string {
  const version = parseVersion(written.replace(/^\[([^,]*)\]$/, "$1"));
  return version ? normalizeVersion(version) : written;
}

function oldestFirst(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => parseVersion(text.replace(/^net/, "")));
  return first && second ? compareVersions(first, second) : ordinal(a, b);
}
