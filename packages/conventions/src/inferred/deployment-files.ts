import type { Project } from "@skillwright/dotnet-projects";
import { type DeploymentFile, deploymentFilesAmong } from "@skillwright/surface/deployment";
import type { Codebase } from "../codebase.ts";
import { escapeRegExp } from "../wildcard.ts";
import { partsOfName } from "./project-name.ts";

/** Without those of samples and vendored code. */
export function deploymentFilesOf({ files, aside }: Codebase): DeploymentFile[] {
  return deploymentFilesAmong(
    files.filter(({ area }) => area === "source"),
    aside,
  );
}

/** Finds a project's name as deployment files spell it: `Harbor.Cargo.API`, `cargo-api`, `cargoapi`. */
export function spelledName(project: Project, all: readonly Project[]): RegExp {
  const { stem, suffix } = partsOfName(project, all);
  const words = (stem ? stem + suffix : project.name).split(/[._-]|(?<=[a-z])(?=[A-Z])/).map(escapeRegExp);
  return new RegExp(`(?<![a-z\\d])${words.join("[._-]?")}(?![a-z\\d])`, "i");
}
