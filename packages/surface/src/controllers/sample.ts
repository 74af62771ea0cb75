import { type Applied, attributesOf, displayType, type Program, type TypeSymbol } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { checksCaller } from "../authorization/caller-checks.ts";
import {
  constantText,
  endpointsSummary,
  type SampleBrief,
  type SampleCode,
  statusHandler,
  statusTest,
} from "../scaffolding/scaffolding.ts";
import { isKindOf } from "../type-shapes.ts";

const MVC = "Microsoft.AspNetCore.Mvc";
const AUTHORIZATION = "Microsoft.AspNetCore.Authorization";

/** With the model's base class, guards and version where they can be had, under a route like the model's. */
export function controllerSample(brief: SampleBrief): SampleCode {
  const { program, stem, prefixLike, model, isGuarded, carry } = brief;
  const typeName = `${stem}Controller`;
  const base = model && usableBaseOf(model.type, brief);
  const inherited = base?.symbol ? lineageOf(base.symbol).flatMap(attributesOf) : [];
  const named = (name: string) => (each: Applied) => displayType(each.type).replace(/Attribute$/, "") === name;
  const own = model ? attributesOf(model.type) : [];
  const guarding = model ? guardsOn(program, model.type) : [];
  const carried = isGuarded ? guarding.flatMap(({ syntax }) => carry(syntax) ?? []) : [];
  const lacksGuard = isGuarded && carried.length === 0 && !inherited.some((each) => isGuard(program, each));
  const version = own.filter(named("ApiVersion")).flatMap(({ syntax }) => carry(syntax) ?? [])[0];
  const written = own.find(named("Route"));
  const template = written && model?.source.text.slice(written.syntax.start, written.syntax.end);
  const [given] = written?.syntax.args ?? [];
  const value = given && model && constantText(program, program.file(model.source.path), given.value);
  const prefix = prefixLike(value ?? model?.endpoints[0]?.route ?? "api/");
  const byConvention = template?.endsWith('[controller]")') && written && carry(written.syntax);
  const route = byConvention || `Route("${version ? prefix : prefix.replace(/v\{[^}]*\}/, "v1")}")`;
  const attributes = [
    ...(inherited.some(named("ApiController")) ? [] : ["ApiController"]),
    ...(version ? [version] : []),
    ...(lacksGuard ? ["Authorize"] : carried),
    ...(inherited.some(named("Route")) && !written ? [] : [route]),
  ];
  const body = `${endpointsSummary(stem)}
${attributes.map((attribute) => `[${attribute}]\n`).join("")}public class ${typeName} : ${base?.text ?? "ControllerBase"}
{
${statusHandler(stem, "", ['HttpGet("status")'])}
}`;
  const usings = [MVC, ...(lacksGuard ? [AUTHORIZATION] : [])];
  return { typeName, usings, body, test: statusTest(stem, `new ${typeName}().GetStatus()`) };
}

/** The attributes that guard a class, or else the first that guards one of its members. */
export function guardsOn(program: Program, type: TypeSymbol): Applied[] {
  const guards = (each: Applied) => isGuard(program, each);
  const own = attributesOf(type).filter(guards);
  return own.length > 0 ? own : type.members.flatMap(attributesOf).filter(guards).slice(0, 1);
}

function isGuard(program: Program, { type }: Applied): boolean {
  return isKindOf(type, `${AUTHORIZATION}.AuthorizeAttribute`) || checksCaller(program, type);
}

/** The team's own base class, if it asks nothing of those that derive from it. */
function usableBaseOf({ bases: [base], parts: [part], members }: TypeSymbol, { carry, model }: SampleBrief) {
  const [written] = part?.syntax.bases ?? [];
  if (base?.kind === "missing" && written && "start" in written) {
    // Of a package's class, the model shows what it asks for: arguments, or members to override.
    const after = model?.source.text.slice(written.end, part?.syntax.end) ?? "";
    const asks = /^\s*\(|:\s*base\s*\(/.test(after) || members.some(({ modifiers }) => modifiers.includes("override"));
    const text = !asks && !/^I[A-Z]/.test(base.name) && base.args.length === 0 && carry(written);
    return text ? { symbol: undefined, text } : undefined;
  }
  if (base?.kind !== "named" || base.symbol.places.length === 0 || base.args.length > 0) return undefined;
  const { symbol } = base;
  const asks = lineageOf(symbol)
    .flatMap(({ members }) => members)
    .some(({ form, parameters, modifiers }) =>
      form === "constructor" ? parameters.length > 0 : modifiers.includes("abstract"),
    );
  const text = !asks && symbol.modifiers.includes("public") && written && "start" in written && carry(written);
  return text ? { symbol, text } : undefined;
}
