import { describe, expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";
import { MODULES } from "../../../../test/support/units.ts";

const NAMES = ["Quay", "Dock", "Lock"];
const each = (textOf) => NAMES.map((name, at) => textOf(name.toLowerCase(), name, at));
const filesOf = (some) => Object.assign({}, ...each(some));
const host = (folder, name, more = "") => ({
  [`${folder}/${name}.csproj`]: projectFile(".Web"),
  [`${folder}/Program.cs`]: `var app = WebApplication.Create(args);\n${more}app.Run();\n`,
});
const SERVICES = filesOf((_, name) => host(`${name}/Port.${name}.Api`, `Port.${name}.Api`));
const plan = (files) => planFor({ ...SERVICES, ...files }, { like: "Port.Quay.Api" });
const stepsAt = ({ nextSteps }, path) => nextSteps.filter((step) => step.path === path).map(({ text }) => text);
const json = (value) => JSON.stringify(value, null, 2);
const compose = (more = "") => ({
  "compose.yml": `services:\n${each((id, name, at) => `  ${id}:\n    build: ${name}/Port.${name}.Api\n    ports:\n      - "${7001 + at}:8080"\n`).join("")}${more}`,
});

describe("a reference to a secret", () => {
  test("stays in Bicep, where a literal is emptied", async () => {
    const module = (id) =>
      `module ${id}Api 'app.bicep' = {\n  name: '${id}-api'\n  params: {\n    jwtSecretKey: jwtSecretKey\n    password: 'Hunter2!x'\n  }\n}\n`;
    const { texts } = await plan(filesOf((id) => ({ [`infra/${id}-api.bicep`]: module(id) })));
    expect(texts["infra/fines-api.bicep"]).toContain("jwtSecretKey: jwtSecretKey\n    password: ''\n");
  });

  test("by its name is renamed", async () => {
    const service = (id, name) =>
      `  ${id}-api:\n    project: ${name}/Port.${name}.Api\n    env:\n      - name: Db__Main\n        secret: ${id}-db-connection\n`;
    const { texts } = await plan(
      filesOf((id, name) => ({ [`deploy/${id}-api.yaml`]: `services:\n${service(id, name)}` })),
    );
    expect(texts["deploy/fines-api.yaml"]).toContain("secret: fines-db-connection");
  });
});

describe("a gateway", () => {
  const route = (path, Host, Port, more = {}) => ({
    DownstreamPathTemplate: "/{everything}",
    DownstreamHostAndPorts: [{ Host, Port }],
    UpstreamPathTemplate: path,
    ...more,
  });
  const pathsIn = (lines) => lines.flatMap((line) => /"UpstreamPathTemplate": "(.*)"/.exec(line)?.[1] ?? []);

  test("gets the guarded prefix and the routes that most services have, and none of the domain", async () => {
    const Routes = each((id, _, at) => [
      route(`/${id}/docs/{everything}`, id, 8080),
      route(`/${id}/public-v${at}/{everything}`, id, 8080, { AuthenticationOptions: {} }),
    ]).flat();
    const { added } = await plan({ "ocelot.json": json({ Routes: [route("/quay/tides", "quay", 8080), ...Routes] }) });
    expect(pathsIn(added["ocelot.json"]).sort()).toEqual(["/fines/docs/{everything}", "/fines/public-v0/{everything}"]);
  });

  test("does not get the route of a service that has the exemplar's port elsewhere", async () => {
    const Routes = each((id, _, at) => route(`/${id}/v${at}/{everything}`, "localhost", [7009, 7001, 7003][at]));
    const result = await plan({ ...compose(), "ocelot.json": json({ Routes }) });
    expect(pathsIn(result.added["ocelot.json"])).toEqual(["/fines/v0/{everything}"]);
    expect(result.added["ocelot.json"]).toContain('"Port": 7004');
    expect(stepsAt(result, "ocelot.json")).toEqual([expect.stringContaining("listens on 7004")]);
  });

  test("whose routes are overridden by number keeps their numbers, and gets a next step", async () => {
    const overrides = each((id, _, at) => `      Routes__${at}__DownstreamHostAndPorts__0__Host: ${id}\n`).join("");
    const result = await plan({
      ...host("Gateway", "Gateway"),
      ...compose(`  gateway:\n    build: Gateway\n    environment:\n${overrides}`),
      "Gateway/ocelot.json": json({ Routes: each((id) => route(`/${id}/{everything}`, id, 8080)) }),
    });
    expect(result.added["compose.yml"].join()).not.toContain("Routes__");
    expect(stepsAt(result, "compose.yml")).toEqual([expect.stringContaining("overrides a route")]);
    expect(result.edited.find(({ path }) => path === "Gateway/ocelot.json").diff).toMatch(/\/lock\/[\s\S]*\/fines\//);
  });

  test("has its tests' lists of services extended", async () => {
    const { added } = await plan({
      ...host("Front", "Front", "app.MapReverseProxy();\n"),
      "Front.Tests/Front.Tests.csproj": `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk" /><ProjectReference Include="../Front/Front.csproj" /></ItemGroup></Project>`,
      "Front.Tests/RouteTests.cs": `class RouteTests {\n${each((id) => `  [InlineData("${id}")]\n`).join("")}  void Answers(string name) { }\n}\n`,
    });
    expect(added["Front.Tests/RouteTests.cs"]).toEqual(['[InlineData("fines")]']);
  });
});

test("a library that reaches a module only through another gets no reference to the new one", async () => {
  const modules = Object.keys(MODULES).filter((path) => /Areas\.\w+\.csproj$/.test(path));
  const [own, others] = [true, false].map((is) =>
    modules.filter((path) => path.includes("Loans") === is).map((path) => `../${path}`),
  );
  const { added } = await planFor(
    {
      ...MODULES,
      "Reminders/Reminders.csproj": projectFile("", referenceTo(...own)),
      "Letters/Letters.csproj": projectFile("", referenceTo("../Reminders/Reminders.csproj", ...others)),
    },
    { like: "Areas.Loans" },
  );
  expect(others).not.toEqual([]);
  expect(added).not.toHaveProperty(["Letters/Letters.csproj"]);
});

test("what a tool has generated is left alone", async () => {
  const items = `items:\n${each((_, name) => `- uid: Port.${name}.Api\n`).join("")}`;
  const result = await plan({ "api/toc.yml": `### YamlMime:TableOfContent\n${items}`, "docs/toc.yml": items });
  expect(Object.keys(result.added)).toEqual(["docs/toc.yml"]);
  expect(stepsAt(result, "api/toc.yml")).toEqual([]);
});

test("a solution folder inside the exemplar's gets a twin", async () => {
  const guid = (digit) => `{${String(digit).repeat(8)}-0000-0000-0000-000000000000}`;
  const entry = (type, name, path, digit) =>
    `Project("{${type}}") = "${name}", "${path}", "${guid(digit)}"\nEndProject\n`;
  const folder = (name, digit) => entry("2150E333-8FDC-42A3-9474-1A3956D46DE8", name, name, digit);
  const projects = each((_, name, at) =>
    entry(
      "FAE04EC0-301F-11D3-BF4B-00C04F79EFBC",
      `Port.${name}.Api`,
      `${name}\\Port.${name}.Api\\Port.${name}.Api.csproj`,
      at + 1,
    ),
  );
  const nesting = `\tGlobalSection(NestedProjects) = preSolution\n\t\t${guid(1)} = ${guid(5)}\n\t\t${guid(5)} = ${guid(4)}\n\tEndGlobalSection\n`;
  const { added } = await plan({
    "All.sln": `Microsoft Visual Studio Solution File, Format Version 12.00\n${projects.join("")}${folder("Quay", 4)}${folder("Hosts", 5)}Global\n${nesting}EndGlobal\n`,
  });
  expect(added["All.sln"].flatMap((line) => /= "([\w.]+)"/.exec(line)?.[1] ?? []).sort()).toEqual([
    "Fines",
    "Hosts",
    "Port.Fines.Api",
    "Port.Fines.Api.Tests",
  ]);
  expect(added["All.sln"].join()).not.toMatch(/44444444|55555555/);
});

test.each([
  ["is new where each has its own", 1, 8003],
  ["stays where all have the same", 0, 8000],
])("a load balancer's port %s", async (_, step, port) => {
  const { texts } = await plan(
    filesOf((id, _, at) => ({
      [`k8s/${id}-api.yaml`]: `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${id}-api\nspec:\n  type: LoadBalancer\n  ports:\n    - port: ${8000 + step * at}\n      targetPort: 8080\n`,
    })),
  );
  expect(texts["k8s/fines-api.yaml"]).toContain(`port: ${port}\n      targetPort: 8080`);
});

test("the name of a service's own solution names that service", async () => {
  const { added } = await plan({
    ...filesOf((_, name) => ({ [`${name}/Port.${name}.slnx`]: "<Solution />" })),
    "docfx.json": json({ files: each((_, name) => `Port.${name}/**/*.csproj`) }),
  });
  expect(added["docfx.json"]).toEqual(['"Port.Fines/**/*.csproj",']);
});

test("a list of containers' addresses gets the new one", async () => {
  const { added } = await plan({
    ...compose(),
    "scrape.yml": `targets:\n${each((id) => `  - "${id}:8080"\n`).join("")}`,
  });
  expect(added["scrape.yml"]).toEqual(['- "fines:8080"']);
});

test("code that has a key for each service is a next step", async () => {
  const result = await plan({
    "Infra/Infra.csproj": projectFile(""),
    "Infra/Keys.cs": `class Keys {\n  Key[] All = [\n${each((_, name) => `    new("ConnectionStrings:${name}"),\n`).join("")}  ];\n}\n`,
  });
  expect(stepsAt(result, "Infra/Keys.cs")).toEqual([expect.stringContaining("add Port.Fines.Api")]);
});

test.each([
  ["every service waits for the new one", 3, true],
  ["some services does not wait for the new one", 2, false],
])("a resource that waits for %s", async (_, count, waits) => {
  const references = each(
    (_, name) => `<ProjectReference Include="../${name}/Port.${name}.Api/Port.${name}.Api.csproj" />`,
  );
  const declarations = each((id, name) => `var ${id} = builder.AddProject<Projects.Port_${name}_Api>("${id}");\n`);
  const links = each((id) => `\n    .WaitFor(${id})`).slice(0, count);
  const { added } = await plan({
    "Host/Host.csproj": `<Project Sdk="Aspire.AppHost.Sdk/13.0.0"><ItemGroup>${references.join("")}</ItemGroup></Project>`,
    "Host/Program.cs": `var builder = DistributedApplication.CreateBuilder(args);\n${declarations.join("")}builder.AddYarp("front")${links.join("")};\n`,
  });
  expect(added["Host/Program.cs"].includes(".WaitFor(fines)")).toBe(waits);
});
