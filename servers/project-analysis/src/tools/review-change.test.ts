import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { folderWith, git, writeFiles } from "../../../../test/support/files.ts";
import { commit } from "../../../../test/support/history.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { assessTechDebt } from "./assess-tech-debt.ts";
import { reviewChange } from "./review-change.ts";

const PROGRAM = `var builder = WebApplication.CreateBuilder(args);
var app = builder.Build();
app.MapControllers().RequireAuthorization();
app.MapGet("/fee", () => Shop.Fees.Of(2));
app.MapGet("/ping", () => "pong");
app.Run();
`;
const ORDERS = `using Microsoft.AspNetCore.Mvc;
using Microsoft.EntityFrameworkCore;
namespace Shop;
public class Order { public int Id { get; set; } }
public class Store : DbContext { public DbSet<Order> Orders { get; set; } }
[ApiController, Route("orders")]
public class OrdersController(Store store) : ControllerBase
{
    [HttpDelete("{id}")]
    public void Delete(int id) { store.Orders.Remove(store.Orders.Find(id)); store.SaveChanges(); }
}
`;
const FEES = `namespace Shop;
public static class Fees
{
    public static int Of(int days)
    {
        return days * 3;
    }

    public static void Load(string path)
    {
        try { System.IO.File.ReadAllText(path); }
        catch (System.Exception error) { throw error; }
    }
}
`;
const SHOP = {
  "Directory.Build.props":
    "<Project><PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup></Project>",
  "Shop/Shop.csproj": `<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
<ItemGroup><PackageReference Include="Microsoft.EntityFrameworkCore" Version="10.0.0" /></ItemGroup></Project>`,
  "Shop/Program.cs": PROGRAM,
  "Shop/Orders.cs": ORDERS,
  "Shop/Fees.cs": FEES,
  "Shop.Tests/Shop.Tests.csproj": `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="xunit" Version="2.9.0" />
<PackageReference Include="Microsoft.NET.Test.Sdk" Version="17.0.0" /><ProjectReference Include="../Shop/Shop.csproj" /></ItemGroup></Project>`,
  "Shop.Tests/FeesTests.cs":
    "using Xunit;\npublic class FeesTests { [Fact] public void Grows() => Assert.Equal(3, Shop.Fees.Of(1)); }",
};
const SWALLOWS = FEES.replace("return days * 3;", "try { return days * 3; } catch (System.Exception e) { throw e; }");

/** `null` deletes a file. */
function changed(edits: Record<string, string | null>, base: Record<string, string | Buffer> = {}) {
  const root = folderWith({ ...SHOP, ...base });
  commit(root);
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) rmSync(join(root, path));
    else writeFiles(root, { [path]: text });
  }
  return root;
}

const reviewOf = (root: string, more = {}) =>
  callTool(reviewChange, root, { since: "HEAD", ...more }, { offline: true });
const places = (findings: { rule: string; path: string; line: number }[]) =>
  findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`);

describe("an old finding is not new after", () => {
  const moved = FEES.replace(/\n +public static void Load.*?\n {4}\}\n/s, "");
  test.each<[string, Record<string, string | null>]>([
    ["its lines move", { "Shop/Fees.cs": `// Fees\n\n\n${FEES}` }],
    ["a local is renamed", { "Shop/Fees.cs": FEES.replaceAll("error", "fault") }],
    ["its method is renamed", { "Shop/Fees.cs": FEES.replace("Load", "Read") }],
    [
      "its file is reformatted, and its method renamed",
      { "Shop/Fees.cs": FEES.replace("Load", "Read").replace(/\s+/g, " ") },
    ],
    ["its file is moved, and not staged", { "Shop/Fees.cs": null, "Shop/Billing/Charges.cs": FEES }],
    ["its file gets other line breaks", { "Shop/Fees.cs": FEES.replaceAll("\n", "\r\n") }],
    [
      "its method goes to another class",
      {
        "Shop/Fees.cs": moved,
        "Shop/Loader.cs": `namespace Shop;\npublic static class Loader\n{\n${FEES.slice(FEES.indexOf("    public static void Load"))}`,
      },
    ],
  ])("%s", async (_, edits) => {
    const { data } = await reviewOf(changed(edits));
    expect(data).toMatchObject({ findings: [], fixed: [], incomplete: [] });
  });
});

test("a new type that departs from its neighbours is reported", async () => {
  const tests = (name: string, modifiers: string) =>
    `${modifiers} class ${name}Tests { [Xunit.Fact] public void Works() => Xunit.Assert.True(true); }\n`;
  const older = ["Fees", "Tax", "Toll", "Rent", "Fare"].map((name) => tests(name, "public sealed")).join("");
  const root = changed({ "Shop.Tests/DueTests.cs": tests("Due", "public") }, { "Shop.Tests/FeesTests.cs": older });
  expect(places((await reviewOf(root)).data.findings)).toContain("departs-from-habit Shop.Tests/DueTests.cs:1");
});

test("a change that brings nothing is one line, with what to test", async () => {
  const { text } = await reviewOf(changed({ "Shop/Fees.cs": FEES.replace("* 3", "* 4") }));
  expect(text).toBe(
    'The change to 1 file since HEAD brings no finding. It affects Shop; 1 endpoint; 1 test: `dotnet test --filter "FullyQualifiedName~FeesTests.Grows"`.',
  );
});

test("what a change brings, fixes and affects, with a file that git does not track", async () => {
  const { text } = await reviewOf(
    changed({
      "Shop/Fees.cs": SWALLOWS.replace("throw error;", "throw;"),
      "Shop/appsettings.json":
        '{ "ConnectionStrings": { "Shop": "Server=db.corp.net;User Id=sa;Password=Zx8vQ2mLp0aKd7Tw" } }',
    }),
  );
  expect(text).toMatchInlineSnapshot(`
    "The change to 2 files since HEAD brings 3 findings (1 critical, 2 medium), and fixes 1.

    ## critical: committed-secret
    Everyone who can read the repository or its history has this credential.
    - Shop/appsettings.json:1 Committed password in a connection string (Shop): it is for db.corp.net. Fix: Change it on db.corp.net, then empty it here and supply \`ConnectionStrings__Shop\` from the environment or a secret store. #ifzri28k

    ## medium: rethrow-loses-stack
    Throwing the caught variable resets its stack trace. Use \`throw;\`.
    - Shop/Fees.cs:6 e is thrown again. #vcy4nzs3

    ## medium: useless-catch
    A catch that only rethrows has no effect. Remove the catch.
    - Shop/Fees.cs:12 The catch only rethrows. #zuixtcn9

    ## Fixed
    - rethrow-loses-stack: Shop/Fees.cs:12

    ## Affected
    - Services to deploy: Shop
    - Endpoints that reach the change: \`GET /fee\`
    - 1 test to run: \`dotnet test --filter "FullyQualifiedName~FeesTests.Grows"\`
    - Test projects, whose other tests may reach it over HTTP: Shop.Tests
    - Changed code that no test calls: Fees.Load (Fees.cs:9)"
  `);
});

test("a guard that Program.cs loses opens a write in a file that is not touched", async () => {
  const { data } = await reviewOf(changed({ "Shop/Program.cs": PROGRAM.replace(".RequireAuthorization()", "") }));
  expect(places(data.findings)).toContain("unauthorized-write Shop/Orders.cs:9");
  expect(data.affected.endpoints).toMatchObject([{ method: "DELETE", route: "/orders/{id}", how: "altered" }]);
});

test("a guard that Program.cs gains fixes it", async () => {
  const open = { "Shop/Program.cs": PROGRAM.replace(".RequireAuthorization()", "") };
  const { data } = await reviewOf(changed({ "Shop/Program.cs": PROGRAM }, open));
  expect([places(data.findings), places(data.fixed)]).toEqual([[], ["unauthorized-write Shop/Orders.cs:9"]]);
});

test("a line in one mapped lambda affects that endpoint alone", async () => {
  const { data } = await reviewOf(changed({ "Shop/Program.cs": PROGRAM.replace("pong", "here") }));
  expect(data.affected.endpoints).toMatchObject([{ route: "/ping", how: "reaches" }]);
});

test("a props file changes every project that imports it", async () => {
  const { data } = await reviewOf(
    changed({ "Directory.Build.props": SHOP["Directory.Build.props"].replace("10.0", "5.0") }),
  );
  expect(data.findings.map(({ rule }) => rule)).toContain("unsupported-framework");
  expect(data.affected).toMatchObject({ services: [{ name: "Shop" }], testProjects: ["Shop.Tests/Shop.Tests.csproj"] });
});

test.each([
  ["netcoreapp3.1", "net6.0", 0],
  ["net5.0", "net6.0", 0],
  ["net6.0", "net5.0", 1],
])("a move from %s to %s, both out of support, brings and fixes %i", async (from, to, expected) => {
  const targeting = (moniker: string) => ({
    "Directory.Build.props": SHOP["Directory.Build.props"].replace("net10.0", moniker),
  });
  const { data } = await reviewOf(changed(targeting(to), targeting(from)));
  const counts = [data.findings, data.fixed].map(
    (all) => all.filter(({ rule }) => rule === "unsupported-framework").length,
  );
  expect(counts).toEqual([expected, expected]);
});

test("a new version of a route that takes over the handler's name breaks nothing", async () => {
  const serving = (routes: string, handlers: string) => ({
    "Shop/Program.cs": `${PROGRAM.replace("app.Run();", routes)}static class Items { ${handlers} }`,
  });
  const root = changed(
    serving(
      'app.MapGet("/items", Items.ListV1).HasApiVersion(1); app.MapGet("/items", Items.List).HasApiVersion(2);',
      "public static int ListV1() => 1; public static int List(int page) => page;",
    ),
    serving('app.MapGet("/items", Items.List);', "public static int List() => 1;"),
  );
  expect((await reviewOf(root)).data.findings).toEqual([]);
});

test("a guard that is lost does not fix an unchecked owner", async () => {
  const orders = ORDERS.replace(
    "int Id { get; set; }",
    "int Id { get; set; } public string UserId { get; set; }",
  ).replace(
    "    [HttpDelete",
    "    [HttpGet] public Order[] Mine() => store.Orders.Where(o => o.UserId == User.Identity.Name).ToArray();\n    [HttpDelete",
  );
  const owned = { "Shop/Orders.cs": orders };
  expect((await reviewOf(changed(owned))).data.findings.map(({ rule }) => rule)).toContain("unchecked-owner");
  const opened = changed({ "Shop/Program.cs": PROGRAM.replace(".RequireAuthorization()", "") }, owned);
  expect((await reviewOf(opened)).data.fixed).toEqual([]);
});

describe("two services with one name", () => {
  const CALLER = `var app = WebApplication.Create();
app.MapGet("/price", (HttpClient http) => http.GetStringAsync("http://shop/fee"));`;
  const RENAMED = { "Shop/Program.cs": PROGRAM.replace("/fee", "/charge") };
  const reportOf = async (files: Record<string, string>) =>
    JSON.stringify((await callTool(assessTechDebt, folderWith(files), {}, { offline: true })).data);

  test("in one repository are each compared with themselves", async () => {
    const twin = { "Old/Shop/Shop.csproj": SHOP["Shop/Shop.csproj"], "Old/Shop/Program.cs": PROGRAM };
    const { data } = await reviewOf(changed(RENAMED, twin));
    expect(places(data.findings)).toEqual(["contract-broken Shop/Program.cs:4"]);
  });

  test("at one path of two repositories are told apart", async () => {
    const other = await reportOf({
      ...{
        "Shop/Shop.csproj": SHOP["Shop/Shop.csproj"],
        "Shop/Program.cs": 'WebApplication.Create().MapGet("/x", () => 1);',
      },
      ...{ "Till/Till.csproj": SHOP["Shop/Shop.csproj"], "Till/Program.cs": CALLER },
    });
    const { data } = await reviewOf(changed(RENAMED, { "other.json": other }), { reports: "other.json" });
    expect(data.findings).toMatchObject([{ severity: "high", message: expect.stringContaining("This breaks Till") }]);
  });

  test("are one, if the saved report is of this repository", async () => {
    const { text } = await reviewOf(changed(RENAMED, { "own.json": await reportOf(SHOP) }), { reports: "own.json" });
    expect(text).toContain("was left out, since it describes this repository");
  });
});

test("a change too large to trace says so in its one line, and gives no filter", async () => {
  const methods = (value: number) => ({
    "Shop/Many.cs": `public class Many {\n${Array.from({ length: 301 }, (_, n) => `public int M${n}() => ${value};`).join("\n")}\n}`,
  });
  const { data, text } = await reviewOf(changed(methods(2), methods(1)));
  expect(text).toContain("brings no finding. It affects Shop. The search for callers was cut short.");
  expect(data.affected.testCommand).toBeUndefined();
});

test("a finding whose grade gets worse counts", async () => {
  const settings = (server: string) =>
    `{ "ConnectionStrings": { "Shop": "Server=${server};User Id=sa;Password=Zx8vQ2mLp0aKd7Tw" } }`;
  const path = "Shop/appsettings.json";
  const { data } = await reviewOf(changed({ [path]: settings("db.corp.net") }, { [path]: settings("localhost") }));
  expect(data).toMatchObject({ findings: [{ rule: "committed-secret", severity: "critical", was: "low" }], fixed: [] });
});

test("a copy of a method in a file that is not touched is found", async () => {
  const steps = Array.from(
    { length: 18 },
    (_, n) => `        var step${n} = System.Math.Max(days, ${n}) * rate${n % 2};`,
  );
  const sum = (name: string) =>
    `public class ${name}\n{\n    public void Sum(int days, int rate0, int rate1)\n    {\n${steps.join("\n")}\n    }\n}\n`;
  const { data } = await reviewOf(changed({ "Shop/Second.cs": sum("Second") }, { "Shop/First.cs": sum("First") }));
  expect(places(data.findings)).toEqual(["duplicate-code Shop/First.cs:3"]);
});

test("the team's conventions count on the changed lines, and its policy and suppressions hold", async () => {
  const team = {
    ".editorconfig": "root = true\n[*.cs]\ntrim_trailing_whitespace = true\n",
    ".skillwright.yml": `conventions:\n  one-clock: { forbid: { calls: DateTime.Now }, reason: Tests set the time. }
debt:\n  overrides: [{ rules: [debt-marker], severity: "off", reason: We use them. }]\n`,
    "Shop/Clock.cs": "public class Clock \n{\n    public object A => DateTime.Now;\n}\n",
  };
  const more =
    "    // TODO: zones\n    public object B => DateTime.Now; \n    public void C() { try { C(); } catch (Exception e) { throw e; } } // NOSONAR\n}";
  const { data } = await reviewOf(changed({ "Shop/Clock.cs": team["Shop/Clock.cs"].replace(/\}\n$/, more) }, team));
  expect(places(data.findings).sort()).toEqual([
    "one-clock Shop/Clock.cs:5",
    "trim_trailing_whitespace Shop/Clock.cs:5",
  ]);
  expect(data.silenced.map(({ by }) => by)).toEqual(["nosonar", "policy"]);
});

test("a file saved as UTF-16, which git takes for binary, is compared by its lines", async () => {
  const wide = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const root = changed({}, { "Shop/Fees.cs": wide(FEES) });
  writeFiles(root, { "Shop/Fees.cs": wide(SWALLOWS) });
  const { data } = await reviewOf(root);
  expect(places(data.findings)).toEqual(["rethrow-loses-stack Shop/Fees.cs:6"]);
  expect(data.affected.tests).toHaveLength(1);
});

test("a branch is compared with where it left its base, whatever the base has gained", async () => {
  const root = changed({});
  git(root, ["branch", "topic"]);
  commit(root, { "Shop/Later.cs": "// TODO: later" });
  git(root, ["checkout", "--quiet", "topic"]);
  commit(root, { "Shop/Fees.cs": SWALLOWS });
  const { data } = await reviewOf(root, { since: "main" });
  expect([places(data.findings), data.fixed]).toEqual([["rethrow-loses-stack Shop/Fees.cs:6"], []]);
  expect((await reviewOf(root, { since: "main", path: "Shop.Tests" })).text).toBe("Nothing has changed since main.");
});

describe("bad input is told what to do", () => {
  test("an unknown ref", () =>
    expect(reviewOf(changed({}), { since: "mian" })).rejects.toThrow(
      /Cannot compare with "mian".*Name a branch, tag or commit/,
    ));

  test("no repository", () => expect(reviewOf(folderWith(SHOP))).rejects.toThrow(/is not in a git repository/));

  test("a shallow clone without the base", async () => {
    const origin = changed({});
    commit(origin, { "Shop/Fees.cs": SWALLOWS });
    const clone = folderWith();
    git(clone, ["clone", "--quiet", "--depth=1", pathToFileURL(origin).href, "."]);
    await expect(reviewOf(clone, { since: "HEAD~1" })).rejects.toThrow(/shallow clone.*git fetch --unshallow/);
  });

  test("a saved report that describes no services", () => {
    const old = JSON.stringify({ version: 1, repositories: [{ name: "billing" }] });
    return expect(reviewOf(changed({}, { "old.json": old }), { reports: "old.json" })).rejects.toThrow(/Save again/);
  });
});
