/** Follows a value back to where it is made, within one service: through locals, fields, constructors and helpers. */
import { type Expression, lastNameOf, nodesIn, resultsOf } from "@skillwright/csharp";
import {
  assignmentsTo,
  type BoundFile,
  type CallSite,
  classesOf,
  fileOf,
  implementationIn,
  implemented,
  isOverridable,
  isSameSymbol,
  type Local,
  type Member,
  overridden,
  type Program,
  type ProgramSource,
  remembered,
  type TypeSymbol,
} from "@skillwright/program";
import { callsNamed, meaningOf } from "../call-sites.ts";
import { bodiesOf } from "../member-code.ts";
import {
  assignmentsAmong,
  at,
  callIn,
  type Held,
  type HeldCall,
  isOwn,
  nameOf,
  nodesAround,
  nodesOf,
  type Run,
  runIn,
  started,
  type TargetTest,
} from "./held.ts";

const DEEPEST = 10;
const LONGEST_TRAIL = 40;
/** For one value. Each step may bind another member. */
const MOST_STEPS = 150;

export class Flow {
  readonly #callers = new Map<Member, CallSite[]>();
  #stepsLeft: number | undefined;

  /** `sources` are those of the service and its libraries. */
  constructor(
    readonly program: Program,
    readonly sources: readonly ProgramSource[],
  ) {}

  /** Also those that call it through an interface or a base class. */
  callersOf(member: Member): CallSite[] {
    return remembered(this.#callers, member, () => {
      const isMaker = member.form === "constructor";
      const faces = isMaker ? [member] : [member, ...implemented(member), overridden(member) ?? []].flat();
      const isPrivate = !isMaker && member.modifiers.includes("private");
      const sources = this.sources.filter(
        (source) => !isPrivate || member.owner.places.some((place) => place.source === source),
      );
      return callsNamed({ program: this.program, sources }, [isMaker ? member.owner.name : member.name]).filter(
        ({ target, candidates, within }) =>
          within !== member &&
          // Nothing is bound on what a package that we cannot see gives.
          (faces.some((face) => isSameSymbol(target ?? candidates[0], face)) || (!target && member.syntax.extension)),
      );
    });
  }

  /** Bounds the steps that some work takes, together with all the work that it starts. */
  bounded<T>(work: () => T): T {
    if (this.#stepsLeft !== undefined) return work();
    this.#stepsLeft = MOST_STEPS;
    try {
      return work();
    } finally {
      this.#stepsLeft = undefined;
    }
  }

  /** The run of a member that a call starts. */
  enter(call: HeldCall, member: Member): Run {
    const { receiver, run } = call;
    const inner = { member, caller: call, depth: run.depth + 1 };
    if (!receiver || receiver.kind === "keyword") return { ...run, ...inner };
    return { ...(member.isStatic ? { self: member.owner } : this.#objectIn(at(call, receiver), member)), ...inner };
  }

  /** A value and all that it comes from, the nearest first. */
  trail(start: Held): Held[] {
    return this.bounded(() => {
      const found = [start];
      for (const each of found) {
        const isNew = (next: Held) => !found.some((old) => old.expression === next.expression && old.run === next.run);
        if (found.length < LONGEST_TRAIL) found.push(...this.before(each).filter(isNew));
      }
      return found;
    });
  }

  /** The calls and the `new`s on a value's trail that have one of some names. */
  makers(value: Held, ...names: string[]): HeldCall[] {
    return this.trail(value).flatMap((each) => {
      const call = callIn(each);
      return call && names.includes(nameOf(call)) ? call : [];
    });
  }

  /** What a property of an object is given, by an initializer or by code that holds the object. */
  property(object: Held, name: string): Held[] {
    for (const held of this.trail(object)) {
      const { expression, file, run } = held;
      const holder = meaningOf(file, expression);
      const isOfHolder = (left: Expression, home: BoundFile) =>
        left.kind === "access" && left.name.name === name && meaningOf(home, left.left) === holder;
      const given =
        expression.kind === "new"
          ? assignmentsAmong(held, expression.initializer ?? [], (left) => lastNameOf(left)?.name === name)
          : holder?.kind === "local"
            ? assignmentsAmong(held, nodesAround(file, expression.start), isOfHolder)
            : holder?.kind === "member" && holder.form !== "method" && isOwn(expression)
              ? this.#assignmentsInClass(run, holder, name, isOfHolder)
              : [];
      if (given.length > 0) return given;
    }
    return [];
  }

  /** One step back. None where a value is made, or cannot be followed. */
  before(held: Held): Held[] {
    const { expression, file, run } = held;
    if (run.depth > DEEPEST || (this.#stepsLeft !== undefined && this.#stepsLeft-- <= 0)) return [];
    const all = (...parts: Expression[]) => parts.map((part) => at(held, part));
    switch (expression.kind) {
      case "cast":
      case "as":
        return all(expression.operand);
      case "unary":
        return ["await", "?"].includes(expression.operator) ? all(expression.operand) : [];
      case "conditional":
        return all(expression.whenTrue, expression.whenFalse);
      case "switch":
        return all(...expression.arms.map(({ value }) => value));
      case "binary":
        return expression.operator === "??" ? all(expression.left, expression.right) : [];
      case "assignment":
        return expression.operator === "+=" ? [] : all(expression.right);
      case "call":
        return this.#resultsOf(held);
      default: {
        const meaning = meaningOf(file, expression);
        if (meaning?.kind === "local") return this.#ofLocal(held, meaning);
        return meaning?.kind === "member" && meaning.form !== "method" ? this.#ofMember(held, meaning) : [];
      }
    }
  }

  #resultsOf(held: Held): Held[] {
    const call = callIn(held);
    if (!call?.target?.places.length) return [];
    const own = isOwn(held.expression.kind === "call" ? held.expression.callee : held.expression);
    const target = (own && this.#override(held.run, call.target)) || call.target;
    return bodiesOf(this.program, target)
      .slice(0, 1)
      .flatMap(({ member, file, body }) => {
        const run = this.enter(call, member);
        return resultsOf(body).map((expression) => ({ file, expression, run }));
      });
  }

  #ofLocal(held: Held, local: Local): Held[] {
    const { file, expression } = held;
    const writes = nodesAround(file, expression.start).flatMap((node) =>
      node.kind === "assignment" && node.end <= expression.start && isUseOf(file, node.left, local) ? node : [],
    );
    // `url += part` and `url = Add(url)` hold what came before them.
    const from = writes.findLastIndex(
      ({ operator, right }) =>
        operator === "+=" || nodesIn(right).some((node) => node.kind === "name" && isUseOf(file, node, local)),
    );
    const later = writes.slice(Math.max(from, 0)).map((write) => at(held, write));
    if (from >= 0) return later;
    const start = local.member ? undefined : file.startOf(local);
    return [...later, ...(typeof start === "object" ? [at(held, start)] : this.#ofParameter(held, local))];
  }

  #ofParameter({ file, run }: Held, { member, at: place }: Local): Held[] {
    const index = member?.parameters.findIndex((each) => each.at === place) ?? -1;
    if (!member || index < 0) return [];
    const calls = run.caller && run.member === member ? [run.caller] : this.#constructions(run, member);
    const fallback = member.parameters[index]?.syntax.fallback;
    return calls.flatMap((call) => {
      const wanted = call.target?.parameters[index];
      const before =
        member.syntax.extension && call.receiver && call.args[0]?.value !== call.receiver
          ? [{ value: call.receiver }]
          : [];
      const passed = wanted
        ? call.args.find(({ parameter }) => parameter?.at === wanted.at)
        : [...before, ...call.args][index];
      return passed ? at(call, passed.value) : fallback ? { file, expression: fallback, run } : [];
    });
  }

  #constructions(run: Run, maker: Member): HeldCall[] {
    if (maker.form !== "constructor") return [];
    const depth = run.depth + 1;
    const chained = lineOf(run, maker)
      .flatMap(({ members }) => members.filter(({ form }) => form === "constructor"))
      .flatMap((member) => {
        const file = fileOf(this.program, member);
        const site = file?.codeOf(member)?.chained;
        const call = site && file.callOf(site);
        const outer = { member, self: run.self, made: run.made, depth };
        return call && isSameSymbol(call.target, maker) ? { ...call, file, run: outer } : [];
      });
    if (chained.length > 0) return chained;
    const made = run.made && callIn(run.made);
    return made ? [made] : this.callersOf(maker).map((call) => started(call, depth));
  }

  #ofMember(held: Held, declared: Member): Held[] {
    const { expression } = held;
    if (declared.places.length === 0 && declared.owner.fullName === "System.Lazy" && expression.kind === "access")
      return this.makers(at(held, expression.left), "Lazy").flatMap((call) =>
        call.args.flatMap(({ value }) =>
          (value.kind === "lambda" ? resultsOf(value.body) : []).map((each) => at(call, each)),
        ),
      );
    if (declared.places.length === 0) return [];
    const object =
      expression.kind === "access" && !declared.isStatic && !isOwn(expression) && at(held, expression.left);
    const given = object ? this.property(object, declared.name) : [];
    if (given.length > 0) return given;
    const { self, made } = object ? this.#objectIn(object, declared) : held.run;
    const outer = { member: declared, self, made, depth: held.run.depth + 1 };
    const member = this.#override(outer, declared) ?? declared;
    const run = { ...outer, member };
    const file = fileOf(this.program, member);
    const { initializer, bodies = [] } = file?.codeOf(member) ?? {};
    const getter = bodies.find(({ accessor = "get" }) => accessor === "get");
    const stated = (getter ? resultsOf(getter.body) : initializer ? [initializer] : []).flatMap((each) =>
      file ? { file, expression: each, run } : [],
    );
    if (getter || member.modifiers.includes("const")) return stated;
    if (member.isStatic && member.modifiers.includes("public")) return [...this.#writesTo(member, run), ...stated];
    const isIt = (left: Expression, home: BoundFile) =>
      lastNameOf(left)?.name === member.name && isOwn(left) && isSameSymbol(meaningOf(home, left), member);
    return [...this.#assignmentsInClass(run, member, member.name, isIt), ...stated];
  }

  #writesTo(member: Member, { depth }: Run): Held[] {
    if (member.modifiers.includes("readonly") && fileOf(this.program, member)?.codeOf(member)?.initializer) return [];
    return assignmentsTo(this.program, member, this.sources).flatMap(({ file, assigned, within }) =>
      assigned ? { file, expression: assigned, run: runIn(within, depth) } : [],
    );
  }

  #assignmentsInClass(run: Run, holder: Member, word: string, isWanted: TargetTest): Held[] {
    const assigning = new RegExp(String.raw`\b${word}\s*(?:\?\?)?=(?![=>])`);
    return lineOf(run, holder)
      .flatMap(({ members }) => members)
      .filter(({ scope, syntax }) => assigning.test(scope.source?.text.slice(syntax.start, syntax.end) ?? ""))
      .flatMap((member) => {
        const file = fileOf(this.program, member);
        const inner = member === run.member ? run : { member, self: run.self, made: run.made, depth: run.depth + 1 };
        return file ? assignmentsAmong({ file, run: inner }, nodesOf(file, member), isWanted) : [];
      });
  }

  #override({ self }: Run, member: Member): Member | undefined {
    return self && isOverridable(member) ? implementationIn(self, { member, owner: member.owner.self }) : undefined;
  }

  #objectIn(object: Held, { owner }: Member): Pick<Run, "self" | "made"> {
    const made = this.trail(deeper(object)).find(({ expression }) => expression.kind === "new");
    const type = (made ?? object).file.typeOf((made ?? object).expression);
    const isOfOwner = type.kind === "named" && classesOf(type.symbol).some(({ symbol }) => symbol === owner);
    return isOfOwner ? { self: type.symbol, made } : { self: owner };
  }
}

function deeper(held: Held): Held {
  return { ...held, run: { ...held.run, depth: held.run.depth + 1 } };
}

function lineOf({ self }: Run, { owner }: Member): TypeSymbol[] {
  const line = self ? classesOf(self).map(({ symbol }) => symbol) : [];
  return line.includes(owner) ? line.filter(({ places }) => places.length > 0) : [owner];
}

function isUseOf(file: BoundFile, expression: Expression, local: Local): boolean {
  return expression.kind === "name" && expression.name === local.name && meaningOf(file, expression) === local;
}
