// The plan's check of itself. The repository is read again as it would be with the planned files in it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { withFiles } from "@skillwright/repo";
import { blankSecrets } from "@skillwright/secrets";
import { type Codebase, isCsharp, loadCodebase } from "../../codebase.ts";
import type { Job } from "../job.ts";
import type { Copied } from "../skeleton/copy-skeleton.ts";
import { checkBindings } from "./bindings.ts";
import { checkCopiedFiles } from "./copied-files.ts";
import { checkLeftovers } from "./leftovers.ts";
import { checkStartUp } from "./start-up.ts";

/** Mends what it can, and records the rest as faults. `copied` is absent for a service from a template. */
export async function checkPlan(job: Job, copied: Copied | undefined): Promise<void> {
  const { draft } = job;
  let planned = await plannedCodebase(job);
  if (copied) {
    if (await checkBindings(job, planned, copied, { mends: true })) {
      planned = await plannedCodebase(job);
      await checkBindings(job, planned, copied, { mends: false });
    }
    checkLeftovers(copied.skeleton);
    await checkStartUp(job, planned, copied.skeleton);
    for (const absolute of draft.created.filter((name) => isCsharp({ name }) || name.endsWith(".json"))) {
      const text = draft.planned(absolute) ?? "";
      if (blankSecrets(text).replace(/\s/g, "") === text.replace(/\s/g, "")) continue;
      draft.revise(absolute, blankSecrets);
      draft.leave("A secret was left empty here.", { path: job.codebase.checkout.roots.display(absolute) });
    }
  }
  checkProjectPaths(job, planned);
  checkCopiedFiles(job);
}

function plannedCodebase({ codebase, draft }: Job): Promise<Codebase> {
  const paths = [...draft.created, ...draft.edited.map(({ absolute }) => absolute)];
  const checkout = withFiles(codebase.checkout, new Map(paths.map((path) => [path, draft.planned(path) ?? ""])));
  return loadCodebase(checkout, codebase.top, codebase.policy);
}

/** The projects and the sources that new and edited project files name. */
function checkProjectPaths({ codebase, draft }: Job, { workspace, checkout }: Codebase): void {
  for (const project of workspace.allProjects.filter(({ absolute }) => draft.planned(absolute) !== undefined)) {
    if (project.error) draft.fault(`${project.name} cannot be read: ${project.error}.`, project);
    const before = codebase.workspace.projectAt(project.path)?.references.map(({ path }) => path) ?? [];
    for (const { path, absolute, origin, unresolved } of project.references) {
      if (!unresolved && !before.includes(path) && !workspace.projectAt(path) && !checkout.roots.exists(absolute))
        draft.fault(`${project.name} refers to ${path}, which does not exist.`, origin);
    }
    if (existsSync(project.absolute)) continue;
    for (const { include, origin } of [...project.items("Compile"), ...project.items("Protobuf")]) {
      const isPlain = origin?.path === project.path && !/[*$]/.test(include);
      if (isPlain && !checkout.roots.exists(join(dirname(project.absolute), include.replaceAll("\\", "/"))))
        draft.fault(`${project.name} includes ${include}, which does not exist.`, origin);
    }
  }
  for (const absolute of draft.created.filter((path) => path.endsWith(".csproj"))) {
    const path = checkout.roots.display(absolute);
    if (!workspace.projectAt(path)) draft.fault("Git would ignore this project, so it could not be checked.", { path });
  }
}
