// What a piece of syntax declares, and who can see it.
import { type Node, partsOf } from "@skillwright/csharp";

export function isPrivate(member: Node): boolean {
  return /^(?:method|field)_/.test(member.type) && !hasModifier(member, /^(?:public|internal|protected)$/);
}

export function hasModifier({ children }: Node, words: RegExp): boolean {
  return children.some(({ type, text }) => type === "modifier" && words.test(text));
}

export function scopeOf(declaration: Node): Node {
  const { parent } = declaration;
  return parent?.type === "block" ? parent : declaration.tree.rootNode;
}

export function namesDeclaredBy(node: Node): Node[] {
  if (node.type === "constructor_declaration" || node.type === "using_directive") return [];
  const own = node.childForFieldName("name");
  if (own) return [own];
  const variables = partsOf(partsOf(node).find(({ type }) => type === "variable_declaration"));
  const declarators = variables.filter(({ type }) => type === "variable_declarator");
  return [...declarators, ...node.descendantsOfType("declaration_expression")].flatMap(
    (each) => each.childForFieldName("name") ?? [],
  );
}
