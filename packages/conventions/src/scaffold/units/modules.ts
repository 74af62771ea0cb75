// A library is a module of a monolith when it is one of a set that are made alike, or when it brings a host endpoints.
import { dirname } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { mentionsOf, type Program, remembered } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { GROUP_CALL, ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import type { Codebase } from "../../codebase.ts";
import { withoutStem } from "../spelling.ts";
import { familyOf, layerOf, type Unit, unitOf } from "./unit.ts";

export interface Module extends Unit {
  /** Those that lie beside it, are named as it is, and run in the same host. */
  siblings: Module[];
  /** It has endpoints or layers, as a feature has and a provider of some service has not. */
  isFeature: boolean;
}

export async function modulesOf(codebase: Codebase, services: readonly Unit[]): Promise<Module[]> {
  const families = libraryFamilies(codebase, services);
  if (families.length === 0) return [];
  const program = await codebase.program();
  const { graph } = codebase.workspace;
  // A plug-in refers to its host, which finds it by reflection.
  const hostsOf = ({ main: { path } }: Unit) =>
    services.filter(({ main }) => [...graph.dependents(path), ...graph.dependencies(path)].includes(main.path));
  const serves = (unit: Unit) => servesRequests(codebase, unit, program);
  const contracts = new Map<Unit, string[]>();
  const contractsIn = (unit: Unit) => remembered(contracts, unit, () => contractsOf(codebase, unit, program));
  const slots = groupBy(families, ({ folder, parts }) => `${dirname(folder)} ${parts.prefix}`);
  return [...slots.values()].flatMap((slot) => {
    const areAlike = (a: Unit, b: Unit) =>
      hostsOf(a).some((host) => hostsOf(b).includes(host)) &&
      (hasSameLayers(a, b) || contractsIn(a).some((name) => contractsIn(b).includes(name)) || (serves(a) && serves(b)));
    // What several services call is theirs in common, even if it maps a route.
    const isShared = (unit: Unit) => hostsOf(unit).filter(({ kind }) => kind.startsWith("web")).length > 1;
    const found = slot
      .filter((unit) => hostsOf(unit).length > 0 && !isShared(unit))
      .filter((unit) => serves(unit) || slot.some((other) => other !== unit && areAlike(unit, other)))
      .map((unit): Module => ({ ...unit, siblings: [], isFeature: serves(unit) || unit.projects.length > 2 }));
    for (const module of found) module.siblings = found.filter((other) => other !== module && areAlike(module, other));
    return found;
  });
}

/** The libraries that belong to no service, gathered by what they are named after. */
function libraryFamilies(codebase: Codebase, services: readonly Unit[]): Unit[] {
  const free = codebase.projects.filter(
    (project) =>
      project.kind === "library" &&
      project.ships &&
      project.language === "C#" &&
      project.sdks.length > 0 &&
      !services.some(({ projects }) => projects.includes(project)),
  );
  const depth = (project: Project) => codebase.dependenciesOf(project).length;
  const families: Unit[] = [];
  for (const main of free.toSorted((a, b) => depth(b) - depth(a))) {
    if (families.some(({ projects }) => projects.includes(main))) continue;
    const belongs = familyOf(codebase, main);
    const others = free.filter((other) => other !== main && belongs(other));
    const unit = unitOf(codebase, "module", main, others);
    if (unit.parts.stem !== "") families.push(unit);
  }
  return families;
}

function servesRequests({ sourcesOf }: Codebase, { projects }: Unit, program: Program): boolean {
  const sources = projects.flatMap(sourcesOf).flatMap(({ path }) => program.source(path) ?? []);
  const verbs = ROUTE_CALLS.map((name) => name.replace("Map", "Http"));
  return mentionsOf(sources, [...ROUTE_CALLS, GROUP_CALL, ...verbs, "FastEndpoints"]).length > 0;
}

function hasSameLayers(a: Unit, b: Unit): boolean {
  const layersOf = (unit: Unit) => unit.projects.map((project) => layerOf(project, unit));
  return layersOf(a).filter((layer) => layersOf(b).includes(layer)).length > 1;
}

/** The bases, declared elsewhere, of the types that are named after the unit: `IModule`, for `OrdersModule`. */
function contractsOf({ sourcesOf }: Codebase, { main, parts, projects }: Unit, program: Program): string[] {
  return sourcesOf(main)
    .filter(({ name }) => withoutStem(name, parts.stem) !== name)
    .flatMap(({ path }) => program.file(path)?.types ?? [])
    .flatMap(({ name, bases }) =>
      bases.flatMap((base) => {
        const home = base.kind === "named" && program.projectOf(base.symbol.places[0]?.source.path ?? "");
        return home && !projects.includes(home) ? `${withoutStem(name, parts.stem)} ${base.symbol.fullName}` : [];
      }),
    );
}
