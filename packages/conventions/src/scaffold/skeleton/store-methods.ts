// A DbContext may double as the domain's store, behind an interface. Such a method goes whole, from the class and from
// the interface: without the lines that need the domain it would report success for doing nothing.
import { type BoundFile, type Member, mentionsOf, type TypeSymbol } from "@skillwright/program";
import { isContext } from "@skillwright/surface/scaffolding";
import { derives } from "./domain.ts";
import type { LeftOutDeclarations } from "./left-out.ts";
import type { Study } from "./study.ts";

/** Those of a context, or of an interface that a context implements. */
export function storeMethodsOf({ sources, domain }: Study, leftOut: LeftOutDeclarations, type: TypeSymbol): Member[] {
  if (type.form !== "interface" && !isContext(type)) return [];
  const types = sources.flatMap((source) => source.types);
  const needsDomain = (method: Member) =>
    sources.some(({ bound }) => bound.source === method.scope.source && usesAnyOf(leftOut, bound, method));
  const pairs = types.filter(isContext).flatMap((context) =>
    types
      .filter((store) => store.form === "interface" && derives(context, store) && [context, store].includes(type))
      .flatMap(({ members }) => members)
      // What the siblings' interfaces have too is plumbing, such as a unit of work.
      .filter(
        ({ form, name, owner }) => form === "method" && mentionsOf(domain.counterparts.of(owner), [name]).length === 0,
      )
      .map((declared) => ({ declared, written: context.members.find((each) => isImplementation(each, declared)) })),
  );
  return pairs.flatMap(({ declared, written }) =>
    written && needsDomain(written) ? (type.form === "interface" ? declared : written) : [],
  );
}

function isImplementation({ name, parameters, modifiers }: Member, declared: Member): boolean {
  return name === declared.name && parameters.length === declared.parameters.length && !modifiers.includes("override");
}

function usesAnyOf(leftOut: LeftOutDeclarations, bound: BoundFile, { syntax }: Member): boolean {
  return bound.references([syntax.at]).some(({ at, meaning }) => {
    const isDeclared = (meaning.kind === "type" || meaning.kind === "member") && meaning.places.length > 0;
    return syntax.start <= at && at < syntax.end && isDeclared && leftOut.has(meaning);
  });
}
