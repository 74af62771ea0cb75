// Replays real upgrades: the plan at the commit before, against what the maintainers changed.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type MovedLine, movedLines } from "../../oracles/upgrade-commit.ts";
import { execute, node } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer } from "../../workspace.ts";

interface Plan {
  edited: { path: string; changes: { line: number }[] }[];
}

const UPGRADES: [repository: string, commit: string, to: number][] = [
  ["eShop", "318e037", 10],
  ["jellyfin", "9e480f6efb", 10],
  ["btcpayserver", "543368890", 10],
  ["Exceptionless", "7458f0ba4", 10],
  ["azure-search-openai-demo-csharp", "092e1db", 8],
  ["ErsatzTV", "6c635a4be", 10],
  ["Kavita", "b838fd53e", 8],
  ["TodoApp", "3530e8a", 9],
  ["todo-csharp-sql", "e08e77b", 8],
];

export default async function* upgrade(repository: Repositories): AsyncGenerator<Result> {
  for (const [name, commit, to] of UPGRADES) {
    const folder = mkdtempSync(join(tmpdir(), "skillwright-replay-"));
    try {
      yield* replay(name, repository(name), folder, commit, to);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

function* replay(name: string, source: string, folder: string, commit: string, to: number): Generator<Result> {
  const git = (...args: string[]) => execute(["git", "-C", folder, ...args]).stdout;
  git("clone", "--quiet", "--shared", "--no-checkout", source, ".");
  const newest = git("rev-parse", "HEAD").trim();
  git("checkout", "--quiet", `${commit}^`);
  const command = node(builtServer("project-analysis"), "plan-upgrade", folder, "--to", `net${to}.0`, "--json");
  const { edited }: Plan = JSON.parse(execute(command).stdout);
  const ours = edited.flatMap(({ path, changes }) => {
    const lines = readFileSync(join(folder, path), "utf8").split("\n");
    return [...new Set(changes.map(({ line }) => line))].map((line) => ({
      path,
      line,
      text: lines[line - 1]?.trim() ?? "",
    }));
  });
  const { moved, touched } = movedLines(git("diff", "--unified=0", "--no-renames", `${commit}^`, commit), to);
  const isOurs = ({ path, line }: MovedLine) => ours.some((each) => each.path === path && each.line === line);
  const tell = (what: string, { path, line, text }: Omit<MovedLine, "kind">) =>
    console.error(`${name}: ${what} ${path}:${line} ${text.slice(0, 160)}`);

  for (const kind of ["pin", "package"] as const) {
    const theirs = moved.filter((each) => each.kind === kind);
    for (const each of theirs) if (!isOurs(each)) tell(`missed ${kind}`, each);
    const figure = `${theirs.filter(isOurs).length} of ${theirs.length}`;
    yield kind === "pin"
      ? {
          what: `${name}: runtime pins that the maintainers moved, and we move`,
          figure,
          target: "all",
          met: theirs.every(isOurs),
        }
      : { what: `${name}: packages that they moved to ${to}.x, and we move`, figure };
  }
  // Maintainers forget pins. One that they have changed since was not meant to stay.
  const extra = ours.filter(({ path, line }) => !touched.has(`${path}:${line}`));
  const files = new Set(git("ls-tree", "-r", "--name-only", newest).split("\n"));
  const standing = extra.filter(({ path, text }) => files.has(path) && git("show", `${newest}:${path}`).includes(text));
  for (const each of extra) tell(standing.includes(each) ? "only ours, and still there" : "only ours", each);
  yield {
    what: `${name}: lines that only we change`,
    figure: `${extra.length}, of which ${standing.length} still stand in the newest commit`,
  };
}
