import { appliedIn, type Program } from "@skillwright/program";
import { type AccessDemand, demandsOfAttributes, demandsOn } from "../authorization/metadata.ts";
import { verbsIn } from "../controllers/selectors.ts";
import { defineFramework, type Handler } from "../framework.ts";
import { endpointAt, mappingsOf } from "../mappings.ts";
import { argumentOf, type StartUpStep, type StartUpValue, textOf } from "../start-up/values.ts";

/** The calls that give a route its handler. */
export const ROUTE_CALLS = ["Get", "Post", "Put", "Patch", "Delete", "Methods"].map((verb) => `Map${verb}`);
export const GROUP_CALL = "MapGroup";
const CALLS = [...ROUTE_CALLS, "MapFallback", "Map"];
const AUTHORIZING = ["AddAuthorization", "AddAuthorizationBuilder", "AddControllers", "AddMvc"] as const;
const FALLBACK_PATTERN = "{*path:nonfile}";

export const minimalApis = defineFramework({
  name: "Minimal APIs",
  scaffolding: {
    needs: {
      UseAuthentication: ["AddAuthentication", "AddIdentity", "AddDefaultIdentity", "AddIdentityServer"],
      UseAuthorization: AUTHORIZING,
      RequireAuthorization: AUTHORIZING,
      MapHealthChecks: ["AddHealthChecks"],
      UseHealthChecks: ["AddHealthChecks"],
      UseExceptionHandler: ["AddProblemDetails", "AddExceptionHandler"],
      UseCors: ["AddCors"],
      UseRateLimiter: ["AddRateLimiter"],
      UseOutputCache: ["AddOutputCache"],
      UseResponseCompression: ["AddResponseCompression"],
      UseAntiforgery: ["AddAntiforgery", "AddRazorComponents"],
    },
  },
  entryPoints: (code, { startUps }) =>
    mappingsOf(startUps, ...CALLS).flatMap((mapping) => {
      const { step } = mapping;
      const hasPattern = step.args.length > 1;
      if (!hasPattern && step.name !== "MapFallback") return [];
      const route = hasPattern ? textOf(argumentOf(step, 0, "pattern")) : FALLBACK_PATTERN;
      const { name, demands, handler } = handlerOf(code.program, argumentOf(step, -1, "handler", "requestDelegate"));
      return verbsOf(step).map((method) => ({
        endpoint: endpointAt(code, mapping, { method, route, handler: name, demands }),
        handler,
      }));
    }),
});

function verbsOf(step: StartUpStep): string[] {
  if (step.name === "Map" || step.name === "MapFallback") return ["ANY"];
  if (step.name !== "MapMethods") return [step.name.slice("Map".length).toUpperCase()];
  const listed = argumentOf(step, 1, "httpMethods");
  return verbsIn(listed?.kind === "list" ? listed.items : []);
}

/** The attributes of a handler's class mean nothing here. */
function handlerOf(
  program: Program,
  value: StartUpValue | undefined,
): { name: string; demands: AccessDemand[]; handler?: Handler } {
  if (value?.kind !== "lambda" && value?.kind !== "member")
    return { name: (value?.kind === "unknown" && value.name) || "lambda", demands: [] };
  const { file, scope } = value.frame;
  if (value.kind === "lambda") {
    const demands = demandsOfAttributes(program, appliedIn(value.lambda, scope), "the handler", file);
    return { name: "lambda", demands, handler: { kind: "lambda", lambda: value.lambda, file } };
  }
  const { member } = value;
  const name = member.owner.modifiers.includes("implied") ? member.name : `${member.owner.name}.${member.name}`;
  const demands =
    member.form === "function"
      ? demandsOfAttributes(program, appliedIn(member.syntax, scope), "the handler", file)
      : demandsOn(program, member, "the handler");
  return { name, demands, handler: member };
}
