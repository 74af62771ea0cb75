import { defineRule } from "@skillwright/findings/rule";
import { contractChangesOf, hitsOf } from "../../contracts/broken-contracts.ts";
import { fleetsOf } from "../../contracts/fleets.ts";
import { libraryChangesOf } from "../../contracts/library-changes.ts";
import type { ChangeRule } from "../../review/change-rule.ts";

export const contractBroken = defineRule<ChangeRule>({
  id: "contract-broken",
  severity: "high",
  confidence: "certain",
  equivalents: [],
  reports:
    "A route, parameter, field, message, gRPC method or public member of a packed library that is removed, renamed or retyped, or a parameter or field that is newly required. It is high if a service uses that very part, medium if no user is seen, and low if the change adapts every user. An application's own pages count only if a service calls them, and a member that was marked obsolete does not count. It does not see an enumeration's values, a serialiser's settings or a message's namespace.",
  why: "Services are released separately, and the compiler does not check one against another. A field that is missing is read as empty, with no error.",
  fix: "Add the new form beside the old one, move its users over, and then remove the old one.",
  async check(facts) {
    const fleets = await fleetsOf(facts);
    const onWire = contractChangesOf(fleets);
    const inPackages = (await libraryChangesOf(facts, fleets.consumers)).filter(
      ({ subject }) => !onWire.some((each) => each.subject === subject),
    );
    return hitsOf([...onWire, ...inPackages], [...fleets.after, ...fleets.consumers]);
  },
});
