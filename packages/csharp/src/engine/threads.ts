import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { workerData } from "node:worker_threads";
import { InputError } from "@skillwright/repo";
import type { Pool } from "workerpool";
import { loadGrammar } from "../syntax/grammar.ts";
import { DEADLINE_SECONDS } from "../syntax/tree.ts";
import { type ExtractionOutcome, type Extractors, runTask, type Task } from "./extractor.ts";
import { limitInlining } from "./inlining.ts";

/** Each worker holds a parser of its own, at 100 MB or more. */
export const MAX_WORKERS = Math.min(4, availableParallelism());

/** In megabytes. Left to itself, V8 lets each worker's garbage grow as if it had the machine to itself. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 32, maxOldGenerationSizeMb: 768 };

/** Backs up the parser's own deadline, which cannot interrupt an extractor. */
const BATCH_SECONDS = DEADLINE_SECONDS + 5;
/** For a batch under a caller's pattern, and as much again for each megabyte. */
const PATTERN_SECONDS = 8;

export type RunBatch = (tasks: Task[]) => Promise<ExtractionOutcome[]>;

export async function runHere(extractors: Extractors, tasks: Task[]): Promise<ExtractionOutcome[]> {
  const grammar = await loadGrammar();
  return tasks.map((task) => runTask(grammar, extractors, task));
}

/** Takes batches from the pool, if this thread is a worker that was started on the engine at `url`. */
export function serveIfWorker(url: string, extractors: Extractors): void {
  if (workerData?.engine !== url) return;
  import("workerpool").then(({ default: workerpool }) =>
    workerpool.worker({ run: (tasks: Task[]) => runHere(extractors, tasks) }),
  );
}

/** Worker threads that calls share. They end with the last call, since WebAssembly never gives memory back. */
export class Workers {
  #pool: Pool | undefined;
  #users = 0;

  constructor(private readonly engineUrl: string) {}

  /** With `stoppable`, the batches run a caller's pattern, which is to blame if one of them is slow. */
  async use(job: (run: RunBatch) => Promise<void>, stoppable: boolean): Promise<void> {
    const { default: workerpool } = await import("workerpool");
    limitInlining();
    const script = this.engineUrl.endsWith(".ts") ? new URL("run-source.mjs", import.meta.url) : this.engineUrl;
    this.#pool ??= workerpool.pool(fileURLToPath(script), {
      maxWorkers: MAX_WORKERS,
      workerType: "thread",
      workerThreadOpts: { workerData: { engine: this.engineUrl }, resourceLimits: WORKER_HEAP },
    });
    const pool = this.#pool;
    // While any thread holds the grammar, V8 keeps its optimised code, which saves the next workers over a second.
    await this.keptDuring(() => Promise.all([job((tasks) => runInPool(pool, tasks, stoppable)), loadGrammar()]));
  }

  async keptDuring<T>(work: () => Promise<T>): Promise<T> {
    this.#users++;
    try {
      return await work();
    } finally {
      if (--this.#users === 0) {
        const pool = this.#pool;
        this.#pool = undefined;
        await pool?.terminate(true);
      }
    }
  }
}

async function runInPool(pool: Pool, tasks: Task[], stoppable: boolean): Promise<ExtractionOutcome[]> {
  const megabytes = tasks.reduce((sum, { text }) => sum + text.length, 0) / 2 ** 20;
  const seconds = stoppable ? Math.round(PATTERN_SECONDS * (1 + megabytes)) : BATCH_SECONDS;
  try {
    return await pool.exec("run", [tasks]).timeout(seconds * 1000);
  } catch (error) {
    const isTimeout = error instanceof Error && error.name === "TimeoutError";
    if (!isTimeout && !isOutOfMemory(error)) throw error;
    if (isTimeout && stoppable) {
      throw new InputError(`The pattern ran for ${seconds} seconds on one batch of files. Make it simpler.`);
    }
    const skipped = isTimeout ? `not analysed within ${seconds} seconds` : "needs too much memory to analyse";
    if (tasks.length === 1) return [{ skipped }];
    // One at a time, so that only the file at fault is lost.
    return (await Promise.all(tasks.map((task) => runInPool(pool, [task], stoppable)))).flat();
  }
}

function isOutOfMemory(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY") || isOutOfMemory(error.cause);
}
