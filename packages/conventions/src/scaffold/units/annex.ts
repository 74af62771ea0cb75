// A module's hosts, and the code that they keep for it.
import type { Project } from "@skillwright/dotnet-projects";
import type { RepoFile } from "@skillwright/repo";
import { type Codebase, pathIn } from "../../codebase.ts";
import { withoutStem } from "../spelling.ts";
import type { Unit } from "./unit.ts";

/** The projects outside all modules that build on this one and on at least half of its siblings. */
export function hostsOf(codebase: Codebase, unit: Unit, siblings: readonly Unit[]): Project[] {
  if (unit.kind !== "module") return [];
  const refersTo = (host: Project, { projects }: Unit) =>
    codebase.dependenciesOf(host).some((each) => projects.includes(each));
  const isInModule = (project: Project) =>
    [unit, ...siblings].some(({ projects, tests }) => [...projects, ...tests].includes(project));
  return codebase.projects.filter(
    (host) =>
      !isInModule(host) &&
      refersTo(host, unit) &&
      2 * siblings.filter((other) => refersTo(host, other)).length >= siblings.length,
  );
}

/** The files of a host that are one module's, where it has such for most: `Modules/Orders/…` or `OrdersController.cs`. */
export function annexOf(codebase: Codebase, hosts: readonly Project[], unit: Unit, all: readonly Unit[]): RepoFile[] {
  return hosts
    .filter(({ deployable }) => deployable)
    .flatMap((host) => {
      const files = codebase.sourcesOf(host);
      const keyOf = (file: RepoFile, { parts }: Unit) =>
        /^[^*]*\*[^/]*/.exec(withoutStem(pathIn(host, file), parts.stem))?.[0];
      const theirs = all
        .filter((other) => other !== unit)
        .map((other) => new Set(files.map((file) => keyOf(file, other))));
      return files.filter((file) => {
        const key = keyOf(file, unit);
        return key && 2 * theirs.filter((keys) => keys.has(key)).length >= Math.max(1, theirs.length);
      });
    });
}
