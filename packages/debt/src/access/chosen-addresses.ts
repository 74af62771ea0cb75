/** The files and URLs that the caller of an open endpoint gets to choose. */
import { bySeverity } from "@skillwright/findings";
import { attributesOf, hasFullName } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { precautionOf, type TracedAddress } from "@skillwright/surface/handlers";
import type { Facts } from "../collect.ts";
import type { DebtHit } from "../repository-rule.ts";
import { AddressOrigins, isSent } from "../security/address-origins.ts";
import { tracedCodeOf } from "../security/traced-code.ts";
import type { OutsideValue } from "../security/value-origin.ts";
import { type Operation, placeOf, servedBy, titleOf } from "./endpoints.ts";
import type { WriteGrade } from "./grade-write.ts";
import { isOpen } from "./open-callers.ts";
import { outcomeOf } from "./open-writes.ts";
import { shelterOf } from "./shelter.ts";
import { behindSwitch, switchesOf } from "./switched-off.ts";
import { at, excuseOf, lowered } from "./wording.ts";

export interface ChosenAddress {
  effect: TracedAddress["effect"];
  origin: OutsideValue;
  /** What the caller sends it in. */
  name: string;
  /** The file and the line at which it is used. */
  place: string;
}

/** A rule's word on one address. `deed` goes on from "is open to anyone, and". */
export interface Harm extends WriteGrade {
  deed: string;
  fix: string;
}

/** One hit for an endpoint, on the gravest of its addresses. */
export async function chosenAddressHits(
  facts: Facts,
  kinds: readonly TracedAddress["effect"]["kind"][],
  harmOf: (chosen: ChosenAddress) => Harm | undefined,
): Promise<DebtHit[]> {
  const [program, served, switchOf] = [await facts.program(), await servedBy(facts), await switchesOf(facts)];
  const hits: DebtHit[] = [];
  for (const operation of served.operations.filter((each) => isOpen(each.endpoint) || isMeantToBeOpen(each))) {
    const { endpoint, handler } = operation;
    const outcome = await outcomeOf(served, operation);
    const addresses = outcome.addresses.filter(({ effect }) => kinds.includes(effect.kind));
    const harms = addresses.flatMap(({ file, expression, effect, step }) => {
      const line = file.source.lines.lineAt(expression.start);
      const origins = new AddressOrigins(program, tracedCodeOf(outcome)).of(file, expression).filter(isSent);
      return [...groupBy(origins, ({ sentAs, name }) => sentAs ?? name)].flatMap(([name, ways]) =>
        ways.flatMap((origin): Harm | [] => {
          if (!origin.isDecoded && isSegment(operation, name)) return [];
          const harm = harmOf({ effect, origin, name, place: at({ path: file.path, line }) });
          if (!harm) return [];
          const precaution = precautionOf(outcome, { step, line });
          const doubts = [
            // Code that cleans a value only when it has to leaves a way on which it does not.
            ways.some(({ isChecked }) => isChecked) &&
              `the code tests or alters ${name} on the way, which may limit that`,
            precaution && excuseOf(precaution),
            step.isPossible && "that is in one of several implementations, which may not be the one in use",
          ].flatMap((doubt) => doubt || []);
          const own = doubted(harm, doubts);
          const shelter = shelterOf(endpoint, served.endpoints, facts);
          const grade = shelter && bySeverity(shelter, own) >= 0 ? shelter : own;
          return { ...harm, ...behindSwitch(grade, switchOf(handler)) };
        }),
      );
    });
    const [worst] = harms.sort(bySeverity);
    if (!worst) continue;
    const { severity, because, deed, fix } = worst;
    const message = `${titleOf(endpoint)} is ${isOpen(endpoint) ? "open to anyone" : "declared anonymous"}, and ${deed}.${lowered(because)}`;
    hits.push({ ...placeOf(operation), severity, confidence: because ? "review" : "likely", message, fix });
  }
  return hits;
}

function doubted({ severity, because }: WriteGrade, doubts: readonly string[]): WriteGrade {
  const all = because ? [...doubts, because] : doubts;
  return all.length === 0 ? { severity } : { severity: all.length > 1 ? "low" : "medium", because: all.join(", and ") };
}

/** A filter that may refuse some callers leaves the authorization unknown, though the action says that it is public. */
function isMeantToBeOpen({ endpoint, handler }: Operation): boolean {
  const marks = endpoint.authorization === "unknown" && handler?.kind === "member" ? attributesOf(handler) : [];
  return marks.some(({ type }) => hasFullName(type, "Microsoft.AspNetCore.Authorization.AllowAnonymousAttribute"));
}

/** One segment of a route holds no slash. A catch-all does, and so may an optional one, which the query can fill. */
function isSegment({ routes }: Operation, name: string): boolean {
  const segmentsOf = (route: string) =>
    Array.from(route.matchAll(/\{(\w+)(?::[^}]*[^?}])?\}/g), ([, each = ""]) => each.toLowerCase());
  return routes.every(({ route }) => segmentsOf(route).includes(name.toLowerCase()));
}
