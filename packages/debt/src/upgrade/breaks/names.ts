import { type Meaning, possibleNames, type TypeSymbol } from "@skillwright/program";

/** With its arity, as the table of APIs has it. */
export function keyOf({ fullName, typeParameters: { length } }: TypeSymbol): string {
  return length > 0 ? `${fullName}\`${length}` : fullName;
}

export function lastPartOf(fullName: string): string {
  return fullName.replace(/^.*\.|`\d+$/g, "");
}

/** The full names that a name may have, if it means a type that the repository does not declare. */
export function outsideTypesOf(meaning: Meaning): string[] {
  if (meaning.kind === "type") return meaning.places.length === 0 ? [keyOf(meaning)] : [];
  const missing = meaning.kind === "external" || meaning.kind === "unknown" ? meaning.missing : undefined;
  return missing ? possibleNames(missing).flatMap((name) => [name, `${name}Attribute`]) : [];
}
