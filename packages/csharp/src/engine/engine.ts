import { type Checkout, FileCache, groupBy, type RepoFile, type Role } from "@skillwright/repo";
import { loadGrammar } from "../syntax/grammar.ts";
import { warnOfUnseenCode } from "./coverage-warnings.ts";
import { type Coverage, type Extractors, mayBeSkimmed, runTask, type Task } from "./extractor.ts";
import { type CachedFile, FileJob } from "./file-job.ts";
import { limitInlining } from "./inlining.ts";
import { JobQueue } from "./job-queue.ts";
import { MAX_WORKERS, type RunBatch, runHere, serveIfWorker, Workers } from "./threads.ts";

const MAX_MEGABYTES = 4;
export const SNIPPET_PATH = "(snippet)";

/** Below this, parsing takes less time than starting workers does. */
const SMALL_JOB_BYTES = 600_000;
/** How much source the cache may hold the results of. */
const CACHE_BYTES = 128 * 2 ** 20;

type OptionsOf<F> = F extends (file: never, options: infer Options) => unknown
  ? unknown extends Options
    ? true
    : Options
  : never;

/** The extractors to run: `true` for one without options, else its options or a function that gives them by file. */
export type WantedExtractors<All extends Extractors, Name extends keyof All> = {
  [N in Name]: OptionsOf<All[N]> | ((file: Pick<RepoFile, "path">) => OptionsOf<All[N]>);
};

/** A file, and each extractor's data under that extractor's name. The data is cached: do not change it. */
export type Extracted<All extends Extractors, Name extends keyof All> = Coverage & { path: string; role: Role } & {
  [N in Name]: ReturnType<All[N]>;
};

type Symbols = readonly string[] | undefined;

export interface Settings {
  includeGenerated?: boolean | undefined;
  /** The preprocessor symbols to define, or those of each file. Without, the first branch of each `#if` is read. */
  symbols?: Symbols | ((file: Pick<RepoFile, "path">) => Symbols);
  /** Use workers however small the job, because an extractor runs a caller's pattern and may have to be stopped. */
  stoppable?: boolean;
}

/**
 * Runs extractors over C# files: one parse for each file, in worker threads when there is much to do, and cached.
 * A package makes one, in its `src/csharp-engine.ts`. Workers start on that same module, and so know the same extractors.
 */
export class Engine<All extends Extractors> {
  readonly #cache = new FileCache<CachedFile>(CACHE_BYTES, ({ size }) => size);
  readonly #workers: Workers;

  /** `url` is the calling module's `import.meta.url`. */
  constructor(
    url: string,
    private readonly extractors: All,
  ) {
    this.#workers = new Workers(url);
    serveIfWorker(url, extractors);
  }

  /** In the order of `files`. What is left out, or parsed only in part, is noted in the checkout. */
  async extract<Name extends keyof All>(
    checkout: Checkout,
    files: readonly RepoFile[],
    wanted: WantedExtractors<All, Name>,
    settings: Settings = {},
  ): Promise<Extracted<All, Name>[]> {
    const turns: Extracted<All, Name>[][] = [];
    for await (const results of this.extractInTurns(checkout, files, () => 0, wanted, settings)) turns.push(results);
    return turns.flat();
  }

  /** The same a turn at a time, the lowest first, so that the caller can work on one while the later ones are parsed. */
  async *extractInTurns<Name extends keyof All>(
    checkout: Checkout,
    files: readonly RepoFile[],
    turnOf: (file: RepoFile) => number,
    wanted: WantedExtractors<All, Name>,
    settings: Settings = {},
  ): AsyncGenerator<Extracted<All, Name>[]> {
    const planned = await checkout.map("Reading C#", files, (file) => this.#plan(checkout, file, wanted, settings));
    const included = planned.filter((job) => isIncluded(job, settings));
    const jobs = included.filter(({ file, size }) => isWithinLimit(checkout, file.path, size));
    await checkout.map("Reading the cache", jobs, (job) => job.recall());
    const turns = [...groupBy(jobs, ({ file }) => turnOf(file))].sort(([a], [b]) => a - b).map(([, own]) => own);
    const queue = new JobQueue(checkout, turns.flat());
    const parsing = this.#withThreads(queue.bytes, settings, (run, lanes) => queue.complete(run, lanes));
    for (const turn of turns) {
      await Promise.race([parsing, queue.whenPast(turn)]);
      queue.isCallerBusy = true;
      try {
        yield turn.flatMap(({ result }) => result ?? []) as Extracted<All, Name>[];
      } finally {
        queue.isCallerBusy = false;
      }
    }
    await parsing;
    warnOfUnseenCode(
      checkout,
      jobs.flatMap(({ result }) => result ?? []),
      planned.flatMap((job) => (isIncluded(job, settings) ? [] : job.file.path)),
    );
  }

  /**
   * Gives one file at a time, on this thread, for a caller that learns as it goes which files it needs. A file that is
   * skipped is noted in the checkout; what was parsed only in part is for the caller to report.
   */
  async reader<Name extends keyof All>(
    checkout: Checkout,
    wanted: WantedExtractors<All, Name>,
    settings: Settings = {},
  ): Promise<(file: RepoFile) => Extracted<All, Name> | undefined> {
    const grammar = await loadGrammar();
    limitInlining();
    return (file) => {
      const job = this.#plan(checkout, file, wanted, settings);
      if (!job || !isIncluded(job, settings) || !isWithinLimit(checkout, file.path, job.size)) return undefined;
      job.recall();
      const task = job.isPending ? job.task() : undefined;
      if (task) job.finish(structuredClone(runTask(grammar, this.extractors, task)));
      return job.result as Extracted<All, Name> | undefined;
    };
  }

  /** Like `extract`, for pasted code: one result, or none when it is past a limit. */
  async extractSnippet<Name extends keyof All>(
    checkout: Checkout,
    text: string,
    wanted: WantedExtractors<All, Name>,
    settings: Settings = {},
  ): Promise<Extracted<All, Name>[]> {
    const source = { path: SNIPPET_PATH, role: "source" as const };
    if (!isWithinLimit(checkout, source.path, text.length)) return [];
    const task: Task = { ...source, text, symbols: symbolsFor(source, settings), wanted: optionsFor(source, wanted) };
    task.mayBeSkimmed = mayBeSkimmed(this.extractors, task.wanted);
    const results: (Coverage & typeof source)[] = [];
    await this.#withThreads(text.length, settings, async (run) => {
      for (const outcome of await run([task])) {
        if ("skipped" in outcome) checkout.skip(source.path, outcome.skipped);
        else results.push({ ...source, ...outcome.coverage, ...outcome.data });
      }
    });
    warnOfUnseenCode(checkout, results, []);
    return results as Extracted<All, Name>[];
  }

  /** For work that extracts again and again: the workers that it starts stay until it ends. */
  keepingWorkers<T>(work: () => Promise<T>): Promise<T> {
    return this.#workers.keptDuring(work);
  }

  #plan(checkout: Checkout, file: RepoFile, wanted: object, settings: Settings): FileJob | undefined {
    return FileJob.plan(checkout, this.#cache, file, {
      extractors: this.extractors,
      wanted: optionsFor(file, wanted),
      symbols: () => symbolsFor(file, settings),
    });
  }

  #withThreads(
    bytes: number,
    { stoppable = false }: Settings,
    work: (run: RunBatch, lanes: number) => Promise<void>,
  ): Promise<void> {
    // The copy frees the data from the file's text, of which its strings are slices.
    const here: RunBatch = async (tasks) => structuredClone(await runHere(this.extractors, tasks));
    if (bytes < SMALL_JOB_BYTES && !stoppable) return work(here, 1);
    // With a second batch queued for each worker, none waits while this thread reads files.
    const lanes = bytes < SMALL_JOB_BYTES ? 1 : 2 * MAX_WORKERS;
    return this.#workers.use((run) => work(run, lanes), stoppable);
  }
}

function optionsFor(file: Pick<RepoFile, "path">, wanted: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(wanted).map(([name, options]) => [name, typeof options === "function" ? options(file) : options]),
  );
}

function symbolsFor(file: Pick<RepoFile, "path">, { symbols }: Settings): Symbols {
  return typeof symbols === "function" ? symbols(file) : symbols;
}

function isIncluded({ role }: FileJob, { includeGenerated = false }: Settings): boolean {
  return includeGenerated || role !== "generated";
}

function isWithinLimit(checkout: Checkout, path: string, bytes: number): boolean {
  const fits = bytes <= MAX_MEGABYTES * 2 ** 20;
  if (!fits) checkout.skip(path, `larger than ${MAX_MEGABYTES} MB, too large to parse`);
  return fits;
}
