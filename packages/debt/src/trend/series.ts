// The trend of a whole report, from those of its repositories.
import { SEVERITIES } from "@skillwright/findings";
import { number } from "@skillwright/repo";
import { totalsOf } from "../report/groups.ts";
import type { DebtReport, RepositoryRow, TrendPoint } from "../report/schema.ts";

type Counts = Omit<TrendPoint, "date">;

/**
 * The quarters that all repositories with a trend can answer for, then today. Without that, a repository that joins in
 * a later quarter would look like a rise.
 */
export function joinedTrend({ repositories, date }: DebtReport): TrendPoint[] | undefined {
  const rows = repositories.filter(hasTrend);
  const longest = Math.max(0, ...rows.map(({ trend = [] }) => trend.length));
  const dates = [...new Set(rows.flatMap(({ trend = [] }) => trend.map((point) => point.date)))].sort().slice(-longest);
  const past = dates.flatMap((day) => {
    const counts = rows.flatMap((row) => countsOn(row, day) ?? []);
    return counts.length === rows.length ? { date: day, ...sumOf(counts) } : [];
  });
  const last = past.at(-1);
  // A fleet has the date of its oldest report, which may be before the last quarter's end.
  return last && [...past, { date: date > last.date ? date : last.date, ...sumOf(rows.map(todayOf)) }];
}

function hasTrend({ trend = [], trendEnds }: RepositoryRow): boolean {
  return trend.length > 0 || trendEnds?.fromStart === true;
}

/** Such as "Q3 2026". */
export function quarterName(day: string): string {
  return `Q${Math.ceil(Number(day.slice(5, 7)) / 3)} ${day.slice(0, 4)}`;
}

/** Whether it is getting better, in a sentence. */
export function trendSentence(report: DebtReport): string | undefined {
  const [first, last] = [report.trend?.[0], report.trend?.at(-1)];
  if (!first || !last) return undefined;
  const moved = (figureOf: (point: TrendPoint) => number) => {
    const [from, to] = [figureOf(first), figureOf(last)];
    return from === to
      ? `stayed at ${number(to)}`
      : `${to > from ? "rose" : "fell"} from ${number(from)} to ${number(to)}`;
  };
  return (
    `Since the end of ${quarterName(first.date)}${trendScope(report)}, critical and high findings ${moved(({ totals }) => totals.critical + totals.high)}, ` +
    `the others ${moved(({ totals }) => totals.medium + totals.low)}, and lines of code ${moved(({ code }) => code)}.`
  );
}

/** The words that limit a claim about the trend, where some repositories have none. */
export function trendScope({ repositories }: DebtReport): string {
  const counted = repositories.filter(hasTrend).length;
  return counted < repositories.length ? `, in the ${counted} of ${repositories.length} repositories with a trend` : "";
}

/** Why the last point of a fleet's trend differs from its totals, where `trendScope` does not say. */
export function trendCaveats(report: DebtReport): string[] {
  const today = report.trend?.at(-1)?.totals;
  return !today || trendScope(report) || SEVERITIES.every((grade) => today[grade] === report.totals[grade])
    ? []
    : ["The trend adds up each repository's own report, without the findings that show only between repositories."];
}

/** Undefined where the repository cannot answer for that quarter. */
export function countsOn(row: RepositoryRow, day: string): Counts | undefined {
  const { trend = [], trendEnds } = row;
  const last = trend.at(-1);
  if (last && day > last.date) return todayOf(row);
  return trend.find(({ date }) => date === day) ?? (trendEnds?.fromStart ? sumOf([]) : undefined);
}

function todayOf({ trendEnds, totals, code }: RepositoryRow): Counts {
  return { totals: trendEnds?.today ?? totals, code };
}

function sumOf(counts: readonly Counts[]): Counts {
  const sum = { totals: totalsOf([]), code: 0 };
  for (const { totals, code } of counts) {
    for (const grade of SEVERITIES) sum.totals[grade] += totals[grade];
    sum.code += code;
  }
  return sum;
}
