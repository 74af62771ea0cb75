import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const uses = (...ids) =>
  `<ItemGroup>${ids.map((id) => `<PackageReference Include="${id}" Version="9.0.0" />`).join("")}</ItemGroup>`;
const program = (services = "", pipeline = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;
const HOST = projectFile(".Web", uses("Microsoft.EntityFrameworkCore") + referenceTo("../Kit/Kit.csproj"));

/** Loans, whose entities are Pledge and Loan, beside two siblings. */
function planWith(files) {
  const hosts = ["Loans", "Shelves", "Desks"].flatMap((name) => [
    [`${name}/${name}.csproj`, HOST],
    [`${name}/Program.cs`, program()],
  ]);
  return planFor(
    {
      ...Object.fromEntries(hosts),
      "Kit/Kit.csproj": projectFile(""),
      "Loans/LoansDb.cs": `using Microsoft.EntityFrameworkCore;
namespace Loans.Data;
public class Pledge { }
public class Loan { }
public class LoansDb : DbContext
{
    public DbSet<Pledge> Pledges { get; set; }
    public DbSet<Loan> Loans { get; set; }
    protected override void OnModelCreating(ModelBuilder model)
    {
        model.HasDefaultSchema(nameof(Loans));
    }
}`,
      ...files,
    },
    { like: "Loans" },
  );
}
const WITH_DB = "builder.Services.AddDbContext<Loans.Data.LoansDb>();";

test("a nameof of the service's name becomes the new one, whatever it was bound to", async () => {
  const { texts, faults } = await planWith({ "Loans/Program.cs": program(`${WITH_DB}\nLog(nameof(Loans));`) });
  expect(texts["Fines/FinesDb.cs"]).toContain("model.HasDefaultSchema(nameof(Fines));");
  expect(texts["Fines/Program.cs"]).toContain('Log("Fines");');
  expect(faults).toEqual([]);
});

test("an audience that a sibling has too stays, and a queue never does", async () => {
  const settings = (name) => JSON.stringify({ Audience: "library", Queue: "work", ApplicationName: name });
  const { texts } = await planWith({
    "Loans/appsettings.json": settings("pawn"),
    "Desks/appsettings.Production.json": settings("front"),
  });
  expect(JSON.parse(texts["Fines/appsettings.json"])).toEqual({
    Audience: "library",
    Queue: "fines",
    ApplicationName: "fines",
  });
});

test("a project file declares the encoding that it is written in", async () => {
  const text = `\uFEFF<?xml version="1.0" encoding="utf-16"?>\n${HOST}`;
  const { texts } = await planWith({ "Loans/Loans.csproj": Buffer.from(text, "utf16le") });
  expect(texts["Fines/Fines.csproj"]).toMatch(/^<\?xml version="1.0" encoding="utf-8"\?>/);
});

test("new files have the line breaks of most of the exemplar's, and not of its project file alone", async () => {
  const { all } = await planWith({ "Loans/Loans.csproj": HOST.replaceAll("\n", "\r\n") });
  expect(all).not.toContain("\r");
});

test("a table keeps the rows that the sample and start-up use, and a marker that siblings have stays", async () => {
  const table = (...rows) =>
    `static class Rights\n{\n${rows.map((row) => `    public const string ${row} = "${row}";\n`).join("")}}`;
  const { texts, faults } = await planWith({
    "Loans/Program.cs": program("", "app.MapPledges();"),
    "Loans/Rights.cs": table("Any", "GetLoans", "GetLoan", "AddPledge"),
    "Loans/PledgesApi.cs":
      'static class PledgesApi { public static void MapPledges(this WebApplication app) => app.MapGet("/loans", () => 1).RequireAuthorization(Rights.GetLoans); }',
    "Loans/IHere.cs": "interface IHere { }",
    "Desks/Rights.cs": table("Any", "GetDesks"),
    "Desks/IHere.cs": "interface IHere { }",
  });
  expect(texts["Fines/Rights.cs"].match(/(?<=string )\w+/g)).toEqual(["Any", "GetFines"]);
  expect(texts).toHaveProperty(["Fines/IHere.cs"]);
  expect(faults).toEqual([]);
});

test("of the groups of features only the sample's is left, and it calls the sample where that lies", async () => {
  const feature = (name) => ({
    [`Loans/${name}/Setup.cs`]: `namespace Loans.${name};
static class Setup
{
    public static void Map${name}(this RouteGroupBuilder api)
    {
        var ${name.toLowerCase()} = api.MapGroup("/${name}").WithTags("${name}");
        v1.Get.Endpoint.Map(${name.toLowerCase()});
    }
}`,
    [`Loans/${name}/v1/Get/Endpoint.cs`]: `namespace Loans.${name}.v1.Get;\nstatic class Endpoint { public static void Map(RouteGroupBuilder group) => group.MapGet("all", () => 1); }`,
  });
  const { all, faults } = await planWith({
    "Loans/Program.cs": program("", "Loans.Routes.MapAll(app);"),
    "Loans/Routes.cs": `using Loans.Pledges;
using Loans.Experiments;
namespace Loans;
static class Routes
{
    public static void MapAll(WebApplication app)
    {
        var api = app.MapGroup("/api");
        api.MapPledges();
        var open = app.MapGroup("/api");
        open.MapExperiments();
    }
}`,
    ...feature("Pledges"),
    ...feature("Experiments"),
  });
  expect(all).toMatch(/WithTags\("Fines"\);\s+GetFinesStatusEndpoint\.Map/);
  expect(all).not.toMatch(/Experiments|open/);
  expect(faults).toEqual([]);
});

test("a nested class that is named after an entity goes, and a library's member keeps its name", async () => {
  const { texts, faults } = await planWith({
    "Kit/Limits.cs": "public static class Limits { public static int LoansCap => 1; }",
    "Loans/Program.cs": program("builder.Services.AddLimits();"),
    "Loans/Policies.cs": `static class Policies
{
    static int LoansCap => Limits.LoansCap;
    public static void AddLimits(this IServiceCollection services)
    {
        services.AddCap(LoansCap);
        services.AddPolicy(new PledgePolicy());
    }
    class PledgePolicy { }
}`,
  });
  expect(texts["Fines/Policies.cs"]).toContain("=> Limits.LoansCap;");
  expect(texts["Fines/Policies.cs"]).not.toMatch(/AddPolicy|Policy \{/);
  expect(faults.map(({ text }) => text)).toEqual([expect.stringMatching(/^Rename or remove .*: LoansCap\.$/)]);
});

test("two files that would get one path are a fault", async () => {
  const part = (name) =>
    `static class ${name} { public static void Add${name}(this IServiceCollection s) => s.AddCors(); }`;
  const { faults } = await planWith({
    "Loans/Program.cs": program("builder.Services.AddOne();\nbuilder.Services.AddTwo();"),
    "Loans/Loans/Setup.cs": part("One"),
    "Loans/Pledges/Setup.cs": part("Two"),
  });
  expect(faults).toContainEqual(
    expect.objectContaining({ path: "Fines/Fines/Setup.cs", text: expect.stringContaining("got the same name") }),
  );
});

test("a note that siblings copied still gets the new context, and a lone registration is named", async () => {
  const note = "dotnet ef database update --context LoansDb\n";
  const { texts, nextSteps } = await planWith({
    "Kit/Pdf.cs": "public static class Pdf { public static void AddPdf(this object services) { } }",
    "Loans/Program.cs": program(`${WITH_DB}\nbuilder.Services.AddPdf();`),
    "Loans/commands.txt": note,
    "Desks/commands.txt": note,
  });
  expect(texts["Fines/commands.txt"]).toContain("--context FinesDb");
  expect(nextSteps.map(({ text }) => text)).toContainEqual(expect.stringContaining("only Loans calls AddPdf"));
});

test("the tests are modelled on those of the exemplar's solution, and not on another application's", async () => {
  const tests = projectFile("", uses("Microsoft.NET.Test.Sdk", "xunit"));
  const listed = [
    "Loans/Loans.csproj",
    "Desks/Desks.csproj",
    "checks/Desks/Desks.IntegrationTests/Desks.IntegrationTests.csproj",
  ];
  const { texts } = await planWith({
    "Library.slnx": `<Solution>\n${listed.map((path) => `  <Project Path="${path}" />\n`).join("")}</Solution>\n`,
    [listed[2]]: tests,
    "other/ArchTests/ArchTests.csproj": tests,
  });
  expect(texts).toHaveProperty(["checks/Fines/Fines.Tests/Fines.Tests.csproj"]);
});
