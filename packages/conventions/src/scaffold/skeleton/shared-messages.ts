// Services keep their messages in a library that they share. Those are domain all the same: start-up code that names one
// sets up its queue or its exchange.
import { displayType, type Type, type TypeSymbol } from "@skillwright/program";
import { symbolOf } from "@skillwright/surface/roles";
import { isConcrete, supertypesOf } from "@skillwright/surface/scaffolding";
import { withoutStem } from "../spelling.ts";
import type { Study } from "./study.ts";

/** Tells what the exemplar consumes, what builds on the same base, and data on a base that is named after its domain. */
export function sharedMessagesOf({ domain, exemplar }: Study): (type: TypeSymbol) => boolean {
  const consumed = domain.holders
    .filter(({ role, type }) => role === "consumer" && domain.verdictOn(type) === "domain")
    .flatMap(({ subjects }) => subjects.flatMap(withArguments))
    .flatMap((subject) => symbolOf(subject) ?? [])
    .filter(({ typeParameters }) => typeParameters.length === 0);
  const bases = new Set(consumed.flatMap(marksOf));
  return (type) => {
    if (consumed.includes(type)) return true;
    const isData = type.members.every(
      ({ form, isStatic, modifiers }) => form !== "method" || isStatic || modifiers.includes("implied"),
    );
    if (!isConcrete(type) || type.typeParameters.length > 0 || !isData) return false;
    const isNamed = domain.hasNoun(type.name) || withoutStem(type.name, exemplar.stem) !== type.name;
    return marksOf(type).some((base) => isNamed || bases.has(base));
  };
}

/** An envelope, and the message in it. */
function withArguments(type: Type): Type[] {
  return type.kind === "named" ? [type, ...type.args] : [type];
}

/** The team's base classes of a type, and its interfaces that ask for nothing. */
function marksOf({ self }: TypeSymbol): string[] {
  const bases = supertypesOf(self).slice(1);
  if (bases.some((base) => displayType(base) === "Exception")) return [];
  return bases
    .flatMap((base) => symbolOf(base) ?? [])
    .flatMap(({ form, members, fullName }) => (form !== "interface" || members.length === 0 ? fullName : []));
}
