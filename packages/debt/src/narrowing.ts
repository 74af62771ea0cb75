import { projectsNamed } from "@skillwright/dotnet-projects";
import { chosenRules, findingFilter, type Narrowing } from "@skillwright/findings";
import type { Roots } from "@skillwright/repo";
import { DEBT_RULES } from "./debt-rules.ts";
import { ownersNamed, ownersOrNone } from "./owners/teams.ts";
import type { DebtReport, RankedFinding } from "./report/schema.ts";

export interface DebtNarrowing extends Narrowing {
  project?: string | undefined;
  owner?: string | undefined;
}

/** What a request's arguments mean in the reports at hand, and the test of a finding against them. Undefined without any. */
export function narrowingOf(request: DebtNarrowing, reports: readonly DebtReport[], roots: Roots) {
  const { severity, project, owner } = request;
  const rules = request.rules?.length ? chosenRules(request, DEBT_RULES).map(({ id }) => id) : undefined;
  const [rows, repositories] = [reports.flatMap((each) => each.projects), reports.flatMap((each) => each.repositories)];
  const projects = project ? projectsNamed(rows, project, roots).map(({ path }) => path) : undefined;
  const owners = owner ? ownersNamed(repositories, owner) : undefined;
  if (!(severity || rules || projects || owners)) return undefined;
  const isChosen = findingFilter(request, DEBT_RULES);
  const isOwner = (name: string) => owners?.some((each) => each.toLowerCase() === name.toLowerCase());
  return {
    narrowedTo: { severity, rules, projects, owners },
    isWanted: (found: RankedFinding) =>
      isChosen(found) &&
      (projects?.some((path) => path === found.project || found.alsoIn?.includes(path)) ?? true) &&
      (!owners || ownersOrNone(found).some(isOwner)),
  };
}
