import {
  type BoundFile,
  derivedTypes,
  type Member,
  mentionsOf,
  type ProgramSource,
  remembered,
} from "@skillwright/program";
import type { ProductCode } from "../product-code.ts";
import { isConcrete } from "../type-shapes.ts";
import type { Consumer, Consumers } from "./consumers.ts";
import type { Seeds } from "./seeds.ts";

/** Finds consumers across a repository, and binds only the files that could hold one. */
export class ConsumerSearch {
  readonly #sources: ReadonlySet<ProgramSource>;
  readonly #naming = new Map<string, Consumer[]>();

  constructor(
    private readonly code: ProductCode,
    private readonly consumers: Consumers,
  ) {
    this.#sources = new Set(code.sources);
  }

  from(seeds: Awaited<ReturnType<Seeds["all"]>>, labels: ReturnType<Seeds["nameLabels"]>): Consumer[] {
    const { program, sources } = this.code;
    const found = new Set(seeds.handlers.flatMap((symbol) => this.consumers.ofType(symbol)));
    const words = new Set(seeds.consumerWords);
    for (const word of words) {
      for (const { source, offsets } of mentionsOf(sources, [word])) {
        const file = program.file(source.path);
        for (const consumer of file ? this.at(file, offsets) : []) found.add(consumer);
        for (const member of file ? membersAt(file, offsets) : [])
          if (this.consumers.subscribedBy(member)) words.add(member.name);
      }
    }
    for (const { source, offsets } of labels) {
      const file = program.file(source.path);
      for (const consumer of file ? this.at(file, offsets) : []) found.add(consumer);
    }
    return [...found];
  }

  naming(name: string, isBase: boolean): Consumer[] {
    return remembered(this.#naming, `${name} ${isBase}`, () =>
      mentionsOf(this.code.sources, [name]).flatMap(({ source, offsets }) => {
        const taken = offsets.filter((at) => mayBeTaken(source.text.slice(Math.max(0, at - 200), at), isBase));
        const file = taken.length > 0 ? this.code.program.file(source.path) : undefined;
        return file ? [...this.at(file, taken), ...this.#heirsIn(file)] : [];
      }),
    );
  }

  at(file: BoundFile, offsets: readonly number[]): Consumer[] {
    return [
      ...file.types.filter(isConcrete).flatMap((type) => this.consumers.ofType(type)),
      ...membersAt(file, offsets).flatMap((member) => this.consumers.ofMember(file, member)),
    ];
  }

  /** A class can handle a message without naming it, when its base does. */
  #heirsIn({ types }: BoundFile): Consumer[] {
    return types
      .filter((type) => this.consumers.ofType(type).length > 0)
      .flatMap((base) => derivedTypes(this.code.program, base))
      .filter(({ type }) => isConcrete(type) && type.places.some(({ source }) => this.#isProduct(source.path)))
      .flatMap(({ type }) => this.consumers.ofType(type));
  }

  #isProduct(path: string): boolean {
    const source = this.code.program.source(path);
    return source !== undefined && this.#sources.has(source);
  }
}

/** From the text before a name, so that the files which only make a message or derive from it are not parsed. */
function mayBeTaken(before: string, isBase: boolean): boolean {
  if (isBase) return /(?:[<(\]]|\bwhere\s+\w+\s*:[^{;]*)\s*(?:\w+\.)*$/.test(before);
  return !/\bnew\s+(?:\w+\.)*$/.test(before);
}

export function membersAt({ members }: BoundFile, offsets: readonly number[]): Member[] {
  return members.filter(({ syntax }) => offsets.some((at) => syntax.start <= at && at < syntax.end));
}
