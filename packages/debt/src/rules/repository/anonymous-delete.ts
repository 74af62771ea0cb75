import { defineRule } from "@skillwright/findings/rule";
import { placeOf, servedBy, titleOf } from "../../access/endpoints.ts";
import { destroys, openWritesAmong } from "../../access/open-writes.ts";
import { shelterOf } from "../../access/shelter.ts";
import { deedOf, excuseOf, lowered } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";

export const anonymousDelete = defineRule<RepositoryRule>({
  id: "anonymous-delete",
  severity: "medium",
  confidence: "review",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 306,
  reports:
    "An endpoint that is declared anonymous, and deletes data or changes it in bulk. It is low where its code seems to check who the caller is. An endpoint for signing in is not reported.",
  why: "An `AllowAnonymous` that was meant for a test, or for the rest of a class, lets anyone destroy data.",
  fix: "Require authorization, or check in the handler that the data is the caller's own.",
  async check(facts) {
    const served = await servedBy(facts);
    const writes = await openWritesAmong(served, ({ authorization }) => authorization === "anonymous");
    return writes.filter(destroys).flatMap((write): DebtHit | [] => {
      const { endpoint, change, precaution } = write;
      if (!change || precaution?.kind === "sign-in") return [];
      const because = precaution ? excuseOf(precaution) : shelterOf(endpoint, served.endpoints, facts)?.because;
      return {
        ...placeOf(write),
        severity: because ? "low" : "medium",
        weight: 2,
        message: `${titleOf(endpoint)} is declared anonymous, and ${deedOf(change)}.${lowered(because)}`,
        fix: `Take away ${endpoint.reason}, or check in the handler that the data is the caller's own.`,
      };
    });
  },
});
