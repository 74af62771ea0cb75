import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const uses = (...ids) =>
  `<ItemGroup>${ids.map((id) => `<PackageReference Include="${id}" Version="9.0.0" />`).join("")}</ItemGroup>`;
const program = (services = "", pipeline = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;
const [OLD, NEW] = ["loans-backend/Loans.Api", "fines-backend/Fines.Api"];

function serviceWith(files) {
  const host = projectFile(".Web", uses("Microsoft.EntityFrameworkCore"));
  const both = {
    [`${OLD}/Loans.Api.csproj`]: host,
    [`${OLD}/Program.cs`]: program(),
    "desks-backend/Desks.Api/Desks.Api.csproj": host,
    "desks-backend/Desks.Api/Program.cs": program(),
  };
  return planFor({ ...both, ...files }, { like: "Loans.Api" });
}

test("the first test is in the framework that a shared library brings", async () => {
  const testsWith = (framework) =>
    serviceWith({
      "Kit/Kit.csproj": projectFile("", uses(framework)),
      "loans-backend/Loans.Tests/Loans.Tests.csproj": projectFile(
        "",
        uses("Microsoft.NET.Test.Sdk") + referenceTo("../Loans.Api/Loans.Api.csproj", "../../Kit/Kit.csproj"),
      ),
    });
  const known = await testsWith("NUnit");
  expect(known.all).toContain("[Test]");
  const unknown = await testsWith("Fixie");
  expect(known.all + unknown.all).not.toContain("Xunit");
  expect(unknown.faults).toMatchObject([{ text: expect.stringContaining("No test framework was found") }]);
});

test("a context that is the domain's store loses those methods whole, and so does its interface", async () => {
  const { all, faults } = await serviceWith({
    [`${OLD}/Program.cs`]: program("builder.Services.AddDbContext<LoansDb>().AddScoped<ILoansStore, LoansDb>();"),
    [`${OLD}/ILoansStore.cs`]:
      "public interface ILoansStore {\n Receipt Lend(int id);\n int Overdue();\n void Flush();\n}\npublic record Receipt(bool Done);",
    [`${OLD}/LoansDb.cs`]: `using Microsoft.EntityFrameworkCore;
public class Pledge { }
public class LoansDb : DbContext, ILoansStore
{
    public DbSet<Pledge> Pledges { get; set; }
    public Receipt Lend(int id) { Pledges.Add(new()); return new Receipt(true); }
    public int Overdue() => Pledges.Count();
    public void Flush() => SaveChanges();
}`,
  });
  expect(all).not.toMatch(/Lend|Overdue|Receipt/);
  expect(all.match(/void Flush/g)).toHaveLength(2);
  expect(faults).toEqual([]);
});

test("the files beside the project come along, and one that the Dockerfile lacks is a fault", async () => {
  const { texts, faults } = await serviceWith({
    "loans-backend/nuget.config": "<configuration />",
    "loans-backend/seed.sql": "select 1",
    [`${OLD}/Dockerfile`]:
      'FROM sdk\nCOPY ["loans-backend/nuget.config", "./"]\nCOPY loans-backend/seed.sql .\nCOPY --from=build out/a.dll .\n',
  });
  expect(texts["fines-backend/nuget.config"]).toContain("<configuration />");
  expect(faults).toMatchObject([{ line: 3, text: expect.stringContaining("fines-backend/seed.sql") }]);
});

test.each([
  [["/", "/{id}", "/{id}/notes"], "/status"],
  [["/loans", "/loans/{id}"], "/fines/status"],
  [["/{tenant}/loans/{id}"], "/fines/status"],
])("beside the routes %j, the sample is at %s", async (routes, expected) => {
  const mappings = routes.map((route) => `app.MapPost("${route}", () => 1);`).join("\n");
  const { texts, faults } = await serviceWith({ [`${OLD}/Program.cs`]: program("", mappings) });
  expect(texts[`${NEW}/Program.cs`]).toContain(`MapGet("${expected}"`);
  expect(faults).toEqual([]);
});

const MODULES = ["Loans", "Desks", "Shelves", "Cards"];

/** Each module refers to Kit. That refers to the domain of Desks, and so does Loans. */
function moduleWith(files) {
  const desks = "Modules/Desks/Desks.Domain/Desks.Domain.csproj";
  const modules = MODULES.flatMap((name) => [
    [
      `Modules/${name}/${name}.Api/${name}.Api.csproj`,
      projectFile(
        "",
        `<ItemGroup><FrameworkReference Include="Microsoft.AspNetCore.App" /></ItemGroup>${referenceTo(`../${name}.Domain/${name}.Domain.csproj`, ...(name === "Desks" ? [] : ["../../../Kit/Kit.csproj"]))}`,
      ),
    ],
    [
      `Modules/${name}/${name}.Api/${name}Module.cs`,
      `using Microsoft.Extensions.DependencyInjection;\npublic static class ${name}Module { public static void Add${name}(this IServiceCollection services) { } }`,
    ],
    [
      `Modules/${name}/${name}.Domain/${name}.Domain.csproj`,
      projectFile("", name === "Loans" ? referenceTo(`../../../${desks}`) : ""),
    ],
  ]);
  return planFor(
    {
      ...Object.fromEntries(modules),
      "Kit/Kit.csproj": projectFile("", referenceTo(`../${desks}`)),
      "Host/Host.csproj": projectFile(
        ".Web",
        referenceTo(...MODULES.map((name) => `../Modules/${name}/${name}.Api/${name}.Api.csproj`)),
      ),
      "Host/Program.cs": program(
        MODULES.map((name) => `builder.Services.Add${name}();`).join("\n"),
        "app.MapControllers();",
      ),
      ...files,
    },
    { like: "Loans.Api" },
  );
}

test("a module gets settings of its own", async () => {
  const { texts } = await moduleWith({
    "Modules/Loans/Loans.Api/loans-appsettings.json": '{ "FeatureManagement": { "LoansModule": true } }',
  });
  expect(JSON.parse(texts["Modules/Fines/Fines.Api/fines-appsettings.json"])).toEqual({
    FeatureManagement: { FinesModule: true },
  });
});

test("a module does not refer to another that its siblings only reach by way of something else", async () => {
  const { texts } = await moduleWith({});
  expect(texts["Modules/Fines/Fines.Domain/Fines.Domain.csproj"]).not.toContain("Desks");
});

test.each([
  ["type.IsClass", true],
  ["type.IsNotPublic || base.IsController(type)", true],
  ["type.IsClass && base.IsController(type)", false],
])("where a controller is what meets %s, an internal one is a model: %s", async (condition, isModel) => {
  const { all } = await moduleWith({
    "Host/Provider.cs": `class Provider : Microsoft.AspNetCore.Mvc.Controllers.ControllerFeatureProvider { protected override bool IsController(System.Reflection.TypeInfo type) => ${condition}; }`,
    "Modules/Loans/Loans.Api/Get.cs": `using Microsoft.AspNetCore.Authorization;\nusing Microsoft.AspNetCore.Mvc;
internal class Get : ControllerBase { [Route("api/loans-module/loans")] [HttpGet] [Authorize] public int Handle() => 1; }`,
  });
  expect(/\[Authorize\]\n\[Route\("api\/fines-module\/fines"\)\]/.test(all)).toBe(isModel);
});

test("what most modules have and nothing left needs is named", async () => {
  const files = MODULES.map((name) => [
    `Modules/${name}/${name}.Api/ICommand.cs`,
    `namespace ${name}.Api;\npublic interface ICommand { }`,
  ]);
  const facades = MODULES.map((name) => [
    `Modules/${name}/${name}.Api/Facade.cs`,
    `namespace ${name}.Api;\npublic class ${name}Facade { public void Send(ICommand command) { } }`,
  ]);
  const { nextSteps } = await moduleWith(Object.fromEntries([...files, ...facades]));
  expect(nextSteps.map(({ text }) => text).join()).toContain("Most modules have types like LoansFacade,");
});

test("a module whose endpoints give no sample has a fault", async () => {
  const { faults } = await moduleWith({
    "Modules/Loans/Loans.Api/Routes.cs": `using Microsoft.AspNetCore.Builder;\nusing Microsoft.AspNetCore.Routing;
public class Routes { public Routes(IEndpointRouteBuilder app) { app.MapGet("/loans", () => 1); } }`,
  });
  expect(faults).toMatchObject([{ text: expect.stringContaining("No sample could be made like Routes") }]);
});
