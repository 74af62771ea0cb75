// The endpoint or worker of the exemplar that the sample should look like, and where the sample goes.

import { posix } from "node:path";
import type { Program, TypeSymbol } from "@skillwright/program";
import { type Endpoint, UNKNOWN_PART } from "@skillwright/surface";
import type { RoleHolder } from "@skillwright/surface/roles";
import { guardsOn, routeLead } from "@skillwright/surface/scaffolding";
import { majority } from "../../inferred/peers.ts";
import type { Job } from "../job.ts";
import type { ExemplarFile } from "../skeleton/sources.ts";
import type { Study } from "../skeleton/study.ts";
import { plain, rootOf, withoutStem, wordsOf } from "../spelling.ts";
import { lieAtRoot, sharedPrefixOf } from "./route-prefix.ts";

export interface Model {
  type: TypeSymbol;
  source: ExemplarFile;
  holder: RoleHolder | undefined;
  endpoints: readonly Endpoint[];
  /** It maps its routes by calls. */
  isMapper: boolean;
}

export interface Models {
  best: Model | undefined;
  /** All that are of the style of the best. */
  alike: Model[];
  isGuarded: boolean;
  /** What the prefix that most of the routes have becomes. */
  prefix: string | undefined;
  /** Its routes have no prefix, as behind a gateway that strips it. */
  isAtRoot: boolean;
}

export function modelsIn(study: Study, program: Program): Models {
  const { job, exemplar, sources, domain } = study;
  const { kind } = exemplar.unit;
  const roles = kind === "worker" ? ["worker"] : kind === "function" ? ["endpoint", "worker"] : ["endpoint"];
  const holders = domain.holders.filter(
    ({ role, type, endpoints }) =>
      roles.includes(role) &&
      (domain.verdictOn(type) === "domain" || domain.mappers.has(type)) &&
      !endpoints.some(({ method }) => method === "GRPC" || method === "HUB"),
  );
  const types = new Set([...holders.map(({ type }) => type), ...(kind === "worker" ? [] : domain.mappers.keys())]);
  const all = [...types].flatMap((type): Model[] => {
    const holder = holders.find((each) => each.type === type);
    const source = domain.mappers.get(type) ?? sources.find(({ bound }) => bound.source === holder?.source);
    return source
      ? [{ type, source, holder, endpoints: holder?.endpoints ?? [], isMapper: domain.mappers.has(type) }]
      : [];
  });
  const mappers = all.filter(({ isMapper }) => isMapper);
  const alike = 2 * mappers.length >= all.length ? mappers : all.filter(({ isMapper }) => !isMapper);
  const has = (test: (endpoint: Endpoint) => boolean) => (model: Model) => Number(model.endpoints.some(test));
  const isRequired = ({ authorization }: Endpoint) => authorization === "required";
  // A package's attribute that may be a guard counts as one, since an open sample is the worse mistake.
  const isInDoubt = ({ type, endpoints }: Model) =>
    endpoints.some(({ authorization }) => authorization === "unknown") && guardsOn(program, type).length > 0;
  const isRead = ({ method }: Endpoint) => method === "GET";
  // The plainest read asks for the least permission.
  const shortestRoute = ({ endpoints }: Model) =>
    Math.min(Number.MAX_SAFE_INTEGER, ...endpoints.map(({ route }) => route.length));
  const merit = (model: Model) =>
    4 * has(isRequired)(model) +
    2 * has((each) => isRead(each) && isRequired(each))(model) +
    has(isRead)(model) +
    has(() => true)(model);
  const routes = all.flatMap(({ endpoints }) => endpoints.filter(isWhollyKnown).map(({ route }) => route));
  const isAtRoot = kind !== "module" && lieAtRoot(routes);
  return {
    best: alike.toSorted((a, b) => merit(b) - merit(a) || shortestRoute(a) - shortestRoute(b))[0],
    alike,
    isGuarded: policyGuards(job) || all.some((model) => has(isRequired)(model) || isInDoubt(model)),
    prefix: isAtRoot ? undefined : sharedPrefixOf(study, routes),
    isAtRoot,
  };
}

export function isWhollyKnown({ route, prefixUnknown }: Endpoint): boolean {
  return !prefixUnknown && !route.includes(UNKNOWN_PART);
}

export function policyGuards({ service, rulesFor }: Job): boolean {
  return rulesFor(service).some(({ require }) => require?.authorization === "all");
}

/** `GetShippingStatusEndpoint` where each endpoint has a class, and else `ShippingApi` or `ShippingEndpoints`. */
export function typeNameLike(stem: string, { alike }: Models): string {
  const endings = alike.map(({ type }) => wordsOf(type.name).at(-1) ?? "");
  const [ending = ""] = majority(endings.map((each) => [each]));
  const isOneEach = alike.every(({ endpoints }) => endpoints.length < 2) && (alike.length > 1 || ending === "Endpoint");
  if (isOneEach) return `Get${stem}Status${ending}`;
  return stem + ((alike.length > 1 || ending === "Api") && ending ? ending : "Endpoints");
}

/** The model's folder, with the sample's feature in place of the exemplar's. */
export function folderLike({ job, domain, exemplar }: Study, { alike }: Models, { source, endpoints }: Model): string {
  const foldersOf = ({ path }: ExemplarFile) =>
    posix
      .dirname(path)
      .split("/")
      .filter((name) => name !== ".");
  const resources = alike
    .flatMap((each) => each.endpoints)
    .map(({ route }) => plain(rootOf(route.replace(/^\//, "").slice(routeLead(route).length).split("/")[0] ?? "")));
  const isParticular = (name: string) =>
    domain.renamed(name) !== name ||
    domain.hasSharedNoun(name) ||
    wordsOf(name).some((word) => resources.includes(plain(rootOf(word)))) ||
    2 * alike.filter((other) => foldersOf(other.source).includes(name)).length <= alike.length;
  const folders = foldersOf(source);
  // In a host, the folder that is named after the module is the module's own.
  const isAnnex = (name: string) =>
    !exemplar.counterparts.has(source.project) && withoutStem(name, exemplar.stem) === "*";
  const particular = folders.filter((name) => isParticular(name) && !isAnnex(name));
  const feature = endpoints.length < 2 ? `Get${job.service.stem}Status` : "Status";
  const renamed = folders.flatMap((name) => {
    if (!particular.includes(name)) return domain.renamed(name);
    if (name === particular[0])
      return particular.length > 1 || name.endsWith("s") ? `Status${/Endpoints$/.exec(name)?.[0] ?? ""}` : feature;
    return name === particular.at(-1) && feature !== "Status" ? feature : [];
  });
  return renamed.join("/") || ".";
}
