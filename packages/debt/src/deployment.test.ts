import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/files.ts";
import { checkoutOf } from "../../../test/support/tools.ts";
import { assess } from "./assess.ts";
import { collect } from "./collect.ts";
import { debtBreaches } from "./debt-rules.ts";

const project = (sdk: string, body = "") => `<Project Sdk="Microsoft.NET.Sdk${sdk}">${body}</Project>`;
const refers = (name: string) => `<ItemGroup><ProjectReference Include="../${name}/${name}.csproj" /></ItemGroup>`;
const LAX =
  "class CHandler { void M() { h.ServerCertificateCustomValidationCallback = (a, b, c, d) => true; h.Authenticate(u); } }";
const SHOP = {
  "Shop/Shop.csproj": project(".Web", refers("Core")),
  "Shop/Logic.cs": `class Logic {\n${"int a;\n".repeat(400)}}`,
  "Shop/Dockerfile": "FROM scratch",
  "Core/Core.csproj": project(""),
  "Side/Side.csproj": project(".Web"),
  "Side/C.cs": LAX,
};

async function findingsIn(files: Record<string, string>) {
  const context = { checkout: checkoutOf(folderWith(files)), settings: { offline: true } };
  return (await assess(".", { rules: ["certificate-check-off"] }, context)).findings;
}

test.each([
  ["has an image", { "Side/Dockerfile": "FROM scratch" }],
  ["is named by a pipeline", { ".github/workflows/release.yml": "run: dotnet publish Side/Side.csproj" }],
  ["is named by an installer", { "setup.iss": 'Source: "bin\\Side.exe"' }],
  [
    "is started by Aspire",
    { "Host/Host.csproj": `<Project Sdk="Aspire.AppHost.Sdk/13.0.0">${refers("Side")}</Project>` },
  ],
  ["is the main program", { "Shop/Logic.cs": "" }],
  ["is a library of the product", { "Side/Side.csproj": project(""), "Core/Core.csproj": project("", refers("Side")) }],
  ["a pipeline packs with the rest", { "Side/Side.csproj": project(""), "ci.yml": "run: dotnet pack -c Release" }],
  ["is an application in its own right", { "Side/Logic.cs": `class Logic {\n${"int a;\n".repeat(250)}}` }],
  ["is a plug-in", { "Side/Side.csproj": project("", refers("Core")) }],
  ["is packed", { "Side/Side.csproj": project("", "<PropertyGroup><IsPackable>true</IsPackable></PropertyGroup>") }],
])("a weakness is critical in a project that %s", async (_, files) => {
  expect(await findingsIn({ ...SHOP, ...files })).toMatchObject([{ severity: "critical" }]);
});

test("every service counts where the repository shows no deployment at all", async () => {
  const { "Shop/Dockerfile": _, ...files } = SHOP;
  expect(await findingsIn(files)).toMatchObject([{ severity: "critical" }]);
});

test.each([
  ["nothing names", {}],
  ["a pipeline only runs", { "ci.yml": "run: dotnet run --project Side/Side.csproj" }],
  ["is a template", { "Side/Dockerfile": "FROM scratch", "Side/.template.config/template.json": "{}" }],
  ["is a library that nothing uses", { "Side/Side.csproj": project("") }],
])("a weakness is medium, and says why, in a project that %s", async (_, files) => {
  expect(await findingsIn({ ...SHOP, ...files })).toMatchObject([
    { severity: "medium", message: expect.stringMatching(/ Nothing shows that Side is deployed\.$/) },
  ]);
});

const OLD = {
  "Shop/Shop.csproj": project(".Web"),
  "Side/Side.csproj": project(".Web", "<PropertyGroup><TargetFramework>net5.0</TargetFramework></PropertyGroup>"),
  "mobile/package.json": '{ "dependencies": { "@angular/core": "4.4.5" } }',
};

test.each([
  ["had no commit while the rest had many", {}, 20, [], "medium"],
  ["had a commit", {}, 20, ["Side/A.cs", "mobile/a.ts"], "high"],
  ["rest with all the others", {}, 19, [], "high"],
  ["a pipeline names", { "ci.yml": "run: publish ./Side ./mobile" }, 20, [], "high"],
])("the old frameworks of a program and a front end that %s", async (_, more, commits, changed, severity) => {
  const checkout = checkoutOf(folderWith({ ...OLD, ...more }));
  const [start, files] = [checkout.roots.locate("."), await checkout.files(".")];
  const facts = await collect({ checkout, start, files, request: {}, settings: { offline: true } });
  const authorsOf = new Map(["Shop/A.cs", ...changed].map((path) => [path, ["Ann"]]));
  const breaches = await debtBreaches({ ...facts, authorsOf, history: { ...facts.history, state: "full", commits } });
  const old = breaches.filter(({ rule }) => rule.id === "unsupported-framework");
  expect(old.map((each) => each.severity ?? each.rule.severity)).toEqual([severity, severity]);
});

test("an image that names no project is one decision with the targets that need its runtime", async () => {
  const files = { ...OLD, "host/Dockerfile": "FROM mcr.microsoft.com/dotnet/aspnet:5.0" };
  const context = { checkout: checkoutOf(folderWith(files)), settings: { offline: true } };
  const { findings } = await assess(".", { rules: ["unsupported-framework"] }, context);
  expect(findings.find(({ path }) => path === "host/Dockerfile")).toMatchObject({
    severity: "medium",
    message: expect.stringContaining("can move only with the target of Side"),
  });
});

test.each([
  ["nothing names", { Dockerfile: "FROM scratch" }, "medium"],
  ["a script names", { Dockerfile: "FROM scratch", "make.sh": "docker build -f Dockerfile-old ." }, "high"],
  ["is the only one", {}, "high"],
])("an image that is too old for its program, in a Dockerfile that %s", async (_, more, severity) => {
  const files = {
    "Shop/Shop.csproj": project(".Web", "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup>"),
    "Dockerfile-old": "FROM mcr.microsoft.com/dotnet/aspnet:6.0",
    ...more,
  };
  const context = { checkout: checkoutOf(folderWith(files)), settings: { offline: true } };
  const { findings } = await assess(".", { rules: ["unsupported-framework"] }, context);
  expect(findings.find(({ path }) => path === "Dockerfile-old")).toMatchObject({ severity });
});

const MAILER = {
  "Shop/Shop.csproj": project(".Web", refers("Core")),
  "Shop/Program.cs": "app.Run();",
  "Core/Core.csproj": project(""),
  "Core/Mailer.cs": LAX.replace("CHandler", "Mailer : IEmailSender"),
  "Core/Factory.cs": "class Factory { object Make() => new Mailer(); }",
};

test("a weakness is medium, and says why, in a class that only unused code names", async () => {
  expect(await findingsIn(MAILER)).toMatchObject([
    { severity: "medium", message: expect.stringContaining("Only unused code names Mailer (Factory)") },
  ]);
});

test.each([
  ["its maker is registered", { "Shop/Program.cs": "services.AddSingleton<Factory>();" }],
  ["a page injects its maker", { "Shop/Mail.razor": "@inject Factory Mail" }],
  ["the product scans assemblies", { "Shop/Program.cs": "Register(assembly.GetTypes());" }],
  ["a framework may find its maker", { "Core/Factory.cs": "class Factory : IJob { object made = new Mailer(); }" }],
  ["its library is packed", { "ci.yml": "run: dotnet pack" }],
])("a weakness in a class keeps its grade where %s", async (_, files) => {
  expect(await findingsIn({ ...MAILER, ...files })).toMatchObject([{ severity: "critical" }]);
});
