/** Look-ups in the code of one trace, which may run to thousands of methods. */
import type { Expression } from "@skillwright/csharp";
import { type BoundFile, type CallSite, type Member, type Reference, remembered } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import type { HandlerOutcome } from "@skillwright/surface/handlers";

/** Of a field or a property. `assigned` is what it is given there. */
export interface MemberUse extends Pick<Reference, "at" | "assigned"> {
  file: BoundFile;
}

const known = new WeakMap<HandlerOutcome, TracedCode>();

export function tracedCodeOf(outcome: HandlerOutcome): TracedCode {
  return remembered(known, outcome, () => new TracedCode(outcome));
}

export class TracedCode {
  readonly #byTarget;
  readonly #bySite;
  #uses: Map<string, MemberUse[]> | undefined;

  constructor(private readonly outcome: HandlerOutcome) {
    this.#byTarget = groupBy(outcome.calls, ({ to }) => keyOf(to.file.path, to.at));
    this.#bySite = groupBy(outcome.calls, ({ from, at }) => keyOf(from.file.path, at));
  }

  /** Undefined for the handler, which the framework calls. */
  callsOf(member: Member): CallSite[] | undefined {
    const [start] = this.outcome.steps;
    if (start && keyOfMember(start.routine.member) === keyOfMember(member)) return undefined;
    const sites = groupBy(this.#byTarget.get(keyOfMember(member)) ?? [], ({ from, at }) => keyOf(from.file.path, at));
    return [...sites.values()]
      .flatMap((same) => same.slice(0, 1))
      .flatMap(({ from: { file }, at }) =>
        file.calls([at]).flatMap((call) => (call.at === at ? { ...call, file } : [])),
      );
  }

  /** The methods that a call runs, also through an interface. */
  targetsAt(file: BoundFile, at: number): Member[] {
    const calls = this.#bySite.get(keyOf(file.path, at)) ?? [];
    return [...new Set(calls.flatMap(({ to }) => (to.form === "member" ? to.member : [])))];
  }

  usesOf(member: Member): readonly MemberUse[] {
    this.#uses ??= this.#readUses();
    return this.#uses.get(keyOfMember(member)) ?? [];
  }

  #readUses(): Map<string, MemberUse[]> {
    const uses = new Map<string, MemberUse[]>();
    const note = (key: string, file: BoundFile, at: number, assigned: Expression | undefined) =>
      remembered(uses, key, () => []).push({ file, at, assigned });
    for (const { file, start } of new Set(this.outcome.steps.map(({ routine }) => routine))) {
      for (const { meaning, at, assigned } of file.references([start]))
        if (meaning.kind === "member" && meaning.places.length > 0) note(keyOfMember(meaning), file, at, assigned);
      // A positional record's property is declared by its constructor's parameter.
      for (const { target, args, at } of file.calls([start]))
        for (const { parameter, value } of target?.form === "constructor" ? args : [])
          if (parameter) note(keyOf(target?.scope.source?.path, parameter.at), file, at, value);
    }
    return uses;
  }
}

function keyOfMember({ scope, syntax }: Member): string {
  return keyOf(scope.source?.path, syntax.at);
}

function keyOf(path: string | undefined, at: number): string {
  return `${at} ${path}`;
}
