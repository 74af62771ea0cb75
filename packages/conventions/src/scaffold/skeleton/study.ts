import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import type { Domain } from "./domain.ts";
import type { ExemplarFile } from "./sources.ts";

/** What is known of the exemplar before anything is cut from it. */
export interface Study {
  job: Job;
  exemplar: Exemplar;
  sources: readonly ExemplarFile[];
  domain: Domain;
}
