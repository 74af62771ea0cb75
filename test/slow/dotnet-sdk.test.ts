// The real compiler as the judge of new services and of style findings. No feed is reached: what is built needs no package.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../e2e/installed.ts";
import { projectFile } from "../support/conventions.ts";
import { DOTNET_VARIABLES, dotnet, needsSdk } from "../support/dotnet.ts";
import { copyOfFixture, folderWith, WORKSPACE, writeFiles } from "../support/files.ts";
import { HOST_WITH_LIBRARY, LAYERED, MODULES } from "../support/units.ts";

const SERVER = "repo-conventions-mcp";
const TIMEOUT_MS = 300_000;
const NO_FEEDS = { "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>" };

needsSdk();

/** Starts a built service on a free port, and gives its address. */
async function start(cwd, assembly) {
  const service = spawn("dotnet", [assembly, "--urls", "http://127.0.0.1:0"], { cwd, env: DOTNET_VARIABLES });
  onTestFinished(() => void service.kill());
  for await (const line of createInterface(service.stdout)) {
    const [, address] = /listening on: (http:\/\/127\.0\.0\.1:\d+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error(`${assembly} ended before it listened.`);
}

test.for([
  { from: "the built-in web API", root: () => folderWith(), args: [], routes: ["/health", "/api/pilots/status"] },
  { from: "the built-in worker", root: () => folderWith(), args: ["--kind", "worker"], routes: ["/health"] },
  { from: "Harbor.Berths.API", root: () => copyOfFixture("harbor"), args: ["--like", "Berths"], routes: ["/health"] },
])(
  "a service made from $from builds without warnings, and answers",
  { timeout: TIMEOUT_MS },
  async ({ root, args, routes }) => {
    const cwd = root();
    writeFiles(cwd, NO_FEEDS);
    const { name, project, created } = JSON.parse(
      run(SERVER, ["create-service", "--name", "Pilots", ...args, "--json"], { cwd }).stdout,
    );
    const build = dotnet(
      cwd,
      "build",
      project,
      "--disable-build-servers",
      "-warnaserror",
      "-p:EnforceCodeStyleInBuild=true",
      "--output",
      "out",
    );
    expect(build.status, build.stdout).toBe(0);
    const address = await start(join(cwd, "out"), `${name}.dll`);
    for (const route of routes) expect((await fetch(address + route)).status).toBe(200);

    const tests = created.find(({ path }) => path.endsWith("Tests.csproj"));
    const { Items } = JSON.parse(
      dotnet(cwd, "msbuild", tests.path, "-getItem:ProjectReference,PackageReference").stdout,
    );
    expect(Items.ProjectReference.map(({ FullPath }) => FullPath)).toEqual([join(cwd, project)]);
    expect(Items.PackageReference.map(({ Identity }) => Identity)).toContain("xunit.v3");
  },
);

test.for([
  {
    unit: "a layered service",
    files: LAYERED,
    host: "src/Fines/Fines.Api",
    routes: ["/health", "/api/v1/fines/status"],
  },
  {
    unit: "a host with its library",
    files: HOST_WITH_LIBRARY,
    host: "services/Fines/src/Fines.Api",
    routes: ["/health", "/fines/status"],
  },
  { unit: "a module", files: MODULES, host: "src/Library.Host", routes: ["/api/loans/count", "/api/fines/status"] },
])("$unit builds without warnings, and answers", { timeout: TIMEOUT_MS }, async ({ files, host, routes }) => {
  const cwd = folderWith({ ...files, ...NO_FEEDS });
  expect(JSON.parse(run(SERVER, ["create-service", "--name", "Fines", "--json"], { cwd }).stdout).faults).toEqual([]);
  const build = dotnet(cwd, "build", host, "--disable-build-servers", "-warnaserror", "--output", "out");
  expect(build.status, build.stdout).toBe(0);
  const address = await start(join(cwd, "out"), `${basename(host)}.dll`);
  const answers = await Promise.all(routes.map((route) => fetch(address + route)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await answers[1].text()).toBe("Fines is running.");
});

test("style findings are the compiler's", { timeout: TIMEOUT_MS }, () => {
  const read = (name) => readFileSync(join(WORKSPACE, "test/cases/editorconfig", name));
  const cwd = folderWith({
    ...NO_FEEDS,
    "Sample.csproj": projectFile(""),
    "Sample.cs": read("Sample.cs"),
    ".editorconfig": read("rules.editorconfig"),
  });
  const { stdout } = dotnet(cwd, "build", "--disable-build-servers", "-p:EnforceCodeStyleInBuild=true");
  const theirs = new Set(
    Array.from(stdout.matchAll(/Sample\.cs\((\d+),\d+\): warning (IDE\d+)/g), ([, line, id]) => `${line} ${id}`),
  );
  const { findings, rules } = JSON.parse(run(SERVER, ["check-conventions", "--json"], { cwd }).stdout);
  const ours = findings.map(({ line, rule }) => `${line} ${rules.find(({ id }) => id === rule).equivalents[0]}`);
  expect(theirs.size).toBeGreaterThan(20);
  expect(new Set(ours)).toEqual(theirs);
});
