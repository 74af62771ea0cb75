/** What an Aspire app host runs, and what it tells each project of the others. */
import { posix } from "node:path";
import { nodesIn } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { remembered } from "@skillwright/program";
import { callsNamed } from "../call-sites.ts";
import { statedTypeOf } from "../calls/bodies.ts";
import type { Forwarding } from "../calls/calling.ts";
import { followersOf } from "../calls/clients.ts";
import { Flow } from "../calls/flow.ts";
import { argumentsIn, at, callIn, type Held, type HeldCall, nameOf, started } from "../calls/held.ts";
import { fixedTextOf } from "../calls/texts.ts";
import { transformed } from "../frameworks/yarp.ts";
import type { ProductCode } from "../product-code.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { letters, type Placement } from "./placement.ts";

export interface HostedResource extends Placement {
  /** Those of a gateway that the app host itself sets up. */
  routes: (Forwarding & { matched: string; path: string; line: number })[];
}

const LONGEST_CHAIN = 40;

export function appHostResources({ program }: ProductCode, projects: readonly Project[]): HostedResource[] {
  const sources = program.sources.filter(({ path }) => program.projectOf(path)?.kind === "app-host");
  const flow = new Flow(program, sources);
  const resources = new Map<string, HostedResource>();
  const textIn = (call: HeldCall, index: number) => fixedTextOf(flow, argumentsIn(call)[index]);
  const placeOf = ({ file, at: offset }: HeldCall) => ({
    source: "app host" as const,
    ...program.locate({ source: file.source, at: offset }),
  });
  const calls = (...names: string[]) =>
    callsNamed(flow, names).flatMap((site) => {
      const member = site.within?.kind === "member" ? site.within : undefined;
      const callers = member?.form === "method" ? flow.callersOf(member) : [];
      return member && callers.length > 0
        ? callers.map((each) => ({ ...site, run: flow.enter(started(each), member) }))
        : started(site);
    });

  /** The `Add…` with which the calls that give a value begin. */
  const makerOf = (value: Held | undefined, depth = 0): HeldCall | undefined => {
    const call = value && depth < LONGEST_CHAIN ? flow.trail(value).map(callIn).findLast(Boolean) : undefined;
    if (!call)
      return value?.expression.kind === "access" ? makerOf(at(value, value.expression.left), depth + 1) : undefined;
    if (nameOf(call) === "AddCluster") return makerOf(argumentsIn(call).at(-1), depth + 1);
    return /^Add[A-Z]/.test(nameOf(call)) && textIn(call, 0) ? call : makerOf(receiverOf(call), depth + 1);
  };
  const resourceOf = (maker: HeldCall): HostedResource => {
    const host = textIn(maker, 0)?.toLowerCase() ?? "";
    return remembered(resources, `${maker.file.project?.path} ${host}`, () => {
      const type = statedTypeOf(maker, 0);
      const named = type
        ? simpleNameOf(type)
        : posix.basename(textIn(maker, 1)?.replaceAll("\\", "/") ?? "", ".csproj");
      const isProject = /Project$|^AddCSharpApp$/.test(nameOf(maker));
      const project = isProject
        ? nearest(
            maker,
            projects.filter(({ name }) => letters(name) === letters(named)),
          )
        : undefined;
      const runs = nameOf(maker) === "AddContainer" ? named : nameOf(maker).slice("Add".length);
      return { project, runs, addresses: [{ host, ...placeOf(maker) }], settings: [], routes: [] };
    });
  };
  /** What a project is given to reach a resource. */
  const valueFor = (maker: HeldCall): string | undefined => {
    const server = nameOf(maker).endsWith("Database") ? makerOf(receiverOf(maker)) : undefined;
    const host = resourceOf(server ?? maker).addresses[0]?.host;
    if (server) return `Server=${host};Database=${textIn(maker, 1) ?? textIn(maker, 0)}`;
    if (nameOf(maker) === "AddExternalService") return textIn(maker, 1);
    return /^Add(?:Parameter|ConnectionString)/.test(nameOf(maker)) ? undefined : `http://${host}`;
  };

  for (const call of calls("AddProject", "AddAzureFunctionsProject", "AddCSharpApp"))
    if (textIn(call, 0)) resourceOf(call);
  for (const call of calls("WithReference", "WithEnvironment")) {
    const [first, second] = argumentsIn(call);
    const isReference = nameOf(call) === "WithReference";
    const [owner, other] = [makerOf(receiverOf(call)), makerOf(isReference ? first : second)];
    const name = other && textIn(other, 0);
    const isService = other && resourceOf(other).project;
    const key = !isReference
      ? textIn(call, 0)
      : isService
        ? `services:${name}:http:0`
        : `ConnectionStrings:${textIn(call, 1) ?? name}`;
    const value = other ? valueFor(other) : isReference ? undefined : textIn(call, 1);
    if (owner && key && value)
      resourceOf(owner).settings.push({ key: key.replaceAll("__", ":"), value, ...placeOf(call) });
  }
  for (const call of calls("WithConfiguration", "WithDaprSidecar")) {
    const owner = makerOf(receiverOf(call));
    const [first] = argumentsIn(call);
    if (!owner || !first) continue;
    const appId = fixedTextOf(flow, flow.property(first, "AppId")[0] ?? first);
    if (appId) resourceOf(owner).addresses.push({ host: appId.toLowerCase(), ...placeOf(call) });
    for (const node of nodesIn(first.expression)) {
      const route = node.kind === "call" ? callIn(at(call, node)) : undefined;
      const target = route && nameOf(route) === "AddRoute" ? makerOf(argumentsIn(route).at(-1)) : undefined;
      if (!route || !target) continue;
      const matched = textIn(route, 0) ?? "/{**catchall}";
      const steps = followersOf(route).map(
        (each) => [nameOf(each).replace(/^WithTransform/, ""), textIn(each, 0)] as const,
      );
      const { path, line } = placeOf(route);
      resourceOf(owner).routes.push({
        matched,
        route: transformed(matched, steps),
        bases: [{ text: valueFor(target) ?? "", path, line }],
        path,
        line,
      });
    }
  }
  return [...resources.values()];
}

function receiverOf(call: HeldCall): Held | undefined {
  return call.receiver && at(call, call.receiver);
}

/** Of namesakes, the one that the app host refers to. */
function nearest({ file }: HeldCall, projects: readonly Project[]): Project | undefined {
  const [only, ...others] = projects;
  return others.length === 0
    ? only
    : projects.find(({ path }) => file.project?.references.some((each) => each.path === path));
}
