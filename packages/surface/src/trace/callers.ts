/** Who can run a routine. Names find the places, and the same reading as on the way down decides each. */

import { lastNameOf } from "@skillwright/csharp";
import {
  callersOf,
  derivedTypes,
  implemented,
  type Member,
  mentionsOf,
  overridden,
  referencesTo,
  remembered,
  sourcesThatSee,
  supertypesOfNamed,
} from "@skillwright/program";
import type { Handler } from "../framework.ts";
import { writtenNameOf } from "../type-shapes.ts";
import { delegateIn, storeOf } from "./acts.ts";
import type { CallGraph } from "./call-graph.ts";
import { type CallTarget, choiceAmong } from "./expansion.ts";
import type { Routine } from "./routine.ts";
import { placeIn } from "./step-tree.ts";
import { isTestCode } from "./tests.ts";
import type { Gap, Via } from "./trace.ts";

export interface Caller {
  routine: Routine;
  at: number;
  via: Via;
  target?: CallTarget;
  oneOf?: number | undefined;
  message?: string | undefined;
}

export interface Callers {
  callers: Caller[];
  /** The messages that it handles. */
  messages: string[];
  /** Places that have its name, and are bound to nothing. */
  gaps: Gap[];
}

const VIAS: Partial<Record<Member["form"], Via>> = {
  constructor: "constructor" as const,
  property: "property",
  field: "property",
};
const MOCKING_PACKAGES = /^(?:Moq|NSubstitute|FakeItEasy|AutoFixture\.Auto\w+|Telerik\.JustMock|RhinoMocks)(?:\.|$)/i;

export class CallerFinder {
  readonly #known = new Map<Routine, Callers>();

  constructor(
    private readonly graph: CallGraph,
    private readonly isEntry: (routine: Routine) => boolean,
  ) {}

  of(routine: Routine): Callers {
    return remembered(this.#known, routine, () => {
      const { messages } = this.graph.links;
      const handler = handlerOf(routine);
      const consumers = handler && routine.form !== "function" ? messages.takenBy(handler) : [];
      const nameOf = ({ type, topic }: (typeof consumers)[number]) =>
        (type.kind === "unknown" && topic) || writtenNameOf(type);
      const senders = consumers.flatMap((consumer) =>
        messages.sendsTo(consumer).flatMap(({ file, at }): Caller[] => {
          const sender = this.around(file.path, at);
          return sender ? [{ routine: sender, at, via: "message", message: nameOf(consumer) }] : [];
        }),
      );
      const { callers, gaps } = this.#byName(routine);
      // A bus calls all its handlers in one place, and the senders say more than that does.
      const direct =
        consumers.length > 0
          ? callers.filter(({ via, target }) => via === "call" || via === "override" || !target?.assuming?.size)
          : callers;
      return { callers: [...direct, ...senders], messages: [...new Set(consumers.map(nameOf))], gaps };
    });
  }

  around(path: string, offset: number): Routine | undefined {
    const { routines, messages } = this.graph.links;
    return routines.around(path, offset, (lambda, outer) => {
      const handler = { kind: "lambda", lambda, file: outer.file } as const;
      const own = routines.of(handler);
      return (
        !!own && (this.isEntry(own) || !!this.#storeAt(outer, lambda.start) || messages.takenBy(handler).length > 0)
      );
    });
  }

  #byName(routine: Routine): Pick<Callers, "callers" | "gaps"> {
    const { program } = this.graph.links;
    const callers: Caller[] = [];
    const gaps: Gap[] = [];
    const stores = new Set<Member>();
    const consider = (path: string, at: number) => {
      const caller = this.around(path, at);
      if (!caller) return;
      if (routine.form === "declaration")
        return void callers.push({ routine: caller, at, via: VIAS[routine.member.form] ?? "call" });
      const store = this.#storeAt(caller, at);
      if (store) stores.add(store);
      for (const jump of this.graph.jumpsAt(caller, at)) {
        const targets = jump.message === undefined ? this.graph.inProcessOf(path, jump) : [];
        const target = targets.find(({ frame }) => frame.routine === routine);
        if (!target || this.#isMocked(caller, target) || (target.via === "delegate" && this.isEntry(routine))) continue;
        const oneOf = choiceAmong(jump, targets);
        callers.push({ routine: caller, at, via: target.via, target, oneOf });
      }
    };
    const { member, form, file, start, name } = routine;
    if (form === "lambda") {
      const outer = this.around(file.path, start - 1);
      const store = outer && this.#storeAt(outer, start);
      if (store) stores.add(store);
    } else if (form === "function") {
      for (const each of file.references([start])) if (each.name === name) consider(file.path, each.at);
    } else if (member.form === "constructor" || member.form === "indexer") {
      for (const call of callersOf(program, member.definition ?? member)) consider(call.file.path, call.at);
    } else {
      for (const each of this.#calledAs(member.definition ?? member))
        for (const reference of referencesTo(program, each)) consider(reference.file.path, reference.at);
      for (const { path, at, isOverload } of this.#unboundUses(member)) {
        const before = callers.length;
        // A declaration takes any place as a caller, and a package's method of the same name is none.
        if (isOverload || form !== "declaration") consider(path, at);
        const caller = callers.length === before ? this.around(path, at) : undefined;
        if (caller) gaps.push({ reason: "unbound", name, ...placeIn(caller, at) });
      }
    }
    for (const store of stores) {
      for (const { file: own, within, at } of referencesTo(program, store)) {
        // `Changed?.Invoke()` is a call at the next name.
        const calls =
          within?.kind === "member" ? own.calls([at]).filter((call) => lastNameOf(call.receiver)?.start === at) : [];
        for (const call of calls) consider(own.path, call.at);
      }
    }
    return { callers, gaps };
  }

  /** Itself, what it overrides, and the members of interfaces that these implement, also for a derived class. */
  #calledAs(member: Member): Member[] {
    const all = new Set([member]);
    for (const each of all) for (const next of [overridden(each) ?? [], implemented(each)].flat()) all.add(next);
    const heirs =
      member.isStatic || !member.modifiers.includes("public")
        ? []
        : derivedTypes(this.graph.links.program, member.owner);
    const known = new Set(supertypesOfNamed(member.owner.self).map((each) => each.kind === "named" && each.symbol));
    for (const base of heirs.flatMap(({ type }) => supertypesOfNamed(type.self))) {
      if (base.kind !== "named" || base.symbol.form !== "interface" || known.has(base.symbol)) continue;
      for (const each of base.symbol.named(member.name)) if (each.kind === "member") all.add(each);
    }
    // Every `Dispose` and `ToString` in a repository would be looked at.
    return [...all].filter(({ places, owner }) => places.length > 0 || !owner.namespace.startsWith("System"));
  }

  /** Calls by its name that the binder could not decide, in the projects that can see it. */
  #unboundUses(member: Member): { path: string; at: number; isOverload: boolean }[] {
    const { program } = this.graph.links;
    if (member.form !== "method") return [];
    return mentionsOf(sourcesThatSee(program, member), [member.name]).flatMap(({ source: { path }, offsets }) => {
      const file = program.file(path);
      const calls = file?.calls(offsets).filter(({ target, at }) => !target && offsets.includes(at)) ?? [];
      const mayBeIt = ({ at, args, candidates }: (typeof calls)[number]) =>
        candidates.length > 0
          ? candidates.includes(member)
          : file?.meaningAt(at)?.kind === "unknown" && takes(member, args.length);
      return calls.filter(mayBeIt).map(({ at, candidates }) => ({ path, at, isOverload: candidates.length > 0 }));
    });
  }

  /** The member to which the lambda or the method that is named at an offset is given. */
  #storeAt(routine: Routine, offset: number): Member | undefined {
    const assignment = this.graph.conductOf(routine).assignments.find(({ right }) => {
      const value = delegateIn(right);
      return (lastNameOf(value) ?? value).start === offset;
    });
    return assignment && storeOf(routine.file, assignment);
  }

  /** A test that can make mocks, and calls an interface without naming the class, is setting a mock up. */
  #isMocked({ file }: Routine, { via, frame }: CallTarget): boolean {
    const { program } = this.graph.links;
    if (!["registration", "implementation", "override"].includes(via) || !isTestCode(program, file.path)) return false;
    const canMock = file.project?.packages.some(({ id }) => MOCKING_PACKAGES.test(id));
    return !!canMock && mentionsOf([file.source], [frame.routine.member.owner.name]).length === 0;
  }
}

function takes({ parameters, syntax }: Member, count: number): boolean {
  const own = syntax.extension ? parameters.slice(1) : parameters;
  const required = own.filter(({ isOptional, isParams }) => !isOptional && !isParams).length;
  return count >= required && (count <= parameters.length || own.some(({ isParams }) => isParams));
}

function handlerOf({ form, member, file, lambda }: Routine): Handler | undefined {
  return form === "lambda" ? lambda && { kind: "lambda", lambda, file } : member;
}
