// Packages that are versioned with the runtime.
import { few, type NetworkSettings } from "@skillwright/dotnet-projects";
import type { VersionsOf } from "@skillwright/dotnet-projects/versions";
import { groupBy } from "@skillwright/repo";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { firstVersionLike, releaseOf } from "../releases.ts";
import { heldWithEfCore } from "./ef-core.ts";
import { familyOf } from "./package-families.ts";
import { type VersionSite, versionSitesOf } from "./package-sites.ts";
import type { PinFile } from "./pin-file.ts";

/** A version or a float, by itself or in the brackets that make it exact. */
const PLAIN = /^(\[?)(\d[\w.*+-]*)(\]?)$/;

/** What the feeds told of a site. With neither field, they have no version for the target. */
interface Answer {
  newest?: string | undefined;
  failure?: string;
}

export async function movePackages(
  files: readonly PinFile[],
  settings: NetworkSettings,
  moves: Moves,
  draft: PlanDraft,
): Promise<void> {
  const { target, workspace } = moves;
  if (moves.moving.size === 0) return;
  const sites = dueAmong(
    versionSitesOf(files, moves, draft).filter((site) => isBehind(site, moves)),
    moves,
    draft,
  );
  const isOnline = settings.feeds && !settings.offline && sites.length > 0;
  const versionsOf = isOnline
    ? (await import("@skillwright/dotnet-projects/versions")).versionsOfMajor(workspace, settings, target)
    : undefined;
  const free = sites.filter((site) => isFree(site, moves, draft));
  const answers = new Map(
    await Promise.all(free.map(async (site) => [site, versionsOf && (await newestFor(site, versionsOf))] as const)),
  );
  const ready = free.filter((site) => hasVersion(site, answers.get(site), moves, draft));
  const held = heldWithEfCore(
    ready,
    sites.filter((site) => !ready.includes(site)),
    moves,
    draft,
  );

  let isUnchecked = false;
  for (const site of ready.filter((each) => !held.has(each))) {
    const [, open = "", old = "", close = ""] = PLAIN.exec(site.version) ?? [];
    const isFloat = old.includes("*");
    const newest = isFloat ? undefined : answers.get(site)?.newest;
    draft.edit(
      site.path,
      "package",
      site.range,
      open + (newest ?? firstVersionLike(old, target)) + close,
      site.ids.join(", "),
    );
    isUnchecked ||= !isFloat && !newest;
  }
  const failures = [...answers.values()].flatMap((answer) => answer?.failure ?? []);
  if (isUnchecked) {
    const why =
      failures.length > 0
        ? `No feed told of a later one: ${few(failures, 2)}.`
        : "With --feeds, the newest is looked up.";
    draft.checkout.warn(
      `Packages get ${target}.0.0, the release's first version, which needs checking: it lacks later security fixes. ${why}`,
    );
  }
}

/** Says so if not. Offline, only a package that ships with .NET, or soon after it, is known to have one. */
function hasVersion(
  { path, range, version, ids }: VersionSite,
  answer: Answer | undefined,
  { target }: Moves,
  draft: PlanDraft,
): boolean {
  const isLacking = answer !== undefined && answer.failure === undefined;
  const followsEfCore = ids.some((id) => familyOf(id) === "after-ef-core");
  if (answer?.newest || (!isLacking && !followsEfCore)) return true;
  const subject = `${few(ids)} ${version}${followsEfCore ? " works with one major version of EF Core, and" : ""} stays`;
  const why = isLacking ? `the feed has no stable ${target}.x` : `--feeds tells whether it has a ${target}.x`;
  draft.block(
    draft.placeOf(path, range.start),
    followsEfCore ? "follows-ef-core" : "no-version",
    `${subject}: ${why}.`,
    "warning",
  );
  return false;
}

/**
 * Those that a project that moves has. The portable packages of one file need each other's versions, so where projects
 * that stay have some of them too, all move or none: all only if a package that is tied to the target needs that.
 */
function dueAmong(sites: readonly VersionSite[], { target }: Moves, draft: PlanDraft): VersionSite[] {
  const hasMovers = ({ movers }: VersionSite) => movers.length > 0;
  const tied = sites.filter((site) => !isPortable(site) && hasMovers(site));
  const portable = Array.from(
    groupBy(sites.filter(isPortable), ({ path }) => path),
    ([path, own]) => {
      const first = own.find(hasMovers);
      if (!first || !own.some(({ servesStayer }) => servesStayer)) return own.filter(hasMovers);
      const outcome =
        tied.length > 0
          ? `move to ${target}.x for them too, which supports older targets`
          : `stay, and run on .NET ${target}`;
      draft.remark(
        draft.placeOf(path, first.range.start),
        "shared-version",
        `Projects that do not move share this file's Microsoft.Extensions and System packages. These ${outcome}.`,
      );
      return tied.length > 0 ? own.filter((site) => hasMovers(site) || site.servesStayer) : [];
    },
  );
  return [...tied, ...portable.flat()];
}

function isPortable({ ids }: VersionSite): boolean {
  return ids.every((id) => familyOf(id) === "portable");
}

/** It is versioned with the runtime, and is of an earlier release. */
function isBehind({ version, ids }: VersionSite, { target, workspace }: Moves): boolean {
  const major = Number(/\d+/.exec(version)?.[0]);
  // Before .NET 5, System.* had numbers of its own, and ASP.NET Core 2 was made of packages that have since ended.
  const isOfARelease = (id: string) => major >= 5 || (!/^System\./i.test(id) && major >= 2);
  const hasProvider = () =>
    workspace.allProjects.some(({ packages }) => packages.some(({ id }) => /^Npgsql\.EntityFrameworkCore/i.test(id)));
  const follows = (id: string) =>
    familyOf(id) !== undefined && isOfARelease(id) && (familyOf(id) !== "npgsql" || hasProvider());
  return major < target && ids.some(follows);
}

/** Says what ties it, if anything does. */
function isFree(site: VersionSite, moves: Moves, draft: PlanDraft): boolean {
  const { path, range, version, ids, users, movers } = site;
  const place = draft.placeOf(path, range.start);
  const strangers = ids.filter((id) => !familyOf(id));
  const names = few(ids.filter(familyOf));
  const isNew = (moniker: string) => (releaseOf(moniker) ?? 0) >= moves.target;
  const stayers = users.filter((project) => !movers.includes(project) && !project.targetFrameworks.every(isNew));
  const goal = `${moves.target}.x`;
  if (strangers.length > 0)
    draft.remark(
      place,
      "shared-version",
      `${names} should move to ${goal}, but this version also serves ${few(strangers)}. Give them a property each.`,
    );
  else if (!isPortable(site) && stayers.length > 0)
    draft.remark(
      place,
      "shared-version",
      `This version stays, since it also serves projects that do not move. It runs on .NET ${moves.target}. Move it to ${goal} with the last of them.`,
    );
  else if (!PLAIN.test(version))
    draft.remark(place, "version-range", `${names} has the range ${version}. Give it one for ${goal} by hand.`);
  else return true;
  return false;
}

/** The newest version that all the packages of a site have. */
async function newestFor({ ids, users: [project] }: VersionSite, versionsOf: VersionsOf): Promise<Answer> {
  const lists: string[][] = [];
  for (const answer of await Promise.all(ids.flatMap((id) => (project ? versionsOf(project, id) : [])))) {
    if ("failure" in answer) return answer;
    lists.push(answer);
  }
  return { newest: lists[0]?.find((version) => lists.every((list) => list.includes(version))) };
}
