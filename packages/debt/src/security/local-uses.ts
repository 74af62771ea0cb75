import { type CodeNode, type Expression, type Invocation, lastNameOf, nodesIn } from "@skillwright/csharp";
import { type BoundFile, fileOf, hasFullName, type Local, type Program } from "@skillwright/program";
import { isExit, isThrow, nodesAround, textOf } from "./code-around.ts";

const ADDS = /^(?:Append(?:Line|Format|Join)?|Insert|Add(?:Range)?)$/;
const CHECKS =
  /^(?:Contains(?:Key)?|IsMatch|TryParse|IsDefined|TryGetValue|Equals|(?:Is)?Valid\w*|(?:Ensure|Check|Assert)(?!\w*(?:Null|Empty))\w*)$/;
const TESTS_CHARACTERS = /\b[cC]har\.Is(?:Ascii)?(?:Letter|Digit|HexDigit)/;

/** What a local is given after its start, in the order of the text: by `=`, or added by `+=`, `Append` or `Add`. */
export function additionsTo(file: BoundFile, local: Local): { replacing: Expression[]; added: Expression[] } {
  const replacing: Expression[] = [];
  const added: Expression[] = [];
  for (const node of nodesAround(file, local.at)) {
    if (node.kind === "assignment" && names(file, node.left, local))
      (node.operator === "+=" ? added : replacing).push(node.right);
    if (node.kind !== "call" || !ADDS.test(lastNameOf(node.callee)?.name ?? "")) continue;
    let receiver = node.callee;
    while (receiver.kind === "access" || receiver.kind === "call")
      receiver = receiver.kind === "access" ? receiver.left : receiver.callee;
    if (names(file, receiver, local)) added.push(...node.args.map(({ value }) => value));
  }
  return { replacing, added: added.sort((a, b) => a.start - b.start) };
}

/** The collection that a `foreach`, or a call that takes a lambda, goes through with this variable. */
export function elementsGivenTo(file: BoundFile, { at }: Local): Expression | undefined {
  for (const node of nodesAround(file, at)) {
    if (node.kind === "foreach" && node.variable.kind === "variable" && node.variable.at === at) return node.source;
    if (node.kind !== "call" || node.callee.kind !== "access" || !/^(?:Select|ForEach)$/.test(node.callee.name.name))
      continue;
    const [lambda] = node.args.map(({ value }) => value);
    if (lambda?.kind === "lambda" && lambda.parameters?.[0]?.at === at) return node.callee.left;
  }
  return undefined;
}

/** Whether its member tests it, or a property of it, by a call or against fixed texts, or replaces it with one of some. */
export function isChecked(file: BoundFile, local: Local): boolean {
  const isIt = (value: Expression) => names(file, value.kind === "access" ? value.left : value, local);
  const quotesText = (value: Expression) => /"[^"]+"/.test(textOf(file, value));
  const nodes = nodesAround(file, local.at);
  const comparisons = nodes.filter(
    (node) => node.kind === "binary" && /^[!=]=$/.test(node.operator) && quotesText(node.right) && isIt(node.left),
  );
  const checks = (node: CodeNode) => {
    if (node.kind === "is") return quotesText(node) && isIt(node.operand);
    if (node.kind === "assignment") return picksLiteral(node.right) && names(file, node.left, local) && !!local.member;
    if (node.kind !== "call") return false;
    const name = lastNameOf(node.callee)?.name ?? "";
    if (node.callee.kind === "access" && /^(?:All|Any)$/.test(name))
      return isIt(node.callee.left) && TESTS_CHARACTERS.test(textOf(file, node));
    return CHECKS.test(name) && node.args.some(({ value }) => isIt(value));
  };
  // One comparison is more often with a special value, such as "all", than with all that are allowed.
  return comparisons.length > 1 || nodes.some(checks);
}

/** Whether its member leaves on the answer of one of the repository's own predicates, which tests it. */
export function isCheckedByGuard(program: Program, file: BoundFile, local: Local): boolean {
  const testsIt = (call: Invocation) => {
    if (!call.args.some(({ value }) => names(file, value, local))) return false;
    const { target, args = [] } = file.callOf(call) ?? {};
    const home = target && hasFullName(target.type, "System.Boolean") ? fileOf(program, target) : undefined;
    const parameter = args.find(({ value }) => value && names(file, value, local))?.parameter;
    if (!home || !parameter) return false;
    const use = nodesAround(home, parameter.at).find((node) => node.kind === "name" && node.name === parameter.name);
    const inner = use?.kind === "name" ? home.meaningAt(use.start) : undefined;
    return inner?.kind === "local" && isChecked(home, inner);
  };
  return nodesAround(file, local.at)
    .flatMap((node) => (node.kind === "if" && isExit(node) ? nodesIn(node.condition) : []))
    .some((node) => node.kind === "call" && testsIt(node));
}

function picksLiteral(value: Expression): boolean {
  const choices =
    value.kind === "conditional"
      ? [value.whenTrue, value.whenFalse]
      : "arms" in value
        ? value.arms.map((arm) => arm.value)
        : [];
  return choices.length > 0 && choices.every((each) => each.kind === "literal" || isThrow(each));
}

function names(file: BoundFile, value: Expression, local: Local): boolean {
  if (value.kind !== "name" || value.name !== local.name) return false;
  const meaning = file.meaningAt(value.start);
  return meaning?.kind === "local" && meaning.at === local.at;
}

/** Whether an object comes from a `new` here. */
export function isMade(file: BoundFile, holder: Expression): boolean {
  const local = holder.kind === "name" ? file.meaningAt(holder.start) : undefined;
  const start = local?.kind === "local" && !local.member ? file.startOf(local) : holder;
  return typeof start === "object" && start.kind === "new";
}

/** Those that may have given a local its value at an offset, in order. One that always runs hides all before it. */
export function assignmentsBefore(file: BoundFile, local: Local, at: number) {
  const nodes = nodesAround(file, local.at);
  const all = nodes.flatMap((node) =>
    node.kind === "assignment" && node.end <= at && names(file, node.left, local) ? node : [],
  );
  const alwaysRuns = (assignment: Expression) =>
    nodes.some(
      (node) =>
        node.kind === "block" &&
        node.statements.some((each) => each.kind === "expression" && each.value === assignment) &&
        nodesIn(node).some((each) => "start" in each && each.start === at),
    );
  const last = all.findLastIndex((each) => each.operator === "=" && alwaysRuns(each));
  return { assignments: all.slice(Math.max(last, 0)), keepsStart: last < 0 };
}

/** The text from which `Uri.TryCreate(text, kind, out var uri)` fills a local. */
export function parsedInto(file: BoundFile, local: Local): Expression | undefined {
  const fills = ({ value, modifier }: Invocation["args"][number]) =>
    modifier === "out" && (value.kind === "variable" ? value.at === local.at : names(file, value, local));
  return nodesAround(file, local.at).find(
    (node): node is Invocation =>
      node.kind === "call" && lastNameOf(node.callee)?.name === "TryCreate" && node.args.some(fills),
  )?.args[0]?.value;
}
