// EF Core, its providers and its tool work only at one major version, and an old one runs on a new .NET. So they move all together, or not at all.
import type { Project } from "@skillwright/dotnet-projects";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { familyOf, isOfEfCore } from "./package-families.ts";
import type { VersionSite } from "./package-sites.ts";

/** Those of `ready` that must stay because of a site that is `stuck`, or of a project that does not move. */
export function heldWithEfCore(
  ready: readonly VersionSite[],
  stuck: readonly VersionSite[],
  moves: Moves,
  draft: PlanDraft,
): Set<VersionSite> {
  const { workspace, target } = moves;
  const { graph } = workspace;
  const isEfCore = ({ ids }: VersionSite) => ids.some(isOfEfCore);
  const tied = new Set<string>();
  const tie = ({ path }: Project) => {
    for (const user of [path, ...graph.dependents(path)])
      for (const each of [user, ...graph.dependencies(user)]) tied.add(each);
  };
  for (const project of stuck.filter(isEfCore).flatMap(({ users }) => users)) tie(project);
  const staying = workspace.allProjects.filter(
    (project) =>
      !moves.leftBy(project) &&
      graph.dependents(project.path).some((path) => moves.moving.has(workspace.projectAt(path) ?? project)) &&
      project.packages.some(
        ({ id, version }) => isOfEfCore(id) && familyOf(id) !== "npgsql" && Number.parseInt(version ?? "", 10) < target,
      ),
  );
  for (const project of staying) tie(project);

  const held = new Set<VersionSite>();
  const next = () =>
    ready.find((site) => isEfCore(site) && !held.has(site) && site.users.some(({ path }) => tied.has(path)));
  for (let site = next(); site; site = next()) {
    held.add(site);
    // A tool serves the whole repository, and ties no project to another.
    if (!site.ids.some((id) => id.startsWith("dotnet-"))) for (const project of site.users) tie(project);
    const message = `EF Core stays at its version, which runs on .NET ${target}, until all its providers and the projects that share it can move to ${target}.x.`;
    draft.remark(draft.placeOf(site.path, site.range.start), "ef-core-stays", message);
  }
  return held;
}
