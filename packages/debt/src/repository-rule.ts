import type { Hit, Rule } from "@skillwright/findings";
import type { Endpoint } from "@skillwright/surface";
import type { Facts } from "./collect.ts";
import type { Resting } from "./gaps.ts";

/** In the ranking, `measure` counts by its logarithm and `weight` in full. */
export interface DebtHit extends Hit {
  weight?: number;
  /** The day on which its line last changed. */
  changedOn?: string | undefined;
  /** The same for all the places of one mistake. It is never shown. */
  decision?: string | undefined;
  /** What the first finding of its decision calls it. Places that have such a name are one mistake whatever their grades. */
  listedAs?: string;
  /** The endpoints that it is about. A baseline may know it by any of them. */
  routes?: readonly Endpoint[];
}

/** A rule that joins what is known of a whole repository. Only the debt report has these. */
export interface RepositoryRule extends Rule<Facts, DebtHit[] | Promise<DebtHit[]>>, Resting {
  /**
   * Its hits cost much, so they are kept on disk until a file changes. They must be plain data, and follow from the files
   * alone: not from git, coverage, a feed or the date. Of the gaps, it may use only `add`.
   */
  isKept?: boolean;
}
