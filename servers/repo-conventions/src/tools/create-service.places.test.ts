import { describe, expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { create, expectListed, lower, service } from "../../../../test/support/fleet.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { planService } from "./plan-service.ts";

const OLD = ["Quay", "Dock", "Lock"];
const slnx = (...paths) => `<Solution>\n${paths.map((path) => `  <Project Path="${path}" />\n`).join("")}</Solution>\n`;
const projectOf = (name) => `src/${name}.Api/${name}.Api.csproj`;

describe("more shapes of list", () => {
  test.each([
    ["names with spaces", ".vscode/launch.json", (name) => `"${name} Api"`, (all) => `{ "all": [${all.join(", ")}] }`],
    [
      "the items of one string",
      "status.json",
      (name) => `${name}|http://${lower(name)}-api/up`,
      (all) => `{ "Checks": "${all.join(";")}" }`,
    ],
    ["ignored folders", ".gitignore", (name) => `/src/${name}.Api/Migrations/`, (all) => `bin/\n${all.join("\n")}\n`],
    [
      "a workspace's folders",
      "All.code-workspace",
      (name) => `{ "path": "src/${name}.Api" }`,
      (all) => `{ "folders": [${all.join(", ")}] }`,
    ],
    [
      "the arms of a case",
      "run.sh",
      (name) => `    ${name})\n      echo "src/${name}.Api"\n      ;;`,
      (all) => `find() {\n  case "$1" in\n${all.join("\n")}\n    *) exit 1 ;;\n  esac\n}\n`,
    ],
    ["lines that all name another service", "push.sh", (name) => `docker push lock/${lower(name)}-api`, undefined],
    [
      "Jenkins's steps",
      "Jenkinsfile",
      (name) => `    sh "dotnet publish src/${name}.Api --lock"`,
      (all) => `pipeline {\n  steps {\n${all.join("\n")}\n  }\n}\n`,
    ],
    [
      "settings whose keys name another service",
      "k8s/settings.yml",
      (name) => `  ${name === "Lock" ? "Other" : "Lock"}__${name}: http://${lower(name)}-api`,
      (all) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: all\ndata:\n${all.join("\n")}\n`,
    ],
    [
      "Make's targets that name another service",
      "Makefile",
      (name) => `migrate-${name}:\n\tef --project src/${name}.Api --host src/Lock.Api`,
      (all) => all.join("\n\n"),
    ],
  ])("%s are copied", (_, path, entry, wrap) => expectListed(path, entry, wrap));

  const template = (entries) =>
    `kind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-all\ndata:\n${entries.join("\n")}\n`;
  const CHART = { "chart/Chart.yaml": "name: all\n" };

  test("a chart's template gains an entry", () =>
    expectListed(
      "chart/templates/urls.yaml",
      (name) => `  ${name}: "http://{{ .Release.Name }}-${lower(name)}-api"`,
      template,
      CHART,
    ));

  test.each([
    (name) => `  ${name}: {{ .Values.${lower(name)}.host }}-api`,
    (name) => `  {{- if .Values.${lower(name)} }}\n  ${name}: ${lower(name)}-api\n  {{- end }}`,
  ])("but not one that depends on the exemplar's values", async (entry) => {
    const path = "chart/templates/urls.yaml";
    const { edited, nextSteps } = await create({ ...CHART, [path]: template(OLD.map(entry)) });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path }));
  });

  const makefile = (names, recipe) =>
    `.PHONY: ${names.map((name) => `sql-${name}`).join(" ")} \\\n  all \\\n  clean\n\n${names.map((name) => `sql-${name}:\n\t${recipe(name)}\n`).join("\n")}`;

  test("a target that makes its folder is copied, and listed beside one other", async () => {
    const recipe = (name) => `mkdir -p sql/${name}`;
    const { read } = await create({ Makefile: makefile(["Quay", "Dock"], recipe), "sql/Quay/a.txt": "" });
    expect(read("Makefile")).toBe(makefile(["Quay", "Pier", "Dock"], recipe));
  });

  test("a target that cannot be copied is not listed", async () => {
    const { edited } = await create({ Makefile: makefile(OLD, (name) => `ls sql/${name}`), "sql/Quay/a.txt": "" });
    expect(edited).toEqual([]);
  });
});

describe("names that are not the project's", () => {
  const workflows = (step) =>
    Object.fromEntries(
      OLD.map((name) => [
        `.github/workflows/ship-${lower(name)[0]}${lower(name)[3]}.yml`,
        `jobs:\n  a:\n    steps:\n      - run: ${step(name)}\n`,
      ]),
    );

  test("a pipeline is known by its text, and the tag that all build under is not taken", async () => {
    const step = (name) => `docker build src/${name}.Api --tag image`;
    const { read } = await create(workflows(step));
    expect(read(".github/workflows/ship-pier.yml")).toContain(step("Pier"));
  });

  test("a Secret that only the exemplar reads is not handed to the new service", async () => {
    const pod = (name, secret) =>
      `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\nspec:\n  containers:\n  - image: ${name}\n    envFrom:\n    - secretRef: { name: ${secret} }\n`;
    const secret = (name) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\ndata:\n  a: b\n`;
    const { read, nextSteps, faults } = await create({
      "k8s/quay.yml": pod("quay-api", "front-keys"),
      "k8s/dock.yml": pod("dock-api", "back-keys"),
      "k8s/secrets.yml": `${secret("front-keys")}---\n${secret("back-keys")}`,
    });
    expect(read("k8s/pier.yml")).toBe(pod("pier-api", "pier-keys"));
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "k8s/secrets.yml" }));
    expect(faults).toEqual([]);
  });

  test("a route's short prefix is new", async () => {
    const route = (prefix, port) => ({
      UpstreamPathTemplate: `/${prefix}/{everything}`,
      DownstreamPathTemplate: "/{everything}",
      DownstreamHostAndPorts: [{ Host: "localhost", Port: port }],
    });
    const { read } = await create({
      "ocelot.json": JSON.stringify({ Routes: [route("fees", 7100), route("gates", 7200)] }, null, 2),
    });
    expect(JSON.parse(read("ocelot.json")).Routes).toContainEqual(route("pier", 7101));
  });
});

describe("what is not the new service's", () => {
  test("an index of source files", async () => {
    const paths = OLD.flatMap((name) => ["Program", "A", "B", "C"].map((file) => `src/${name}.Api/${file}.cs`));
    const index = JSON.stringify(Object.fromEntries(paths.map((path) => [path, { size: 1 }])), null, 2);
    const { edited, nextSteps } = await create({ "out/index.json": index });
    expect(edited).toEqual([]);
    expect(nextSteps.map(({ path }) => path)).not.toContain("out/index.json");
  });

  test("another application that uses the same words", async () => {
    const { edited, nextSteps } = await create({
      "All.slnx": slnx(...OLD.map(projectOf)),
      "old/Old.slnx": slnx("Old/Old.csproj"),
      "old/Old/Old.csproj": projectFile(""),
      "old/.env": OLD.map((name) => `Modules__${name}__Db=x\n`).join(""),
    });
    expect(edited.map(({ path }) => path)).toEqual(["All.slnx"]);
    expect(nextSteps.map(({ path }) => path)).not.toContain("old/.env");
  });
});

describe("a solution of the exemplar's own", () => {
  const GUID = "11111111-2222-3333-4444-555555555555";

  test("is copied, with new GUIDs, and stays as it is", async () => {
    const sln = `Microsoft Visual Studio Solution File, Format Version 12.00\nProject("{FAE04EC0-301F-11D3-BF4B-00C04F79EFBC}") = "Quay.Api", "Quay.Api.csproj", "{${GUID}}"\nEndProject\nGlobal\nEndGlobal\n`;
    const { read, edited } = await create({ "src/Quay.Api/Quay.sln": sln });
    expect(edited).toEqual([]);
    expect(read("src/Pier.Api/Pier.sln")).toMatch(/"Pier\.Api", "Pier\.Api\.csproj"[\s\S]*Tests\.csproj/);
    expect(read("src/Pier.Api/Pier.sln")).not.toContain(GUID);
  });

  test("is a next step if it holds a project that is not copied", async () => {
    const { edited, nextSteps } = await create({
      "tools/Quay.Import/Quay.Import.csproj": projectFile(
        "",
        "<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>",
      ),
      "Quay.slnx": slnx(projectOf("Quay"), "tools/Quay.Import/Quay.Import.csproj"),
    });
    expect(edited).toEqual([]);
    expect(nextSteps).toContainEqual(expect.objectContaining({ path: "Quay.slnx" }));
  });
});

test("a module joins its host's Dockerfile, and the names that a test of all modules lists", async () => {
  const pathOf = (name) => `src/Modules/${name}/${name}.csproj`;
  const copies = (names) => names.map((name) => `COPY ${pathOf(name)} src/Modules/${name}/\n`).join("");
  const refersTo = (path) => `<ItemGroup><ProjectReference Include="${path}" /></ItemGroup>`;
  const modules = OLD.flatMap((name) => [
    [pathOf(name), projectFile("")],
    [
      `src/Modules/${name}/Module.cs`,
      `namespace ${name};\npublic static class ${name}Module { public static void Map${name}(this IEndpointRouteBuilder app) { app.MapGet("/${lower(name)}", () => 1); } }\n`,
    ],
  ]);
  const root = folderWith({
    ...Object.fromEntries(modules),
    ...service("Host", 7000, refersTo("../Modules/**/*.csproj")),
    "src/Host.Api/Dockerfile": `FROM sdk\nCOPY ${projectOf("Host")} src/Host.Api/\n${copies(OLD)}RUN dotnet restore\n`,
    "tests/Rules.Tests/Rules.Tests.csproj": projectFile(
      "",
      `<PropertyGroup><IsTestProject>true</IsTestProject></PropertyGroup>${refersTo(`../../${projectOf("Host")}`)}`,
    ),
    "tests/Rules.Tests/Rules.cs": 'class Rules { string[] All = ["Quay", "Dock", "Lock"]; }\n',
  });
  const { data } = await callTool(planService, root, { name: "Pier", like: "Quay" });
  const diffOf = (name) => data.edited.find(({ path }) => path.endsWith(name))?.diff;
  expect(diffOf("Dockerfile")).toContain(`+${copies(["Pier"])}`);
  expect(diffOf("Rules.cs")).toContain('["Quay", "Pier", "Dock", "Lock"]');
});
