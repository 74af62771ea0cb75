import { defineRule } from "@skillwright/findings/rule";
import { placeOf, servedBy, titleOf } from "../../access/endpoints.ts";
import { destroys, isPage, openWritesAmong } from "../../access/open-writes.ts";
import { shelterOf } from "../../access/shelter.ts";
import { deedOf, lowered } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";

export const anonymousUpdate = defineRule<RepositoryRule>({
  id: "anonymous-update",
  severity: "medium",
  confidence: "review",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 345,
  reports:
    "An endpoint that is declared anonymous, changes records that exist, and shows no check of a signature, a key or the caller. A webhook is the usual case. A form that only adds records is not reported, nor are signing in and the recovery of a password.",
  why: "Anyone can pose as the sender that the endpoint is meant for, and change other people's records.",
  fix: "Verify the sender's signature or a shared key before the change.",
  async check(facts) {
    const served = await servedBy(facts);
    const writes = await openWritesAmong(served, ({ authorization }) => authorization === "anonymous");
    return writes.flatMap((write): DebtHit | [] => {
      const { endpoint, change, precaution, input } = write;
      if (!change || change.isRemote || precaution || isPage(write) || destroys(write)) return [];
      const isForVisitors = input.isEmpty || input.hasPassword || input.isForRecovery || input.isOnlyContact;
      const takesAccount = change.kind === "password" || change.kind === "roles";
      if (!takesAccount && (change.kind !== "update" || isForVisitors)) return [];
      const because = shelterOf(endpoint, served.endpoints, facts)?.because;
      return {
        ...placeOf(write),
        severity: because ? "low" : "medium",
        message: `${titleOf(endpoint)} is declared anonymous, and ${deedOf(change)} with no check of who sent the request.${lowered(because)}`,
        fix: `If another service calls it, verify that service's signature or a shared key first. If users do, take away ${endpoint.reason}.`,
      };
    });
  },
});
