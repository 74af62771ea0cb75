import { bySeverity } from "@skillwright/findings";
import { defineRule } from "@skillwright/findings/rule";
import type { Endpoint } from "@skillwright/surface";
import type { DataChange } from "@skillwright/surface/handlers";
import { placeOf, servedBy, titleOf } from "../../access/endpoints.ts";
import { gradeOf, gradeOfUnseen } from "../../access/grade-write.ts";
import { openWritesAmong } from "../../access/open-writes.ts";
import { shelterOf } from "../../access/shelter.ts";
import { behindSwitch, switchesOf } from "../../access/switched-off.ts";
import { deedOf, demandOf, guardFor, lowered } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";

const WEIGHTS: Partial<Record<DataChange["kind"], number>> = {
  ...{ password: 6, roles: 6, "account with roles": 4 },
  ...{ script: 4, "bulk delete": 4, "bulk update": 3 },
  ...{ delete: 2, "file delete": 2, "file move": 2, "remote delete": 1.5, update: 1.5 },
};
const BESIDE_GUARDED = 1.25;

export const unauthorizedWrite = defineRule<RepositoryRule>({
  id: "unauthorized-write",
  severity: "critical",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 306,
  reports:
    "An endpoint whose code changes data, and that neither requires authorization nor says that it is public. The grade depends on what it changes, and is lower where it may be open on purpose. See [open endpoints](open-endpoints.md).",
  why: "Anyone who can reach the service can change its data.",
  fix: "Require authorization, or say that the endpoint is public with `AllowAnonymous`.",
  async check(facts) {
    const served = await servedBy(facts);
    const guarded = served.endpoints.filter(({ authorization }) => authorization === "required");
    const guarding = new Set(guarded.map(({ project }) => project));
    // Where other endpoints ask for authorization themselves, the team does not count on its middleware for that.
    const isOpen = ({ authorization, reason = "", project }: Endpoint) =>
      authorization === "none" ||
      (authorization === "unknown" && /\bmiddleware\b/.test(reason) && guarding.has(project));
    const writes = await openWritesAmong(served, isOpen);
    const switchOf = await switchesOf(facts);

    return writes.flatMap((write): DebtHit | [] => {
      const { endpoint, handler, change } = write;
      const siblings = guarded.filter(({ path }) => path === endpoint.path);
      const others = writes.filter((other) => other !== write && other.endpoint.project === endpoint.project);
      const own = change
        ? gradeOf(write, change, { siblings, others, hasGuards: guarding.has(endpoint.project) })
        : gradeOfUnseen(write);
      if (!own) return [];
      const shelter = shelterOf(endpoint, served.endpoints, facts, change);
      const whenServed = shelter && bySeverity(shelter, own) >= 0 ? shelter : own;
      const { severity, because } = behindSwitch(whenServed, switchOf(handler));
      const { name: project, deployable = false } = facts.workspace.projectAt(endpoint.project) ?? {};
      const isBare =
        deployable &&
        served.endpoints.every((each) => each.project !== endpoint.project || each.authorization === "none");
      const beside =
        siblings.length > 0 ? `; ${demandOf(siblings)}` : isBare ? `, and nothing in ${project} asks for any` : "";
      const evidence = change ? `${deedOf(change)} with no authorization${beside}` : `has no authorization${beside}`;
      const guard =
        guardFor(endpoint, handler, siblings) + (isBare ? `, once ${project} authenticates its callers` : "");
      return {
        ...placeOf(write),
        ...(!guarding.has(endpoint.project) && { decision: endpoint.project, listedAs: titleOf(endpoint) }),
        severity,
        confidence: because ? "review" : "likely",
        weight: ((change && WEIGHTS[change.kind]) ?? 1) * (siblings.length > 0 ? BESIDE_GUARDED : 1),
        message: `${titleOf(endpoint)} ${evidence}.${lowered(because)}`,
        fix: because ? `If it is meant to be public, say so with \`AllowAnonymous\`. If not: ${guard}.` : `${guard}.`,
      };
    });
  },
});
