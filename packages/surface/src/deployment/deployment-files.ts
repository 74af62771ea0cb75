import { posix } from "node:path";
import type { Checkout, RepoFile } from "@skillwright/repo";

const PIPELINE =
  /(?:^|\/)(?:\.github\/workflows|\.?(?:azure-)?pipelines?|\.azuredevops|\.circleci)\/|(?:pipelines?|gitlab-ci)[^/]*$/i;
/** The Kubernetes objects that run a service, or give it an address or settings. */
export const RUNS_OR_SERVES = /^kind:\s*["']?(?:Service|ConfigMap|Deployment|StatefulSet|DaemonSet|Rollout)\b/m;

export interface DeploymentFile {
  file: RepoFile;
  sort: "docker-compose" | "Tye" | "pipeline" | "Kubernetes" | "Helm";
  text: string;
}

/** The YAML files that build or run services. */
export function deploymentFilesAmong(files: readonly RepoFile[], checkout: Checkout): DeploymentFile[] {
  const charts = files
    .filter(({ name }) => name === "Chart.yaml")
    .map(({ path }) => path.slice(0, -"Chart.yaml".length));
  const sortOf = ({ path, name }: RepoFile, text: string): DeploymentFile["sort"] | undefined => {
    if (/^tye\b/i.test(name)) return "Tye";
    if (charts.some((folder) => path.startsWith(folder)) && !/compose/i.test(name)) return "Helm";
    if (/^(?:values|helmfile)\b/.test(name)) return "Helm";
    if (isCompose(path, text)) return "docker-compose";
    if (PIPELINE.test(path)) return "pipeline";
    return /^apiVersion:/m.test(text) || RUNS_OR_SERVES.test(text) || /^(?:kustomization|skaffold)\./.test(name)
      ? "Kubernetes"
      : undefined;
  };
  return files.flatMap((file) => {
    const text = /\.ya?ml$/i.test(file.name) && file.area !== "test" ? checkout.text(file) : undefined;
    const sort = text && sortOf(file, text);
    return text && sort ? { file, sort, text } : [];
  });
}

/** Pipelines, Tye and the Azure Developer CLI have `services` too. An override has no image, and is known by its path. */
export function isCompose(path: string, text: string): boolean {
  const name = posix.basename(path);
  if (!/\.ya?ml$/i.test(name) || /^(?:\.|tye\b)/i.test(name) || /^(?:jobs|steps|stages|apiVersion):/m.test(text))
    return false;
  if (/compose/i.test(path)) return /^(?:services|volumes|networks):/m.test(text);
  return /^services:[\s\S]*^\s+(?:build|image):/m.test(text) && !/^name:[\s\S]*^\s+project:/m.test(text);
}
