import type { Hit } from "@skillwright/findings";
import { count, number } from "@skillwright/tool-kit";
import type { Facts } from "../collect.ts";
import { whyUnshipped } from "../shipping.ts";
import { isReachedByTests } from "../test-reach.ts";
import { type Hardest, isDeeplyNested } from "./complexity.ts";
import { type Hotspot, MIN_COMMITS } from "./hotspot.ts";

const WORST = 10;
const MIN_COMPLEXITY = 50;
/** A long list of trivial members adds up to a high complexity, and holds nothing to split. */
const MIN_OF_WORST_METHOD = 5;
const LEAST_PERCENT = 50;

/** In cognitive complexity, which a flat `switch` does not raise. */
const AWKWARD = 15;
export const HARD = 25;
const VERY_HARD = 40;
/** In lines. A method this long is hard to hold in mind even if it is flat. */
const LONG = 200;
const OFTEN = 8;
/** In a file with this score, fewer commits cost as much. */
const COSTLY = 1000;

/** The hotspots that are worth a finding. */
export function worstHotspots(facts: Facts): (Hit & { isUntested: boolean })[] {
  const worst = facts.hotspots.filter(
    ({ commits, complexity, methods: [method] }) =>
      commits >= MIN_COMMITS && complexity >= MIN_COMPLEXITY && (!method || method.cyclomatic >= MIN_OF_WORST_METHOD),
  );
  return worst.slice(0, WORST).map((hotspot) => {
    const { path, commits, complexity } = hotspot;
    const method = facts.csharp.find((file) => file.path === path)?.complexity.hardest;
    const lack = lackOfTests(facts, hotspot);
    const unshipped = whyUnshipped(facts, path);
    const { severity, reason } = unshipped
      ? { severity: "low" as const, reason: unshipped }
      : gradeOf(hotspot, method, !!lack);
    const ofMethod = method
      ? `; ${method.name} has cognitive complexity ${method.cognitive}, in ${count(method.lines, "line")}`
      : "";
    const measures = `${commits} commits in a year, cyclomatic complexity ${number(complexity)}${ofMethod}.`;
    const what = method?.name ?? "the file";
    return {
      isUntested: lack !== undefined,
      severity,
      path,
      line: method?.line ?? 1,
      message: [measures, lack, reason].filter(Boolean).join(" "),
      fix: lack
        ? `Write tests for what ${what} does now, and then split it.`
        : `Split ${what} when it is next changed.`,
      subject: "file",
    };
  });
}

function gradeOf(
  { commits, score }: Hotspot,
  method: Hardest | undefined,
  isUntested: boolean,
): Pick<Hit, "severity"> & { reason?: string } {
  if (!method) return { severity: "medium", reason: "That is an estimate, and shows no hard function." };
  if (method.cognitive < AWKWARD) return { severity: "low", reason: "No method is hard to follow." };
  if (method.cognitive < VERY_HARD) return { severity: "medium", reason: "No method is very hard to follow." };
  if (!isDeeplyNested(method) && method.lines < LONG)
    return { severity: "medium", reason: "Its branches are many, but mostly shallow." };
  const isBusy = commits >= OFTEN || score >= COSTLY;
  return isBusy || isUntested ? {} : { severity: "medium", reason: "It changes only now and then." };
}

function lackOfTests(facts: Facts, { path }: Hotspot): string | undefined {
  const figures = facts.coverage?.get(path);
  if (figures?.lines) {
    const percent = Math.floor((100 * figures.covered) / figures.lines);
    return percent < LEAST_PERCENT ? `Tests cover ${percent}% of it.` : undefined;
  }
  const project = /\.(?:cs|fs|vb)$/i.test(path) ? facts.projectOf(path) : undefined;
  return project && !isReachedByTests(facts, project) ? `No test project reaches ${project.name}.` : undefined;
}
