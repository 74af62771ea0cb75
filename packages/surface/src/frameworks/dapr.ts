import { type Expression, lastNameOf } from "@skillwright/csharp";
import { type CallSite, resolveType, type Type } from "@skillwright/program";
import { argumentsOf, callAt, calledName, handlerOf, originOf, outsideCallsOf, textOf } from "../call-sites.ts";
import { statedTypeOf, typeOfValue } from "../calls/bodies.ts";
import { writtenTextsOf } from "../calls/clients.ts";
import { argumentsIn, type Held, nameOf } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { defineFramework } from "../framework.ts";
import { bodyAmong, topicsOn } from "../messages/conventions.ts";
import { isKindOf } from "../type-shapes.ts";
import { methodAmong } from "./http-client.ts";

export const dapr = defineFramework({
  name: "Dapr",
  packages: ["Dapr"],
  calling: {
    sites: (code) => outsideCallsOf(code, ["InvokeMethodAsync", "CreateInvokeMethodRequest"]),
    read(call, { flow }) {
      const all = argumentsIn(call);
      const hasVerb = all[0] && isKindOf(call.file.typeOf(all[0].expression), "System.Net.Http.HttpMethod");
      const [app, route, data] = all.slice(hasVerb ? 1 : 0);
      const isOf = (value: Held | undefined, name: string) =>
        value && isKindOf(call.file.typeOf(value.expression), name);
      if (!route || isOf(app, "System.Net.Http.HttpRequestMessage")) return [];
      const request = isOf(data, "System.Threading.CancellationToken") ? undefined : typeOfValue(flow, data);
      const answers = nameOf(call) === "InvokeMethodAsync" && (!request || statedTypeOf(call, 1));
      return [
        {
          method: hasVerb ? methodAmong(flow, all.slice(0, 1)) : "POST",
          urls: textsOf(flow, route),
          bases: writtenTextsOf(flow, app, "http://"),
          request,
          response: answers ? statedTypeOf(call) : undefined,
        },
      ];
    },
  },
  messages: {
    senders: [{ on: ["Dapr.Client.DaprClient"], methods: ["PublishEventAsync", "BulkPublishEventAsync"], topic: 1 }],
    conventions: {
      words: ["Topic", "WithTopic"],
      ofMember: (member, program) =>
        topicsOn(program, member, "Dapr.TopicAttribute", 1).map((topic) => ({
          type: bodyAmong(member.parameters.map(({ type }) => type)),
          topic,
        })),
      ofCall(call, program) {
        const name = calledName(call);
        const delegate = name === "WithTopic" || name === "MapPost" ? delegateOf(call) : undefined;
        if (!delegate) return [];
        const topics = name === "WithTopic" ? [topicGivenTo(call)] : topicsOfLambda(delegate);
        return topics.map((topic) => ({
          type: bodyAmong(parameterTypesOf(call, delegate)),
          topic: textOf({ program }, call.file, topic),
          delegate,
        }));
      },
    },
  },
});

/** Of the `MapPost` with which a chain of calls begins. */
function delegateOf(call: CallSite | undefined): Expression | undefined {
  if (!call) return undefined;
  return calledName(call) === "MapPost" ? argumentsOf(call)[1]?.value : delegateOf(callAt(call.file, call.receiver));
}

/** `WithTopic` takes the names of the broker and the topic, or `TopicOptions`. */
function topicGivenTo(call: CallSite): Expression | undefined {
  const [first, second] = argumentsOf(call);
  const options = first && !second ? originOf(call.file, first.value) : undefined;
  if (options?.kind !== "new") return second?.value;
  return (options.initializer ?? []).flatMap((each) =>
    each.kind === "assignment" && lastNameOf(each.left)?.name === "Name" ? each.right : [],
  )[0];
}

function topicsOfLambda(delegate: Expression): (Expression | undefined)[] {
  const attributes = delegate.kind === "lambda" ? (delegate.attributes ?? []) : [];
  return attributes.filter(({ name }) => lastNameOf(name)?.name === "Topic").map(({ args }) => args[1]?.value);
}

function parameterTypesOf({ file, within }: CallSite, delegate: Expression): Type[] {
  const handler = handlerOf(file, delegate);
  if (handler?.kind === "member") return handler.parameters.map(({ type }) => type);
  if (!handler || within?.kind !== "member") return [];
  return (handler.lambda.parameters ?? []).map(({ type }) => resolveType(type, within.scope));
}
