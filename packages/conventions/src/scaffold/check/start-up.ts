// What compiles and still fails: a pipeline whose services nobody registers, a route that is taken or has fallen open.
import type { Project } from "@skillwright/dotnet-projects";
import { type Endpoint, mapEntryPoints, productCodeOf } from "@skillwright/surface";
import type { Codebase } from "../../codebase.ts";
import { callsFrom, namesOf } from "../../inferred/set-up-calls.ts";
import type { Job } from "../job.ts";
import { isWhollyKnown } from "../sample/model.ts";
import { liesUnder } from "../sample/route-prefix.ts";
import { unmetNeeds } from "../skeleton/lost-calls.ts";
import type { Skeleton } from "../skeleton/skeleton.ts";

export async function checkStartUp(job: Job, planned: Codebase, skeleton: Skeleton): Promise<void> {
  const { draft, codebase, service } = job;
  const { unit, counterparts } = skeleton.exemplar;
  const { isGuarded, prefix } = skeleton.models;
  const projects = unit.projects.flatMap(
    (each) => planned.workspace.projectAt(counterparts.get(each)?.path ?? "") ?? [],
  );
  const [before, after] = [await callsOf(codebase, unit.projects), await callsOf(planned, projects)];
  for (const { use, provider } of unmetNeeds(before, after))
    draft.fault(
      `${use} is called, but ${provider} went with the exemplar's domain, so it may throw at start. Call it again.`,
      service,
    );

  if (skeleton.models.best && !skeleton.standIn(() => []))
    draft.fault(
      `No sample could be made like ${skeleton.models.best.type.name}. Write the first one by hand.`,
      service,
    );

  const program = await planned.program();
  const hosts = unit.kind === "module" ? projects.flatMap(({ path }) => planned.workspace.graph.dependents(path)) : [];
  const around = hosts
    .flatMap((path) => planned.workspace.projectAt(path) ?? [])
    .filter(({ deployable }) => deployable);
  const asked = [...projects, ...around, ...around.flatMap(planned.dependenciesOf)].flatMap(planned.sourcesOf);
  const { endpoints } = await mapEntryPoints(productCodeOf(planned.aside, program, [...new Set(asked)]));
  const created = draft.created.map((absolute) => planned.checkout.roots.display(absolute));
  const isNew = ({ path }: Endpoint) => created.includes(path);
  for (const endpoint of endpoints.filter(isNew)) {
    const { method, route, handler, authorization } = endpoint;
    const rival = endpoints.find(
      (other) => !isNew(other) && other.method === method && other.route.toLowerCase() === route.toLowerCase(),
    );
    if (rival && isWhollyKnown(endpoint))
      draft.fault(`${method} ${route} is taken by ${rival.path}:${rival.line}. Give it another route.`, endpoint);
    if (!/Status/.test(handler) || !route.endsWith("status")) continue;
    if (prefix && isWhollyKnown(endpoint) && !liesUnder(route, prefix))
      draft.fault(
        `${method} ${route} is not under /${prefix}, which stands for the prefix of the exemplar's routes, so a gateway may not reach it. Move it there.`,
        endpoint,
      );
    if (isGuarded && authorization === "none")
      draft.fault(
        `${method} ${route} is open to anybody, though the exemplar guards its endpoints. Guard it.`,
        endpoint,
      );
  }
}

/** The names of the calls in some projects' code, and in the static methods that it leads to. */
async function callsOf(codebase: Codebase, projects: readonly Project[]): Promise<Set<string>> {
  const program = await codebase.program();
  const members = projects.flatMap(codebase.sourcesOf).flatMap(({ path }) => program.file(path)?.members ?? []);
  return new Set(
    namesOf(
      callsFrom(
        program,
        members.filter(({ form }) => form === "method" || form === "top-level"),
      ),
    ),
  );
}
