import { failuresOf, loadPolicy } from "@skillwright/findings";
import { atCommit, GitError, InputError } from "@skillwright/repo";
import { assessPast } from "../assess-repository.ts";
import { collect, type Facts, type Subject } from "../collect.ts";
import { totalsOf } from "../report/groups.ts";
import type { RankedFinding, Totals } from "../report/schema.ts";

/** The time that a commit is taken to need, until one has needed more. */
const LEAST_MS = 15_000;
const OUT_OF_TIME =
  "The call ran out of time. A second one gets further, from the cache, and the command has no limit.";

export interface CommitCounts {
  totals: Totals;
  code: number;
  /** A check that failed, or a file that could not be read. */
  failure?: string | undefined;
}

/**
 * The counts of each commit under today's policy, up to the first that has none. For that one it gives the reason as
 * text, or nothing if the folder did not exist yet.
 */
export async function countCommits(
  subject: Subject,
  commits: readonly string[],
  isWanted: (found: RankedFinding) => boolean,
): Promise<Map<string, CommitCounts | string>> {
  const { checkout, start } = subject;
  const { deadline = Number.POSITIVE_INFINITY } = checkout.supervision;
  const policy = await loadPolicy(checkout.aside(), start.absolute);
  const counts = new Map<string, CommitCounts | string>();
  let longest = LEAST_MS;
  /** `ahead` is the number of commits to be counted by then, this one included. */
  const read = async (commit: string, ahead: number) =>
    performance.now() + ahead * longest > deadline ? OUT_OF_TIME : factsAt(subject, commit).catch(causeOf);

  let next: ReturnType<typeof read> | undefined;
  for (const [index, commit] of commits.entries()) {
    await checkout.pause({ stage: "Assessing past quarters", done: index, total: commits.length });
    const began = performance.now();
    const facts = await (next ?? read(commit, 1));
    if (typeof facts === "string") counts.set(commit, facts);
    if (typeof facts !== "object") break;
    // Git and the parser's threads read the next commit while this thread binds and grades.
    const following = commits[index + 1];
    next = following === undefined ? undefined : read(following, 2);
    const [{ findings, code, incomplete }] = await Promise.all([assessPast(facts, policy), next]);
    const [failure] = failuresOf({ incomplete, skipped: facts.checkout.skipped });
    counts.set(commit, { totals: totalsOf(findings.filter(isWanted)), code, failure });
    longest = Math.max(longest, performance.now() - began);
  }
  return counts;
}

async function factsAt(subject: Subject, commit: string): Promise<Facts | undefined> {
  const checkout = await atCommit(subject.checkout, subject.start.absolute, commit);
  const start = checkout.roots.find(subject.start.absolute);
  if (!start) return undefined;
  const request = { ...subject.request, coverage: [], markerAge: false };
  return collect({ ...subject, checkout, start, request, files: await checkout.files(start.absolute, request) });
}

/** Why git could not answer. Any other error is thrown again. */
export function causeOf(error: unknown): string {
  if (error instanceof GitError || error instanceof InputError) return error.message;
  throw error;
}
