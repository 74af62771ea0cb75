/** What a method of the team's does with a message that it hands to no bus. */
import type { Expression } from "@skillwright/csharp";
import { calleesOf, type Program } from "@skillwright/program";
import { originOf } from "../call-sites.ts";
import { bodiesOf, type MemberBody } from "../member-code.ts";
import type { OwnBus } from "./own-bus.ts";
import { addedBy, isSerialiser, type Payloads } from "./payloads.ts";

const MAX_DEPTH = 4;

/** By reflection, from the message's type. */
export function findsHandlers(ownBus: OwnBus, { file, member }: MemberBody, isBase: boolean): boolean {
  const { text } = file.source;
  if (
    !text.includes("MakeGenericType") ||
    !/GetType\(|typeof\(/.test(text.slice(member.syntax.start, member.syntax.end))
  )
    return false;
  const opened = Array.from(text.matchAll(/(?<=typeof\s*\(\s*[\w.]*)\b\w+(?=<,*>)/g), ({ index }) => index);
  const isContract = (at: number) => {
    const meaning = file.meaningAt(at);
    return meaning?.kind === "type" && ownBus.contractOf(meaning) !== undefined;
  };
  return isBase || opened.some(isContract);
}

/** It queues, stores or serialises what it is given, as an outbox or a broker's client does. */
export function letsGo(program: Program, payloads: Payloads, body: MemberBody, position: number, depth = 0): boolean {
  const { file, member } = body;
  const at = member.parameters[position]?.at;
  const isIt = (value: Expression) => payloads.of(file, value).some(({ parameter }) => parameter?.at === at);
  const wrapsIt = (made: Expression) => made.kind === "new" && made.args.some(({ value }) => isIt(value));
  return calleesOf(program, body.member).some((call) =>
    call.args.some(({ parameter, value }) => {
      const { target } = call;
      if (!isIt(value)) return !target?.places.length && addedBy(call) === value && wrapsIt(originOf(file, value));
      if (!target?.places.length) return addedBy(call) === value || isSerialiser(call);
      const next = parameter && depth < MAX_DEPTH ? bodiesOf(program, target) : [];
      return next.some(
        (each) => parameter && letsGo(program, payloads, each, target.parameters.indexOf(parameter), depth + 1),
      );
    }),
  );
}
