import { hash } from "node:crypto";
import { type Declaration, declaredIn, isType, type ParsedFile, qualifiedName } from "@skillwright/csharp";
import { codeTokens } from "../clones/statements.ts";

/** What tells whether a type or a member has changed. Layout and comments make no difference to it. */
export interface Print extends Pick<Declaration, "kind" | "name" | "line" | "startLine" | "endLine"> {
  qualified: string;
  /** A digest of its signature and attributes. */
  head: string;
  /** A digest of all its code but its own name. Empty for a type, whose members have their own. */
  code: string;
  hasBody: boolean;
  hasAttributes: boolean;
  /** No code outside its type can depend on it. A constant can give its value to an attribute. */
  isPrivate: boolean;
}

/** The extractor. */
export function prints(file: ParsedFile): Print[] {
  return declaredIn(file).flatMap(({ node, declaration }) => {
    const { kind, name, line, startLine, endLine, signature, modifiers, attributes = [], bases = [] } = declaration;
    if (kind === "namespace" || kind === "function") return [];
    const holdsMembers = isType(kind) || kind === "extension";
    return {
      ...{ kind, name, line, startLine, endLine, qualified: qualifiedName(declaration) },
      head: digestOf([...attributes, ...modifiers, signature, ...bases].join(" ")),
      code: holdsMembers ? "" : digestOf(file.code.slice(node.startIndex, node.endIndex), name),
      hasBody: declaration.cyclomatic !== undefined,
      hasAttributes: attributes.length > 0,
      isPrivate: modifiers.includes("private") && !modifiers.includes("const") && attributes.length === 0,
    };
  });
}
prints.ignores = ["path", "role"] as const;

function digestOf(code: string, without?: string): string {
  const tokens = codeTokens(code).filter((token) => token !== without);
  return hash("sha1", tokens.join(" "), "base64");
}
