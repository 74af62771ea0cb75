// A command's code is loaded when it runs, so only running it shows that the package holds it.
import { expect, test } from "vitest";
import { loadServers } from "../../scripts/workspace.ts";
import { copyOfFixture } from "../support/files.ts";
import { commit } from "../support/history.ts";
import { run } from "./installed.ts";

/** For each command, its arguments and a piece of its answer on the harbor fixture. */
const EXAMPLES = {
  "analyze-directory": ["", "Harbor.Berths.API/"],
  "count-lines": ["", "|C#|"],
  "find-patterns": ["", "TODO"],
  "inspect-projects": ["", "Harbor.Customs.Worker"],
  "audit-packages": ["--offline", "Vulnerabilities: not checked"],
  "find-hotspots": ["", "1 sweeping"],
  "assess-tech-debt": ["--offline", "No test project reaches Harbor.Customs.Worker"],
  "map-system": ["", "Harbor.Cargo.API, message: VesselBerthedIntegrationEvent"],
  "review-change": ["--offline --since HEAD", "Nothing has changed"],
  "plan-upgrade": ["--to net11.0", "move to net11.0"],
  portfolio: ["--offline .", "No test project reaches Harbor.Customs.Worker"],
  dismiss: ["ID --reason Meant --offline", "The entry is at .skillwright.yml:"],
  "outline-csharp": ["", "class TariffCalculator"],
  "find-csharp-symbols": ["--name BerthPlan", "Model/BerthPlan.cs"],
  "read-csharp-symbol": ["--name StorageCharge", "```csharp"],
  "query-csharp": ["--query (catch_clause)@catch", "catch ("],
  "find-csharp-smells": ["", "empty-catch"],
  "map-service-surface": ["", "/api/berths"],
  "trace-calls": ["--to IEventBus.PublishAsync", "is reached by"],
  "get-conventions": ["", "(3 of 3 REST APIs)"],
  "check-conventions": ["", ".editorconfig rule"],
  "plan-service": ["--name Pilots", "+  pilots-api:"],
  "create-service": ["--name Pilots", "Created Harbor.Pilots.API"],
  "draft-policy": ["", "conventions:"],
  "list-skills": ["", "code-explainer"],
  "load-skill": ["--name code-explainer", "outline_csharp"],
  "read-skill-file": ["--name code-explainer --path SKILL.md", "name: code-explainer"],
};

const COMMANDS = (await loadServers()).flatMap(({ name: server, tools, commands = [] }) =>
  [...tools, ...commands].map(({ name }) => [server, name.replaceAll("_", "-")]),
);

test("every command has an example", () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(COMMANDS.map(([, command]) => command).sort());
});

test.each(COMMANDS)("%s %s answers from its package", (server, command) => {
  const [args, answer] = EXAMPLES[command];
  const cwd = copyOfFixture("harbor");
  commit(cwd);
  const firstId = () => /#(\w{8})\b/.exec(run(server, ["assess-tech-debt", "--offline"], { cwd }).stdout)[1];
  const words = args.replace(/\bID\b/, firstId).split(" ");
  const { status, stdout, stderr } = run(server, [command, ...words.filter(Boolean)], { cwd });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain(answer);
});
