import { dirname, join } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { type Checkout, Git, GitError, type Location } from "@skillwright/repo";

/**
 * Many a `.gitignore` names `launchSettings.json` or `appsettings.Development.json` after they were committed. Those that
 * git tracks are read, and one developer's own are not. `listed` are the files that are not ignored.
 */
export async function ignoredSettingsOf(
  checkout: Checkout,
  project: Project,
  isSettings: (name: string) => boolean,
  listed: readonly Location[],
): Promise<Location[]> {
  const { roots } = checkout;
  const home = dirname(project.absolute);
  const ignored = [home, join(home, "Properties")]
    .filter((folder) => roots.find(folder) && roots.isFolder(folder))
    .flatMap((folder) =>
      roots.tree.entriesOf(folder).flatMap(({ name }) => (isSettings(name) && roots.find(join(folder, name))) || []),
    )
    .filter(({ absolute }) => !listed.some((file) => file.absolute === absolute));
  if (ignored.length === 0) return [];
  try {
    const tracked = (await Git.around(checkout, home)?.trackedFiles(home)) ?? [];
    return ignored.filter(({ absolute }) => tracked.includes(absolute));
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    checkout.warn(`Settings files that git ignores were not read, tracked or not: ${error.message}.`);
    return [];
  }
}
