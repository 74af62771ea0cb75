import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { jsonLines } from "../../scripts/programs.ts";
import { copyOfFixture, folderWith, WORKSPACE } from "../support/files.ts";
import { calling, scriptedModel } from "../support/scripted-model.ts";
import { treeOf } from "../support/skills.ts";
import { standIn } from "../support/stand-in.ts";
import { run, startNode } from "./run-command.ts";

const instructionsOf = (skill) =>
  readFileSync(join(WORKSPACE, "skills", skill, "SKILL.md"), "utf8")
    .replace(/^---\n.*?\n---\n/s, "")
    .trim();

test("Code Explainer needs no tools, and takes its task from a pipe", async () => {
  const model = await scriptedModel(["It doubles its argument."]);
  const task = "int Twice(int n) => 2 * n; // é";
  const input = Buffer.from(`\uFEFF${task}\r\n`, "utf16le");
  const result = await run(model, ["code-explainer", "--no-bundled-servers", "--quiet"], { input });
  expect(result).toEqual({ status: 0, stdout: "It doubles its argument.\n", stderr: "" });
  expect(model.system().startsWith(instructionsOf("code-explainer"))).toBe(true);
  expect(model.requests[0].messages[1]).toEqual({ role: "user", content: task });
  expect(model.offered()).toEqual(["load_skill", "read_skill_file"]);
});

test("Tech Debt Assessor gets our servers' answers, with no configuration", async () => {
  const calls = calling(["assess_tech_debt"], ["count_lines"], ["outline_csharp"]);
  const model = await scriptedModel([{ ...calls, content: "Let me look." }, "# Report"]);
  const { status, stdout, stderr } = await run(model, ["tech-debt-assessor", "Assess this."], {
    cwd: copyOfFixture("harbor"),
  });
  expect([status, stdout]).toEqual([0, "# Report\n"]);
  expect(stderr).toMatch(/Skill tech-debt-assessor \d.*→ assess_tech_debt \{\}.*✓ assess_tech_debt.*2 iterations/s);
  expect(model.system().startsWith(instructionsOf("tech-debt-assessor"))).toBe(true);
  expect(model.offered()).toEqual(expect.arrayContaining(["assess_tech_debt", "read_csharp_symbol"]));
  expect(model.offered()).not.toContain("create_service");
  expect(model.results()).toEqual([
    expect.stringMatching(/offline/),
    expect.stringContaining("C#"),
    expect.stringContaining(".cs"),
  ]);
  expect(model.results().filter((text) => text.startsWith("Error"))).toEqual([]);
});

describe("New Service Scaffolding", () => {
  const request = { name: "Pilots", like: "Harbor.Berths.API" };

  async function scaffold(flags, options) {
    const cwd = copyOfFixture("harbor");
    const before = treeOf(cwd);
    const model = await scriptedModel([
      calling(["plan_service", request]),
      calling(["create_service", request]),
      "Done.",
    ]);
    const { status, stderr } = await run(model, ["new-service-scaffolding", "Add Pilots.", ...flags], {
      cwd,
      ...options,
    });
    expect(status, stderr).toBe(0);
    expect(model.system().startsWith(instructionsOf("new-service-scaffolding"))).toBe(true);
    const [plan, creation] = model.results();
    expect(plan).toContain("Harbor.Pilots.API.csproj");
    expect(stderr.includes("Allow this call?")).toBe(Boolean(options?.terminal));
    return { before, after: treeOf(cwd), creation };
  }

  test.each([
    ["on a terminal", [], { terminal: true, input: "y\n" }],
    ["by a flag", ["--approve", "create_service"]],
  ])("writes the service once that is approved %s", async (_, flags, options) => {
    const { after, creation } = await scaffold(flags, options);
    expect(after["src/Harbor.Pilots.API/Harbor.Pilots.API.csproj"]).toContain("<Project");
    expect(creation).toMatch(/^Created/);
  });

  test.each([
    ["the user refuses", { terminal: true, input: "n\n" }, "The user refused"],
    ["a pipe says yes", { input: "y\n" }, "needs the user's approval"],
  ])("writes nothing when %s", async (_, options, message) => {
    const { before, after, creation } = await scaffold([], options);
    expect(after).toEqual(before);
    expect(creation).toContain(message);
  });
});

test("GitHub Assistant runs on an appsettings.json, with its secrets from .NET's store and in no output", async () => {
  const secrets = { "AzureOpenAI:ApiKey": "azure-key-0001", GITHUB_PERSONAL_ACCESS_TOKEN: "github-token-0002" };
  const issues = '[{"number":7,"title":"Checkout times out"}]';
  const github = standIn("github", {
    tools: {
      list_issues: { text: issues },
      get_me: { variable: "GITHUB_PERSONAL_ACCESS_TOKEN" },
      issue_write: { writes: true },
    },
  });
  const query = { owner: "harbor", repo: "orders", labels: ["P0"] };
  const replies = [calling(["list_issues", query], ["get_me"], ["issue_write", { method: "create" }]), "Only #7."];
  const model = await scriptedModel(replies, { keys: [secrets["AzureOpenAI:ApiKey"]] });
  const { command: Command, args: Arguments } = github.settings;
  const cwd = folderWith({
    "app/App.csproj": "<Project><PropertyGroup><UserSecretsId>app</UserSecretsId></PropertyGroup></Project>",
    "app/appsettings.json": JSON.stringify({
      AzureOpenAI: { Endpoint: model.origin, ApiKey: "", DeploymentName: "gpt", MaxTokens: 4096, Temperature: 0.2 },
      McpServers: {
        Servers: [{ Name: "github", Command, Arguments, Environment: { GITHUB_PERSONAL_ACCESS_TOKEN: "" } }],
      },
    }),
  });
  const APPDATA = folderWith({ "Microsoft/UserSecrets/app/secrets.json": JSON.stringify(secrets) });
  const flags = ["--config", "app/appsettings.json", "--json", "--transcript", "logs/run.jsonl"];
  const { status, stdout, stderr } = await run(undefined, ["github-assistant", "Which are P0?", ...flags], {
    cwd,
    env: { APPDATA },
  });

  expect(status, stderr).toBe(0);
  expect(model.requests[0]).toMatchObject({ model: "gpt", max_completion_tokens: 4096, temperature: 0.2 });
  expect(model.system().startsWith(instructionsOf("github-assistant"))).toBe(true);
  expect(model.results()).toEqual([issues, "[redacted]", expect.stringContaining("needs the user's approval")]);
  expect(github.calls()).toEqual([
    ["list_issues", query],
    ["get_me", {}],
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    answer: "Only #7.",
    skills: [{ name: "github-assistant", version: expect.any(String), digest: expect.stringMatching(/^sha256:/) }],
    calls: [{ server: "github", status: "ok" }, { status: "ok" }, { status: "refused" }],
    usage: { inputTokens: expect.any(Number) },
    warnings: [expect.stringContaining("--approve github/issue_write")],
  });
  const transcript = readFileSync(join(cwd, "logs/run.jsonl"), "utf8");
  expect(
    jsonLines(transcript)
      .map(({ type }) => type)
      .join(" "),
  ).toBe("start skill question reply call result call result call warning result reply end");
  expect(stdout + stderr + transcript).not.toMatch(/azure-key|github-token/);
});

test("the library's example runs from the installed package", async () => {
  // The stand-in's own count leaves the tools out, and can look like a context that was cut.
  const usage = { prompt_tokens: 5000, completion_tokens: 2 };
  const model = await scriptedModel([
    { ...calling(["count_lines"]), usage },
    { content: "Small.", usage },
  ]);
  const example = join(inject("installs"), "skillwright", "run-skill.mjs");
  cpSync(join(WORKSPACE, "examples/run-skill.mjs"), example);
  const result = await startNode([example], { cwd: copyOfFixture("clean"), env: model.variables }).ended;
  expect(result).toEqual({ status: 0, stdout: "Small.\n", stderr: "Calling count_lines\n" });
  expect(model.results()).toEqual([expect.stringContaining("C#")]);
});

test("the installed library is typed, and signs in with a credential that it is given", async () => {
  const model = await scriptedModel(["Signed in."], { keys: ["fake-entra-token"] });
  const cwd = join(inject("installs"), "skillwright");
  const source = folderWith({
    "entra.mts": `import { type RunResult, runSkill } from "skillwright/executor";
      const credential = { getToken: async () => ({ token: "fake-entra-token", expiresOnTimestamp: Date.now() + 1e7 }) };
      const model = { provider: "azure", endpoint: "${model.origin}", model: "gpt", credential } as const;
      const result: RunResult = await runSkill({ task: "Hello", model, servers: [] });
      // @ts-expect-error: there is no such reason to stop
      console.log(result.stop === "nonsense" || result.answer);`,
  });
  cpSync(source, cwd, { recursive: true });
  const tsc = [join(WORKSPACE, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "entra.mts"];
  expect(await startNode(tsc, { cwd }).ended).toMatchObject({ status: 0, stdout: "" });
  expect(await startNode(["entra.mjs"], { cwd }).ended).toMatchObject({ status: 0, stdout: "Signed in.\n" });
});
