import type { Program, ProgramSource, TypeSymbol } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import type { Exemplar } from "../exemplar.ts";
import { withoutStem } from "../spelling.ts";

/** What the siblings have in place of a type: one of its name, or named after them as it is after the exemplar. */
export class SiblingTypes {
  readonly #bySibling: Map<string, { source: ProgramSource }[]>[];

  constructor(
    program: Program,
    private readonly exemplar: Exemplar,
  ) {
    this.#bySibling = exemplar.siblings.map((sibling) => {
      const { projects, tests, parts } = sibling;
      const annex = exemplar.annexOf(sibling).flatMap(({ path }) => program.source(path) ?? []);
      const declared = [...[...projects, ...tests].flatMap((project) => program.sourcesOf(project)), ...annex].flatMap(
        (source) => source.survey.clues.filter((clue) => clue.startsWith("type ")).map((clue) => ({ source, clue })),
      );
      return groupBy(declared, ({ clue }) => withoutStem(clue.slice("type ".length), parts.stem));
    });
  }

  /** One file for each sibling that has one. */
  of({ name }: TypeSymbol): ProgramSource[] {
    const pattern = withoutStem(name, this.exemplar.stem);
    return pattern === "*" ? [] : this.#bySibling.flatMap((types) => types.get(pattern)?.[0]?.source ?? []);
  }

  /** More than half of the siblings have one, and two at least. */
  isUsual(type: TypeSymbol): boolean {
    return this.of(type).length > Math.max(1, this.#bySibling.length / 2);
  }

  /** At least half of the siblings have one. */
  isCommon(type: TypeSymbol): boolean {
    return this.#bySibling.length > 0 && 2 * this.of(type).length >= this.#bySibling.length;
  }
}
