import { defineRule } from "@skillwright/findings/rule";
import { groupBy } from "@skillwright/repo";
import { number } from "@skillwright/tool-kit";
import type { RepositoryRule } from "../../repository-rule.ts";

/** One suppression is a decision. Many of one kind in one project are a check that has been given up. */
const PILE = 10;

export const suppressionPile = defineRule<RepositoryRule>({
  id: "suppression-pile",
  severity: "medium",
  confidence: "certain",
  equivalents: ["S1309"],
  restsOn: ["csharp"],
  silencedOnlyBy: "its id or an equivalent",
  reports: `${PILE} or more suppressions of one warning, or \`#nullable disable\` directives, in one project.`,
  why: "A check that is switched off this often no longer protects anything.",
  fix: "Fix the warnings and remove the suppressions. If the check is not wanted, switch it off once, in .editorconfig or the project file.",
  check({ csharp, projectOf }) {
    const all = csharp.flatMap(({ path, role, suppressions }) =>
      (role === "source" ? suppressions : [])
        .filter(({ kind }) => kind !== "nosonar")
        .map(({ kind, id, line }) => ({
          path,
          line,
          what: kind === "nullable" ? "#nullable disable" : `suppressions of ${id}`,
        })),
    );
    return [...groupBy(all, ({ what }) => what)].flatMap(([what, alike]) =>
      [...groupBy(alike, ({ path }) => projectOf(path))].flatMap(([project, pile]) => {
        if (pile.length < PILE) return [];
        const whole = pile.length < alike.length ? `, of ${number(alike.length)} in all` : "";
        return {
          path: project?.path ?? pile[0].path,
          line: project ? 1 : pile[0].line,
          message: `${number(pile.length)} ${what}${project ? ` in ${project.name}` : ""}${whole}.`,
          subject: what,
          // The files of a pile are hot and cold alike, so its size stands in for heat.
          weight: pile.length / PILE,
        };
      }),
    );
  },
});
