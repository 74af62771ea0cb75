/** An expression or a call together with the run of the member that holds it. */
import { type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import {
  type BoundCall,
  type BoundFile,
  type CallSite,
  classesOf,
  type Member,
  remembered,
  seenFrom,
  substitute,
  type Type,
  type TypeSymbol,
} from "@skillwright/program";

/** One run of a member. */
export interface Run {
  member: Member | undefined;
  /** The class of `this`, which may derive from the member's own. */
  self: TypeSymbol | undefined;
  /** The `new` that made `this`. */
  made?: Held | undefined;
  caller?: HeldCall;
  depth: number;
}

export interface Held {
  file: BoundFile;
  expression: Expression;
  run: Run;
}

export type HeldCall = BoundCall & Pick<Held, "file" | "run">;

export type TargetTest = (left: Expression, file: BoundFile) => boolean;

export function at({ file, run }: Pick<Held, "file" | "run">, expression: Expression): Held {
  return { file, expression, run };
}

export function callIn({ file, expression, run }: Held): HeldCall | undefined {
  const call = expression.kind === "call" || expression.kind === "new" ? file.callOf(expression) : undefined;
  return call && { ...call, file, run };
}

/** A call in a member whose own caller is not known. */
export function started(call: CallSite, depth = 0): HeldCall {
  return { ...call, run: runIn(call.within, depth) };
}

/** The method's name, or the type's for a `new`. */
export function nameOf({ site, target, file }: HeldCall): string {
  if (target) return target.form === "constructor" ? target.owner.name : target.name;
  const expression = site as Expression;
  if (expression.kind === "call") return lastNameOf(expression.callee)?.name ?? "";
  const type = file.typeOf(expression);
  return type.kind === "missing" ? type.name : type.kind === "named" ? type.symbol.name : "";
}

/** As they are written, so without the receiver of an extension method. */
export function argumentsIn(call: HeldCall): Held[] {
  return call.args.flatMap(({ value }) => (value === call.receiver ? [] : at(call, value)));
}

/** With what the callers and the derived class give for its type parameters. */
export function closed(type: Type, { member, self, caller }: Run): Type {
  const own = substitute(type, (parameter) => {
    const given = caller?.typeArguments[member?.typeParameters.indexOf(parameter) ?? -1];
    return caller && given && closed(given, caller.run);
  });
  const receiver = caller?.receiver && closed(caller.file.typeOf(caller.receiver), caller.run);
  const owners = [...(self ? classesOf(self) : []), ...(receiver?.kind === "named" ? [receiver] : [])];
  return owners.reduce((each, owner) => seenFrom(owner, each), own);
}

/** Those of the member that holds an offset. */
export function nodesAround(file: BoundFile, offset: number): CodeNode[] {
  const member = file.members.find(({ syntax }) => syntax.start <= offset && offset < syntax.end);
  return member ? nodesOf(file, member) : [];
}

/** The values of those of some nodes that are assignments. */
export function assignmentsAmong(
  place: Pick<Held, "file" | "run">,
  nodes: readonly CodeNode[],
  isWanted: TargetTest,
): Held[] {
  return nodes.flatMap((node) =>
    node.kind === "assignment" && isWanted(node.left, place.file) ? at(place, node.right) : [],
  );
}

const nodes = new WeakMap<Member, CodeNode[]>();

export function nodesOf(file: BoundFile, member: Member): CodeNode[] {
  return remembered(nodes, member, () => {
    const { initializer, bodies = [] } = file.codeOf(member) ?? {};
    return [...(initializer ? [initializer] : []), ...bodies.map(({ body }) => body)].flatMap((each) => nodesIn(each));
  });
}

export function runIn(within: CallSite["within"], depth: number): Run {
  return within?.kind === "member"
    ? { member: within, self: within.owner, depth }
    : { member: undefined, self: within, depth };
}

/** It has nothing before a dot but `this` or `base`. */
export function isOwn(expression: Expression): boolean {
  return expression.kind !== "access" || expression.left.kind === "keyword";
}
