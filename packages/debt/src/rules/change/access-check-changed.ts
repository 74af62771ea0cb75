import { defineRule } from "@skillwright/findings/rule";
import { groupBy, roleOf } from "@skillwright/repo";
import { isCsharp } from "../../hotspots/rank.ts";
import { type AccessTest, accessTestsIn, mayTestAccess } from "../../review/access-tests.ts";
import type { ChangeRule } from "../../review/change-rule.ts";
import { bothSides } from "../../review/side.ts";

export const accessCheckChanged = defineRule<ChangeRule>({
  id: "access-check-changed",
  severity: "medium",
  confidence: "review",
  equivalents: [],
  reports:
    "A member that loses or alters a condition which depends on `IsInRole`, `HasClaim`, `AuthorizeAsync` or `IsInRoleAsync`. It cannot tell whether more callers pass or fewer. A test that is only laid out anew or moved to another member is not reported, nor is one that asks a helper of the team's own.",
  why: "A check in a method's body guards everything that calls the method, and no attribute or route shows that it has changed.",
  fix: "Work out who passes now that did not before, for each route that reaches it.",
  async check(facts) {
    const files = facts.files.flatMap(({ before, after }) => {
      const file = after ?? before;
      return file && isCsharp(file) && roleOf(file) === "source" ? { before, after } : [];
    });
    if (!files.some(({ before }) => before && mayTestAccess(facts.before, before))) return [];
    const tests = await bothSides(async (name) => {
      const found: AccessTest[] = [];
      for (const { [name]: file } of files)
        if (file && mayTestAccess(facts[name], file)) found.push(...(await accessTestsIn(facts[name], file)));
      return found;
    });
    const lacking = (own: AccessTest[], other: AccessTest[]) =>
      own.filter(({ member, form }) => !other.some((each) => each.member === member && each.form === form));
    const gained = lacking(tests.after, tests.before);
    const lost = lacking(tests.before, tests.after).filter(({ form }) => !gained.some((each) => each.form === form));
    const remaining = [...facts.code.all.after.values()].flat();

    return [...groupBy(lost, ({ member }) => member)].flatMap(([member, [old]]) => {
      if (!remaining.some(({ qualified }) => qualified === member)) return [];
      const replacement = gained.find((each) => each.member === member);
      const { path, line } = replacement ?? facts.placeAfter(old);
      const name = member.split(".").slice(-2).join(".");
      return {
        ...{ path, line, subject: member },
        message: `${name} ${replacement ? "alters its" : "no longer makes a"} test of the caller's rights.`,
        fix: `Work out who passes now that did not before. \`trace_calls\` with \`to: "${name}"\` lists the routes that rely on it.`,
      };
    });
  },
});
