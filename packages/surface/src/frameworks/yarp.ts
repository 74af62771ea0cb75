import { nodesIn } from "@skillwright/csharp";
import { keywordOf } from "@skillwright/program";
import type { AccessDemand } from "../authorization/metadata.ts";
import { requiring } from "../authorization/metadata.ts";
import { callsIn } from "../call-sites.ts";
import type { Forwarding } from "../calls/calling.ts";
import { writtenTextsOf } from "../calls/clients.ts";
import { Flow } from "../calls/flow.ts";
import { argumentsIn, at, callIn, nameOf, started } from "../calls/held.ts";
import { settingPart } from "../calls/marks.ts";
import { routesInCode, type Transform } from "../calls/proxy-config.ts";
import { fixedTextOf } from "../calls/texts.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import { endpointAt, type Mapping, mappingsOf } from "../mappings.ts";
import type { ProductCode } from "../product-code.ts";
import { joinRoute, UNKNOWN_PART } from "../routes.ts";
import { type GatewayRoute, gatewayEndpoints } from "../settings/gateway-routes.ts";
import { type SettingsSection, sectionAt, sectionsAt, textAt, textsAt } from "../settings/settings.ts";
import { environmentsOf } from "../settings/settings-files.ts";
import { constant, type StartUpStep, type StartUpValue, textOf } from "../start-up/values.ts";

export const yarp = defineFramework({
  name: "YARP",
  async entryPoints(code, { startUps }) {
    const found: EntryPoint[] = [];
    for (const mapping of mappingsOf(startUps, "MapReverseProxy")) found.push(...(await endpointsOf(code, mapping)));
    return found;
  },
});

async function endpointsOf(code: ProductCode, mapping: Mapping): Promise<EntryPoint[]> {
  const { steps, project: path } = mapping.startUp;
  const project = code.program.workspace.projectAt(path);
  const sections = steps.filter(({ name }) => name === "LoadFromConfig").map(({ args }) => sectionOf(args[0]?.value));
  const environments =
    project && sections.length > 0 ? await environmentsOf(code, project, /"(?:[^"]*:)?(?:Routes|Clusters)[":]/i) : [];
  const configured = gatewayEndpoints(path, environments, (settings) =>
    sections
      .flatMap((section) =>
        section.includes(UNKNOWN_PART) ? proxySectionsIn(settings) : (sectionAt(settings, section) ?? []),
      )
      .flatMap((proxy) => sectionsAt(proxy, "Routes").map((route) => routeOf(code, mapping, proxy, route))),
  );
  if (configured.length > 0 && !steps.some(({ name }: StartUpStep) => name === "LoadFromMemory")) return configured;
  // Code can add more routes while it runs, so those that it states are not taken to be all.
  const demands: AccessDemand[] = [{ effect: "unknown", reason: "its routes are not in a settings file" }];
  const rest = endpointAt(code, mapping, { method: "ANY", route: UNKNOWN_PART, handler: "MapReverseProxy", demands });
  return [...configured, ...endpointsInCode(code, mapping), { endpoint: rest, handler: undefined }];
}

function endpointsInCode(code: ProductCode, mapping: Mapping): EntryPoint[] {
  const { program } = code;
  const sources = code.sources.filter(({ path }) => mapping.startUp.sees(program.projectOf(path)?.path ?? ""));
  return routesInCode(new Flow(program, sources)).flatMap(({ pattern, methods, cluster, policy, ...route }) =>
    (methods.length > 0 ? methods : ["ANY"]).map((method) => {
      const endpoint = endpointAt(code, mapping, {
        method: method.toUpperCase(),
        route: pattern,
        handler: `forwarded to ${cluster}`,
        place: route.written,
        demands: policy.isKnown
          ? demandsOf(policy.name)
          : [{ effect: "unknown", reason: "its policy is chosen at run time" }],
      });
      const forward = { bases: route.bases, name: cluster, route: transformed(endpoint.route, route.transforms) };
      return { endpoint, handler: undefined, forward };
    }),
  );
}

/** The path that some calls of `GetSection` lead to. */
function sectionOf(value: StartUpValue | undefined): string {
  const step = value?.kind === "unknown" ? value.step : undefined;
  if (!step || !/^Get(?:Required)?Section$/.test(step.name)) return UNKNOWN_PART;
  const isNested = step.receiver.kind === "unknown" && step.receiver.step?.name.endsWith("Section");
  return (isNested ? `${sectionOf(step.receiver)}:` : "") + textOf(step.args[0]?.value);
}

function proxySectionsIn(setting: SettingsSection): SettingsSection[] {
  return sectionAt(setting, "Clusters") ? [setting] : [...setting.children.values()].flatMap(proxySectionsIn);
}

function routeOf(code: ProductCode, mapping: Mapping, proxy: SettingsSection, written: SettingsSection): GatewayRoute {
  const target = textAt(written, "ClusterId") ?? UNKNOWN_PART;
  const { route, authorization, reason, policies } = endpointAt(code, mapping, {
    method: "ANY",
    // A route may match by host alone.
    route: textAt(written, "Match:Path") || "{**catchall}",
    handler: target,
    demands: demandsOf(textAt(written, "AuthorizationPolicy")),
  });
  const destinations = sectionsAt(proxy, `Clusters:${target}:Destinations`);
  const bases = destinations.flatMap((each) => {
    const { value = "", path, line } = sectionAt(each, "Address") ?? each;
    // What deploys the gateway may give the address another value.
    return [settingPart(`Clusters:${target}:Destinations:${each.key}:Address`), value].map((text) => ({
      text,
      path,
      line,
    }));
  });
  const steps = sectionsAt(written, "Transforms").flatMap(({ children }) =>
    Array.from(children.values(), ({ key, value }) => [key, value] as const),
  );
  return {
    written,
    forward: { bases, name: target, route: transformed(route, steps) },
    methods: textsAt(written, "Match:Methods"),
    route,
    target,
    addresses: destinations.flatMap((each) => textAt(each, "Address") ?? []),
    marks: authorization === "none" ? [] : [{ effect: authorization, reason: reason ?? "", policies }],
  };
}

/** Of a `MapForwarder(pattern, destination, path)`. */
export function forwardingAt(
  { program, sources }: ProductCode,
  { step: { site } }: Mapping,
  route: string,
): Forwarding {
  const flow = new Flow(program, sources);
  const call = callsIn(site.file, [site.at]).find((each) => each.at === site.at);
  const [, destination, ...rest] = call ? argumentsIn(started(call)) : [];
  const target = rest.find(({ file, expression }) => keywordOf(file.typeOf(expression)) === "string");
  const steps = rest
    .flatMap((each) => nodesIn(each.expression).map((node) => node.kind === "call" && callIn(at(each, node))))
    .flatMap((each) =>
      each ? [[nameOf(each).replace(/^Add/, ""), fixedTextOf(flow, argumentsIn(each)[0])] as const] : [],
    );
  return { bases: writtenTextsOf(flow, destination), route: fixedTextOf(flow, target) ?? transformed(route, steps) };
}

/** The template of a path after some transforms, each given by its name and its value. */
export function transformed(route: string, steps: readonly Transform[]): string {
  return steps.reduce((path, [name, value = ""]) => {
    const isPrefix = `${joinRoute(path)}/`.toLowerCase().startsWith(`${joinRoute(value)}/`.toLowerCase());
    if (/^PathRemovePrefix$/i.test(name)) return isPrefix ? joinRoute(path).slice(joinRoute(value).length) : path;
    if (/^PathPrefix$/i.test(name)) return joinRoute(value, path);
    return /^Path(?:Set|Pattern|RouteValues)$/i.test(name) ? joinRoute(value) : path;
  }, route);
}

function demandsOf(policy: string | undefined): AccessDemand[] {
  const reason = "AuthorizationPolicy of the route";
  if (!policy) return [];
  if (policy.toLowerCase() === "anonymous") return [{ effect: "anonymous", reason }];
  return [{ ...requiring(policy.toLowerCase() === "default" ? [] : [constant(policy)]), reason }];
}
