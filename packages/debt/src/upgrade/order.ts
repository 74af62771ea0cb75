import type { Project, ProjectGraph } from "@skillwright/dotnet-projects";
import { byPath, groupBy } from "@skillwright/repo";
import type { Moves } from "./moves.ts";
import type { UpgradePlan } from "./schema.ts";

/** `ported` are on .NET Framework. */
export function orderOf(moves: Moves, ported: readonly Project[]): Pick<UpgradePlan, "order" | "together"> {
  const projects = [...moves.moving, ...moves.held, ...ported];
  const steps = stepsOf(projects, moves.workspace.graph);
  const actionOf = (project: Project): UpgradePlan["order"][number]["action"] => {
    if (moves.moving.has(project)) return moves.adding.has(project) ? "add-target" : "retarget";
    return moves.held.has(project) ? "held" : "port";
  };
  const order = projects.map((project) => {
    const { name, path, targetFrameworks: from } = project;
    return {
      step: steps.get(path) ?? 1,
      name,
      path,
      action: actionOf(project),
      from,
      isProgram: project.kind !== "library",
    };
  });
  const shared = moves.pins
    .filter(({ projects }) => projects.length > 1)
    .map(({ path, line, projects }) => ({ path, line, projects: projects.map((each) => each.path) }));
  return {
    order: order
      .sort((a, b) => a.step - b.step || Number(a.isProgram) - Number(b.isProgram) || byPath(a, b))
      .map(({ isProgram: _, ...step }) => step),
    together: Array.from(groupBy(shared, ({ projects }) => projects.join()).values(), ([first]) => first),
  };
}

/** A project has more dependencies than each of them has, so taking the fewest first finds theirs already placed. */
function stepsOf(projects: readonly Project[], graph: ProjectGraph): Map<string, number> {
  const steps = new Map<string, number>();
  const all = projects.map(({ path }) => ({ path, needs: graph.dependencies(path) }));
  for (const { path, needs } of all.sort((a, b) => a.needs.length - b.needs.length || byPath(a, b)))
    steps.set(path, 1 + Math.max(0, ...needs.map((each) => steps.get(each) ?? 0)));
  return steps;
}
