import { byPath, type Checkout, FileCache, languageOf, looksGenerated, type RepoFile, roleOf } from "@skillwright/repo";
import { count } from "@skillwright/tool-kit";
import type { Changes } from "./changes.ts";
import { estimateComplexity } from "./complexity.ts";
import { type FileComplexity, type HistorySummary, type Hotspot, MIN_COMMITS } from "./hotspot.ts";

const estimates = new FileCache<FileComplexity | undefined>();

export interface Ranking {
  history: HistorySummary;
  /** Every changed file of the team's own program code, the highest score first. */
  hotspots: Hotspot[];
  /** Why the ranking says little, if it does. */
  caveat: string | undefined;
}

export function isCsharp({ name }: RepoFile): boolean {
  return /\.csx?$/i.test(name);
}

/** `csharp` has the complexity of the C# files that are not generated, by path. */
export async function rankHotspots(
  checkout: Checkout,
  files: readonly RepoFile[],
  changes: Changes,
  csharp: ReadonlyMap<string, FileComplexity>,
): Promise<Ranking> {
  const hotspots = await checkout.map("Ranking hotspots", files, (file) => {
    const authors = changes.authorsOf.get(file.path);
    if (!authors || roleOf(file) !== "source") return undefined;
    const measured = isCsharp(file) ? csharp.get(file.path) : estimate(checkout, file);
    if (!measured?.complexity) return undefined;
    const commits = authors.length;
    return {
      path: file.path,
      commits,
      score: commits * measured.complexity,
      complexity: measured.complexity,
      methods: measured.methods,
      authors: new Set(authors).size,
    };
  });
  const most = hotspots.reduce((highest, { commits }) => Math.max(highest, commits), 0);
  const state = changes.history.state === "full" && most < MIN_COMMITS ? "thin" : changes.history.state;
  const caveats = {
    full: undefined,
    thin: `There is too little git history to rank files: no code file has more than ${count(most, "commit")} in the period that was read.`,
    shallow: "This is a shallow clone, so changes are undercounted. Fetch the history with git fetch --unshallow.",
    missing: `There is no history to read: ${changes.problem}.`,
  };
  hotspots.sort((a, b) => b.score - a.score || byPath(a, b));
  return { history: { ...changes.history, state }, hotspots, caveat: caveats[state] };
}

function estimate(checkout: Checkout, file: RepoFile): FileComplexity | undefined {
  const language = languageOf(file.name);
  if (!language || language.isData) return undefined;
  return checkout.analyse(
    file,
    (bytes) => (looksGenerated(file.name, bytes) ? undefined : estimateComplexity(bytes, language)),
    estimates,
  );
}
