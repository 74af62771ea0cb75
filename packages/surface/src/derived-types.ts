import {
  hasFullName,
  type Program,
  type ProgramSource,
  sourcesDerivingFrom,
  type Type,
  type TypeSymbol,
  withDescendants,
} from "@skillwright/program";
import type { ProductCode } from "./product-code.ts";

/** Whether a type has this full name, or is nested in the package's type that has, as `EndpointBaseAsync.WithRequest` is. */
export function isOrIsIn(type: Type, fullName: string): boolean {
  if (hasFullName(type, fullName)) return true;
  if (type.kind !== "missing") return false;
  const parts = type.qualifier.split(".");
  return parts.some(
    (name, index) => name && hasFullName({ ...type, name, qualifier: parts.slice(0, index).join(".") }, fullName),
  );
}

/** The repository's types that derive from one of a library's, at any remove. */
export function typesDerivedFrom(
  program: Program,
  fullNames: readonly string[],
  isIn = (_: ProgramSource) => true,
): TypeSymbol[] {
  const children = fullNames.flatMap((fullName) =>
    sourcesDerivingFrom(program, fullName.slice(fullName.lastIndexOf(".") + 1))
      .filter(isIn)
      .flatMap(({ path }) => program.file(path)?.types ?? [])
      .filter(({ bases }) => bases.some((base) => isOrIsIn(base, fullName))),
  );
  return withDescendants(program, children, isIn).map(({ type }) => type);
}

/** The product's classes that derive from one of a library's types, at any remove, and are not abstract. */
export function concreteTypesOf(code: ProductCode, bases: readonly string[]): TypeSymbol[] {
  const { program, projects, sources } = code;
  // A base class may be in a file that is only linked into one of its projects.
  const seen = new Set([...sources, ...projects.flatMap((project) => program.sourcesOf(project))]);
  return concreteClassesAmong(
    code,
    typesDerivedFrom(program, bases, (source) => seen.has(source)),
  );
}

/** Only those that the product declares. */
export function concreteClassesAmong({ sources }: ProductCode, types: readonly TypeSymbol[]): TypeSymbol[] {
  const own = new Set<unknown>(sources);
  return types.filter(
    ({ form, modifiers, places }) =>
      form === "class" && !modifiers.includes("abstract") && places.some(({ source }) => own.has(source)),
  );
}
