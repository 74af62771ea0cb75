/** Records that belong to somebody, and whether the code that loads one asks whose it is. */
import { type CodeNode, type Creation, lastNameOf, nodesIn } from "@skillwright/csharp";
import type { Program, Type } from "@skillwright/program";
import { allAttributesOf } from "../attributes.ts";
import { checksCaller, isComparison } from "../authorization/caller-checks.ts";
import { nameOf } from "../authorization/metadata.ts";
import type { Handler } from "../framework.ts";
import { placeOf, withLibraries } from "../product-code.ts";
import type { Endpoint } from "../surface.ts";
import type { Routine } from "../trace/routine.ts";
import type { HandlerOutcome } from "../trace/tracer.ts";
import { hasWords, wordsOf } from "../words.ts";
import { propertiesOf } from "./inputs.ts";
import { markersOn } from "./precautions.ts";
import { type Sign, signsIn } from "./signs.ts";

export interface OwnedRecord {
  name: string;
  /** The parameter that picks it. */
  id: string;
  /** The property that says whose it is. An account has none: it is its holder's. */
  owner: string | undefined;
}

const BY_ID = /\b(\w+)\.Id\s*==\s*(\w+)\b(?!\.)/g;
const isOwner = hasWords("^(?:\\w+ )?(?:User|Owner|Buyer|Customer|Author|Member|Account) (?:Id|Name)$");
const isPassword = hasWords("^Password(?: Hash)?$");

export function recordPickedBy(program: Program, endpoint: Endpoint, handler: Handler): OwnedRecord | undefined {
  return recordInRoute(program, endpoint, handler) ?? recordComparedIn(program, handler);
}

/** `order => order.Id == orderId` picks a record by a parameter, wherever in the request that comes from. */
function recordComparedIn(program: Program, handler: Handler): OwnedRecord | undefined {
  const { start, end, parameters = [] } = handler.kind === "lambda" ? handler.lambda : handler.syntax;
  const source = handler.kind === "lambda" ? handler.file.source : handler.scope.source;
  for (const { index, 1: variable = "", 2: id = "" } of source?.text.slice(start, end).matchAll(BY_ID) ?? []) {
    if (!source || !parameters.some(({ name }) => name === id)) continue;
    const type = program.file(source.path)?.typeAt(start + index, start + index + variable.length);
    if (type?.kind !== "named") continue;
    const { name } = type.symbol;
    const owner = ownerOf(type, name);
    if (owner) return { name, id, owner };
  }
  return undefined;
}

/** By the words of a route, so that nothing has to be bound: `/orders/{id}` and `/x/{orderId}` pick an `Order`. */
function recordInRoute(program: Program, { route, project }: Endpoint, handler: Handler): OwnedRecord | undefined {
  const { parameters = [] } = handler.kind === "lambda" ? handler.lambda : handler.syntax;
  const id = Array.from(route.matchAll(/\{(\w*id)\b/gi), ([, name = ""]) => name).at(-1);
  if (!id || !parameters.some(({ name }) => name.toLowerCase() === id.toLowerCase())) return undefined;
  const before = route
    .slice(0, route.lastIndexOf(`{${id}`))
    .split("/")
    .slice(-3)
    .reverse();
  const said = id.length > 2 ? [id.slice(0, -2)] : before.filter((segment) => !segment.includes("{"));
  const names = said
    .map((words) => wordsOf(words).join(""))
    .flatMap((name) => [name, name.replace(/ies$/, "y").replace(/s$/, "")]);
  const inSight = withLibraries({ program }, project);
  const types = [...new Set(names)].flatMap((each) => (each ? program.typesNamed(each) : []));
  for (const { name, self, places } of types) {
    if (!places.some((place) => inSight.has(placeOf({ program }, place).project))) continue;
    const owner = ownerOf(self, name);
    if (owner || propertiesOf(self).some((property) => isPassword(property.name))) return { name, id, owner };
  }
  return undefined;
}

function ownerOf(type: Type, name: string): string | undefined {
  return propertiesOf(type).find(
    (each) => isOwner(each.name) && !each.name.toLowerCase().startsWith(name.toLowerCase()),
  )?.name;
}

/** Whether any code of a trace finds out who asks. */
export function readsCaller({ steps }: HandlerOutcome): boolean {
  return steps.some(({ routine }) => signsIn(routine).some(({ kind }) => kind === "identity"));
}

/** Whether anything on the way may keep a caller from another's record. */
export function mayCheckOwner(program: Program, { steps }: HandlerOutcome, { owner }: OwnedRecord): boolean {
  const [start, ...rest] = steps;
  if (!start) return true;
  const { member } = start.routine;
  const filters = [...allAttributesOf(member), ...allAttributesOf(member.owner)];
  const others = rest.map(({ routine }) => routine);
  const compares = ({ code }: Routine) =>
    nodesOf(code).some((node) => isComparison(node) && mentions([node], (name) => name === owner));
  return (
    filters.some(({ type }) => nameOf(type) !== "Authorize" && checksCaller(program, type)) ||
    rest.some((step) => markersOn(step).length > 0) ||
    signsIn(start.routine).some((sign) => sign.kind !== "identity" || !goesNowhere(sign, start.routine, others)) ||
    others.some((routine) => signsIn(routine).length > 0 || compares(routine)) ||
    isFilteredGlobally(program, owner)
  );
}

/** The caller's name is only tested for null, or is put in a message whose handler never looks at it. */
function goesNowhere({ at }: Sign, { code, file }: Routine, others: readonly Routine[]): boolean {
  const holds = ({ start, end }: Pick<Creation, "start" | "end">) => start <= at && at < end;
  return nodesOf(code).some((node) => {
    if (node.kind === "expression" && node.value.kind === "call" && holds(node.value))
      return /^(?:ThrowIf)?Null/.test(lastNameOf(node.value.callee)?.name ?? "");
    const taken =
      node.kind === "new" && holds(node) && file.callOf(node)?.args.find(({ value }) => holds(value))?.parameter;
    if (!taken) return false;
    const readers = others.filter(({ member }) => member.form !== "constructor");
    return !readers.some((reader) => mentions(reader.code, (name) => name.toLowerCase() === taken.name.toLowerCase()));
  });
}

/** EF Core adds such a filter to every query, where no trace sees it. */
function isFilteredGlobally({ sources }: Program, owner: string | undefined): boolean {
  const filter = new RegExp(`HasQueryFilter\\([^;]{0,300}\\.${owner}\\b`);
  return owner !== undefined && sources.some(({ text }) => filter.test(text));
}

function mentions(code: readonly CodeNode[], test: (name: string) => boolean): boolean {
  return nodesOf(code).some((node) => node.kind === "name" && test(node.name));
}

function nodesOf(code: readonly CodeNode[]): CodeNode[] {
  return code.flatMap((root) => nodesIn(root));
}
