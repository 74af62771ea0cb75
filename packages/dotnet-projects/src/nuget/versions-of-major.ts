import type { Project } from "../msbuild/project.ts";
import type { Workspace } from "../msbuild/workspace.ts";
import { FeedError } from "./feed-policy.ts";
import { Feeds } from "./feeds.ts";
import { type NetworkSettings, realSurroundings } from "./network.ts";
import { compareVersions, isPrerelease, normalizeVersion } from "./version.ts";

/** The stable, listed versions of a package that have one major version, the newest first, or why none can be told. */
export type VersionsOf = (project: Project, id: string) => Promise<string[] | { failure: string }>;

export function versionsOfMajor({ files }: Workspace, settings: NetworkSettings, major: number): VersionsOf {
  const feeds = new Feeds(files, settings, realSurroundings());
  return async (project, id) => {
    try {
      const told = await feeds.releases(project, id, { parts: [major], labels: [] });
      return told
        .flatMap(({ data }) => data)
        .flatMap(({ version, listed }) =>
          listed && !isPrerelease(version) && version.parts[0] === major ? version : [],
        )
        .sort((a, b) => compareVersions(b, a))
        .map(normalizeVersion);
    } catch (error) {
      if (!(error instanceof FeedError)) throw error;
      return { failure: error.message };
    }
  };
}
