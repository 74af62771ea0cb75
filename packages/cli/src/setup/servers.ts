import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { applyEdits, replace } from "@skillwright/edits";
import { collapse, removeProperty, setProperty, valuesIn } from "@skillwright/edits/json";
import type { FileChange } from "@skillwright/edits/transaction";
import { type BundledServer, SERVERS } from "@skillwright/executor/installation";
import { InputError, isWithin } from "@skillwright/repo";
import { type HostConfig, isObject, readConfig } from "../hosts/config-file.ts";
import { entryOf, type ServerEntry } from "../hosts/entry.ts";
import type { HostPlace, Machine, SetupScope } from "../hosts/hosts.ts";
import { straysOf } from "../hosts/strays.ts";
import { launchOf, portablePath } from "./launch.ts";
import { CREATED, digestOf, type Receipt } from "./receipt.ts";
import type { SetupStep } from "./step.ts";

const EMPTY_FILE = "{}\n";

export interface Wish {
  machine: Machine;
  scope: SetupScope;
  /** The folders that the user named for the servers to read. */
  roots: readonly string[];
  /** Those that the user gave when asked, for the hosts that have no workspace. */
  asked: readonly string[];
}

/** Adds our servers to a host's file, or points them at this installation. What the user added to an entry stays. */
export function register(place: HostPlace, wish: Wish, receipt: Receipt): SetupStep[] {
  const config = readConfig(place);
  const { text: before, servers } = config;
  // Copilot CLI reads such a file, but only for as long as it lacks the key.
  if (servers === undefined && Object.values(config.top).some(isServer)) {
    throw new InputError(`Its servers are at the top of the file. Put them under "${place.key}".`);
  }
  let text = before?.trim() ? before : EMPTY_FILE;
  if (servers === undefined) text = withProperty(text, [place.key], {});
  const kept: SetupStep[] = [];
  const details: string[] = [];
  const strays = straysOf(config, place);
  // Each goes in at the top.
  for (const server of SERVERS.toReversed()) {
    const name = nameOf(server, servers);
    const path = [place.key, name];
    const existing = entryOf(servers?.[name], server);
    if (existing === undefined && servers?.[name] !== undefined) {
      kept.push({ action: "keep", path: place.file, details: [`"${name}" is an entry of your own.`] });
      continue;
    }
    const stray = strays.find((each) => each.server === server)?.value;
    const { command, args } = commandLine(server, existing ?? entryOf(stray, server), place, wish);
    if (existing?.command === command && isDeepStrictEqual(existing.args, args)) continue;
    text = existing
      ? withList(withProperty(text, [...path, "command"], command), [...path, "args"], args)
      : withProperty(text, path, { ...place.fields, ...stray, command, args });
    details.unshift(`${existing ? "~" : "+"} ${name}: ${[command, ...args].join(" ")}`);
  }
  if (details.length === 0) return kept;
  const asFound = before === undefined ? CREATED : digestOf(before);
  const apply = () =>
    receipt.add(place.file, ourNames(servers).length === 0 ? asFound : undefined, [changeOf(place, config, text)]);
  return [{ action: before === undefined ? "create" : "update", path: place.file, details, apply }, ...kept];
}

export function unregister(place: HostPlace, receipt: Receipt): SetupStep[] {
  const config = readConfig(place);
  const { text, servers } = config;
  const names = ourNames(servers);
  if (text === undefined || names.length === 0) return [];
  const without = names.reduce((rest, name) => withoutProperty(rest, [place.key, name]), text);
  const restored = restore(without, place.key, receipt.get(place.file));
  const apply = () => receipt.forget(place.file, [changeOf(place, config, restored)]);
  const details = names.map((name) => `- ${name}`);
  return [{ action: restored === undefined ? "remove" : "update", path: place.file, details, apply }];
}

/** The names of the entries that `setup` looks after. */
export function ourNames(servers: Record<string, unknown> = {}): string[] {
  return SERVERS.flatMap((server) => {
    const name = nameOf(server, servers);
    return entryOf(servers[name], server) ? name : [];
  });
}

function isServer(value: unknown): boolean {
  return isObject(value) && ("command" in value || "url" in value);
}

/** The server's own name, unless the user has renamed its entry. */
function nameOf(server: BundledServer, servers: Record<string, unknown> = {}): string {
  if (server.name in servers) return server.name;
  const renamed = Object.keys(servers).find((name) => entryOf(servers[name], server)?.isDirect);
  return renamed ?? server.name;
}

/** Also takes out the key and the file that `register` added, if it did. Undefined means no file. */
function restore(text: string, key: string, original: string | undefined): string | undefined {
  const emptied = collapsed(text, [key]);
  if (emptied === undefined) return text;
  const keyless = withoutProperty(text, [key]);
  const bare = collapsed(keyless, []);
  const isBare = bare?.trim() === "{}";
  if (original === CREATED && isBare) return undefined;
  const earlierForms = [text, keyless, bare, ...(isBare ? ["", "\n"] : [])];
  return earlierForms.find((form) => form !== undefined && digestOf(form) === original) ?? emptied;
}

function withProperty(text: string, path: readonly string[], value: unknown): string {
  return applyEdits(text, setProperty(text, path, value));
}

/** A list that keeps its length keeps its comments and its layout too. */
function withList(text: string, path: readonly string[], list: readonly string[]): string {
  const items = valuesIn(text, path);
  if (items.length !== list.length) return withProperty(text, path, list);
  return applyEdits(
    text,
    items.flatMap((item, at) => (item.value === list[at] ? [] : replace(item, JSON.stringify(list[at])))),
  );
}

function withoutProperty(text: string, path: readonly string[]): string {
  return applyEdits(text, removeProperty(text, path));
}

function collapsed(text: string, path: readonly string[]): string | undefined {
  const edits = collapse(text, path);
  return edits && applyEdits(text, edits);
}

function changeOf({ file }: HostPlace, { text: before, bom }: HostConfig, text: string | undefined): FileChange {
  return {
    absolute: file,
    content: text === undefined ? null : bom + text,
    original: before === undefined ? null : Buffer.from(bom + before),
  };
}

function commandLine(server: BundledServer, existing: ServerEntry | undefined, place: HostPlace, wish: Wish) {
  const nodeFlags = existing?.nodeFlags ?? [];
  const { command, args } = launchOf(server, place, wish.machine, nodeFlags.length > 0);
  const roots = rootsFor(existing?.roots ?? [], place, wish).flatMap((root) => ["--root", root]);
  return { command, args: [...nodeFlags, ...args, ...roots, ...(existing?.flags ?? [])] };
}

function rootsFor(
  registered: readonly string[],
  place: HostPlace,
  { machine, scope, roots, asked }: Wish,
): readonly string[] {
  if (roots.length > 0) return roots.map((root) => portablePath(root, place, machine));
  const kept = registered.filter((root) => !isAbsolute(root) || existsSync(root));
  if (place.workspace === undefined) {
    const isForProject = scope === "project" && (asked.length === 0 || isWithin(machine.project, place.file));
    const all = new Set([...kept, ...(isForProject ? [machine.project] : asked)]);
    if (all.size === 0)
      throw new InputError(
        "This host does not tell a server which project is open. Name the folders to read with --root.",
      );
    return [...all];
  }
  if (kept.length > 0) return kept;
  // Given no root, a server takes its working directory, and refuses the home folder.
  return scope === "user" && place.workspace === "." ? [] : [place.workspace];
}
