import { callsNamed } from "../call-sites.ts";
import { statedTypeOf, typeOfValue } from "../calls/bodies.ts";
import { argumentsIn, at, nameOf } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { defineFramework } from "../framework.ts";
import { isKindOf, simpleNameOf } from "../type-shapes.ts";

const SENDERS =
  "Get GetJson GetString GetStream GetBytes Post PostJson PostString PostUrlEncoded Put PutJson PatchJson Delete";

export const flurl = defineFramework({
  name: "Flurl",
  packages: ["Flurl"],
  calling: {
    sites: ({ program, sources }) =>
      callsNamed(
        {
          program,
          sources: sources.filter(({ text }) => /\bFlurl|AppendPathSegment|(?:Get|Post|Put)JsonAsync/.test(text)),
        },
        SENDERS.split(" ").map((name) => `${name}Async`),
      ).filter(({ target }) => !target),
    read(call, { flow }) {
      if (!call.receiver) return [];
      const type = call.file.typeOf(call.receiver);
      const urls = textsOf(flow, at(call, call.receiver));
      const isUrl = isKindOf(type, "System.String", "System.Uri") || /^(?:Url|IFlurlRequest)$/.test(simpleNameOf(type));
      if (!isUrl && !urls.some((url) => url.includes("/"))) return [];
      const method = /^[A-Z][a-z]+/.exec(nameOf(call))?.[0].toUpperCase() ?? "";
      const request = /^P\w+Json/.test(nameOf(call)) ? typeOfValue(flow, argumentsIn(call)[0]) : undefined;
      return [{ method, urls, bases: [], request, response: statedTypeOf(call) }];
    },
  },
});
