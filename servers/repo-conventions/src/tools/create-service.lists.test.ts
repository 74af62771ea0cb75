import { describe, expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { create, expectListed, FLEET, lower } from "../../../../test/support/fleet.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { planService } from "./plan-service.ts";

const OLD = ["Quay", "Dock", "Lock"];
const ALL = ["Quay", "Pier", "Dock", "Lock"];
const program = (name, call, more = "") => ({
  [`src/${name}/${name}.csproj`]: projectFile(".Web", more),
  [`src/${name}/Program.cs`]: `var app = WebApplication.Create(args);\napp.${call}();\napp.Run();\n`,
});
const needing = (id) => `<ItemGroup><PackageReference Include="${id}" Version="8.0.0" /></ItemGroup>`;
const GATEWAY = program("Edge", "MapReverseProxy");
const DASHBOARD = program("Watch", "MapHealthChecksUI", needing("AspNetCore.HealthChecks.UI"));
const LIBRARY = { "src/Common/Common.csproj": projectFile("") };
const inMethod = (body) => `class Setup\n{\n  void Run()\n  {\n${body}\n  }\n}\n`;
const rows = (all) => inMethod(all.join("\n"));
const items = (all) => inMethod(`    var all = new[] {\n${all.join(",\n")}\n    };`);

describe("lists in C#", () => {
  test.each([
    ["items", "src/Edge/Setup.cs", (name) => `      new Cluster("${name}", Urls["${name}"])`, items],
    ["statements", "src/Watch/Setup.cs", (name) => `    ui.Add("${name}", Urls.Of("${name}")); // ${name}`, rows],
    [
      "links",
      "src/Watch/Setup.cs",
      (name) => `\n      .AddUrlGroup(new Uri("http://${lower(name)}-api/hc"), name: "${lower(name)}")`,
      (all) => inMethod(`    services.AddHealthChecks()${all.join("")};`),
    ],
    ["branches", "build.cake", (name) => `if (site == "${name}") Deploy("${name}");`, (all) => all.join("\nelse ")],
    [
      "a script's variables and tasks",
      "build.cake",
      (name) => `var ${lower(name)} = Task("${name}").Does(() => Publish("${name}.Api"));`,
      (all) => `#addin nuget:?package=Cake.Docker\n${all.join("\n")}\n`,
    ],
    [
      "a build's targets",
      "build/Build.cs",
      (name) => `  Target Push${name} => _ => _\n    .Executes(() => Push("${name}.Api"));`,
      (all) => `class Build\n{\n${all.join("\n\n")}\n}\n`,
    ],
    [
      "a library's names of services",
      "src/Common/Names.cs",
      (name) => `  public const string ${name} = "${lower(name)}-api";`,
      (all) => `class Names\n{\n${all.join("\n")}\n}\n`,
    ],
    [
      "an identity server's scopes",
      "src/Common/Scopes.cs",
      (name) => `    new("${lower(name)}")`,
      (all) => `class Config\n{\n  ApiScope[] Scopes => [\n${all.join(",\n")}\n  ];\n}\n`,
    ],
  ])("%s are copied", (_, path, entry, wrap) =>
    expectListed(path, entry, wrap, {
      ...{ ...GATEWAY, ...DASHBOARD, ...LIBRARY },
      "build/Build.csproj": projectFile("", needing("Nuke.Common")),
    }),
  );

  const route = (id, cluster, path = `api/${id}/{**rest}`) =>
    `      new RouteConfig { RouteId = Ids.${id}, ClusterId = "${cluster}", AuthorizationPolicy = "${/Dock|Lock/.test(cluster) ? "any" : "staff"}", Match = new() { Path = "${path}" } }`;
  const ids = (...names) => `class Ids\n{\n${names.map((id) => `  const string ${id} = "${id}";\n`).join("")}}\n`;

  test.each(["Moorings", "DockQuay"])("the widest route, %s, is copied with a new path and id", async (id) => {
    const own = [route("Fees", "Quay", "api/fees/today"), route(id, "Quay")];
    const others = [route("Dock", "Dock"), route("Lock", "Lock")];
    const { read } = await create({
      ...GATEWAY,
      "src/Edge/Setup.cs": items([...own, ...others]),
      "src/Edge/Ids.cs": ids("Fees", id, "Dock", "Lock"),
    });
    expect(read("src/Edge/Setup.cs")).toBe(items([...own, route("Pier", "Pier"), ...others]));
    expect(read("src/Edge/Ids.cs")).toBe(ids("Fees", id, "Pier", "Dock", "Lock"));
  });

  test("an enum's member comes last with the next number, and a name of two words is an identifier", async () => {
    const use = (name, host) => `    var ${host} = Add(Kind.${name}, "http://${host}");`;
    const { read } = await create(
      {
        ...GATEWAY,
        "src/Edge/Setup.cs": rows(OLD.map((name) => use(name, lower(name)))),
        "src/Edge/Kind.cs": "enum Kind { Quay = 1, Dock = 5, Lock }",
      },
      "TideTable",
    );
    expect(read("src/Edge/Setup.cs")).toContain('var tideTable = Add(Kind.TideTable, "http://tide-table");');
    expect(read("src/Edge/Kind.cs")).toBe("enum Kind { Quay = 1, Dock = 5, Lock, TideTable = 7 }");
  });

  test.each([
    ["a client that the new service lacks", (name) => `    services.AddHttpClient<${name}Client>("${name}");`],
    ["a name that would be taken twice", (name) => `    ui.Add("check${OLD.indexOf(name)}", Urls.Of("${name}"));`],
    ["a variable that would be declared twice", (name) => `    var u${OLD.indexOf(name)} = Urls.Of("${name}");`],
    ["a request to each service", (name) => `    await http.GetAsync("http://${lower(name)}/items");`],
    [
      "a constant whose value would be the exemplar's",
      (name) => `    app.MapForwarder(Paths.${name}, Urls.Of("${name}"));`,
    ],
    [
      "a route to the exemplar's host",
      (name) => `    app.MapForwarder("/${lower(name)}/{**all}", "http://h${OLD.indexOf(name)}");`,
    ],
    ["a member of flags", (name) => `    ui.Add(Kind.${name});`],
  ])("%s is left as a next step", async (_, entry) => {
    const path = "src/Edge/Setup.cs";
    const { edited, nextSteps } = await create({
      ...GATEWAY,
      [path]: rows(OLD.map(entry)),
      "src/Edge/Paths.cs": `class Paths { ${OLD.map((name, at) => `const string ${name} = "/p${at}";`).join(" ")} }`,
      "src/Edge/Kind.cs": "[Flags] enum Kind { Quay = 1, Dock = 2, Lock = 4 }",
    });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path, line: 5 }));
  });

  test("business code that has the same words is left alone", async () => {
    const constants = OLD.map((name) => `const string ${name} = "${name}";`).join("\n");
    const { edited } = await create({
      ...LIBRARY,
      "src/Common/Places.cs": `class Places {\n${constants}\nstring[] All = ["Quay", "Dock", "Lock"];\n}`,
    });
    expect(edited).toEqual([]);
  });
});

describe("numbered settings", () => {
  const container = (name) => `  ${lower(name)}:\n    build: src/${name}\n`;
  test.each([
    [
      "compose.yml",
      (key, value) => `      - ${key}=${value}`,
      (all) => `services:\n${container("Quay.Api")}${container("Watch")}    environment:\n${all.join("\n")}\n`,
    ],
    [
      "docker-compose.yml",
      (key, value) => `      ${key}: ${value}`,
      (all) => `services:\n${container("Quay.Api")}  ui:\n    image: checks\n    environment:\n${all.join("\n")}\n`,
    ],
    [
      "k8s/watch.yml",
      (key, value) => `    - name: ${key}\n      value: ${value}`,
      (all) =>
        `apiVersion: v1\nkind: Pod\nmetadata:\n  name: watch\nspec:\n  containers:\n  - image: watch\n    env:\n${all.join("\n")}\n`,
    ],
    [".env", (key, value) => `${key}=${value}`, (all) => `${all.join("\n")}\n`],
    [
      "src/Watch/Properties/launchSettings.json",
      (key, value) => `  "${key}": "${value}"`,
      (all) => `{\n${all.join(",\n")}\n}`,
    ],
  ])("in %s, an item of two settings comes last with the next number", async (path, setting, wrap) => {
    const item = (name, at) => [
      setting(`HealthChecksUI__Checks__${at}__Name`, name),
      setting(`HealthChecksUI__Checks__${at}__Uri`, `http://${lower(name)}-api/hc`),
    ];
    const old = [...OLD, "Bus"].flatMap(item);
    const { read } = await create({ ...DASHBOARD, [path]: wrap(old) });
    expect(read(path).replace(container("Pier.Api"), "")).toBe(wrap([...old, ...item("Pier", 4)]));
  });

  test("the diff of a .env file shows none of the secrets around the new line", async () => {
    const text = OLD.map((name) => `${name.toUpperCase()}_PASSWORD=hunter2${name}\n`).join("");
    const root = folderWith({ ...FLEET, ".env": text });
    const answer = JSON.stringify(await callTool(planService, root, { name: "Pier", like: "Quay.Api" }));
    expect(answer).toContain("+PIER_PASSWORD=");
    expect(answer).not.toContain("hunter2");
  });

  test("a list that is one service's starts at 0 again", () =>
    expectListed(".env", (name) => `Clusters__${lower(name)}__Hosts__0=${lower(name)}-api`));
});

describe("other lists", () => {
  test("in a dashboard's settings, the first word of a name means the API", () =>
    expectListed(
      "src/Watch/appsettings.json",
      (name) => `{ "Name": "${name} check" }`,
      (all) => `{ "Checks": [${all.join(", ")}] }`,
      { ...DASHBOARD, ...program("Quay.Grpc", "MapGrpcService<Quay>") },
    ));

  test("a script that creates tables gains only a database", async () => {
    const part = (name, more = "") => `CREATE DATABASE db_${name};\n${more}USE db_${name};\nCREATE TABLE t (id int);\n`;
    const { read, nextSteps } = await create({ "init.sql": part("dock") + part("quay") });
    expect(read("init.sql")).toBe(part("dock") + part("quay", "CREATE DATABASE db_pier;\n"));
    expect(nextSteps.map(({ path }) => path)).not.toContain("init.sql");
  });

  test("a database that is created under a condition is a next step", async () => {
    const part = (name) => `IF DB_ID('${name}') IS NULL\nCREATE DATABASE ${name};\nGO\nCREATE TABLE t (id int);\n`;
    const { edited, nextSteps } = await create({ "init.sql": OLD.map(part).join("") });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "init.sql" }));
  });

  test("calls are copied though their comment names another service", () =>
    expectListed(
      "deploy.sh",
      (name) => `# dock-${lower(name)}\npush "$${name.toUpperCase()}"`,
      (all) => all.join("\n\n"),
    ));

  test("a call whose variable cannot be copied is a next step", async () => {
    const calls = OLD.map((name) => `clean "$${name.toUpperCase()}_DIR"`).join("\n");
    const { edited, nextSteps } = await create({ "clean.sh": `QUAY_DIR=out\n\n${calls}\n` });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "clean.sh" }));
  });

  test("something else whose name starts like the exemplar's is not copied", async () => {
    const list = (names) => `var apps = [\n${[...names, "QuayArchiver"].map((name) => `  '${name}'\n`).join("")}]\n`;
    expect((await create({ "main.bicep": list(OLD) })).read("main.bicep")).toBe(list(ALL));
  });

  test("a compose file that has only databases gains one", () =>
    expectListed(
      "compose.yml",
      (name) => `  ${lower(name)}db:\n    image: postgres\n`,
      (all) => `services:\n${all.join("")}`,
    ));

  test("the file that fills a Kustomize Secret is copied without values", async () => {
    const overlay = (name) => ({
      [`k8s/${name}/kustomization.yml`]: `kind: Kustomization\nsecretGenerator:\n  - name: ${name}\n    envs: [secret.env]\n`,
      [`k8s/${name}/secret.env`]: "# Bus\nBus__Lock=hunter2\n",
    });
    const { read } = await create({ ...overlay("quay-api"), ...overlay("dock-api") });
    expect(read("k8s/pier-api/secret.env")).toBe("# Bus\nBus__Lock=\n");
  });

  test("a Secret that was not copied does not hide another that is missing", async () => {
    const secret = (name) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\ndata:\n  a: b\n`;
    const pod = `apiVersion: v1\nkind: Pod\nmetadata:\n  name: quay-api\nspec:\n  containers:\n  - image: quay-api\n    envFrom:\n    - secretRef: { name: quay-db }\n    - secretRef: { name: quay-bus }\n`;
    const { faults } = await create({ "k8s/quay.yml": `${pod}---\n${secret("quay-db")}` });
    expect(faults.map(({ text }) => text)).toEqual(["Nothing declares the Secret pier-bus."]);
  });
});

describe("ARM", () => {
  const file = (schema, body) => JSON.stringify({ $schema: `https://x/deployment${schema}.json#`, ...body }, null, 2);
  const parameters = (names, settingOf) => Object.fromEntries(names.map((name) => [`site${name}`, settingOf(name)]));
  const site = (name) => ({
    type: "Microsoft.Web/sites",
    name: `[parameters('site${name}')]`,
    host: `port${lower(name)}.net`,
    comments: `Port${name}`,
  });
  const filesFor = (names, appOf = (name) => `Port${name}`) => ({
    "arm/template.json": file("Template", {
      parameters: parameters(names, () => ({ type: "string" })),
      resources: names.map(site),
    }),
    "arm/values.json": file("Parameters", { parameters: parameters(names, (name) => ({ value: appOf(name) })) }),
  });

  test("a resource is copied with its parameter and that one's value", async () => {
    const { read } = await create(filesFor(OLD));
    for (const [path, text] of Object.entries(filesFor(ALL))) expect(read(path)).toBe(text);
  });

  test("a resource that would keep its name is a next step", async () => {
    const { edited, nextSteps } = await create(filesFor(OLD, (name) => `app${OLD.indexOf(name)}`));
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "arm/template.json" }));
  });
});
