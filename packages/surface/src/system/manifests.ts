import { remembered } from "@skillwright/program";
import { byPath } from "@skillwright/repo";
import { Requests } from "../calls/list-calls.ts";
import { addedSettingsOf } from "../deployment/added-settings.ts";
import { appHostResources, type HostedResource } from "../deployment/app-host.ts";
import { Configuration } from "../deployment/configuration.ts";
import { ownSettingsOf } from "../deployment/own-settings.ts";
import { deploymentOf } from "../deployment/placements.ts";
import { entryPointsOf } from "../entry-points.ts";
import type { EntryPoint } from "../framework.ts";
import { listMessages } from "../messages/list-messages.ts";
import { usersOfUnread } from "../not-understood/not-understood.ts";
import type { ProductCode } from "../product-code.ts";
import { joinRoute } from "../routes.ts";
import { filesOf } from "../settings/settings-files.ts";
import type { Manifest, OfferedRoute } from "./manifest.ts";
import { leavingProcess, messageEndOf, withOwnMediators, withoutRelayed } from "./message-ends.ts";
import { offerOf } from "./offers.ts";
import { callsOf, distinctAddresses, forwardOf } from "./outgoing-calls.ts";
import { Protos } from "./protos.ts";
import { type Deployable, deployedPartOf, servicesOf } from "./services.ts";
import { distinctStores, storesOf } from "./stores.ts";
import { componentStoresOf, openedStoresOf } from "./stores-in-code.ts";
import { WireTypes } from "./wire-types.ts";

export type { OfferedRoute };

/** What the manifests say of a few entry points, without the cost of all the rest. */
export function offersOf(program: ProductCode["program"], entries: readonly EntryPoint[]): OfferedRoute[] {
  const types = new WireTypes(program);
  return entries.flatMap((entry) =>
    "endpoint" in entry ? offerOf(program, types, entry.endpoint, entry.handler) : [],
  );
}

/** One for each deployable project, and each gateway of an app host. `known` are the entry points, if the caller has them. */
export async function manifestsOf(whole: ProductCode, known?: readonly EntryPoint[]): Promise<Manifest[]> {
  // A migration's model, a form's layout and a table of resources talk to nobody, and can be most of a repository.
  const code = { ...whole, sources: whole.sources.filter(({ path }) => !/\.designer\.cs$/i.test(path)) };
  const services = servicesOf(code).sort((a, b) => byPath(a.project, b.project));
  const [first] = services;
  if (!first) return [];
  const { program, checkout } = code;
  const entryPoints = known ?? (await entryPointsOf(whole));
  const unread = usersOfUnread(code, "endpoints");
  const listed = await listMessages(deployedPartOf(code, services));
  const messages = withoutRelayed(program, services, withOwnMediators(listed));
  const programs = program.workspace.projects.filter(({ deployable }) => deployable);
  const hosted = appHostResources(code, programs);
  const { containers, components } = await deploymentOf(code.checkout, programs);
  const placements = [...hosted, ...containers];
  const protos = await Protos.open(code, first.project.absolute);
  const requests = new Requests(code);
  const prepared = [];
  for (const service of services) {
    const added = addedSettingsOf(code, service);
    const own = [
      ...placements.filter(({ project }) => project?.path === service.project.path),
      await ownSettingsOf(code, service.project, added.files),
    ];
    const configuration = new Configuration(own.flatMap(({ settings }) => settings));
    const sent = await requests.of({ ...service, configuration, markup: () => markupOf(code, service) });
    prepared.push({
      service,
      configuration,
      sent,
      unreadSettings: added.unread,
      addresses: distinctAddresses(own.flatMap(({ addresses }) => addresses)),
    });
  }
  const described = await checkout.map(
    "Describing services",
    prepared,
    ({ service, configuration, sent, addresses, unreadSettings }): Manifest => {
      const { name, path, kind } = service.project;
      const parts = program.workspace.projects.filter((each) => service.parts.has(each.path));
      const types = new WireTypes(program);
      const withContract = <T extends { method: string; route: string }>(end: T): T =>
        end.method === "GRPC" ? { ...end, ...protos.describe(end.route, service, types.shapes) } : end;
      const offers = entryPoints.flatMap((entry) =>
        "endpoint" in entry && serves(service, entry.endpoint, services)
          ? withContract({
              ...offerOf(program, types, entry.endpoint, entry.handler),
              ...(entry.forward && { forward: forwardOf(entry.forward, configuration) }),
            })
          : [],
      );
      const ends = leavingProcess(messages.filter(({ message, isReply }) => !isReply && service.runs(message.path)));
      const calls = sent.flatMap((each) => callsOf(each, configuration, types)).map(withContract);
      const packages = parts.flatMap((part) => part.packages.map(({ id }) => id));
      const stores = [
        ...storesOf(service, configuration, placements, packages),
        ...componentStoresOf(service, addresses, components, placements),
      ];
      return {
        ...{ name, path, kind, addresses },
        offers: offers.sort(byPlace),
        ...(parts.some((each) => unread.has(each.name)) && { hasUnseenRoutes: true }),
        ...(unreadSettings.length > 0 && { unreadSettings }),
        calls: [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()].sort(byPlace),
        messages: ends.map((end) => messageEndOf(program, types, end)).sort(byPlace),
        stores: distinctStores([...stores, ...openedStoresOf(program, service, placements, stores)]),
        shapes: types.shapes,
      };
    },
  );
  return [...described, ...hosted.flatMap(gatewayOf)];
}

function gatewayOf({ addresses, routes }: HostedResource): Manifest[] {
  const [{ host: name, path } = { host: "", path: "" }] = addresses;
  const offers = routes.map(
    ({ matched, ...route }): OfferedRoute => ({
      ...{ method: "ANY", route: joinRoute(matched), path: route.path, line: route.line, handler: "AddRoute" },
      ...{ authorization: "unknown", policies: [], parameters: [], forward: forwardOf(route, new Configuration([])) },
    }),
  );
  return offers.length > 0
    ? [{ name, path, kind: "gateway", addresses, offers, calls: [], messages: [], stores: [], shapes: {} }]
    : [];
}

const markups = new WeakMap<Deployable, Promise<string>>();

function markupOf(code: ProductCode, service: Deployable): Promise<string> {
  return remembered(markups, service, async () => {
    const projects = code.projects.filter(({ path }) => service.parts.has(path));
    const files = await Promise.all(projects.map((project) => filesOf(code, project, [".razor", ".cshtml"])));
    return files
      .flat()
      .map((file) => code.checkout.aside().text(file) ?? "")
      .join("\n");
  });
}

/** A mapped endpoint is listed under its program already, and a controller under the library that declares it. */
function serves({ project, parts }: Deployable, endpoint: { project: string }, all: readonly Deployable[]): boolean {
  const isOfProgram = all.some((each) => each.project.path === endpoint.project);
  return isOfProgram
    ? endpoint.project === project.path
    : parts.has(endpoint.project) && project.kind.startsWith("web");
}

function byPlace(a: { path: string; line: number }, b: { path: string; line: number }): number {
  return byPath(a, b) || a.line - b.line;
}
