import { lastNameOf, nodesIn } from "@skillwright/csharp";
import { keywordOf } from "@skillwright/program";
import { outsideCallsOf } from "../call-sites.ts";
import type { SentRequest, WrittenText } from "../calls/calling.ts";
import { writtenTextsOf } from "../calls/clients.ts";
import type { Flow } from "../calls/flow.ts";
import { argumentsIn, assignmentsAmong, at, type HeldCall, nameOf } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { defineFramework } from "../framework.ts";
import { UNKNOWN_PART } from "../routes.ts";

const TAKE_AUTHORITY = [
  ...["AddJwtBearer", "AddOpenIdConnect", "AddOidcAuthentication", "AddIdentityServerAuthentication"],
  ...["AddOAuth2Introspection", "OidcClient"],
];
/** IdentityModel's extensions of `HttpClient`. */
const DISCOVERS = "GetDiscoveryDocumentAsync";
const ASK_FOR_TOKEN = [
  "ClientCredentialsToken",
  "PasswordToken",
  "RefreshToken",
  "AuthorizationCodeToken",
  "Token",
].map((grant) => `Request${grant}Async`);
const DISCOVERY = { method: "GET", urls: [".well-known/openid-configuration"], isAppended: true, isImplied: true };

/** Whoever trusts an authority asks it for its keys. */
export const openId = defineFramework({
  name: "OpenID Connect",
  calling: {
    sites: (code) => outsideCallsOf(code, [...TAKE_AUTHORITY, DISCOVERS, ...ASK_FOR_TOKEN]),
    read(call, caller) {
      const { flow } = caller;
      if (TAKE_AUTHORITY.includes(nameOf(call))) return discoveryAt(authoritiesOf(flow, call));
      const [request] = argumentsIn(call);
      const isText = request && keywordOf(request.file.typeOf(request.expression)) === "string";
      const addresses = isText ? [request] : request ? flow.property(request, "Address") : [];
      if (nameOf(call) !== DISCOVERS) {
        // An address out of the discovery document adds nothing to the request for that.
        const urls = addresses.flatMap((each) => textsOf(flow, each)).filter((url) => url !== UNKNOWN_PART);
        return urls.length > 0 ? [{ method: "POST", urls, bases: [], isImplied: true }] : [];
      }
      const stated = addresses.flatMap((each) => writtenTextsOf(flow, each));
      return discoveryAt(stated.length === 0 && call.receiver ? caller.basesOf(at(call, call.receiver)) : stated);
    },
  },
});

function authoritiesOf(flow: Flow, call: HeldCall): WrittenText[] {
  const nodes = nodesIn(call.site as Parameters<typeof nodesIn>[0]);
  return [
    ...argumentsIn(call).flatMap((options) => flow.property(options, "Authority")),
    ...assignmentsAmong(call, nodes, (left) => lastNameOf(left)?.name === "Authority"),
  ].flatMap((each) => writtenTextsOf(flow, each));
}

function discoveryAt(bases: readonly WrittenText[]): SentRequest[] {
  return bases.length > 0 ? [{ ...DISCOVERY, bases }] : [];
}
