import { didYouMean, groupBy, InputError, ordinal, some } from "@skillwright/repo";
import { repositoryFinder, totalsOf, worseFirst } from "../report/groups.ts";
import type { DebtReport, RankedFinding, RepositoryRow, TeamRow } from "../report/schema.ts";
import { NO_OWNER } from "./no-owner.ts";

/** A row for each owner, the worst first, and a last one for what has none. A finding counts for each of its owners. */
export function teamsOf(report: DebtReport): TeamRow[] | undefined {
  const declared = declaredOwners(report.repositories);
  if (declared.length === 0) return undefined;
  const repositoryOf = repositoryFinder(report);
  const owned = groupBy(
    report.findings.flatMap((found) => ownersOrNone(found).map((owner) => ({ owner, found }))),
    ({ owner }) => owner.toLowerCase(),
  );
  const rowOf = (owner: string): TeamRow => {
    const findings = owned.get(owner.toLowerCase())?.map(({ found }) => found) ?? [];
    return {
      owner,
      totals: totalsOf(findings),
      new: findings.filter(({ status }) => status === "new").length,
      repositories: [...new Set(findings.flatMap(({ path }) => repositoryOf(path)?.name ?? []))].sort(ordinal),
    };
  };
  // In a narrowed report, an empty row would pass for a clean one.
  const teams = declared.filter((owner) => !report.narrowed || owned.has(owner.toLowerCase())).map(rowOf);
  teams.sort((a, b) => worseFirst(a.totals, b.totals) || ordinal(a.owner, b.owner));
  return owned.has(NO_OWNER) ? [...teams, rowOf(NO_OWNER)] : teams;
}

/** The owners that a caller means. The `@` and the organization may be left out. */
export function ownersNamed(repositories: readonly RepositoryRow[], typed: string): string[] {
  const wanted = typed.trim().toLowerCase();
  if (wanted === NO_OWNER) return [NO_OWNER];
  const declared = declaredOwners(repositories);
  if (declared.length === 0) throw new InputError('No CODEOWNERS file names an owner here. Leave out "owner".');
  const exact = declared.filter((owner) => [wanted, `@${wanted}`].includes(owner.toLowerCase()));
  const named = exact.length > 0 ? exact : declared.filter((owner) => owner.toLowerCase().endsWith(`/${wanted}`));
  if (named.length > 0) return named;
  throw new InputError(
    `CODEOWNERS does not name "${typed}".${didYouMean(typed, declared)} It names ${some(declared, 20)}. For findings without an owner, give "${NO_OWNER}".`,
  );
}

export function ownersOrNone({ owners }: Pick<RankedFinding, "owners">): string[] {
  return owners?.length ? owners : [NO_OWNER];
}

function declaredOwners(repositories: readonly RepositoryRow[]): string[] {
  const all = repositories.flatMap(({ owners = [] }) => owners);
  return Array.from(groupBy(all, (owner) => owner.toLowerCase()).values(), ([first]) => first);
}
