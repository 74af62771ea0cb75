import type { Cases } from "@skillwright/findings";

const project = (sdk: string, body = "") => `<Project Sdk="Microsoft.NET.Sdk${sdk}">\n${body}</Project>`;
const marked = (text: string) => text.replace(/.*/, "[|$&|]");
const refers = (path: string) => `<ItemGroup><ProjectReference Include="${path}" /></ItemGroup>`;
const testsOf = (path: string, test = "[Fact] public void Ships() { Ship(); }") => ({
  "tests/Tests.csproj": project("", `<ItemGroup><PackageReference Include="xunit" /></ItemGroup>${refers(path)}`),
  "tests/T.cs": `class T { ${test} }`,
});
const logic = (lines: number) => `class Logic {\n${"int a;\n".repeat(lines - 2)}}`;
const EXE = "<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>";
const FORMS = "<PropertyGroup><OutputType>WinExe</OutputType><UseWindowsForms>true</UseWindowsForms></PropertyGroup>";
const OVER_LIBRARY = {
  "App/App.csproj": marked(project(".Web", refers("../Lib/Lib.csproj"))),
  "Lib/Lib.csproj": project(""),
  "Lib/Logic.cs": logic(400),
};

export const cases: Cases = {
  within: "file",
  valid: [
    { files: { "Lib.csproj": project("") } },
    { files: { "App/App.csproj": project(".Web"), ...testsOf("../App/App.csproj") } },
  ],
  invalid: [
    {
      files: { "App/App.csproj": marked(project(".BlazorWebAssembly")), "App/Logic.cs": logic(400) },
      message: "No test project reaches App (web-app). It is a user interface that runs in the browser.",
      severity: "medium",
    },
    {
      files: {
        "App/App.csproj": marked(project(".Web")),
        "App/Logic.cs": logic(400),
        "App/.template.config/template.json": "{}",
      },
      message: "No test project reaches App (web-api). It is a template for dotnet new.",
      severity: "low",
    },
    {
      files: {
        ...OVER_LIBRARY,
        "App/Logic.cs": logic(300),
        "Lib/Logic.cs": logic(700),
        ...testsOf("../Lib/Lib.csproj"),
      },
      message:
        "No test project reaches App (web-api). Most of what it runs is in libraries that tests do reach, which leaves 300 lines beyond start-up.",
      severity: "medium",
    },
    {
      files: { ...OVER_LIBRARY, "App/Logic.cs": logic(300), ...testsOf("../Lib/Lib.csproj") },
      message: "No test project reaches App (web-api).",
    },
    {
      files: { "tools/Pack/Pack.csproj": marked(project("", FORMS)), "tools/Pack/Logic.cs": logic(1200) },
      message: "No test project reaches Pack (desktop). It looks like a tool for the team.",
      severity: "medium",
    },
    {
      files: { "Tray/Tray.csproj": marked(project("", FORMS)), "Tray/Logic.cs": logic(500) },
      message: "No test project reaches Tray (desktop). It has only 500 lines beyond start-up, its windows included.",
      severity: "medium",
    },
    {
      files: { "Till/Till.csproj": marked(project("", FORMS)), "Till/Logic.cs": logic(1200) },
      message: "No test project reaches Till (desktop).",
    },
    {
      files: { "App/App.csproj": marked(project(".Web")), "App/Logic.cs": logic(70) },
      message: "No test project reaches App (web-api).",
    },
    {
      files: OVER_LIBRARY,
      message: "No test project reaches App (web-api). Nor does any reach Lib, which holds its logic.",
    },
    {
      files: {
        "App/App.csproj": marked(project(".Web")),
        "App/Logic.cs": logic(70),
        ...testsOf("../App/App.csproj", "[Fact] public void Test1() { }"),
      },
      message: "No test reaches App (web-api): there is none in Tests.",
    },
    {
      files: { ...OVER_LIBRARY, "App/Logic.cs": logic(40), ...testsOf("../Lib/Lib.csproj") },
      message:
        "No test project reaches App (web-api). It is a thin host, of 40 lines beyond start-up, over code that tests do reach: Lib.",
      severity: "low",
    },
    {
      files: { "App/App.csproj": marked(project(".Web")), "App/Program.cs": "app.Run();\n".repeat(60) },
      message: "No test project reaches App (web-api). It holds little but start-up code.",
      severity: "low",
    },
    {
      files: { "tools/Sweep/Sweep.csproj": marked(project("", EXE)), "tools/Sweep/Logic.cs": logic(400) },
      message: "No test project reaches Sweep (console). It looks like a tool for the team.",
      severity: "medium",
    },
  ],
};
