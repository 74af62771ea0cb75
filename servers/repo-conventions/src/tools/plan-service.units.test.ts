import { describe, expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";
import { HOST_WITH_LIBRARY, LAYERED, library, MODULES } from "../../../../test/support/units.ts";

const EXEMPLAR = /Loans|Pledge/i;
const START = "var builder = WebApplication.CreateBuilder(args);\nvar app = builder.Build();\napp.Run();\n";
const packages = (...ids) =>
  `<ItemGroup>${ids.map((id) => `<PackageReference Include="${id}" Version="9.0.0" />`).join("")}</ItemGroup>`;
const testProject = (subject) => projectFile("", packages("Microsoft.NET.Test.Sdk", "xunit") + referenceTo(subject));
const projectsOf = ({ texts }) => Object.keys(texts).filter((path) => path.endsWith(".csproj"));

describe("a layered service", () => {
  test.each(["Loans", "Loans.Domain"])("is found by %s, and each layer keeps its skeleton", async (like) => {
    const plan = await planFor(LAYERED, { like });
    const { texts } = plan;
    expect(plan).toMatchObject({ kind: "web-api", source: "Loans.Api", faults: [] });
    expect(plan.all).not.toMatch(EXEMPLAR);
    expect(plan.added["Library.slnx"]).toHaveLength(5);
    expect(texts["src/Fines/Fines.Application/Fines.Application.csproj"]).toContain(
      "../Fines.Domain/Fines.Domain.csproj",
    );
    expect(texts["src/Fines/Fines.Api/Program.cs"]).toContain(
      "    .AddUseCases()\n    .AddStorage()\n    .AddFront();",
    );
    expect(texts["src/Fines/Fines.Application/UseCases.cs"]).toContain("services) => services;");
    expect(texts["src/Fines/Fines.Infrastructure/Storage.cs"]).toContain(
      "AddSingleton<IClock, SystemClock>();\n        return",
    );
    expect(texts["src/Fines/Fines.Api/Controllers/FinesController.cs"]).toContain('[Route("api/v1/fines")]');
  });

  test("gets the same test projects, less the tests of its domain", async () => {
    const home = "src/Loans/tests";
    const plan = await planFor(
      {
        ...LAYERED,
        [`${home}/Loans.Domain.Tests/Loans.Domain.Tests.csproj`]: testProject("../../Loans.Domain/Loans.Domain.csproj"),
        [`${home}/Loans.Domain.Tests/PledgeTests.cs`]:
          'public class PledgeTests { [Xunit.Fact] public void A() => new Loans.Domain.Pledge(""); }',
        [`${home}/Loans.Api.Tests/Loans.Api.Tests.csproj`]: testProject("../../Loans.Api/Loans.Api.csproj"),
        [`${home}/Loans.Api.Tests/LoansFactory.cs`]:
          "class LoansFactory : WebApplicationFactory<Program> { void Stop() { } }",
      },
      { like: "Loans" },
    );
    expect(
      Object.keys(plan.texts)
        .filter((path) => path.includes("tests/"))
        .sort(),
    ).toEqual([
      "src/Fines/tests/Fines.Api.Tests/Fines.Api.Tests.csproj",
      "src/Fines/tests/Fines.Api.Tests/FinesControllerTests.cs",
      "src/Fines/tests/Fines.Api.Tests/FinesFactory.cs",
      "src/Fines/tests/Fines.Domain.Tests/Fines.Domain.Tests.csproj",
      "src/Fines/tests/Fines.Domain.Tests/FinesTests.cs",
    ]);
    expect(plan.faults).toEqual([]);
  });

  test("has its packages' versions in its projects where central versions are not switched on", async () => {
    const plan = await planFor(
      library(
        (unit) => ({
          [`${unit}.Api/${unit}.Api.csproj`]: projectFile(".Web", referenceTo(`../${unit}.Data/${unit}.Data.csproj`)),
          [`${unit}.Api/Program.cs`]: `using Serilog;\n${START.replace("\n", "\nbuilder.Host.UseSerilog();\n")}`,
          [`${unit}.Data/${unit}.Data.csproj`]: projectFile("", packages("Serilog.AspNetCore")),
        }),
        { "Directory.Packages.props": "<Project>\n</Project>\n" },
      ),
      { like: "Loans.Api" },
    );
    expect(plan.texts["Fines.Api/Fines.Api.csproj"]).toContain('Include="Serilog.AspNetCore" Version="9.0.0"');
    expect(plan.texts["tests/Fines.Api.Tests/Fines.Api.Tests.csproj"]).toContain('Include="xunit.v3" Version=');
    expect(Object.keys(plan.added)).toEqual(["Library.slnx"]);
  });
});

test("a thin host comes with its library and the Dockerfile above them, and its tests lie in its own folder", async () => {
  const plan = await planFor(
    {
      ...HOST_WITH_LIBRARY,
      "services/Shelves/tests/Quick/Quick.Test.csproj": testProject("../../src/Shelves.Api/Shelves.Api.csproj"),
    },
    { like: "Loans.Api" },
  );
  expect(projectsOf(plan)).toEqual([
    "services/Fines/src/Fines.Api/Fines.Api.csproj",
    "services/Fines/src/Fines/Fines.csproj",
    "services/Fines/tests/Quick/Fines.Api.Tests.csproj",
  ]);
  expect(plan.texts["services/Fines/Dockerfile"]).toContain("COPY services/Fines/src/ .");
  expect(plan.texts["services/Fines/src/Fines/Hosting/Insides.cs"]).toContain(
    'app.MapGroup("/fines");\n        group.MapGet("/status", FinesEndpoints.GetStatus);\n    }',
  );
  expect(plan.all).not.toMatch(EXEMPLAR);
  expect(plan.faults).toEqual([]);
});

describe("a module", () => {
  test("is what a monolith gets by default, and its host refers to it and lists it", async () => {
    const plan = await planFor(MODULES);
    expect(plan).toMatchObject({ kind: "module", source: "Areas.Loans, the most typical of 2 modules", faults: [] });
    expect(projectsOf(plan).slice(0, 2)).toEqual([
      "src/Areas/Fines/Areas.Fines/Areas.Fines.csproj",
      "src/Areas/Fines/Areas.Fines.Notices/Areas.Fines.Notices.csproj",
    ]);
    expect(plan.added["src/Library.Host/Library.Host.csproj"].join()).toContain(
      "../Areas/Fines/Areas.Fines/Areas.Fines.csproj",
    );
    expect(plan.added["src/Library.Host/Program.cs"]).toEqual([
      "using Areas.Fines;",
      "new FinesArea(),",
      expect.stringContaining("LoansPledgeAdded), typeof(Areas.Fines.Notices.FinesNoticesAssemblyMarker), typeof("),
    ]);
    expect(plan.texts["src/Areas/Fines/Areas.Fines/FinesArea.cs"]).toContain("group.MapGetFinesStatusEndpoint();");
    expect(plan.all).not.toMatch(EXEMPLAR);
  });

  test.each([
    [
      "statements",
      "new Areas.Loans.LoansArea().Map(app);\nnew Areas.Shelves.ShelvesArea().Map(app);",
      "new Areas.Fines.FinesArea().Map(app);",
    ],
    [
      "a chain",
      "app.Host\n  .Add<Areas.Loans.LoansArea>()\n  .Add<Areas.Shelves.ShelvesArea>();",
      ".Add<Areas.Fines.FinesArea>()",
    ],
    [
      "arguments",
      "Load(\n  typeof(Areas.Loans.LoansArea),\n  typeof(Areas.Shelves.ShelvesArea));",
      "typeof(Areas.Fines.FinesArea),",
    ],
  ])("joins its siblings in %s", async (_, code, line) => {
    const program = START.replace("app.Run", `${code}\nUse(new Areas.Loans.Features.PledgeCounter());\napp.Run`);
    const plan = await planFor({ ...MODULES, "src/Library.Host/Program.cs": program }, { like: "Areas.Loans.Notices" });
    expect(plan.added["src/Library.Host/Program.cs"]).toEqual([line]);
  });

  test("gets the code that the host keeps for each module", async () => {
    const setUp = (unit) =>
      `namespace Library.Host.Areas.${unit};\nstatic class ${unit}SetUp { public static void Add${unit}(this IServiceCollection s) => new global::Areas.${unit}.${unit}Area().Register(s); }\n`;
    const plan = await planFor({
      ...MODULES,
      "src/Library.Host/Areas/Loans/LoansSetUp.cs": setUp("Loans"),
      "src/Library.Host/Areas/Shelves/ShelvesSetUp.cs": setUp("Shelves"),
      "src/Library.Host/Program.cs": `using Library.Host.Areas.Loans;\nusing Library.Host.Areas.Shelves;\n${START.replace("\n", "\nbuilder.Services.AddLoans();\nbuilder.Services.AddShelves();\n")}`,
    });
    expect(plan.texts["src/Library.Host/Areas/Fines/FinesSetUp.cs"]).toBe(setUp("Fines"));
    expect(plan.added["src/Library.Host/Program.cs"]).toEqual([
      "using Library.Host.Areas.Fines;",
      "builder.Services.AddFines();",
    ]);
  });

  test("does not refer to the sibling that its exemplar's domain needed", async () => {
    const home = "src/Areas/Loans/Areas.Loans";
    const toSibling = referenceTo("../../Shelves/Areas.Shelves.Notices/Areas.Shelves.Notices.csproj");
    const plan = await planFor(
      {
        ...MODULES,
        [`${home}/Areas.Loans.csproj`]: MODULES[`${home}/Areas.Loans.csproj`].replace(
          "</Project>",
          `${toSibling}</Project>`,
        ),
        [`${home}/LoansArea.cs`]: `using Areas.Shelves.Notices;\n${MODULES[`${home}/LoansArea.cs`].replace("PledgeCounter", "ShelvesBracketAdded")}`,
      },
      { like: "Loans" },
    );
    expect(plan.all).not.toContain("Shelves");
    expect(plan.faults).toEqual([]);
  });
});

test("a console that builds a host is a worker", async () => {
  const plan = await planFor({
    "Loans/Loans.csproj": projectFile("", "<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>"),
    "Loans/Program.cs":
      "using Microsoft.Extensions.DependencyInjection;\nusing Microsoft.Extensions.Hosting;\nawait Host.CreateDefaultBuilder(args).ConfigureServices(services => services.AddHostedService<Reminder>()).RunConsoleAsync();\n",
    "Loans/Reminder.cs":
      "class Reminder : Microsoft.Extensions.Hosting.BackgroundService { protected override Task ExecuteAsync(CancellationToken c) => Task.CompletedTask; }",
  });
  expect(plan).toMatchObject({ kind: "worker", source: "Loans, the only worker", faults: [] });
  expect(plan.texts["Fines/Program.cs"]).toContain("services.AddHostedService<FinesWorker>()");
});

test("a gateway is no model for a service", async () => {
  const gateway = {
    "Door/Door.csproj": projectFile(".Web"),
    "Door/Program.cs": START.replace("app.Run", "app.MapReverseProxy();\napp.Run"),
  };
  expect((await planFor({ ...LAYERED, ...gateway })).source).toBe("Loans.Api, the most typical of 2 REST APIs");
});

test.each([
  [
    { like: "Frame" },
    "It is a library of Areas.Loans, Areas.Shelves. These can be: Library.Host (web-api), Areas.Loans (module)",
  ],
  [{ kind: "function" }, "No function app here can be an exemplar. These can be: Library.Host"],
  [{ kind: "module", template: true }, "There is no template for a module."],
])("%j is refused with what was found", async (args, reason) => {
  await expect(planFor(MODULES, args)).rejects.toThrow(reason);
});

test("a table that each sibling has keeps one section, and the rows that theirs have too", async () => {
  const section = (name, ...rights) =>
    `  public static class ${name}\n  {\n${rights.map((right) => `    public const string ${right} = "${name}.${right}";\n`).join("")}  }\n`;
  const files = library((unit, thing) => ({
    [`${unit}/${unit}.csproj`]: projectFile(".Web", packages("Microsoft.EntityFrameworkCore")),
    [`${unit}/Program.cs`]: `Console.WriteLine(${unit}Rights.${thing}s.View);\n${START}`,
    [`${unit}/Db.cs`]: `using Microsoft.EntityFrameworkCore;\nclass ${thing};\nclass ${thing}Tag;\nclass Db : DbContext { DbSet<${thing}> A { get; } DbSet<${thing}Tag> B { get; } }`,
    [`${unit}/${unit}Rights.cs`]: `public static class ${unit}Rights\n{\n${section(`${thing}s`, "View", unit === "Loans" ? "Waive" : "Paint")}${section(`${thing}Tags`, "View")}}\n`,
  }));
  const { texts, faults } = await planFor(files, { like: "Loans" });
  expect(texts["Fines/FinesRights.cs"]).toBe(`public static class FinesRights\n{\n${section("Fines", "View")}}\n`);
  expect(faults).toEqual([]);
});
