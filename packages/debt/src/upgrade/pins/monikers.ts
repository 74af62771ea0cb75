// Target framework monikers: where they are set, the conditions that name them, and paths and commands that hold them.
import type { Project } from "@skillwright/dotnet-projects";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { monikerOf, releaseOf } from "../releases.ts";
import { isInComment, lineAround, type PinFile } from "./pin-file.ts";

export const MONIKER = /(?<![a-z\d])net(?:coreapp\d\.\d|[5-9]\.0|\d\d\.0)(?!\d|\.\d)/gi;

/** Of the text before a moniker. */
const OUTPUT_PATH = /\b(?:bin|obj|Debug|Release)[\\/]+(?:[^\s\\/"']+[\\/]+){0,2}$/i;
const FRAMEWORK_FLAG = /(?:\s-f|--framework)[\s=:]+["']?$/;
const SETTING = /<TargetFrameworks?\b[^<>]*>[^<>]*$/;
/** A folder inside someone else's package. */
const PACKAGE_PATH = /(?:\$\(Pkg\w+\)|\$\(NuGetPackage\w+\)|packages[\\/]|\.store[\\/]|\d\.\d+\.\d+[\\/])[^"'<>\s]*$/i;
/** "This release or later" stays true. */
const LOWER_BOUND = /(?:IsTargetFrameworkCompatible\(\s*['"`]?\$\(\w+\)['"`]?\s*,|[<>]=?\s)\s*['"`]?$/i;

const COMPARISON = /'\$\(TargetFramework\)'\s*([=!]=)\s*'(net(?:coreapp)?\d+\.\d)(-[\w.]+)?'/gi;

export function moveTargets({ pins, adding, target }: Moves, draft: PlanDraft): void {
  for (const { path, range, version, projects } of pins) {
    const [platform = ""] = /^-[\w.]+/.exec(draft.textOf(path).slice(range.end, range.end + 50)) ?? [];
    const end = range.end + platform.length;
    if (projects.every((project) => adding.has(project)))
      draft.edit(path, "target", { ...range, end }, `${version}${platform};${monikerOf(target)}${platform}`);
    else draft.edit(path, "target", range, version.startsWith("net") ? monikerOf(target) : `${target}.0`);
    if (/^-(?!windows)[a-z]+\d/.test(platform)) {
      const message = `Each release supports its own versions of a platform. Check ${platform.slice(1)} against the workload of .NET ${target}.`;
      draft.remark(draft.placeOf(path, range.start), "platform-version", message);
    }
  }
}

/** An added target takes the branches of the newest old one. Otherwise it would lack their packages and settings. */
export function extendConditions({ path, text, form, projects }: PinFile, moves: Moves, draft: PlanDraft): void {
  const { target } = moves;
  if (form !== "build" || namesTarget(text, target)) return;
  for (const { 0: whole, 1: operator, 2: moniker = "", index: start } of text.matchAll(COMPARISON)) {
    if (!isNewestOfAdding(releaseOf(moniker) ?? target, projects, moves) || isInComment(text, start)) continue;
    const both = `(${whole} ${operator === "==" ? "Or" : "And"} ${whole.replace(moniker, monikerOf(target))})`;
    draft.edit(path, "target", { start, end: start + whole.length }, both);
    const message = `${monikerOf(target)} takes the branch of ${moniker}, with its package versions. Give it its own where it should differ.`;
    draft.remark(draft.placeOf(path, start), "extended-condition", message);
  }
}

export function hasExtendedCondition(path: string, draft: PlanDraft): boolean {
  const comparisons = path.startsWith("../") ? [] : [...draft.textOf(path).matchAll(COMPARISON)];
  return comparisons.some(({ index: start }) => draft.isEdited(path, { start, end: start + 1 }, "target"));
}

export function moveMonikers(file: PinFile, moves: Moves, draft: PlanDraft): void {
  const { path, text, form } = file;
  const { target } = moves;
  const matches = [...text.matchAll(MONIKER)];
  for (const { 0: moniker, index: start } of matches) {
    const range = { start, end: start + moniker.length };
    const release = releaseOf(moniker) ?? target;
    if (release >= target || draft.isEdited(path, range)) continue;
    const { before, after } = lineAround(text, start);
    if (PACKAGE_PATH.test(before) || LOWER_BOUND.test(before)) continue;
    // These can only mean the project's own build, so they move even if they were stale already.
    const isOwnBuild =
      OUTPUT_PATH.test(before) || FRAMEWORK_FLAG.test(before) || (/\.pubxml$/i.test(path) && SETTING.test(before));
    if (!isOwnBuild && (form === "prose" || (isInComment(text, start) && !SETTING.test(before)))) continue;

    const projects = projectsMeant(before + after, file, moves);
    const isLeft = moves.isLeft(release, projects);
    // A script that names no project builds and runs the programs, whatever their libraries also target.
    const isForPrograms = isLeft && projects === moves.workspace.allProjects;
    const keepers = moves.keepers(release, projects).filter(({ kind }) => !isForPrograms || kind !== "library");
    const place = draft.placeOf(path, start);
    if (keepers.length === 0) {
      const isCondition = form === "build" && /\bCondition\s*=\s*(?:"[^"]*|'[^']*)$/.test(before);
      // Two branches for one target would both apply.
      if (isCondition && isLeft && namesTarget(text, target))
        draft.remark(
          place,
          "old-condition",
          `No project here builds ${moniker} afterwards, and the file has a condition for ${monikerOf(target)} already. Check this one.`,
        );
      else if (isLeft || (isOwnBuild && projects.some((each) => moves.reachesTarget(each))))
        draft.edit(path, "moniker", range, monikerOf(target));
    } else if (form !== "prose" && !SETTING.test(before) && (isLeft || isNewestOfAdding(release, keepers, moves))) {
      const message = `This names ${moniker}, which some projects keep. Check whether ${monikerOf(target)} needs the same.`;
      draft.remark(place, "kept-target", message);
    }
  }
}

function namesTarget(text: string, target: number): boolean {
  return new RegExp(`==\\s*'[^']*net${target}\\.0`).test(text);
}

function isNewestOfAdding(release: number, projects: readonly Project[], moves: Moves): boolean {
  return projects.some((project) => moves.adding.has(project) && moves.releasesAfter(project)[1] === release);
}

/** Those that the line names, else those of the file, else all. */
function projectsMeant(line: string, { form, projects }: PinFile, { workspace }: Moves): readonly Project[] {
  const words = new Set(line.match(/[\w.-]+/g)?.flatMap((word) => [word, word.replace(/\.(?:\w+proj|dll|exe)$/, "")]));
  const isPathOrCommand = form !== "build" || OUTPUT_PATH.test(line.replace(/net(?:coreapp)?\d.*/i, ""));
  const named = isPathOrCommand ? workspace.allProjects.filter(({ name }) => words.has(name)) : [];
  return [named, projects].find(({ length }) => length > 0) ?? workspace.allProjects;
}
