// Which unit a new one is modelled on.

import { type Project, projectNamed } from "@skillwright/dotnet-projects";
import { remembered } from "@skillwright/program";
import { InputError, some } from "@skillwright/repo";
import type { Codebase } from "../../codebase.ts";
import { habitsOf } from "../../inferred/habits.ts";
import { labelOf, peerKindOf } from "../../inferred/peers.ts";
import type { ServiceRequest } from "../request.ts";
import { type Module, modulesOf } from "./modules.ts";
import { serviceUnitOf, type Unit } from "./unit.ts";

export type WantedKind = NonNullable<ServiceRequest["kind"]>;

const FILES_PER_ODDITY = 5;
const MOST_NAMED = 12;
const BUILDS_HOST = /\b(?:CreateDefaultBuilder|Create(?:Empty)?ApplicationBuilder|new\s+Host(?:Application)?Builder)\b/;
const FORWARDS = /\b(?:MapReverseProxy|UseOcelot)\b/;
const HOSTS_WORK = /\bAddHostedService\b/;

export function isGateway(codebase: Codebase, host: Project): boolean {
  return holds(codebase, host, FORWARDS);
}

/** The units of a repository. */
export class Units {
  readonly #gateways = new Map<Project, boolean>();

  private constructor(
    private readonly codebase: Codebase,
    private readonly services: readonly Unit[],
    private readonly modules: readonly Module[],
  ) {}

  static async of(codebase: Codebase): Promise<Units> {
    const services = codebase.projects
      .filter((project) => isHost(codebase, project))
      .map((host) => serviceUnitOf(codebase, host));
    return new Units(codebase, services, await modulesOf(codebase, services));
  }

  /** By any of its projects, or by the word that they are named after. */
  named(typed: string): Unit {
    const { workspace, checkout } = this.codebase;
    const all = [...this.services, ...this.modules];
    const isExact = workspace.allProjects.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
    const [only, second] = all.filter(({ parts }) => parts.stem.toLowerCase() === typed.toLowerCase());
    if (only && !second && !isExact) return only;
    const project = projectNamed(workspace.allProjects, typed, checkout.roots);
    if (project.error) throw new InputError(`${project.name} cannot be the exemplar of a service. ${project.error}.`);
    const unit =
      all.find(({ main }) => main === project) ??
      all.find(({ projects, tests }) => projects.includes(project) || tests.includes(project));
    if (unit) return unit;
    const what = project.sdks.length > 0 && project.language === "C#" ? "" : "no SDK-style C# project, and ";
    const users = workspace.graph.referrers(project.path).flatMap((path) => workspace.projectAt(path)?.name ?? []);
    const shared = project.kind === "library" && users.length > 0 ? ` It is a library of ${some(users, 4)}.` : "";
    throw new InputError(
      `${project.name} cannot be the exemplar of a service: it is ${what}part of no service, function app or module.${shared} ${this.found()}`,
    );
  }

  /** For a refusal. */
  found(): string {
    const names = [...this.services, ...this.modules].map(({ main, kind }) => `${main.name} (${kind})`);
    return names.length > 0
      ? `These can be: ${some(names, MOST_NAMED)}.`
      : "The repository has none. Leave out like and kind, to use a template.";
  }

  /** What the repository has most of. Workers count only where nothing answers requests. */
  get usualKind(): WantedKind {
    const amount = (kind: WantedKind) => this.#ofKind(kind).length;
    const features = this.modules.filter(({ isFeature, siblings }) => isFeature && siblings.length > 0).length;
    if (features > Math.max(amount("web-api"), amount("function"))) return "module";
    if (amount("function") > amount("web-api")) return "function";
    return this.services.some(({ kind }) => kind.startsWith("web")) || amount("worker") === 0 ? "web-api" : "worker";
  }

  siblingsOf(unit: Unit): Unit[] {
    const module = this.modules.find((each) => each === unit);
    const isPeer = ({ kind, main }: Unit) =>
      main.ships &&
      kind === unit.kind &&
      this.#isGateway(main) === this.#isGateway(unit.main) &&
      (kind === "worker" || peerKindOf(main) === peerKindOf(unit.main));
    return module?.siblings ?? this.services.filter((other) => other !== unit && isPeer(other));
  }

  /** The most typical first: few departures from the habits, and little code to leave behind. */
  async ranked(kind: WantedKind): Promise<Unit[]> {
    const { codebase } = this;
    const all = this.#ofKind(kind);
    const units = all.some((unit) => this.siblingsOf(unit).length > 0)
      ? all.filter((unit) => this.siblingsOf(unit).length > 0)
      : all;
    const mains = units.map(({ main }) => main);
    const [group] = await habitsOf(codebase, new Map([[kind === "module" ? "library" : kind, mains]]));
    const oddities = ({ name, packages }: Project) =>
      (group?.habits.filter(({ outliers }) => outliers.includes(name)).length ?? 0) +
      packages.filter(({ id }) => !group?.habits.some(({ value }) => value === id)).length;
    const cost = ({ main, projects }: Unit) =>
      oddities(main) + projects.flatMap(codebase.sourcesOf).length / FILES_PER_ODDITY;
    return units.sort((a, b) => cost(a) - cost(b));
  }

  #isGateway(host: Project): boolean {
    return remembered(this.#gateways, host, () => isGateway(this.codebase, host));
  }

  #ofKind(kind: WantedKind): Unit[] {
    if (kind === "module") return [...this.modules];
    // A console that builds a host and gives it no work to do is a tool.
    const isTool = ({ main }: Unit) => main.kind === "console" && !holds(this.codebase, main, HOSTS_WORK);
    return this.services.filter(
      (unit) =>
        unit.kind === kind &&
        unit.main.ships &&
        peerKindOf(unit.main) !== "grpc" &&
        !isTool(unit) &&
        !this.#isGateway(unit.main),
    );
  }
}

export function kindLabel(kind: WantedKind, amount: number): string {
  if (kind === "web-api" || kind === "worker") return labelOf(kind, amount);
  return `${kind === "module" ? kind : "function app"}${amount === 1 ? "" : "s"}`;
}

function isHost(codebase: Codebase, project: Project): boolean {
  const { kind, language, sdks } = project;
  if (language !== "C#" || sdks.length === 0) return false;
  if (kind === "console") return holds(codebase, project, BUILDS_HOST);
  return kind === "web-api" || kind === "web-app" || kind === "worker" || kind === "function";
}

function holds({ sourcesOf, aside }: Codebase, project: Project, pattern: RegExp): boolean {
  return sourcesOf(project).some((file) => pattern.test(aside.text(file) ?? ""));
}
