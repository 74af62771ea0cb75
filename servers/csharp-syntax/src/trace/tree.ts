import { groupBy } from "@skillwright/repo";
import type { Trace } from "@skillwright/surface/trace";
import { clip, number, some } from "@skillwright/tool-kit";
import {
  type Branch,
  branchesOf,
  type Direction,
  describe,
  goalsOf,
  isLesser,
  shortName,
  type TracedEffect,
  waysTo,
} from "./outline.ts";

/** In characters. The steps that lead to nothing of note get only the first part of it. */
const [ROOM, ROOM_FOR_ALL] = [3300, 1500];
const NOTES_SHOWN = 4;

/** The tree's lines, and how many steps they leave out. Paths are given from `base`. */
export function treeLines(trace: Trace, direction: Direction): { lines: string[]; base: string; folded: number } {
  const branches = branchesOf(trace);
  const notes = groupBy(notesOf(trace), ({ step }) => step);
  const linesOf = (branch: Branch, base: string, folded = 0) => {
    const { step, parent, index } = branch;
    const indent = " ".repeat(step.depth);
    const line = direction === "to" ? (step.callLine ?? step.line) : step.line;
    const file = step.path === parent?.step.path ? "" : step.path.slice(base.length);
    const own = (notes.get(index) ?? []).map(({ text }) => text);
    return [
      `${indent}${shortName(step.symbol)} ${file}:${line}${wayOf(branch)}${folded > 0 ? ` (+${number(folded)})` : ""}`,
      ...(own.length > 0 ? [`${indent} => ${some([...new Set(own)], NOTES_SHOWN)}`] : []),
    ];
  };
  const goals = goalsOf(trace, branches, direction);
  const choose = (base: string) => {
    const costOf = (branch: Branch) => linesOf(branch, base).join("\n").length + 4;
    const leading = waysTo(goals, ROOM, costOf);
    const used = [...leading].reduce((sum, branch) => sum + costOf(branch), 0);
    const rest = branches.toSorted((a, b) => a.step.depth - b.step.depth);
    return used < ROOM_FOR_ALL ? waysTo([...leading, ...rest], ROOM_FOR_ALL, costOf) : leading;
  };
  const shown = choose(commonFolder(branches.map(({ step }) => step.path)));
  const base = commonFolder([...shown].map(({ step }) => step.path));
  const lines = branches.flatMap((branch) => {
    const folded = branch.children.reduce((sum, child) => sum + (shown.has(child) ? 0 : child.size), 0);
    return shown.has(branch) ? linesOf(branch, base, folded) : [];
  });
  return { lines, base, folded: branches.length - shown.size };
}

function notesOf({ effects, endpoints, triggers, tests }: Trace): { step: number; text: string }[] {
  const ranked = effects.toSorted((a, b) => Number(isLesser(a)) - Number(isLesser(b)));
  return [
    ...endpoints.map(({ step, method, route }) => ({ step, text: `${method} ${route}` })),
    ...triggers.map(({ step, kind, name }) => ({ step, text: `${kind} ${name}`.trim() })),
    ...tests.map(({ step }) => ({ step, text: "test" })),
    ...Array.from(groupBy(ranked, (effect) => `${effect.step} ${describe(effect)}`).values(), (alike) => {
      const [first] = alike as [TracedEffect];
      return { step: first.step, text: `${clip(describe(first), 120)} :${first.line}` };
    }),
  ];
}

function wayOf({ step: { via, message, oneOf } }: Branch): string {
  const way = via === "start" || via === "call" || via === "constructor" ? [] : [message ? `${via} ${message}` : via];
  const marks = oneOf ? [...way, `1 of ${oneOf}`] : way;
  return marks.length > 0 ? ` [${marks.join(", ")}]` : "";
}

export function commonFolder(paths: readonly string[]): string {
  const [first = ""] = paths;
  let folder = first.slice(0, first.lastIndexOf("/") + 1);
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}
