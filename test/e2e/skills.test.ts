import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, readCases, WORKSPACE } from "../support/files.ts";
import { falseReferences } from "../support/skill-references.ts";
import { BUNDLED_NAMES, LOOSE_SKILL, skillText } from "../support/skills.ts";
import { connect, installedPackage, run, SERVERS } from "./installed.ts";

const skillFolder = (name) => join(installedPackage("skillwright"), "skills", name);

async function liveTools(server) {
  const { mcp } = await connect(server, { cwd: folderWith() });
  const valuesOf = (schema) => schema.enum ?? schema.items?.enum ?? [];
  return (await mcp.listTools()).tools.map(({ name, inputSchema }) => [
    name,
    Object.fromEntries(Object.entries(inputSchema.properties).map(([key, schema]) => [key, valuesOf(schema)])),
  ]);
}

/** The flags of each command that a text names, from its help. */
function liveCommands(text) {
  const named = new Set(text.match(new RegExp(`(?:${SERVERS.join("|")}|skillwright) [a-z][a-z-]+`, "g")));
  const helps = [...named].map((words) => [words, run(words.split(" ")[0], [words.split(" ")[1], "--help"])]);
  return Object.fromEntries(helps.map(([words, { stdout }]) => [words, stdout.match(/--[a-z-]+/g) ?? undefined]));
}

test.each(BUNDLED_NAMES)("%s is valid when its folder is copied alone", (name) => {
  const copy = join(folderWith(), name);
  cpSync(skillFolder(name), copy, { recursive: true });
  expect(run("skillwright", ["validate", copy])).toMatchObject({
    stdout: "1 skill checked: 0 errors, 0 warnings.\n",
    status: 0,
  });
});

test("every tool, argument and command that a skill names exists", async () => {
  const github = readCases("github-tools.json");
  const tools = { ...github.tools, ...Object.fromEntries((await Promise.all(SERVERS.map(liveTools))).flat()) };
  const { skills } = JSON.parse(run("skillwright", ["list", "--dir", skillFolder("."), "--json"]).stdout);
  expect(skills.map(({ name }) => name)).toEqual(BUNDLED_NAMES);
  const faults = skills.flatMap(({ name, folder, allowedTools }) => {
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".md"));
    const allowed = allowedTools.map((tool) => `\`${tool.replace(/^mcp__.*__/, "")}\``);
    const text = [...files.map((file) => readFileSync(join(folder, file), "utf8")), ...allowed].join("\n\n");
    const known = { tools, fields: github.resultFields, commands: liveCommands(text) };
    return falseReferences(text, known).map((fault) => `${name}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

test("a skill names the tool behind each of its commands, since the executor offers only the tools that are named", async () => {
  const tools = (await Promise.all(SERVERS.map(liveTools))).flat().map(([tool]) => tool);
  const unnamed = BUNDLED_NAMES.flatMap((name) => {
    const text = readFileSync(join(skillFolder(name), "SKILL.md"), "utf8");
    const used = tools.filter((tool) => text.includes(`-mcp ${tool.replaceAll("_", "-")}`));
    return used.filter((tool) => !text.includes(`\`${tool}\``)).map((tool) => `${name}: ${tool}`);
  });
  expect(unnamed).toEqual([]);
});

test("the installed command lists a loose skill, and mends it", () => {
  const cwd = folderWith({ "debt/SKILL.md": LOOSE_SKILL, "bad/SKILL.md": "" });
  const { skills, diagnostics } = JSON.parse(run("skillwright", ["list", "--dir", ".", "--json"], { cwd }).stdout);
  expect(skills).toMatchObject([{ name: "Tech Debt Assessor", path: join(cwd, "debt/SKILL.md") }]);
  expect(diagnostics[0]).toMatchObject({ severity: "error", path: join(cwd, "bad/SKILL.md"), line: 1 });
  expect(run("skillwright", ["validate", "debt"], { cwd }).status).toBe(1);
  expect(run("skillwright", ["validate", "debt", "--fix"], { cwd }).status).toBe(0);
});

test("skillwright/skills runs the example, and has types", () => {
  const cwd = folderWith({
    ".agents/skills/ours/SKILL.md": skillText("ours", { body: "Do it our way." }),
    "example.mjs": readFileSync(join(WORKSPACE, "examples/use-skills.mjs")),
    "typed.mts":
      'import { discoverSkills } from "skillwright/skills";\nconst n: number = discoverSkills([]).skills[0].name;',
  });
  symlinkSync(join(installedPackage("skillwright"), ".."), join(cwd, "node_modules"), "junction");
  const env = { ...process.env, HOME: cwd, USERPROFILE: cwd };
  const node = (...args) => spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" }).stdout;
  expect(node("example.mjs", "ours")).toMatch(/<name>github-assistant<\/name>[\s\S]*\n\nDo it our way\./);
  const tsc = join(WORKSPACE, "node_modules/typescript/bin/tsc");
  expect(node(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.mts").trim()).toBe(
    "typed.mts(2,7): error TS2322: Type 'string' is not assignable to type 'number'.",
  );
});

test("the conformance script gates on the share of skills that fail", () => {
  const folder = folderWith({ "a/SKILL.md": LOOSE_SKILL, "b/SKILL.md": "---\nname: b\n---\n", "c/SKILL.md": "Prose" });
  const script = ["--import", "tsx", "scripts/skill-conformance.ts", folder];
  const gate = (...args) => spawnSync(process.execPath, [...script, ...args], { cwd: WORKSPACE, encoding: "utf8" });
  expect(gate()).toMatchObject({ status: 1, stdout: expect.stringContaining("1 of 2 failed") });
  expect(gate("--max-error-rate", "0.5").status).toBe(0);
});
