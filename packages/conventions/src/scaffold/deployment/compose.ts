import { posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { entriesAt, entryAt, replace, type TextEntry, textOf } from "@skillwright/edits";
import { groupBy } from "@skillwright/repo";
import { engineIn, imageName, type Placement } from "@skillwright/surface/deployment";
import { plain } from "../spelling.ts";
import { listedEntries } from "./listed-entries.ts";
import type { ListingFile } from "./listing-files.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const GROUPS = ["services", "volumes", "networks", "configs", "secrets"];
/** A setting of the dashboard of health checks, which is also run from a ready image. */
const CHECK = /^HealthChecks-?UI__/i;
const DATABASE_NAME = /\b(?:Database|Initial Catalog)=([\w.-]+)/gi;

/** A container, a volume or a network, with its entries in a file and in those that override it. */
interface Resource {
  group: string;
  name: string;
  parts: { file: ListingFile; entry: TextEntry }[];
  /** For a container that runs a service. */
  service: Project | undefined;
  /** The names that its entries hold, and those of its networks. */
  uses: Set<string>;
  networks: Set<string>;
}

/** The exemplar's container, with those and the volumes that only it needs. The files of a folder count as one. */
export function composeEntries(
  wiring: Wiring,
  files: readonly ListingFile[],
  placements: readonly Placement[],
): OwnEntry[] {
  return [...groupBy(files, ({ file }) => posix.dirname(file.path)).values()].flatMap((together) => {
    const all = resourcesIn(wiring, together, placements);
    const own = ownAmong(wiring, all);
    const others = all.filter((resource) => !own.includes(resource));
    if (own.length === 0) return [];
    for (const { group, name } of own)
      wiring.names.renew(
        name,
        others.flatMap((other) => (other.group === group ? other.name : [])),
      );
    for (const { name } of others) if (!own.some((resource) => resource.name === name)) wiring.names.keep(name);
    renewDatabases(wiring, own, others);
    const shared = others.flatMap(({ group, name }) => (group === "networks" ? name : []));
    const copied = own.flatMap(({ parts }) =>
      parts.map(({ file, entry }) => ({
        ...{ file, entry, siblings: [] },
        fixed: entriesAt(entry, "networks").flatMap(({ key, value, start, end }) => {
          const range = key === undefined ? { start, end } : { start, end: file.text.indexOf(":", start) };
          return shared.includes(key ?? value ?? "") ? replace(range, textOf(file.text, range)) : [];
        }),
      })),
    );
    const routing = others.flatMap(({ service, parts, uses }) =>
      (service ? wiring.overseers.has(service) : [...uses].some((word) => CHECK.test(word))) ? parts : [],
    );
    return [...copied, ...routing.flatMap(({ file, entry }) => listedEntries(wiring, file, entry.entries))];
  });
}

function resourcesIn({ index }: Wiring, files: readonly ListingFile[], placements: readonly Placement[]): Resource[] {
  return GROUPS.flatMap((group) => {
    const entries = files.flatMap((file) => entriesAt(file.entries[0], group).map((entry) => ({ file, entry })));
    return Array.from(
      groupBy(entries, ({ entry }) => entry.key ?? ""),
      ([name, parts]) => {
        const placed = placements.find(({ addresses: [first] }) =>
          parts.some(({ file }) => first?.path === file.file.path && first.host === name.toLowerCase()),
        );
        const image = parts.map(({ entry }) => entryAt(entry, "image")?.value).find(Boolean);
        const [only, ...more] = index.mentionsIn(name);
        const isNamed = only?.start === 0 && only.end === name.length && more.length === 0 && !engineIn(image ?? "");
        const inner = parts.flatMap(({ file, entry }) =>
          entry.entries.map((each) => ({ ...each, text: textOf(file.text, each) })),
        );
        const networks = parts.flatMap(({ entry }) => entriesAt(entry, "networks"));
        return {
          ...{ group, name, parts },
          service: group === "services" ? (placed?.project ?? (isNamed ? only.service : undefined)) : undefined,
          uses: new Set(inner.flatMap(({ key, text }) => (key === "networks" ? [] : (text.match(/[\w.-]+/g) ?? [])))),
          networks: new Set(networks.map(({ key, value }) => key ?? value ?? "")),
        };
      },
    );
  });
}

function ownAmong({ exemplar, index, names }: Wiring, all: readonly Resource[]): Resource[] {
  const usersOf = ({ group, name }: Resource) =>
    all
      .filter((user) => user.name !== name || user.group !== group)
      .filter((user) => (group === "networks" ? user.networks : user.uses).has(name));
  const isDatabase = ({ parts }: Resource) =>
    parts.some(({ entry }) => engineIn(imageName(entryAt(entry, "image")?.value ?? ""))?.kind === "database");
  const servicesUsing = (resource: Resource) => new Set(usersOf(resource).flatMap(({ service }) => service ?? []));
  // One server that nothing else uses yet is there for all. It is the exemplar's where others have theirs too.
  const othersHaveTheirs = all.some(
    (resource) => isDatabase(resource) && servicesUsing(resource).size === 1 && !servicesUsing(resource).has(exemplar),
  );
  const own = all.filter(({ service }) => service === exemplar);
  // Where the services are run by hand, the file may have only a database for each.
  const userOf = (resource: Resource) => isDatabase(resource) && index.namedIn(resource.name.replace(/db$/i, ""));
  if (own.length === 0 && all.some((resource) => (userOf(resource) || exemplar) !== exemplar))
    own.push(...all.filter((resource) => userOf(resource) === exemplar));
  const isOwn = (resource: Resource) => {
    const { name, service, group } = resource;
    if (service || own.includes(resource) || [...servicesUsing(resource)].some((user) => user !== exemplar))
      return false;
    const isSpelled = names.text(name) !== name && (index.namedIn(name) ?? exemplar) === exemplar;
    const users = usersOf(resource);
    const isUsed = users.some((user) => own.includes(user));
    if (group !== "services")
      return isUsed && users.every((user) => own.includes(user)) && (isSpelled || group === "volumes");
    // A sidecar is not used by its service, but uses it.
    return isSpelled
      ? isUsed || own.some((other) => resource.uses.has(other.name))
      : isUsed && isDatabase(resource) && othersHaveTheirs;
  };
  for (let found = all.find(isOwn); found; found = all.find(isOwn)) own.push(found);
  return own;
}

/** A database container is told the name that the connection string asks for. */
function renewDatabases({ names, job }: Wiring, own: readonly Resource[], others: readonly Resource[]): void {
  const texts = own.flatMap(({ parts }) => parts.map(({ file, entry }) => textOf(file.text, entry)));
  for (const [, name = ""] of texts.join("\n").matchAll(DATABASE_NAME))
    if (!others.some(({ uses }) => uses.has(name)) && !engineIn(name))
      names.renewAs(name, /^[A-Z]/.test(name) ? `${job.service.stem}Db` : `${plain(job.service.stem)}db`);
}
