/** Which types a value can have when it is sent, where its declared type says too little. */
import { type Expression, nodesIn, resultsOf } from "@skillwright/csharp";
import {
  type BoundFile,
  type CallSite,
  keywordOf,
  type Local,
  type Member,
  type Program,
  remembered,
  sourcesDerivingFrom,
  type Type,
  taskResult,
} from "@skillwright/program";
import { argumentsOf, callAt, calledName, callsIn, meaningOf, originOf } from "../call-sites.ts";
import { bodiesOf, bodyOf } from "../member-code.ts";
import { elementOf, hasSameDefinition, isConcrete, isOpen, isTeams, simpleNameOf } from "../type-shapes.ts";

export interface Payload {
  type: Type;
  /** It stands for any of several types. */
  isGeneral: boolean;
  /** The parameter from which it comes, whose callers know more. */
  parameter?: Local | undefined;
  /** The field or property that holds it among others. The code that adds to it knows more. */
  list?: Member | undefined;
}

/** The methods by which .NET's collections and channels take an item. */
const ADDERS = ["Add", "AddRange", "Insert", "Enqueue", "Push", "TryWrite", "WriteAsync"];
const MAX_DEPTH = 12;
const MAX_STEPS = 300;

export class Payloads {
  readonly #hasSubtypes = new Map<Type, boolean>();
  #steps = 0;

  constructor(private readonly program: Program) {}

  /** Of a collection, those of its items. */
  of(file: BoundFile, expression: Expression): Payload[] {
    this.#steps = 0;
    return this.#of(file, expression, 0);
  }

  /** The values that go into a broker's message: `order` for `new Message(Serialize(order))`. */
  serialisedIn(file: BoundFile, expression: Expression, depth = 0): Payload[] {
    const type = itemOf(file.typeOf(expression));
    const isValue = expression.kind === "name" || expression.kind === "access";
    const isOurs = type.kind === "named" && isTeams(type) && type.symbol.form !== "enum";
    const meaning = meaningOf(file, expression);
    if (isOurs || type.kind === "type-parameter" || (isValue && keywordOf(type) === "object")) {
      // A message may hold a serialised detail. Only an envelope holds one of any type.
      const enveloped = envelopedIn(file, expression).find((each) => this.isGeneral(file.typeOf(each)));
      return meaning?.kind === "type" ? [] : this.of(file, enveloped ?? expression);
    }
    if (depth > MAX_DEPTH) return [];
    const inner = (part: Expression) => this.serialisedIn(file, part, depth + 1);
    if (meaning?.kind === "local") return sourcesOf(file, meaning).flatMap(inner);
    if (expression.kind === "unary") return inner(expression.operand);
    if (expression.kind !== "call" && expression.kind !== "new") return [];
    const assigned = expression.kind === "new" ? (expression.initializer ?? []) : [];
    const receiver = expression.args.length === 0 ? callAt(file, expression)?.receiver : undefined;
    const parts = [
      ...expression.args.map(({ value }) => value),
      ...assigned.map((each) => (each.kind === "assignment" ? each.right : each)),
      ...(receiver && !/^(?:GetType|ToString)$/.test(calledNameOf(file, expression)) ? [receiver] : []),
    ];
    return parts.map(inner).find((found) => found.length > 0) ?? [];
  }

  isGeneral(type: Type): boolean {
    if (type.kind === "type-parameter" || type.kind === "unknown" || keywordOf(type) === "object") return true;
    if (type.kind === "named" && (type.symbol.form === "interface" || type.symbol.modifiers.includes("abstract")))
      return true;
    if (!isTeams(type) || (type.kind === "named" && type.symbol.modifiers.includes("sealed"))) return false;
    return remembered(this.#hasSubtypes, type, () =>
      sourcesDerivingFrom(this.program, simpleNameOf(type))
        .filter(({ role }) => role !== "test")
        .flatMap(({ path }) => this.program.file(path)?.types ?? [])
        .some(({ bases }) => bases.some((base) => hasSameDefinition(base, type))),
    );
  }

  #of(file: BoundFile, expression: Expression, depth: number): Payload[] {
    const type = itemOf(file.typeOf(expression));
    const stated = { type, isGeneral: this.isGeneral(type) };
    if (depth > MAX_DEPTH || ++this.#steps > MAX_STEPS) return [stated];
    const found = this.#followed(file, expression, stated, depth + 1);
    return found?.map((each) => (each.isGeneral && !stated.isGeneral && isTeams(type) ? stated : each)) ?? [stated];
  }

  #followed(file: BoundFile, expression: Expression, stated: Payload, depth: number): Payload[] | undefined {
    const of = (parts: readonly Expression[]) => parts.flatMap((part) => this.#of(file, part, depth));
    switch (expression.kind) {
      case "literal":
        return expression.type === "null" || expression.type === "default" ? [] : undefined;
      case "conditional":
        return of([expression.whenTrue, expression.whenFalse]);
      case "switch":
        return of(expression.arms.map(({ value }) => value));
      case "binary":
        return expression.operator === "??" ? of([expression.left, expression.right]) : undefined;
      case "unary":
        return expression.operator === "throw" ? [] : of([expression.operand]);
      case "cast":
      case "as":
      case "with":
        return stated.isGeneral ? of([expression.operand]) : undefined;
      case "array":
      case "collection":
        return of(expression.parts);
      case "new": {
        if (elementOf(file.typeOf(expression)))
          return of([...expression.args.map(({ value }) => value), ...(expression.initializer ?? [])]);
        const { type } = stated;
        // Generic code that wraps its message still sends it.
        const wrapped = isOpen(type) ? of(expression.args.map(({ value }) => value)) : [];
        const isExact = type.kind === "missing" || (type.kind === "named" && isConcrete(type.symbol));
        return [{ type, isGeneral: !isExact }, ...wrapped.filter((each) => each.type.kind === "type-parameter")];
      }
      case "access":
      case "name": {
        const local = meaningOf(file, expression);
        if (local?.kind === "member")
          return stated.isGeneral && elementOf(local.type) ? this.#itemsOf(local, stated, depth) : undefined;
        if (local?.kind !== "local") return undefined;
        const assigned = of(sourcesOf(file, local));
        if (local.member) return [stated.isGeneral ? { ...stated, parameter: local } : stated, ...assigned];
        return assigned.length > 0 ? assigned : undefined;
      }
      case "call": {
        const call = stated.isGeneral ? callAt(file, expression) : undefined;
        return call && this.#resultsOf(call, depth);
      }
      default:
        return undefined;
    }
  }

  /** A property often shows a private list. */
  #itemsOf(list: Member, stated: Payload, depth: number): Payload[] {
    const getter = bodyOf(this.program, list);
    return getter
      ? resultsOf(getter.body).flatMap((each) => this.#of(getter.file, each, depth))
      : [{ ...stated, list }];
  }

  #resultsOf(call: CallSite, depth: number): Payload[] | undefined {
    const { file, target, receiver } = call;
    const of = (part: Expression) => this.#of(file, part, depth);
    const [first] = argumentsOf(call);
    // A team's own envelope for a broker.
    if (first && isSerialiser(call)) return of(first.value);
    if (!target) return undefined;
    if (target.places.length === 0) {
      if (target.name === "FromResult" && first) return of(first.value);
      if (target.name === "Select" && first?.value.kind === "lambda") return resultsOf(first.value.body).flatMap(of);
      const keepsItems = /^(?:ToList|ToArray|Where|OrderBy|AsReadOnly|ConfigureAwait)$/.test(target.name);
      return keepsItems && receiver ? of(receiver) : undefined;
    }
    const found = bodiesOf(this.program, target).flatMap(({ member, file: home, body }) =>
      resultsOf(body)
        .flatMap((result) => this.#of(home, result, depth))
        .flatMap((payload) => {
          if (!payload.parameter) return payload;
          const { at } =
            target.parameters[member.parameters.findIndex((own) => own.at === payload.parameter?.at)] ?? {};
          return call.args.filter(({ parameter }) => parameter?.at === at).flatMap(({ value }) => of(value));
        }),
    );
    return found.length > 0 && !found.some(({ type, parameter }) => isOpen(type) && !parameter) ? found : undefined;
  }
}

/** `order` for `new Envelope(name, Serialize(order))`, which carries whatever is serialised into it. */
function envelopedIn(file: BoundFile, expression: Expression): Expression[] {
  const made = originOf(file, expression);
  if (made.kind !== "new") return [];
  const assigned = (made.initializer ?? []).map((each) => (each.kind === "assignment" ? each.right : each));
  return [...made.args.map(({ value }) => value), ...assigned]
    .flatMap((part) => callAt(file, originOf(file, part)) ?? [])
    .flatMap((call) => (isSerialiser(call) ? (argumentsOf(call)[0]?.value ?? []) : []));
}

export function isSerialiser(call: CallSite): boolean {
  return /^(?:Serialize|FromObject)/.test(calledName(call));
}

export function addedBy(call: CallSite): Expression | undefined {
  const name = calledName(call);
  return ADDERS.includes(name) ? argumentsOf(call)[name === "Insert" ? 1 : 0]?.value : undefined;
}

/** What a task gives, or a collection holds. */
export function itemOf(type: Type): Type {
  const value = taskResult(type) ?? type;
  return elementOf(value) ?? value;
}

/** All that a local is given: by assignment, by `foreach`, or, for a collection, by `Add`. */
function sourcesOf(file: BoundFile, local: Local): Expression[] {
  const start = file.startOf(local);
  const assigned = file.references([local.at]).flatMap((each) => (each.meaning === local && each.assigned) || []);
  const added = callsIn(file, elementOf(local.type) ? [local.at] : [])
    .filter((call) => meaningOf(file, call.receiver) === local)
    .flatMap((call) => addedBy(call) ?? []);
  return [...(typeof start === "object" ? [start] : iteratedBy(file, local)), ...assigned, ...added];
}

function iteratedBy(file: BoundFile, { at, member: declaring }: Local): Expression[] {
  const member = declaring ? undefined : file.members.find(({ syntax }) => syntax.start <= at && at < syntax.end);
  return ((member && file.codeOf(member)?.bodies) ?? [])
    .flatMap(({ body }) => nodesIn(body))
    .flatMap((node) =>
      node.kind === "foreach" && "at" in node.variable && node.variable.at === at ? node.source : [],
    );
}

function calledNameOf(file: BoundFile, expression: Expression): string {
  const call = callAt(file, expression);
  return call ? calledName(call) : "";
}
