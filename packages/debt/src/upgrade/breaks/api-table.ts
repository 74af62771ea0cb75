// What each release removed or made obsolete, from the table that `pnpm api-changes` writes.
import table from "./api-changes.json";

interface Verdict {
  /** The compiler's diagnostic, or `removed`. */
  id: string;
  message?: string;
  isError?: boolean;
  /** The compiler takes this overload only if no other fits, which the binder does not know. */
  isLastResort?: boolean;
}

interface Api {
  /** With its arity, as in ``List`1``. */
  type: string;
  member?: string;
  /** Present where only some overloads are meant. */
  parameters?: string;
  accessor?: string;
  isStatic?: boolean;
  /** Each release in which the verdict changes, with the verdict's index, or -1 for none. */
  history: number[][];
}

export interface ApiChange extends Api, Verdict {
  since: number;
}

const apis: Api[] = table.apis;
const verdicts: Verdict[] = table.verdicts;

export const OLDEST_KNOWN = Math.min(...table.releases);
export const NEWEST_KNOWN = Math.max(...table.releases);

/** The APIs on which the compiler says something new. */
export function apiChanges(from: number, to: number): ApiChange[] {
  return apis.flatMap((api) => {
    const stepAt = (release: number) => api.history.findLast(([since = 0]) => since <= release) ?? [];
    const [[, old = -1], [since = 0, now = -1]] = [stepAt(Math.max(from, OLDEST_KNOWN)), stepAt(to)];
    const [before, after] = [verdicts[old], verdicts[now]];
    return after && (after.id !== before?.id || after.isError !== before.isError) ? { ...api, ...after, since } : [];
  });
}

/** Whether the newest release holds a package already. With `hasAspNet`, ASP.NET Core's shared framework counts too. */
export function isProvided(id: string, hasAspNet: boolean): boolean {
  return table.provided.slice(0, hasAspNet ? 2 : 1).some((ids) => ids.includes(id.toLowerCase()));
}
