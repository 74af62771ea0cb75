import { count, Git, isExactly, quarterEnds } from "@skillwright/repo";
import type { Subject } from "../collect.ts";
import { engine } from "../csharp-engine.ts";
import { readOwnersFile } from "../owners/owners-file.ts";
import { totalsOf } from "../report/groups.ts";
import type { DebtReport, RankedFinding, RepositoryRow } from "../report/schema.ts";
import { type CommitCounts, causeOf, countCommits } from "./commit-counts.ts";
import { quarterName } from "./series.ts";

interface Past {
  trend: NonNullable<RepositoryRow["trend"]>;
  /** Where it has fewer quarters than were asked for, the code did not exist before. */
  fromStart: boolean;
  notChecked: string[];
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

async function pastOf(subject: Subject, quarters: number, isWanted: Wanted, today: CommitCounts): Promise<Past> {
  const { checkout, start, request } = subject;
  const none = (cause: string) => ({ trend: [], fromStart: false, notChecked: [`There is no trend: ${cause}.`] });
  const git = Git.around(checkout, start.absolute);
  if (!git) return none("this is not a git repository");
  const history = await quarterEnds(git, quarters, new Date()).catch(causeOf);
  if (typeof history === "string") return none(history);

  const { ends, shallow } = history;
  const past: Past = { trend: [], fromStart: !shallow && ends.length < quarters, notChecked: [] };
  // The newest commit shares the most files with today's, whose facts are at hand.
  const [latest, ...older] = new Set(ends.map(({ commit }) => commit).reverse());
  const isToday = latest && !request.coverage?.length && (await isExactly(git, latest).catch(causeOf)) === true;
  const known = await countCommits(subject, !latest || isToday ? older : [latest, ...older], isWanted);
  if (isToday) known.set(latest, today);
  for (const { date, commit } of ends.toReversed()) {
    const counts = known.get(commit);
    if (typeof counts !== "object") {
      past.fromStart = counts === undefined;
      if (counts) past.notChecked.push(`The trend does not reach back to ${quarterName(date)}. ${counts}`);
      break;
    }
    const { failure, ...figures } = counts;
    if (failure) past.notChecked.push(`The trend may count too few findings in ${quarterName(date)}. ${failure}`);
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
