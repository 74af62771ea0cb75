import { type Found, hasSameParameters } from "../lookup/members.ts";
import { resolveType } from "../lookup/resolve-type.ts";
import type { Program } from "../program.ts";
import type { ProgramSource } from "../projects/sources.ts";
import { identity, NO, seenFrom } from "../symbols/generics.ts";
import { supertypesOfSymbol } from "../symbols/supertypes.ts";
import type { Member, NamedType, Type, TypeSymbol } from "../symbols/symbols.ts";
import { isInterface } from "../symbols/well-known.ts";
import { isSameSymbol, spellingsOf } from "./references.ts";

export interface Derived {
  type: TypeSymbol;
  /** The type between, for one that does not list the base itself. */
  via: TypeSymbol | undefined;
}

/** The files in which a type may list a base of this name. */
export function sourcesDerivingFrom(program: Program, name: string): ProgramSource[] {
  return [...new Set(spellingsOf(program, name).flatMap((word) => program.withClue(`base ${word}`)))];
}

/** Some types and all that derive from them or implement them, generation by generation. `isIn` narrows the files. */
export function withDescendants(
  program: Program,
  first: readonly TypeSymbol[],
  isIn?: (source: ProgramSource) => boolean,
): Derived[] {
  const found = new Map(first.map((type): [TypeSymbol, Derived] => [type, { type, via: undefined }]));
  for (const parent of found.keys()) {
    for (const type of childrenOf(program, parent, isIn)) if (!found.has(type)) found.set(type, { type, via: parent });
  }
  return [...found.values()];
}

export function derivedTypes(program: Program, base: TypeSymbol): Derived[] {
  return withDescendants(program, childrenOf(program, base)).filter(({ type }) => type !== base);
}

function childrenOf(program: Program, parent: TypeSymbol, isIn = (_: ProgramSource) => true): TypeSymbol[] {
  if (parent.isSealed) return [];
  const types = sourcesDerivingFrom(program, parent.name)
    .filter(isIn)
    .flatMap(({ path }) => program.file(path)?.types ?? []);
  return [...new Set(types)].filter(({ bases }) =>
    bases.some((base) => base.kind === "named" && isSameSymbol(base.symbol, parent)),
  );
}

/** The member of a base class that this one overrides. */
export function overridden(member: Member): Member | undefined {
  if (!member.modifiers.includes("override")) return undefined;
  const own = { member, owner: member.owner.self };
  return classesOf(member.owner)
    .slice(1)
    .flatMap((owner) => counterpartsIn(owner, own))[0];
}

/** The members of interfaces that this one implements for its own type. */
export function implemented(member: Member): Member[] {
  const interfaces = supertypesOfSymbol(member.owner)
    .filter(isNamedType)
    .filter((type) => isInterface(type) && type.symbol !== member.owner);
  return interfaces.flatMap((owner) =>
    owner.symbol
      .named(member.name)
      .flatMap((each) =>
        each.kind === "member" && implementationIn(member.owner, { member: each, owner }) === member ? each : [],
      ),
  );
}

/** What runs for an object of exactly this type when a member of one of its bases or interfaces is called. */
export function implementationIn(type: TypeSymbol, called: Found): Member | undefined {
  const { member } = called;
  if (isInterface(called.owner)) {
    for (const owner of type.form === "interface" ? [type.self] : classesOf(type)) {
      const explicit = owner.symbol.members.find(
        (each) => each.name === member.name && isExplicitFor({ member: each, owner }, called),
      );
      const [implicit] =
        type.form === "interface"
          ? []
          : counterpartsIn(owner, called).filter(({ modifiers }) => modifiers.includes("public"));
      if (explicit || implicit) return explicit ?? implicit;
    }
    return undefined;
  }
  const overrides = (candidate: Member | undefined): boolean =>
    !!candidate && (isSameSymbol(candidate, member) || overrides(overridden(candidate)));
  return classesOf(type)
    .flatMap((owner) => counterpartsIn(owner, called))
    .find(overrides);
}

/** Every override or implementation of a member, at any remove. */
export function implementationsOf(program: Program, member: Member): Member[] {
  const isOverridable =
    member.owner.form === "interface" ||
    ["virtual", "abstract", "override"].some((word) => member.modifiers.includes(word));
  if (!isOverridable) return [];
  const found = derivedTypes(program, member.owner).flatMap(({ type }) =>
    supertypesOfSymbol(type).flatMap((owner) => {
      const [own] =
        owner.kind === "named" && isSameSymbol(owner.symbol, member.owner)
          ? owner.symbol.members.filter((each) => isSameSymbol(each, member))
          : [];
      return (own && owner.kind === "named" && implementationIn(type, { member: own, owner })) || [];
    }),
  );
  return [...new Set(found)].filter((each) => !isSameSymbol(each, member));
}

function isExplicitFor(own: Found, called: Found): boolean {
  const { syntax, scope } = own.member;
  if (!syntax.implemented) return false;
  return (
    identity(seenFrom(own.owner, resolveType(syntax.implemented, scope)), called.owner) !== NO &&
    hasSameParameters(own, called)
  );
}

/** The members of a type that have the name and the parameters of another. */
function counterpartsIn(owner: NamedType, other: Found): Member[] {
  return owner.symbol
    .named(other.member.name)
    .flatMap((member) => (member.kind === "member" && hasSameParameters({ member, owner }, other) ? member : []));
}

/** A type and its base classes, the nearest first. */
export function classesOf(type: TypeSymbol): NamedType[] {
  return supertypesOfSymbol(type)
    .filter(isNamedType)
    .filter((each) => !isInterface(each));
}

function isNamedType(type: Type): type is NamedType {
  return type.kind === "named";
}

/** Whether a derived or implementing type can give it other code. */
export function isOverridable({ owner, modifiers }: Member): boolean {
  return owner.form === "interface" || ["virtual", "abstract", "override"].some((word) => modifiers.includes(word));
}
