// The report, as the sections of the page and its script need it.

import { posix } from "node:path";
import { findingIdOf, isAtLeast, isFindingId, SEVERITIES } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { mapOf } from "@skillwright/surface/system";
import { repositoryFinder, tagsOf } from "../report/groups.ts";
import type { DebtReport, RankedFinding } from "../report/schema.ts";
import { NO_PROJECT } from "./shared/address.ts";
import type { PageFinding, PageLink, PageProject, PageRepository, PageService } from "./shared/page-data.ts";

export interface PageModel {
  report: DebtReport;
  isFleet: boolean;
  repositories: PageRepository[];
  /** In the report's order, but the new ones first. */
  findings: Map<RankedFinding, PageFinding>;
  /** In the report's order. */
  projects: PageProject[];
  services: PageService[];
  links: PageLink[];
  repositoryOf(path: string): PageRepository | undefined;
}

export function modelOf(report: DebtReport): PageModel {
  const repositories = new Map(
    report.repositories.map((row): [unknown, PageRepository] => [
      row,
      { name: row.name, path: row.path, remote: row.remote, commit: row.history.head },
    ]),
  );
  const rowOf = repositoryFinder(report);
  const repositoryOf = (path: string) => repositories.get(rowOf(path));
  const nameAt = (path: string) => repositoryOf(path)?.name ?? "";
  const ordered = report.findings.toSorted((a, b) => Number(b.status === "new") - Number(a.status === "new"));
  const findings = new Map(ordered.map((found) => [found, pageFinding(found, nameAt(found.path))]));
  return {
    report,
    isFleet: repositories.size > 1,
    repositories: [...repositories.values()],
    findings,
    projects: pageProjects(report, [...findings.values()]),
    ...systemOf(report, nameAt),
    repositoryOf,
  };
}

function pageFinding(found: RankedFinding, repository: string): PageFinding {
  const { id = "", rule, severity, path, line, message, fix = "", owners = [], authors = [], alsoIn = [] } = found;
  return {
    // A report of release 1 has no ids. Its findings still need an address.
    id: isFindingId(id) ? id : findingIdOf(rule, path, `${line} ${message}`),
    ...{ rule, grade: severity, path, line, message, fix, repository, owners, authors },
    tags: [...tagsOf(found), ...(found.repeats ? [`same mistake as ${posix.basename(found.repeats)}`] : [])],
    projects: [found.project ?? NO_PROJECT, ...alsoIn],
    excerpt: found.excerpt ?? null,
    isCommitted: !found.uncommitted,
    canBeDismissed: isFindingId(id) && isAtLeast(severity, "high"),
  };
}

function pageProjects({ projects, narrowed, narrowedTo }: DebtReport, findings: readonly PageFinding[]): PageProject[] {
  const own = groupBy(findings, ({ projects: [home] }) => home);
  const concerned = new Set(findings.flatMap((found) => found.projects));
  const places = new Map(projects.map(({ path }, index) => [path, index]));
  const namesakes = groupBy(projects, ({ repository, name }) => `${repository}/${name}`);
  return projects.map(({ path, name, repository, kind, projectReferences }) => {
    const worst = SEVERITIES.find((grade) => own.get(path)?.some((each) => each.grade === grade));
    const isLeftOut = narrowedTo?.projects ? !narrowedTo.projects.includes(path) : narrowed && !concerned.has(path);
    const hasNamesake = (namesakes.get(`${repository}/${name}`)?.length ?? 0) > 1;
    return {
      ...{ path, repository, kind, label: hasNamesake ? `${name} (${posix.dirname(path)})` : name },
      uses: projectReferences.flatMap((target) => places.get(target) ?? []),
      state: isLeftOut ? "unshown" : (worst ?? "clean"),
    };
  });
}

function systemOf({ repositories }: DebtReport, nameAt: (path: string) => string) {
  const { services, stores, links } = mapOf(
    repositories.flatMap(({ name, services: own = [] }) => own.map((each) => ({ ...each, repository: name }))),
  );
  return {
    services: [
      ...services.map(({ name, path, kind }) => ({ name, project: path, kind })),
      ...stores.map(({ name, kind, engine }) => ({ name, project: "", kind: [engine, kind].join(" ").trim() })),
    ],
    links: links.map(({ from, to, kind, name, via = "", confidence, path, line }) => ({
      ...{ from, to, kind, name, via, path, line },
      isCertain: confidence === "certain",
      repository: nameAt(path),
    })),
  };
}
