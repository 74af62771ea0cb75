import { attributesOf, displayType, type Member, taskResult } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { type SampleBrief, type SampleCode, statusHandler, statusTest } from "./scaffolding.ts";

/** What differs between the isolated worker and the in-process host. */
export interface FunctionsModel {
  marker: string;
  usings: string[];
}

/** An HTTP function with the key and the checks that the model's have, or a timer's where the model has no such function. */
export function functionSample(brief: SampleBrief, { marker, usings }: FunctionsModel): SampleCode {
  const { stem, segment, model, peers } = brief;
  const typeName = `${stem}Functions`;
  const handlers = model?.type.members.filter((member) => requestOf(member)) ?? [];
  const [first] = handlers;
  const levels = peers.flatMap(({ endpoints }) => endpoints.map(({ authorization }) => authorization));
  const level = brief.isGuarded || !levels.includes("anonymous") ? "Function" : "Anonymous";
  const checks = checksOf(brief, handlers);
  const request = first && requestOf(first);
  const isRaw = request !== undefined && displayType(request.type) === "HttpRequestData";
  const name = request?.name ?? "request";
  const trigger = `[HttpTrigger(AuthorizationLevel.${level}, "get", Route = "${segment}/status")]`;
  const answer = isRaw
    ? [`var response = ${name}.CreateResponse(HttpStatusCode.OK);`, "await response.WriteStringAsync(GetStatus());"]
    : [];
  const statements = [...checks, ...answer, `return ${isRaw ? "response" : "new OkObjectResult(GetStatus())"};`];
  const result = isRaw ? "HttpResponseData" : "IActionResult";
  const isAsync = statements.some((statement) => statement.startsWith("await "));
  const entry = first
    ? `    /// <summary>Answers a request for the status.</summary>
    [${marker}("Get${stem}Status")]
    public static ${isAsync ? `async Task<${result}>` : result} Run(
        ${trigger} ${isRaw ? "HttpRequestData" : "HttpRequest"} ${name})
    {
${statements.map((statement) => `        ${statement}`).join("\n")}
    }`
    : `    /// <summary>Runs once an hour. Give it the trigger that the real work needs.</summary>
    [${marker}("Report${stem}Status")]
    public static void Run([TimerTrigger("0 0 * * * *")] TimerInfo timer)
    {
        System.Console.WriteLine(GetStatus());
    }`;
  const http = isRaw ? ["System.Net", `${usings[0]}.Http`] : ["Microsoft.AspNetCore.Http", "Microsoft.AspNetCore.Mvc"];
  return {
    typeName,
    usings: first ? [...usings, ...http, ...(isAsync ? ["System.Threading.Tasks"] : [])] : usings.slice(0, 1),
    body: `/// <summary>The functions of the ${stem} app.</summary>
public static class ${typeName}
{
${entry}

${statusHandler(stem, "static ")}
}`,
    test: statusTest(stem, `${typeName}.GetStatus()`),
  };
}

function requestOf({ parameters }: Member) {
  return parameters.find((each) => attributesOf(each).some(({ type }) => displayType(type).startsWith("HttpTrigger")));
}

/** The static methods that most functions hand their request to, and take no answer from: that is how they check it. */
function checksOf({ program, model, carry }: SampleBrief, handlers: readonly Member[]): string[] {
  const file = model && program.file(model.source.path);
  const calls = handlers.flatMap((handler) =>
    (file?.calls([handler.syntax.start]) ?? []).flatMap(({ site, target, args, within }) => {
      const [only, second] = args.map(({ value }) => model?.source.text.slice(value.start, value.end));
      const isCheck = within === handler && target?.isStatic && target.places.length > 0 && !second;
      if (!isCheck || only !== requestOf(handler)?.name) return [];
      const isAwaited = /^(?:Value)?Task$/.test(displayType(target.type));
      const givesNothing = isAwaited || displayType(taskResult(target.type) ?? target.type) === "void";
      return givesNothing ? { site, target, isAwaited, handler } : [];
    }),
  );
  return [...groupBy(calls, ({ target }) => target).values()]
    .filter((alike) => 2 * alike.length >= handlers.length)
    .flatMap((alike) => {
      const wanted = handlers[0] && requestOf(handlers[0])?.name;
      const { site, isAwaited } = alike.find(({ handler }) => requestOf(handler)?.name === wanted) ?? alike[0];
      const code = carry(site);
      return code ? `${isAwaited ? "await " : ""}${code};` : [];
    });
}
