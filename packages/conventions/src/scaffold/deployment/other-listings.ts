import { type Range, startOfLine } from "@skillwright/edits";
import { groupBy, isWithin, LineMap, languageOf, lineAt, type RepoFile, roleOf } from "@skillwright/repo";
import { some } from "@skillwright/tool-kit";
import { isCsharp } from "../../codebase.ts";
import type { Unit } from "../units/unit.ts";
import { isToolOutput, type ListingFile } from "./listing-files.ts";
import { ownerOfFile } from "./own-files.ts";
import { type OwnEntry, testsOverseer, type Wiring } from "./wiring.ts";

const MOST_FLAGGED = 8;
const NEARLY_ALL = 0.7;
const MAX_BYTES = 200_000;
const SQL = /\.sql$/i;
const NO_LISTING =
  /\.(?:mdx?|resx|\w\wproj|sln[xf]?|sql|s?css|html|cshtml|razor|vue|[jt]sx?|xaml|svg|proto|http)$|postman/i;

/** A file that names the exemplar among other services may need the new one too. Only a person can tell how. */
export async function flagOtherListings(
  wiring: Wiring,
  unit: Unit,
  listings: readonly ListingFile[],
  copied: readonly OwnEntry[],
): Promise<void> {
  const { job, index, exemplar } = wiring;
  const { codebase, draft, service } = job;
  const { aside, workspace } = codebase;
  const enough = Math.min(3, Math.max(2, index.services.length));
  const listingOf = new Map([...listings, ...copied.map(({ file }) => file)].map((each) => [each.file, each]));
  const isSetting = (file: RepoFile) => !listingOf.has(file) && workspace.ownerOf(file) && /\.json$/i.test(file.name);
  const isSettled = ({ file, sort }: ListingFile) =>
    (SQL.test(file.name) || sort === "Dockerfile") && draft.isEdited(file);
  const isCandidate = (file: RepoFile) => {
    const listing = listingOf.get(file);
    if (listing) return listing.sort !== "gateway" && !isSettled(listing) && !ownerOfFile(wiring, listing);
    const isOwnDockerfile = workspace.ownerOf(file) && !isCsharp(file) && /^Dockerfile/i.test(file.name);
    const isOpen = !isOwnDockerfile && !isWithin(unit.folder, file.absolute) && !draft.isEdited(file);
    return (
      isOpen &&
      languageOf(file.name) &&
      !NO_LISTING.test(file.name) &&
      (roleOf(file) === "source" || (isCsharp(file) && testsOverseer(wiring, file))) &&
      (aside.size(file) ?? 0) <= MAX_BYTES
    );
  };
  const found = await aside.map("Looking for lists of services", codebase.files.filter(isCandidate), (file) => {
    const text = aside.text(file) ?? "";
    if (wiring.names.text(text) === text || isToolOutput(text) || wiring.isForeign(file)) return undefined;
    const lines = new LineMap(text);
    const isQuoted = ({ start, end }: Range) => /^(["'])\1$/.test(`${text[start - 1]}${text[end]}`);
    const isKnown = (listingOf.get(file)?.sort ?? "data") !== "data";
    const holder = workspace.ownerOf(file);
    // A gateway whose routes are in code names the services by constants too.
    const needsQuotes = isCsharp(file) && !(holder && wiring.overseers.has(holder));
    const isInKey = ({ start, end }: Range) =>
      /"[\w:.-]*$/.test(text.slice(startOfLine(text, start), start)) && /^[\w:.-]*"/.test(text.slice(end));
    const isPlain = (each: Range & { isSure: boolean }) =>
      isQuoted(each) || (!needsQuotes && (isKnown || isCsharp(file) || each.isSure));
    const candidates = index.mentionsIn(text).filter((each) => isPlain(each) || isInKey(each));
    const shapeAt = (offset: number) =>
      index.masked(text.slice(startOfLine(text, offset)).split("\n", 1)[0] ?? "").replace(/[\d\s]+/g, "");
    const sharers = groupBy(candidates, ({ start }) => shapeAt(start));
    const isListed = ({ start }: Range) =>
      new Set(sharers.get(shapeAt(start))?.map((each) => each.service)).size >= enough;
    const isRepeated = ({ start }: Range) =>
      new Set(sharers.get(shapeAt(start))?.map((each) => lines.lineAt(each.start))).size >= enough;
    // A part of a string, as in "OrdersModule", counts where other services have such a line too.
    const rows = candidates
      .filter((each) => each.service === exemplar && isListed(each) && (isPlain(each) || isRepeated(each)))
      .map(({ start }) => shapeAt(start));
    const mentions = candidates.filter(
      (each) => (isPlain(each) && roleOf(file) === "source") || rows.includes(shapeAt(each.start)),
    );
    const isDone = ({ start }: Range) =>
      /^\s*(?:#|\/\/)/.test(text.slice(startOfLine(text, start), start)) ||
      copied.some(
        ({ file: own, entry }) =>
          own.file === file && entry.end >= startOfLine(text, start) && startOfLine(text, entry.start) <= start,
      );
    const left = mentions.filter(
      (each) => each.service === exemplar && !isDone(each) && (!draft.isEdited(file) || isListed(each)),
    );
    const [line, ...others] = new Set(left.map(({ start }) => lines.lineAt(start)));
    const services = new Set(mentions.map((each) => each.service)).size;
    // A service's settings name those that it needs. A dashboard's name nearly all.
    const fewest = isSetting(file) ? Math.max(enough, NEARLY_ALL * index.services.length) : enough;
    return line && services >= fewest ? { path: file.path, line, others, services } : undefined;
  });
  const flagged = new Set(draft.nextSteps.map(({ path }) => path));
  const fresh = found.filter(({ path }) => !flagged.has(path)).sort((a, b) => b.services - a.services);
  for (const { others, path, line } of fresh.slice(0, MOST_FLAGGED)) {
    const also =
      others.length > 0 ? `, also on line${others.length > 1 ? "s" : ""} ${some(others.map(String), 6)}` : "";
    draft.leave(`Names ${exemplar.name} among other services${also}: add ${service.name} if it belongs.`, {
      path,
      line,
    });
  }
  if (fresh.length > MOST_FLAGGED)
    draft.leave(`${fresh.length - MOST_FLAGGED} more files do: search for ${exemplar.name}.`);
}

/** The exemplar's database may be the only one, or be created under a condition. */
export function flagSchemas({ job, index, exemplar }: Wiring): void {
  const { codebase, draft, service } = job;
  for (const file of codebase.files) {
    if (!SQL.test(file.name) || roleOf(file) !== "source" || draft.isEdited(file)) continue;
    if (codebase.workspace.ownerOf(file) || (codebase.aside.size(file) ?? 0) > MAX_BYTES) continue;
    const text = codebase.aside.text(file) ?? "";
    const own = [...text.matchAll(/^[ \t]*CREATE\s+DATABASE\b.*/gim)].find(
      ([line]) => index.namedIn(line) === exemplar,
    );
    if (own)
      draft.leave(`Creates the database of ${exemplar.name}: add one for ${service.name}.`, {
        path: file.path,
        line: lineAt(text, own.index),
      });
  }
}
