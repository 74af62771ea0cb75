import type { Project } from "@skillwright/dotnet-projects";
import type { RepoFile } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";
import { escapeRegExp } from "../wildcard.ts";
import { partsOfName } from "./project-name.ts";

const PIPELINE =
  /(?:^|\/)(?:\.github\/workflows|\.?(?:azure-)?pipelines?|\.azuredevops|\.circleci)\/|(?:pipelines?|gitlab-ci)[^/]*$/i;

export interface DeploymentFile {
  file: RepoFile;
  sort: "docker-compose" | "pipeline" | "Kubernetes" | "Helm";
  text: string;
}

/** The YAML files that build or run services. */
export function deploymentFilesOf({ files, aside }: Codebase): DeploymentFile[] {
  const charts = files
    .filter(({ name }) => name === "Chart.yaml")
    .map(({ path }) => path.slice(0, -"Chart.yaml".length));
  const sortOf = ({ path, name }: RepoFile, text: string): DeploymentFile["sort"] | undefined => {
    if (/compose/i.test(name)) return "docker-compose";
    if (PIPELINE.test(path)) return "pipeline";
    if (charts.some((folder) => path.startsWith(folder)) || /^(?:values|helmfile)\b/.test(name)) return "Helm";
    if (/^services:[\s\S]*^\s+(?:build|image):/m.test(text) && !/^(?:name:[\s\S]*^\s+project:|apiVersion:)/m.test(text))
      return "docker-compose";
    return /^apiVersion:/m.test(text) || /^(?:kustomization|skaffold)\./.test(name) ? "Kubernetes" : undefined;
  };
  return files.flatMap((file) => {
    const text = /\.ya?ml$/i.test(file.name) && file.area === "source" ? aside.text(file) : undefined;
    const sort = text && sortOf(file, text);
    return text && sort ? { file, sort, text } : [];
  });
}

/** Finds a project's name as deployment files spell it: `Harbor.Cargo.API`, `cargo-api`, `cargoapi`. */
export function spelledName(project: Project, all: readonly Project[]): RegExp {
  const { stem, suffix } = partsOfName(project, all);
  const words = (stem ? stem + suffix : project.name).split(/[._-]|(?<=[a-z])(?=[A-Z])/).map(escapeRegExp);
  return new RegExp(`(?<![a-z\\d])${words.join("[._-]?")}(?![a-z\\d])`, "i");
}
