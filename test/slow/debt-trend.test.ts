import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { server } from "../../servers/project-analysis/src/server.ts";
import { assessTechDebt } from "../../servers/project-analysis/src/tools/assess-tech-debt.ts";
import { folderWith, git, writeFiles } from "../support/files.ts";
import { commit } from "../support/history.ts";
import { checkoutOf, runCommand } from "../support/tools.ts";

beforeAll(() => vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-11-15"), shouldAdvanceTime: true }));
afterAll(() => vi.useRealTimers());

const run = (root, ...args) => runCommand(server, [...args, "--offline"], root);
const assess = async (root, ...args) => JSON.parse((await run(root, "assess-tech-debt", "--json", ...args)).stdout);
const notes = (count) => Array.from({ length: count }, (_, index) => `run(${index}) # TODO: ${index}\n`).join("");
const mediums = (trend) => trend.map(({ date, totals }) => `${date} ${totals.medium}`);

/** On each day, the file has so many notes. */
function history(days, root = folderWith()) {
  for (const [day, count] of Object.entries(days)) commit(root, { "a.py": notes(count) }, { day });
  return root;
}

test("each point is the report of a checkout of its commit, under today's policy", async () => {
  const root = folderWith();
  const project = (framework) =>
    `<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>${framework}</TargetFramework></PropertyGroup></Project>`;
  const code = "class A { void B() { try { C(); } catch { } } }";
  commit(root, { "App/App.csproj": project("net6.0"), "App/A.cs": code, "a.py": notes(1) }, { day: "2025-12-31" });
  history({ "2026-01-01": 2, "2026-03-31": 3 }, root);
  // A commit of a branch that was merged later was not on the main line then.
  git(root, ["switch", "--create", "side"]);
  commit(root, { "b.py": notes(9) }, { day: "2026-06-01" });
  git(root, ["switch", "main"]);
  git(root, ["merge", "--no-ff", "--no-commit", "side"]);
  commit(root, { "App/App.csproj": project("net10.0") }, { day: "2026-08-01" });
  const policy = { ".skillwright.yml": "debt:\n  overrides:\n    - rules: [empty-catch]\n      severity: critical" };
  commit(root, policy, { day: "2026-11-01" });

  const report = await assess(root, "--trend", "5");
  const { trend } = report.repositories[0];
  expect(mediums(trend)).toEqual(["2025-12-31 1", "2026-03-31 3", "2026-06-30 3", "2026-09-30 12"]);
  for (const { commit: id, totals, code: lines } of trend) {
    const copy = folderWith();
    git(copy, ["clone", root, "."]);
    git(copy, ["switch", "--detach", id]);
    writeFiles(copy, policy);
    expect((await assess(copy)).repositories[0]).toMatchObject({ totals, code: lines });
  }
  expect(report.trend.at(-1)).toMatchObject({ date: "2026-11-15", totals: report.totals });
  const printed = async (format) => (await run(root, "assess-tech-debt", "--trend", "4", "--format", format)).stdout;
  expect(await printed("markdown")).toMatch(/critical and high findings fell from 2 to 1.*\|Q4 2025\|1\|1\|1\|/s);
  expect(JSON.parse(await printed("sarif")).runs[0].properties.trend).toEqual(report.trend);
});

test("a trend follows the narrowing, ends at a dormant repository's last commit, and starts with the folder", async () => {
  const root = history({ "2024-02-01": 1 });
  commit(root, { "pay/b.py": notes(2) }, { day: "2024-05-01" });
  writeFiles(root, { CODEOWNERS: "/pay/ @pay" });
  const pastOf = async (...args) => mediums((await assess(root, "--trend", "2", ...args)).repositories[0].trend);
  expect(await pastOf()).toEqual(["2024-03-31 1", "2024-06-30 3"]);
  expect(await pastOf("--owner", "pay")).toEqual(["2024-03-31 0", "2024-06-30 2"]);
  expect(await pastOf("pay")).toEqual(["2024-06-30 2"]);
});

test("shallow and missing history is said so", async () => {
  const shallow = folderWith();
  const whole = history({ "2026-02-01": 1, "2026-08-01": 2, "2026-11-01": 3 });
  git(shallow, ["clone", "--depth=2", pathToFileURL(whole).href, "."]);
  const gaps = async (root) => (await assess(root, "--trend", "4")).notChecked.at(-1);
  expect(await gaps(shallow)).toContain("shallow clone, so the trend has 1 of 4 quarters");
  expect(await gaps(folderWith({ "a.py": "" }))).toBe("There is no trend: this is not a git repository.");
});

test("a call that runs out of time gives the quarters that it has, and says so", async () => {
  const checkout = checkoutOf(history({ "2026-02-01": 1, "2026-08-01": 2 }), { deadline: performance.now() });
  const { data } = await assessTechDebt.call({ trend: 3 }, { checkout, settings: { offline: true } });
  // The last quarter's commit is the work tree, which needs no second look.
  expect(mediums(data.repositories[0].trend)).toEqual(["2026-09-30 2"]);
  expect(data.notChecked.at(-1)).toContain("does not reach back to Q2 2026. The call ran out of time.");
});

test("a fleet's trend is joined from saved reports, and says which have none", async () => {
  const fleet = folderWith();
  const histories = {
    busy: { "2026-02-01": 1, "2026-05-01": 2, "2026-11-01": 4 },
    dormant: { "2023-02-01": 5, "2023-05-01": 10 },
    young: { "2026-08-01": 100 },
  };
  for (const [name, days] of Object.entries(histories)) {
    writeFiles(fleet, { [`${name}/a.py`]: "" });
    history(days, join(fleet, name));
    await run(fleet, "assess-tech-debt", name, "--trend", "3", "--output", join(fleet, `${name}.json`));
  }
  const { trend } = JSON.parse((await run(fleet, "portfolio", "*.json", "--json")).stdout);
  expect(mediums(trend)).toEqual(["2026-03-31 11", "2026-06-30 12", "2026-09-30 112", "2026-11-15 114"]);
  expect((await assess(fleet, "--trend", "3")).trend).toEqual(trend);
  expect((await run(fleet, "portfolio", "busy.json", "young")).stdout).toContain(
    "in the 1 of 2 repositories with a trend",
  );
});
