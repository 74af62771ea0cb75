// Pipelines, values files, scripts and the rest list services in many shapes. Whatever the shape, the exemplar's entry is one
// that names it, among like entries that name others.
import type { Project } from "@skillwright/dotnet-projects";
import { type TextEntry, textOf } from "@skillwright/edits";
import { lineAt } from "@skillwright/repo";
import type { ListingFile } from "./listing-files.ts";
import { joinNumbered, NUMBERED_ROUTE, renumbered } from "./numbered-entries.ts";
import { scriptEntries } from "./script-entries.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

/** The share of the shorter entry's words that the longer one must have too. */
const ALIKE = 0.6;
/** Fewer services in one line may be a command's arguments, and no list. */
const IN_ONE_LINE = 3;
const ONLY_COMMENTS = /^\s*(?:#|\/\/).*(?:[\r\n]\s*(?:#|\/\/).*)*$/;

/** Looks among these entries and, where one belongs to no single service, inside it. */
export function listedEntries(
  wiring: Wiring,
  file: ListingFile,
  given: readonly TextEntry[],
  isScript = false,
): OwnEntry[] {
  const { index, exemplar } = wiring;
  const { text, sort } = file;
  const entries = joinNumbered(text, given);
  const owners = ownersOf(wiring, text, entries);
  const isOther = (owner: Project | undefined) => owner !== undefined && owner !== exemplar;
  const siblings = entries.filter((_, at) => isOther(owners[at])).map((entry) => textOf(text, entry));
  const isInLine = isScript && entries[0]?.value !== undefined;
  // Two words of one shape, such as `test-orders test-billing`, are a list too.
  const shapes = entries.flatMap((entry, at) => (isInLine && owners[at] ? index.masked(textOf(text, entry)) : []));
  const isShaped = new Set(shapes).size < shapes.length && shapes.every((shape) => /^[a-z][\w-]*\*$/i.test(shape));
  const fewest = isInLine && !isShaped ? Math.min(IN_ONE_LINE, index.services.length) : 2;
  const isList = new Set(owners.filter(Boolean)).size >= fewest;
  const wordsOf = (entry: string) =>
    new Set(
      index
        .masked(entry)
        .toLowerCase()
        .match(/[a-z]+/g),
    );
  const isLike = (entry: TextEntry, other: TextEntry | undefined) =>
    other !== undefined && areAlike(wordsOf(textOf(text, entry)), wordsOf(textOf(text, other)));
  const namesExemplar = (part: string) => index.mentionsIn(part).some(({ service }) => service === exemplar);
  const holder = wiring.job.codebase.workspace.ownerOf(file.file);
  const isOverseers = holder !== undefined && wiring.overseers.has(holder) && /settings\b/i.test(file.file.name);
  const mayBeAnything = sort === "data" && !isOverseers;
  const isSurelyOwn = (entry: string) =>
    index.mentionsIn(entry).some(({ isSure }) => isSure) || index.listeningIn(entry) === exemplar;
  // Beside `Trips`, `TripArchiver` is something else: each other service's entry is more like the first.
  const ownWords = entries.filter((_, at) => owners[at] === exemplar).map((entry) => wordsOf(textOf(text, entry)));
  const hasCounterpart = (words: ReadonlySet<string>) =>
    siblings
      .map(wordsOf)
      .some(
        (theirs) =>
          areAlike(words, theirs) && ownWords.every((rival) => likeness(rival, theirs) <= likeness(words, theirs)),
      );
  const isCopied = (entry: TextEntry) =>
    entry.separator !== undefined &&
    (entry.key === undefined || namesExemplar(entry.key)) &&
    (!mayBeAnything || isSurelyOwn(textOf(text, entry))) &&
    hasCounterpart(wordsOf(textOf(text, entry)));
  const copied: TextEntry[] = [];

  return entries.flatMap((entry, at) => {
    if (ONLY_COMMENTS.test(textOf(text, entry))) return [];
    if (isOther(owners[at]) || !namesExemplar(textOf(text, entry))) return [];
    if (owners[at] === undefined) {
      const isCommand = !isScript && sort === "pipeline" && entry.value !== undefined;
      return listedEntries(
        wiring,
        file,
        isCommand ? scriptEntries(text, entry) : partsOf(text, entry),
        isScript || isCommand,
      );
    }
    const next = owners.findIndex((owner, other) => other > at && owner !== exemplar);
    // In a script, a line that names no service may belong to the one above it, as `make` does to `cd`.
    const follower = entries[next];
    const isWhole =
      !isScript ||
      !follower ||
      isOther(owners[next]) ||
      /\n\n|,/.test(entry.separator ?? "") ||
      isInLine ||
      isLike(entry, follower) ||
      (isOther(owners[at - 1]) && (isOther(owners[at - 2]) || isLike(entry, entries[at - 1])));
    const after = entries[next < 0 ? entries.length - 1 : next - 1] ?? entry;
    if (!isList || !isWhole || !isCopied(entry)) return [];
    if (NUMBERED_ROUTE.test(textOf(text, entry))) {
      wiring.job.draft.leave(
        `This overrides a route by its place in the gateway's settings. Add the same for the routes of ${wiring.job.service.name}, if they need it.`,
        { path: file.file.path, line: lineAt(text, entry.start) },
      );
      return [];
    }
    const numbered = renumbered(text, entry, entries, copied);
    copied.push(entry);
    return { file, entry, siblings, after: after.separator ? after : entry, ...numbered };
  });
}

/** A service that all the entries name, as in the name of a registry, tells nothing about any of them. */
function ownersOf({ index, exemplar }: Wiring, text: string, entries: readonly TextEntry[]): (Project | undefined)[] {
  const named = entries.map((entry) => new Set(index.mentionsIn(textOf(text, entry)).map(({ service }) => service)));
  const naming = named.filter(({ size }) => size > 0);
  const isEverywhere = (service: Project) =>
    service !== exemplar && naming.length > 2 && naming.every((services) => services.has(service));
  const others = entries.map((entry, at) => {
    const [only, ...more] = [...(named[at] ?? [])].filter((service) => !isEverywhere(service));
    return more.length === 0 && !textOf(text, entry).includes("\n") ? only : undefined;
  });
  const isList = new Set(others.filter(Boolean)).size > 1;
  return entries.map((entry, at) => index.ownerOf(text, entry) ?? (isList ? others[at] : undefined));
}

/** Its entries or, of a string such as `Orders|http://orders;Billing|http://billing`, its items. */
function partsOf(text: string, entry: TextEntry): TextEntry[] {
  const { value = "" } = entry;
  const separator = [";", ","].find((mark) => value.includes(mark) && !value.includes(`${mark} `));
  const at = textOf(text, entry).lastIndexOf(value);
  if (entry.entries.length > 0 || !separator || at < 0) return entry.entries;
  return Array.from(value.matchAll(new RegExp(`[^${separator}]+`, "g")), ({ 0: item, index }) => {
    const start = entry.start + at + index;
    return { start, end: start + item.length, key: undefined, value: undefined, entries: [], separator };
  });
}

/** From 0, if two entries share no word, to 1, if they have the same. */
function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const all = new Set([...a, ...b]).size;
  return all === 0 ? 1 : (a.size + b.size - all) / all;
}

function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const common = [...a].filter((word) => b.has(word)).length;
  return common >= ALIKE * Math.min(a.size, b.size) && (common > 0 || a.size + b.size < 3);
}
