import type { Git } from "./git.ts";

export interface QuarterEnds {
  /** The oldest first. `date` is the quarter's last day. A quarter before the first commit is left out. */
  ends: { date: string; commit: string }[];
  shallow: boolean;
}

/**
 * Where the branch stood at the end of each of the last calendar quarters that are over, in UTC. Those that began after
 * its last commit would all be alike, so the count starts before them.
 */
export async function quarterEnds(git: Git, quarters: number, now: Date): Promise<QuarterEnds> {
  const [shallow, log] = await Promise.all([
    git.run("rev-parse", "--is-shallow-repository"),
    git.run("rev-list", "--first-parent", "--timestamp", git.head, "--"),
  ]);
  const commits = Array.from(log.matchAll(/^(\d+) (\w+)$/gm), ([, seconds, id = ""]) => ({
    id,
    quarter: quarterOf(new Date(Number(seconds) * 1000)),
  }));
  const last = Math.min(quarterOf(now) - 1, commits[0]?.quarter ?? 0);
  const ends = Array.from({ length: quarters }, (_, index) => last - quarters + 1 + index).flatMap((quarter) => {
    const commit = commits.find((each) => each.quarter <= quarter)?.id;
    return commit ? { date: lastDayOf(quarter), commit } : [];
  });
  return { ends, shallow: shallow.trim() === "true" };
}

function quarterOf(time: Date): number {
  return time.getUTCFullYear() * 4 + Math.floor(time.getUTCMonth() / 3);
}

function lastDayOf(quarter: number): string {
  return new Date(Date.UTC(Math.floor(quarter / 4), ((quarter % 4) + 1) * 3, 0)).toISOString().slice(0, 10);
}
