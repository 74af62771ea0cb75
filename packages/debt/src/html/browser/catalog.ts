import { fromColumns } from "../shared/columns.ts";
import type { PageData } from "../shared/page-data.ts";

export type PageCatalog = ReturnType<typeof catalogOf>;

/** The page's data, ready to be looked up. */
export function catalogOf({ repositories, rules, findings, projects, services, links }: PageData) {
  const projectList = fromColumns(projects);
  return {
    isFleet: repositories.length > 1,
    repositories: new Map(repositories.map((repository) => [repository.name, repository])),
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    findings: fromColumns(findings),
    projects: projectList,
    projectsByPath: new Map(projectList.map((project) => [project.path, project])),
    services,
    links: fromColumns(links),
  };
}
