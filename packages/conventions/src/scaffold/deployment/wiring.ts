import type { Project } from "@skillwright/dotnet-projects";
import type { Range, TextEntry } from "@skillwright/edits";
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
}

/** An entry of the exemplar's, of which the new service gets a copy. */
export interface OwnEntry {
  file: ListingFile;
  entry: TextEntry;
  /** The entry that the copy follows, if it is not the original. */
  after?: TextEntry;
  /** The texts of other services' entries in the same list. */
  siblings: readonly string[];
  /** Parts that are copied as they are. */
  kept?: readonly Range[];
  /** Names that are new in this entry alone. */
  renamed?: ReadonlyMap<string, string>;
}
