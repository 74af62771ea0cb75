import { expect, test } from "vitest";
import { folderWith, git } from "./support/files.ts";
import { commit } from "./support/history.ts";
import { planIn, projectOn, refersTo, upgraded, webOn } from "./support/upgrade.ts";

const API = { "Api/Api.csproj": webOn("net8.0") };

/** `«old>new»` marks what must change. All else must stay. */
const sides = (marked) => [marked.replace(/«(.*?)>(.*?)»/gs, "$1"), marked.replace(/«(.*?)>(.*?)»/gs, "$2")];

test.each([
  ["global.json", '{ "sdk": { "version": "«8.0.404>10.0.100»" }, "msbuild-sdks": { "A": "8.0.1" } }'],
  [
    "images/api",
    "ARG V=«8.0>10.0»\nARG OS=«jammy>noble»\nFROM a.io/dotnet/sdk:$V AS b\nFROM a.io/dotnet/aspnet:${V}-${OS}-chiseled\n",
  ],
  [
    "Dockerfile",
    "FROM mcr.microsoft.com/dotnet/aspnet:«8.0.18-bookworm-slim@sha256:abc123>10.0-noble»\nFROM postgres:8.0\n",
  ],
  [
    "Dockerfile",
    "FROM dotnet/sdk:«8.0-alpine3.19>10.0-alpine3.24»\nFROM dotnet/runtime:«8.0>10.0»-alpine\nCOPY --from=dotnet/runtime:«8.0>10.0» / /\n",
  ],
  ["Dockerfile", "FROM mcr.microsoft.com/dotnet/«core/aspnet:3.1-nanoserver-1809>aspnet:10.0-nanoserver-ltsc2022»\n"],
  [
    "Dockerfile",
    "FROM azure-functions/dotnet-isolated:4-dotnet-isolated«8.0>10.0»\nRUN ./dotnet-install.sh --channel «8.0>10.0»\n",
  ],
  [
    "compose.yml",
    "services:\n  a:\n    image: mcr.microsoft.com/dotnet/sdk:«8.0>10.0»\n  b:\n    image: mysql:8.0\n# was dotnet/sdk:6.0\n",
  ],
  [
    ".github/workflows/ci.yml",
    "env:\n  SDK: '«8.0.x>10.0.x»'\n  MONGO: '8.0.x'\nsteps:\n- uses: actions/setup-dotnet@v4\n  with:\n    dotnet-version: ${{ env.SDK }}\n- run: dotnet test -f «net8.0>net10.0»\n",
  ],
  [
    ".github/workflows/ci.yml",
    "matrix:\n  sdk: ['6.0.x', '«8.0.2xx>10.0.1xx»']\nsteps:\n- uses: actions/setup-dotnet@v4\n  with:\n    dotnet-version: ${{ matrix.sdk }}\n",
  ],
  [
    ".github/workflows/ci.yml",
    "- uses: actions/setup-dotnet@v4\n  with:\n    dotnet-version: |\n      8.0.x\n      10.0.x\n",
  ],
  [
    "azure-pipelines.yml",
    "variables:\n- name: sdk\n  value: «8.x>10.x»\nsteps:\n- task: UseDotNet@2\n  inputs:\n    version: $(sdk)\n- task: AzureWebApp@1\n  inputs:\n    runtimeStack: 'DOTNETCORE|«8.0>10.0»'\n",
  ],
  [
    ".devcontainer/devcontainer.json",
    '{ "image": "mcr.microsoft.com/devcontainers/dotnet:«1-8.0-bookworm>10.0-noble»", "features": { "ghcr.io/devcontainers/features/dotnet:2": { "version": "«8.0>10.0»" }, "php": { "version": "8.0" } } }',
  ],
  [".vscode/launch.json", '{ "program": "${workspaceFolder}/Api/bin/Debug/«net6.0>net10.0»/Api.dll" }'],
  [
    "Api/Properties/PublishProfiles/a.pubxml",
    "<Project><PropertyGroup><TargetFramework>«net8.0>net10.0»</TargetFramework></PropertyGroup></Project>",
  ],
  [
    "infra/main.bicep",
    "runtimeName: 'dotnetcore'\nruntimeVersion: '«8.0>10.0»'\nnetFrameworkVersion: 'v«8.0>10.0»'\nlinuxFxVersion: 'PHP|8.0'\nversion: '8.0'\n",
  ],
  ["infra/app.json", '{ "linuxFxVersion": "DOTNET-ISOLATED|«8.0>10.0»", "netFrameworkVersion": "v4.0" }'],
  ["infra/choices.json", '{ "options": ["DOTNETCORE|1.0", "DOTNETCORE|2.0"] }'],
  ["infra/main.tf", 'application_stack {\n  dotnet_version = "«8.0>10.0»"\n}\n'],
  ["template.yaml", "Runtime: dotnet«8>10»\n"],
  [
    ".config/dotnet-tools.json",
    '{ "tools": { "dotnet-ef": { "version": "«8.0.4>10.0.0»" }, "dotnet-stryker": { "version": "8.0.4" } } }',
  ],
  [
    "build.ps1",
    "dotnet tool install dotnet-ef --version «8.0.4>10.0.0»\ncp bin\\Release\\«net8.0>net10.0»\\a .\n& packages/x/1.2.3/tools/net8.0/x.exe\n",
  ],
  ["README.md", "We left net6.0 for net8.0.\n\n    cd Api/bin/Debug/«net8.0>net10.0»\n"],
  ["CHANGELOG.md", "Output is in bin/Debug/net8.0\n"],
  ["Api/packages.lock.json", '{ "dependencies": { "net8.0": {} } }'],
  ["seeds/notes.json", '{ "note": "./dotnet-install.sh --channel 8.0" }'],
  ["tests/data/sample.json", '{ "framework": "net8.0" }'],
  ["Api/Paths.cs", 'class Paths { string A = "bin/Debug/net8.0"; }'],
])("in %s, only the pins move: %j", async (path, marked) => {
  const [before, expected] = sides(marked);
  expect((await upgraded({ ...API, [path]: before })).after[path]).toBe(expected);
});

test("a target moves through properties, and with the conditions that name it", async () => {
  const [props, propsAfter] = sides(
    "<Project><PropertyGroup><Net>«8.0>10.0»</Net><Version>8.0</Version></PropertyGroup></Project>",
  );
  const [app, appAfter] = sides(`<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
    <!-- We chose net8.0 in 2024. -->
    <TargetFrameworks>«net8.0>net10.0»-android;«net8.0>net10.0»</TargetFrameworks>
    <TargetFrameworks Condition="$([MSBuild]::IsOSPlatform('windows'))">$(TargetFrameworks);«net8.0>net10.0»-windows10.0.19041.0</TargetFrameworks>
    <OutputType Condition="'$(TargetFramework)' != '«net8.0>net10.0»'">Exe</OutputType>
    <A Condition="$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net8.0'))">a</A>
    <B>$(PkgTool)/lib/net8.0/a.dll</B>
  </PropertyGroup></Project>`);
  const files = { "Directory.Build.props": props, "App/App.csproj": app, "Api/Api.csproj": webOn("net$(Net)") };
  expect((await upgraded(files)).after).toEqual({
    ...files,
    "Directory.Build.props": propsAfter,
    "App/App.csproj": appAfter,
  });
});

test("a library keeps its compatibility targets, and a pipeline the runtime that tests them", async () => {
  const { after, blockers } = await upgraded({
    "Many/Many.csproj": projectOn("netstandard2.0;net6.0;net8.0", {
      items: `<PackageReference Include="Microsoft.Extensions.Http" Version="8.0.0" Condition="'$(TargetFramework)' == 'net8.0'" />`,
    }),
    "Odd/Odd.csproj": projectOn("net6.0;net8.0", {
      items: `<PackageReference Include="Polly" Version="8.0.0" Condition="$(TargetFramework.StartsWith('net8'))" />`,
    }),
    "Standard/Standard.csproj": projectOn("netstandard2.0"),
    "Many.Tests/Many.Tests.csproj": projectOn("net6.0;net8.0", { items: refersTo("Many") }),
    "ci.yml": "- uses: actions/setup-dotnet@v4\n  with:\n    dotnet-version: |\n      6.0.x\n      8.0.x\n",
  });
  expect(after["Many/Many.csproj"]).toContain(">netstandard2.0;net6.0;net8.0;net10.0<");
  expect(after["Many/Many.csproj"]).toContain(
    `Version="8.0.0" Condition="('$(TargetFramework)' == 'net8.0' Or '$(TargetFramework)' == 'net10.0')"`,
  );
  expect(after["Standard/Standard.csproj"]).toBe(projectOn("netstandard2.0"));
  expect(after["ci.yml"]).toMatch(/\|\n {6}6\.0\.x\n {6}8\.0\.x\n {6}10\.0\.x\n$/);
  expect(blockers).toEqual(["lost-package Odd/Odd.csproj:4"]);
});

test("a script follows the programs, although a library keeps the old target", async () => {
  const files = {
    ...API,
    "Kit/Kit.csproj": projectOn("netstandard2.0;net8.0"),
    "ci.yml": "framework: net8.0\n",
    "pack.sh": "cp Kit/bin/Release/net8.0/* .\n",
  };
  const { after } = await upgraded(files);
  expect([after["ci.yml"], after["pack.sh"]]).toEqual(["framework: net10.0\n", files["pack.sh"]]);
});

test("the pins of a project that was retargeted by hand move", async () => {
  const { after } = await upgraded({
    "Api/Api.csproj": webOn("net10.0"),
    "Api/Dockerfile": "FROM dotnet/aspnet:8.0\n",
  });
  expect(after["Api/Dockerfile"]).toBe("FROM dotnet/aspnet:10.0\n");
});

test("tags are those of the target that is asked for", async () => {
  const files = { "Api/Api.csproj": webOn("net6.0"), "Api/Dockerfile": "FROM dotnet/aspnet:6.0-bullseye-slim\n" };
  const { after, review } = await upgraded(files, "--to", "8");
  expect(after["Api/Dockerfile"]).toBe("FROM dotnet/aspnet:8.0-bookworm-slim\n");
  expect(review).toEqual(["container-port Api/Dockerfile:1"]);
});

test("what cannot be followed, or changes with the image, is left for review", async () => {
  const Dockerfile = "ARG V\nFROM dotnet/sdk:$V\nFROM dotnet/aspnet:8.0.1\nRUN apt-get install -y curl\n";
  expect((await upgraded({ ...API, Dockerfile })).review).toEqual([
    "unmoved-image Dockerfile:2",
    "exact-image Dockerfile:3",
    "ubuntu-image Dockerfile:4",
  ]);
});

test("an SDK that a pipeline takes from elsewhere is left for review", async () => {
  const pipeline = "- uses: actions/setup-dotnet@v4\n  with:\n    dotnet-version: ${{ vars.SDK }}\n";
  expect((await upgraded({ ...API, "ci.yml": pipeline })).review).toEqual(["unmoved-sdk ci.yml:3"]);
});

test("a file that git tracks is read, although it is ignored", async () => {
  const launch = '{ "program": "bin/Debug/net8.0/Api.dll" }';
  const root = folderWith({
    ...API,
    ".gitignore": ".vscode\n",
    ".vscode/launch.json": launch,
    ".vscode/mine.json": launch,
  });
  commit(root);
  git(root, ["add", "--force", ".vscode/launch.json"]);
  expect((await planIn(root)).edited.map(({ path }) => path)).toEqual([".vscode/launch.json", "Api/Api.csproj"]);
});
