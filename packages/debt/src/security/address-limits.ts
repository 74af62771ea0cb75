/** What the code around a path or a URL does to limit it. */
import { type Access, type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import {
  type BoundFile,
  fileOf,
  type Member,
  type Parameter,
  type Program,
  remembered,
  sourcesDerivingFrom,
} from "@skillwright/program";
import { conditionsAround, covers, isThrow, nodesAround, textOf } from "./code-around.ts";
import { parsedInto } from "./local-uses.ts";

/** Every address passes these. */
const ANY_PASSES =
  /^(?:String\.IsNullOr\w+|(?:File|Directory|Path)\.Exists|Uri\.(?:TryCreate|IsWellFormedUriString)|Argument\w*Exception\.ThrowIfNull\w*)$/;
const ASKS_NOTHING = /^(?:Exists|Length|Scheme|IsAbsoluteUri|IsSuccessStatusCode|StatusCode)$/;
const RESOLVES = /^(?:GetFullPath|GetRelativePath|FullName)$/;
/** Attributes that only say where a value comes from, or that it must be there. */
const ONLY_BINDS =
  /^(?:From\w+|Bind\w*|Required|Json\w+|Display\w*|Description|Url|(?:Max|Min|String)Length)(?:Attribute)?$/;

/** `contained`: the code goes on only if the resolved path starts with a folder. `tested`: it asks anything else. */
type AddressLimit = "contained" | "tested" | undefined;

const known = new WeakMap<Expression, AddressLimit>();

export function limitOn(program: Program, file: BoundFile, value: Expression): AddressLimit {
  const isNamed = value.kind === "name" || value.kind === "access";
  return isNamed ? remembered(known, value, () => readLimit(program, file, value)) : undefined;
}

function readLimit(program: Program, file: BoundFile, value: Expression): AddressLimit {
  const nodes = nodesAround(file, value.start);
  const asks = (test: CodeNode) => tells(file, test, value);
  const guards = nodes.flatMap((node) => guardIn(program, file, node, value)).filter(asks);
  const gates = [
    ...conditionsAround(file, value.start)
      .map(({ test }) => test)
      .filter(asks),
    ...guards,
  ];
  if (gates.some((gate) => contains(program, file, gate))) return "contained";
  return guards.length > 0 || nodes.flatMap((node) => testIn(node, value.start)).some(asks) ? "tested" : undefined;
}

/** By an attribute, or by a validator of FluentValidation for the model that holds it. */
export function isValidated(program: Program, holder: Member | Parameter): boolean {
  const { attributes = [] } = holder.syntax;
  if (attributes.some(({ name }) => !ONLY_BINDS.test(lastNameOf(name)?.name ?? ""))) return true;
  return (
    holder.kind === "member" &&
    sourcesDerivingFrom(program, "AbstractValidator").some(
      ({ text }) => text.includes(`<${holder.owner.name}>`) && text.includes(`.${holder.name}`),
    )
  );
}

function testIn(node: CodeNode, at: number): Expression[] {
  if (node.kind === "if") return [node.condition];
  if (node.kind === "conditional")
    return covers(node, at) || [node.whenTrue, node.whenFalse].some(isThrow) ? [node.condition] : [];
  if (node.kind === "binary") return node.operator === "??" && isThrow(node.right) ? [node.left] : [];
  return node.kind === "switch" && ("sections" in node || covers(node, at)) ? [node.operand] : [];
}

/** An earlier statement that only calls something which may throw: a method of the repository, or a package's guard. */
function guardIn(program: Program, file: BoundFile, node: CodeNode, value: Expression): Expression[] {
  if (node.kind !== "expression" || node.value.end > value.start) return [];
  const call = node.value.kind === "unary" ? node.value.operand : node.value;
  if (call.kind !== "call") return [];
  const mayThrow = file.callOf(call)?.target
    ? codeCalledBy(program, file, call).some((each) => each.kind === "unary" && isThrow(each))
    : !lastNameOf(call.callee)?.name.startsWith("Log");
  return mayThrow ? [call] : [];
}

/** Whether a test depends on a value, or on what is worked out from it, in a way that some address fails. */
function tells(file: BoundFile, test: CodeNode, value: Expression, seen = new Set<CodeNode>()): boolean {
  if (seen.has(test)) return false;
  seen.add(test);
  const text = textOf(file, value);
  const isIt = (node: Expression) => node.kind === value.kind && textOf(file, node) === text;
  const isIdle = (node: CodeNode): boolean => {
    if (node.kind === "call") {
      const { target, candidates = [] } = file.callOf(node) ?? {};
      return ANY_PASSES.test(`${(target ?? candidates[0])?.owner.name}.${lastNameOf(node.callee)?.name}`);
    }
    if (node.kind === "binary")
      return isIt(node.left) && /^(?:null|""|[sS]tring\.Empty)$/.test(textOf(file, node.right));
    if (node.kind === "is") return isIt(node.operand) && textOf(file, node).endsWith(" null");
    if (node.kind !== "access" || isIt(node)) return false;
    if (isStatusOfCarrier(file, node, value)) return true;
    // Another property of the same model is another value.
    const part = isIt(node.left) ? file.meaningAt(node.name.start) : undefined;
    return (
      ASKS_NOTHING.test(node.name.name) ||
      (part?.kind === "member" && part.form === "property" && part.places.length > 0)
    );
  };
  return nodesIn(test, (node) => !isIdle(node)).some((node) => {
    if (node.kind !== "name" && node.kind !== "access") return false;
    if (isIt(node)) return true;
    const start = startOf(file, node);
    return start !== undefined && tells(file, start, value, seen);
  });
}

/** `result.Status`, where `result = Resolve(path)`. The tests that set it are met when the value is followed through that call. */
function isStatusOfCarrier(file: BoundFile, node: Access, value: Expression): boolean {
  const [start, type] = [startOf(file, node.left), file.typeOf(node)];
  return !!start && covers(start, value.start) && type.kind === "named" && type.symbol.form === "enum";
}

function startOf(file: BoundFile, node: CodeNode): Expression | undefined {
  const local = node.kind === "name" ? file.meaningAt(node.start) : undefined;
  if (local?.kind !== "local" || local.member) return undefined;
  const start = file.startOf(local);
  return typeof start === "object" ? start : parsedInto(file, local);
}

/** `StartsWith` on a path that is not resolved lets `..` through. */
function contains(program: Program, file: BoundFile, gate: Expression): boolean {
  const own = nodesIn(gate).flatMap((node) => {
    const start = startOf(file, node);
    return start ? nodesIn(start) : node;
  });
  const names = own
    .flatMap((node) => [node, ...codeCalledBy(program, file, node)])
    .flatMap((node) => (node.kind === "name" ? node.name : []));
  return names.includes("StartsWith") && names.some((name) => RESOLVES.test(name));
}

function codeCalledBy(program: Program, file: BoundFile, node: CodeNode): CodeNode[] {
  const target = node.kind === "call" ? file.callOf(node)?.target : undefined;
  const home = target?.places.length ? fileOf(program, target) : undefined;
  return target && home ? nodesAround(home, target.syntax.at) : [];
}
