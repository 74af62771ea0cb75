// Saved reports of a made-up fleet. Names are random, so it compresses no better than a real one.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DebtReport } from "../../packages/debt/src/report/schema.ts";
import { findingIdOf } from "../../packages/findings/src/finding-id.ts";

const RULES = Array.from({ length: 30 }, (_, index) => `rule-${index}`);
const FINDINGS_IN_FILE = 3;

/** Writes a report for each repository, and gives the files. Each project uses two of those after it. */
export function writeFleet(folder: string, { repositories = 40, findings = 500, projects = 60 } = {}): string[] {
  return Array.from({ length: repositories }, (_, index) => {
    const file = join(folder, `repository-${index}.json`);
    writeFileSync(file, JSON.stringify({ ...reportOf(index, findings, projects), skipped: [], warnings: [] }));
    return file;
  });
}

function reportOf(seed: number, size: number, projectCount: number): DebtReport {
  const word = (...parts: unknown[]) =>
    createHash("sha256").update(`${seed} ${parts}`).digest("base64url").slice(0, 12);
  const nameOf = (index: number) => `Acme.Services.${word("project", index)}`;
  const pathOf = (index: number) => `src/${nameOf(index)}/${nameOf(index)}.csproj`;
  const name = `repository-${seed}`;
  const owners = [`@acme/team-${seed % 12}`];
  const totals = { critical: 0, high: 0, medium: 0, low: 0 };
  const findings = Array.from({ length: size }, (_, index): DebtReport["findings"][number] => {
    const file = Math.floor(index / FINDINGS_IN_FILE);
    const [rule, home] = [RULES[index % RULES.length] ?? "", file % projectCount];
    const path = `src/${nameOf(home)}/Handlers/${word("file", file)}Handler.cs`;
    const severity = index % 100 === 0 ? "critical" : index % 20 === 0 ? "high" : index % 4 === 0 ? "low" : "medium";
    const lines = Array.from({ length: 5 }, (_, line) => `var result = await ${word(index, line)}.SendAsync(request);`);
    totals[severity]++;
    return {
      ...{ id: findingIdOf(rule, path, word(index)), rule, severity, confidence: "certain", path, line: 1188 + index },
      message: `${word("type", file)}.${word(index)} has cognitive complexity ${index % 90} (cyclomatic 30, ${index} lines).`,
      fix: `Move the loop at line ${index} of ${word(index)} into a method of its own.`,
      ...{ project: pathOf(home), score: 1, owners },
      ...(index % 20 === 0 && { excerpt: { line: 1186 + index, lines } }),
    };
  });
  const history = { state: "full" as const, head: "c".repeat(40), commits: 9, botCommits: 0, sweepingCommits: 0 };
  const remote = { forge: "github" as const, url: `https://github.com/acme/${name}`, folder: "" };
  return {
    ...{ version: 1, date: "2026-12-25", narrowed: false, totals, findings, hotspots: [], drift: [], notChecked: [] },
    rules: RULES.map((id) => ({
      id,
      severity: "medium",
      why: "It is hard to change.",
      fix: "Split it.",
      equivalents: [],
    })),
    repositories: [
      { name, path: ".", code: 90_000, testCode: 30_000, totals, history, uncheckedRules: [], owners, remote },
    ],
    projects: Array.from({ length: projectCount }, (_, index) => ({
      ...{ name: nameOf(index), path: pathOf(index), repository: name, kind: "library", deployable: index === 0 },
      ...{ targetFrameworks: ["net10.0"], code: 1500, tested: true },
      projectReferences: [2 * index + 1, 2 * index + 2].filter((other) => other < projectCount).map(pathOf),
      packages: [{ id: `Acme.Package${index}`, version: `1.${seed % 5}.0` }],
    })),
  };
}
