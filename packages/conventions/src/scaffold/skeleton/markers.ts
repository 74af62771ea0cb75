import { join } from "node:path";
import type { DeclaredSymbol, Program, TypeSymbol } from "@skillwright/program";
import { type LocalStyle, writeSource } from "../csharp-writer.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import type { NewProject } from "../service.ts";

/** Where code named a type of the domain only to get at its assembly, it names an empty class of the new project. */
export class Markers {
  readonly #wanted = new Set<NewProject>();

  constructor(
    private readonly job: Job,
    private readonly program: Program,
    private readonly exemplar: Exemplar,
  ) {}

  nameFor(symbol: DeclaredSymbol): string | undefined {
    const project = this.#projectOf(symbol);
    return project && (this.#hasProgram(project) ? "Program" : this.#nameIn(project));
  }

  /** Has the marker written, and gives its namespace. */
  demand(symbol: DeclaredSymbol): string {
    const project = this.#projectOf(symbol);
    if (!project || this.#hasProgram(project)) return "";
    this.#wanted.add(project);
    return project.namespace;
  }

  write(styleOf: (project: NewProject) => LocalStyle): void {
    for (const project of this.#wanted) {
      const name = this.#nameIn(project);
      const body = `/// <summary>Stands for this assembly where its types are scanned.</summary>\npublic sealed class ${name}\n{\n}`;
      const source = { absolute: join(project.folder, `${name}.cs`), namespace: project.namespace, usings: [], body };
      writeSource(this.job, source, styleOf(project));
    }
  }

  /** The class of top-level statements will do for a host. */
  #hasProgram(project: NewProject): boolean {
    const isOwn = ({ namespace, places: [place] }: TypeSymbol) =>
      namespace === "" && this.program.projectOf(place?.source.path ?? "") === this.exemplar.project;
    return project === this.job.service && this.program.typesNamed("Program").some(isOwn);
  }

  #projectOf({ places: [place] }: DeclaredSymbol): NewProject | undefined {
    const original = place && this.program.projectOf(place.source.path);
    return original && this.exemplar.counterparts.get(original);
  }

  #nameIn({ name }: NewProject): string {
    const { stem } = this.job.service;
    const layer = name.split(".").at(-1) ?? "";
    return `${layer.includes(stem) ? stem : stem + layer}AssemblyMarker`;
  }
}
