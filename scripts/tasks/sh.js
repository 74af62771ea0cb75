#!/usr/bin/env node
// Copied into each run's folder as `sh`. It runs one command, given as the argument or on standard input.
// A run may lie under any package.json, so this uses neither `require` nor `import`.
const { spawnSync } = process.getBuiltinModule("node:child_process");
const { appendFileSync, existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { delimiter, dirname, join } = process.getBuiltinModule("node:path");

const LIMIT = 30_000;
const run = dirname(process.argv[1]);
const command = process.argv.slice(2).join(" ") || readFileSync(0, "utf8");

const hasTools = (folder) => ["dotnet", "project-analysis-mcp"].some((name) => existsSync(join(folder, name)));
const path = [join(run, "bin"), ...process.env.PATH.split(delimiter).filter((folder) => !hasTools(folder))];
const { stdout, error, status } = spawnSync("bash", ["-c", `exec 2>&1\n${command}`], {
  cwd: join(run, "work"),
  env: { ...process.env, PATH: path.join(delimiter), DOTNET_ROOT: undefined, XDG_CACHE_HOME: join(run, "../cache") },
  stdio: ["ignore", "pipe", "ignore"],
  encoding: "utf8",
  maxBuffer: 2 ** 28,
});

const output = (error ? `${error.message}\n` : "") + (stdout ?? "");
const printed =
  output.length > LIMIT ? `${output.slice(0, LIMIT)}\n[Cut at ${LIMIT} of ${output.length} characters.]\n` : output;
appendFileSync(join(run, "log.jsonl"), `${JSON.stringify({ command, characters: printed.length })}\n`);
process.stdout.write(printed);
process.exitCode = status ?? 1;
