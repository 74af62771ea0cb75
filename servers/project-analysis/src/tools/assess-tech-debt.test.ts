import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../../test/support/files.ts";
import { commit } from "../../../../test/support/history.ts";
import { runCommand } from "../../../../test/support/tools.ts";
import { server } from "../server.ts";

const project = (sdk, framework = "net10.0", more = "") =>
  `<Project Sdk="Microsoft.NET.Sdk${sdk}"><PropertyGroup><TargetFramework>${framework}</TargetFramework></PropertyGroup>${more}</Project>`;
const branches = (count, seed = 0) =>
  Array.from({ length: count }, (_, index) => `if (a == ${index + seed}) Step${index}(a, "${index}");\n`).join("");
const busyClass = (name, seed) => `class ${name} {\nvoid Run(int a) {\n${branches(60, seed)}}\n}`;

const run = (root, ...args) => runCommand(server, [...args, "--offline"], root);

async function assess(root, ...args) {
  const { stdout, stderr } = await run(root, "assess-tech-debt", "--json", ...args);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const ofRule = ({ findings }, rule) => findings.filter((found) => found.rule === rule);

/** Hot and Friend change together six times, by one author. */
function busyRepository() {
  const root = folderWith();
  commit(
    root,
    { "App/App.csproj": project(".Web"), "App/Calm.cs": "// TODO: calm\nclass Calm { }" },
    { author: "Other" },
  );
  for (let day = 1; day <= 6; day++) {
    const files = {
      "App/Hot.cs": `// TODO: hot\n${busyClass("Hot", day * 100)}`,
      "friend.py": `if a > ${day} and b:\n  pass # if while`,
    };
    commit(root, files, { day: `2026-02-0${day}`, author: "[Busy](x)" });
  }
  return root;
}

test("hotspots join the log with complexity", async () => {
  const root = busyRepository();
  const { hotspots, coupling, soleAuthors } = JSON.parse((await run(root, "find-hotspots", "--json")).stdout);
  expect(hotspots).toMatchObject([
    { path: "App/Hot.cs", commits: 6, complexity: 61, score: 366, methods: [{ name: "Run", line: 3 }] },
    { path: "friend.py", complexity: 2 },
  ]);
  expect(coupling).toEqual([{ path: "App/Hot.cs", other: "friend.py", commits: 6, percent: 100 }]);
  expect(soleAuthors[0]).toEqual({ path: "App/Hot.cs", author: "[Busy](x)", commits: 6, of: 6 });
  expect(hotspots[0].lines).toBe(readFileSync(join(root, hotspots[0].path), "utf8").trimEnd().split("\n").length);
  expect((await run(root, "find-hotspots")).stdout).toContain("App/Hot.cs: `[Busy](x)`, 6 of 6");
});

test("a busy file of trivial members is no finding", async () => {
  const root = folderWith();
  for (let round = 0; round < 6; round++) {
    const members = Array.from({ length: 60 + round }, (_, index) => `bool Flag${index}() => true;`);
    commit(root, { "Flags.cs": `class Flags {\n${members.join("\n")}\n}` });
  }
  const report = await assess(root);
  expect(report.hotspots).toMatchObject([{ commits: 6, complexity: 65 }]);
  expect(ofRule(report, "hotspot")).toEqual([]);
});

test("a smell is low where nothing ships it, and says so", async () => {
  const code = "class A { void B() { try { C(); } catch { } } }";
  const root = folderWith({
    "App/App.csproj": project(".Web"),
    "App/A.cs": code,
    "samples/Demo/Demo.csproj": project(".Web"),
    "samples/Demo/A.cs": code,
    "exported/A.cs": code,
  });
  expect(ofRule(await assess(root), "empty-catch").map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    "medium: Every exception is caught and dropped.",
    "low: Every exception is caught and dropped. No project compiles it.",
    "low: Every exception is caught and dropped. Demo does not ship.",
  ]);
});

test("the largest untested program ranks first", async () => {
  const root = folderWith({
    "Launcher/Launcher.csproj": project(".Web", "net10.0"),
    "Shop/Shop.csproj": project(".Web", "net10.0"),
    "Shop/Program.cs": "Run();\n".repeat(200),
  });
  expect(ofRule(await assess(root), "untested-project").map(({ subject }) => subject)).toEqual(["Shop", "Launcher"]);
});

test("a framework that is not understood is named as not checked", async () => {
  const root = folderWith({ "A.cs": "using Nancy; class A : NancyModule { }" });
  expect((await assess(root)).notChecked).toContainEqual(expect.stringMatching(/not understood.* endpoints .*Nancy/));
});

test("missing and thin history is said so", async () => {
  const root = folderWith({ "a.py": "pass" });
  expect((await run(root, "find-hotspots")).stdout).toContain("this is not a git repository");
  commit(root);
  expect((await assess(root)).notChecked[0]).toContain("too little git history");
});

test("hot code ranks first in its grade, and business-critical code before that", async () => {
  const root = busyRepository();
  const markers = async (...args) => ofRule(await assess(root, ...args), "debt-marker");
  expect(await markers("--marker-age")).toMatchObject([
    { path: "App/Hot.cs", inHotspot: true, changedOn: "2026-02-01" },
    { changedOn: "2026-01-01" },
  ]);
  writeFiles(root, { ".skillwright.yml": "debt:\n  criticalPaths: Calm.cs" });
  expect(await markers()).toMatchObject([{ path: "App/Calm.cs", businessCritical: true }, { path: "App/Hot.cs" }]);
});

describe("coverage", () => {
  const cobertura = (hits) =>
    `<?xml version="1.0"?><coverage><sources><source>D:\\a\\1\\s\\</source></sources><packages><package><classes><class filename="App\\Hot.cs"><lines>${hits
      .map((count, line) => `<line number="${line}" hits="${count}"/>`)
      .join("")}</lines></class></classes></package></packages></coverage>`;
  const untested = ({ findings }) =>
    findings.filter(({ rule }) => rule.startsWith("untested")).map(({ message }) => message);

  test("with too many source folders is refused", async () => {
    const sources = Array.from({ length: 501 }, (_, index) => `<source>/build/${index}</source>`);
    const root = folderWith({ "A.cs": "class A {}", "many.xml": `<coverage>${sources.join("")}</coverage>` });
    const { notChecked } = await assess(root, "--coverage", "many.xml");
    expect(notChecked.join()).toContain("many.xml names more than 500 source folders.");
  });

  test("replaces the guess from references, and several reports add up", async () => {
    const root = busyRepository();
    expect(untested(await assess(root))).toEqual([
      "No test project reaches App (web-api).",
      expect.stringContaining("No test project reaches App."),
    ]);
    writeFiles(root, {
      ".gitignore": "coverage*.xml",
      "TestResults/1/coverage.cobertura.xml": cobertura([1, 0, 0, 0]),
    });
    expect(untested(await assess(root, "--coverage", "TestResults"))).toEqual([
      expect.stringContaining("Tests cover 25% of it."),
    ]);
    writeFiles(root, { "TestResults/2/coverage.cobertura.xml": cobertura([0, 3, 0, 0]) });
    const report = await assess(join(root, "App"), "..", "--coverage", "../TestResults");
    expect([untested(report), report.projects[0].coverage]).toEqual([[], 50]);
  });

  test.each([
    ["<coverage><packages>", "c.xml:1:20: unclosed tag"],
    ["<CoverageSession/>", "not in the Cobertura format"],
    ["<coverage/>", "No file in the coverage"],
  ])("%s is marked unavailable, and the rest stands", async (xml, cause) => {
    const report = await assess(folderWith({ "c.xml": xml, "a.py": "# TODO" }), "--coverage", "c.xml");
    expect(report.notChecked).toContainEqual(expect.stringMatching(`^Coverage is unavailable.*${cause}`));
    expect(report.findings).toHaveLength(1);
  });
});

test("a copy is found whatever its layout and comments, but not in tests or short", async () => {
  const original = `class A {\nvoid Run(int a) {\n${branches(20)}}\n}`;
  const report = await assess(
    folderWith({
      "A.cs": original,
      "B.cs": original.replaceAll(") Step", ") // same\n  Step").replace("class A", "class B"),
      "tests/C.cs": original,
      "D.cs": `class D { void Run(int a) {\n${branches(5)}} }`,
    }),
  );
  expect(ofRule(report, "duplicate-code")).toMatchObject([
    { path: "A.cs", line: 2, message: "22 lines from Run stand again at B.cs:2" },
  ]);
});

test("names and documentation are one finding a project", async () => {
  const report = await assess(
    folderWith({
      "Lib/Lib.csproj": project(""),
      "Lib/A.cs": `/// <summary>A.</summary>
        public class A { public void run() { } int my_count, _fine, s_fine; void Button_Click(object sender) { } public override string ToString() => ""; }
        interface Shape { void Hidden(); } class NativeMethods { const int WM_PAINT = 1; }`,
    }),
  );
  expect(report.findings.flatMap(({ rule, message }) => (rule === "unused-code" ? [] : message))).toEqual([
    "3 names: run (A.cs:2), my_count (A.cs:2), Shape (A.cs:3).",
    "1 of 2 public declarations lack documentation, such as run.",
  ]);
});

test("a host outside the folder assessed still guards its endpoints", async () => {
  const files = {
    "Api/Api.csproj": project(""),
    "Api/Ships.cs":
      'public class ShipsController : ControllerBase { [HttpDelete("ships")] public void Delete() => System.IO.File.Delete("a"); }',
    "Host/Host.csproj": project(
      ".Web",
      "net10.0",
      '<ItemGroup><ProjectReference Include="../Api/Api.csproj"/></ItemGroup>',
    ),
  };
  const writes = async (guard) => {
    const root = folderWith({
      ...files,
      "Host/Program.cs": `var app = WebApplication.Create(); app.MapControllers()${guard};`,
    });
    commit(root);
    return ofRule(await assess(root, "Api"), "unauthorized-write");
  };
  expect([await writes(""), await writes(".RequireAuthorization()")]).toMatchObject([
    [{ subject: "DELETE /ships" }],
    [],
  ]);
});

test("with a baseline, only new debt fails, and the report says what changed", async () => {
  const root = folderWith({ "a.py": "# TODO: old\n# TODO: paid off" });
  const gate = () => run(root, "assess-tech-debt", "--fail-on", "medium");
  expect((await gate()).exitCode).toBe(1);
  expect((await run(root, "assess-tech-debt", "--update-baseline", "--severity", "high")).stderr).toContain(
    "must hold every finding",
  );
  expect((await run(root, "assess-tech-debt", "--update-baseline")).stdout).toBe(
    ".skillwright-baseline.json accepts 2 findings.\n",
  );
  writeFiles(root, { "a.py": "\n\n# TODO: old" });
  expect(await gate()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("0 new, 1 accepted, 1 fixed") });
  writeFiles(root, { "b.py": "# TODO: fresh" });
  expect(await gate()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/## New\n.*fresh.*\n\n## Fixed\n.*paid off/),
  });
});

test("a note that stands everywhere is one line, and a script suite is named", async () => {
  const root = folderWith({
    "App/App.csproj": project(".Web"),
    "a.py": `${"# FIXME: same\n".repeat(30)}# TODO: other`,
    "e2e/cart/add.spec.ts": "add();",
    "e2e/home.spec.ts": "go();",
  });
  const { stdout } = await run(root, "assess-tech-debt", "--rules", "debt-marker");
  expect(stdout).toContain("- a.py:1 FIXME: same, and the same in 29 more places\n- a.py:31 TODO: other");
  expect(stdout).toContain("not linked to projects: e2e/.");
});

test("the answer can be narrowed, and a wrong name gets the nearest", async () => {
  const root = folderWith({
    "App/App.csproj": project(".Web"),
    "App/a.cs": `// TODO\n${"Run();\n".repeat(70)}`,
    "b.py": "# TODO",
  });
  const rules = async (...args) => (await assess(root, ...args)).findings.map(({ rule }) => rule);
  expect(await rules("--severity", "high")).toEqual(["untested-project"]);
  expect(await rules("--project", "app", "--rules", "debt-marker")).toEqual(["debt-marker"]);
  expect((await run(root, "assess-tech-debt", "--rules", "hotspots")).stderr).toContain('Did you mean "hotspot"?');
  expect((await run(root, "assess-tech-debt", "--project", "Apq")).stderr).toContain('Did you mean "App"?');
});

test("a folder of repositories and their saved reports give the same portfolio", async () => {
  const fleet = folderWith();
  for (const [name, framework, version] of [
    ["billing", "net6.0", "1.0"],
    ["orders", "net10.0", "2.0.0"],
  ]) {
    const packages = `<ItemGroup><PackageReference Include="Bus" Version="${version}"/><PackageReference Include="Same" Version="1.0"/></ItemGroup>`;
    writeFiles(fleet, { [`${name}/App/App.csproj`]: project(".Web", framework, packages) });
    commit(join(fleet, name));
    await run(fleet, "assess-tech-debt", name, "--output", join(fleet, `${name}.json`));
  }
  const direct = await assess(fleet);
  await run(fleet, "portfolio", "b*.json", "orders", "--output", join(fleet, "all.json"));
  const merged = JSON.parse(readFileSync(join(fleet, "all.json"), "utf8"));
  for (const field of ["findings", "projects", "repositories", "drift"]) expect(merged[field]).toEqual(direct[field]);
  expect(
    direct.drift.map(({ name, versions }) => [name, ...versions.map((use) => `${use.version} ${use.repositories}`)]),
  ).toEqual([
    ["Target framework", "net6.0 billing", "net10.0 orders"],
    ["Bus", "1.0.0 billing", "2.0.0 orders"],
  ]);
  expect((await run(fleet, "portfolio", "billing/App/App.csproj")).stderr).toContain("is not JSON");
});

test("a baseline of release 1 accepts an open write whose route it had wrong, and no other", async () => {
  const accepted = { rule: "unauthorized-write", path: "Api/Crates.cs", subject: "POST /Crates/Load" };
  const root = folderWith({
    ".skillwright-baseline.json": JSON.stringify({ version: 1, debt: [accepted] }),
    "Api/Api.csproj": project(".Web"),
    "Api/Program.cs": `using Microsoft.AspNetCore.Builder; using Microsoft.Extensions.DependencyInjection;
      var builder = WebApplication.CreateBuilder();
      builder.Services.AddControllers(o => o.SuppressAsyncSuffixInActionNames = false);
      builder.Build().MapControllers();`,
    "Api/Crates.cs": `[Route("[controller]/[action]")] public class CratesController : ControllerBase {
      [HttpPost] public void Drop() => System.IO.File.Delete("a");
      [HttpPost] public void LoadAsync() => System.IO.File.Delete("b"); }`,
  });
  const findings = ofRule(await assess(root), "unauthorized-write");
  expect(findings.map(({ subject, status }) => `${subject} ${status}`).sort()).toEqual([
    "POST /Crates/Drop new",
    "POST /Crates/LoadAsync accepted",
  ]);
});

test("a program that lies among the tests is not passed in silence", async () => {
  const root = folderWith({ "tests/Shop/Program.cs": "WebApplication.Create().Run();" });
  const { stdout } = await run(root, "assess-tech-debt", "tests/Shop", "--root", ".");
  expect(stdout).toContain("tests/Shop lies among the repository's tests");
});
