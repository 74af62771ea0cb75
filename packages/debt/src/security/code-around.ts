import {
  type CodeNode,
  type Expression,
  type MemberCode,
  nodesIn,
  type Span,
  type Statement,
} from "@skillwright/csharp";
import { type BoundFile, type Member, remembered } from "@skillwright/program";

/** A test, and the value that it has where some code runs. */
export interface Precondition {
  test: Expression;
  holds: boolean;
  /** It is of an earlier `if` that leaves the member. */
  isExit: boolean;
  /** That `if` skips other work too, so it is no switch for this code. */
  skipsMore?: boolean;
}

const known = new WeakMap<MemberCode, CodeNode[]>();

export function memberAround(file: BoundFile, at: number): Member | undefined {
  return file.members.findLast(({ syntax }) => syntax.code !== undefined && covers(syntax, at));
}

/** All the statements and expressions of the member that holds an offset, the outer first. Nothing is bound for this. */
export function nodesAround(file: BoundFile, at: number): CodeNode[] {
  const member = memberAround(file, at);
  const code = member && file.codeOf(member);
  if (!code) return [];
  const roots = [code.initializer ?? [], code.chained?.args.map(({ value }) => value) ?? []].flat();
  return remembered(known, code, () =>
    [...roots, ...code.bodies.map(({ body }) => body)].flatMap((root) => nodesIn(root)),
  );
}

export function textOf({ source }: BoundFile, { start, end }: Span): string {
  return source.text.slice(start, end);
}

/** What must be so for the code at an offset to run. `a && !b` gives two conditions. */
export function conditionsAround(file: BoundFile, at: number): Precondition[] {
  const holdsIt = (branch: CodeNode | undefined) =>
    branch !== undefined &&
    nodesIn(branch, (node) => !("start" in node)).some((node) => "start" in node && covers(node, at));
  return nodesAround(file, at).flatMap((node) => {
    if (node.kind === "if" || node.kind === "conditional") {
      const branch = [node.whenTrue, node.whenFalse].findIndex(holdsIt);
      return branch < 0 ? [] : split({ test: node.condition, holds: branch === 0, isExit: false });
    }
    if (node.kind === "switch" && "sections" in node) {
      const [label] = node.sections.find(({ statements }) => statements.some(holdsIt))?.labels ?? [];
      return label?.pattern.kind === "constant" ? { test: label.pattern.value, holds: true, isExit: false } : [];
    }
    if (node.kind !== "block" || !node.statements.some(isExit)) return [];
    const before = node.statements.slice(0, Math.max(0, node.statements.findIndex(holdsIt)));
    return before.flatMap((statement, index) => {
      if (!isExit(statement)) return [];
      const skipped = node.statements.slice(index + 1).filter((each) => each.kind !== "return" || holdsIt(each));
      return split({ test: statement.condition, holds: false, isExit: true, skipsMore: skipped.length > 1 });
    });
  });
}

function split(condition: Precondition): Precondition[] {
  const { test, holds } = condition;
  if (test.kind === "unary" && test.operator === "!") return split({ ...condition, test: test.operand, holds: !holds });
  if (test.kind !== "binary" || test.operator !== (holds ? "&&" : "||")) return [condition];
  return [test.left, test.right].flatMap((part) => split({ ...condition, test: part }));
}

export function isExit(statement: Statement): statement is Statement & { kind: "if" } {
  if (statement.kind !== "if") return false;
  const last = statement.whenTrue.kind === "block" ? statement.whenTrue.statements.at(-1) : statement.whenTrue;
  return last?.kind === "return" || (last?.kind === "expression" && isThrow(last.value));
}

export function isThrow(value: Expression): boolean {
  return value.kind === "unary" && value.operator === "throw";
}

export function covers({ start, end }: Span, at: number): boolean {
  return start <= at && at < end;
}

export function bodiesOfFunction(file: BoundFile, { syntax: { at } }: Member) {
  return nodesAround(file, at).flatMap((node) => (node.kind === "function" && node.at === at && node.body) || []);
}
