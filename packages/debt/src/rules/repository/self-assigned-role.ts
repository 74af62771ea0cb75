import { type Expression, lastNameOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { type BoundFile, mentionsOf } from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import { servedBy, titleOf } from "../../access/endpoints.ts";
import { passwordsOfAdministrator } from "../../access/open-administrators.ts";
import { endpointTaking, openEndpointsOf } from "../../access/open-callers.ts";
import { shelterOf } from "../../access/shelter.ts";
import { lowered } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";
import { conditionsAround, textOf } from "../../security/code-around.ts";
import { Origins } from "../../security/origins.ts";
import { ROLE_GRANTS } from "../../security/roles.ts";

/** An administrator's role passes these too. */
const ANY_ROLE_PASSES = /[!=]=\s*null|\bis (?:not )?null|IsNullOr|RoleExists/;
const ASKS_CALLER = /\bUser\.(?:IsInRole|HasClaim|Identity)\b/;

export const selfAssignedRole = defineRule<RepositoryRule>({
  id: "self-assigned-role",
  severity: "critical",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 269,
  reports:
    "Identity's `AddToRoleAsync` with a role that comes from a request to an endpoint that anyone may call, such as a registration. It is medium where the role or the caller is tested on the way. A role inside a mediator's message is not followed. It also reports an open endpoint that makes an administrator with the caller's password, and tests nothing that would stop a visitor.",
  why: "A visitor can register an account and make it an administrator.",
  fix: "Give new accounts a fixed role, and let only an administrator grant another.",
  async check(facts) {
    const program = await facts.program();
    const sources = program.sources.filter(({ file }) => roleOf(file) === "source");
    const grants = mentionsOf(sources, ROLE_GRANTS).flatMap(({ source, offsets }) => {
      const file = program.file(source.path);
      if (!file) return [];
      return file
        .calls(offsets)
        .flatMap(({ at, args }) => (offsets.includes(at) ? { file, at, role: args[1]?.value } : []));
    });
    if (grants.length === 0) return [];
    const served = await servedBy(facts);
    const open = openEndpointsOf(served);
    const assessed = new Set(facts.files.map(({ path }) => path));

    return grants.flatMap(({ file, at, role }): DebtHit[] => {
      if (!role || !assessed.has(file.path)) return [];
      const passwords = passwordsOfAdministrator(program, file, at, role);
      const isFixed = passwords.length > 0;
      const origins = isFixed ? passwords : new Origins(program, "all methods").of(file, role);
      const hits = origins.flatMap((origin): DebtHit | [] => {
        const endpoint = endpointTaking(origin, open);
        if (!endpoint || origin.kind !== "request") return [];
        const isTested = !isFixed && (origin.isChecked || isLimited(file, at, role));
        const deed = isFixed ? "makes an administrator with the password" : "grants the role";
        const doubt = { severity: "medium", because: "a test on the way may limit that" } as const;
        const grade = shelterOf(endpoint, served.endpoints, facts) ?? (isTested ? doubt : undefined);
        return {
          path: file.path,
          line: file.source.lines.lineAt(at),
          ...(grade && { severity: grade.severity, confidence: "review" }),
          message: `${titleOf(endpoint)} is open to anyone, and ${deed} that its caller sends in ${origin.name}.${lowered(grade?.because)}`,
          fix: isFixed
            ? "Refuse the request once an administrator exists, or let only an administrator make another."
            : `Grant a fixed role here, or check ${origin.name} against the roles that a visitor may choose.`,
          subject: titleOf(endpoint),
        };
      });
      return hits.slice(0, 1);
    });
  },
});

/** By a condition around the call, or by a validation attribute of the property that holds the role. */
function isLimited(file: BoundFile, at: number, role: Expression): boolean {
  const holder = file.meaningAt(lastNameOf(role)?.start ?? role.start);
  const marks = holder?.kind === "member" ? (holder.syntax.attributes ?? []) : [];
  return (
    marks.some(({ name }) => /^(?:AllowedValues|DeniedValues|RegularExpression)/.test(lastNameOf(name)?.name ?? "")) ||
    conditionsAround(file, at)
      .map(({ test }) => textOf(file, test))
      .some((test) => ASKS_CALLER.test(test) || (test.includes(textOf(file, role)) && !ANY_ROLE_PASSES.test(test)))
  );
}
