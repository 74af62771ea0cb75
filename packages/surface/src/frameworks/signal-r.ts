import { sourcesWith } from "@skillwright/program";
import { allAttributesOf, isA, objectOf } from "../attributes.ts";
import { type AccessDemand, demandsOn, nameOf } from "../authorization/metadata.ts";
import { outsideCallsOf } from "../call-sites.ts";
import { argumentsIn } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { publicMethodsOf } from "../controllers/actions.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import { endpointAt, mappingsOf } from "../mappings.ts";
import { joinRoute, UNKNOWN_PART } from "../routes.ts";
import { mountIn, textOf } from "../start-up/values.ts";

export const signalR = defineFramework({
  name: "SignalR",
  calling: {
    sites: ({ program, sources }) =>
      outsideCallsOf({ program, sources: sourcesWith(sources, "HubConnectionBuilder") }, ["WithUrl"]),
    read: (call, { flow }) => [{ method: "GET", urls: textsOf(flow, argumentsIn(call)[0]), bases: [] }],
  },
  entryPoints: (code, { startUps }) =>
    mappingsOf(startUps, "MapHub").flatMap((mapping): EntryPoint[] => {
      const { program } = code;
      const {
        typeArguments: [type],
        args: [pattern],
      } = mapping.step;
      const name = type ? nameOf(type) : UNKNOWN_PART;
      const hub = type?.kind === "named" && type.symbol.places.length > 0 ? type.symbol : undefined;
      const unseen: AccessDemand = { effect: "unknown", reason: `${name} is not in the repository` };
      const demands = hub ? demandsOn(program, hub) : [unseen];
      const connection = endpointAt(code, mapping, {
        method: "ANY",
        route: textOf(pattern?.value),
        handler: name,
        demands,
      });
      const methods = (hub ? publicMethodsOf(hub) : []).map((method) => {
        const renaming = allAttributesOf(method).find((each) =>
          isA(each.type, "Microsoft.AspNetCore.SignalR.HubMethodNameAttribute"),
        );
        // A caller must be let in twice: to connect, and to call the method. `[AllowAnonymous]` on a method undoes neither.
        const own = endpointAt(
          code,
          { ...mapping, mount: mountIn("program", "", mapping.mount.conditions) },
          {
            method: "HUB",
            route: joinRoute(
              connection.route,
              renaming ? textOf(objectOf(program, renaming).args[0]?.value) : method.name,
            ),
            handler: `${name}.${method.name}`,
            place: method.places[0] && program.locate(method.places[0]),
            demands: demandsOn(program, method, "the method").filter(({ effect }) => effect === "required"),
            isBeforeAuthorization: true,
          },
        );
        const { authorization, reason, policies } = own.authorization === "required" ? own : connection;
        const endpoint = { ...own, authorization, reason, policies, prefixUnknown: connection.prefixUnknown };
        return { endpoint, handler: method };
      });
      const onConnected = hub?.members.find((member) => member.name === "OnConnectedAsync");
      return [{ endpoint: connection, handler: onConnected }, ...methods];
    }),
});
