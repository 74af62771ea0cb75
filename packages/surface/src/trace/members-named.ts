import {
  type BoundFile,
  type DeclaredSymbol,
  isSame,
  type Member,
  type Program,
  qualifiedNameOf,
  SymbolName,
  supertypesOfNamed,
  symbolsNamed,
  type TypeSymbol,
} from "@skillwright/program";
import { didYouMean, InputError } from "@skillwright/repo";
import { isKindOf, isOpen } from "../type-shapes.ts";
import { isTestCode } from "./tests.ts";

/**
 * The symbols that a typed name most likely means. Those of one name are overloads. A full name beats a partial one,
 * and the product its tests.
 */
export function symbolsMeant(program: Program, typed: string, isInScope: (path: string) => boolean): DeclaredSymbol[] {
  const name = new SymbolName(typed);
  const pathOf = ({ places }: DeclaredSymbol) => places[0]?.source.path ?? "";
  const all = symbolsNamed(program, name).filter(({ places }) => places.some(({ source }) => isInScope(source.path)));
  if (all.length === 0) {
    const owners = name.qualifier ? symbolsNamed(program, new SymbolName(name.qualifier)) : [];
    const known = name.qualifier
      ? owners.flatMap((owner) => (owner.kind === "type" ? owner.members.map((member) => member.name) : []))
      : program.namesWithClue("type");
    throw new InputError(
      `No declaration of "${typed}" was found.${didYouMean(name.simple, known)} To search, use find_csharp_symbols with wildcards.`,
    );
  }
  const preferences: ((symbol: DeclaredSymbol) => boolean)[] = [
    (symbol) => typed.includes(".") && qualifiedNameOf(symbol) === typed,
    (symbol) => !isTestCode(program, pathOf(symbol)),
    (symbol) => symbol.kind === "type" || symbol.syntax.parameters !== undefined,
  ];
  return preferences.reduce((left, prefers) => (left.some(prefers) ? left.filter(prefers) : left), all);
}

/** The type that a name such as `IUserRepository.Delete` is qualified with, if it only inherits the member. */
export function heirNamed(program: Program, typed: string, { owner }: Member): TypeSymbol | undefined {
  const { qualifier } = new SymbolName(typed);
  const types = (qualifier ? symbolsNamed(program, new SymbolName(qualifier)) : []).filter(
    (each) => each.kind === "type",
  );
  return types.includes(owner) ? undefined : types.find((type) => isKindOf(type.self, owner.fullName));
}

/** Whether the call at an offset can be made on an object of this type. */
export function mayBeOn(heir: TypeSymbol, file: BoundFile, at: number): boolean {
  const receiver = file.calls([at]).find((call) => call.at === at)?.receiver;
  const type = receiver && file.typeOf(receiver);
  if (type?.kind !== "named" || isOpen(type)) return true;
  return isKindOf(type, heir.fullName) || supertypesOfNamed(heir.self).some((base) => isSame(base, type));
}

/** A type stands for the methods that others can call, or for its constructors if it has none. */
export function membersOf(symbol: DeclaredSymbol): Member[] {
  if (symbol.kind === "member") return [symbol];
  const own = symbol.members.filter(({ places, definition }) => places.length > 0 && !definition);
  const methods = own.filter(
    ({ form, modifiers, syntax }) =>
      form === "top-level" ||
      (form === "method" &&
        (symbol.form === "interface" ||
          syntax.implemented ||
          ["public", "internal", "protected"].some((word) => modifiers.includes(word)))),
  );
  return methods.length > 0 ? methods : own.filter(({ form }) => form === "constructor");
}
