import { failuresOf, loadPolicy, type Policy } from "@skillwright/findings";
import { atCommit, count, Git, GitError, InputError, isExactly, quarterEnds } from "@skillwright/repo";
import { assessPast } from "../assess-repository.ts";
import type { Subject } from "../collect.ts";
import { engine } from "../csharp-engine.ts";
import { readOwnersFile } from "../owners/owners-file.ts";
import { totalsOf } from "../report/groups.ts";
import type { DebtReport, RankedFinding, RepositoryRow, Totals } from "../report/schema.ts";
import { quarterName } from "./series.ts";

/** The time that a quarter is taken to need, until one has needed more. */
const LEAST_MS = 15_000;
const OUT_OF_TIME =
  "The call ran out of time. A second one gets further, from the cache, and the command has no limit.";

interface Past {
  trend: NonNullable<RepositoryRow["trend"]>;
  /** Where it has fewer quarters than were asked for, the code did not exist before. */
  fromStart: boolean;
  notChecked: string[];
}

interface Counts {
  totals: Totals;
  code: number;
  /** A check that failed, or a file that could not be read. */
  failure?: string | undefined;
}

type Wanted = (found: RankedFinding) => boolean;

/** Adds the counts at the end of past quarters to the report of one repository. `isWanted` picks what is counted. */
export async function withTrend(
  report: DebtReport,
  subject: Subject,
  quarters: number,
  isWanted: Wanted = () => true,
): Promise<DebtReport> {
  // A team's trend is that of the files which it owns today.
  const owners = readOwnersFile(subject.checkout.aside(), subject.start, report.repositories[0]?.remote?.forge);
  const wasWanted: Wanted = (found) => isWanted({ ...found, owners: owners?.ownersOf(found.path) ?? [] });
  const today = { totals: totalsOf(report.findings.filter(isWanted)), code: report.repositories[0]?.code ?? 0 };
  const { trend, fromStart, notChecked } = await engine.keepingWorkers(() =>
    pastOf(subject, quarters, wasWanted, today),
  );
  const trendEnds = { today: today.totals, fromStart };
  return {
    ...report,
    repositories: report.repositories.map((row) => ({ ...row, trend, trendEnds })),
    notChecked: [...report.notChecked, ...notChecked],
  };
}

async function pastOf(subject: Subject, quarters: number, isWanted: Wanted, today: Counts): Promise<Past> {
  const { checkout, start, request } = subject;
  const none = (cause: string) => ({ trend: [], fromStart: false, notChecked: [`There is no trend: ${cause}.`] });
  const git = Git.around(checkout, start.absolute);
  if (!git) return none("this is not a git repository");
  const history = await quarterEnds(git, quarters, new Date()).catch(causeOf);
  if (typeof history === "string") return none(history);

  const { ends, shallow } = history;
  const policy = await loadPolicy(checkout.aside(), start.absolute);
  const past: Past = { trend: [], fromStart: !shallow && ends.length < quarters, notChecked: [] };
  // A text is the reason why a commit could not be read.
  const known = new Map<string, Counts | string | undefined>();
  const latest = ends.at(-1)?.commit;
  if (latest && !request.coverage?.length && (await isExactly(git, latest).catch(causeOf)) === true)
    known.set(latest, today);
  let longest = LEAST_MS;
  // The newest commit shares the most files with today's, whose facts are at hand.
  for (const { date, commit } of ends.toReversed()) {
    await checkout.pause({ stage: "Assessing past quarters", done: past.trend.length, total: ends.length });
    const began = performance.now();
    if (!known.has(commit) && began + longest > (checkout.supervision.deadline ?? Number.POSITIVE_INFINITY))
      known.set(commit, OUT_OF_TIME);
    if (!known.has(commit)) known.set(commit, await countsAt(subject, commit, policy, isWanted).catch(causeOf));
    longest = Math.max(longest, performance.now() - began);
    const counts = known.get(commit);
    if (typeof counts !== "object") {
      past.fromStart = counts === undefined;
      if (counts) past.notChecked.push(`The trend does not reach back to ${quarterName(date)}. ${counts}`);
      break;
    }
    const { failure, ...figures } = counts;
    if (failure) past.notChecked.push(`The trend may count too few in ${quarterName(date)}. ${failure}`);
    past.trend.unshift({ date, commit, ...figures });
  }
  if (shallow)
    past.notChecked.push(
      `This is a shallow clone, so the trend has ${ends.length} of ${count(quarters, "quarter")} and may miss their hotspots. Fetch the history with git fetch --unshallow.`,
    );
  else if (past.fromStart && past.trend.length === 0)
    past.notChecked.push("There is no trend: the code is younger than this quarter.");
  if (request.coverage?.length && past.trend.length > 0)
    past.notChecked.push("Past quarters have no coverage, so their tests are judged by project references.");
  return past;
}

/** Undefined when the folder did not exist yet. */
async function countsAt(
  subject: Subject,
  commit: string,
  policy: Policy,
  isWanted: Wanted,
): Promise<Counts | undefined> {
  const checkout = await atCommit(subject.checkout, subject.start.absolute, commit);
  const start = checkout.roots.find(subject.start.absolute);
  if (!start) return undefined;
  const request = { ...subject.request, coverage: [], markerAge: false };
  const files = await checkout.files(start.absolute, request);
  const { findings, code, incomplete } = await assessPast({ ...subject, checkout, start, request, files }, policy);
  const [failure] = failuresOf({ incomplete, skipped: checkout.skipped });
  return { totals: totalsOf(findings.filter(isWanted)), code, failure };
}

function causeOf(error: unknown): string {
  if (error instanceof GitError || error instanceof InputError) return error.message;
  throw error;
}
