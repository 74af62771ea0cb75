import { baselineLines, dismissedCount, idTag, isAtLeast, POLICY_FILE, SEVERITIES } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { type Answer, clip, code, count, literal, number, type Section } from "@skillwright/tool-kit";
import { withoutRepeats } from "../repeats.ts";
import { trendSentence } from "../trend/series.ts";
import { actionsOf, type FirstAction } from "./actions.ts";
import { type FindingGroup, groupsOf, tagsOf, titleOf } from "./groups.ts";
import type { DebtReport, RankedFinding, RepositoryRow } from "./schema.ts";
import { tableSections } from "./text-tables.ts";

/** What the sections may take for the answer, with its summary and notes, to stay on one page. */
const ROOM = 12_000;
const MOST_EXAMPLES = 8;
const MOST_ALIKE = 25;
const MOST_CHARACTERS = 400;
const MOST_CHANGES = 10;
const MOST_ROWS = 10;

/** One page, with as many examples of each group as fit. With `whole`, every finding. */
export function renderReport(given: DebtReport, whole: boolean, mostRows = MOST_ROWS): Answer {
  const report = withoutCommonOwners(given);
  const groups = groupsOf(report);
  const actions = actionsOf(report);
  const inActions = new Set(actions.flatMap(({ findings }) => findings));
  const rest = groupsOf({
    ...report,
    findings: withoutRepeats(report.findings).filter((found) => !inActions.has(found)),
  });
  const noAction = groups.length > 0 && !report.narrowed ? ["Nothing that was checked is critical or high."] : [];
  const sectionsWith = (examples: number) => [
    {
      title: "Do first",
      items: actions.length > 0 ? actions.map((action, index) => actionLines(action, index + 1, examples)) : noAction,
    },
    ...baselineSections(report, MOST_CHANGES),
    ...tableSections(report, mostRows),
    ...restByGrade(rest, examples),
  ];
  let examples = MOST_EXAMPLES;
  while (
    examples > 1 &&
    sectionsWith(examples)
      .flatMap(({ items }) => items)
      .join("\n").length > ROOM
  )
    examples--;
  const all = Number.POSITIVE_INFINITY;
  const hint =
    whole || groups.length === 0
      ? []
      : ["To list all the findings of a rule or a project, call again with rules or project.\n"];
  const gaps = report.notChecked.map((gap) => `- ${literal(gap)}`);
  return {
    summary: summaryOf(given),
    sections: whole
      ? [...groups.map(inFull), ...baselineSections(report, all), ...tableSections(report, all)]
      : sectionsWith(examples),
    footer: [...hint, ...(gaps.length > 0 ? ["## Not checked", ...gaps] : [])].join("\n"),
  };
}

/** A document to file or to post: the one-page answer, then every finding. */
export function toMarkdown(report: DebtReport): string {
  const { summary, sections } = renderReport(report, false, Number.POSITIVE_INFINITY);
  const gaps = { title: "Not checked", items: report.notChecked.map((gap) => `- ${literal(gap)}`) };
  const blocks = [...sections, ...groupsOf(withoutCommonOwners(report)).map(inFull), gaps]
    .filter(({ items }: Section) => items.length > 0)
    .map(({ title, open, items }: Section) => [`## ${title}\n`, ...(open ? [open] : []), ...items].join("\n"));
  return [`# ${literal(titleOf(report))}`, summary, ...blocks].join("\n\n");
}

function summaryOf(report: DebtReport): string {
  const { findings, totals, repositories, projects, narrowed } = report;
  const sum = (figureOf: (row: RepositoryRow) => number) =>
    repositories.reduce((total, row) => total + figureOf(row), 0);
  const grades =
    findings.length > 0 ? ` (${SEVERITIES.map((grade) => `${number(totals[grade])} ${grade}`).join(", ")})` : "";
  const where =
    repositories.length === 1
      ? literal(repositories[0]?.name ?? "")
      : count(repositories.length, "repository", "repositories");
  const size = `${number(sum((row) => row.code))} lines of code and ${number(sum((row) => row.testCode))} of tests`;
  const [owners, trend] = [commonOwners(report), trendSentence(report)];
  const dismissed = dismissedCount(report.silenced);
  return [
    `${count(findings.length, narrowed ? "matching finding" : "finding")}${grades} in ${where}: ${count(projects.length, ".NET project")}, ${size}.`,
    ...(trend ? [trend] : []),
    ...(owners.length > 0 ? [`All are owned by ${owners.map(code).join(", ")}.`] : []),
    ...(dismissed > 0 ? [`${count(dismissed, "more is", "more are")} dismissed in ${POLICY_FILE}.`] : []),
    ...baselineLines(repositories.map(({ baseline }) => baseline)),
  ].join("\n");
}

/** The owners, if every finding has the same. */
function commonOwners({ findings }: DebtReport): string[] {
  const { owners = [] } = findings[0] ?? {};
  return findings.every((found) => found.owners?.join() === owners.join()) ? owners : [];
}

/** The summary names them once. */
function withoutCommonOwners(report: DebtReport): DebtReport {
  if (commonOwners(report).length === 0) return report;
  return { ...report, findings: report.findings.map((found) => ({ ...found, owners: [] })) };
}

function actionLines(
  { rule, severity, place, why, fix, findings }: FirstAction,
  position: number,
  examples: number,
): string {
  const size = `${number(findings.length)}${place ? ` in ${literal(place)}` : ""}`;
  const advice = findings.slice(0, examples).every((found) => found.fix) ? why : `${why} ${fix}`;
  return [
    `${position}. **${literal(rule)}**, ${severity}, ${size}. ${prose(advice)}`,
    ...exampleLines(findings, examples),
  ].join("\n   ");
}

/** A line for each group. With less room, the lower grades lose their example first. */
function restByGrade(groups: readonly FindingGroup[], room: number): Section[] {
  const examples = {
    critical: room,
    high: Math.ceil(room / 3),
    medium: Math.min(1, room >> 1),
    low: Math.min(1, room >> 2),
  };
  return Array.from(
    groupBy(groups, ({ severity }) => severity),
    ([severity, inGrade]) => ({
      title: `Then, ${severity}`,
      items: inGrade.map(({ rule, findings }) => {
        const head = `- **${literal(rule)}**, ${number(findings.length)}`;
        if (examples[severity] > 1) return [head, ...exampleLines(findings, examples[severity], false)].join("\n  ");
        return examples[severity] > 0 ? `${head}: ${describeAll([findings[0]])}` : head;
      }),
    }),
  );
}

function inFull({ rule, severity, why, fix, findings }: FindingGroup): Section {
  return {
    title: `${literal(rule)}, ${severity}, ${number(findings.length)}`,
    open: prose(`${why} ${fix}`),
    items: exampleLines(findings, findings.length),
  };
}

/** A rule's own words have inline code. They are still not trusted, as they may come from a saved report. */
export function prose(text: string): string {
  return text
    .split("`")
    .map((part, index) => (index % 2 === 1 ? code(part) : literal(part)))
    .join("");
}

/** A fix that is the same as the one above it is not repeated. */
function exampleLines(findings: readonly RankedFinding[], most: number, withFixes = true): string[] {
  const lines = folded(findings);
  const rest = lines.slice(most).flat().length;
  const shown = lines.slice(0, most).map((alike, index) => {
    const [{ fix }] = alike;
    const isNews = withFixes && fix && fix !== lines[index - 1]?.[0].fix;
    return `- ${describeAll(alike)}${isNews ? ` Fix: ${prose(clip(fix, MOST_CHARACTERS))}` : ""}`;
  });
  return rest > 0 ? [...shown, `- and ${number(rest)} more`] : shown;
}

type Alike = [RankedFinding, ...RankedFinding[]];

/** Many findings with one message and the same owners share the line of the first. */
function folded(findings: readonly RankedFinding[]): Alike[] {
  const keyOf = ({ message, owners }: RankedFinding) => `${owners} ${message}`;
  const byMessage = groupBy(findings, keyOf);
  return findings.flatMap((found): Alike[] => {
    const alike = byMessage.get(keyOf(found)) ?? [found];
    if (alike.length <= MOST_ALIKE) return [[found]];
    return alike[0] === found ? [alike] : [];
  });
}

function describeAll([first, ...others]: Alike): string {
  return (
    describe(first) + (others.length > 0 ? `, and the same in ${number(others.length)} more places` : idTag(first))
  );
}

function describe(found: RankedFinding): string {
  const { owners = [], authors = [], severity } = found;
  // As code, a name that is posted to a pull request notifies nobody.
  const tags = [...tagsOf(found).map(literal), ...owners.map(code)];
  if (authors.length > 0 && isAtLeast(severity, "high")) tags.push(`most changed by ${literal(authors.join(" and "))}`);
  return `${literal(`${found.path}:${found.line}`)} ${literal(clip(found.message, MOST_CHARACTERS))}${tags.length > 0 ? ` (${tags.join(", ")})` : ""}`;
}

function baselineSections({ findings, repositories }: DebtReport, most: number): Section[] {
  const added = findings
    .filter(({ status }) => status === "new")
    .map((found) => `${found.severity} ${literal(found.rule)}: ${describe(found)}${idTag(found)}`);
  const fixed = repositories
    .flatMap(({ baseline }) => baseline?.fixed ?? [])
    .map(({ rule, path, subject }) => literal(`${rule}: ${path} ${subject}`));
  const items = (lines: string[]) =>
    [...lines.slice(0, most), ...(lines.length > most ? [`and ${number(lines.length - most)} more`] : [])].map(
      (line) => `- ${line}`,
    );
  return [
    { title: "New", items: items(added) },
    { title: "Fixed", items: items(fixed) },
  ];
}
