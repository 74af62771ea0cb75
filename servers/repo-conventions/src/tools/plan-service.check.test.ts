import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";
import { MODULES } from "../../../../test/support/units.ts";

const program = (services, pipeline = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;
const service = (files) => ({ "Loans/Loans.csproj": projectFile(".Web"), "Loans/Program.cs": program(""), ...files });
const DOMAIN = "class LoansLedger { public int Size() => 1; }";

test.each([
  [
    "a use without its registration",
    service({
      "Loans/Program.cs": program("builder.Services.AddRateLimiter(LoansLimits.Apply);", "app.UseRateLimiter();"),
      "Loans/LoansLimits.cs": "class LoansLimits { public static void Apply(object options) { } }",
    }),
    "UseRateLimiter is called, but AddRateLimiter went with the exemplar's domain",
  ],
  [
    "an interface that lost a member",
    service({
      "Kit/Kit.csproj": projectFile(""),
      "Kit/IPart.cs": "public interface IPart { int Size(); }",
      "Loans/Loans.csproj": projectFile(".Web", referenceTo("../Kit/Kit.csproj")),
      "Loans/Part.cs": `class Part : IPart { public void Add(IServiceCollection s) { } public int Size() => new LoansLedger().Size(); }\n${DOMAIN}`,
    }),
    "Part does not implement IPart.Size.",
  ],
  [
    "a project that is not there",
    service({ "Loans/Loans.csproj": projectFile(".Web", referenceTo("../Gone/Gone.csproj")) }),
    "Fines refers to Gone/Gone.csproj, which does not exist.",
  ],
  [
    "a name that a forbidden reference gave",
    service({
      ".skillwright.yml": "conventions:\n  plain: { kinds: web-api, reason: R, forbid: { references: Kit } }\n",
      "Kit/Kit.csproj": projectFile(""),
      "Kit/Clock.cs": "public class Clock { }",
      "Loans/Loans.csproj": projectFile(".Web", referenceTo("../Kit/Kit.csproj")),
      "Loans/Program.cs": program("builder.Services.AddSingleton<Clock>();"),
    }),
    "This will not compile: Clock cannot be found here.",
  ],
  [
    "a word of the domain",
    service({
      "Loans/Program.cs": program('Console.WriteLine("Reads each Pledge");'),
      "Loans/Db.cs":
        "class Pledge { }\nclass Db : Microsoft.EntityFrameworkCore.DbContext { public Microsoft.EntityFrameworkCore.DbSet<Pledge> All { get; set; } }",
      "Loans/Loans.csproj": projectFile(
        ".Web",
        '<ItemGroup><PackageReference Include="Microsoft.EntityFrameworkCore" Version="9.0.0" /></ItemGroup>',
      ),
    }),
    "Rename or remove these names, which come from the business code of Loans: Pledge.",
  ],
  [
    "a route that the host has",
    {
      ...MODULES,
      "src/Library.Host/Program.cs": program(
        "",
        'new Areas.Loans.LoansArea().Map(app);\nnew Areas.Shelves.ShelvesArea().Map(app);\napp.MapGet("/api/fines/status", () => 1);',
      ),
    },
    "GET /api/fines/status is taken by src/Library.Host/Program.cs:7.",
  ],
])("%s is shown first", async (_, files, fault) => {
  const { faults, page } = await planFor(files, { like: "Loans" });
  expect(faults.map(({ text }) => text)).toEqual([expect.stringContaining(fault)]);
  expect(/^#+ (.*)/m.exec(page)[1]).toBe("Mend first");
});

test("a registration that needs no argument is made again, and a scheme is named", async () => {
  const { texts, faults, nextSteps } = await planFor(
    service({
      "Loans/Program.cs": program(
        "new LoansLedger(builder.Services);",
        'app.UseAuthentication();\napp.MapHealthChecks("/health");',
      ),
      "Loans/LoansLedger.cs":
        "class LoansLedger { public LoansLedger(dynamic s) { s.AddAuthentication().AddJwtBearer(); s.AddHealthChecks(); } }",
    }),
  );
  expect(texts["Fines/Program.cs"].match(/Services\.\w+/g)).toEqual([
    "Services.AddAuthentication",
    "Services.AddHealthChecks",
  ]);
  expect(nextSteps.map(({ text }) => text)).toContainEqual(expect.stringContaining("Set up AddJwtBearer again"));
  expect(faults).toEqual([]);
});
