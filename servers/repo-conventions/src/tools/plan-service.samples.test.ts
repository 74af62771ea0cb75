import { expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const uses = (id) => `<ItemGroup><PackageReference Include="${id}" Version="1.0.0" /></ItemGroup>`;
const program = (pipeline) =>
  `var builder = WebApplication.CreateBuilder(args);\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;

/** The new project's C# by its paths, when the exemplar has some files. */
async function codeLike(files, project = projectFile(".Web")) {
  const own = Object.entries({ "Loans.csproj": project, ...files }).map(([path, text]) => [`Loans/${path}`, text]);
  const { texts, faults, all, kind } = await planFor(Object.fromEntries(own));
  expect(faults).toEqual([]);
  expect(all).not.toMatch(/Loans|Pledge/i);
  const made = Object.entries(texts).filter(([path]) => path.startsWith("Fines/"));
  return { kind, ...Object.fromEntries(made.map(([path, text]) => [path.slice("Fines/".length), text])) };
}

test("Carter gets a module in a feature's folder, with the guard and without the description", async () => {
  const module = (name, call) =>
    `using Carter;\nnamespace Loans.Pledges.${name};\npublic class ${name}Endpoint : ICarterModule { public void AddRoutes(IEndpointRouteBuilder routes) { routes.${call}("/pledges/{id}", () => 1).WithName("${name}").RequireAuthorization("staff"); } }`;
  const code = await codeLike({
    "Program.cs": program("app.MapCarter();"),
    "Pledges/AddPledge/AddPledgeEndpoint.cs": module("AddPledge", "MapPost"),
    "Pledges/GetPledge/GetPledgeEndpoint.cs": module("GetPledge", "MapGet"),
  });
  const sample = code["Status/GetFinesStatus/GetFinesStatusEndpoint.cs"];
  expect(sample).toContain("public class GetFinesStatusEndpoint : ICarterModule");
  expect(sample).toContain('routes.MapGet("/fines/status", GetStatus)\n            .RequireAuthorization("staff");');
});

test("an endpoint class implements the plainest interface whole, and not one feature's", async () => {
  const code = await codeLike({
    "Program.cs": program("app.MapEndpoints();"),
    "ListEndpoint.cs":
      'using MinimalApi.Endpoint;\npublic class ListEndpoint : IEndpoint<IResult, PledgeQuery> { public void AddRoute(IEndpointRouteBuilder app) { app.MapGet("api/pledges", () => 1); } }\npublic class PledgeQuery;',
  });
  expect(code["GetFinesStatusEndpoint.cs"]).toMatch(
    /: IEndpoint<IResult>\n[\s\S]*"api\/fines\/status"[\s\S]*Task<IResult> HandleAsync\(\)/,
  );
});

test("a team's own interface is implemented as the model does it", async () => {
  const code = await codeLike({
    "Program.cs": program("app.MapAll();"),
    "Routes.cs":
      "public interface IRoute { IEndpointRouteBuilder Map(IEndpointRouteBuilder b); }\npublic static class Routes { public static void MapAll(this WebApplication app) { foreach (var route in app.Services.GetServices<IRoute>()) route.Map(app); } }",
    "PledgeEndpoint.cs":
      'public class PledgeEndpoint : IRoute { public IEndpointRouteBuilder Map(IEndpointRouteBuilder b) { var v1 = b.MapGroup("/v1/pledges").RequireAuthorization(); v1.MapGet("/{id}", () => 1); return b; } }',
  });
  expect(code["GetFinesStatusEndpoint.cs"]).toMatch(
    /: IRoute\n[\s\S]*var v1 = b\.MapGroup\("\/v1\/fines"\)\.RequireAuthorization\(\);\s+v1\.MapGet\("\/status", GetStatus\);\s+return b;/,
  );
});

test("a guard that needs the domain gives way to a plain one", async () => {
  const code = await codeLike({
    "Program.cs": program('var api = app.MapGroup("/api").RequireAuthorization(LoansRights.Read);\napi.MapPledges();'),
    "LoansRights.cs": 'static class LoansRights { public const string Read = "read"; }',
    "PledgesApi.cs":
      'static class PledgesApi { public static void MapPledges(this RouteGroupBuilder api) => api.MapGet("/pledges", () => 1); }',
  });
  expect(code["Program.cs"]).toContain('app.MapGroup("/api").RequireAuthorization();\napi.MapFinesApi();');
  expect(code["FinesApi.cs"]).toContain('api.MapGet("/fines/status", GetStatus);');
});

test("a controller has the team's base class and the model's policy", async () => {
  const controller = (name) =>
    `using Microsoft.AspNetCore.Mvc;\n[Microsoft.AspNetCore.Authorization.Authorize("staff")] public class ${name}Controller : TeamController { [HttpGet] public int Get() => 1; }`;
  const code = await codeLike({
    "Program.cs": program("app.MapControllers();"),
    "Controllers/TeamController.cs":
      'using Microsoft.AspNetCore.Mvc;\n[ApiController, Route("[controller]")] public abstract class TeamController : ControllerBase;',
    "Controllers/PledgesController.cs": controller("Pledges"),
    "Controllers/RatesController.cs": controller("Rates"),
  });
  expect(code["Controllers/FinesController.cs"]).toContain(
    '</summary>\n[Microsoft.AspNetCore.Authorization.Authorize("staff")]\npublic class FinesController : TeamController',
  );
});

test.each([
  ['Roles("staff");', 'Roles("staff");'],
  ["AllowAnonymous();", "AllowAnonymous();"],
])("FastEndpoints with %s gets the same", async (guard, expected) => {
  const code = await codeLike(
    {
      "Program.cs": program("app.UseFastEndpoints();"),
      "List.cs": `using FastEndpoints;\npublic class List : EndpointWithoutRequest { public override void Configure() { Get("/api/pledges"); ${guard} } public override async Task HandleAsync(CancellationToken c) { } }`,
    },
    projectFile(".Web", uses("FastEndpoints")),
  );
  expect(code["GetFinesStatusEndpoint.cs"]).toContain(`Get("/api/fines/status");\n        ${expected}\n`);
});

test("a function app is what such a repository gets, with the check that its functions make", async () => {
  const run = (name) =>
    `[FunctionName("${name}")] public static async Task<int> ${name}([HttpTrigger(AuthorizationLevel.Anonymous, "get")] HttpRequest req) { await Tokens.Check(req); return 1; }`;
  const code = await codeLike(
    {
      "host.json": '{ "version": "2.0" }',
      "Properties/launchSettings.json": '{ "profiles": { "Loans": { "commandLineArgs": "start --port 7071" } } }',
      "Tokens.cs":
        "static class Tokens { public static Task Check(Microsoft.AspNetCore.Http.HttpRequest request) => Task.CompletedTask; }",
      "PledgeFunctions.cs": `using Microsoft.AspNetCore.Http;\nusing Microsoft.Azure.WebJobs;\npublic static class PledgeFunctions { ${run("ListPledges")} ${run("GetPledge")} }`,
    },
    projectFile(
      "",
      `<PropertyGroup><AzureFunctionsVersion>v4</AzureFunctionsVersion></PropertyGroup>${uses("Microsoft.NET.Sdk.Functions")}`,
    ),
  );
  expect(Object.keys(code)).toEqual(expect.arrayContaining(["host.json", "Tokens.cs"]));
  expect(code.kind).toBe("function");
  expect(code["FinesFunctions.cs"]).toMatch(
    /\[FunctionName\("GetFinesStatus"\)\][\s\S]*Route = "fines\/status"[\s\S]*await Tokens\.Check\(req\);/,
  );
  expect(code["Properties/launchSettings.json"]).toContain("--port 7072");
});

test("an isolated function keeps the key and the request type of its model", async () => {
  const code = await codeLike(
    {
      "Program.cs": "new Microsoft.Extensions.Hosting.HostBuilder().ConfigureFunctionsWorkerDefaults().Build().Run();",
      "List.cs":
        'using Microsoft.Azure.Functions.Worker;\npublic class List { [Function("List")] public int Run([HttpTrigger(AuthorizationLevel.Function, "get")] HttpRequestData req) => 1; }',
    },
    projectFile(
      "",
      `<PropertyGroup><AzureFunctionsVersion>v4</AzureFunctionsVersion><OutputType>Exe</OutputType></PropertyGroup>${uses("Microsoft.Azure.Functions.Worker")}`,
    ),
  );
  expect(code["FinesFunctions.cs"]).toMatch(
    /Task<HttpResponseData> Run\(\s+\[HttpTrigger\(AuthorizationLevel\.Function,/,
  );
});

test("a context keeps all but its entities, and a scan finds its assembly by another type", async () => {
  const code = await codeLike(
    {
      "Program.cs": program(
        "builder.Services.AddDbContext<LoansDb>();\nbuilder.Services.AddValidatorsFromAssemblyContaining<Pledge>();",
      ),
      "Pledge.cs": "public class Pledge { public int Id { get; set; } }",
      "LoansDb.cs": `using Microsoft.EntityFrameworkCore;
/// <summary>Holds each Pledge.</summary>
public class LoansDb : DbContext
{
    public DbSet<Pledge> Pledges { get; set; }

    protected override void OnModelCreating(ModelBuilder model)
    {
        model.HasDefaultSchema("loans");
        model.Entity<Pledge>().HasKey(each => each.Id);
    }
}`,
    },
    projectFile(".Web", uses("Microsoft.EntityFrameworkCore")),
  );
  expect(code["FinesDb.cs"]).toMatch(
    /<summary>Fines db\.<\/summary>\npublic class FinesDb : DbContext\n\{\n {4}protected[\s\S]*Schema\("fines"\);\n {4}\}/,
  );
  expect(code["Program.cs"]).toContain("AddValidatorsFromAssemblyContaining<Program>()");
});
