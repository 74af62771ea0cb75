import { type Finding, groupedFindings, idTag, silencedSentences, tally } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { type Answer, code, count, literal, type Section, some } from "@skillwright/tool-kit";
import { prose } from "../report/text.ts";
import type { Affected, ChangeReview } from "./schema.ts";

/** How many of a list a pull request's comment names. */
const SHOWN = 8;
/** With more findings than this, each rule shows only its first few. */
const IN_FULL = 40;
/** The longest command that the single line of a clean review holds. */
const SHORT_COMMAND = 250;

const HOW = {
  removed: "Endpoints removed",
  added: "Endpoints added",
  altered: "Endpoints whose authorization or mapping changed",
  reaches: "Endpoints that reach the change",
};

/** One line when there is nothing to report, unless `inFull`, which also leaves nothing out of a list. */
export function renderReview(review: ChangeReview, inFull = false): Answer {
  const { since, changedFiles, findings, fixed, affected, rules, incomplete } = review;
  if (changedFiles === 0) return { summary: `Nothing has changed since ${literal(since)}.`, sections: [] };
  const notes = [...review.notChecked, ...silencedSentences(review.silenced)];
  const notChecked = { title: "Not checked", items: notes.map((sentence) => `- ${literal(sentence)}`) };
  const brings = findings.length > 0 ? tally(findings) : "no finding";
  const verdict = [
    `The change to ${count(changedFiles, "file")} since ${literal(since)} brings ${brings}`,
    fixed.length > 0 ? `, and fixes ${fixed.length}` : "",
    incomplete.length > 0 ? ", but not every check could run." : ".",
  ].join("");
  if (findings.length === 0 && !inFull)
    return { summary: [verdict, ...inBrief(affected)].join(" "), sections: [notChecked] };

  const most = inFull ? Infinity : SHOWN;
  return {
    summary: verdict,
    sections: [
      ...(inFull || findings.length <= IN_FULL
        ? findingSections(review)
        : groupedFindings(findings, rules, "overview")),
      fixedSection(fixed, most),
      { title: "Affected", items: affectedLines(affected, inFull) },
      notChecked,
    ],
  };
}

function findingSections({ findings, rules }: ChangeReview): Section[] {
  return Array.from(
    groupBy(findings, ({ severity, rule }) => `${severity}: ${rule}`),
    ([title, alike]) => {
      const rule = rules.find(({ id }) => id === alike[0].rule);
      const items = alike.map((found, index) => {
        const { path, line, message, fix, was, confidence } = found;
        const remarks = [
          was && `It was ${was} before.`,
          confidence === "review" && "(review)",
          fix && fix !== alike[index - 1]?.fix && `Fix: ${prose(fix)}`,
        ];
        return `- ${[`${literal(path)}:${line}`, literal(message), ...remarks].filter(Boolean).join(" ")}${idTag(found)}`;
      });
      return { title, open: [rule?.why, alike.some(({ fix }) => !fix) && rule?.fix].filter(Boolean).join(" "), items };
    },
  );
}

function inBrief({ services, endpoints, tests, testCommand, untested, complete }: Affected): string[] {
  const least = complete ? "" : "at least ";
  const parts = [
    services.length > 0 &&
      some(
        services.map(({ name }) => literal(name)),
        3,
      ),
    endpoints.length > 0 && least + count(endpoints.length, "endpoint"),
    tests.length > 0 && least + count(tests.length, "test"),
  ].filter(Boolean);
  const command = testCommand && testCommand.length <= SHORT_COMMAND ? `: ${code(testCommand)}` : "";
  return [
    parts.length > 0 && `It affects ${parts.join("; ")}${command}.`,
    !complete && (endpoints.length === 0 || tests.length === 0) && "The search for callers was cut short.",
    untested.length > 0 &&
      `No test calls ${some(
        untested.map(({ symbol }) => literal(shortName(symbol))),
        2,
      )}.`,
  ].filter((sentence) => sentence !== false);
}

function fixedSection(fixed: readonly Finding[], most: number): Section {
  const items = Array.from(
    groupBy(fixed, ({ rule }) => rule),
    ([rule, alike]) =>
      `- ${rule}: ${some(
        alike.map(({ path, line }) => `${literal(path)}:${line}`),
        Math.min(most, 100),
      )}`,
  );
  return { title: "Fixed", items };
}

function affectedLines(affected: Affected, inFull: boolean): string[] {
  const { services, endpoints, tests, testCommand, testProjects, untested, complete } = affected;
  const list = (title: string, items: readonly string[]) => {
    if (items.length === 0) return [];
    return inFull && items.length > SHOWN
      ? [`- ${title}:`, ...items.map((item) => `  - ${item}`)]
      : [`- ${title}: ${some(items, SHOWN)}`];
  };
  const projects = testProjects.map((path) => literal(path.replace(/^.*\/|\.\w+$/g, "")));
  return [
    ...list(
      "Services to deploy",
      services.map(({ name }) => literal(name)),
    ),
    ...[...groupBy(endpoints, ({ how }) => how)].flatMap(([how, alike]) =>
      list(
        HOW[how],
        alike.map(({ method, route }) => code(`${method} ${route}`)),
      ),
    ),
    ...(testCommand
      ? [`- ${count(tests.length, "test")} to run: ${code(testCommand)}`]
      : list(
          "Tests",
          tests.map(({ symbol }) => literal(shortName(symbol))),
        )),
    ...list(testCommand ? "Test projects, whose other tests may reach it over HTTP" : "Test projects to run", projects),
    ...list(
      "Changed code that no test calls",
      untested.map(
        ({ symbol, path, line }) =>
          `${literal(shortName(symbol))} (${literal(inFull ? path : path.replace(/.*\//, ""))}:${line})`,
      ),
    ),
    ...(complete
      ? []
      : [
          `- The search for callers was cut short, so more endpoints and tests may be affected. ${inFull ? "`trace_calls`" : "The option `full`"} goes further.`,
        ]),
  ];
}

function shortName(symbol: string): string {
  return symbol.split(".").slice(-2).join(".");
}
