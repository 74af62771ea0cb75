import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const NAMES = ["Loans", "Shelves", "Members", "Desks"];
const filesOf = (some) => Object.assign({}, ...NAMES.map((name) => some(name, name.toLowerCase())));
const start = (more = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${more}var app = builder.Build();\napp.Run();\n`;
const SERVICES = filesOf((name) => ({
  [`${name}/${name}.csproj`]: projectFile(".Web"),
  [`${name}/Program.cs`]: start(),
}));
const plan = (files) => planFor({ ...SERVICES, ...files }, { like: "Loans" });
const json = (value) => JSON.stringify(value, null, 2);

test("a hyphen in a project's name is not in its tests' namespace", async () => {
  const files = { "My-Town.Loans/My-Town.Loans.csproj": projectFile(".Web"), "My-Town.Loans/Program.cs": start() };
  const { all } = await planFor(files, { like: "My-Town.Loans" });
  expect(all).toContain("namespace My_Town.Fines.Tests");
  expect(all).not.toMatch(/(?:namespace|using) My-/);
});

test.each(["net5.0", "netcoreapp3.1"])("with %s no namespace is file-scoped", async (framework) => {
  const { all, faults } = await plan({
    "Loans/Loans.csproj": `<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>${framework}</TargetFramework></PropertyGroup></Project>`,
  });
  expect(all).toContain("namespace Fines.Tests\n{");
  expect(all).not.toMatch(/^namespace .*;/m);
  expect(faults.map(({ text }) => text)).toEqual([expect.stringContaining("Before .NET 6")]);
});

test("two prefixes that both become the new name give one YARP route", async () => {
  const route = (id, to) => ({ [`${id}-route`]: { ClusterId: to, Match: { Path: `/${id}/{**rest}` } } });
  const Routes = { ...route("due", "loans"), ...filesOf((_, id) => route(id, id)) };
  const Clusters = filesOf((_, id) => ({ [id]: { Destinations: { one: { Address: `http://${id}` } } } }));
  const { added, faults } = await plan({ "yarp.json": json({ ReverseProxy: { Routes, Clusters } }) });
  expect(added["yarp.json"].filter((line) => line.includes("-route"))).toEqual(['"fines-route": {']);
  expect(faults).toEqual([]);
});

test("the exemplar's own Ocelot file is left alone, and the new service gets one", async () => {
  const route = (id, rest) => ({
    ServiceName: id,
    DownstreamPathTemplate: "/",
    UpstreamPathTemplate: `/${id}/${rest}`,
  });
  const { texts, added } = await plan({
    "Gateway/Gateway.csproj": projectFile(".Web"),
    "Gateway/Program.cs": start(),
    ...filesOf((_, id) => ({
      [`Gateway/ocelot.${id}.api.json`]: json({ Routes: [route(id, "late"), route(id, "{everything}")] }),
    })),
  });
  expect(JSON.parse(texts["Gateway/ocelot.fines.api.json"])).toEqual({ Routes: [route("fines", "{everything}")] });
  expect(added).toEqual({});
});

test("a Dockerfile copies the new contracts, though others copy the exemplar's", async () => {
  const copy = "COPY Loans.Contracts/Loans.Contracts.csproj Loans.Contracts/\n";
  const { texts } = await plan({
    "Loans/Loans.csproj": projectFile(".Web", referenceTo("../Loans.Contracts/Loans.Contracts.csproj")),
    "Loans.Contracts/Loans.Contracts.csproj": projectFile(""),
    ...filesOf((name) => ({ [`${name}/Dockerfile`]: `FROM sdk\n${copy}` })),
  });
  expect(texts["Fines/Dockerfile"]).toContain(copy.replaceAll("Loans", "Fines"));
});

test.each(["UseKestrel(kestrel => kestrel.ListenAnyIP(5237))", 'UseUrls("http://*:5237")'])(
  "the port in %s is new, or a next step if a container is reached on it",
  async (call) => {
    const files = { "Loans/Program.cs": start(`builder.WebHost.${call};\n`) };
    expect((await plan(files)).texts["Fines/Program.cs"]).toContain(call.replace("5237", "5238"));
    const { texts, nextSteps } = await plan({ ...files, "Loans/Dockerfile": "FROM sdk\n" });
    expect(texts["Fines/Program.cs"]).toContain(call);
    const line = texts["Fines/Program.cs"].split("\n").findIndex((each) => each.includes(call)) + 1;
    expect(nextSteps).toContainEqual({ path: "Fines/Program.cs", line, text: expect.stringContaining("on 5237") });
  },
);

test("a module that is found by reflection keeps its class and its settings, though an entity has its name", async () => {
  const modules = ["Ads", "Shelves", "Members"];
  const pathOf = (name) => `Areas.${name}/Areas.${name}.csproj`;
  const module = (name) => ({
    [pathOf(name)]: projectFile("", referenceTo("../Kit/Kit.csproj")),
    [`Areas.${name}/module.${name.toLowerCase()}.json`]: json({ [name.toLowerCase()]: { enabled: true } }),
    [`Areas.${name}/${name}Module.cs`]: `class ${name}Module : IModule { public void Add(IServiceCollection services) { } }`,
  });
  const { texts } = await planFor(
    {
      "Kit/Kit.csproj": projectFile(""),
      "Kit/IModule.cs": "public interface IModule { void Add(IServiceCollection services); }",
      "Host/Host.csproj": projectFile(".Web", referenceTo(...modules.map((name) => `../${pathOf(name)}`))),
      "Host/Program.cs": start(),
      ...Object.assign({}, ...modules.map(module)),
      "Areas.Ads/Store.cs":
        "using Microsoft.EntityFrameworkCore;\nclass Ad { public int Id { get; set; } }\nclass Store : DbContext { public DbSet<Ad> All { get; set; } }",
    },
    { like: "Areas.Ads" },
  );
  expect(texts["Areas.Fines/FinesModule.cs"]).toContain("class FinesModule : IModule");
  expect(JSON.parse(texts["Areas.Fines/module.fines.json"])).toEqual({ fines: { enabled: true } });
});
