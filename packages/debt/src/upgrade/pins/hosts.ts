// The runtime that a cloud host is told to provide: App Service and Functions in Bicep, ARM, Terraform, pipelines and scripts, and Lambda.
import { type Range, textOf } from "@skillwright/edits";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { firstVersionLike } from "../releases.ts";
import { mayMoveRuntime } from "./permission.ts";
import { isInComment, type PinFile } from "./pin-file.ts";
import { capturesOf } from "./sdks.ts";

const VERSION = String.raw`(\d+(?:\.\d)?)(?![\w.-])`;
/** In Bicep, a parameter's type stands before its default. In ARM, its default lies in an object. */
const IS = String.raw`["']?(?:\s+string)?\s*[:=]\s*(?:\{[^{}]{0,200}?"(?:defaultValue|value)"\s*:\s*)?["']`;
const STACK = `["']dotnet(?:core|-isolated)?["']`;

/** Each captures a version. */
const RUNTIMES = [
  String.raw`(?<![\w/])DOTNET(?:CORE|-ISOLATED)[|:]${VERSION}`,
  // v4.0 and v2.0 are .NET Framework.
  String.raw`\b(?:netFrameworkVersion${IS}|net-framework-version\s+["']?)v(?![24]\.)${VERSION}`,
  String.raw`^\s*dotnet_(?:framework_)?version\s*=\s*"v?(?![24]\.)${VERSION}`,
  String.raw`${STACK}[\s,]*(?:param\s+|var\s+)?["']?\w{0,30}version${IS}${VERSION}`,
  String.raw`version${IS}${VERSION}["'][\s,]*["']?\w{0,30}name${IS}dotnet(?:core|-isolated)?["']`,
  String.raw`--runtime\s+["']?dotnet(?:-isolated)?["']?[^;&]{0,200}?--runtime-version\s+["']?${VERSION}`,
  String.raw`runtime["']?\s*[:=]\s*["']?dotnet(\d+)\b`,
].map((pattern) => new RegExp(pattern, "dgim"));

/** Gives the places of the versions, whether they moved or not. */
export function moveHosts(file: PinFile, moves: Moves, draft: PlanDraft): Range[] {
  const { path, text, form } = file;
  if (form === "prose") return [];
  const ranges = RUNTIMES.flatMap((pattern) => capturesOf(text, pattern));
  const isOneVersion = new Set(ranges.map((range) => Number(textOf(text, range)))).size === 1;
  for (const range of ranges) {
    const version = textOf(text, range);
    // One that no project leaves was forgotten earlier, unless it is among a list of choices or is no version of .NET.
    const isForgotten = isOneVersion && Number(version) >= 3;
    if (!isForgotten && !moves.isLeft(Number(version))) continue;
    if (!isInComment(text, range.start) && mayMoveRuntime(Number(version), range.start, file, moves, draft))
      draft.edit(path, "host", range, firstVersionLike(version, moves.target));
  }
  return ranges;
}
