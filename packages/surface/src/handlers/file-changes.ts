/** Whose file it is that a handler deletes or moves. */
import { type CodeNode, lastNameOf, nodesIn } from "@skillwright/csharp";
import { meaningOf, originOf } from "../call-sites.ts";
import type { BoundOperand } from "../effects/effect.ts";
import type { TraceStep } from "../trace/step-tree.ts";
import type { HandlerOutcome } from "../trace/tracer.ts";

const UNIQUE = new Set(["NewGuid", "CreateVersion7", "GetTempFileName", "GetRandomFileName"]);
/** The time to the second or finer. A date alone may name a file that has been there all day. */
const THIS_MOMENT = /\bDateTime(?:Offset)?\.(?:Utc)?Now(?:\.Ticks|\.ToUnixTime|(?::|\.ToString\(")[^"}]*ss)/;

/** Each file that a step deletes has a name that no file had before the call. */
export function deletesOwnFiles({ addresses }: HandlerOutcome, step: TraceStep): boolean {
  const deleted = addresses.filter((each) => each.step === step && each.effect.operation === "delete");
  return deleted.length > 0 && deleted.every(isFresh);
}

/** A step moves a file away from a path that a record holds. */
export function movesFileOfRecord({ addresses }: HandlerOutcome, step: TraceStep): boolean {
  return addresses.some(
    ({ step: own, effect: { moved } }) => own === step && !!moved && !isFresh(moved) && isOfRecord(moved),
  );
}

function isFresh(path: BoundOperand): boolean {
  const { text } = path.file.source;
  return partsOf(path).some(
    (node) =>
      (node.kind === "call" && UNIQUE.has(lastNameOf(node.callee)?.name ?? "")) ||
      ("start" in node && THIS_MOMENT.test(text.slice(node.start, node.end))),
  );
}

function isOfRecord(path: BoundOperand): boolean {
  return partsOf(path).some((node) => {
    if (node.kind !== "access" || meaningOf(path.file, node.left)?.kind !== "local") return false;
    const property = meaningOf(path.file, node);
    return property?.kind === "member" && property.places.length > 0;
  });
}

/** Also those of the locals that it is put together from. A record's property does not hold what the record was found by. */
function partsOf({ file, expression }: BoundOperand): CodeNode[] {
  const nodes = nodesIn(expression);
  const holders = new Set<CodeNode>(nodes.flatMap((node) => (node.kind === "access" ? node.left : [])));
  return nodes.flatMap((node) => {
    const origin = node.kind === "name" && !holders.has(node) ? originOf(file, node) : undefined;
    return origin && origin !== node ? partsOf({ file, expression: origin }) : node;
  });
}
