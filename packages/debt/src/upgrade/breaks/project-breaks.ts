// What will break in a project's own settings and packages.
import { few, isFalse, lockFileOf, type Project, retirementOf } from "@skillwright/dotnet-projects";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { hasExtendedCondition } from "../pins/monikers.ts";
import { monikerOf, releaseOf, releasesOf } from "../releases.ts";
import type { Blocker } from "../schema.ts";
import { isProvided, NEWEST_KNOWN } from "./api-table.ts";
import { isSilenced, severityIn } from "./warnings.ts";

interface Ending {
  since: number;
  id: RegExp;
  /** The package's first major version that is fine. */
  mendedIn?: number;
  severity: Blocker["severity"];
  advice: string;
}

/** Packages that a release ends or takes the place of. */
const ENDED: Ending[] = [
  {
    since: 3,
    id: /^Microsoft\.AspNetCore\.(?:App|All)$/i,
    severity: "error",
    advice: "is now a shared framework. Remove the reference",
  },
  {
    since: 10,
    id: /^System\.Linq\.Async$/i,
    mendedIn: 7,
    severity: "error",
    advice:
      "before 7.0 clashes with System.Linq.AsyncEnumerable, which .NET 10 holds. Remove it, and rename calls such as SelectAwait",
  },
  {
    since: 10,
    id: /^Microsoft\.AspNetCore\.Mvc\.Razor\.RuntimeCompilation$/i,
    severity: "warning",
    advice: "is obsolete in .NET 10. Use Hot Reload",
  },
  {
    since: 10,
    id: /^Microsoft\.Extensions\.ApiDescription\.Client$/i,
    severity: "warning",
    advice: "is deprecated in .NET 10. Run the generator's own tool",
  },
];

/** Their makers number them after .NET. An old one goes on working. */
const NUMBERED_ALIKE =
  /^(?:Serilog\.(?:AspNetCore|Extensions\.(?:Hosting|Logging)|Settings\.Configuration)|AspNet\.Security\.(?:OAuth|OpenId)\.\w+)$/i;

/** From .NET 8 on, the SDK knows no identifier that names a version or a distribution. */
const SPECIFIC_RID = /^(?:win\d+|(?:osx|ubuntu|debian|alpine|centos|rhel|fedora)\.?[\d.]+|ubuntu|debian|alpine)-/i;

export function findProjectBreaks(project: Project, moves: Moves, draft: PlanDraft): void {
  const { target } = moves;
  const [from = target] = releasesOf(project);
  const crosses = (release: number) => from < release && release <= target;
  for (const { id, origin, version, versionOrigin, unresolved } of project.packages) {
    const retirement = retirementOf(id, new Date());
    if (retirement)
      draft.block(
        origin,
        "retired-package",
        `${id} is retired, so its maker does not support it on .NET ${target}. Move to ${retirement.successor}.`,
        "warning",
      );
    const isMended = ({ mendedIn }: Ending) => mendedIn !== undefined && Number.parseInt(version ?? "", 10) >= mendedIn;
    const ended = ENDED.find((each) => crosses(each.since) && each.id.test(id) && !isMended(each));
    if (ended) draft.block(origin, "ended-package", `${id} ${ended.advice}.`, ended.severity);
    if (unresolved && version === null && /^(?:Microsoft|System)\./.test(id))
      draft.remark(
        unresolved,
        "unresolved-version",
        `${unresolved.reason}. If it is versioned with .NET, move it to ${target}.x by hand.`,
      );
    if (NUMBERED_ALIKE.test(id) && Number.parseInt(version ?? "", 10) < target)
      draft.remark(
        versionOrigin,
        "follows-runtime",
        `${id}: numbered after .NET by its maker. It stays, since ${target}.x may need later versions of other packages.`,
      );
    if (crosses(NEWEST_KNOWN) && isPruned(id, project, moves))
      draft.block(
        origin,
        "NU1510",
        `${id}: part of .NET ${target}, so restore warns of the reference. Remove it.`,
        severityIn(project, "NU1510"),
      );
  }
  for (const name of crosses(8) ? ["RuntimeIdentifier", "RuntimeIdentifiers"] : []) {
    const { value = "", origin } = project.property(name) ?? {};
    const specific = value.split(";").filter((rid) => SPECIFIC_RID.test(rid.trim()));
    if (origin && specific.length > 0)
      draft.block(
        origin,
        "NETSDK1083",
        `From .NET 8 on, the SDK does not know ${few(specific)}. Use a portable identifier, such as win-x64 or linux-x64.`,
      );
  }
  if (crosses(10)) findOpenApiClash(project, moves, draft);
  const lock = lockFileOf(project, moves.workspace.files);
  if (lock)
    draft.remark(
      { path: lock.path, line: 1 },
      "lock-file",
      "A locked restore fails until this is written again. Run `dotnet restore --force-evaluate`.",
    );
  if (moves.adding.has(project)) findLostPackages(project, moves, draft);
  else if (isPublished(project)) {
    const message = `This is published as a package, whose users will need .NET ${target} too. To keep them, list both targets.`;
    draft.remark(
      { path: project.path, line: project.frameworksOrigin.path === project.path ? project.frameworksOrigin.line : 1 },
      "published-library",
      message,
    );
  }
}

export function isPublished(project: Project): boolean {
  const isSet = (name: string) =>
    project.property(name)?.origin !== undefined && !isFalse(project.property(name)?.value);
  const isPackable = !isFalse(project.property("IsPackable")?.value);
  return project.kind === "library" && isPackable && ["PackageId", "IsPackable", "GeneratePackageOnBuild"].some(isSet);
}

/** ASP.NET Core's own package brings Microsoft.OpenApi 2, with which an earlier Swashbuckle cannot load. */
function findOpenApiClash(project: Project, { workspace }: Moves, draft: PlanDraft): void {
  const reached = workspace.graph.dependencies(project.path).flatMap((path) => workspace.projectAt(path) ?? []);
  const packages = [project, ...reached].flatMap((each) => each.packages);
  if (!packages.some(({ id }) => /^Microsoft\.AspNetCore\.OpenApi$/i.test(id))) return;
  for (const { id, version, versionOrigin } of packages)
    if (/^Swashbuckle\.AspNetCore(?:\.SwaggerGen)?$/i.test(id) && Number.parseInt(version ?? "", 10) < 10)
      draft.block(
        versionOrigin,
        "openapi-clash",
        "Before 10.0, Swashbuckle fails at start beside Microsoft.AspNetCore.OpenApi 10. Update it, or remove one of the two.",
      );
}

/** NuGet warns only if no target of the project needs the package. */
function isPruned(id: string, project: Project, moves: Moves): boolean {
  const hasAspNet =
    project.sdks.some(({ name }) => name === "Microsoft.NET.Sdk.Web") ||
    project.items("FrameworkReference").some(({ include }) => include === "Microsoft.AspNetCore.App");
  const isAllNew = !moves.adding.has(project) && project.targetFrameworks.every(releaseOf);
  const isOff = isFalse(project.property("RestoreEnablePackagePruning")?.value) || isSilenced("NU1510", project);
  return isAllNew && !isOff && isProvided(id, hasAspNet);
}

/** A condition that names an old target, and that we could not extend, gives the added one nothing. */
function findLostPackages(project: Project, { target }: Moves, draft: PlanDraft): void {
  const newest = project.targetFrameworks.find((moniker) => releaseOf(moniker) === releasesOf(project)[0]) ?? "";
  const added = project.packagesFor(newest.replace(/^[^-]+/, monikerOf(target)));
  for (const { id, origin, versionOrigin } of project.packagesFor(newest))
    if (
      ![origin, versionOrigin].some(({ path }) => hasExtendedCondition(path, draft)) &&
      !added.some((each) => each.id === id && each.version !== null)
    )
      draft.block(
        versionOrigin,
        "lost-package",
        `${id}: ${newest} gets it here, and ${monikerOf(target)} does not. Give the new target its own entry.`,
      );
}
