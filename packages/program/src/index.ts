export type { BoundCall } from "./binding/binding.ts";
export type { Reference } from "./binding/bindings.ts";
export type { BoundFile } from "./bound-file.ts";
export { Keeper } from "./keeper.ts";
export { extensionsInScope } from "./lookup/members.ts";
export { possibleNames, resolveType, writtenName } from "./lookup/resolve-type.ts";
export type { SyntaxEngine } from "./program.ts";
export { Program } from "./program.ts";
export type { ProgramSource } from "./projects/sources.ts";
export { type CallSite, calleesOf, callersOf, fileOf, implementingPart } from "./questions/calls.ts";
export { candidatesFor } from "./questions/candidates.ts";
export { isReadOnly, valuesOf } from "./questions/constant-values.ts";
export {
  classesOf,
  derivedTypes,
  implementationIn,
  implementationsOf,
  implemented,
  isOverridable,
  overridden,
  sourcesDerivingFrom,
  withDescendants,
} from "./questions/hierarchy.ts";
export { valueOfLiteral } from "./questions/literals.ts";
export {
  assignmentsTo,
  type DeclaredSymbol,
  isSameSymbol,
  mentionsOf,
  referencesTo,
  sourcesThatSee,
  sourcesWith,
  spellingsOf,
} from "./questions/references.ts";
export { type Applied, appliedIn, attributesOf, hasFullName, supertypesCalled } from "./questions/type-tests.ts";
export { qualifiedNameOf, symbolsNamed } from "./search/named-symbols.ts";
export type { Located, Search } from "./search/search.ts";
export { namesInList, SymbolName } from "./search/symbol-name.ts";
export { construct, contains, isSame, seenFrom, substitute } from "./symbols/generics.ts";
export { remembered } from "./symbols/lazy.ts";
export { supertypesOfNamed } from "./symbols/supertypes.ts";
export {
  type Local,
  type Meaning,
  type Member,
  type MissingType,
  type NamedType,
  type Parameter,
  type Place,
  type Scope,
  type Type,
  type TypeParameter,
  type TypeSymbol,
  UNKNOWN,
} from "./symbols/symbols.ts";
export { displayType, isOpaque, keywordOf, taskResult } from "./symbols/well-known.ts";
