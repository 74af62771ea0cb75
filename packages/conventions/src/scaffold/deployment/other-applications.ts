import { dirname } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { isWithin, type RepoFile } from "@skillwright/repo";
import type { Codebase } from "../../codebase.ts";
import type { ServiceIndex } from "./service-index.ts";

/**
 * A repository may hold several applications that use the same words. A file is another's if it lies in the folder of a
 * solution that shares no project with the exemplar's solutions, and does not name the exemplar beyond doubt.
 */
export function foreignTest(
  { workspace, aside }: Codebase,
  exemplar: Project,
  index: ServiceIndex,
): (file: RepoFile) => boolean {
  const own = new Set(workspace.solutionsOf(exemplar).flatMap(({ projects }) => projects.map(({ path }) => path)));
  // Where each service has only a solution of its own, solutions tell nothing.
  const isTogether = index.services.some((other) => other !== exemplar && own.has(other.path));
  const folders = workspace.allSolutions
    .filter(({ projects }) => isTogether && !projects.some(({ path }) => own.has(path)))
    .map(({ absolute }) => dirname(absolute))
    .filter((folder) => !isWithin(folder, exemplar.absolute));
  return (file) => {
    if (!folders.some((folder) => isWithin(folder, file.absolute))) return false;
    const text = aside.text(file) ?? "";
    return !index.mentionsIn(text).some(({ service, isSure }) => isSure && service === exemplar);
  };
}
