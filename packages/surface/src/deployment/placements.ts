import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { Checkout } from "@skillwright/repo";
import { composePlacements } from "./compose.ts";
import { type DaprComponent, daprComponentsIn } from "./dapr-components.ts";
import { kubernetesPlacements } from "./kubernetes.ts";
import type { Placement } from "./placement.ts";
import { tyePlacements } from "./tye.ts";

/** What the compose files, Tye's files and the Kubernetes manifests of a repository run, and its Dapr components. */
export async function deploymentOf(
  given: Checkout,
  projects: readonly Project[],
): Promise<{ containers: Placement[]; components: DaprComponent[] }> {
  const checkout = given.aside();
  const top = checkout.roots.topOf(checkout.roots.locate(projects[0]?.absolute ?? "."));
  const all = await checkout.files(top.absolute);
  const texts = all.flatMap((file) =>
    /\.ya?ml$/i.test(file.path) && file.area !== "test" ? { path: file.path, text: checkout.text(file) ?? "" } : [],
  );
  const isTye = (path: string) => /^tye\b/i.test(posix.basename(path));
  const tye = texts.filter(({ path }) => isTye(path));
  const compose = texts.filter(
    ({ path, text }) =>
      !isTye(path) &&
      /^services:/m.test(text) &&
      (/compose/i.test(path) || /^\s+(?:build|image):/m.test(text)) &&
      !posix.basename(path).startsWith("."),
  );
  const kubernetes = texts.filter(({ text }) =>
    /^kind:\s*["']?(?:Service|ConfigMap|Deployment|StatefulSet|DaemonSet|Rollout)\b/m.test(text),
  );
  const dapr = texts.filter(({ text }) => /^apiVersion:\s*["']?dapr\.io\//m.test(text));
  if (compose.length + tye.length + kubernetes.length + dapr.length === 0) return { containers: [], components: [] };
  const { yamlSections } = await import("../settings/yaml-sections.ts");
  const parsed = (files: typeof texts) => files.flatMap(({ path, text }) => yamlSections(path, text));
  const read = (path: string) => {
    const file = all.find((each) => each.path === path);
    return file && checkout.text(file);
  };
  // A file's override comes after it, and other variants after both.
  const ordered = compose.toSorted((a, b) => rankOf(a.path) - rankOf(b.path));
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
