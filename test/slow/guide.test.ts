// Runs the commands of the guide and the README, and holds the output that those pages show against the real one.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { installedPackage, run } from "../e2e/installed.ts";
import { folderWith, WORKSPACE } from "../support/files.ts";
import { type Example, examplesIn, firstMissing } from "../support/shown-output.ts";

const read = (path: string) => readFileSync(join(WORKSPACE, path), "utf8");

function expectShown(page: string, { commands, shown }: Example, output: string): void {
  const advice =
    `${page} shows a line that these commands no longer print, or not in that order:\n\n${commands}\n` +
    `They now print:\n\n${output}\nIf that is right, copy the new line into the page and reread the text around it. ` +
    "Write … for lines that you leave out, and for any part of a line that varies, such as a date or a commit.\n";
  expect.soft(firstMissing(shown, output), advice).toBeUndefined();
}

test.skipIf(process.platform === "win32")("the guide's commands print what it shows", () => {
  const guide = read("docs/guide.md");
  const examples = examplesIn(guide);
  expect(examples.filter(({ shown }) => shown.length > 0)).toHaveLength(guide.match(/^```text$/gm)?.length ?? -1);

  const home = folderWith();
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Reader\nemail = reader@example.com\n");
  const PATH = [join(installedPackage("skillwright"), "../.bin"), process.env.PATH].join(delimiter);
  // One shell runs them all, since each starts in the folder where the last one ended.
  const script = examples.map(({ commands }) => commands).join("printf '\\0'\n");
  const { status, stdout, stderr } = spawnSync("sh", ["-ec", script], {
    cwd: WORKSPACE,
    env: { PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1" },
    encoding: "utf8",
  });
  const outputs = stdout.split("\0");
  expect(status, `One of these commands failed:\n${examples[outputs.length - 1]?.commands}\n${stderr}`).toBe(0);
  for (const [index, example] of examples.entries()) expectShown("docs/guide.md", example, outputs[index] ?? "");
});

test("the README's first command prints what it shows", () => {
  const [example = { commands: "", shown: [] }] = examplesIn(read("README.md"));
  const [, args = ""] = /^npx -y pnpm@\S+ start ([^#\n]*\S) +#/m.exec(example.commands) ?? [];
  const command = JSON.parse(read("package.json")).scripts.start.split(" ").at(-1);
  const { status, stdout, stderr } = run("project-analysis-mcp", [command, ...args.split(" "), "--offline"], {
    cwd: WORKSPACE,
  });
  expect(status, stderr).toBe(0);
  expect(example.shown).not.toEqual([]);
  expectShown("README.md", example, stdout);
});
