/** What a routine's own code puts at stake, told by the types that it works on. */
import { type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import { type BoundFile, keywordOf, remembered, type Type } from "@skillwright/program";
import { meaningOf } from "../call-sites.ts";
import { receiverOf } from "../trace/acts.ts";
import type { Routine } from "../trace/routine.ts";
import { isKindOf, simpleNameOf } from "../type-shapes.ts";

/** `money` is a `decimal` that is computed or stored, and `stock` a stored whole number that goes down, or up by some amount. */
export const STAKES = ["money", "stock", "rights"] as const;
export type Stake = (typeof STAKES)[number];

const ARITHMETIC = ["+", "-", "*", "/"];
/** ASP.NET Core Identity's, and the older ASP.NET Identity's. */
const MANAGERS = ["UserManager", "RoleManager"];
const GRANTS = /^(?:CreateAsync|ResetPassword|(?:Add|Remove|Replace)\w*(?:Role|Claim))/;

const known = new WeakMap<Routine, Stake[]>();

export function stakesIn(routine: Routine): Stake[] {
  return remembered(known, routine, () => {
    const found = new Set(routine.code.flatMap((root) => nodesIn(root)).map((node) => stakeAt(routine.file, node)));
    return STAKES.filter((stake) => found.has(stake));
  });
}

export function isAmount(type: Type): boolean {
  const [inner] = type.kind === "named" && type.symbol.name === "Nullable" ? type.args : [];
  return keywordOf(inner ?? type) === "decimal";
}

function stakeAt(file: BoundFile, node: CodeNode): Stake | undefined {
  switch (node.kind) {
    case "binary":
      return ARITHMETIC.includes(node.operator) && isAmount(file.typeOf(node.left)) ? "money" : undefined;
    case "assignment":
      if (!isStored(file, node.left)) return undefined;
      if (isAmount(file.typeOf(node.left))) return "money";
      return (node.operator === "-=" || (node.operator === "+=" && node.right.kind !== "literal")) &&
        isCount(file, node.left)
        ? "stock"
        : undefined;
    case "unary":
      return node.operator === "--" && isStored(file, node.operand) && isCount(file, node.operand)
        ? "stock"
        : undefined;
    case "new":
      return isKindOf(file.typeOf(node), "System.Security.Claims.Claim") ? "rights" : undefined;
    case "call": {
      const receiver = receiverOf(node.callee);
      const isManager =
        receiver &&
        GRANTS.test(lastNameOf(node.callee)?.name ?? "") &&
        MANAGERS.includes(simpleNameOf(file.typeOf(receiver)));
      return isManager ? "rights" : undefined;
    }
    default:
      return undefined;
  }
}

/** A property or a field of one of the repository's own objects. */
function isStored(file: BoundFile, target: Expression): boolean {
  const meaning = meaningOf(file, target);
  return meaning?.kind === "member" && !meaning.isStatic && meaning.places.length > 0;
}

function isCount(file: BoundFile, target: Expression): boolean {
  const meaning = meaningOf(file, target);
  return (
    meaning?.kind === "member" &&
    meaning.form === "property" &&
    ["int", "long"].includes(keywordOf(file.typeOf(target)) ?? "")
  );
}
