import { callsNamed } from "../call-sites.ts";
import { statedTypeOf, typeOfValue, typeReadAfter } from "../calls/bodies.ts";
import { writtenTextsOf } from "../calls/clients.ts";
import { argumentsIn, at, nameOf } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { defineFramework } from "../framework.ts";
import { methodAmong } from "./http-client.ts";

const VERBS = ["", "Get", "Post", "Put", "Patch", "Delete"];
const SENDERS = VERBS.flatMap((verb) => [`Execute${verb}`, ...(verb ? [verb, `${verb}Json`] : [])]).flatMap((name) => [
  name,
  `${name}Async`,
]);

export const restSharp = defineFramework({
  name: "RestSharp",
  packages: ["RestSharp"],
  calling: {
    sites: ({ program, sources }) =>
      callsNamed({ program, sources: sources.filter(({ text }) => /Rest(?:Client|Request)\b/.test(text)) }, SENDERS),
    read(call, { flow }) {
      const client = call.receiver && at(call, call.receiver);
      const [first, second] = argumentsIn(call);
      const [made] = first ? flow.makers(first, "RestRequest") : [];
      const [maker] = client ? flow.makers(client, "RestClient") : [];
      if (!first || call.target?.places.length || !(made || maker)) return [];
      const given = made ? argumentsIn(made) : [first];
      const verb = /Get|Post|Put|Patch|Delete/.exec(nameOf(call))?.[0].toUpperCase();
      const stated = [...flow.property(first, "Method"), ...given];
      const methods = stated.filter(({ file, expression }) =>
        /method/i.test(file.source.text.slice(expression.start, expression.end)),
      );
      const [resource] = [...flow.property(first, "Resource"), ...given.filter((each) => !methods.includes(each))];
      const [address] = maker ? argumentsIn(maker) : [];
      const [options] = address ? flow.makers(address, "RestClientOptions") : [];
      return [
        {
          method: verb ?? (methods.length > 0 ? methodAmong(flow, methods) : "GET"),
          urls: resource ? textsOf(flow, resource) : [""],
          bases: writtenTextsOf(
            flow,
            options && address ? (argumentsIn(options)[0] ?? flow.property(address, "BaseUrl")[0]) : address,
          ),
          isAppended: true,
          request: made ? undefined : typeOfValue(flow, verb?.startsWith("P") ? second : undefined),
          response: made ? (statedTypeOf(call) ?? typeReadAfter(call)) : undefined,
        },
      ];
    },
  },
});
