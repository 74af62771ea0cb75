// Tells the exemplar's domain from what any service of its kind could have, by the roles that its types play.

import {
  type DeclaredSymbol,
  displayType,
  isSameSymbol,
  type Member,
  mentionsOf,
  type Program,
  type Type,
  type TypeSymbol,
} from "@skillwright/program";
import type { ProductCode } from "@skillwright/surface";
import { ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import { CODE_ROLES } from "@skillwright/surface/role-signs";
import { type RoleHolder, Roles, symbolOf } from "@skillwright/surface/roles";
import { isContext, supertypesOf } from "@skillwright/surface/scaffolding";
import { ROLE_WORD } from "../../inferred/project-name.ts";
import { isSetUpName } from "../../inferred/set-up-calls.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { nounPattern, withoutStem } from "../spelling.ts";
import { callsIn } from "../syntax.ts";
import { SiblingTypes } from "./counterparts.ts";
import { isDomainRoute, isProbeRoute } from "./routes.ts";
import { type ExemplarFile, isEntry, outermostOf, spansOf } from "./sources.ts";

/**
 * A `frame` sets the service up, and stays less the lines that need the domain. A `part` stays whole if something that
 * stays needs it, and it needs nothing of the domain.
 */
export type Standing = "frame" | "part" | "domain";

/** A service may serve any domain. */
const ROLES = CODE_ROLES.filter((role) => role !== "service");
const REGISTRIES = ["IServiceCollection", "IHostApplicationBuilder", "WebApplicationBuilder", "HostApplicationBuilder"];
const HOST_TYPES = [
  ...REGISTRIES,
  ...["IHostBuilder", "IWebHostBuilder", "IFunctionsHostBuilder", "ContainerBuilder"],
  ...["IHost", "WebApplication", "IApplicationBuilder", "IEndpointRouteBuilder", "RouteGroupBuilder"],
];

export class Domain {
  readonly counterparts: SiblingTypes;
  /** The names of its entities, other than the exemplar's own name. */
  readonly nouns: string[];
  /** The types that map routes of the domain by calls, with their files. */
  readonly mappers = new Map<TypeSymbol, ExemplarFile>();
  readonly #files = new Map<TypeSymbol, ExemplarFile[]>();
  readonly #noun: RegExp;
  readonly #sharedNoun: RegExp;

  private constructor(
    private readonly job: Job,
    program: Program,
    private readonly exemplar: Exemplar,
    sources: readonly ExemplarFile[],
    readonly holders: readonly RoleHolder[],
    /** The names of the entities of shared libraries. */
    sharedNouns: readonly string[],
    /** The types that a module's host names. */
    private readonly registered: readonly TypeSymbol[],
  ) {
    this.counterparts = new SiblingTypes(program, exemplar);
    for (const source of sources) {
      for (const type of source.types) this.#files.set(type, [...(this.#files.get(type) ?? []), source]);
      if (source.project.kind !== "test") for (const type of mappersIn(job, source)) this.mappers.set(type, source);
    }
    this.nouns = holders
      .filter(({ role, type }) => role === "entity" && this.#files.has(type) && !this.counterparts.isUsual(type))
      .map(({ type }) => type.name)
      .filter((name) => withoutStem(name, exemplar.stem) !== "*");
    this.#noun = nounPattern(this.nouns);
    this.#sharedNoun = nounPattern(sharedNouns);
  }

  static async of(
    job: Job,
    code: ProductCode,
    exemplar: Exemplar,
    sources: readonly ExemplarFile[],
    registered: readonly TypeSymbol[],
  ) {
    const all = sources.map(({ bound }) => bound.source);
    const roles = new Roles(code, all);
    const holders: RoleHolder[] = [];
    for (const role of ROLES) holders.push(...(await roles.holders(role)).filter(({ source }) => all.includes(source)));
    const shared = (await roles.holders("entity")).flatMap(({ source, type }) =>
      all.includes(source) ? [] : type.name,
    );
    return new Domain(job, code.program, exemplar, sources, holders, shared, registered);
  }

  verdictOn(type: TypeSymbol): Standing {
    const files = this.#files.get(type) ?? [];
    if (files.length === 0 || files.some(({ isGenerated }) => isGenerated)) return "domain";
    if (isEntry(type) || isContext(type)) return "frame";
    const registers = type.members.some((member) => takes(member, REGISTRIES));
    if (registers && this.#rolesOf(type).every(({ role }) => role === "endpoint")) return "frame";
    if (this.#rolesOf(type).length > 0 || this.mappers.has(type)) {
      if (this.registered.includes(type) && this.mappers.has(type)) return "frame";
      return this.#isPlumbingWithRole(type) ? "part" : "domain";
    }
    // What is left of a test's fixture is of no use if it still fills the exemplar's tables.
    const isStocked = (file: ExemplarFile) =>
      file.project.kind === "test" && file.text.match(/".*"/g)?.some((text) => this.hasNoun(text));
    if (files.some(isStocked)) return "domain";
    if (this.#setsUp(type)) return "frame";
    if (this.hasNoun(type.name) || this.#carriesDomain(type)) return "domain";
    const pattern = ROLE_WORD.test(this.exemplar.stem) ? type.name : withoutStem(type.name, this.exemplar.stem);
    if (pattern === type.name) return "part";
    // What is named after the exemplar is its domain, unless it is so named as a matter of form.
    const isMarker = pattern !== "*" && writtenMembersOf(type).length === 0;

    return isMarker || isException(type) || this.isPlugged(type) || this.counterparts.isCommon(type)
      ? "part"
      : "domain";
  }

  /** It is wanted though nothing that stays may name it. */
  isRoot(type: TypeSymbol): boolean {
    const verdict = this.verdictOn(type);
    if (verdict === "domain") return false;
    // Tests get at a host through a public class that is named as its entry point is.
    if (this.registered.includes(type) || isEntry(type) || type.name === "Program") return true;
    // A marker by which each sibling's assembly is found.
    const isBare =
      writtenMembersOf(type).length === 0 &&
      supertypesOf(type.self).every((base) => base === type.self || displayType(base) === "object");
    if (isBare && this.counterparts.isCommon(type)) return true;
    const hasCode = writtenMembersOf(type).some(({ form }) => form === "method");
    const isFoundByScan = this.isPlugged(type) && hasCode && !type.modifiers.includes("abstract");
    if (verdict === "frame")
      return isFoundByScan && !isContext(type) && (!this.hasNoun(type.name) || this.counterparts.isUsual(type));
    const isFixture = this.#files.get(type)?.[0]?.project.kind === "test";
    return (
      this.#rolesOf(type).some(({ role }) => role !== "message" && role !== "entity") ||
      (isFoundByScan && (isFixture || this.counterparts.isCommon(type))) ||
      this.#isBaseOfDomain(type)
    );
  }

  /** Code outside the unit can call it: it has a base from there, or is middleware. */
  isPlugged(type: TypeSymbol): boolean {
    const isOutside = (base: Type) =>
      base.kind === "missing" ||
      (base.kind === "named" && !this.#files.has(base.symbol) && !/^System\b/.test(base.symbol.namespace));
    return supertypesOf(type.self).some(isOutside) || type.members.some((member) => takes(member, ["RequestDelegate"]));
  }

  /** A row, such as a permission, that only the exemplar has in a table of which each sibling has its own. */
  isParticularConstant(symbol: DeclaredSymbol): boolean {
    if (symbol.kind !== "member" || !symbol.modifiers.includes("const")) return false;
    const table = outermostOf(symbol);
    const isRenamed = [table, symbol].some(({ name }) => this.renamed(name) !== name);
    if (!this.#files.has(table) || isRenamed || !this.counterparts.isCommon(table)) return false;
    return mentionsOf(this.counterparts.of(table), [symbol.name]).length === 0;
  }

  hasNoun(name: string): boolean {
    return name.search(this.#noun) >= 0;
  }

  withoutNouns(text: string): string {
    return text.replace(this.#noun, "*");
  }

  hasSharedNoun(name: string): boolean {
    return name.search(this.#sharedNoun) >= 0;
  }

  /** A name of something that stays, as the new service has it. */
  renamed(name: string): string {
    const { stem } = this.job.service;
    return this.exemplar.renamer.identifier(this.withoutNouns(name)).replaceAll("*", stem);
  }

  #rolesOf(type: TypeSymbol): RoleHolder[] {
    return this.holders.filter((holder) => holder.type === type);
  }

  #setsUp(type: TypeSymbol): boolean {
    const members = writtenMembersOf(type);
    const extendsSomething = ({ syntax, name, parameters: [first] }: Member) => {
      const own = symbolOf(first?.type);
      return syntax.extension !== undefined && isSetUpName(name) && !(own && this.#files.has(own));
    };
    const isProcedure = members.some(({ form }) => form === "method") && members.every(({ isStatic }) => isStatic);
    return (
      members.some((member) => member.form === "method" && (takes(member, HOST_TYPES) || extendsSomething(member))) ||
      (isProcedure && (this.registered.includes(type) || this.counterparts.isCommon(type))) ||
      (type.form === "interface" &&
        [...this.#files.keys()].some((other) => isContext(other) && derives(other, type) && !this.hasNoun(type.name)))
    );
  }

  /** Data in the shape of a shared entity, or a message, which builds on a shared library's base. */
  #carriesDomain(type: TypeSymbol): boolean {
    const members = writtenMembersOf(type);
    if (type.form === "interface" || members.length === 0 || members.some(({ form }) => form === "method"))
      return false;
    const bases = supertypesOf(type.self).flatMap((base) => symbolOf(base) ?? []);
    const isMessage = bases.some((base) => !this.#files.has(base)) && !isException(type);
    const isPlumbing = this.counterparts.isUsual(type) && withoutStem(type.name, this.exemplar.stem) === type.name;
    return (isMessage || this.hasSharedNoun(type.name)) && !isPlumbing;
  }

  /** An outbox's handler or a probe's controller, which the siblings have too. Messages from outside never are. */
  #isPlumbingWithRole(type: TypeSymbol): boolean {
    const roles = this.#rolesOf(type);
    const endpoints = roles.flatMap((holder) => holder.endpoints);
    if (this.mappers.has(type)) return false;
    if (endpoints.length > 0)
      return (
        endpoints.every(({ method }) => method === "GET") &&
        endpoints.some(({ route }) => isProbeRoute(route)) &&
        (this.counterparts.of(type).length > 0 || type.modifiers.includes("static"))
      );
    const isConsumed = this.holders.some(
      ({ role, subjects }) => role === "consumer" && subjects.some((each) => symbolOf(each) === type),
    );
    return (
      !isConsumed &&
      roles.every(({ role }) => role !== "page" && (role !== "consumer" || type.typeParameters.length > 0)) &&
      withoutStem(type.name, this.exemplar.stem) === type.name &&
      this.counterparts.isUsual(type) &&
      !(this.exemplar.unit.kind === "worker" && roles.some(({ role }) => role === "worker"))
    );
  }

  /** Such as `Entity` and `IAggregateRoot`, on which the new domain will build too. */
  #isBaseOfDomain(type: TypeSymbol): boolean {
    const heirs = new Set(this.holders.flatMap((holder) => (derives(holder.type, type) ? holder.type : [])));
    return (
      heirs.size > (type.typeParameters.length > 0 ? 0 : 1) && withoutStem(type.name, this.exemplar.stem) === type.name
    );
  }
}

export function derives(type: TypeSymbol, base: TypeSymbol): boolean {
  return (
    type !== base && supertypesOf(type.self).some((each) => each.kind === "named" && isSameSymbol(each.symbol, base))
  );
}

function takes({ parameters }: Member, names: readonly string[]): boolean {
  return parameters.some(({ type }) => names.includes(displayType(type)));
}

function writtenMembersOf({ members }: TypeSymbol): Member[] {
  return members.filter(({ modifiers }) => !modifiers.includes("implied"));
}

function mappersIn({ parser }: Job, source: ExemplarFile): TypeSymbol[] {
  if (source.isGenerated || !ROUTE_CALLS.some((name) => source.text.includes(name))) return [];
  const offsets = parser.read(source.text, ({ root }) =>
    callsIn(root).flatMap((call) => (isDomainRoute(call) ? call.nameNode.startIndex : [])),
  );
  const ownerAt = (at: number) =>
    source.types.find((type) => spansOf(type, source).some(({ start, end }) => start <= at && at < end)) ??
    source.bound.members.find(({ form }) => form === "top-level")?.owner;
  return offsets.flatMap((at) => ownerAt(at) ?? []);
}

function isException({ self }: TypeSymbol): boolean {
  return supertypesOf(self).some((base) => displayType(base) === "Exception");
}
