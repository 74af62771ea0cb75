/**
 * A message can reach its bus through mappers and an outbox that cannot be followed. A project that both sets up how it
 * is published and makes it is guessed to send it. The set-up alone shows nothing, since consumers repeat it.
 */
import { type CallSite, isSame, mentionsOf, type Type } from "@skillwright/program";
import { callsIn, callsNamed, statedTypesOf } from "../call-sites.ts";
import type { ProductCode } from "../product-code.ts";
import { isConcrete, isTeams, simpleNameOf } from "../type-shapes.ts";
import type { Messaging } from "./messaging.ts";
import type { Send } from "./senders.ts";

export function routedSendsOf(code: ProductCode, libraries: readonly Messaging[], known: readonly Send[]): Send[] {
  const { program } = code;
  const setUps = libraries.flatMap(({ topology }) =>
    topology ? callsNamed(code, [topology.publishes]).filter(topology.isSetUp) : [],
  );
  return setUps
    .filter((setUp) => mayRun(code, setUp))
    .flatMap((setUp) => {
      const [type] = statedTypesOf(setUp);
      if (type?.kind !== "named" || !isTeams(type) || !isConcrete(type.symbol)) return [];
      const isBeside = ({ path }: { path: string }) => program.projectOf(path) === program.projectOf(setUp.file.path);
      if (known.some((send) => isSame(send.type, type) && isBeside(send.file))) return [];
      return mentionsOf(code.sources.filter(isBeside), [simpleNameOf(type)]).flatMap(({ source, offsets }) => {
        const file = program.file(source.path);
        return (file ? callsIn(file, offsets) : [])
          .filter((call) => makes(call, type))
          .map(({ file, at, within }) => ({ type, isGeneral: false, isGuess: true, file, at, within }));
      });
    });
}

/** A static helper runs only if some code names it. */
function mayRun({ sources }: ProductCode, { within, file }: CallSite): boolean {
  if (within?.kind !== "member" || !within.modifiers.includes("static") || within.name === "Main") return true;
  return mentionsOf(sources, [within.name]).some(({ source, offsets }) => source !== file.source || offsets.length > 1);
}

/** By its constructor or a factory of its own, from outside the type. */
function makes(call: CallSite, type: Type): boolean {
  const { target, within } = call;
  const around = within?.kind === "member" ? within.owner : within;
  if (!target || !isSame(target.owner.self, type) || (around && isSame(around.self, type))) return false;
  return target.form === "constructor" || (target.isStatic && isSame(target.type, type));
}
