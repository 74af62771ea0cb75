/** The databases, caches and brokers that a service's settings lead to. Only a server's and a database's name come out. */
import { posix } from "node:path";
import { groupBy } from "@skillwright/repo";
import { wordsOf } from "@skillwright/secrets";
import { parse } from "@tediousjs/connection-string";
import type { Configuration, ConfiguredValue } from "../deployment/configuration.ts";
import { imageName, type Placement } from "../deployment/placement.ts";
import { ENGINES, engineIn, startedOf } from "./engines.ts";
import type { Store } from "./manifest.ts";
import type { Deployable } from "./services.ts";
import { isLoopback } from "./targets.ts";

const USUAL_PORTS = ["1433", "5432", "3306", "27017", "6379", "5672", "9092", "9200", "2113"];
const NAMES_SERVER =
  /(?:connection ?(?:strings?)?|host ?(?:names?|address)?|servers?|urls?|uri|endpoints?|address|configuration|redis)(?: \d+)?$/;
const OF_ANOTHER_KIND = /^(?:Serilog|NLog|Logging|HealthChecks[\w-]*):/i;
const NAME = /^[\w][\w.-]{0,99}$/;

export function storesOf(
  service: Deployable,
  configuration: Configuration,
  placements: readonly Placement[],
  packages: readonly string[],
): Store[] {
  const ofPackages = ENGINES.filter(
    ({ kind, sign, clients }) => kind === "database" && !clients && packages.some((id) => sign.test(wordsOf(id))),
  );
  const hasSqlite = packages.some((id) => /sqlite/i.test(id));
  return [...groupBy(configuration.all, ({ key }) => key.toLowerCase()).values()].flatMap((values) => {
    const [{ key }] = values;
    if (OF_ANOTHER_KIND.test(key) || isTurnedOff(configuration, key)) return [];
    const stores = values.flatMap((each) => storeIn(each, configuration, placements, service, hasSqlite) ?? []);
    // A bare IP address says less of a server than its name in another environment.
    const store = stores.find(({ server = "" }) => !/^[\d.:]+$/.test(server)) ?? stores[0];
    if (!store || ![values[0], ...referrersOf(configuration, key)].some((each) => isRead(service, each))) return [];
    const clients = ENGINES.find(({ engine }) => engine === store.engine)?.clients;
    if (clients && (!packages.some((id) => clients.test(id)) || /\blog(?:s|ging)?\b/.test(wordsOf(key)))) return [];
    const engine = store.engine ?? (ofPackages.length === 1 ? ofPackages[0]?.engine : undefined);
    return { ...store, ...(engine && { engine }) };
  });
}

/** Several keys and several environments name one store, and the best evidence comes first. */
export function distinctStores(all: readonly Store[]): Store[] {
  // An app host can hand over a whole server, on which the service's own settings name the database.
  const isWholeServer = ({ kind, engine, name, server }: Store) =>
    kind === "database" && !server && all.some((each) => each.engine === engine && each.server === name);
  return Array.from(
    groupBy(
      all.filter((store) => !isWholeServer(store)),
      // The name of an app host's resource cannot have the underscores of the database that it stands for.
      ({ kind, engine, name, server }) =>
        kind === "database" ? `${name.replaceAll("-", "_")} ${server}`.toLowerCase() : `${kind} ${engine}`,
    ).values(),
    ([first]) => first,
  );
}

function storeIn(
  setting: ConfiguredValue,
  configuration: Configuration,
  placements: readonly Placement[],
  { project }: Deployable,
  hasSqlite: boolean,
): Store | undefined {
  const { key, value, source, path, line } = setting;
  const isConnection = /^ConnectionStrings:/i.test(key) || NAMES_SERVER.test(wordsOf(key));
  const parts = partsOf(value);
  const part = (...names: string[]) => names.map((name) => parts.get(name)).find(Boolean);
  const stated = part("server", "data source", "datasource", "host", "address", "addr", "endpoint", "accountendpoint");
  if (!isConnection && !stated) return undefined;
  if (stated && (/\.(?:db|sqlite3?)$/i.test(stated) || (hasSqlite && parts.size === 1 && parts.has("data source"))))
    return {
      kind: "database",
      engine: "SQLite",
      name: posix.basename(stated.replaceAll("\\", "/")),
      server: project.name,
      local: true,
      path,
      line,
    };
  const [, scheme = "", written = "", port = part("port"), rest] =
    /^(?:([a-z+]+):\/\/(?:.*@)?|tcp:)?([^:,/;?]*)(?:[:,](\d+))?(?:[^/]*\/([^/?]*))?/i.exec(stated ?? value) ?? [];
  const [host = "", instance] = written.toLowerCase().split("\\");
  const isHere = isLoopback(host) || [".", "(local)", "(localdb)"].includes(host);
  const placement = placements.find(({ addresses }) =>
    addresses.some((each) => (isHere ? each.port === Number(port) : each.host === host)),
  );
  if (placement?.project) return undefined;
  const signs = [
    imageName(placement?.runs ?? ""),
    scheme,
    part("accountendpoint") ? "cosmos" : "",
    scheme.startsWith("http") && !engineIn(key)?.isOverHttp ? "" : key,
  ];
  const known = signs.map(engineIn).find(Boolean);
  const beside = (each: string) =>
    ["DatabaseName", "Database"].flatMap((name) => configuration.at(each.replace(/[^:]*$/, name)))[0]?.value;
  // The path of MongoDB's URL may only be where the user signs in.
  const chosen = () =>
    referrersOf(configuration, key)
      .map((each) => beside(each.key))
      .find(Boolean);
  const database =
    part("database", "initial catalog") ?? (known?.kind === "database" ? chosen() || rest || beside(key) : undefined);
  const kind = database ? "database" : known?.kind;
  if (!kind) return undefined;
  const suffix = instance ? `\\${instance}` : port && !USUAL_PORTS.includes(port) ? `:${port}` : "";
  // On a developer's machine, or under its full name in a cluster, the broker is the one that the repository starts.
  const ofKind = known && kind !== "database" ? startedOf(known, placements) : undefined;
  const inCluster = /^([^.]+)\.[^.]+\.svc(?:\.|$)/.exec(host)?.[1];
  const started = isHere || ofKind?.addresses.some((each) => each.host === inCluster) ? ofKind : undefined;
  const server =
    (placement ?? started)?.addresses[0]?.host ??
    (isHere ? `localhost${suffix}` : NAME.test(host) ? host + suffix : undefined);
  const isNamed = database !== undefined && NAME.test(database);
  const engine = known?.kind === kind ? known.engine : undefined;
  const fallback = kind === "database" ? (key.split(":").at(-1) ?? "") : (engine ?? "");
  return {
    kind,
    ...(engine && { engine }),
    name: isNamed ? database : server && !database && !server.startsWith("localhost") ? server : fallback,
    ...(server && (isNamed || kind !== "database") && { server }),
    ...((isHere ||
      started ||
      source === "app host" ||
      ["compose", "tye"].includes(placement?.addresses[0]?.source ?? "")) && {
      local: true,
    }),
    ...{ path, line },
  };
}

/** The settings that pick a connection string by its name, as `Files:ConnectionStringName` does. */
function referrersOf({ all }: Configuration, key: string): ConfiguredValue[] {
  const name = /^ConnectionStrings:(.+)/i.exec(key)?.[1]?.toLowerCase();
  return name
    ? all.filter((each) => each.value.toLowerCase() === name && /:[^:]*connection[^:]*$/i.test(each.key))
    : [];
}

function partsOf(value: string): Map<string, string> {
  try {
    return new Map(/^[\w ]+=/.test(value) ? parse(value) : []);
  } catch {
    return new Map();
  }
}

/** A setting that no code names is left over, or copied from another service. */
function isRead({ sources, runs }: Deployable, { key, source }: ConfiguredValue): boolean {
  const name = /^(?:ConnectionStrings:)?([\w.-]+)$/i.exec(key)?.[1];
  const naming = name && new RegExp(String.raw`\b${name.replaceAll(".", "\\.")}\b`, "i");
  return source === "app host" || !naming || sources.some(({ text, path }) => naming.test(text) && runs(path));
}

/** Its section is one of several, and a `Provider` beside them picks another. */
function isTurnedOff({ all }: Configuration, key: string): boolean {
  const parts = key.toLowerCase().split(":");
  return parts.slice(0, -1).some((section, index) => {
    const around = parts
      .slice(0, index)
      .map((each) => `${each}:`)
      .join("");
    const chosen = all.filter((each) => each.key.toLowerCase() === `${around}provider`);
    const picksSibling = chosen.some(({ value }) =>
      all.some((each) => each.key.toLowerCase().startsWith(`${around}${value.toLowerCase()}:`)),
    );
    // Under `Redis`, the store is settled, and a `Provider` picks the client library.
    if (!picksSibling && engineIn(around)) return false;
    return (
      chosen.length > 0 &&
      !chosen.some(({ value }) => value.toLowerCase() === section) &&
      !section.startsWith("connection")
    );
  });
}
