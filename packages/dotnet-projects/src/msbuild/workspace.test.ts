import { join } from "node:path";
import { expect, test } from "vitest";
import { csproj, packages, props, references, workspaceOf } from "../../../../test/support/projects.ts";
import { structureFindings } from "../../../debt/src/audit/structure-findings.ts";

const slnx = (...paths) => `<Solution>\n${paths.map((path) => `<Project Path="${path}" />\n`).join("")}</Solution>`;
const setting = (name, value) => `<PropertyGroup><${name}>${value}</${name}></PropertyGroup>`;
const pathsOf = (entries) => entries.map(({ path }) => path);

const WEB = { sdk: "Microsoft.NET.Sdk.Web" };
const EXE = setting("OutputType", "Exe");

const shop = {
  "Shop.slnx": slnx("src/Api/Api.csproj", "src/Core/Core.csproj", "tests/Checks/Checks.csproj"),
  "filters/Core.slnf": '{ "solution": { "path": "..\\\\Shop.slnx", "projects": ["src\\\\Core\\\\Core.csproj"] } }',
  "src/Api/Api.csproj": csproj(
    `${references("..\\Core\\Core.csproj")}<ItemGroup><Compile Include="../Shared/*.cs" /></ItemGroup>`,
    WEB,
  ),
  "src/Api/Routes/Orders.cs": "",
  "src/Core/Core.csproj": csproj(),
  "src/Shared/Clock.cs": "",
  "tests/Checks/Checks.csproj": csproj(references("../../src/Api/Api.csproj") + packages({ xunit: "2.9.3" })),
};

test.each([
  ["src/Core", ["src/Core/Core.csproj"]],
  ["src/Core/Core.csproj", ["src/Core/Core.csproj"]],
  ["src/Api/Routes", ["src/Api/Api.csproj"]],
  ["src/Shared/Clock.cs", ["src/Api/Api.csproj"]],
  ["filters/Core.slnf", ["src/Core/Core.csproj"]],
  ["src", ["src/Api/Api.csproj", "src/Core/Core.csproj"]],
])("the path %s selects its projects, and still knows their tests and solutions", async (path, expected) => {
  const { projects, solutions, testsOf, projectAt } = await workspaceOf(shop, { path });
  expect(pathsOf(projects)).toEqual(expected);
  expect(pathsOf(solutions)).toContain("Shop.slnx");
  expect(testsOf(projectAt("src/Api/Api.csproj"))).toEqual({ direct: ["tests/Checks/Checks.csproj"], indirect: [] });
  expect(testsOf(projectAt("src/Core/Core.csproj"))).toEqual({ direct: [], indirect: ["tests/Checks/Checks.csproj"] });
});

test("a file belongs to the nearest project, else to one that links it", async () => {
  const { ownerOf, root } = await workspaceOf({ ...shop, "src/Core/Old.vbproj": csproj() });
  const owner = (path) => ownerOf({ absolute: join(root, path) })?.name;
  const files = ["src/Api/Routes/New.cs", "src/Shared/Clock.cs", "src/Core/A.cs", "src/Core/A.vb", "README.md"];
  expect(files.map(owner)).toEqual(["Api", "Api", "Core", "Old", undefined]);
});

test.each([
  ["web-api", true, { "Api.csproj": csproj("", WEB) }],
  ["web-app", true, { "Site.csproj": csproj("", WEB), "Views/Home/Index.cshtml": "" }],
  ["worker", true, { "Jobs.csproj": csproj("", { sdk: "Microsoft.NET.Sdk.Worker" }) }],
  ["worker", true, { "Mail.Consumer.csproj": csproj("", WEB) }],
  ["function", true, { "Hooks.csproj": csproj(setting("AzureFunctionsVersion", "v4")) }],
  ["desktop", true, { "Desk.vbproj": csproj(setting("OutputType", "WinExe")) }],
  ["mobile", true, { "Phone.csproj": csproj(EXE, { framework: "net10.0-android;net10.0-ios" }) }],
  ["console", true, { "Tool.fsproj": csproj(EXE) }],
  ["console", false, { "samples/Demo.csproj": csproj(EXE) }],
  ["library", false, { "Controls.csproj": csproj(setting("UseWPF", "true")) }],
  ["library", false, { "Parts.csproj": csproj(setting("OutputType", "Library"), WEB) }],
  ["library", false, { "Kit.csproj": csproj(setting("IsTestProject", "false") + packages({ xunit: "2.9.3" })) }],
  ["test", false, { "Specs.csproj": csproj(EXE + packages({ "xunit.v3": "3.0.0" }), WEB) }],
  ["test", false, { "Specs.csproj": csproj("", { sdk: "MSTest.Sdk" }) }],
  ["app-host", false, { "Host.csproj": csproj(EXE, { sdk: "Aspire.AppHost.Sdk/13.1.0" }) }],
  ["benchmark", false, { "Speed.csproj": csproj(EXE + packages({ BenchmarkDotNet: "0.15.0" })) }],
])("case %# is of the kind %s", async (kind, deployable, files) => {
  expect((await workspaceOf(files)).project).toMatchObject({ kind, deployable });
});

const NUNIT = packages({ NUnit: "4.0.0" });
const START = "WebApplication.CreateBuilder(args).Build().Run();";
const CORE = references("../Core/Core.csproj");

test.each([
  ["web-api", "Api", { "Api/Api.csproj": csproj(NUNIT, WEB), "Api/Program.cs": START }],
  ["test", "Api", { "Api/Api.csproj": csproj(NUNIT, WEB), "Api/Fixture.cs": START }],
  ["test", "Api", { "Api/Api.csproj": csproj(NUNIT + setting("IsTestProject", "true"), WEB), "Api/Program.cs": START }],
  ["test", "Api", { "tests/Api.csproj": csproj(NUNIT, WEB), "tests/Program.cs": START }],
  ["test", "TestHost", { "Host/TestHost.csproj": csproj(NUNIT, WEB), "Host/Program.cs": START }],
  ["library", "Core", { "Core/Core.csproj": csproj(NUNIT), "App/App.csproj": csproj(EXE + CORE) }],
  ["test", "Core", { "Core/Core.csproj": csproj(NUNIT), "App/App.csproj": csproj(EXE + NUNIT + CORE) }],
  ["test", "Core", { "Core/Core.csproj": csproj(NUNIT), "bench/App.csproj": csproj(EXE + CORE) }],
])("case %#, with a test framework, is of the kind %s", async (kind, name, files) => {
  const { allProjects } = await workspaceOf(files);
  expect(allProjects.find((each) => each.name === name)).toMatchObject({ kind, ships: kind !== "test" });
});

test("a host's own tests reach it and its libraries", async () => {
  const { allProjects, testsOf } = await workspaceOf({
    "Api/Api.csproj": csproj(NUNIT + CORE, WEB),
    "Api/Program.cs": START,
    "Core/Core.csproj": csproj(),
  });
  expect(allProjects.map((each) => testsOf(each).direct)).toEqual([["Api/Api.csproj"], ["Api/Api.csproj"]]);
});

test("a sound repository has no faults of structure", async () => {
  expect(structureFindings((await workspaceOf(shop)).workspace)).toEqual([]);
});

test("cycles, missing files, misnamed build files and strays are found", async () => {
  const { workspace, graph } = await workspaceOf({
    "All.slnx": slnx("A/A.csproj", "B/B.csproj", "Gone/Gone.csproj"),
    "directory.packages.props": props(""),
    "A/A.csproj": csproj(references("../B/B.csproj")),
    "B/B.csproj": csproj(references("../A/A.csproj", "../c/C.csproj")),
    "C/C.csproj": csproj(),
  });
  expect(
    structureFindings(workspace).map(({ rule, path, line, message }) => `${rule} ${path}:${line} ${message}`),
  ).toEqual([
    "reference-cycle A/A.csproj:3 The references go round: A → B → A.",
    "misnamed-build-file directory.packages.props:1 Linux ignores directory.packages.props, since MSBuild looks for Directory.Packages.props. It is meant for A, B, C.",
    "missing-file All.slnx:4 Gone/Gone.csproj does not exist.",
    "missing-file B/B.csproj:3 c/C.csproj does not exist on Linux: the file is C/C.csproj.",
    "project-in-no-solution C/C.csproj:1 C is in no solution.",
  ]);
  expect(graph.dependents("C/C.csproj")).toEqual(["A/A.csproj", "B/B.csproj"]);
});

test.each([
  ["S.sln", "not a solution", "line 1: the header of a solution file is missing"],
  ["S.slnx", "<Solution>\n<Project>", expect.stringMatching(/^line 2: malformed XML/)],
  ["S.slnf", '{\n"solution": {\n"path" 1', "line 3: malformed JSON"],
  ["global.json", '{ "sdk": "10" }', "line 1: unexpected content at sdk"],
])("a broken %s is skipped with the cause", async (path, text, reason) => {
  const { checkout, project } = await workspaceOf({ [path]: text, "A.csproj": csproj() });
  expect(checkout.skipped).toEqual([{ path, reason }]);
  expect(project.targetFrameworks).toEqual(["net10.0"]);
});
