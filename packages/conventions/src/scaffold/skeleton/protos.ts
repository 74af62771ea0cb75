import { dirname, join } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { Location } from "@skillwright/repo";
import type { Codebase } from "../../codebase.ts";

/** The file that a `Protobuf` item leads to, if it is a service's own. To call that service is the exemplar's domain. */
export function othersProto(
  { checkout, workspace }: Codebase,
  project: Project,
  include: string,
): Location | undefined {
  const file = checkout.roots.find(join(dirname(project.absolute), include.replaceAll("\\", "/")));
  return file && workspace.ownerOf(file)?.deployable ? file : undefined;
}
