// Where a value comes from, and how it is named once it is joined to text.
import { type Expression, lastNameOf } from "@skillwright/csharp";

export type ValueOrigin = { kind: "text"; text: string } | OutsideValue;

/** `parameter` is one whose callers are out of sight, and `computed` the result of a call that is. */
export interface OutsideValue {
  kind: "request" | "parameter" | "stored" | "computed";
  /** As it is written where it is joined to text. */
  name: string;
  /** For a request, what takes it. */
  handler?: string | undefined;
  /** The name under which the request holds it, where a trace has followed it. */
  sentAs?: string;
  /** The text that it is joined to. Absent if it is never joined. */
  after?: string;
  /** Some code on its way tests it. */
  isChecked?: boolean;
  /** Other text comes before it, or after it. */
  hasPrefix?: boolean;
  hasSuffix?: boolean;
  /** It may now hold characters that could not be sent as they are. */
  isDecoded?: boolean;
}

export function flanked(origin: ValueOrigin, sides: Pick<OutsideValue, "hasPrefix" | "hasSuffix">): ValueOrigin {
  if (origin.kind === "text") return origin;
  return { ...origin, ...(sides.hasPrefix && { hasPrefix: true }), ...(sides.hasSuffix && { hasSuffix: true }) };
}

/** The innermost join names a value, since that is where a parameter belongs. */
export function joinedTo(after: string, origin: ValueOrigin, part: Expression): ValueOrigin {
  if (origin.kind === "text" || origin.after) return origin;
  return { ...origin, after, name: origin.after === undefined && part.kind === "name" ? part.name : origin.name };
}

/** Without recursion, as a statement can be joined from hundreds of lines. */
export function termsOf(sum: Expression): Expression[] {
  const terms: Expression[] = [];
  let rest = sum;
  for (; rest.kind === "binary" && rest.operator === "+"; rest = rest.left) terms.unshift(rest.right);
  return [rest, ...terms];
}

export function nameOf(value: Expression): string {
  const inner = value.kind === "index" ? value.left : value.kind === "call" ? value.callee : value;
  return (inner && lastNameOf(inner)?.name) ?? "a value";
}
