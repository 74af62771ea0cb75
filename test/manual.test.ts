import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WORKSPACE } from "./support/files.ts";
import { examplesIn, firstMissing } from "./support/shown-output.ts";

test("the README links to every page of the manual", () => {
  const readme = readFileSync(join(WORKSPACE, "README.md"), "utf8");
  const pages = readdirSync(join(WORKSPACE, "docs"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => `docs/${path.replaceAll("\\", "/")}`);
  expect(pages.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test("output belongs to the commands directly above it", () => {
  const page = "```sh\ncd a\n```\n\nThen:\n\n```sh\nls\n```\n\n```text\none\n\n…\ntwo …\n```\n";
  expect(examplesIn(page)).toEqual([
    { commands: "cd a\n", shown: [] },
    { commands: "ls\n", shown: ["one", "two …"] },
  ]);
});

test.each([
  [["a (1)", "c"], undefined],
  [["a …", "…c"], undefined],
  [["c", "b"], "b"],
  [["b", "b"], "b"],
  [["a"], "a"],
  [["a .1."], "a .1."],
])("of the shown lines %j, the output lacks %j", (shown, missing) => {
  expect(firstMissing(shown, "a (1)\nb\nc\n")).toBe(missing);
});
