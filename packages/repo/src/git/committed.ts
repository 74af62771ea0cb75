import { type Git, NO_DIFF_PROGRAMS } from "./git.ts";

/** Tests whether a file, by its real path, stands in the last commit as it is read. */
export async function committedFiles(git: Git): Promise<(absolute: string) => boolean> {
  const [tracked, changed] = await Promise.all([
    git.trackedFiles(git.top),
    git.commit ? "" : git.run("diff", "--name-only", "--no-renames", "-z", ...NO_DIFF_PROGRAMS, "HEAD", "--"),
  ]);
  const [known, differing] = [new Set(tracked), new Set(changed.split("\0"))];
  return (absolute) => known.has(absolute) && !differing.has(git.pathOf(absolute));
}

/** Whether what is read is a commit and nothing more: no change, and no other file, even an ignored one. */
export async function isExactly(git: Git, commit: string): Promise<boolean> {
  if (git.commit) return git.commit === commit;
  const [changed, others] = await Promise.all([
    git.run("diff", "--name-only", ...NO_DIFF_PROGRAMS, commit, "--"),
    git.run("ls-files", "--others", "--directory"),
  ]);
  return changed === "" && others === "" && (await git.run("rev-parse", "HEAD")).trim() === commit;
}
