// A repository's own logging method may mask what it is given, so its body says more than its name.
import type { CodeNode } from "@skillwright/csharp";
import { fileOf, isOverridable } from "@skillwright/program";
import type { BoundCode, Offsets } from "../smells/smell-rule.ts";
import { nodesAround } from "./code-around.ts";

/** The methods of `string` whose result still gives all of it away. */
const KEEPS_WHOLE = /^(?:Trim\w*|To\w+|Pad\w+|Replace|Normalize|Insert|Split|As\w+)$/;

/** Whether an argument goes to one of the repository's methods that uses only something derived from it. */
export function isReducedByCallee({ program, file }: BoundCode, [start, end]: Offsets): boolean {
  return file.calls([start]).some(({ target, args }) => {
    const parameter = args.find(({ value }) => value.start === start && value.end === end)?.parameter;
    const home = target && !isOverridable(target) ? fileOf(program, target) : undefined;
    if (!home || !parameter) return false;
    const nodes = nodesAround(home, parameter.at);
    const uses = nodes.filter((node) => node.kind === "name" && node.name === parameter.name);
    const reduced = new Set(nodes.map(reducedBy));
    return uses.length > 0 && uses.every((use) => reduced.has(use));
  });
}

function reducedBy(node: CodeNode): CodeNode | undefined {
  return node.kind === "access" && !KEEPS_WHOLE.test(node.name.name) ? node.left : undefined;
}
