import { type Project, parseFramework } from "@skillwright/dotnet-projects";
import { InputError } from "@skillwright/repo";

/** The major versions whose images we know. Even ones have long-term support. */
const TARGETS = [8, 9, 10, 11] as const;
export type TargetRelease = (typeof TARGETS)[number];

/** `net10.0`, `10`, `.NET 10` and their like. By default, the newest long-term release. */
export function parseTarget(typed: string | undefined): TargetRelease {
  const [, major] = /^(?:\.?net\s?|v)?(\d+)(?:\.0)?$/i.exec(typed?.trim() ?? "") ?? [];
  const target = TARGETS.findLast((each) => (typed === undefined ? each % 2 === 0 : each === Number(major)));
  if (target === undefined)
    throw new InputError(`"${typed}" is not a target to upgrade to. Give one of ${TARGETS.map(monikerOf).join(", ")}.`);
  return target;
}

export function monikerOf(major: number): string {
  return `net${major}.0`;
}

/** Of .NET and .NET Core: 8 for `net8.0-ios`, and 3.1 for `netcoreapp3.1`. */
export function releaseOf(moniker: string): number | undefined {
  const { identifier, version } = parseFramework(moniker);
  return identifier === ".NETCoreApp" ? Number.parseFloat(version.join(".")) : undefined;
}

/** The releases of .NET and .NET Core that a project targets, the newest first. */
export function releasesOf({ targetFrameworks }: Project): number[] {
  return [...new Set(targetFrameworks.flatMap((moniker) => releaseOf(moniker) ?? []))].sort((a, b) => b - a);
}

export function isOnNetFramework({ targetFrameworks }: Project): boolean {
  const identifiers = targetFrameworks.map((moniker) => parseFramework(moniker).identifier);
  return identifiers.length > 0 && identifiers.every((identifier) => identifier === ".NETFramework");
}

/** The target's first version, in the shape of an old one: `8.0.x` gives `10.0.x`, and the SDK `8.0.404` gives `10.0.100`. */
export function firstVersionLike(old: string, target: TargetRelease, isSdk = false): string {
  const [, minor, patch] = old.replace(/-.*/, "").split(".");
  const isFloat = (part: string) => /^[x*]$/i.test(part);
  if (minor === undefined) return String(target);
  if (isFloat(minor)) return `${target}.${minor}${patch === undefined ? "" : `.${patch}`}`;
  if (patch === undefined) return `${target}.0`;
  if (isFloat(patch)) return `${target}.0.${patch}`;
  if (/[x*]$/i.test(patch)) return `${target}.0.1${patch.replace(/^\d/, "").replace(/\d/g, "0")}`;
  return `${target}.0.${isSdk ? 100 : 0}`;
}
