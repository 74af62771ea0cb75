import { join } from "node:path";
import { InputError } from "../input-error.ts";
import { type Git, NO_DIFF_PROGRAMS } from "./git.ts";
import { GitError } from "./git-process.ts";

/** How a file differs from an earlier commit. */
export interface Change {
  /** Git does not track it, or it was not at this path. */
  isNew: boolean;
  /** The runs of lines that were added or rewritten. None for a file that was only moved, cut or deleted. */
  lines: [first: number, last: number][];
}

/** Lines that were put in the place of others. A run with no lines ends just before it starts, where the others go. */
export interface Hunk {
  removed: [first: number, last: number];
  added: [first: number, last: number];
}

/** One file's part in a change, by real paths. */
export interface FileDifference {
  /** Where it was. Undefined for a new file. */
  from: string | undefined;
  /** Where it is. Undefined for a deleted file. */
  to: string | undefined;
  hunks: Hunk[];
}

const ALL_LINES: Hunk = { removed: [1, 0], added: [1, Infinity] };

/** What has changed since HEAD parted from a ref, committed or not, by real path. */
export async function changesSince(git: Git, ref: string): Promise<Map<string, Change>> {
  const differences = await differencesFrom(git, await mergeBase(git, ref), ref);
  return new Map(
    differences.map(({ from, to, hunks }) => [
      to ?? from ?? "",
      { isNew: to !== undefined && from !== to, lines: hunks.map(({ added }) => added).filter(([a, b]) => a <= b) },
    ]),
  );
}

/** How the files differ from the commit `base`, committed or not. `ref` is what the caller calls it. */
export async function differencesFrom(git: Git, base: string, ref: string): Promise<FileDifference[]> {
  const ends = git.commit ? [base, git.commit] : [base];
  const diff = ["diff", ...NO_DIFF_PROGRAMS, "--find-renames", "--unified=0", "--inter-hunk-context=0"];
  const [output, untracked] = await Promise.all([
    git
      .run(...diff, "--raw", "--patch", "-z", "--src-prefix=a/", "--dst-prefix=b/", ...ends, "--")
      .catch(async (error: unknown) => {
        throw error instanceof GitError ? await cannotCompare(git, ref, ends, error) : error;
      }),
    git.commit ? "" : git.run("ls-files", "--others", "--exclude-standard", "-z"),
  ]);
  const added = untracked.split("\0").filter(Boolean);
  return [
    ...readDiff(output, git.top),
    ...added.map((path) => ({ from: undefined, to: join(git.top, path), hunks: [ALL_LINES] })),
  ];
}

/** The commit at which HEAD parted from a ref. As in a pull request, what the ref has gained since is no change. */
export async function mergeBase(git: Git, ref: string): Promise<string> {
  if (/\S\.\.|^\.\./.test(ref))
    throw new InputError(
      `"${ref}" is a range, but the comparison is always with your working files. Check out the end of the range, and give only its start.`,
    );
  try {
    return (await git.run("merge-base", "--end-of-options", ref, git.head)).trim();
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const cause = /failed: 1$/.test(error.message) ? `it shares no commit with ${git.head}` : error.message;
    const isShallow = (await git.run("rev-parse", "--is-shallow-repository").catch(() => "")).trim() === "true";
    const advice = isShallow
      ? 'This is a shallow clone: run "git fetch --unshallow", or in CI check out with a fetch depth of 0'
      : "Name a branch, tag or commit that has been fetched, such as origin/main";
    throw new InputError(`Cannot compare with "${ref}": ${cause}. ${advice}.`);
  }
}

async function cannotCompare(git: Git, ref: string, ends: string[], { message }: GitError): Promise<InputError> {
  const isPartial = /^(?:remote\..*\.promisor|extensions\.partialclone)=/m.test(await git.run("config", "--list"));
  const fetch = `git diff --stat ${ends.map((id) => id.slice(0, 12)).join(" ")}`;
  const cause = isPartial
    ? `this partial clone lacks the earlier files, and Skillwright fetches nothing. Run "${fetch}" once, which does`
    : message;
  return new InputError(`Cannot compare with "${ref}": ${cause}.`);
}

/** The raw listing spells paths without quoting. The patches follow it, in the same order. */
function readDiff(output: string, top: string): FileDifference[] {
  const end = output.indexOf("\0\0") + 1;
  const patches = output
    .slice(end + 1)
    .split(/(?:^|\n)diff --git /)
    .slice(1);
  const entries = output.slice(0, end).matchAll(/:[^\0]* (?:[RC]\d+\0([^\0]*)|([A-Z])\d*)\0([^\0]*)\0/g);
  return Array.from(entries, ([, movedFrom, status, path = ""]) => {
    // A change of type, such as a link that became a file, is a deletion and then an addition.
    const patch = patches.splice(0, status === "T" ? 2 : 1).join("\n");
    return {
      from: status === "A" ? undefined : join(top, movedFrom ?? path),
      to: status === "D" ? undefined : join(top, path),
      hunks: Array.from(patch.matchAll(/\n@@ -(\S+) \+(\S+) @@/g), ([, removed = "", added = ""]) => ({
        removed: runOf(removed),
        added: runOf(added),
      })),
    };
  });
}

/** Git gives an empty run the number of the line before it. */
function runOf(range: string): [number, number] {
  const [first = 0, length = 1] = range.split(",").map(Number);
  return length === 0 ? [first + 1, first] : [first, first + length - 1];
}
