/** A call as the rules of effects see it. */
import { type ArgumentSyntax, type Expression, lastNameOf } from "@skillwright/csharp";
import { isSameSymbol, type Scope, type Type, UNKNOWN } from "@skillwright/program";
import type { BoundOperand, PassedValue } from "../effects/effect.ts";
import { UNKNOWN_PART } from "../routes.ts";
import { type AssignmentExpression, receiverOf } from "./acts.ts";
import { type FrameValues, meaningOf } from "./values.ts";

const MAX_CHAIN = 40;

const ABSENT: PassedValue = {
  exists: false,
  isGiven: false,
  type: UNKNOWN,
  text: UNKNOWN_PART,
  constant: undefined,
  madeWith: () => ABSENT,
  property: () => ABSENT,
};

/** The values that are in reach of the call at one offset. */
export class Arguments {
  constructor(
    private readonly values: FrameValues,
    private readonly assignments: readonly AssignmentExpression[],
    private readonly at: number,
  ) {}

  among(args: readonly ArgumentSyntax[], position: number, label?: string): PassedValue {
    const placed = args[position]?.label ? undefined : args[position];
    const argument = args.find((each) => label && each.label?.name === label) ?? placed;
    return argument ? this.of(this.values.here(argument.value)) : ABSENT;
  }

  of(operand: BoundOperand | undefined): PassedValue {
    if (!operand) return ABSENT;
    const { values } = this;
    const origin = () => values.origin(operand);
    return {
      operand,
      exists: true,
      get isGiven() {
        return meaningOf(origin())?.kind === "local";
      },
      get type() {
        return values.known(operand).type;
      },
      get text() {
        return values.text(operand);
      },
      get constant() {
        const { expression } = origin();
        return expression.kind === "access" ? expression.name.name : undefined;
      },
      madeWith: (position) => {
        const { file, expression } = origin();
        const value = "args" in expression ? expression.args[position]?.value : undefined;
        return this.of(value && { file, expression: value });
      },
      property: (name) => this.of(this.#assigned(operand, name) ?? initialized(origin(), name)),
    };
  }

  #assigned(object: BoundOperand, name: string): BoundOperand | undefined {
    const meaning = meaningOf(object);
    const isIt = (expression: Expression | undefined) => {
      const other = expression && meaningOf(this.values.here(expression));
      return !!other && (other === meaning || (other.kind === "member" && isSameSymbol(meaning, other)));
    };
    const last = this.assignments.findLast(
      ({ left, operator, end }) =>
        end <= this.at && operator === "=" && lastNameOf(left)?.name === name && isIt(receiverOf(left)),
    );
    return last && this.values.here(last.right);
  }
}

function initialized({ file, expression }: BoundOperand, name: string): BoundOperand | undefined {
  for (const part of (expression.kind === "new" && expression.initializer) || []) {
    if (part.kind === "assignment" && lastNameOf(part.left)?.name === name) return { file, expression: part.right };
  }
  return undefined;
}

/** An expression and what it is got from in turn: `a.B().C` gives itself, `a.B()`, `a.B`, `a`, and what `a` starts as. */
export function chainOf(values: FrameValues, expression: Expression | undefined): BoundOperand[] {
  const chain: BoundOperand[] = [];
  for (let link = expression && values.here(expression); link && chain.length < MAX_CHAIN; ) {
    chain.push(link);
    const inner = innerOf(link.expression);
    link = values.before(link) ?? (inner && { file: link.file, expression: inner });
  }
  return chain;
}

function innerOf(expression: Expression): Expression | undefined {
  if (expression.kind === "call") return expression.callee;
  if (expression.kind === "unary") return expression.operand;
  return expression.kind === "access" || expression.kind === "index" ? expression.left : undefined;
}

/** For a value that a package gives, whose type we cannot see: the type of the nearest thing that it comes from. */
export function providerOf(values: FrameValues, expression: Expression | undefined): Type {
  const types = chainOf(values, expression).map((link) => values.known(link).type);
  return types.find(({ kind }) => kind !== "unknown") ?? UNKNOWN;
}

export function imports(scope: Scope | undefined, namespace: string): boolean {
  if (!scope) return false;
  return (
    (scope.kind === "namespace" && !!scope.imports?.namespaces.includes(namespace)) || imports(scope.outer, namespace)
  );
}
