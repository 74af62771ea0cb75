import { SEVERITIES } from "@skillwright/findings";
import { code, literal, number, type Section, some, table } from "@skillwright/tool-kit";
import { NO_OWNER } from "../owners/no-owner.ts";
import { quarterName, trendCaveats } from "../trend/series.ts";
import type { DebtReport, Totals } from "./schema.ts";

const GRADES = ["Critical", "High", "Medium", "Low"];

/** The flows, the trend, the repositories, the teams and the drift. Long ones have at most `most` rows. */
export function tableSections(report: DebtReport, most: number): Section[] {
  const isFleet = report.repositories.length > 1;
  return [
    flowSection(report, most),
    trendSection(report),
    ...(isFleet ? [repositorySection(report)] : []),
    teamSection(report, most),
    ...(isFleet ? [driftSection(report, most)] : []),
  ];
}

function figuresOf(totals: Totals): number[] {
  return SEVERITIES.map((grade) => totals[grade]);
}

function flowSection({ flows }: DebtReport, most: number): Section {
  const items = (flows ?? []).slice(0, most).map(({ entry, path, line, stakes, amounts, members }) => {
    const sent = amounts.length > 0 ? ` The caller sends ${some(amounts, 3)}.` : "";
    return `- ${literal(`${entry} ${path}:${line} changes ${stakes.join(" and ")} in ${members.join(", ")}.${sent}`)}`;
  });
  const none = flows ? ["None was seen to change a decimal amount, a stored count, or a user's roles and claims."] : [];
  return { title: "Flows worth reading", items: items.length > 0 ? items : none };
}

function trendSection(report: DebtReport): Section {
  const { trend = [] } = report;
  const rows = trend.map(({ date, totals, code }, index) => [
    index === trend.length - 1 ? "Now" : literal(quarterName(date)),
    ...figuresOf(totals),
    code,
  ]);
  const notes = trendCaveats(report).map((note) => `\n${note}`);
  const { open = "", items } = table(["End of", ...GRADES, "Code"], rows);
  return { title: "Trend", open, items: [...items, ...notes] };
}

function repositorySection({ repositories }: DebtReport): Section {
  const rows = repositories.map(({ name, code, totals, runtimes = [] }) => [
    literal(name),
    ...figuresOf(totals),
    code,
    literal(runtimes.flatMap(({ name, supported }) => (supported === false ? name : [])).join(", ")),
  ]);
  return { title: "Repositories", ...table(["Repository", ...GRADES, "Code", "Unsupported"], rows) };
}

function teamSection({ teams = [], repositories }: DebtReport, most: number): Section {
  const isFleet = repositories.length > 1;
  const all = isFleet || teams.length > 1 ? teams : [];
  const shown = all.filter(({ owner }, index) => index < most || owner === NO_OWNER);
  const rows = shown.map(({ owner, totals, repositories }) => [
    owner === NO_OWNER ? owner : code(owner),
    ...figuresOf(totals),
    ...(isFleet ? [literal(some(repositories, 3))] : []),
  ]);
  return {
    title: shown.length < all.length ? `Owners, ${shown.length} of ${number(all.length)}` : "Owners",
    ...table(["Owner", ...GRADES, ...(isFleet ? ["In"] : [])], rows),
  };
}

function driftSection({ drift }: DebtReport, most: number): Section {
  return {
    title: `Drift across repositories: ${number(drift.length)}`,
    items: drift.slice(0, most).map(({ name, versions }) => {
      const uses = versions.map((use) => `${use.version} in ${some(use.repositories, 2)}`);
      return `- ${literal(`${name}: ${some(uses, 5, "; ")}`)}`;
    }),
  };
}
