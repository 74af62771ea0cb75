import { join } from "node:path";
import { expect, test } from "vitest";
import { server } from "../servers/project-analysis/src/server.ts";
import { folderWith, git, writeFiles } from "./support/files.ts";
import { commit } from "./support/history.ts";
import { webProjects } from "./support/surface.ts";
import { runCommand } from "./support/tools.ts";

const run = (root, ...args) => runCommand(server, ["assess-tech-debt", "--offline", ...args], root);
const assess = async (root, ...args) => JSON.parse((await run(root, "--json", ...args)).stdout);
const owned = ({ findings }) => findings.map(({ path, owners }) => [path, ...owners].join(" "));

const NOTES = { "pay/a.py": "# TODO: a", "web/b.py": "# TODO: b", "c.py": "# TODO: c" };
const OWNERS = "/pay/ @acme/pay\n/web/ @acme/web @acme/pay\n/idle/ @acme/idle";

test("findings have their owners in every format, and the answer narrows to one", async () => {
  const root = folderWith({ ...NOTES, ".github/CODEOWNERS": OWNERS, CODEOWNERS: "* @not-read" });
  const report = await assess(root);
  expect(owned(report)).toEqual(["c.py", "pay/a.py @acme/pay", "web/b.py @acme/web @acme/pay"]);
  expect(report.teams.map(({ owner, totals }) => `${owner} ${totals.medium}`)).toEqual([
    "@acme/pay 2",
    "@acme/web 1",
    "@acme/idle 0",
    "none 1",
  ]);
  expect((await run(root, "--format", "markdown")).stdout).toMatch(
    /\|`@acme\/pay`\|0\|0\|2\|0\|.*TODO: a \(`@acme\/pay`\)/s,
  );
  const [sarif] = JSON.parse((await run(root, "--format", "sarif")).stdout).runs;
  expect([sarif.results[1].properties.owners, sarif.properties.teams]).toEqual([["@acme/pay"], report.teams]);

  expect(owned(await assess(root, "--owner", "WEB"))).toEqual(["web/b.py @acme/web @acme/pay"]);
  expect(owned(await assess(root, "--owner", "none"))).toEqual(["c.py"]);
  expect(owned(await assess(root, "--owner", "@acme/idle"))).toEqual([]);
  expect((await run(root, "--owner", "@acme/pai")).stderr).toContain('Did you mean "@acme/pay"?');
});

test("the remote picks the dialect, a folder keeps its owners, and a file without one names its authors", async () => {
  const root = folderWith();
  commit(root, { ...NOTES, CODEOWNERS: "/pay @acme/pay\nbad line" }, { author: "Ada" });
  for (const text of ["1", "2"]) commit(root, { "c.py": `# TODO: c\n${text}` }, { author: "Bo" });
  const onGitHub = await assess(root, "pay");
  expect([owned(onGitHub), onGitHub.warnings]).toEqual([
    ["pay/a.py @acme/pay"],
    [expect.stringMatching(/not valid.*: 2\./)],
  ]);

  git(root, ["remote", "add", "origin", "https://ci:s3cret@gitlab.com/acme/shop.git"]);
  writeFiles(root, { "web/b.py": "\n# TODO: b" });
  const report = await assess(root);
  expect(report.findings).toMatchObject([{ authors: ["Bo", "Ada"] }, { owners: [] }, { uncommitted: true }]);
  expect(report.findings.filter(({ uncommitted }) => uncommitted)).toHaveLength(1);
  expect(report.repositories[0].remote).toEqual({ forge: "gitlab", url: "https://gitlab.com/acme/shop", folder: "" });
  expect((await run(root, "--owner", "pay", "--update-baseline")).stderr).toContain("must hold every finding");
});

test("a fleet has a row for each team, and what shows only between repositories has an owner too", async () => {
  const fleet = folderWith();
  const services = {
    billing:
      "class Paid { public int Sum { get; set; } } class P(IPublishEndpoint bus) { Task Run() => bus.Publish(new Paid()); }",
    orders: "class Paid { public Guid Sum { get; set; } } class T : IConsumer<Paid> { }",
  };
  for (const [name, code] of Object.entries(services)) {
    const files = { ...webProjects({ Api: [`using MassTransit; ${code}`] }), CODEOWNERS: `* @acme/${name} @ops` };
    writeFiles(join(fleet, name), files);
    git(join(fleet, name), ["init", "-q"]);
    await run(fleet, name, "--output", join(fleet, `${name}.json`));
  }
  const { findings, teams } = JSON.parse((await runCommand(server, ["portfolio", "*.json", "--json"], fleet)).stdout);
  expect(findings.find(({ rule }) => rule === "contract-mismatch").owners).toEqual(["@acme/orders", "@ops"]);
  expect(teams.map(({ owner, repositories }) => `${owner} ${repositories}`).sort()).toEqual([
    "@acme/billing billing",
    "@acme/orders orders",
    "@ops billing,orders",
  ]);
});

test("a grave finding keeps its code, and no secret", async () => {
  const [password, key] = ["Tr0ub4dor-x9Q", "kQ8vN2xLp7Zr4TbW9cYe3HsJ6uDf1GaM"];
  const root = folderWith({
    "appsettings.json": `{\n  "ConnectionStrings": {\n    "Main": "Server=db.corp.net;User=sa;Password=${password}"\n  }\n}`,
    "appsettings.Production.json": `{ "Jwt": { "Key":\n\n  "${key}" } }`,
    "Web.config": `<configuration><appSettings>\n<add\n value="${key}"\n key="ApiSecret" /></appSettings></configuration>`,
    "a.py": "# TODO",
  });
  const { stdout } = await run(root, "--json");
  const { findings } = JSON.parse(stdout);
  expect(findings.find(({ path }) => path === "appsettings.json").excerpt).toEqual({
    line: 1,
    lines: [
      "{",
      '  "ConnectionStrings": {',
      '    "Main": "Server=db.corp.net;User=sa;Password=[redacted]"',
      "  }",
      "}",
    ],
  });
  expect(findings.filter(({ rule }) => rule === "committed-secret")).toHaveLength(3);
  expect(findings.at(-1)).not.toHaveProperty("excerpt");
  for (const secret of [password, key]) expect(stdout).not.toContain(secret);
});

test("a project's findings include those in a file that it shares, and --fields asks for less", async () => {
  const root = folderWith({
    "Directory.Build.props":
      "<Project><PropertyGroup><TargetFramework>net6.0</TargetFramework></PropertyGroup></Project>",
    "Web/Web.csproj": '<Project Sdk="Microsoft.NET.Sdk.Web" />',
  });
  const less = await assess(root, "--project", "Web", "--severity", "high", "--fields", "findings,narrowedTo");
  expect(less).toEqual({
    findings: [expect.objectContaining({ path: "Directory.Build.props", alsoIn: ["Web/Web.csproj"] })],
    narrowedTo: { severity: "high", projects: ["Web/Web.csproj"] },
    skipped: [],
    warnings: [],
  });
  expect((await run(root, "--fields", "finding")).stderr).toContain('Did you mean "findings"?');
});
