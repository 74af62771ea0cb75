import { type CallSite, mentionsOf, spellingsOf, type Type, UNKNOWN } from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import type { ClientBook, SentRequest } from "../calls/calling.ts";
import { writtenTextsOf } from "../calls/clients.ts";
import { argumentsIn, at, type HeldCall, nameOf } from "../calls/held.ts";
import { defineFramework } from "../framework.ts";
import type { ProductCode } from "../product-code.ts";
import { isKindOf, simpleNameOf } from "../type-shapes.ts";

/** The generator writes the client of the service `Basket` as `Basket.BasketClient`, mostly into no file that we see. */
function serviceOf(type: Type): string | undefined {
  if (type.kind === "named") return isKindOf(type, "Grpc.Core.ClientBase") ? type.symbol.outer?.name : undefined;
  if (type.kind !== "missing") return undefined;
  const service = /^(.+)Client$/.exec(type.name)?.[1];
  const isImported = () =>
    new RegExp(String.raw`\busing static [\w.]*\b${service};`).test(type.scope.source?.text ?? "");
  return service && (type.qualifier ? type.qualifier.split(".").at(-1) === service : isImported())
    ? service
    : undefined;
}

function sitesIn({ program, sources }: ProductCode): CallSite[] {
  const names = sources.flatMap(({ text }) =>
    Array.from(
      text.matchAll(/\b(\w+)\.\1Client\b|\busing static [\w.]*\b(\w+);/g),
      ([, outer, used]) => `${outer ?? used}Client`,
    ),
  );
  const words = [...new Set(names)].flatMap((name) => spellingsOf(program, name));
  const using =
    words.length > 0 ? mentionsOf(sources, words).filter(({ source }) => roleOf(source.file) !== "generated") : [];
  return using.flatMap(({ source }) => {
    const file = program.file(source.path);
    const calls = file?.calls().map((call) => ({ ...call, file })) ?? [];
    return calls.filter(({ receiver }) => receiver && serviceOf(file?.typeOf(receiver) ?? UNKNOWN));
  });
}

function sentBy(call: HeldCall, clients: ClientBook): SentRequest[] {
  const { flow } = clients;
  const client = call.receiver && at(call, call.receiver);
  const type = client?.file.typeOf(client.expression);
  if (!client || !type || call.target?.syntax.extension || ["WithHost", "ToString"].includes(nameOf(call))) return [];
  const channels = flow.makers(client, simpleNameOf(type)).flatMap((made) => argumentsIn(made).slice(0, 1));
  const given = channels.flatMap((each) => flow.makers(each, "ForAddress", "Channel", "CreateInvocationInvoker"));
  const bases = given.flatMap((each) =>
    writtenTextsOf(flow, argumentsIn(each)[0], nameOf(each) === "ForAddress" ? "" : "http://"),
  );
  const route = `/${serviceOf(type)}/${nameOf(call).replace(/Async$/, "")}`;
  return [{ method: "GRPC", urls: [route], bases: bases.length > 0 ? bases : (clients.registered([type]) ?? []) }];
}

export const grpcClient = defineFramework({
  name: "gRPC clients",
  packages: ["Grpc", "Google.Protobuf"],
  calling: { sites: sitesIn, read: sentBy, registers: ["AddGrpcClient"] },
  effects: {
    rules: [
      {
        on: (type) => serviceOf(type) !== undefined,
        gives: ({ subject, method }) =>
          method === "new" ? [] : { kind: "grpc", name: `${serviceOf(subject)}/${method}` },
      },
    ],
  },
});
