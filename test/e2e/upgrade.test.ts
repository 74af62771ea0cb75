import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfFixture } from "../support/files.ts";
import { connect, run } from "./installed.ts";

const SERVER = "project-analysis-mcp";

test("the tool plans and cannot write", async () => {
  const cwd = copyOfFixture("lighthouse");
  const { mcp, ask } = await connect(SERVER, { cwd });
  expect(await ask("plan_upgrade", {})).toMatch(/^3 projects move to net10\.0.*SYSLIB0057 new X509Certificate2, /s);
  expect((await mcp.callTool({ name: "plan_upgrade", arguments: { write: true } })).isError).toBe(true);
  expect(readFileSync(join(cwd, "Directory.Build.props"), "utf8")).toContain("net8.0");
});

test("the debt report points to the skill, and has no unsupported runtime after --write", () => {
  const cwd = copyOfFixture("lighthouse");
  const command = (...args) => run(SERVER, args, { cwd }).stdout;
  const unsupported = () =>
    JSON.parse(command("assess-tech-debt", "--offline", "--rules", "unsupported-framework", "--json")).findings;
  expect(
    unsupported()
      .map(({ fix }) => fix)
      .join(),
  ).toContain("dotnet-upgrade");
  expect(command("plan-upgrade", "--write")).toContain("3 projects moved to net10.0, with 6 edits in 4 files.");
  expect(unsupported()).toEqual([]);
  expect(command("plan-upgrade", "--write")).toBe("Nothing to edit for net10.0.\n");
});
