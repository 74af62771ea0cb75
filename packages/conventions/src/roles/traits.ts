import { type Expression, lastNameOf, nodesIn, type Span } from "@skillwright/csharp";
import {
  attributesOf,
  displayType,
  keywordOf,
  type Member,
  type Program,
  supertypesOfNamed,
  type Type,
} from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import { type RoleHolder, symbolOf } from "@skillwright/surface/roles";
import { majority } from "../inferred/peers.ts";
import { sharedStart, wordsIn } from "./nearness.ts";
import type { TraitTopic } from "./report.ts";

export interface RoleTrait {
  topic: TraitTopic;
  value: string;
  /** It follows from another, as a base's own base does. */
  isImplied?: boolean;
}

export interface SharedTrait extends RoleTrait {
  support: number;
}

const PLAIN = ["Guid", "DateTime", "CancellationToken"];

export const keyOf = ({ topic, value }: RoleTrait) => `${topic} ${value}`;

/** What more than half have, the most common first. Authorization is told in full, so that open reads hide no guarded write. */
export function sharedBy(all: readonly (readonly RoleTrait[])[]): SharedTrait[] {
  const byKey = groupBy(all.flat(), keyOf);
  const guards = all.flat().filter(({ topic }) => topic === "authorization");
  return [...new Set([...majority(all.map((traits) => traits.map(keyOf))), ...guards.map(keyOf)])].flatMap((key) => {
    const alike = byKey.get(key);
    return alike ? { ...alike[0], isImplied: alike.every(({ isImplied }) => isImplied), support: alike.length } : [];
  });
}

/** Each trait once. */
export function traitsOfHolder(program: Program, holder: RoleHolder): RoleTrait[] {
  const { type, source, work, role } = holder;
  const file = program.file(source.path);
  const members = type.members.filter(({ scope }) => scope.source === source);
  const workers = members.filter(({ syntax }) => work.includes(syntax));
  const calls = members
    .flatMap((member) => file?.codeOf(member)?.bodies ?? [])
    .flatMap(({ body }) => nodesIn(body).filter((node) => node.kind === "call"));
  const chained = calls.filter(({ callee }) => role === "endpoint" && followsMapping(callee));
  const namesOf = (some: typeof calls) => some.flatMap(({ callee }) => lastNameOf(callee)?.name ?? []);
  const direct = type.bases.map(definitionOf);
  const bases = supertypesOfNamed(type.self)
    .slice(1)
    .filter((base) => !isEveryones(base))
    .map(definitionOf);
  const words = wordsIn(type.name);
  const byTopic: Partial<Record<TraitTopic, string[]>> = {
    declared: declarationOf(holder),
    named: [1, 2, 3].flatMap((length) => (length < words.length ? `*${words.slice(-length).join("")}` : [])),
    "derives from": bases,
    attributes: [...attributeNames(type), ...majority(workers.map(attributeNames)).map((name) => `${name} on methods`)],
    authorization: authorizationOf(holder),
    "built with": constructionOf(holder),
    takes: injectedInto(holder, workers),
    "route calls": namesOf(chained),
    calls: namesOf(calls.filter((call) => !isData(holder) && !chained.includes(call))).filter(
      (name) => name !== "nameof",
    ),
    usings: (file?.usings ?? []).map((using) => textOf(holder, using).replace(/^using\s+|;$/g, "")),
    "in its file": (file?.types ?? []).flatMap((other) => (other === type ? [] : endingBeside(words, other.name))),
  };
  return Object.entries(byTopic).flatMap(([topic, values]) =>
    Array.from(new Set(values), (value) => ({
      topic: topic as TraitTopic,
      value,
      isImplied: topic === "derives from" && !direct.includes(value),
    })),
  );
}

/** What sets a name apart from its neighbour's: `*Result` for `ShipResult` beside `ShipHandler`. */
function endingBeside(words: readonly string[], name: string): string {
  const own = wordsIn(name);
  const shared = sharedStart(own, words);
  return `*${own.slice(shared > 0 && shared < own.length ? shared : -1).join("")}`;
}

function declarationOf({ type: { modifiers, outer } }: RoleHolder): string[] {
  const access = modifiers.find((word) => ["public", "internal", "private"].includes(word));
  const others = modifiers.filter((word) => ["sealed", "static", "partial", "record"].includes(word));
  return [access ?? (outer ? "private" : "internal"), ...others];
}

/** Without its type arguments: `IHandler<,>`. */
function definitionOf(type: Type): string {
  const arity = type.kind === "named" ? type.symbol.typeParameters.length : "args" in type ? type.args.length : 0;
  return displayType(type).replace(/<.*/, `<${",".repeat(Math.max(0, arity - 1))}>`);
}

function isEveryones(base: Type): boolean {
  return base.kind === "unknown" || (base.kind === "named" && base.symbol.namespace === "System");
}

function attributeNames(symbol: Parameters<typeof attributesOf>[0]): string[] {
  return attributesOf(symbol).map(({ type }) => `[${definitionOf(type).replace(/Attribute$/, "")}]`);
}

/** Whether a callee is further along a chain such as `app.MapGet(…).WithName(…)`. */
function followsMapping(callee: Expression): boolean {
  if (callee.kind !== "access" || callee.left.kind !== "call") return false;
  const earlier = callee.left.callee;
  return ROUTE_CALLS.includes(lastNameOf(earlier)?.name ?? "") || followsMapping(earlier);
}

/** Nothing is said of a type with an endpoint that cannot be told. */
function authorizationOf({ endpoints }: RoleHolder): string[] {
  const states = endpoints.map(({ authorization }) => authorization);
  if (states.length === 0 || states.includes("unknown")) return [];
  return states.includes("none") ? ["none"] : states.includes("required") ? ["required"] : ["anonymous"];
}

function isData({ role }: RoleHolder): boolean {
  return role === "entity" || role === "message";
}

function constructionOf(holder: RoleHolder): string[] {
  const { type } = holder;
  const constructors = type.members.filter(({ form, isStatic }) => form === "constructor" && !isStatic);
  const written = constructors.filter(({ modifiers }) => !modifiers.includes("implied"));
  const kinds = written.map(({ modifiers }) => {
    if (modifiers.includes("primary")) return "a primary constructor";
    return modifiers.includes("public") ? "a public constructor" : "a non-public constructor";
  });
  if (!isData(holder)) return kinds;
  const isFactory = ({ form, isStatic, type: result }: Member) =>
    form === "method" && isStatic && symbolOf(result) === type;
  const setters = type.members
    .filter(({ form, modifiers }) => form === "property" && modifiers.includes("public"))
    .map(({ syntax, scope }) => scope.source?.text.slice(syntax.at, syntax.end) ?? "");
  const isOpen = setters.some((text) => /[{;}]\s*set\b/.test(text));
  return [
    ...kinds,
    ...(type.members.some(isFactory) ? ["a static factory method"] : []),
    ...(setters.length > 0 ? [isOpen ? "public setters" : "no public setters"] : []),
  ];
}

/** What its constructors and an endpoint's handlers ask for, but for plain values. */
function injectedInto(holder: RoleHolder, workers: readonly Member[]): string[] {
  if (isData(holder)) return [];
  const takers = holder.type.members.filter(({ form }) => form === "constructor");
  const declared = [...takers, ...(holder.role === "endpoint" ? workers : [])]
    .flatMap(({ parameters }) => parameters)
    .filter(({ type }) => !keywordOf(type) && !isEveryones(type) && !PLAIN.includes(displayType(type)))
    .map(({ type }) => definitionOf(type));
  const ofLambdas = holder.work
    .flatMap((span) => (isLambda(span) ? (span.parameters ?? []) : []))
    .flatMap(({ type }) => (type?.kind === "name" && !PLAIN.includes(type.name) ? type.name : []));
  return [...declared, ...ofLambdas];
}

function isLambda(span: Span): span is Extract<Expression, { kind: "lambda" }> {
  return "kind" in span && span.kind === "lambda";
}

function textOf({ source }: RoleHolder, { start, end }: Span): string {
  return source.text.slice(start, end);
}
