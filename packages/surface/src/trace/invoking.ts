import { lastNameOf } from "@skillwright/csharp";
import type { BoundCall, Member } from "@skillwright/program";
import type { BoundOperand } from "../effects/effect.ts";
import type { CallTarget, Expansion } from "./expansion.ts";
import { plainFrame } from "./frame.ts";
import type { Links } from "./links.ts";
import { type FrameValues, meaningOf } from "./values.ts";

const MAX_LOCALS = 8;

/** Adds what the invocation of a delegate runs. */
export function addInvocation(links: Links, values: FrameValues, { receiver, at }: BoundCall, found: Expansion): void {
  const store = receiver && storeOf(values, values.here(receiver));
  if (store === "traced") return;
  const handlers = store ? links.storedIn(store) : [undefined];
  const routines = new Set(handlers.flatMap((handler) => (handler && links.routines.of(handler)) ?? []));
  const targets = Array.from(routines, (routine): CallTarget => ({ frame: plainFrame(routine), via: "delegate" }));
  const isEvent = store?.form === "event";
  if (targets.length > 0) found.jumps.push({ at, targets, isChoice: !isEvent });
  if (handlers.includes(undefined) || (handlers.length === 0 && !isEvent))
    found.gaps.push({ reason: "delegate", name: lastNameOf(receiver)?.name ?? "a delegate", at });
}

/** A lambda or a method group is traced where it is written, so neither it nor a parameter needs following here. */
function storeOf(values: FrameValues, operand: BoundOperand, depth = 0): Member | "traced" | undefined {
  const meaning = meaningOf(operand);
  if (operand.expression.kind === "lambda") return "traced";
  if (meaning?.kind === "member")
    return meaning.syntax.parameters ? "traced" : meaning.places.length > 0 ? meaning : undefined;
  if (meaning?.kind !== "local") return undefined;
  if (meaning.member) return "traced";
  const before = depth < MAX_LOCALS ? values.before(operand) : undefined;
  return before && storeOf(values, before, depth + 1);
}
