// Decides which of the slow rules a change could affect, so that a review can skip the others. In doubt, a rule runs.
import { groupBy, languageOf, type RepoFile } from "@skillwright/repo";
import type { Endpoint } from "@skillwright/surface";
import { maySetUp, type Tracer } from "@skillwright/surface/handlers";
import { type OfferedRoute, offersOf } from "@skillwright/surface/manifests";
import type { ChangeFacts } from "./change-facts.ts";
import type { ChangedCode, PlacedPrint } from "./changed-code.ts";
import { isBuildFile } from "./compare/build.ts";
import { isInert } from "./inert-files.ts";
import { bothSides, type Sides } from "./side.ts";

/** Routes, addresses and contracts also stand in these. */
const SETTINGS = /\.(?:json|ya?ml|proto|config|cshtml|razor|as[chmp]x|asax|svc|env)$|^\.env/i;
/** With more edited members than this, asking what each does takes longer than the rules. */
const MOST_ASKED = 100;

export function touchesProduct({ files }: ChangeFacts, { edited }: ChangedCode): boolean {
  return (
    [...edited.before, ...edited.after].some(({ isTest }) => !isTest) ||
    files.some(({ before, after }) =>
      [before, after].some((file) => file && (isSetting(file) || (before?.path !== after?.path && isCode(file)))),
    )
  );
}

/** The endpoints that the other side lacks, or has with another guard. */
export async function alteredEndpoints(change: ChangeFacts): Promise<Sides<Endpoint[]>> {
  const keyOf = ({ project, method, route, authorization, policies, developmentOnly, forwardsTo }: Endpoint) =>
    JSON.stringify([project.split("/").at(-1), method, route, authorization, policies, developmentOnly, forwardsTo]);
  const { before, after } = await bothSides(async (name) => groupBy(await change[name].endpoints(), keyOf));
  const lacking = (own: typeof before, other: typeof before) =>
    [...own].flatMap(([key, alike]) => (other.has(key) ? [] : alike));
  return { before: lacking(before, after), after: lacking(after, before) };
}

export function touchesSetUp(change: ChangeFacts, { edited }: ChangedCode): boolean {
  return (["before", "after"] as const).some((name) => {
    const members = groupBy(
      edited[name].filter(({ isTest }) => !isTest),
      ({ path }) => path,
    );
    return change.files.some(({ [name]: file }) => {
      const own = file && members.get(file.path);
      return own && (own.some(({ kind }) => kind === "top-level") || maySetUp(change[name].checkout.text(file) ?? ""));
    });
  });
}

export function touchesConstructors({ redeclared }: ChangedCode): boolean {
  const kinds = ["constructor", "class", "record"];
  return [...redeclared.before, ...redeclared.after].some(({ kind, isTest }) => !isTest && kinds.includes(kind));
}

/** Whether a service may offer or use anything other than it did, although its endpoints and set-up code are the same. */
export async function touchesContracts(change: ChangeFacts, code: ChangedCode, tracer: Tracer): Promise<boolean> {
  const { edited, redeclared } = code;
  if (change.files.some(({ before, after }) => [before, after].some((file) => file && isSetting(file)))) return true;
  const mayBeOnWire = ({ isTest, isPrivate, kind, hasAttributes }: PlacedPrint) =>
    !isTest && !isPrivate && (hasAttributes || (kind !== "method" && kind !== "constructor"));
  if ([...redeclared.before, ...redeclared.after].some(mayBeOnWire)) return true;

  const members = edited.after.filter(({ isTest, hasBody }) => !isTest && hasBody);
  const manifests = await change.before.manifests();
  const talking = pathsIn(manifests.map(({ offers: _, shapes: __, ...rest }) => rest));
  const shaping = pathsIn(manifests.map(({ shapes }) => shapes));
  const changed = [...edited.before, ...edited.after];
  if (members.length > MOST_ASKED || changed.some(({ path }) => talking.has(path))) return true;
  if (changed.some(({ path, kind }) => kind !== "method" && shaping.has(path))) return true;
  const offers = manifests.flatMap((each) => each.offers);
  return (
    (await altersOffers(change, new Set(changed.map(({ path }) => path)), offers)) ||
    sendsAnything(change, members, tracer)
  );
}

/** A handler's body can decide what it answers with. */
async function altersOffers(
  { after }: ChangeFacts,
  paths: ReadonlySet<string>,
  former: readonly OfferedRoute[],
): Promise<boolean> {
  const gist = ({ method, route, parameters, request, response }: OfferedRoute) =>
    JSON.stringify([method, route, parameters, request, response]);
  const known = new Set(former.map(gist));
  const near = (await after.entryPoints()).filter(({ handler }) =>
    paths.has((handler?.kind === "lambda" ? handler.file.path : handler?.scope.source?.path) ?? ""),
  );
  return offersOf(await after.program(), near).some((offer) => !known.has(gist(offer)));
}

async function sendsAnything(
  { after }: ChangeFacts,
  members: readonly PlacedPrint[],
  tracer: Tracer,
): Promise<boolean> {
  const program = await after.program();
  for (const { path, line } of members) {
    const file = program.file(path);
    for (const member of file?.members.filter(({ syntax }) => file.source.lines.lineAt(syntax.at) === line) ?? []) {
      const { effects } = await tracer.outcomeOf(member, 0);
      if (effects.some(({ kind }) => ["http", "grpc", "publish"].includes(kind))) return true;
    }
  }
  return false;
}

function pathsIn(data: unknown): Set<string> {
  const paths = new Set<string>();
  JSON.stringify(data, (key, value) => {
    if (key === "path") paths.add(value);
    return value;
  });
  return paths;
}

function isSetting(file: RepoFile): boolean {
  return file.area !== "test" && !isInert(file) && (isBuildFile(file) || SETTINGS.test(file.name));
}

function isCode({ name, area }: RepoFile): boolean {
  return area !== "test" && languageOf(name)?.name === "C#";
}
