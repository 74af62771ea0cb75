import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { onlyInserts, projectFile, referenceTo, snapshotOf } from "../../../../test/support/conventions.ts";
import { copyOfFixture, folderWith, writeFiles } from "../../../../test/support/files.ts";
import { commit } from "../../../../test/support/history.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { checkConventions } from "./check-conventions.ts";
import { createService } from "./create-service.ts";
import { planService } from "./plan-service.ts";

async function create(root, args) {
  const before = snapshotOf(root);
  const { data, pages } = await callTool(createService, root, { name: "Pilots", ...args });
  const after = snapshotOf(root);
  expect(pages).toHaveLength(1);
  for (const [path, text] of Object.entries(before))
    expect(onlyInserts(text ?? "", after[path] ?? ""), path).toBe(true);
  return { ...data, read: (path) => readFileSync(join(root, path), "utf8") };
}

describe("in harbor", () => {
  test.each(["Berths", "Billing", "Cargo", "Customs"])(
    "a service like %s has nothing of it, and keeps the rules",
    async (like) => {
      const root = copyOfFixture("harbor");
      commit(root);
      const planned = (await callTool(planService, root, { name: "Pilots", like })).data;
      const { created, edited } = await create(root, { like });
      expect({ created, edited }).toEqual({ created: planned.created, edited: planned.edited });
      for (const { path, text } of created)
        expect(path + text).not.toMatch(new RegExp(`${like}|Dinghy|Walrus|Invoice|Container|Migration`, "i"));
      expect((await callTool(checkConventions, root, { since: "HEAD" })).data.findings).toEqual([]);
    },
  );

  test("it gets its own port, database and queue, and is listed wherever its exemplar is", async () => {
    const { read, edited, decisions, nextSteps } = await create(copyOfFixture("harbor"), {
      name: "PortPilots",
      like: "Harbor.Cargo.API",
    });
    const home = "src/Harbor.PortPilots.API";
    expect(edited.map(({ path }) => path).sort()).toEqual([
      ".github/workflows/ci.yml",
      "Harbor.Web.slnf",
      "Harbor.slnx",
      "deploy/k8s/apis.yaml",
      "docker-compose.yml",
    ]);
    expect(read(`${home}/Properties/launchSettings.json`)).toContain("localhost:5104");
    expect(decisions).toContain("Its launch profile listens on http://localhost:5104.");
    expect(nextSteps.map(({ text }) => text)).toContainEqual(
      expect.stringContaining("The secret in PortPilotsDb was left empty."),
    );
    expect(read(`${home}/appsettings.json`)).toContain('"SubscriptionClientName": "PortPilots"');
    expect(read(`${home}/appsettings.Development.json`)).toContain(
      '"PortPilotsDb": "Server=localhost;Database=portpilotsdb;User Id=sa;Password="',
    );
    expect(read(`${home}/Harbor.PortPilots.API.csproj`)).not.toContain("b4a9e7d0");
    expect(read("docker-compose.yml")).toMatch(
      /port-pilots-api:[\s\S]*PortPilotsDb: \$\{PORT_PILOTS_DB\}\s+ports:\s+- "5104:8080"/,
    );
  });

  test("the policy chooses the exemplar and corrects it", async () => {
    const root = copyOfFixture("harbor");
    const rule =
      "kinds: web-api, reason: R, forbid: { calls: UseStaticFiles }, require: { authorization: all, calls: UseStatusCodePages, packages: Polly.Core, references: Harbor.Tariffs, properties: { IsPackable: false } }";
    commit(root, { ".skillwright.yml": `scaffolding: { exemplars: Cargo }\nconventions:\n  apis: { ${rule} }\n` });
    expect((await create(root)).source).toBe("Harbor.Cargo.API, the exemplar in .skillwright.yml");
    expect((await callTool(checkConventions, root, { path: "src/Harbor.Pilots.API" })).data.findings).toEqual([]);
  });

  test.each([
    [{ name: "cargo" }, "is taken by src/Harbor.Cargo.API"],
    [{ name: "../Pilots" }, "cannot name a project"],
    [{ name: "Pilots", like: "Harbor.Tariffs" }, "cannot be the exemplar of a service"],
    [{ name: "Pilots", like: "Harbor.Crago.API" }, 'Did you mean "Harbor.Cargo.API"?'],
    [{ name: "Pilots", page: 2 }, 'Unknown argument "page"'],
  ])("%j is refused, and nothing is written", async (args, reason) => {
    const root = copyOfFixture("harbor");
    const before = snapshotOf(root);
    await expect(callTool(createService, root, args)).rejects.toThrow(reason);
    expect(snapshotOf(root)).toEqual(before);
  });
});

const ORDERS = "services/Orders/Orders.API";
const SHOP = {
  [`${ORDERS}/Orders.API.csproj`]: projectFile(".Web", referenceTo("../Orders.Domain/Orders.Domain.csproj")),
  [`${ORDERS}/Program.cs`]:
    'using Orders.Domain;\nvar builder = WebApplication.CreateBuilder(args);\nbuilder.Services.AddSingleton<Order>();\nvar app = builder.Build();\napp.MapGet("/orders", () => 1);\napp.Run();\n',
  [`${ORDERS}/appsettings.json`]:
    '{\n  // Tokens\n  "Jwt": { "Key": "hunter2hunter2" },\n  "Bus": { "QueueName": "sales" }\n}\n',
  "services/Orders/Orders.Domain/Orders.Domain.csproj": projectFile(""),
  "services/Orders/Orders.Domain/Order.cs": "namespace Orders.Domain;\npublic class Order { }\n",
  "services/Users/Users.API/Users.API.csproj": projectFile(".Web"),
};

describe("wiring", () => {
  test("a .sln keeps its mark and line breaks, and gains a folder like the exemplar's", async () => {
    const sln = [
      "\uFEFFMicrosoft Visual Studio Solution File, Format Version 12.00",
      'Project("{2150E333-8FDC-42A3-9474-1A3956D46DE8}") = "Orders", "Orders", "{F0}"',
      "EndProject",
      `Project("{9A19103F-16F7-4668-BE54-9A1E7A4F7556}") = "Orders.API", "services\\Orders\\Orders.API\\Orders.API.csproj", "{A1}"`,
      "EndProject",
      "Global",
      "\tGlobalSection(SolutionConfigurationPlatforms) = preSolution\r\n\t\tDebug|Any CPU = Debug|Any CPU\r\n\tEndGlobalSection",
      "\tGlobalSection(ProjectConfigurationPlatforms) = postSolution\r\n\t\t{A1}.Debug|Any CPU.ActiveCfg = Debug|Any CPU\r\n\tEndGlobalSection",
      "\tGlobalSection(NestedProjects) = preSolution\r\n\t\t{A1} = {F0}\r\n\tEndGlobalSection",
      "EndGlobal\r\n",
    ].join("\r\n");
    const { read, project } = await create(folderWith({ ...SHOP, "Shop.sln": sln }), { like: "Orders.API" });
    const text = read("Shop.sln");
    const guidOf = (name) => new RegExp(`= "${name}", ".*", "(.*)"`).exec(text)[1];
    expect(project).toBe("services/Pilots/Pilots.API/Pilots.API.csproj");
    expect(text).toContain(`${guidOf("Pilots.API")}.Debug|Any CPU.ActiveCfg = Debug|Any CPU\r\n`);
    expect(text).toContain(`${guidOf("Pilots.API.Tests")}.Debug|Any CPU.Build.0`);
    expect(text).toContain(`${guidOf("Pilots.API")} = ${guidOf("Pilots")}`);
    expect(text).not.toMatch(/[^\r]\n/);
    expect(text).toContain(`"services\\Pilots\\Pilots.API\\Pilots.API.csproj"`);
    expect(read(project)).toContain("../Pilots.Domain/Pilots.Domain.csproj");
    expect(read("services/Pilots/Pilots.API/appsettings.json")).toBe(
      '{\n  // Tokens\n  "Jwt": { "Key": "" },\n  "Bus": { "QueueName": "pilots" }\n}\n',
    );
  });

  test("an app host declares it with a database of its own", async () => {
    const { read } = await create(
      folderWith({
        ...SHOP,
        "host/Host.csproj": projectFile(
          "",
          `<PropertyGroup><IsAspireHost>true</IsAspireHost></PropertyGroup>${referenceTo(`../${ORDERS}/Orders.API.csproj`)}`,
        ),
        "host/AppHost.cs":
          'var db = sql.AddDatabase("sales");\nvar orders = builder.AddProject<Projects.Orders_API>("orders").WithReference(db).WithReference(bus);\n',
      }),
      { like: "Orders.API" },
    );
    expect(read("host/AppHost.cs")).toContain('var pilotsDb = sql.AddDatabase("pilotsdb");');
    expect(read("host/AppHost.cs")).toContain(
      'var pilots = builder.AddProject<Projects.Pilots_API>("pilots").WithReference(pilotsDb).WithReference(bus);',
    );
    expect(read("host/Host.csproj")).toContain("../services/Pilots/Pilots.API/Pilots.API.csproj");
  });

  test("charts, pipelines and a service's own containers are copied, and secrets are not", async () => {
    const { read, created, nextSteps } = await create(
      folderWith({
        ...SHOP,
        "charts/orders-api/Chart.yaml": "name: orders-api\n",
        "charts/orders-api/templates/_names.tpl": '{{- define "orders-api.name" -}}\n',
        "charts/orders-api/templates/secret.yaml": "kind: Secret\ndata: { a: aGk= }\n",
        "azure-pipelines.yml": "services: [orders-api, users-api]\n",
        "compose.yaml": `services:\n  orders:\n    build: ${ORDERS}\n    depends_on: [orders-db]\n  orders-db:\n    environment:\n      POSTGRES_PASSWORD: hunter2\n    ports: ["5432:5432"]`,
        "deploy.sh": 'for s in "orders" "users"; do :; done\nrestart "orders"\n',
      }),
      { like: "Orders.API" },
    );
    expect(created.filter(({ path }) => path.startsWith("charts")).map(({ text }) => text)).toEqual([
      "name: pilots-api\n",
      '{{- define "pilots-api.name" -}}\n',
    ]);
    expect(read("azure-pipelines.yml")).toBe("services: [orders-api, pilots-api, users-api]\n");
    expect(read("compose.yaml")).toMatch(
      / {2}pilots-db:\n {4}environment:\n {6}POSTGRES_PASSWORD: \n {4}ports: \["5433:5432"\]$/,
    );
    expect(nextSteps.map(({ path }) => path)).toContain("charts/orders-api/templates/secret.yaml");
    expect(read("deploy.sh")).toBe('for s in "orders" "pilots" "users"; do :; done\nrestart "orders"\n');
  });

  const slnx = `<Solution><!-- é --><Project Path="${ORDERS}/Orders.API.csproj" /></Solution>`;

  test("a file in UTF-16 stays in it", async () => {
    const root = folderWith({ ...SHOP, "Shop.slnx": { encoding: "utf-16le", text: `\uFEFF${slnx}` } });
    await create(root, { like: "Orders.API" });
    expect(readFileSync(join(root, "Shop.slnx"), "utf16le")).toMatch(
      /^\uFEFF<Solution><!-- é -->.*Pilots\.API\.csproj/s,
    );
  });

  test("a file in a code page is left to a person", async () => {
    const root = folderWith({ ...SHOP, "Shop.slnx": { encoding: "windows-1252", text: slnx } });
    const { edited, nextSteps } = await create(root, { like: "Orders.API" });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual({ path: "Shop.slnx", line: 1, text: expect.stringContaining("not UTF-8") });
  });
});

describe("without a sibling", () => {
  test("the built-in template fills an empty solution and the central versions", async () => {
    const root = folderWith({
      "All.slnx": "<Solution />\n",
      "Directory.Packages.props":
        "<Project>\n<PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>\n</Project>\n",
    });
    const { read, source } = await create(root);
    expect(source).toBe("the built-in web-api template");
    expect(read("All.slnx")).toBe(
      '<Solution>\n  <Project Path="src/Pilots/Pilots.csproj" />\n  <Project Path="tests/Pilots.Tests/Pilots.Tests.csproj" />\n</Solution>\n',
    );
    expect(read("Directory.Packages.props")).toContain('<PackageVersion Include="xunit.v3" Version=');
    expect(read("tests/Pilots.Tests/Pilots.Tests.csproj")).toContain('<PackageReference Include="xunit.v3" />');
  });

  test("an app host gains it on its own builder", async () => {
    const root = folderWith({
      "host/Host.csproj": projectFile("", "<PropertyGroup><IsAspireHost>true</IsAspireHost></PropertyGroup>"),
      "host/Extensions.cs": "var text = other.Build();\n",
      "host/Program.cs":
        "var host = DistributedApplication.CreateBuilder(args);\nother.Build();\nhost.Build().Run();\n",
    });
    const { read } = await create(root);
    expect(read("host/Program.cs")).toContain(
      'other.Build();\nhost.AddProject<Projects.Pilots>("pilots");\n\nhost.Build()',
    );
    expect(read("host/Extensions.cs")).not.toContain("Pilots");
  });

  test("the team's template is filled in", async () => {
    const root = folderWith({
      ".skillwright.yml": "scaffolding: { templates: { worker: templates/worker } }",
      "templates/worker/__Project__.csproj": projectFile(".Worker"),
      "templates/worker/__Name__Job.cs": "class __Name__Job { } // __name__ on __Port__, __Other__",
    });
    const { read } = await create(root, { name: "NightRun", kind: "worker" });
    expect(read("src/NightRun/NightRunJob.cs")).toBe("class NightRunJob { } // night-run on 5101, __Other__\n");
  });

  test("a link never leads the files out of the root", async () => {
    const [root, outside] = [folderWith(), folderWith()];
    symlinkSync(outside, join(root, "src"), "junction");
    await expect(callTool(createService, root, { name: "Pilots" })).rejects.toThrow("outside the allowed root");
    expect(snapshotOf(outside)).toEqual({});
  });

  test("a sibling whose start-up is all domain is passed over", async () => {
    const root = folderWith(SHOP);
    writeFiles(root, { [`${ORDERS}/Program.cs`]: "new Orders.Domain.Order().Run();" });
    await expect(create(root, { like: "Orders.API" })).rejects.toThrow("its start-up code does not work without");
    expect((await create(root)).source).toBe("the built-in web-api template");
  });
});
