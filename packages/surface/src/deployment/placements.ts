import type { Project } from "@skillwright/dotnet-projects";
import type { Checkout, RepoFile } from "@skillwright/repo";
import { composePlacements } from "./compose.ts";
import { type DaprComponent, daprComponentsIn } from "./dapr-components.ts";
import { type DeploymentFile, deploymentFilesAmong, RUNS_OR_SERVES } from "./deployment-files.ts";
import { kubernetesPlacements } from "./kubernetes.ts";
import type { Placement } from "./placement.ts";
import { tyePlacements } from "./tye.ts";

interface Deployment {
  containers: Placement[];
  components: DaprComponent[];
}

/** What the compose files, Tye's files and the Kubernetes manifests of a repository run, and its Dapr components. */
export async function deploymentOf(given: Checkout, projects: readonly Project[]): Promise<Deployment> {
  const checkout = given.aside();
  const top = checkout.roots.topOf(checkout.roots.locate(projects[0]?.absolute ?? "."));
  const files = await checkout.files(top.absolute);
  return deploymentIn(deploymentFilesAmong(files, checkout), projects, { files, aside: checkout });
}

/** The same, for a caller that has read the deployment files. Dockerfiles are looked for in `repository`. */
export async function deploymentIn(
  deployment: readonly DeploymentFile[],
  projects: readonly Project[],
  repository: { files: readonly RepoFile[]; aside: Checkout },
): Promise<Deployment> {
  const tye = deployment.filter(({ sort }) => sort === "Tye");
  const compose = deployment.filter(({ sort }) => sort === "docker-compose");
  const kubernetes = deployment.filter(({ text }) => RUNS_OR_SERVES.test(text));
  const dapr = deployment.filter(({ text }) => /^apiVersion:\s*["']?dapr\.io\//m.test(text));
  if (compose.length + tye.length + kubernetes.length + dapr.length === 0) return { containers: [], components: [] };
  const { yamlSections } = await import("../settings/yaml-sections.ts");
  const parsed = (files: readonly DeploymentFile[]) => files.flatMap(({ file, text }) => yamlSections(file.path, text));
  const read = (path: string) => {
    const file = repository.files.find((each) => each.path === path);
    return file && repository.aside.text(file);
  };
  // A file's override comes after it, and other variants after both.
  const ordered = compose.toSorted((a, b) => rankOf(a.file.path) - rankOf(b.file.path));
  const tied = tyePlacements(parsed(tye), projects);
  const composed = composePlacements(parsed(ordered), projects, read, tied);
  return {
    containers: [...composed, ...kubernetesPlacements(parsed(kubernetes), projects, composed), ...tied],
    components: daprComponentsIn(parsed(dapr)),
  };
}

function rankOf(path: string): number {
  return /compose\.ya?ml$/i.test(path) ? 0 : /\.override\./i.test(path) ? 1 : 2;
}
