// The names in C# by which a broker or another service knows the exemplar. Two services that read one queue each get
// half of its messages, so a copy must never keep one.
import { argumentsOf, type Call, callOf, type Node, type ParsedFile, simpleName } from "@skillwright/csharp";
import { type Edit, outside, type Range, replace, textOf } from "@skillwright/edits";
import { rangeOf } from "@skillwright/edits/csharp";
import { type BoundFile, keywordOf, mentionsOf, type Program } from "@skillwright/program";
import { some } from "@skillwright/repo";
import { constantText, type QueueNames } from "@skillwright/surface/scaffolding";
import { ROLE_WORD } from "../../inferred/project-name.ts";
import { kebab } from "../spelling.ts";
import { symbolsAt } from "./bound-names.ts";
import { isIdentitySetting } from "./settings-file.ts";
import type { Study } from "./study.ts";

export class Identity {
  constructor(
    private readonly study: Study,
    private readonly program: Program,
    private readonly queues: QueueNames,
  ) {}

  /** The call is there only to read a queue. */
  opensQueue({ name }: Call): boolean {
    return Object.hasOwn(this.queues, name);
  }

  /** Literals for the names that renaming would not reach or would not change. */
  editsIn(bound: BoundFile, file: ParsedFile): Edit[] {
    const { exemplar, job } = this.study;
    const queues = this.#queuesIn(bound, file).flatMap((node) => {
      const name = this.#valueOf(bound, node);
      if (!name || exemplar.renamer.text(name) !== name) return [];
      return replace(rangeOf(node), JSON.stringify(`${kebab(job.service.stem)}-${name}`));
    });
    return [...queues, ...outside(queues, this.#sharedConstantsIn(bound, file))];
  }

  /** Tells of the queues whose names could not be made new, and of the constants that were. */
  report(bound: BoundFile, cuts: readonly Range[], place: { path: string }): void {
    const { job, exemplar } = this.study;
    const written = (ranges: readonly Range[]) => [
      ...new Set(outside(cuts, ranges).map((range) => textOf(bound.source.text, range))),
    ];
    job.parser.read(bound.source.text, (file) => {
      const isSetting = ({ text }: Node) => isIdentitySetting(/([a-z]+)\W*$/i.exec(text)?.[1] ?? "");
      const untold = this.#queuesIn(bound, file).filter(
        (node) => this.#valueOf(bound, node) === undefined && !isSetting(node),
      );
      for (const name of written(untold.map(rangeOf)))
        job.draft.fault(
          `This reads the queue ${name}, which may be the one that ${exemplar.project.name} reads. Give it its own, or it will take that service's messages.`,
          place,
        );
      const constants = written(this.#sharedConstantsIn(bound, file));
      if (constants.length > 0)
        job.draft.leave(
          `New text stands here in place of ${some(constants, 3)}, which named ${exemplar.project.name}. Declare it beside those in the shared library.`,
          place,
        );
    });
  }

  #queuesIn(bound: BoundFile, { root, text }: ParsedFile): Node[] {
    if (!Object.keys(this.queues).some((name) => text.includes(name))) return [];
    const isText = ({ startIndex, endIndex }: Node) => keywordOf(bound.typeAt(startIndex, endIndex)) === "string";
    return root
      .descendantsOfType(["invocation_expression", "object_creation_expression", "assignment_expression"])
      .flatMap((node) => {
        const written = node.childForFieldName("type") ?? node.childForFieldName("left");
        const name = callOf(node)?.name ?? simpleName(written?.text ?? "");
        const positions = Object.hasOwn(this.queues, name) ? this.queues[name] : undefined;
        if (!positions) return [];
        if (node.type === "assignment_expression") return node.childForFieldName("right") ?? [];
        const values = positions.flatMap((position) => argumentsOf(node)[position]?.value ?? []);
        return values.find(isText) ?? values.findLast(({ type }) => type !== "lambda_expression") ?? [];
      });
  }

  /** Such as `Queues.Ordering`, in a library that has one for each service. */
  #sharedConstantsIn(bound: BoundFile, { root }: ParsedFile): Edit[] {
    const { exemplar, sources } = this.study;
    if (ROLE_WORD.test(exemplar.stem)) return [];
    return root.descendantsOfType("member_access_expression").flatMap((node) => {
      const name = node.childForFieldName("name");
      const [symbol] = name ? symbolsAt(bound, name) : [];
      if (symbol?.kind !== "member" || symbol.form !== "field") return [];
      if (sources.some(({ bound }) => bound.members.includes(symbol))) return [];
      const value = this.#valueOf(bound, node);
      if (value === undefined || exemplar.renamer.text(value) === value) return [];
      const users = exemplar.siblings.filter(({ projects }) =>
        projects.some((project) => mentionsOf(this.program.sourcesOf(project), [symbol.name]).length > 0),
      );
      return 2 * users.length > exemplar.siblings.length ? [] : replace(rangeOf(node), JSON.stringify(value));
    });
  }

  #valueOf(bound: BoundFile, node: Node): string | undefined {
    return constantText(this.program, bound, rangeOf(node));
  }
}
