import {
  type Applied,
  attributesOf,
  classesOf,
  displayType,
  type Program,
  type Type,
  type TypeSymbol,
} from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { checksCaller, guardsByCredentials, refusesRegardless } from "../authorization/caller-checks.ts";
import type { Mark } from "../authorization/marks.ts";
import { outsideCallsOf } from "../call-sites.ts";
import { argumentOf, type CallerFrame, frameOf, originOf, textOf } from "../operands.ts";
import type { ProductCode } from "../product-code.ts";
import { isKindOf } from "../type-shapes.ts";
import { alwaysRefuses } from "./anonymous-run.ts";
import type { Action, Dialect } from "./dialect.ts";
import { runsAtStart } from "./start-up-calls.ts";

/** A filter that bears on who may call. */
export interface Filter extends Mark {
  /** `[OverrideAuthorization]` drops only filters of this kind. */
  isAuthorization: boolean;
}

const AUTHORIZATION_FILTERS = [
  "System.Web.Mvc.IAuthorizationFilter",
  "System.Web.Http.Filters.IAuthorizationFilter",
  "System.Web.Http.Filters.AuthorizationFilterAttribute",
];
const REQUEST_HANDLERS = "System.Net.Http.DelegatingHandler";

/** With Web API's message handlers, which see every request too. */
export function globalFiltersOf(code: Pick<ProductCode, "program" | "sources">, dialect: Dialect): Filter[] {
  const { program } = code;
  const words = ["Filters", "MessageHandlers", "GlobalFilterCollection", "HttpFilterCollection"];
  const sources = code.sources.filter(
    ({ survey }) => survey.words.mayHave("Web") && words.some((word) => survey.words.mayHave(word)),
  );
  return outsideCallsOf({ program, sources }, ["Add", "Insert"]).flatMap((call) => {
    const { file, target, args, receiver } = call;
    const isHandler = dialect.isWebApi && receiver?.kind === "access" && receiver.name.name === "MessageHandlers";
    const added = (isHandler ? args.at(-1) : args[0])?.value;
    if (!added || !(isHandler || target?.owner.fullName === dialect.filters)) return [];
    const origin = originOf({ program, file, expression: added });
    const type = origin.file.typeOf(origin.expression);
    if (isHandler && !isKindOf(type, REQUEST_HANDLERS)) return [];
    const settings = origin.expression.kind === "new" ? (origin.expression.initializer ?? []) : [];
    const filter = filterOf(
      program,
      dialect,
      type,
      policiesIn(origin, { args: settings.map((value) => ({ value })) }),
      "as a global filter",
    );
    const certainty = filter && runsAtStart(program, call);
    if (!filter || certainty === "never") return [];
    return certainty === "always"
      ? filter
      : { ...filter, effect: "unknown", reason: `${filter.reason}, which may not be added` };
  });
}

/** An override at one level drops the authorization filters of the levels around it. */
export function marksOf(
  program: Program,
  dialect: Dialect,
  global: readonly Filter[],
  controller: TypeSymbol,
  action: Action,
): Mark[] {
  const onController = classesOf(controller).flatMap(({ symbol }) =>
    attributesOf(symbol).map((applied) => ({ applied, on: symbol.name })),
  );
  const levels = [action.attributes.map((applied) => ({ applied, on: "the action" })), onController];
  const find = (level: typeof onController, name: string) =>
    level.find(({ applied }) => isKindOf(applied.type, `${dialect.namespace}.${name}Attribute`));
  const allowing = find(levels.flat(), "AllowAnonymous");
  if (allowing) {
    const deaf = levels
      .flat()
      .filter(
        ({ applied: { type } }) =>
          !isKindOf(type, `${dialect.namespace}.AuthorizeAttribute`) && refusesRegardless(program, type),
      )
      .flatMap(({ applied, on }) => appliedFilter(program, dialect, applied, on) ?? []);
    return deaf.length > 0 ? deaf : [{ effect: "anonymous", reason: `AllowAnonymous on ${allowing.on}` }];
  }
  const overriding = levels.findIndex((level) => find(level, "OverrideAuthorization"));
  const filters = [
    ...levels.map((level) => level.flatMap(({ applied, on }) => appliedFilter(program, dialect, applied, on) ?? [])),
    global,
  ];
  const kept = filters.flatMap((level, index) =>
    level.filter(({ isAuthorization }) => !isAuthorization || overriding < 0 || index <= overriding),
  );
  if (kept.length > 0) return kept;
  if (guardsByCredentials(program, controller.self))
    return [{ effect: "unknown", reason: `${controller.name} checks its callers itself` }];
  return filters.flat().length > 0 ? [{ effect: "anonymous", reason: "OverrideAuthorization" }] : [];
}

function appliedFilter(
  program: Program,
  dialect: Dialect,
  { type, syntax, scope }: Applied,
  on: string,
): Filter | undefined {
  const frame = frameOf(program, scope);
  return frame && filterOf(program, dialect, type, policiesIn(frame, syntax), `on ${on}`);
}

function filterOf(
  program: Program,
  dialect: Dialect,
  type: Type,
  policies: string[],
  where: string,
): Filter | undefined {
  const reason = `${displayType(type).replace(/(?<=.)Attribute$/, "")} ${where}`;
  const methods = type.kind === "named" ? lineageOf(type.symbol).flatMap(({ members }) => members) : [];
  if (isKindOf(type, `${dialect.namespace}.AuthorizeAttribute`)) {
    const weak = methods.find((each) => dialect.checks.includes(each.name) && !alwaysRefuses(program, each));
    return weak
      ? { effect: "unknown", reason: `${reason}, whose ${weak.name} may let anyone in`, isAuthorization: true }
      : { effect: "required", reason, policies, isAuthorization: true };
  }
  if (type.kind !== "named" || !checksCaller(program, type)) return undefined;
  return { effect: "unknown", reason, isAuthorization: isKindOf(type, ...AUTHORIZATION_FILTERS) };
}

function policiesIn(frame: CallerFrame, site: Parameters<typeof argumentOf>[1]): string[] {
  return ["Roles", "Users"].flatMap((name) => {
    const text = textOf(argumentOf(frame, site, name));
    return text ? `${name.toLowerCase()} ${text}` : [];
  });
}
