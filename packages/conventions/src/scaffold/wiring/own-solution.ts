import { dirname, join, relative } from "node:path";
import type { Solution } from "@skillwright/dotnet-projects";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { guidFor } from "../service.ts";
import { originOf } from "./listing.ts";

/** Whether it is named after the exemplar, and holds none of the other services. */
export function isOwnSolution(job: Job, exemplar: Exemplar, { absolute, projects }: Solution): boolean {
  const { siblings } = exemplar;
  return (
    successorOf(job, exemplar, absolute) !== absolute &&
    siblings.length > 0 &&
    !siblings.some(({ main }) => projects.some(({ path }) => path === main.path))
  );
}

/** Gives the new service a solution like it, unless that would list a project which is not planned. */
export function copySolution(job: Job, exemplar: Exemplar, solution: Solution): Solution | undefined {
  const { draft, service, codebase } = job;
  const { counterparts, renamer } = exemplar;
  const absolute = successorOf(job, exemplar, solution.absolute);
  const origin = originOf(solution);
  const text = codebase.checkout.text(solution);
  const isListedRight = (old: string) => {
    const expected = [...counterparts].find(([original]) => original.absolute === old)?.[1].absolute ?? old;
    return join(dirname(successorOf(job, exemplar, origin)), renamer.name(relative(dirname(origin), old))) === expected;
  };
  if (text === undefined || !solution.projects.every((project) => isListedRight(project.absolute)))
    return void draft.leave(`Give ${service.name} a solution of its own, like this one.`, solution);
  const own = Array.from(text.matchAll(/^Project\(.*"(.*)", "\{([\w-]+)\}"|SolutionGuid = \{([\w-]+)\}/gm)).flatMap(
    ([, path = "", project, whole]) => whole ?? (renamer.name(path) === path ? [] : (project ?? [])),
  );
  const copy = own.reduce(
    (rest, guid) => rest.replace(new RegExp(guid, "gi"), guidFor("solution", service.path + guid).toUpperCase()),
    renamer.name(text),
  );
  draft.create(absolute, copy);
  return { ...solution, absolute };
}

function successorOf({ codebase: { top } }: Job, { renamer }: Exemplar, absolute: string): string {
  return join(top.absolute, renamer.name(relative(top.absolute, absolute)));
}
