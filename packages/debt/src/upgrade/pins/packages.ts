// Packages that are versioned with the runtime.
import { few, type NetworkSettings, type Project } from "@skillwright/dotnet-projects";
import type { VersionsOf } from "@skillwright/dotnet-projects/versions";
import { count } from "@skillwright/repo";
import type { Draft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { firstVersionLike, releasesOf } from "../releases.ts";
import { familyOf } from "./package-families.ts";
import { type VersionSite, versionSitesOf } from "./package-sites.ts";
import type { PinFile } from "./pin-file.ts";

/** A version or a float, by itself or in the brackets that make it exact. */
const PLAIN = /^(\[?)(\d[\w.*+-]*)(\]?)$/;
const EF_CORE = /EntityFrameworkCore/i;

export async function movePackages(
  files: readonly PinFile[],
  settings: NetworkSettings,
  moves: Moves,
  draft: Draft,
): Promise<void> {
  const { target, workspace } = moves;
  if (moves.moving.size === 0) return;
  const sites = versionSitesOf(files, moves, draft).filter((site) => isDue(site, moves));
  const isOnline = settings.feeds && !settings.offline && sites.length > 0;
  const versionsOf = isOnline
    ? (await import("@skillwright/dotnet-projects/versions")).versionsOfMajor(workspace, settings, target)
    : undefined;
  const free = sites.filter((site) => isFree(site, moves, draft));
  const answers = await Promise.all(free.map((site) => versionsOf && newestFor(site, versionsOf)));

  const unchecked: string[] = [];
  const failures = new Set<string>();
  for (const [index, { path, range, version, ids }] of free.entries()) {
    const [answer, place, names] = [answers[index], draft.placeOf(path, range.start), few(ids)];
    const [, open = "", old = "", close = ""] = PLAIN.exec(version) ?? [];
    const followsEfCore = ids.some((id) => familyOf(id) === "after-ef-core");
    if (answer?.failure) failures.add(answer.failure);
    if (answer && !answer.failure && !answer.newest)
      draft.block(
        place,
        "no-version",
        `The feed has no stable ${target}.x of ${names}${followsEfCore ? `, which works with one major version of EF Core. Keep EF Core at ${Number.parseInt(old, 10)}.x until it has` : ""}.`,
      );
    else if (followsEfCore && !answer?.newest)
      draft.block(
        place,
        "follows-ef-core",
        `${names} ${version} works with one major version of EF Core. Take its release for EF Core ${target}, or keep EF Core at its present version, which runs on .NET ${target} too.`,
      );
    else {
      const isFloat = old.includes("*");
      draft.edit(
        path,
        "package",
        range,
        open + ((!isFloat && answer?.newest) || firstVersionLike(old, target)) + close,
        ids.join(", "),
      );
      if (!isFloat && !answer?.newest) unchecked.push(...ids);
    }
  }
  if (unchecked.length > 0) {
    const why =
      failures.size > 0
        ? `No feed told of a later one: ${few([...failures], 2)}.`
        : "With --feeds, the newest is looked up.";
    draft.checkout.warn(
      `${count(new Set(unchecked).size, "package")} get ${target}.0.0, the release's first version, which needs checking: it lacks later security fixes. ${why}`,
    );
  }
}

/** It is of an earlier release, and a project that moves needs it. */
function isDue({ version, ids, movers }: VersionSite, { target, workspace }: Moves): boolean {
  const major = Number(/\d+/.exec(version)?.[0]);
  // Before .NET 5, System.* had numbers of its own, and ASP.NET Core 2 was made of packages that have since ended.
  const isOfARelease = (id: string) => major >= 5 || (!/^System\./i.test(id) && major >= 2);
  const hasProvider = () =>
    workspace.allProjects.some(({ packages }) => packages.some(({ id }) => /^Npgsql\./i.test(id) && EF_CORE.test(id)));
  const follows = (id: string) =>
    familyOf(id) !== undefined && isOfARelease(id) && (familyOf(id) !== "npgsql" || hasProvider());
  return movers.length > 0 && major < target && ids.some(follows);
}

/** Says what ties it, if anything does. */
function isFree({ path, range, version, ids, users, movers }: VersionSite, moves: Moves, draft: Draft): boolean {
  const place = draft.placeOf(path, range.start);
  const strangers = ids.filter((id) => !familyOf(id));
  const names = few(ids.filter(familyOf));
  const stays = (project: Project) =>
    !movers.includes(project) && !releasesOf(project).every((each) => each >= moves.target);
  const isPortable = ids.every((id) => familyOf(id) === "portable");
  const stayers = users.filter(
    (project) => stays(project) || (!movers.includes(project) && releasesOf(project).length === 0),
  );
  const goal = `${moves.target}.x`;
  if (strangers.length > 0)
    draft.remark(
      place,
      "shared-version",
      `${names} should move to ${goal}, but this version also serves ${few(strangers)}. Give them a property each.`,
    );
  else if (!isPortable && stayers.length > 0)
    draft.remark(
      place,
      "shared-version",
      `${names} stays at ${version}, since ${few(stayers.map(({ name }) => name))} takes this version too and does not move. It runs on .NET ${moves.target}; move it to ${goal} with the last of them.`,
    );
  else if (!PLAIN.test(version))
    draft.remark(place, "version-range", `${names} has the range ${version}. Give it one for ${goal} by hand.`);
  else return true;
  return false;
}

/** The newest version that all the packages of a site have. */
async function newestFor(
  { ids, movers: [project] }: VersionSite,
  versionsOf: VersionsOf,
): Promise<{ newest?: string | undefined; failure?: string }> {
  const lists: string[][] = [];
  for (const answer of await Promise.all(ids.flatMap((id) => (project ? versionsOf(project, id) : [])))) {
    if ("failure" in answer) return answer;
    lists.push(answer);
  }
  return { newest: lists[0]?.find((version) => lists.every((list) => list.includes(version))) };
}
