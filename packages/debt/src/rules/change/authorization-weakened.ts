import type { Hit } from "@skillwright/findings";
import { defineRule } from "@skillwright/findings/rule";
import { groupBy, type Hunk, some } from "@skillwright/repo";
import { titleOf } from "../../contracts/counterparts.ts";
import { fleetsOf } from "../../contracts/fleets.ts";
import { rolesIn, type Weakening, weakeningsOf } from "../../contracts/weakenings.ts";
import type { ChangeFacts } from "../../review/change-facts.ts";
import type { ChangeRule } from "../../review/change-rule.ts";

const MOST_LISTED = 3;
/** Reasons that hold for a whole program, so that one edit changes them everywhere. */
const PROGRAM_WIDE = /^(?:fallback policy|global )|whose policy/;
const GUARDING = /Authoriz|Anonymous|Policy|Require|Filter|Middleware/i;

export const authorizationWeakened = defineRule<ChangeRule>({
  id: "authorization-weakened",
  severity: "high",
  confidence: "certain",
  equivalents: [],
  cwe: 862,
  reports:
    "An endpoint, of any method, that loses its guard, a policy or a role, admits a further role, has a policy that is redefined to ask for less, is made anonymous, or is no longer kept to development. One cause is one finding, however many endpoints it opens. A guard that can no longer be read is medium. One policy exchanged for another is not reported, and checks inside a handler are left to `access-check-changed`.",
  why: "A guard is one line that is easily lost in a merge or a clean-up, and every test that signs in still passes.",
  fix: "Put the guard back, or dismiss the finding with the reason why these callers may pass.",
  async check(facts) {
    const isChanged = (path: string) => facts.files.some((file) => file.path === path);
    const causes = groupBy(weakeningsOf(await fleetsOf(facts)), (each) => {
      const { cause } = wordsFor(each);
      const isWide = [each.before, each.after].some(({ reason = "" }) => PROGRAM_WIDE.test(reason));
      return `${cause} ${!isWide && isChanged(each.after.path) ? each.after.path : ""}`;
    });
    return Array.from(causes.values(), (group): Hit => {
      const [first] = group;
      const { cause, effect, fix } = wordsFor(first);
      const titles = [...new Set(group.map(({ after }) => titleOf(after)))];
      const isShared =
        titles.length > 1 || PROGRAM_WIDE.test(first.before.reason ?? "") || !isChanged(first.after.path);
      const { path, line } = (isShared && editedGuard(facts, first.after)) || first.after;
      return {
        ...{ path, line, fix, subject: titleOf(first.after), measure: titles.length },
        message: `${effect} ${some(titles, MOST_LISTED)}: ${cause}.`,
        ...gradeOf(group),
      };
    });
  },
});

function wordsFor({ before, after, loss }: Weakening): { effect: string; cause: string; fix: string } {
  const guard = before.reason ?? "its guard";
  switch (loss.kind) {
    case "opened":
      return {
        effect: "Anyone can now call",
        ...(after.reason
          ? {
              cause: `anonymous callers are let in by ${after.reason}`,
              fix: `Undo ${after.reason}, unless this is meant to be public.`,
            }
          : { cause: `${guard} no longer applies`, fix: `Put back ${guard}, unless this is meant to be public.` }),
      };
    case "in doubt":
      return {
        effect: "It can no longer be told who may call",
        cause: `in place of ${guard} there is ${after.reason}`,
        fix: "Check that a caller who is not signed in is still refused.",
      };
    case "in production":
      return {
        effect: "Anyone can now call",
        cause: "only development served it before",
        fix: "Map it under `IsDevelopment()` again, or give it a guard.",
      };
    case "relaxed": {
      const dropped = loss.dropped.map((entry) =>
        rolesIn(entry).length > 0
          ? `role ${rolesIn(entry).join(" or ")}`
          : before.policies.includes(entry)
            ? `policy ${entry}`
            : entry,
      );
      const causes = [
        ...dropped.map((each) => `${each} is no longer asked for`),
        ...loss.addedRoles.map((role) => `role ${role} is let in`),
      ];
      const steps = [
        ...dropped.map((each) => `ask for ${each} again`),
        ...loss.addedRoles.map((role) => `take role ${role} out`),
      ];
      return {
        effect: "More users can now call",
        cause: causes.join(", and "),
        fix: `Unless they are meant to, ${steps.join(" and ")}.`,
      };
    }
  }
}

function gradeOf(group: readonly Weakening[]): Pick<Hit, "severity" | "confidence"> {
  if (group.some(({ loss }) => loss.kind === "in doubt")) return { severity: "medium", confidence: "review" };
  return group.every(({ isGuess, before }) => isGuess || before.authorization === "unknown")
    ? { confidence: "likely" }
    : {};
}

/** For a guard that is set away from its endpoints: the edit nearest to them that speaks of one. */
function editedGuard(
  facts: ChangeFacts,
  near: { path: string; line: number },
): { path: string; line: number } | undefined {
  const folders = near.path.split("/");
  const closeness = (path: string) =>
    path === near.path ? folders.length : path.split("/").findIndex((part, index) => part !== folders[index]);
  const distance = ({ added: [first] }: Hunk) => Math.abs(first - near.line);
  const sources = facts.files.filter(({ path }) => /\.(?:cs|config|json|cshtml|razor)$/i.test(path));
  for (const { path, before, after, hunks } of sources.sort((a, b) => closeness(b.path) - closeness(a.path))) {
    const old = (before && facts.before.checkout.text(before))?.split("\n") ?? [];
    const present = (after && facts.after.checkout.text(after))?.split("\n") ?? [];
    const hunk = hunks
      .toSorted((a, b) => distance(a) - distance(b))
      .find(({ removed, added }) =>
        [...old.slice(removed[0] - 1, removed[1]), ...present.slice(added[0] - 1, added[1])].some((line) =>
          GUARDING.test(line),
        ),
      );
    if (hunk) return { path, line: Math.max(1, Math.min(hunk.added[0], present.length)) };
  }
  return undefined;
}
