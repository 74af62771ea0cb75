// The SDK that builds the repository: global.json, pipelines, install scripts and dev containers.
import { few } from "@skillwright/dotnet-projects";
import { indentAt, lineBreakAt, type Range } from "@skillwright/edits";
import { groupBy } from "@skillwright/repo";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { firstVersionLike } from "../releases.ts";
import { mayMoveSdk } from "./permission.ts";
import { isInComment, lineAround, type PinFile } from "./pin-file.ts";

const VERSION = String.raw`(\d+\.(?:\d+|[x*])(?:\.[\dx*]+(?:-(?:preview|rc)[\d.]*)?)?)(?![\w.])`;
const IS = String.raw`["']?\s*[:=]\s*["']?`;

/** Each captures a version. */
const INSTALLS = [
  String.raw`dotnet-install\.(?:sh|ps1)\b[^\n;&]{0,200}?\s(?:--?(?:channel|version)|-[cv])\s+["']?${VERSION}`,
  String.raw`\b(?:dotnet-(?:sdk|runtime)|aspnetcore-runtime)-${VERSION}`,
  String.raw`\bdotnet(\d+)-(?:sdk|runtime)\b`,
  String.raw`\bMicrosoft\.DotNet\.SDK\.(\d+)\b`,
  String.raw`^dotnet(?:-core)?\s+${VERSION}`,
  String.raw`\b(?:dot_?net|net_?core)[\w.-]{0,20}(?:version|sdk|channel)s?${IS}${VERSION}`,
  String.raw`\baspNetCoreRuntimeVersions${IS}${VERSION}`,
  String.raw`features/dotnet(?::[\w.]+)?"\s*:\s*\{[^}]{0,500}?"version"\s*:\s*"${VERSION}`,
].map((pattern) => new RegExp(pattern, "dgim"));

const FROM_VARIABLE = /(?:\bdotnet-version|UseDotNet@[\s\S]{0,200}?\sversion):\s*["']?(\$)/dg;

/** `hosts` are the versions that look like those of an SDK, and are those of a host. */
export function moveSdks(file: PinFile, hosts: readonly Range[], moves: Moves, draft: PlanDraft): void {
  const { path, text, form, pins } = file;
  const { target } = moves;
  for (const { range, version, projects } of pins.filter(({ kind }) => kind === "sdk")) {
    if (projects.length === 0 || !mayMoveSdk(Number.parseFloat(version), { ...file, projects }, moves)) continue;
    draft.edit(path, "sdk", range, `${target}.0.100`);
    if (!/"rollForward"\s*:\s*"(?:latest)?(?:feature|minor|major)"/i.test(text))
      draft.remark(
        draft.placeOf(path, range.start),
        "first-sdk",
        `${target}.0.100 is the release's first SDK, and this file accepts no later feature band. Put in the one that your team installs.`,
      );
  }
  // Settings that install anything are those of editors and dev containers. In others, a command is only data.
  if (form !== "automation" && !(form === "settings" && /(?:^|\/)\.\w/.test(path))) return;

  const ranges = [
    ...pins.flatMap(({ kind, range }) => (kind === "pipeline" ? range : [])),
    ...INSTALLS.flatMap((pattern) => capturesOf(text, pattern)),
  ];
  const found = Array.from(groupBy(ranges, ({ start }) => start).values(), ([range]) => {
    const version = text.slice(range.start, range.end);
    return { range, version, release: Number.parseFloat(version) };
  }).filter(
    ({ range }) =>
      !isInComment(text, range.start) &&
      !draft.isEdited(path, range) &&
      !hosts.some(({ start }) => start === range.start),
  );
  const unfollowed = ranges.length === 0 && moves.moving.size > 0 ? capturesOf(text, FROM_VARIABLE) : [];
  for (const { start } of unfollowed)
    draft.remark(
      draft.placeOf(path, start),
      "unmoved-sdk",
      `The SDK's version comes from outside this file. Make it ${target}.0.x where it is set.`,
    );
  const newest = Math.max(...found.map(({ release }) => release));
  for (const { range, version, release } of found) {
    // An older one beside it is there for a reason of its own, such as a tool that needs that runtime.
    const isMain = release === newest || (newest < target && moves.isLeft(release) && !isListed(text, range));
    if (!isMain || !mayMoveSdk(release, file, moves)) continue;
    const moved = firstVersionLike(version, target, Number.parseInt(version.split(".")[2] ?? "", 10) >= 100);
    const keepers = moves.keepers(release).filter(({ kind }) => kind !== "library");
    const beside = keepers.length > 0 ? listedAfter(text, range, moved) : undefined;
    draft.edit(path, "sdk", range, beside ? version + beside : moved);
    if (keepers.length > 0 && !beside) {
      const message = `SDK ${target} builds every older target, but running ${few(
        keepers.map(({ name }) => name),
        2,
      )} takes the runtime of .NET ${release}. Install both if that happens here.`;
      draft.remark(draft.placeOf(path, range.start), "older-runtime", message);
    }
  }
}

export function capturesOf(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ indices }) => {
    const [start = 0, end = 0] = indices?.slice(1).find(Boolean) ?? [];
    return { start, end };
  });
}

function isListed(text: string, range: Range): boolean {
  return listedAfter(text, range, "") !== undefined;
}

/** What makes `version` the next item of the list that holds a range. Undefined where there is no list. */
function listedAfter(text: string, { start }: Range, version: string): string | undefined {
  const { before } = lineAround(text, start);
  const [, dash, quote = ""] = /^\s*(- +)?(["'])?$/.exec(before) ?? [];
  if (/^\s*(?:- +)?["']?$/.test(before))
    return `${quote}${lineBreakAt(text, start)}${indentAt(text, start)}${dash ?? ""}${quote}${version}`;
  const [inBrackets, mark = ""] = /\[[^\]]*?(["'])?$/.exec(before) ?? [];
  return inBrackets ? `${mark}, ${mark}${version}` : undefined;
}
