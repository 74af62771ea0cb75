/** What attributes, filters and other objects that are put on an endpoint do to its authorization. */

import { isInDebugBranch } from "@skillwright/csharp";
import {
  type Applied,
  attributesOf,
  type BoundFile,
  displayType,
  type Member,
  type Program,
  type Type,
  type TypeSymbol,
} from "@skillwright/program";
import { isA, lineageOf, objectOf } from "../attributes.ts";
import { UNKNOWN_PART } from "../routes.ts";
import { type Instance, instanceOf, isNull, itemsOf, type StartUpValue, textOf } from "../start-up/values.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { checksCaller, filtersItself, refusesRegardless } from "./caller-checks.ts";
import type { Mark } from "./marks.ts";

export interface AccessDemand extends Mark {
  /** The policies that decide, by name or as built. None stands for the default one. Absent when roles are asked for. */
  asks?: StartUpValue[] | undefined;
  /** An MVC filter does its work after the middleware, and does not replace the fallback policy. */
  isFilter?: boolean;
  /** It checks callers even where anonymous ones are allowed. */
  ignoresAnonymous?: boolean;
}

const AUTHORIZATION = "Microsoft.AspNetCore.Authorization";
const MVC = "Microsoft.AspNetCore.Mvc";

/** Of a class or a method, and of what it inherits from. */
export function demandsOn(program: Program, symbol: TypeSymbol | Member, label?: string): AccessDemand[] {
  return lineageOf(symbol).flatMap((each) => demandsOfAttributes(program, attributesOf(each), label ?? each.name));
}

export function demandsOfAttributes(
  program: Program,
  all: readonly Applied[],
  on: string,
  home?: BoundFile,
): AccessDemand[] {
  return all.flatMap((applied) => {
    if (applied.scope.source && isInDebugBranch(applied.scope.source, applied.syntax.start)) return [];
    const needsArguments = isA(applied.type, `${AUTHORIZATION}.IAuthorizeData`) || isFilterFactory(applied.type);
    const made = needsArguments ? objectOf(program, applied, home) : instanceOf(applied.type);
    return demandsOf(program, made).map((demand) => ({ ...demand, reason: `${demand.reason} on ${on}` }));
  });
}

/** `reason` is the name of its class. */
export function demandsOf(program: Program, made: Instance): AccessDemand[] {
  const { type } = made;
  const reason = nameOf(type);
  if (isA(type, `${AUTHORIZATION}.IAllowAnonymous`))
    return filtersItself(program, type)
      ? [
          { effect: "anonymous", reason },
          { effect: "unknown", reason, isFilter: true, ignoresAnonymous: true },
        ]
      : [{ effect: "anonymous", reason }];
  if (isA(type, `${MVC}.Authorization.IAllowAnonymousFilter`)) return [{ effect: "anonymous", reason, isFilter: true }];
  if (isA(type, `${AUTHORIZATION}.IAuthorizeData`)) return [{ ...requirementOf(made), reason }];
  if (isA(type, `${MVC}.Authorization.AuthorizeFilter`) && !redefinesCheck(type))
    return [{ ...requiring(itemsOf(made.args)), reason, isFilter: true }];
  if (isFilterFactory(type)) {
    const typed = made.args.flatMap(({ value }) => (value.kind === "type" ? value.type : []));
    const [filter] = [...typed, ...(type.kind === "named" ? type.args : [])];
    const own = filter && !isFilterFactory(filter) ? demandsOf(program, instanceOf(filter)) : [];
    if (own.length > 0) return own;
  }
  const isCheck = isA(type, `${AUTHORIZATION}.IAuthorizationRequirementData`) || checksCaller(program, type);
  return isCheck
    ? [{ effect: "unknown", reason, isFilter: true, ignoresAnonymous: refusesRegardless(program, type) }]
    : [];
}

/** What `RequireAuthorization` or an `AuthorizeFilter` asks with these arguments. */
export function requiring(values: readonly StartUpValue[]): Omit<AccessDemand, "reason"> {
  const parts = values.map((value) =>
    value.kind === "instance" && isA(value.type, `${AUTHORIZATION}.IAuthorizeData`)
      ? requirementOf(value)
      : { policies: policyNames([value]), asks: [value] },
  );
  const asks = parts.every((part) => part.asks) ? parts.flatMap((part) => part.asks ?? []) : undefined;
  return { effect: "required", policies: parts.flatMap(({ policies = [] }) => policies), asks };
}

function requirementOf({ type, args, fields }: Instance): Omit<AccessDemand, "reason"> {
  const stated = (value: StartUpValue | undefined) => (value && !isNull(value) ? [value] : []);
  const named = stated(fields.get("Policy") ?? args[0]?.value);
  const roles = stated(fields.get("Roles"));
  const generic = type.kind === "named" ? type.args.map(nameOf) : [];
  const policies = [...generic, ...policyNames(named), ...policyNames(roles).map((names) => `roles ${names}`)];
  return { effect: "required", policies, asks: roles.length > 0 ? undefined : named };
}

export function policyNames(values: readonly StartUpValue[]): string[] {
  const names = values.map((value) => (value.kind === "unknown" && value.name) || textOf(value));
  return names.filter((name) => name !== UNKNOWN_PART && name !== "");
}

function isFilterFactory(type: Type): boolean {
  return isA(type, `${MVC}.TypeFilterAttribute`) || isA(type, `${MVC}.ServiceFilterAttribute`);
}

function redefinesCheck(type: Type): boolean {
  return type.kind === "named" && lineageOf(type.symbol).some((each) => each.named("OnAuthorizationAsync").length > 0);
}

export function nameOf(type: Type): string {
  const name = simpleNameOf(type) || displayType(type);
  return name.replace(/(?<=.)Attribute$/, "");
}
