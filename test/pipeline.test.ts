// Each way to silence, regrade or accept a finding, in each of the four commands that give findings.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { server as csharpSyntax } from "../servers/csharp-syntax/src/server.ts";
import { server as projectAnalysis } from "../servers/project-analysis/src/server.ts";
import { server as repoConventions } from "../servers/repo-conventions/src/server.ts";
import { folderWith, git, writeFiles } from "./support/files.ts";
import { commit } from "./support/history.ts";
import { csproj, packages, props } from "./support/projects.ts";
import { runCommand } from "./support/tools.ts";

const METHOD = "public void M() { if (a) lock (this) { } }";
const code = (members) => `namespace N;\nclass C {\n${members}\n}\n`;
const noWarn = (ids) => `<PropertyGroup><NoWarn>$(NoWarn);${ids}</NoWarn></PropertyGroup>`;
const project = (more = "") => csproj(more, { sdk: "Microsoft.NET.Sdk.Web", framework: "net6.0" });
const override = (entry) => ({ ".skillwright.yml": `debt:\n  overrides:\n    - { ${entry} }\n` });

const FILES = {
  ".editorconfig": "root = true\n[*.cs]\ncsharp_prefer_braces = true:warning\n",
  "src/App/App.csproj": project(),
  "src/App/C.cs": code(METHOD),
};

const LOCK = { rule: "lock-on-shared-object", equivalent: "CA2002", isInCode: true };
const FRAMEWORK = { rule: "unsupported-framework", equivalent: "NETSDK1138" };
const BRACES = { rule: "csharp_prefer_braces", equivalent: "IDE0011", isInCode: true };
const SMELLS = { server: csharpSyntax, words: ["find-csharp-smells"] };
const AUDIT = { server: projectAnalysis, words: ["audit-packages", "--offline"] };
const DEBT = { server: projectAnalysis, words: ["assess-tech-debt", "--offline"] };
const CONVENTIONS = { server: repoConventions, words: ["check-conventions"] };

const run = ({ server, words }, cwd, ...args) => runCommand(server, [...words, ...args], cwd);

async function answerOf(command, cwd, ...args) {
  const { stdout, stderr } = await run(command, cwd, "--json", ...args);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

const ofRule = ({ findings }, rule) => findings.filter((found) => found.rule === rule);

const IN_CODE = [
  [
    "pragma",
    "#pragma",
    ({ equivalent }) => ({ "src/App/C.cs": code(`#pragma warning disable ${equivalent}\n${METHOD}`) }),
  ],
  [
    "attribute",
    "SuppressMessage",
    ({ rule }) => ({ "src/App/C.cs": code(`[SuppressMessage("", "${rule}", Justification = "So")] ${METHOD}`) }),
  ],
  ["nosonar", "NOSONAR", () => ({ "src/App/C.cs": code(`${METHOD} // NOSONAR`) })],
  [
    "attribute",
    "SuppressMessage",
    ({ equivalent }) => ({
      "src/App/Lint/Global.cs": `[assembly: SuppressMessage("", "${equivalent}", Target = "~M:N.C.M")]`,
    }),
  ],
];
const ANYWHERE = [
  [
    "attribute",
    "SuppressMessage",
    ({ equivalent }) => ({ "src/App/Lint/Global.cs": `[assembly: SuppressMessage("", "${equivalent}")]` }),
  ],
  ["nowarn", "NoWarn", ({ equivalent }) => ({ "Directory.Build.props": props(noWarn(equivalent)) })],
  ["nowarn", "NoWarn", ({ rule }) => ({ "src/App/App.csproj": project(noWarn(rule)) })],
  ["policy", ".skillwright.yml", ({ rule }) => override(`rules: ${rule}, paths: src/App, severity: off`)],
];

describe.each([
  { ...SMELLS, ...LOCK },
  { ...AUDIT, ...FRAMEWORK },
  { ...DEBT, ...LOCK },
  { ...DEBT, ...FRAMEWORK },
  { ...CONVENTIONS, ...BRACES },
])("$words.0 on $rule", (command) => {
  const { rule } = command;
  const findingsIn = async (root, ...args) => ofRule(await answerOf(command, root, ...args), rule);

  test.each([...(command.isInCode ? IN_CODE : []), ...ANYWHERE])(
    "is silenced by %s (%#), and says so",
    async (by, name, change) => {
      const root = folderWith({ ...FILES, ...change(command) });
      const answer = await answerOf(command, root);
      expect(ofRule(answer, rule)).toEqual([]);
      expect(answer.silenced).toEqual([{ by, rule, count: 1 }]);
      expect((await run(command, root)).stdout).toContain(`Findings silenced by ${name}: 1 (${rule}).`);
      expect((await run(command, root, "--format", "sarif")).stdout).toContain(`silenced by ${name}: 1`);
    },
  );

  test("is not silenced by another rule's id, another project or another path", async () => {
    const root = folderWith({
      ...FILES,
      ...override(`rules: ${rule}, paths: src/Other, severity: off`),
      "src/App/App.csproj": project(noWarn("CA1000")),
      "src/App/C.cs": code(`#pragma warning disable CA1000\n${METHOD}`),
      "src/App/Inner/Inner.csproj": csproj(noWarn(command.equivalent)),
      "src/App/Inner/Global.cs": `[assembly: SuppressMessage("", "${command.equivalent}")]`,
    });
    expect(await findingsIn(root)).toHaveLength(1);
  });

  test("takes its grade from the policy, before --severity and --fail-on", async () => {
    const root = folderWith({ ...FILES, ...override(`rules: ${rule}, severity: critical`) });
    expect(await findingsIn(root, "--severity", "critical")).toMatchObject([{ severity: "critical" }]);
    expect((await run(command, root, "--fail-on", "critical")).exitCode).toBe(1);
  });

  test("is accepted by a baseline, which then tells when it is fixed", async () => {
    const root = folderWith(FILES);
    expect((await run(command, root, "--fail-on", "low")).exitCode).toBe(1);
    expect((await run(command, root, "--update-baseline", "--rules", rule)).stderr).toContain(
      "must hold every finding",
    );
    expect((await run(command, root, "--update-baseline")).stdout).toMatch(/^.skillwright-baseline.json accepts \d/);
    expect(await findingsIn(root)).toMatchObject([{ status: "accepted" }]);
    expect((await run(command, root, "--fail-on", "low")).exitCode).toBe(0);
    const fixedIn = ({ baseline, repositories }) => (baseline ?? repositories[0].baseline).fixed;
    writeFiles(root, override(`rules: ${rule}, severity: off`));
    expect(fixedIn(await answerOf(command, root))).toEqual([]);
    writeFiles(root, { "src/App/C.cs": code(""), "src/App/App.csproj": project().replace("net6.0", "net48") });
    expect(fixedIn(await answerOf(command, root))).toContainEqual(expect.objectContaining({ rule }));
  });

  test("keeps its id when lines move, files come, and it is run from another folder or clone", async () => {
    const [root, clone] = [folderWith(FILES), folderWith(FILES)];
    for (const folder of [root, clone]) git(folder, ["init"]);
    const [{ id }] = await findingsIn(root);
    expect(id).toMatch(/^[a-z][a-z\d]{7}$/);
    expect((await run(command, root, "--rules", rule)).stdout).toContain(` #${id}`);
    writeFiles(clone, {
      "src/App/C.cs": `\n\n${code(METHOD)}`,
      "src/App/App.csproj": `\n${project()}`,
      "A/C.cs": code(METHOD),
    });
    expect(await findingsIn(join(clone, "src/App"))).toMatchObject([{ id }]);
    expect(await findingsIn(join(clone, "src"), "App", "--root", ".")).toMatchObject([{ id }]);
  });

  test("gives SARIF its whole range", async () => {
    const root = folderWith(FILES);
    const [{ id, line, column, endLine, endColumn }] = await findingsIn(root);
    const { results } = JSON.parse((await run(command, root, "--format", "sarif")).stdout).runs[0];
    const { locations } = results.find(({ properties }) => properties.id === id);
    expect(locations[0].physicalLocation.region).toEqual({ startLine: line, startColumn: column, endLine, endColumn });
  });
});

test("a finding has one id in every command that reports it", async () => {
  const root = folderWith({ ...FILES, "All.slnx": "<Solution />" });
  const inspect = { server: projectAnalysis, words: ["inspect-projects"] };
  const debt = await answerOf(DEBT, root);
  for (const command of [SMELLS, AUDIT, inspect]) {
    const [{ id, rule }] = (await answerOf(command, root)).findings;
    expect(ofRule(debt, rule)).toMatchObject([{ id }]);
  }
});

test("findings that are alike have ids of their own, which outlast a suppression and a narrowing", async () => {
  const twice = (first) => ({ "C.cs": code(`void M() {\nlock (this) { }${first}\nlock (this) { }\n}`) });
  const root = folderWith(twice(""));
  const idsIn = async (...args) => (await answerOf(SMELLS, root, ...args)).findings.map(({ id }) => id);
  const [first, second] = await idsIn();
  expect(first).not.toBe(second);
  commit(root, { "C.cs": code("void M() {\nlock (this) { }\n}") });
  writeFiles(root, twice(""));
  expect(await idsIn("--since", "HEAD")).toEqual([second]);
  writeFiles(root, twice(" // NOSONAR"));
  expect(await idsIn()).toEqual([second]);
});

test("repositories with the same finding get distinct ids in one answer", async () => {
  const fleet = folderWith();
  for (const name of ["billing", "orders"]) {
    writeFiles(join(fleet, name), FILES);
    commit(join(fleet, name));
  }
  const [{ id }] = (await answerOf(SMELLS, join(fleet, "orders"))).findings;
  for (const command of [SMELLS, DEBT])
    expect(ofRule(await answerOf(command, fleet), LOCK.rule).map((found) => found.id)).toEqual([id, `${id}-2`]);
});

test("a policy may name the rules of any command", async () => {
  const rules = [LOCK.rule, FRAMEWORK.rule, BRACES.rule, "hotspot", "nullable-disabled", "charset", "one-clock"];
  const conventions = "conventions:\n  one-clock: { reason: Tests, forbid: { calls: DateTime.Now } }\n";
  const policy = override(`rules: [${rules}], severity: low`)[".skillwright.yml"] + conventions;
  const root = folderWith({ ...FILES, ".skillwright.yml": policy });
  for (const [command, { rule }] of [
    [SMELLS, LOCK],
    [AUDIT, FRAMEWORK],
    [DEBT, LOCK],
    [CONVENTIONS, BRACES],
  ])
    expect(ofRule(await answerOf(command, root), rule)).toMatchObject([{ severity: "low" }]);
});

test("commands that share a baseline leave each other's entries alone", async () => {
  const tangled = `void Run() {\n${"if (a) B();\n".repeat(20)}${"x = a ?? b;\n".repeat(90)}switch (a) { ${"case 1: break;".repeat(10)} } }`;
  const root = folderWith({ ...FILES, "src/App/D.cs": `#nullable disable\nclass D { ${tangled} }` });
  const commands = [DEBT, SMELLS, AUDIT, CONVENTIONS];
  for (const command of commands) await run(command, root, "--update-baseline");
  const saved = readFileSync(join(root, ".skillwright-baseline.json"), "utf8");
  for (const rule of ["long-method", "cyclomatic-complexity", "nullable-disabled", "untested-project"])
    expect(saved).toContain(rule);
  for (const command of commands) {
    const { baseline, repositories } = await answerOf(command, root);
    expect(baseline ?? repositories[0].baseline).toMatchObject({ new: 0, fixed: [] });
    await run(command, root, "--update-baseline");
    expect(readFileSync(join(root, ".skillwright-baseline.json"), "utf8")).toBe(saved);
  }
});

test("a shared setting is silenced only when every project that inherits it says so", async () => {
  const root = folderWith({
    "Directory.Build.props": props(packages({ Crane: "1.*" })),
    "A/A.csproj": csproj(noWarn("floating-version")),
    "B/B.csproj": csproj(),
  });
  expect(ofRule(await answerOf(AUDIT, root), "floating-version")).toHaveLength(1);
  writeFiles(root, { "B/B.csproj": csproj(noWarn("floating-version")) });
  expect((await answerOf(AUDIT, root)).silenced).toEqual([{ by: "nowarn", rule: "floating-version", count: 1 }]);
});

test("a finding that stands for several lines is silenced only with all of them", async () => {
  const lines = "#pragma warning disable IDE0055\n// a \n#pragma warning restore IDE0055\n";
  const root = folderWith({
    ".editorconfig": "root = true\n[*]\ntrim_trailing_whitespace = true",
    "A.cs": lines,
    "B.cs": `${lines}// b \n`,
  });
  expect(await answerOf(CONVENTIONS, root)).toMatchObject({ findings: [{ path: "B.cs" }], silenced: [{ count: 1 }] });
});

test("a team's own rule gives way to its id and to an exception, and not to a bare pragma", async () => {
  const now = (pragma) => `#pragma warning disable ${pragma}\nvar now = DateTime.Now;`;
  const root = folderWith({
    ".skillwright.yml":
      "conventions:\n  one-clock: { reason: Tests, forbid: { calls: DateTime.Now }, except: [{ paths: Old.cs, reason: Old }] }",
    "App.csproj": csproj(),
    "Bare.cs": now(""),
    "Named.cs": now("one_clock"),
    "Old.cs": now(""),
  });
  expect(await answerOf(CONVENTIONS, root)).toMatchObject({
    findings: [{ path: "Bare.cs" }],
    silenced: [{ by: "pragma" }, { by: "policy" }],
  });
});
