import { lastNameOf } from "@skillwright/csharp";
import { callsNamed, meaningOf } from "../call-sites.ts";
import { resultOf, statedTypeOf, typeInContent, typeOfValue, typeReadAfter } from "../calls/bodies.ts";
import type { ClientBook, SentRequest } from "../calls/calling.ts";
import type { Flow } from "../calls/flow.ts";
import { argumentsIn, at, type Held, type HeldCall, nameOf } from "../calls/held.ts";
import { OPEN_PART } from "../calls/marks.ts";
import { fixedTextOf, isOpen, textsOf } from "../calls/texts.ts";
import { shownAddress } from "../effects/address.ts";
import type { Effect, EffectRule, PassedValue } from "../effects/effect.ts";
import { defineFramework } from "../framework.ts";
import { UNKNOWN_PART } from "../routes.ts";
import { isKindOf } from "../type-shapes.ts";

const CLIENT = ["System.Net.Http.HttpMessageInvoker"];
const METHODS = {
  GET: "Get GetString GetStream GetByteArray GetFromJson GetFromJsonAsAsyncEnumerable",
  POST: "Post PostAsJson",
  PUT: "Put PutAsJson",
  PATCH: "Patch PatchAsJson",
  DELETE: "Delete DeleteFromJson",
};

export function request(method: string, address: string, ...addresses: PassedValue[]): Effect {
  return { kind: "http", name: `${method} ${shownAddress(address)}`, addresses };
}

const sends = (on: string[], methods: Record<string, string>) =>
  Object.entries(methods).map(
    ([method, calls]): EffectRule => ({
      on,
      calls,
      gives: ({ argument }) => request(method, argument(0).text, argument(0)),
    }),
  );

function ofMessage(message: PassedValue): Effect {
  const part = (property: string, position: number) =>
    message.property(property).exists ? message.property(property) : message.madeWith(position);
  const uri = message.property("RequestUri");
  return request(
    part("Method", 0).constant?.toUpperCase() ?? UNKNOWN_PART,
    part("RequestUri", 1).text,
    uri.exists ? uri : message,
  );
}

const VERBS = new Map(
  Object.entries(METHODS).flatMap(([verb, names]) =>
    names.split(" ").map((name) => [name.endsWith("Enumerable") ? name : `${name}Async`, verb]),
  ),
);
/** Much else has a `GetAsync`, and a file that calls one of HTTP has one of these. */
const SIGNS = /http_?client|CreateClient|Http(?:Request|Response)Message|JsonAsync|SuccessStatusCode|ReadAs\w+Async/i;

function sentBy(call: HeldCall, caller: ClientBook): SentRequest[] {
  const { flow } = caller;
  const client = call.receiver && at(call, call.receiver);
  const [first, second] = argumentsIn(call);
  if (!client || !first || !isClient(flow, client)) return [];
  const name = nameOf(call);
  const method = VERBS.get(name);
  const bases = caller.basesOf(client);
  // The type argument of `PostAsJsonAsync<T>` is what is sent.
  const response = name.includes("FromJson")
    ? (statedTypeOf(call) ?? resultOf(call))
    : ((name.includes("AsJson") ? undefined : statedTypeOf(call)) ?? typeReadAfter(call));
  if (method) {
    const body = method.startsWith("P") ? second : undefined;
    const request = name.includes("AsJson") ? typeOfValue(flow, body) : typeInContent(flow, body);
    return [{ method, urls: textsOf(flow, first), bases, request, response }];
  }
  const [made] = flow.makers(first, "HttpRequestMessage");
  const part = (property: string, position: number) => {
    const given = flow.property(first, property);
    return given.length > 0 || !made ? given : argumentsIn(made).slice(position, position + 1);
  };
  const urls = part("RequestUri", 1).flatMap((each) => textsOf(flow, each));
  const verbs = part("Method", 0);
  return [
    {
      method: made && verbs.length === 0 ? "GET" : methodAmong(flow, verbs),
      urls: urls.length > 0 ? urls : [comesFromCaller(flow, first) ? OPEN_PART : UNKNOWN_PART],
      bases,
      request: typeInContent(flow, flow.property(first, "Content")[0]),
      response,
    },
  ];
}

/** A factory from a package that we cannot see gives a client without a type. */
function isClient(flow: Flow, client: Held): boolean {
  const type = client.file.typeOf(client.expression);
  // A company's package often has a client of its own, with the same methods.
  if (type.kind === "missing") return /^I?\w*HttpClient$/.test(type.name);
  if (type.kind !== "unknown") return isKindOf(type, ...CLIENT, "System.Net.Http.HttpClient");
  return flow.makers(client, "CreateClient", "CreateInvokeHttpClient").length > 0;
}

/** Of `HttpMethod.Get`, `Method.GET` or `new HttpMethod("GET")`. */
export function methodAmong(flow: Flow, values: readonly Held[]): string {
  const names = values.flatMap((value) => [
    ...flow.trail(value).map(({ expression }) => (expression.kind === "access" ? lastNameOf(expression)?.name : "")),
    ...flow.makers(value, "HttpMethod").map((call) => fixedTextOf(flow, argumentsIn(call)[0])),
  ]);
  const [only, ...others] = new Set(
    names.flatMap((name = "") => /^(?:get|post|put|patch|delete|head|options)$/i.exec(name)?.[0].toUpperCase() ?? []),
  );
  if (only) return others.length === 0 ? only : UNKNOWN_PART;
  return values.some((value) => comesFromCaller(flow, value)) ? OPEN_PART : UNKNOWN_PART;
}

function comesFromCaller(flow: Flow, value: Held): boolean {
  return flow.trail(value).some((each) => {
    const meaning = meaningOf(each.file, each.expression);
    return meaning?.kind === "local" && isOpen(meaning.member, each);
  });
}

export const httpClient = defineFramework({
  name: "HttpClient",
  calling: {
    sites: ({ program, sources }) =>
      callsNamed({ program, sources: sources.filter(({ text }) => SIGNS.test(text)) }, [
        ...VERBS.keys(),
        ...["Send", "SendAsync"],
      ]).filter(({ target }) => !target?.places.length),
    read: sentBy,
    registers: ["AddHttpClient"],
  },
  effects: {
    rules: [
      ...sends(CLIENT, METHODS),
      { on: CLIENT, calls: "Send", gives: ({ argument }) => ofMessage(argument(0)) },
      ...sends(["System.Net.WebClient"], {
        GET: "DownloadString DownloadStringTask DownloadData DownloadDataTask DownloadFile DownloadFileTask OpenRead",
        POST: "UploadString UploadStringTask UploadData UploadDataTask UploadFile UploadFileTask UploadValues",
      }),
      {
        on: ["System.Net.WebRequest"],
        calls: "GetResponse",
        gives: ({ receiver }) => request(receiver.property("Method").text, receiver.madeWith(0).text, receiver),
      },
    ],
  },
});
