import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { builtServer, WORKSPACE } from "../workspace.ts";
import { readTasks, TASKS_FILE, type Task } from "./tasks.ts";

const USAGE = `pnpm tasks prepare CHECKOUTS RUNS TASK with|without|capped [--tasks FILE]
pnpm tasks tally RUNS [--tasks FILE]`;
const ARMS = ["with", "without", "capped"];
/** A limit like the skills' own, without the skills. It shows how much of a saving is due to a limit alone. */
const CAP = `# Limit

Run three shell commands in all, one after another. Join the calls of one step with \`;\`. Commands that you send side by side
each count. Keep each to about 20,000 characters of output, so choose what matters most. After the third, write the answer,
and put each doubt that is left in one line under "Not checked".`;

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const writeProgram = (file: string, text: string) => writeFileSync(file, text, { mode: 0o755 });

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

/** One repository is the work folder itself. Those of a fleet lie side by side in it. */
function cloneRepositories({ repositories, patch }: Task, checkouts: string, work: string) {
  for (const { folder, commit } of repositories) {
    const clone = repositories.length > 1 ? join(work, folder) : work;
    const git = (...args: string[]) => execFileSync("git", ["-C", clone, ...args]);
    execFileSync("git", ["clone", "-q", "--shared", "--no-checkout", join(checkouts, folder), clone]);
    git("checkout", "-q", "-B", "base", commit);
    if (!patch) continue;
    git("checkout", "-q", "-b", "change");
    git("apply", "--index", "--unidiff-zero", patch);
    git("-c", "user.name=Developer", "-c", "user.email=developer@example.com", "commit", "-qm", "Change for review");
  }
}

/** Gives a run the servers' commands and its own copy of the skill, and returns what the prompt says of them. */
function installSkillwright(skill: string, run: string): string {
  const servers = readdirSync(join(WORKSPACE, "servers"));
  mkdirSync(join(run, "bin"));
  for (const server of servers) {
    // Neither arm looks anything up, so a run is the same on any day.
    const flags = server === "project-analysis" ? " --offline" : "";
    writeProgram(
      join(run, "bin", `${server}-mcp`),
      `#!/bin/sh\nexec "${process.execPath}" "${builtServer(server)}" "$@"${flags}\n`,
    );
  }
  cpSync(skill, join(run, "skill"), { recursive: true });
  return `# Skill

The skill below is loaded. Its folder, with any references, is ${join(run, "skill")}; read them through \`sh\` too.
No MCP server is connected, but these commands are on the PATH of \`sh\`: ${servers.map((name) => `${name}-mcp`).join(", ")}.

${read(skill, "SKILL.md")}`;
}

function prepare(task: Task, checkouts: string, runs: string, arm: string) {
  const run = resolve(runs, `${task.id}-${arm}`);
  const skill = join(WORKSPACE, "skills", task.skill);
  if (existsSync(run)) fail(`${run} exists. Remove it, or use another folder for the runs.`);
  const needed = task.repositories.map(({ folder }) => join(checkouts, folder));
  if (arm === "with") needed.push(skill, ...readdirSync(join(WORKSPACE, "servers")).map(builtServer));
  const missing = needed.filter((path) => !existsSync(path));
  if (missing.length > 0)
    fail(`Missing: ${missing.join(", ")}. A run needs the repositories and, with Skillwright, the skill and a build.`);

  cloneRepositories(task, checkouts, join(run, "work"));
  const sh = join(run, "sh");
  writeProgram(sh, read(WORKSPACE, "scripts/tasks/sh.js"));
  const prompt = `# Question

${task.question}

# How to work

Every look at the code, and every change to it, goes through \`${sh}\` and nothing else.
It takes one shell command, as its argument or on standard input, and runs it with bash in the folder that the question is about:

    ${sh} 'ls'

Its output is cut at 30,000 characters. There is no .NET SDK.
Write your final answer to ${join(run, "answer.md")}, directly and not through \`sh\`.

${arm === "with" ? installSkillwright(skill, run) : ""}${arm === "capped" ? CAP : ""}`;
  writeFileSync(join(run, "prompt.md"), prompt);
  console.log(join(run, "prompt.md"));
}

const call = z.object({ characters: z.number() });
const score = z.object({ right: z.number(), false: z.number() });

function measure(run: string) {
  const readIfThere = (file: string) => (existsSync(join(run, file)) ? read(run, file) : "");
  const calls = readIfThere("log.jsonl")
    .split("\n")
    .filter(Boolean)
    .map((line) => call.parse(JSON.parse(line)));
  const characters = calls.reduce((sum, each) => sum + each.characters, readIfThere("skill/SKILL.md").length);
  const scored = readIfThere("score.json");
  return { calls: calls.length, characters, score: scored ? score.parse(JSON.parse(scored)) : undefined };
}

function tally(tasks: Task[], runs: string) {
  console.log("| Task | Arm | Calls | Characters read | Facts right | False statements |\n|---|---|--:|--:|--:|--:|");
  for (const { id, facts } of tasks) {
    for (const arm of ARMS) {
      const run = join(runs, `${id}-${arm}`);
      if (!existsSync(run)) continue;
      const { calls, characters, score } = measure(run);
      const right = score ? `${score.right} of ${facts.length}` : "";
      console.log(`| ${[id, arm, calls, characters.toLocaleString("en"), right, score?.false ?? ""].join(" | ")} |`);
    }
  }
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { tasks: { type: "string" } } });
const tasks = readTasks(values.tasks ?? TASKS_FILE);
const [command, folder, runs, id, arm] = positionals;
if (command === "tally" && folder) {
  if (!existsSync(folder)) fail(`There is no folder ${folder}.`);
  tally(tasks, folder);
} else if (command === "prepare" && folder && runs && arm && ARMS.includes(arm)) {
  const task = tasks.find((each) => each.id === id);
  prepare(
    task ?? fail(`No task is called ${id}. The tasks: ${tasks.map((each) => each.id).join(", ")}.`),
    folder,
    runs,
    arm,
  );
} else fail(USAGE);
