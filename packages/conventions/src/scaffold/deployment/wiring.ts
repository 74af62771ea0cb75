import type { Project } from "@skillwright/dotnet-projects";
import type { Edit, Range, TextEntry } from "@skillwright/edits";
import type { RepoFile } from "@skillwright/repo";
import type { Job } from "../job.ts";
import type { ListingFile } from "./listing-files.ts";
import type { NewNames } from "./new-names.ts";
import type { ServiceIndex } from "./service-index.ts";

/** What each kind of deployment file is wired with. */
export interface Wiring {
  job: Job;
  /** The exemplar, as the index knows it. */
  exemplar: Project;
  index: ServiceIndex;
  names: NewNames;
  /** The programs that know every service: gateways, and dashboards of health checks. */
  overseers: ReadonlySet<Project>;
  /** Whether a file belongs to another application of the repository. */
  isForeign(file: RepoFile): boolean;
}

/** Whether a file is in the tests of a program that knows every service. */
export function testsOverseer({ job, overseers }: Wiring, file: RepoFile): boolean {
  const holder = job.codebase.workspace.ownerOf(file);
  return (
    holder?.kind === "test" && [...overseers].some(({ path }) => holder.references.some((each) => each.path === path))
  );
}

/** An entry of the exemplar's, of which the new service gets a copy. */
export interface OwnEntry {
  file: ListingFile;
  entry: TextEntry;
  /** The entry that the copy follows, if it is not the original. */
  after?: TextEntry;
  /** Set if the copy goes into a new file like the original's: the part of that file which the copies replace. */
  replaces?: Range | undefined;
  /** The texts of other services' entries in the same list. */
  siblings: readonly string[];
  /** Parts that are not renamed, with the text that the copy has for each. */
  fixed?: readonly Edit[];
  /** Names that are new in this entry alone. */
  renamed?: ReadonlyMap<string, string>;
}
