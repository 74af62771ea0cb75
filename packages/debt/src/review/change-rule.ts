import type { Hit, Rule } from "@skillwright/findings";
import type { Resting } from "../gaps.ts";
import type { ChangeFacts } from "./change-facts.ts";
import type { ChangedCode } from "./changed-code.ts";

/**
 * A rule that compares a repository before and after a change. A hit's path and line are those after it. Only for a
 * file that the change deletes are they those before it.
 */
export interface ChangeRule extends Rule<JudgedFacts, Hit[] | Promise<Hit[]>>, Resting {}

export interface JudgedFacts extends ChangeFacts {
  code: ChangedCode;
  /** If not, both sides have the same manifests, and a rule should not ask for them, which is costly. */
  mayAlterServices: boolean;
}
