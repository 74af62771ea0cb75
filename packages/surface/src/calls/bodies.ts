/** The types that a caller writes into a request, and reads out of a response. */
import type { CodeNode, Expression } from "@skillwright/csharp";
import { nodesIn } from "@skillwright/csharp";
import { keywordOf, type Type, taskResult } from "@skillwright/program";
import { statedTypesOf } from "../call-sites.ts";
import { isKindOf, isOpen } from "../type-shapes.ts";
import type { Flow } from "./flow.ts";
import { argumentsIn, at, callIn, closed, type Held, type HeldCall, nameOf, nodesAround } from "./held.ts";

const WRITERS = ["Serialize", "SerializeObject", "SerializeToUtf8Bytes", "Create"];
const CONTENTS = ["StringContent", "ByteArrayContent"];
const READERS = ["Deserialize", "DeserializeAsync", "DeserializeObject", "ReadFromJsonAsync", "ReadAsAsync"];
const ANSWERS = ["System.Net.Http.HttpResponseMessage", "System.Net.Http.HttpContent"];
const MOST_WRAPPINGS = 3;

/** Past parameters that take any object. */
export function typeOfValue(flow: Flow, value: Held | undefined): Type | undefined {
  const typeOf = ({ file, expression, run }: Held) => closed(file.typeOf(expression), run);
  if (!value || isTold(typeOf(value))) return value && typeOf(value);
  return flow.trail(value).map(typeOf).find(isTold);
}

/** What is serialised into an `HttpContent`. */
export function typeInContent(flow: Flow, content: Held | undefined, depth = 0): Type | undefined {
  const [call] =
    content && depth < MOST_WRAPPINGS ? flow.makers(content, ...WRITERS, ...CONTENTS).filter(isOutside) : [];
  const [first] = call ? argumentsIn(call) : [];
  return call && (WRITERS.includes(nameOf(call)) ? typeOfValue(flow, first) : typeInContent(flow, first, depth + 1));
}

/** What a call gives, past its task. */
export function resultOf({ file, site, run }: HeldCall): Type | undefined {
  const type = taskResult(file.typeOf(site as Expression));
  return told(type && closed(type, run));
}

export function statedTypeOf(call: HeldCall, index = -1): Type | undefined {
  const type = statedTypesOf({ ...call, within: call.run.member }).at(index);
  return told(type && closed(type, call.run));
}

/** The first thing that is deserialised after a request and before the next, here or in a caller that is handed the answer. */
export function typeReadAfter(call: HeldCall): Type | undefined {
  const nodes = nodesAround(call.file, call.at);
  const later = nodes.flatMap((node) => {
    const isLater = node.kind === "call" && node !== call.site && node.end >= call.site.end;
    return (isLater && callIn(at(call, node))) || [];
  });
  for (const each of later) {
    if (each.target && each.target === call.target) return undefined;
    const takesAnswer = each.target?.parameters.some(({ type }) => isKindOf(type, ...ANSWERS));
    const isReader = READERS.includes(nameOf(each)) || (takesAnswer && each.typeArguments.length === 1);
    if (isReader && !isOnFailure(nodes, each, call)) return statedTypeOf(each);
  }
  const { member, caller } = call.run;
  const given = member && (taskResult(member.type) ?? member.type);
  const isHandedOn = given && (isKindOf(given, ...ANSWERS) || keywordOf(given) === "string");
  return caller && isHandedOn ? typeReadAfter(caller) : undefined;
}

/** Under a condition other than that the request has succeeded, what is read may be the body of an error. */
function isOnFailure(nodes: readonly CodeNode[], reader: HeldCall, request: HeldCall): boolean {
  return nodes.some((node) => {
    if (node.kind !== "if" || node.condition.end < request.at) return false;
    const holds = (branch: CodeNode | undefined) => branch && nodesIn(branch).some((each) => each === reader.site);
    const text = reader.file.source.text.slice(node.condition.start, node.condition.end);
    const isSuccess = /^[^!]*(?:\bIsSuccessStatusCode\b|==\s*(?:20\d|[\w.]*\.(?:OK|Created))\b)[^!]*$/.test(text);
    return holds(isSuccess ? node.whenFalse : node.whenTrue);
  });
}

function isOutside({ target }: HeldCall): boolean {
  return !target?.places.length;
}

function told(type: Type | undefined): Type | undefined {
  return type && isTold(type) ? type : undefined;
}

function isTold(type: Type): boolean {
  return type.kind !== "unknown" && keywordOf(type) !== "object" && !isOpen(type);
}
