import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/support/files.ts";
import { runScripted, skillFile } from "../../../../test/support/runs.ts";
import { calling } from "../../../../test/support/scripted-model.ts";
import { standIn } from "../../../../test/support/stand-in.ts";

const skills = {
  "main/SKILL.md": skillFile("main", 'metadata: { version: "1.2.0" }'),
  "main/references/guide.md": "The guide.",
  "second/SKILL.md": skillFile("second"),
  "second/notes.md": "Notes.",
  "Third Folder/SKILL.md": skillFile("third"),
  "manual/SKILL.md": skillFile("manual", "disable-model-invocation: true"),
  "broken/SKILL.md": "---\nname: broken\n---\n",
};
const load = (name) => ["load_skill", { name }];
const read = (name, path) => ["read_skill_file", { name, path }];

test("the model chooses from names and descriptions alone", async () => {
  const { model, result } = await runScripted([calling(load("second")), "Done."], { skills, skill: undefined });
  expect(model.system()).toContain("<skill><name>second</name><description>Does second things.</description></skill>");
  expect(model.system()).not.toMatch(/Instructions of|manual/);
  expect(model.results()).toEqual([
    'Instructions of second.\n\nFiles of the skill "second", for read_skill_file: notes.md',
  ]);
  expect([model.offered(0), model.offered(1)]).toEqual([["load_skill"], ["load_skill", "read_skill_file"]]);
  expect(result.skills.map(({ name }) => name)).toEqual(["second"]);
});

test.each(["third", "Third Folder", "manual"])("the user may name %s", async (skill) => {
  expect((await runScripted(["Done."], { skills, skill })).result.skills).toHaveLength(1);
});

test.each([
  [{ skill: "secnd" }, 'There is no skill "secnd". Did you mean "second"?'],
  [{ skill: "zzz" }, /The skills are: .*main, manual/],
  [{ skillDirs: ["nowhere"] }, /nowhere.* (does not exist|not a folder)/],
  [{ skill: "broken" }, /SKILL\.md.*The description is missing/],
  [{ policy: { denySkills: ["ma*"] } }, "not allowed"],
  [{ policy: { allowSkills: ["second"] } }, "not allowed"],
  [{ policy: { pins: ["main@1.0.0"] } }, "pinned to 1.0.0, but it is 1.2.0"],
  [{ policy: { pins: ["main"] } }, "should read name@version"],
])("refuses to start with %j", async (options, message) => {
  await expect(runScripted([], { skills, ...options })).rejects.toThrow(message);
});

test("a chain stops at its depth, and takes no skill that is denied or kept for people", async () => {
  const calls = calling(load("main"), load("manual"), load("code-explainer"), load("second"), load("third"), [
    "load_skill",
  ]);
  const options = { skills, limits: { skillDepth: 2 }, policy: { denySkills: ["code-explainer"] } };
  const { model, result } = await runScripted([calls, "Done."], options);
  expect(model.system()).not.toContain("code-explainer");
  expect(model.results()).toEqual([
    '"main" is loaded already. Its instructions are above.',
    'Error: Only the user can start the skill "manual".',
    'Error: The skill "code-explainer" is not allowed in this run.',
    expect.stringContaining("Instructions of second."),
    "Error: No more skills can be loaded: the limit on depth is 2.",
    expect.stringMatching(/^Error: Arguments: name: /),
  ]);
  expect(result.skills.map(({ name }) => name)).toEqual(["main", "second"]);
});

test("a misspelt skill goes back to the model with the nearest name", async () => {
  const { model } = await runScripted([calling(load("secnd")), "Done."], { skills });
  expect(model.results()).toEqual(['Error: There is no skill "secnd". Did you mean "second"?']);
});

test("the model reads the files of loaded skills, and no others", async () => {
  const calls = calling(
    read("main", "./references/guide.md"),
    read("main", "../second/notes.md"),
    read("second", "notes.md"),
  );
  expect((await runScripted([calls, "Done."], { skills })).model.results()).toEqual([
    "The guide.",
    expect.stringContaining("is outside the skill"),
    'Error: Load the skill "second" before reading its files.',
  ]);
});

test("allowed-tools narrows the offer, and a chained skill brings its own", async () => {
  const servers = [standIn("shop", { tools: { look: {}, peek: {}, other: {} } })];
  const own = {
    "main/SKILL.md": skillFile("main", "allowed-tools: look, Grep"),
    "b/SKILL.md": skillFile("b", "allowed-tools: peek"),
  };
  const { model, result } = await runScripted([calling(load("b")), "Done."], { skills: own, servers });
  expect([model.offered(0), model.offered(1)]).toEqual([
    ["look", "load_skill"],
    ["look", "peek", "load_skill"],
  ]);
  expect(result.warnings).toEqual(['The allowed-tools of "main" name what no server here has: Grep.']);
});

test("a skill that hides another of its name says so, unless that is a copy", async () => {
  const skillDirs = [folderWith({ "main/SKILL.md": skillFile("main") })];
  expect((await runScripted(["Done."], { skillDirs })).result.warnings).toEqual([]);
  writeFileSync(join(skillDirs[0], "main/notes.md"), "");
  const { result } = await runScripted(["Done."], { skillDirs });
  expect(result.warnings).toEqual([expect.stringMatching(/^"main" is .*, and not .*\.agents/)]);
});

describe("a digest", () => {
  test("pins every file of a skill, wherever it lies", async () => {
    const [{ digest, version }] = (await runScripted(["Done."], { skills })).result.skills;
    const policy = { pins: [`main@${digest}`, `main@${version}`] };
    expect((await runScripted(["Done."], { skills, policy })).result.stop).toBe("answer");
    const changed = { ...skills, "main/references/guide.md": "Changed." };
    await expect(runScripted([], { skills: changed, policy })).rejects.toThrow(
      `pinned to ${digest}, but it is sha256:`,
    );
  });

  test("holds for the whole run", async () => {
    const onEvent = ({ skill }) =>
      skill && writeFileSync(join(dirname(skill.location), "references/guide.md"), "Changed.");
    const { model } = await runScripted([calling(read("main", "references/guide.md")), "Done."], { skills, onEvent });
    expect(model.results()).toEqual(['Error: "references/guide.md" has changed since the skill was loaded.']);
  });
});
