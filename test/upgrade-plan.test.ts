import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/files.ts";
import { commit } from "./support/history.ts";
import { planIn, projectOn, refersTo, upgraded, upgradeIn, uses, webOn } from "./support/upgrade.ts";

const IMAGE = "FROM dotnet/aspnet:8.0\n";
const SHOP = {
  "Core/Core.csproj": projectOn("net8.0"),
  "Orders/Orders.csproj": webOn("net8.0", { items: refersTo("Core") }),
  "Orders/Dockerfile": IMAGE,
  "Orders.Tests/Orders.Tests.csproj": projectOn("net8.0", { items: refersTo("Orders") }),
  "Stock/Stock.csproj": webOn("net8.0", { items: refersTo("Core") }),
  "Stock/Dockerfile": IMAGE,
  "global.json": '{ "sdk": { "version": "8.0.100", "rollForward": "latestFeature" } }',
  "main.bicep": "linuxFxVersion: 'DOTNETCORE|8.0'\n",
};
const stepsOf = ({ order }) => order.map(({ step, name, action }) => `${step} ${name} ${action}`);
const pathsOf = ({ edited }) => edited.map(({ path }) => path);

test("a project comes after those that it refers to, and a plan changes nothing", async () => {
  const root = folderWith(SHOP);
  expect(stepsOf(await planIn(root))).toEqual([
    "1 Core retarget",
    "2 Orders retarget",
    "2 Stock retarget",
    "3 Orders.Tests retarget",
  ]);
  expect((await upgradeIn(root, "--diff")).stdout).toContain(
    "--- Stock/Dockerfile\n@@ -1,1 +1,1 @@\n-FROM dotnet/aspnet:8.0\n+FROM dotnet/aspnet:10.0",
  );
  for (const [path, text] of Object.entries(SHOP)) expect(readFileSync(join(root, path), "utf8")).toBe(text);
});

test("a service takes its tests and the SDK along, and leaves the others their runtime", async () => {
  const { plan, review } = await upgraded(SHOP, "Orders", "--root", ".");
  expect(pathsOf(plan)).toEqual(
    ["Orders.Tests/Orders.Tests.csproj", "Orders/Dockerfile", "Orders/Orders.csproj", "global.json"].sort(),
  );
  expect(review).toEqual(["shared-runtime main.bicep:1"]);
});

test("projects that share a line move together", async () => {
  const props = "<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>";
  const { plan } = await upgraded(
    { "Directory.Build.props": props, "A/A.csproj": webOn(""), "B/B.csproj": webOn(""), "C/C.csproj": webOn("net8.0") },
    "A",
    "--root",
    ".",
  );
  expect(plan.together).toEqual([{ path: "Directory.Build.props", line: 1, projects: ["A/A.csproj", "B/B.csproj"] }]);
  expect(pathsOf(plan)).toEqual(["Directory.Build.props"]);
});

test.each([
  [
    "in-process Functions",
    webOn("net8.0", { items: uses("Microsoft.NET.Sdk.Functions", "4.4.0") + refersTo("Core") }),
    [],
  ],
  ["a project that is left out", SHOP["Stock/Stock.csproj"], ["--exclude", "Stock"]],
])("%s holds what it refers to, and keeps its image", async (_, stock, args) => {
  const { plan, after } = await upgraded({ ...SHOP, "Stock/Stock.csproj": stock }, ...args);
  expect(after["Core/Core.csproj"]).toContain("net8.0");
  expect(after["Stock/Dockerfile"]).toBe(IMAGE);
  expect(stepsOf(plan)).toEqual(["1 Core held", "2 Orders retarget", "2 Stock held", "3 Orders.Tests retarget"]);
});

test("a library stays while an older target of another refers to it", async () => {
  const { plan } = await upgraded({
    ...SHOP,
    "Kit/Kit.csproj": projectOn("net8.0;net9.0", { items: refersTo("Core") }),
  });
  expect(stepsOf(plan).slice(0, 3)).toEqual(["1 Core held", "2 Kit add-target", "2 Orders retarget"]);
});

test("a fleet says which repositories are ready, and who uses their packages", async () => {
  const root = folderWith({
    "kit/Kit.csproj": projectOn("net8.0", { properties: "<PackageId>Our.Kit</PackageId>" }),
    "shop/Shop.csproj": webOn("net8.0", { items: uses("Our.Kit", "1.0.0") }),
    "jobs/Jobs.csproj": projectOn("net8.0", { items: uses("Microsoft.NET.Sdk.Functions", "4.4.0") }),
    "new/New.csproj": webOn("net10.0"),
  });
  for (const name of ["kit", "shop", "jobs", "new"]) commit(join(root, name));
  const { repositories } = await planIn(root);
  expect(repositories.find(({ name }) => name === "shop").runtimes).toEqual([{ name: ".NET 8.0", supported: false }]);
  expect(repositories.map(({ name, state, usedBy }) => `${name} ${state} ${usedBy}`.trim())).toEqual([
    "jobs blocked",
    "kit ready shop",
    "new current",
    "shop ready",
  ]);
});

test.each([
  [["--to", "net48"], '"net48" is not a target to upgrade to. Give one of net8.0, net9.0, net10.0, net11.0.'],
  [["--to", "net8.0"], "net8.0 is lower than what the projects target. Give net9.0 or later"],
  [["docs"], 'No .csproj, .fsproj or .vbproj file is at or under "docs".'],
  [["--write", "--read-only"], "--read-only"],
  [["--write", "--at", "HEAD"], "--write needs the work tree."],
])("%j is refused", async (args, message) => {
  const root = folderWith({ "A/A.csproj": webOn("net9.0"), "docs/a.md": "" });
  commit(root);
  const { stderr, exitCode } = await upgradeIn(root, ...args);
  expect([stderr, exitCode]).toEqual([expect.stringContaining(message), 2]);
  expect(readFileSync(join(root, "A/A.csproj"), "utf8")).toBe(webOn("net9.0"));
});

test("a target that needs an unknown property is a blocker, with the next step", async () => {
  const { plan } = await upgraded({ "A/A.csproj": webOn("$(FromThePipeline)") });
  expect(plan.blockers).toMatchObject([
    { path: "A/A.csproj", line: 2, message: expect.stringMatching(/\$\(FromThePipeline\).*Set it to net10\.0/) },
  ]);
});

test("a file that is not UTF-8 stops the whole write, until it is left out", async () => {
  const root = folderWith({ ...SHOP, "run.sh": { encoding: "windows-1252", text: "# café\ncd bin/Debug/net8.0\n" } });
  expect((await planIn(root)).blockers).toMatchObject([{ id: "not-utf-8", path: "run.sh", line: 2 }]);
  expect((await upgradeIn(root, "--write")).stderr).toMatch(/run\.sh is not UTF-8.*Nothing was changed/);
  expect(readFileSync(join(root, "Orders/Dockerfile"), "utf8")).toBe(IMAGE);
  expect((await upgradeIn(root, "--write", "--exclude", "run.sh")).stdout).toContain("4 projects moved to net10.0");
});

test.each(["utf8", "utf16le"])("a file in %s keeps its byte-order mark and its line breaks", async (encoding) => {
  const saved = (target) => Buffer.from(`\uFEFF<!-- é😀 -->\r\n${webOn(target).replaceAll("\n", "\r\n")}`, encoding);
  const root = folderWith({ "A/A.csproj": saved("net8.0") });
  await upgradeIn(root, "--write");
  expect(readFileSync(join(root, "A/A.csproj"))).toEqual(saved("net10.0"));
});

test("a change of behaviour is told only where the code shows that it applies", async () => {
  const web = (items = "") => webOn("net8.0", { properties: "<ImplicitUsings>enable</ImplicitUsings>", items });
  const cookies = "WebApplication.CreateBuilder().Services.AddAuthentication().AddCookie();\n";
  const { blockers, review } = await upgraded({
    "Pages/Pages.csproj": web(),
    "Pages/Program.cs": `${cookies}new Own().Migrate();\nclass Own : BackgroundService { public void Migrate() {} }\nclass BackgroundService {}`,
    "Api/Api.csproj": web(uses("Microsoft.EntityFrameworkCore", "8.0.0")),
    "Api/Program.cs": `${cookies}[Microsoft.AspNetCore.Mvc.ApiController] class Orders {}\nclass Job : BackgroundService {}`,
    "Api/Store.cs": `using Microsoft.EntityFrameworkCore;
class Store { void Open(DbContext db) {
  db.Database.Migrate();
  new System.Runtime.Serialization.Formatters.Binary.BinaryFormatter();
#if NET8_0
#elif NET8_0_OR_GREATER
#endif
} }`,
  });
  expect(review).toEqual([
    "cookie-redirects Api/Program.cs:1",
    "background-start Api/Program.cs:3",
    "pending-migrations Api/Store.cs:3",
  ]);
  expect(blockers).toEqual(["binary-formatter Api/Store.cs:4", "exact-symbol Api/Store.cs:5"]);
});

test("a warning is an error where the project says so, and none where it is switched off", async () => {
  const code = "class A { object B = System.Net.ServicePointManager.DefaultConnectionLimit; }";
  const files = (name, properties) => ({
    [`${name}/${name}.csproj`]: projectOn("net8.0", { properties }),
    [`${name}/A.cs`]: code,
  });
  const { plan } = await upgraded({
    ...files("Lax", ""),
    ...files("Off", "<NoWarn>$(NoWarn);SYSLIB0014</NoWarn>"),
    ...files("Strict", "<TreatWarningsAsErrors>true</TreatWarningsAsErrors>"),
  });
  expect(plan.blockers.map(({ path, id, severity }) => `${path} ${id} ${severity}`)).toEqual([
    "Lax/A.cs SYSLIB0014 warning",
    "Strict/A.cs SYSLIB0014 error",
  ]);
  expect(plan.blockers[0].message).toContain("Use HttpClient instead");
});

test("from .NET Framework there is a report, and no edit", async () => {
  const { plan } = await upgraded({
    "Money/Money.csproj": projectOn("net472"),
    "Money/Money.cs": "using System.Web;\nclass Page { object Session; object A => Session; }",
    "Disk/Disk.csproj": projectOn("net472"),
    "Disk/Disk.cs":
      "using System.Runtime.Serialization.Formatters.Binary;\nclass Disk { object A = new BinaryFormatter(); }",
    "Books/Books.csproj": projectOn("net472", { items: refersTo("Disk") }),
    "Site/Site.csproj": projectOn("net472", { items: refersTo("Books") + refersTo("Money") }),
    "Site/Default.aspx": "",
    "Site/Home.cs": 'using System.Web.Mvc;\nclass Home : Controller { object A => Session["a"]; }',
    "Site/Hosts.cs":
      "using System.ServiceModel;\nusing System.Runtime.Remoting.Channels;\nclass Hosts { ServiceHost a; System.Web.HttpContext b; }",
    "global.json": '{ "sdk": { "version": "8.0.100" } }',
  });
  expect(plan.edited).toEqual([]);
  expect(
    plan.portability.map(({ name, state, uses }) =>
      `${name} ${state} ${uses.map(({ technology, files }) => `${technology} ${files}`)}`.trim(),
    ),
  ).toEqual([
    "Disk needs-work BinaryFormatter 1",
    "Money ready",
    "Books waiting",
    "Site needs-work Web Forms 1,System.Web 2,session state 1,WCF hosting 1,Remoting 1",
  ]);
});
