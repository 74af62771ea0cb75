/** Which classes ASP.NET Core takes for controllers, and which of their methods for actions. */
import {
  type Member,
  type ProgramSource,
  sourcesDerivingFrom,
  type Type,
  type TypeSymbol,
  withDescendants,
} from "@skillwright/program";
import { allAttributesOf, isA, lineageOf, presumed } from "../attributes.ts";
import { isOrIsIn } from "../derived-types.ts";
import { type ProductCode, placeOf } from "../product-code.ts";

export interface Controller {
  type: TypeSymbol;
  project: string;
  /** A base class that is neither the framework's nor in the repository, and so may carry any attribute. */
  unseenBase: string | undefined;
  /** Only its name says that it is one. */
  isByNameAlone: boolean;
  actions: Member[];
}

export const MVC = "Microsoft.AspNetCore.Mvc";
const VERBS = ["Get", "Post", "Put", "Patch", "Delete"];
const WORDS = ["Controller", "ControllerBase", "ApiController", "Route", ...VERBS.map((verb) => `Http${verb}`)];
const OLDER_BASES = ["System.Web.Mvc.Controller", "System.Web.Mvc.AsyncController", "System.Web.Http.ApiController"];

/** `bases` are the classes of packages that are known to add nothing to `ControllerBase`. */
export async function controllersOf(
  { program, sources }: ProductCode,
  bases: readonly string[],
): Promise<Controller[]> {
  const candidates = sources.filter((source) => mayHoldController(source, bases));
  await program.preload(candidates);
  const paths = new Set(sources.map(({ path }) => path));
  const seeds = candidates
    .flatMap(({ path }) => program.file(path)?.types ?? [])
    .filter((type) => controllerOf(type, bases));
  const takesInternal = admitsInternal(program);
  return withDescendants(program, seeds)
    .map(({ type }) => type)
    .filter(({ outer, modifiers, typeParameters, places }) => {
      const isConcrete =
        !modifiers.includes("abstract") && !modifiers.includes("static") && typeParameters.length === 0;
      const isVisible = takesInternal || modifiers.includes("public");
      return isConcrete && !outer && isVisible && paths.has(places[0]?.source.path ?? "");
    })
    .filter((type) => !hasAttribute(type, "NonController"))
    .flatMap((type) => {
      const controller = controllerOf(type, bases);
      return controller && type.places[0]
        ? { ...controller, project: placeOf({ program }, type.places[0]).project }
        : [];
    });
}

/** A provider of the team's own decides what a controller is, and does not insist as MVC's does that it be public. */
function admitsInternal(program: ProductCode["program"]): boolean {
  return sourcesDerivingFrom(program, "ControllerFeatureProvider").some(({ path, text }) =>
    program.file(path)?.members.some(({ name, syntax }) => {
      const code = text
        .slice(syntax.start, syntax.end)
        .replace(/\|\|\s*base\.IsController|base\.IsController\(\w+\)\s*\|\|/, "");
      return name === "IsController" && !/\bIsPublic\b|\bbase\.IsController/.test(code);
    }),
  );
}

function mayHoldController(source: ProgramSource, bases: readonly string[]): boolean {
  const names = bases.map((base) => `base ${base.slice(base.lastIndexOf(".") + 1)}`);
  if (source.survey.clues.some((clue) => /^(?:type|base) \w*Controller(?:Base)?$/.test(clue) || names.includes(clue)))
    return true;
  return (
    WORDS.some((word) => source.survey.words.mayHave(word)) &&
    /\[\s*(?:[\w.]*\.)?(?:Route|Http[A-Z]\w+|(?:Api)?Controller)\b/.test(source.text)
  );
}

function controllerOf(type: TypeSymbol, bases: readonly string[]): Omit<Controller, "project"> | undefined {
  if (type.form !== "class") return undefined;
  const base = lineageOf(type).at(-1)?.bases.find(isClass);
  const isKnown = (names: readonly string[]) => !!base && names.some((name) => isOrIsIn(base, name));
  if (isKnown(OLDER_BASES)) return undefined;
  const unseenBase = base?.kind === "missing" && presumed(base) === base && !isKnown(bases) ? base.name : undefined;
  const isDeclared = isA(type.self, `${MVC}.ControllerBase`) || isKnown(bases) || hasAttribute(type, "Controller");
  const isNamed = /.Controller$/i.test(type.name);
  if (!isDeclared && !isNamed && !unseenBase) return undefined;
  const actions = actionsOf(type);
  const hasRoutes = [type, ...actions].some((each) => allAttributesOf(each).some((applied) => isRouting(applied.type)));
  if (!isDeclared && !hasRoutes && unseenBase) return undefined;
  return { type, unseenBase, isByNameAlone: !isDeclared && !hasRoutes, actions };
}

/** Of a package's type only the name tells whether it is an interface. */
function isClass(type: Type): boolean {
  if (type.kind === "named") return type.symbol.form === "class" && type.symbol.fullName !== "System.Object";
  return type.kind === "missing" && !/^I[A-Z][a-z]/.test(type.name);
}

export function isRouting(type: Type): boolean {
  return isA(type, `${MVC}.Routing.IRouteTemplateProvider`);
}

function hasAttribute(symbol: TypeSymbol | Member, name: string): boolean {
  return allAttributesOf(symbol).some(({ type }) => isA(type, `${MVC}.${name}Attribute`));
}

function actionsOf(type: TypeSymbol): Member[] {
  return publicMethodsOf(type).filter((method) => !hasAttribute(method, "NonAction"));
}

/** Those that the repository gives a class, without what is overridden or hidden, and without the framework's hooks. */
export function publicMethodsOf(type: TypeSymbol): Member[] {
  const methods: Member[] = [];
  const replaced = new Set<Member>();
  for (const { members } of lineageOf(type)) {
    const hiding = methods.filter(({ modifiers }) => modifiers.includes("new"));
    for (const member of members.filter(({ form, definition }) => form === "method" && !definition)) {
      const isHidden = hiding.some(
        ({ name, parameters }) => name === member.name && parameters.length === member.parameters.length,
      );
      if (!isHidden && !replaced.has(member)) methods.push(member);
      for (const base of lineageOf(member)) replaced.add(base);
    }
  }
  return methods.filter(
    (method) =>
      method.modifiers.includes("public") &&
      !method.isStatic &&
      method.typeParameters.length === 0 &&
      !(/^Dispose(?:Async)?$/.test(method.name) && method.parameters.length === 0) &&
      lineageOf(method).every(({ places }) => places.length > 0),
  );
}
