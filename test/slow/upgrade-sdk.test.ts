// The compilers of two SDKs as the judges of an upgrade. No feed is reached: the fixture needs no package.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { run } from "../e2e/installed.ts";
import { DOTNET_VARIABLES, needsSdk } from "../support/dotnet.ts";
import { copyOfFixture } from "../support/files.ts";

const { DOTNET_8_ROOT = "" } = process.env;
// A short run gains nothing from profiling its hot methods.
const QUICK = { ...DOTNET_VARIABLES, DOTNET_TieredPGO: "0" };
const SDK_8 = { program: join(DOTNET_8_ROOT, "dotnet"), env: { ...QUICK, DOTNET_ROOT: DOTNET_8_ROOT } };
const SDK_10 = { program: "dotnet", env: QUICK };

needsSdk();

/** Builds the probes, and so the service that they refer to. Gives each diagnostic in C# as `path:line id`. */
function build(cwd, { program, env }) {
  const { stdout, status } = spawnSync(
    program,
    ["build", "probes/Lighthouse.Probes", "--disable-build-servers", "-m:1"],
    { cwd, env, encoding: "utf8" },
  );
  const said = Array.from(
    stdout.matchAll(/^(\S+\.cs)\((\d+),\d+\): (?:warning|error) (\w+)/gm),
    ([, path, line, id]) => {
      return `${relative(cwd, path)}:${line} ${id === "CS0246" || id === "CS0234" ? "removed" : id}`;
    },
  );
  return { status, stdout, said: [...new Set(said)] };
}

test("a service builds before and after its upgrade, and our list is the compiler's", { timeout: 300_000 }, ({
  skip,
}) => {
  skip(!DOTNET_8_ROOT || !existsSync(join(DOTNET_8_ROOT, "sdk")), "DOTNET_8_ROOT does not name a .NET 8 SDK.");
  const cwd = copyOfFixture("lighthouse");
  const before = build(cwd, SDK_8);
  expect(before.status, before.stdout).toBe(0);
  const { blockers } = JSON.parse(run("project-analysis-mcp", ["plan-upgrade", "--write", "--json"], { cwd }).stdout);
  const after = build(cwd, SDK_10);
  expect(existsSync(join(cwd, "src/Lighthouse.Api/bin/Debug/net10.0/Lighthouse.Api.dll")), after.stdout).toBe(true);

  const brought = after.said.filter((each) => !before.said.includes(each));
  expect(brought.length).toBeGreaterThanOrEqual(30);
  expect([...new Set(blockers.map(({ path, line, id }) => `${path}:${line} ${id}`))].sort()).toEqual(brought.sort());
});
