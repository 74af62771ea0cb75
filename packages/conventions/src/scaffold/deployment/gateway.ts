import { allEntries, type Edit, entryAt, type Range, replace, type TextEntry, textOf } from "@skillwright/edits";
import { lineAt } from "@skillwright/repo";
import { listedEntries } from "./listed-entries.ts";
import type { ListingFile } from "./listing-files.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const CATCH_ALL = /\{(?:\*.*|everything|catch-?all|url|rest)\}$/i;
const LOCAL = /^(?=.*\b(?:localhost|127\.0\.0\.1)\b).*\b\d{4,5}\b/;
const MERGED = /^ocelot\..+\.json$/i;
const GUARDED = /\b(?:AuthenticationOptions|AuthorizationPolicy)\b/i;

/**
 * The exemplar's clusters and routes in YARP's and Ocelot's settings. A route may be in another file than its cluster.
 * Where the routes `areNumbered` by other settings, the new ones come last, so that no number changes.
 */
export function gatewayEntries(wiring: Wiring, files: readonly ListingFile[], areNumbered: boolean): OwnEntry[] {
  const { index, exemplar, names } = wiring;
  const clusters = files.flatMap((file) =>
    listsOf(file, /^Clusters$/i).flatMap(({ entries }) => entries.map((entry) => ({ file, entry }))),
  );
  const leadsTo = ({ text }: ListingFile, entry: TextEntry | undefined) =>
    entry && index.addressedIn(textOf(text, entry));
  const keys = clusters.map(({ entry }) => entry.key ?? "");
  const ownKeys = clusters
    .filter(
      ({ file, entry }) =>
        (leadsTo(file, entryAt(entry, "Destinations")) ?? index.namedIn(entry.key ?? "")) === exemplar,
    )
    .map(({ entry }) => entry.key ?? "");
  for (const key of ownKeys)
    names.renew(
      key,
      keys.filter((other) => !ownKeys.includes(other)),
    );
  const namedBy = (route: TextEntry) => index.namedIn(pathOf(route) ?? "");
  // A service has several local ports, and one may be another's elsewhere. So the paths that lead to it count first.
  const localOwnerOf = (route: TextEntry, all: readonly TextEntry[]) => {
    if (!LOCAL.test(addressOf(route))) return undefined;
    const there = all.filter((other) => addressOf(other) === addressOf(route));
    const [only, ...more] = new Set(there.flatMap((other) => namedBy(other) ?? []));
    const isServedElsewhere = all.some((other) => !there.includes(other) && namedBy(other) === only);
    return more.length === 0 && !isServedElsewhere ? only : undefined;
  };
  const placed = (copy: OwnEntry, all: readonly TextEntry[]): OwnEntry => ({
    ...copy,
    after: areNumbered ? all.at(-1) : copy.after,
    fixed: guessedPort(wiring, copy),
    replaces: areNumbered ? undefined : routesOfOwnFile(wiring, copy.file),
  });
  const isOwn = (file: ListingFile, route: TextEntry, all: readonly TextEntry[]) => {
    const cluster = entryAt(route, "ClusterId")?.value;
    if (cluster !== undefined) return ownKeys.includes(cluster);
    const service = localOwnerOf(route, all) ?? leadsTo(file, downstreamOf(route));
    if (service || namedBy(route) !== exemplar) return service === exemplar;
    // Behind one load balancer, only the path tells the services apart.
    const beside = all.filter((other) => namedBy(other) !== exemplar && addressOf(other) === addressOf(route));
    return beside.some(namedBy) || (beside.length > 1 && all.every((other) => addressOf(other) === addressOf(route)));
  };
  return [
    ...clusters
      .filter(({ entry }) => ownKeys.includes(entry.key ?? ""))
      .map((cluster) => ({ ...cluster, siblings: [] })),
    ...files.flatMap((file) => [
      ...listsOf(file, /^(?:Re)?Routes$/i).flatMap(({ entries }) =>
        routeCopies(
          wiring,
          file,
          entries,
          entries.filter((route) => isOwn(file, route, entries)),
          pathOf,
        ).map((copy) => placed(copy, entries)),
      ),
      ...listedEntries(
        wiring,
        file,
        file.entries[0]?.entries.filter(
          (section) =>
            !routesIn({ entries: [section] }).length && !listsOf({ entries: [section] }, /^Clusters$/i).length,
        ) ?? [],
      ),
    ]),
  ];
}

/** Each route of a gateway's settings, as its methods and its path. */
export function routesIn(file: Pick<ListingFile, "entries">): string[] {
  return listsOf(file, /^(?:Re)?Routes$/i).flatMap(({ entries }) =>
    entries.flatMap((route) => {
      const filters = [
        entryAt(route, "UpstreamHttpMethod"),
        entryAt(route, "Match", "Methods"),
        entryAt(route, "Match", "Hosts"),
      ];
      const values = filters.flatMap((filter) => filter?.entries.map(({ value }) => value) ?? []);
      const path = pathOf(route)?.replace(/\{[^}]*\}/g, "{}");
      return path === undefined ? [] : [...values, path].join(" ");
    }),
  );
}

/** Where the routes are in a file that is named after the exemplar, and that Ocelot finds by its name alone. */
function routesOfOwnFile({ job: { codebase }, names }: Wiring, { file, entries }: ListingFile): Range | undefined {
  const [routes, more] = entries[0]?.entries ?? [];
  const [first, last] = [routes?.entries[0], routes?.entries.at(-1)];
  if (!first || !last || more || !MERGED.test(file.name) || names.text(file.name) === file.name) return undefined;
  const gateway = codebase.workspace.ownerOf(file);
  const loaders = gateway ? [gateway, ...codebase.sourcesOf(gateway)] : [];
  const isNamed = loaders.some((each) => codebase.aside.text(each)?.includes(file.name));
  return isNamed ? undefined : { start: first.start, end: last.end };
}

function listsOf({ entries }: Pick<ListingFile, "entries">, key: RegExp): TextEntry[] {
  return allEntries(entries).filter((entry) => key.test(entry.key ?? ""));
}

function downstreamOf(route: TextEntry): TextEntry | undefined {
  return entryAt(route, "DownstreamHostAndPorts") ?? entryAt(route, "ServiceName");
}

function addressOf(route: TextEntry): string {
  return allEntries(downstreamOf(route)?.entries ?? [])
    .map(({ value }) => value)
    .join();
}

/** Where the exemplar's route leads to a local port that none of its settings has, the copy must not lead there too. */
function guessedPort({ job, index, exemplar }: Wiring, { file, entry }: OwnEntry): Edit[] {
  const known = index.portsOf(exemplar);
  const ports = LOCAL.test(addressOf(entry)) ? allEntries(downstreamOf(entry)?.entries ?? []) : [];
  return ports.flatMap((port) => {
    const { key, value = "" } = port;
    const isShared = allEntries(file.entries).some(
      (other) => addressOf(other) === addressOf(entry) && (index.namedIn(pathOf(other) ?? "") ?? exemplar) !== exemplar,
    );
    if (key?.toLowerCase() !== "port" || known.includes(value) || isShared) return [];
    const fresh = job.ports.renew(known[0] ?? value);
    job.draft.leave(
      `Check that ${job.service.name} listens on ${fresh}: no setting of ${exemplar.name} has this port.`,
      {
        path: file.file.path,
        line: lineAt(file.text, port.start),
      },
    );
    return replace(port, textOf(file.text, port).replace(value, fresh));
  });
}

function pathOf(route: TextEntry): string | undefined {
  return (entryAt(route, "Match", "Path") ?? entryAt(route, "UpstreamPathTemplate"))?.value;
}

/**
 * Routes to single endpoints belong to the exemplar's domain, so one prefix is copied, with its route for each method.
 * So is a route outside it that most services have, such as the one to their OpenAPI documents.
 */
export function routeCopies<Route extends TextEntry>(
  { job, names, index, exemplar }: Wiring,
  file: ListingFile,
  all: readonly Route[],
  own: readonly Route[],
  pathOf: (route: Route) => string | undefined,
): (OwnEntry & { entry: Route })[] {
  const named = own.length > 0 ? undefined : all.find((route) => index.namedIn(pathOf(route) ?? "") === exemplar);
  if (named)
    job.draft.leave(
      `This route is named after ${exemplar.name}, but its address is not known to be that service's. Give ${job.service.name} one, if it needs it.`,
      { path: file.file.path, line: lineAt(file.text, named.start) },
    );
  const lengthOf = (route: Route) => (CATCH_ALL.test(pathOf(route) ?? "") ? 0 : 1000) + (pathOf(route)?.length ?? 0);
  const covers = (outer: Route, inner: Route) => {
    const [wide = "", narrow = ""] = [pathOf(outer), pathOf(inner)];
    return wide !== narrow && CATCH_ALL.test(wide) && `${narrow}/`.startsWith(wide.slice(0, wide.lastIndexOf("{")));
  };
  const outermost = own.filter(
    (route) => !own.some((other) => covers(other, route) && lengthOf(other) < lengthOf(route)),
  );
  // Of two prefixes side by side, the guarded one is the API, and the open one may be its documentation.
  const guarded = outermost.filter(
    (route) => CATCH_ALL.test(pathOf(route) ?? "") && GUARDED.test(textOf(file.text, route)),
  );
  const [widest] = (guarded.length > 0 ? guarded : own).toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const [path, after] = [widest && pathOf(widest), own.at(-1)];
  if (!widest || !after || path === undefined) return [];
  const place = { path: file.file.path, line: lineAt(file.text, widest.start) };
  const others = all.filter((route) => !own.includes(route));
  const isShared = (segment: string) => others.some((route) => pathOf(route)?.split("/").includes(segment));
  const telling = path
    .split("/")
    .find((segment) => /^[\w.-]+$/.test(segment) && !isShared(segment) && !/^(?:api|v\d+)$/i.test(segment));
  const isSpelled = names.text(path) !== path;
  if (!isSpelled && telling === undefined) {
    job.draft.leave(`Give ${job.service.name} a route. A copy of this one would take the same requests.`, place);
    return [];
  }
  if (!CATCH_ALL.test(path))
    job.draft.leave(`Fit the new route to the endpoints of ${job.service.name}: it is a copy of this one.`, place);
  // `UserHistory` is more than the name of History, and unless other routes have that shape, the rest is its domain.
  const shapes = others.flatMap((route) => index.masked(pathOf(route) ?? "").split("/"));
  const isMore =
    telling !== undefined &&
    names.text(telling) !== telling &&
    index.masked(telling) !== "*" &&
    !shapes.includes(index.masked(telling));
  const segment =
    telling !== undefined && (!isSpelled || isMore) ? [[telling, names.successorOf(telling, [])] as const] : [];
  const servicesOf = (routes: readonly Route[]) =>
    new Set(routes.flatMap((route) => index.namedIn(pathOf(route) ?? "") ?? [])).size;
  const isCustomary = (route: Route) => {
    const its = pathOf(route) ?? "";
    const sharers = servicesOf(others.filter((other) => index.masked(pathOf(other) ?? "") === index.masked(its)));
    return outermost.includes(route) && names.text(its) !== its && sharers > 1 && 2 * sharers >= servicesOf(others);
  };
  // `/orders` and `/payments` may both become the new name.
  const successorOf = (its = "") => names.text(its, new Map(segment));
  const keys = new Set(all.map(({ key }) => key));
  return own
    .filter(
      (route) => pathOf(route) === path || (isCustomary(route) && successorOf(pathOf(route)) !== successorOf(path)),
    )
    .map((entry, at) => {
      const key = entry.key ?? "";
      const renamed = new Map(segment);
      if (key !== "" && names.text(key, renamed) === key)
        renamed.set(
          key,
          names.successorOf(
            key,
            others.map((route) => route.key ?? ""),
          ) + (at > 0 ? at + 1 : ""),
        );
      if (key !== "" && keys.has(names.text(key, renamed))) renamed.set(key, `${names.text(key, renamed)}${at + 1}`);
      keys.add(names.text(key, renamed));
      return { file, entry, after, siblings: [], renamed };
    });
}
