/** What a call carries into the routine that it runs. */
import {
  type BoundCall,
  keywordOf,
  type Member,
  substitute,
  supertypesOfNamed,
  type Type,
  type TypeParameter,
} from "@skillwright/program";
import type { BoundOperand } from "../effects/effect.ts";
import { looksLikeSql } from "../effects/sql.ts";
import { declares } from "./dispatch.ts";
import { type KnownValue, keyOfType, type TraceFrame } from "./frame.ts";
import type { Routine } from "./routine.ts";
import type { FrameValues } from "./values.ts";

/** The frame of a member of an object, before any argument is known. */
export function frameOn(routine: Routine, self: KnownValue | undefined): TraceFrame {
  const { owner, isStatic } = routine.member;
  const seen =
    self?.type.kind === "named"
      ? supertypesOfNamed(self.type).find((each) => declares(each, routine.member))
      : undefined;
  const types = new Map<TypeParameter, Type>();
  for (const [index, parameter] of owner.self.args.entries()) {
    const type = seen?.args[index];
    if (parameter.kind === "type-parameter" && type && type !== parameter) types.set(parameter, type);
  }
  const saysMore =
    seen && self && !isStatic && (self.isNew || (self.type.kind === "named" && self.type.symbol !== seen.symbol));
  return { routine, types, self: saysMore ? { type: self.type, isNew: self.isNew } : undefined, args: new Map() };
}

/** `member` is the one that runs, which may be an override of the call's target. A property has no `call`. */
export function frameOfCall(
  values: FrameValues,
  call: BoundCall | undefined,
  member: Member,
  routine: Routine,
  self: KnownValue | undefined,
): TraceFrame {
  // A local function sees all that the code around it sees.
  const base = routine.form === "function" ? values.frame : frameOn(routine, self);
  const [types, args] = [new Map(base.types), new Map(base.args)];
  const own = routine.form === "function" ? member : routine.member;
  for (const [index, parameter] of own.typeParameters.entries()) {
    const type = call?.typeArguments[index];
    if (type && type !== parameter) types.set(parameter, values.close(type));
  }
  for (const { parameter, value } of call?.args ?? []) {
    const taken = parameter && !parameter.isParams && own.parameters[call?.target?.parameters.indexOf(parameter) ?? -1];
    if (!taken) continue;
    const declared = substitute(taken.type, (each) => types.get(each));
    const known = worthCarrying(values, values.here(value), declared);
    if (known) args.set(taken.at, known);
    else args.delete(taken.at);
  }
  return { routine, types, self: base.self, args };
}

/** Each difference between frames has a routine traced anew, so only what can change its effects is carried. */
function worthCarrying(values: FrameValues, operand: BoundOperand, declared: Type): KnownValue | undefined {
  if (keywordOf(declared) === "string") {
    const text = values.text(operand);
    return looksLikeSql(text) || /^\S*\/\S*$/.test(text) ? { type: declared, text } : undefined;
  }
  if (keywordOf(declared) !== "object" && !isOurs(declared)) return undefined;
  const known = values.known(operand);
  return isOurs(known.type) && (known.isNew || keyOfType(known.type) !== keyOfType(declared)) ? known : undefined;
}

function isOurs(type: Type): boolean {
  return type.kind === "named" && type.symbol.places.length > 0;
}
