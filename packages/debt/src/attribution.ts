// Gives each finding its owner, a few lines of its code, and what a link to the remote repository needs.
import { resolve } from "node:path";
import { type Breach, isAtLeast } from "@skillwright/findings";
import { committedFiles, Git, GitError, groupBy, ordinal, remoteOf } from "@skillwright/repo";
import { type Manifest, withPaths } from "@skillwright/surface/manifest";
import { excerptReader } from "./code-lines.ts";
import type { Facts } from "./collect.ts";
import { readOwnersFile } from "./owners/owners-file.ts";
import type { RankedFinding, RepositoryRow } from "./report/schema.ts";

const MOST_AUTHORS = 2;

interface Attributed {
  findings: RankedFinding[];
  /** What the repository's row says of its owners and its remote. */
  row: Pick<RepositoryRow, "owners" | "serviceOwners" | "remote">;
}

export async function attribute(
  facts: Facts,
  findings: readonly RankedFinding[],
  breaches: readonly Breach[],
  services: readonly Manifest[] = [],
): Promise<Attributed> {
  const { checkout, start, authorsOf } = facts;
  const { remote, isCommitted } = (await publishedAt(facts)) ?? {};
  const ownersFile = readOwnersFile(checkout, start, remote?.forge);
  const excerptOf = excerptReader(checkout, breaches);
  const attributed = await checkout.map("Finding owners", findings, (found): RankedFinding => {
    const owners = ownersFile?.ownersOf(found.path) ?? [];
    const authors = owners.length === 0 ? mainAuthors(authorsOf?.get(found.path) ?? []) : [];
    const excerpt = isAtLeast(found.severity, "high") && excerptOf(found);
    return {
      ...found,
      owners,
      ...(authors.length > 0 && { authors }),
      ...(excerpt && { excerpt }),
      ...(isCommitted?.(resolve(checkout.roots.first, found.path)) === false && { uncommitted: true }),
    };
  });
  const ownership = ownersFile && {
    owners: ownersFile.owners,
    serviceOwners: pathsIn(services).map((path) => ({ path, owners: ownersFile.ownersOf(path) })),
  };
  return { findings: attributed, row: { ...ownership, ...(remote && { remote }) } };
}

function pathsIn(services: readonly Manifest[]): string[] {
  const paths = new Set<string>();
  const note = (path: string) => {
    paths.add(path);
    return path;
  };
  for (const service of services) withPaths(service, note);
  return [...paths].sort(ordinal);
}

async function publishedAt({ checkout, start, history }: Facts) {
  const git = history.head === undefined ? undefined : Git.around(checkout, start.absolute);
  try {
    const remote = git && (await remoteOf(git));
    if (!git || !remote) return undefined;
    return { remote: { ...remote, folder: git.pathOf(start.absolute) }, isCommitted: await committedFiles(git) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    checkout.warn(`The report has no links to the code: ${error.message}.`);
    return undefined;
  }
}

/** `changes` has the author of each change to one file. */
function mainAuthors(changes: readonly string[]): string[] {
  return [...groupBy(changes, (author) => author)]
    .sort(([a, own], [b, other]) => other.length - own.length || ordinal(a, b))
    .slice(0, MOST_AUTHORS)
    .map(([author]) => author);
}
