import type { Extracted } from "@skillwright/csharp";
import type { NetworkSettings } from "@skillwright/dotnet-projects";
import { loadWorkspace, type Project, type Workspace } from "@skillwright/dotnet-projects";
import type { Narrowing } from "@skillwright/findings";
import { Program } from "@skillwright/program";
import {
  AnswerCache,
  type Checkout,
  type FileFilter,
  type FileLines,
  type Location,
  measureLines,
  type Remember,
  type RepoFile,
} from "@skillwright/repo";
import type { EntryPoint } from "@skillwright/surface/handlers";
import { type Covered, readCoverage } from "./coverage.ts";
import { engine, type extractors } from "./csharp-engine.ts";
import { Gaps } from "./gaps.ts";
import { readChanges } from "./hotspots/changes.ts";
import { DEFAULT_MONTHS, type HistorySummary, type Hotspot } from "./hotspots/hotspot.ts";
import { isCsharp, rankHotspots } from "./hotspots/rank.ts";
import { withoutQuietTests } from "./smells/quiet-tests.ts";

export interface DebtRequest extends FileFilter, Narrowing {
  coverage?: readonly string[] | undefined;
  flows?: boolean | undefined;
  markerAge?: boolean | undefined;
}

/** One repository, or a folder of one, to assess. */
export interface Subject {
  checkout: Checkout;
  settings: NetworkSettings;
  request: DebtRequest;
  name: string;
  start: Location;
  files: readonly RepoFile[];
}

export const EVERYTHING = {
  complexity: true,
  loneNames: true,
  smells: true,
  suppressions: true,
  syntax: true,
  statements: true,
  publicApi: true,
  badNames: true,
  secrets: true,
} as const;

type CsharpFile = Extracted<typeof extractors, keyof typeof EVERYTHING>;

/** All that is read once and then shared among the checks. */
export interface Facts extends Subject {
  /** The files are all of their repository. */
  wholeRepository: boolean;
  /** The files were picked from a change. Those that git does not track yet count too, and no others do. */
  isExcerpt?: true;
  /** The ways into the whole product, where the caller has them at hand. */
  entryPoints?(): Promise<EntryPoint[]>;
  gaps: Gaps;
  workspace: Workspace;
  lines: FileLines[];
  csharp: CsharpFile[];
  history: HistorySummary;
  hotspots: Hotspot[];
  /** The author of each change in the history, by path. */
  authorsOf?: ReadonlyMap<string, string[]>;
  coverage: ReadonlyMap<string, Covered> | undefined;
  projectOf(path: string): Project | undefined;
  /** It is opened when a rule first asks for it. */
  program(): Promise<Program>;
  /** Keeps a costly result on disk until a file changes: see `AnswerCache`. */
  remember: Remember;
}

export async function collect(subject: Subject): Promise<Facts> {
  const { request, start, files } = subject;
  const answers = new AnswerCache(subject.checkout);
  const { checkout } = answers;
  const gaps = new Gaps(checkout);
  if (start.path !== "." && files.length > 0 && files.every(({ area }) => area === "test"))
    gaps.add(
      `${start.path} lies among the repository's tests, so its endpoints and security were not checked. To assess it as a product, give it as --root.`,
    );
  const isFiltered = Boolean(request.include?.length || request.exclude?.length);
  const wholeRepository =
    !isFiltered &&
    start.absolute === (checkout.roots.repositoryOf(start.absolute) ?? checkout.roots.holding(start.absolute));
  const sources = await withoutQuietTests(
    checkout,
    files.filter((file) => isCsharp(file) && file.area !== "vendored"),
  );
  // Git and the parser work in other processes and threads while this one counts and evaluates.
  const [changes, parsed, lines, workspace] = await Promise.all([
    readChanges(checkout, start, files, DEFAULT_MONTHS),
    gaps.attempt("C# analysis", () => engine.extract(checkout, sources, EVERYTHING)),
    measureLines(checkout, files),
    loadWorkspace(checkout, files, { wholeRepository }),
  ]);

  if (!parsed) gaps.lack("csharp");
  const csharp = parsed ?? [];
  const complexities = new Map(csharp.map((file) => [file.path, file.complexity]));
  const { history, hotspots, caveat } = await rankHotspots(checkout, files, changes, complexities);
  if (caveat) {
    gaps.add(`Hotspots: ${caveat}`);
    gaps.lack("history");
  }
  const { coverage: reports = [] } = request;
  const coverage =
    reports.length > 0 ? await gaps.attempt("Coverage", () => readCoverage(checkout, reports, files)) : undefined;

  const byPath = new Map(files.map((file) => [file.path, file]));
  const projectOf = (path: string) => {
    const file = byPath.get(path);
    return workspace.projectAt(path) ?? (file && workspace.ownerOf(file));
  };
  const whole = wholeRepository ? { files, workspace } : undefined;
  let program: Promise<Program> | undefined;
  const isRanked = history.state === "full" || history.state === "shallow";
  return {
    ...subject,
    checkout,
    wholeRepository,
    gaps,
    workspace,
    lines,
    csharp,
    history,
    hotspots: isRanked ? hotspots : [],
    authorsOf: changes.authorsOf,
    coverage,
    projectOf,
    program() {
      program ??= Program.open(checkout.aside(), start, engine, { whole, readsFirstBranches: true });
      return program;
    },
    remember: answers.about([start, files, wholeRepository, parsed !== undefined]),
  };
}
