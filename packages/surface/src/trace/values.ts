/** What an expression is in one frame. Unlike the program's `valuesOf`, it never asks who else calls the routine. */
import { type Expression, lastNameOf, resultsOf } from "@skillwright/csharp";
import {
  type BoundFile,
  fileOf,
  hasFullName,
  isOverridable,
  isReadOnly,
  isSameSymbol,
  type Local,
  type Member,
  type Program,
  type Reference,
  remembered,
  substitute,
  supertypesOfNamed,
  type Type,
  valueOfLiteral,
} from "@skillwright/program";
import { meaningOf as meaningIn } from "../call-sites.ts";
import type { BoundOperand } from "../effects/effect.ts";
import { UNKNOWN_PART } from "../routes.ts";
import type { KnownValue, TraceFrame } from "./frame.ts";

const MAX_DEPTH = 8;
const MAX_TEXT = 20_000;
/** Types and methods whose text is that of their first argument. */
const WRAPPERS = new Set(["System.Uri", "System.String.Format", "System.Text.StringBuilder"]);

export class FrameValues {
  constructor(
    private readonly program: Program,
    readonly frame: TraceFrame,
  ) {}

  here(expression: Expression): BoundOperand {
    return { file: this.frame.routine.file, expression };
  }

  close(type: Type): Type {
    return this.frame.types.size === 0 ? type : substitute(type, (parameter) => this.frame.types.get(parameter));
  }

  /** Without an operand, `this`. */
  known(operand: BoundOperand | undefined, depth = 0): KnownValue {
    const { self, routine } = this.frame;
    if (!operand || isKeyword(operand.expression, "this"))
      return self ?? { type: this.close(routine.member.owner.self) };
    const { file, expression } = operand;
    const type = this.close(file.typeOf(expression));
    if (expression.kind === "new") return { type, isNew: true };
    const before = depth < MAX_DEPTH ? this.before(operand) : undefined;
    const earlier = this.#passed(operand) ?? (before && this.known(before, depth + 1));
    return earlier && isWithin(earlier.type, type) ? earlier : { type };
  }

  text(operand: BoundOperand, depth = 0, opening = ""): string {
    const { file, expression } = operand;
    if (depth > 4 * MAX_DEPTH) return UNKNOWN_PART;
    const of = (part: Expression, around = "") => this.text({ file, expression: part }, depth + 1, around);
    const written = () => file.source.text.slice(expression.start, expression.end);
    if (expression.kind === "literal") return `${valueOfLiteral(expression, written(), opening) ?? UNKNOWN_PART}`;
    if (expression.kind === "interpolated") {
      const around = /^[$@]*"*/.exec(written())?.[0];
      return joined(expression.parts.map((part) => of(part, around)));
    }
    if (expression.kind === "binary" && expression.operator === "+")
      return joined([of(expression.left), of(expression.right)]);
    if (expression.kind === "call" || expression.kind === "new") {
      const [first] = expression.args;
      const { target, receiver } = file.callOf(expression) ?? {};
      if (target?.name === "ToString" && receiver) return joined([of(receiver), UNKNOWN_PART]);
      if (!first) return UNKNOWN_PART;
      if (!target && expression.kind === "call" && lastNameOf(expression.callee)?.name === "nameof")
        return lastNameOf(first.value)?.name ?? UNKNOWN_PART;
      const isWrapper =
        target && WRAPPERS.has(target.owner.fullName + (expression.kind === "new" ? "" : `.${target.name}`));
      return isWrapper ? of(first.value).replace(/\{\d[^{}]*\}/g, UNKNOWN_PART) : UNKNOWN_PART;
    }
    const before = this.before(operand);
    if (before) return this.text(before, depth + 4);
    const start = this.#startOfChanged(operand);
    return this.#passed(operand)?.text ?? (start ? joined([this.text(start, depth + 4), UNKNOWN_PART]) : UNKNOWN_PART);
  }

  /** The expression that makes a value. */
  origin(operand: BoundOperand, depth = 0): BoundOperand {
    const before = depth < MAX_DEPTH ? this.before(operand) : undefined;
    return before ? this.origin(before, depth + 1) : operand;
  }

  /** One step towards the origin: through a cast, or to the only value that a local or a member is given. */
  before({ file, expression }: BoundOperand): BoundOperand | undefined {
    if (expression.kind === "cast" || expression.kind === "as") return { file, expression: expression.operand };
    if (expression.kind === "unary" && expression.operator === "?") return { file, expression: expression.operand };
    const meaning = meaningOf({ file, expression });
    if (meaning?.kind === "member") return this.#fixedValueOf(meaning);
    if (meaning?.kind !== "local" || meaning.member) return undefined;
    const start = file.startOf(meaning);
    return typeof start === "object" && writesTo(file, meaning).length === 0 ? { file, expression: start } : undefined;
  }

  #passed(operand: BoundOperand): KnownValue | undefined {
    const { routine, args } = this.frame;
    const meaning = args.size > 0 && operand.file === routine.file ? meaningOf(operand) : undefined;
    return meaning?.kind === "local" && writesTo(operand.file, meaning).length === 0 ? args.get(meaning.at) : undefined;
  }

  /** Of a local that is only ever added to, with `+=`. */
  #startOfChanged({ file, expression }: BoundOperand): BoundOperand | undefined {
    const meaning = meaningOf({ file, expression });
    if (meaning?.kind !== "local" || writesTo(file, meaning).some(({ assigned }) => assigned)) return undefined;
    const start = file.startOf(meaning);
    return typeof start === "object" ? { file, expression: start } : undefined;
  }

  #fixedValueOf(member: Member): BoundOperand | undefined {
    const { owner } = member;
    const file = isReadOnly(member) && !isOverridable(member) ? fileOf(this.program, member) : undefined;
    if (!file) return undefined;
    const { initializer, bodies = [] } = file.codeOf(member) ?? {};
    const given = [...(initializer ? [initializer] : []), ...bodies.flatMap(({ body }) => resultsOf(body))];
    const constructors =
      member.modifiers.includes("const") || bodies.length > 0
        ? []
        : owner.members.filter((each) => each.form === "constructor");
    const assigned = constructors.flatMap((each) => {
      const home = fileOf(this.program, each);
      return (home?.references([each.syntax.at]) ?? []).flatMap(({ meaning, usage, assigned }) =>
        home && assigned && usage === "write" && isSameSymbol(meaning, member)
          ? { file: home, expression: assigned }
          : [],
      );
    });
    const [only, ...others] = [...given.map((expression) => ({ file, expression })), ...assigned];
    return others.length === 0 ? only : undefined;
  }
}

export function meaningOf({ file, expression }: BoundOperand) {
  return meaningIn(file, expression);
}

export function isKeyword(expression: Expression | undefined, name: "this" | "base"): boolean {
  return expression?.kind === "keyword" && expression.name === name;
}

const writes = new WeakMap<Local, Reference[]>();

function writesTo(file: BoundFile, local: Local): Reference[] {
  return remembered(writes, local, () =>
    file.references([local.at]).filter(({ meaning, usage }) => meaning === local && usage === "write"),
  );
}

function joined(parts: readonly string[]): string {
  return parts
    .join("")
    .replaceAll(UNKNOWN_PART + UNKNOWN_PART, UNKNOWN_PART)
    .slice(0, MAX_TEXT);
}

/** Whether a value of one type can stand where the other is declared. */
function isWithin(type: Type, declared: Type): boolean {
  if (type.kind !== "named") return false;
  if (declared.kind !== "named" || hasFullName(declared, "System.Object")) return true;
  return supertypesOfNamed(type).some((each) => each.kind === "named" && each.symbol === declared.symbol);
}
