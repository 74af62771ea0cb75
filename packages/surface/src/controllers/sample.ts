import { type Applied, attributesOf, displayType, type TypeSymbol } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { checksCaller } from "../authorization/caller-checks.ts";
import {
  endpointsSummary,
  routeLead,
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
  const { program, stem, segment, model, isGuarded, carry } = brief;
  const typeName = `${stem}Controller`;
  const base = model && usableBaseOf(model.type, brief);
  const inherited = base ? lineageOf(base.symbol).flatMap(attributesOf) : [];
  const named = (name: string) => (each: Applied) => displayType(each.type).replace(/Attribute$/, "") === name;
  const guards = ({ type }: Applied) =>
    isKindOf(type, `${AUTHORIZATION}.AuthorizeAttribute`) || checksCaller(program, type);
  const own = model ? attributesOf(model.type) : [];
  const onActions = model?.type.members.flatMap(attributesOf) ?? [];
  const guarding = own.some(guards) ? own.filter(guards) : onActions.filter(guards).slice(0, 1);
  const carried = isGuarded ? guarding.flatMap(({ syntax }) => carry(syntax) ?? []) : [];
  const lacksGuard = isGuarded && carried.length === 0 && !inherited.some(guards);
  const version = own.filter(named("ApiVersion")).flatMap(({ syntax }) => carry(syntax) ?? [])[0];
  const written = own.find(named("Route"));
  const template = written && model?.source.text.slice(written.syntax.start, written.syntax.end);
  const lead = routeLead(/"(.*)"/.exec(template ?? "")?.[1] ?? model?.endpoints[0]?.route ?? "api/");
  const byConvention = template?.endsWith('[controller]")') && written && carry(written.syntax);
  const route = byConvention || `Route("${version ? lead : lead.replace(/v\{[^}]*\}/, "v1")}${segment}")`;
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

/** The team's own base class, if it asks nothing of those that derive from it. */
function usableBaseOf({ bases: [base], parts: [part] }: TypeSymbol, { carry }: SampleBrief) {
  const [written] = part?.syntax.bases ?? [];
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
