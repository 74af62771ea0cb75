import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { createService } from "./create-service.ts";

const program = (services = "", routes = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}var app = builder.Build();\n${routes}app.Run();\n`;
const refersTo = (path) => `<ItemGroup><ProjectReference Include="${path}" /></ItemGroup>`;
const TO_QUAY = refersTo("../../src/Quay.Api/Quay.Api.csproj");
const FLEET = Object.fromEntries(
  ["Quay", "Dock", "Lock"].flatMap((name) => [
    [`src/${name}.Api/${name}.Api.csproj`, projectFile(".Web")],
    [`src/${name}.Api/Program.cs`, program()],
  ]),
);

async function create(files) {
  const root = folderWith({ ...FLEET, ...files });
  const { data } = await callTool(createService, root, { name: "Pier", like: "Quay.Api" });
  const paths = data.created.map(({ path }) => path);
  return { ...data, paths, read: (path) => readFileSync(join(root, path), "utf8") };
}

describe("an app host's databases", () => {
  const database = (variable, name) => `var ${variable} = sql.AddDatabase("${name}");\n`;
  const resource = (name, ...uses) =>
    `builder.AddProject<Projects.${name}_Api>("${name.toLowerCase()}")${uses.map((each) => `.WithReference(${each})`).join("")};\n`;
  const hostAfter = async (...statements) => {
    const { read } = await create({
      "src/Host/Host.csproj": projectFile(
        "",
        `<PropertyGroup><IsAspireHost>true</IsAspireHost></PropertyGroup>${TO_QUAY}`,
      ),
      "src/Host/AppHost.cs": statements.join(""),
    });
    return read("src/Host/AppHost.cs");
  };

  test("one that the other services use too is shared", async () => {
    const text = await hostAfter(
      database("quayDb", "quay") + database("outbox", "outbox"),
      resource("Quay", "quayDb", "outbox") + resource("Dock", "outbox"),
    );
    expect(text.match(/var \w+/g)).toEqual(["var quayDb", "var pierDb", "var outbox"]);
    expect(text).toContain(resource("Pier", "pierDb", "outbox"));
  });

  test("two of its own get two names", async () => {
    const text = await hostAfter(
      database("reads", "readsdb") + database("writes", "writes"),
      resource("Quay", "reads", "writes"),
    );
    expect(text).toContain(database("pierReads", "pier-readsdb"));
    expect(text).toContain(database("pierWrites", "pier-writes"));
    expect(text).toContain(resource("Pier", "pierReads", "pierWrites"));
  });
});

describe("code", () => {
  test("a namespace that is written without its start is renamed", async () => {
    const { read, faults } = await create({
      "src/Quay.Api/Quay.Api.csproj": projectFile(
        ".Web",
        "<PropertyGroup><RootNamespace>Port.Quay.Api</RootNamespace></PropertyGroup>",
      ),
      "src/Quay.Api/Program.cs": `using Port.Quay.Api;\n${program("builder.AddLimits();\n")}`,
      "src/Quay.Api/Limits.cs":
        "namespace Port.Quay.Api;\npublic static class Limits\n{\n    const int Most = 3;\n    public static int AddLimits(this WebApplicationBuilder builder) => Quay.Api.Limits.Most;\n}\n",
    });
    const text = read("src/Pier.Api/Limits.cs");
    expect(text).toContain(`=> ${/namespace (.+);/.exec(text)?.[1]}.Limits.Most;`);
    expect(faults).toEqual([]);
  });

  test("two extension methods do not get one name", async () => {
    const setUp = (type, name) =>
      `public static class ${type}\n{\n    public static void ${name}(this WebApplicationBuilder builder) { builder.Services.AddCors(); }\n}\n`;
    const { read } = await create({
      "src/Quay.Api/Program.cs": program("builder.AddQuayModule();\nbuilder.AddBerthModule();\n"),
      "src/Quay.Api/Quay.Api.csproj": projectFile(
        ".Web",
        '<ItemGroup><PackageReference Include="Microsoft.EntityFrameworkCore" Version="9.0.0" /></ItemGroup>',
      ),
      "src/Quay.Api/A.cs": setUp("First", "AddQuayModule"),
      "src/Quay.Api/B.cs": setUp("Second", "AddBerthModule"),
      "src/Quay.Api/Store.cs":
        "using Microsoft.EntityFrameworkCore;\npublic class Berth { public int Id { get; set; } }\npublic class Store : DbContext { public DbSet<Berth> Berths { get; set; } }\n",
    });
    expect(read("src/Pier.Api/Program.cs").match(/Add\w+Module/g)).toEqual(["AddPierModule", "AddBerthModule"]);
  });

  test("the route that errors are sent to stays", async () => {
    const errors = 'app.UseExceptionHandler("/Error");\napp.MapGet("/error", () => Results.Problem());\n';
    const { read } = await create({
      "src/Quay.Api/Program.cs": program("", `${errors}app.MapGet("/berths", () => 1);\n`),
    });
    expect(read("src/Pier.Api/Program.cs")).toContain(errors);
    expect(read("src/Pier.Api/Program.cs")).not.toContain("berths");
  });

  test("the sample does not import the domain by a part of its namespace", async () => {
    const { created, faults } = await create({
      "src/Quay.Api/Program.cs": program("builder.Services.AddControllers();\n", "app.MapControllers();\n"),
      "src/Quay.Api/Berths/Size.cs": "namespace Quay.Api.Berths.Values;\npublic record Size(int Metres);\n",
      "src/Quay.Api/Berths/BerthsController.cs":
        'namespace Quay.Api.Berths;\nusing Microsoft.AspNetCore.Mvc;\nusing Microsoft.AspNetCore.Authorization;\nusing Values;\n[ApiController]\n[Authorize(Policy = Policies.Read)]\n[Route("berths")]\npublic class BerthsController : ControllerBase\n{\n    [HttpGet]\n    public Size Get() => new(1);\n}\n',
    });
    const sample = created.find(({ path }) => path.endsWith("PierController.cs"))?.text;
    expect(sample).toContain("Policies.Read");
    expect(sample).not.toContain("Values");
    expect(faults).toEqual([]);
  });

  test("a library of fixtures gets no test", async () => {
    const xunit = '<ItemGroup><PackageReference Include="xunit" Version="2.9.0" /></ItemGroup>';
    const { paths } = await create({
      "tests/Quay.TestShared/Quay.TestShared.csproj": projectFile("", xunit + TO_QUAY),
      "tests/Quay.Tests/Quay.Tests.csproj": projectFile(
        "",
        xunit + TO_QUAY + refersTo("../Quay.TestShared/Quay.TestShared.csproj"),
      ),
    });
    expect(paths).toContain("tests/Pier.TestShared/Pier.TestShared.csproj");
    expect(paths.filter((path) => /^tests.*\.cs$/.test(path))).toEqual([expect.stringContaining("/Pier.Tests/")]);
  });
});

test("no two files differ only in case", async () => {
  const { paths } = await create({
    "src/Quay.Api/appsettings.development.json": "{}",
    "src/Dock.Api/appsettings.Development.json": "{}",
    "src/Lock.Api/appsettings.Development.json": "{}",
  });
  expect(paths.filter((path) => path.includes("appsettings"))).toEqual(["src/Pier.Api/appsettings.development.json"]);
});

test("files that each service has, and that were not copied, are a next step", async () => {
  const { nextSteps } = await create(
    Object.fromEntries(["quay", "dock", "lock"].map((name) => [`k8s/${name}/limits.yaml`, "replicas: 2\n"])),
  );
  expect(nextSteps).toContainEqual({ text: expect.stringContaining("files like k8s/quay/limits.yaml.") });
});

test("a shared manifest that only bears the exemplar's name is not copied", async () => {
  const { paths } = await create({
    "k8s/quay-issuer.yml": "apiVersion: cert-manager.io/v1\nkind: ClusterIssuer\nmetadata:\n  name: staging\n",
  });
  expect(paths.filter((path) => path.startsWith("k8s/"))).toEqual([]);
});

test("a chart keeps the objects that are named after its release", async () => {
  const objects = ["Deployment", "Service"]
    .map((kind) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: {{ .Release.Name }}-db\n`)
    .join("---\n");
  const { read } = await create({
    "helm/quay/Chart.yaml": "apiVersion: v2\nname: quay\n",
    "helm/quay/templates/db.yml": objects,
  });
  expect(read("helm/pier/templates/db.yml")).toBe(objects);
});

test("a block whose name would be declared twice is not copied", async () => {
  const output = (label, about) => `output "${label}" {\n  description = "Alarms of the ${about}"\n}\n`;
  const { edited } = await create({ "outputs.tf": `${output("topic", "quay")}\n${output("queue", "dock")}` });
  expect(edited).toEqual([]);
});
