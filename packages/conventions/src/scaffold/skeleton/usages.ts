// What start-up code does with a name.
import { ancestorsOf, type Call, callOf, type Node } from "@skillwright/csharp";
import type { Range } from "@skillwright/edits";
import { type BoundFile, displayType, isOpaque } from "@skillwright/program";

export function returnsReceiver(bound: BoundFile, { node, receiver }: Call): boolean | undefined {
  const [given, result] = [receiver, node].map((each) => each && bound.typeAt(each.startIndex, each.endIndex));
  return given && result && !isOpaque(given) && !isOpaque(result)
    ? displayType(given) === displayType(result)
    : undefined;
}

/** The whole name of the type in `typeof(T).Assembly`, or in a call such as `AddValidatorsFromAssemblyContaining<T>()`. */
export function assemblyAnchorAt(identifier: Node): Node | undefined {
  const written = identifier.parent?.type === "qualified_name" ? identifier.parent : identifier;
  const holder = written.parent;
  if (holder?.type !== "typeof_expression" && holder?.type !== "type_argument_list") return undefined;
  const call = ancestorsOf(holder).slice(0, 3).map(callOf).find(Boolean);
  const member = holder.nextSibling?.type === "." ? holder.nextSibling.nextSibling?.text : undefined;
  return member === "Assembly" || member === "GetTypeInfo" || call?.name.includes("Assembl") ? written : undefined;
}

/** A type that is only registered: as a type argument, in a `nameof`, or by the factory of a registration. */
export function isOffered(identifier: Node): boolean {
  const isMade = identifier.parent?.type === "object_creation_expression";
  const factory = isMade ? ancestorsOf(identifier).find(({ type }) => type === "lambda_expression") : undefined;
  const registration = factory?.parent?.parent?.parent && callOf(factory.parent.parent.parent);
  const isResult = /^(?:return_statement|lambda_expression)$/.test(identifier.parent?.parent?.type ?? "");
  if (registration && isResult && registration.typeArguments.length > 0) return true;
  if (isInNameof(identifier)) return true;
  const outer = ancestorsOf(identifier).find(
    ({ type }) => !/^(?:(?:generic|qualified)_name|type_argument_list|member_access_expression)$/.test(type),
  );
  const name = outer && callOf(outer)?.nameNode;
  return name !== undefined && name !== null && identifier.startIndex > name.startIndex;
}

export function isInNameof({ parent }: Node): boolean {
  return parent?.parent?.previousSibling?.text === "nameof";
}

/** What stands before a type's name, with the dot: `v1.Get.` in `v1.Get.Endpoint.Map(group)`. */
export function qualifierBefore({ parent, previousSibling, startIndex }: Node): Range | undefined {
  return parent && previousSibling?.type === "." ? { start: parent.startIndex, end: startIndex } : undefined;
}

export function isTypeAmong(node: Node, names: ReadonlySet<string>): boolean {
  const { text, parent } = node;
  const holder = ancestorsOf(node).find(({ type }) => type !== "qualified_name");
  const isType =
    /^(?:type_argument_list|typeof_expression|base_list)$/.test(holder?.type ?? "") ||
    parent?.childForFieldName("type")?.id === node.id;
  return isType && names.has(text);
}

/** The last type argument with its comma, if the method has an overload without it: the seed in `AddMigration<Db, Seed>()`. */
export function spareTypeArgument(bound: BoundFile, identifier: Node): Range | undefined {
  const { parent: list, previousNamedSibling: before } = identifier;
  const name = list?.type === "type_argument_list" && !identifier.nextNamedSibling ? list.previousSibling : undefined;
  const method = name && bound.meaningAt(name.startIndex);
  if (!before || method?.kind !== "member") return undefined;
  const hasOverload = method.owner.members.some(
    (other) =>
      other.name === method.name &&
      other.places.length > 0 &&
      other.typeParameters.length === method.typeParameters.length - 1 &&
      other.parameters.length === method.parameters.length,
  );
  return hasOverload ? { start: before.endIndex, end: identifier.endIndex } : undefined;
}

export function isMadeWithArguments({ parent }: Node): boolean {
  return (
    parent?.type === "object_creation_expression" && (parent.childForFieldName("arguments")?.namedChildCount ?? 0) > 0
  );
}
