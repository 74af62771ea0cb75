import type { Confidence } from "@skillwright/findings";
import { defineRule } from "@skillwright/findings/rule";
import { groupBy, some } from "@skillwright/repo";
import { type FleetService, type Mismatch, mismatchesOf, shownType, UNKNOWN_PART } from "@skillwright/surface/system";
import type { DebtHit } from "../../repository-rule.ts";
import type { SystemFacts, SystemRule } from "../../system/system-rule.ts";

/** Something that one service writes and another reads, each with a type of its own. */
interface Exchange {
  what: string;
  writer: FleetService;
  reader: FleetService;
  written: string | undefined;
  read: string | undefined;
  /** Where the reader takes it. */
  at: { path: string; line: number };
  /** Of the link between the two. */
  confidence: Confidence;
  /** Whether the reader looks at a field. Undefined where that cannot be told. */
  needs(mismatch: Mismatch): boolean | undefined;
}

export const contractMismatch = defineRule<SystemRule>({
  id: "contract-mismatch",
  severity: "high",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  reports:
    "A service's copy of a message or a body that has a field which the other side never sends, or sends in another type. It is high when the link between the two is certain and the field is read or required or its type is wrong, and otherwise medium. A copy that leaves fields out is fine, and so is a field that the consumer never reads.",
  why: "A missing field arrives as null or zero without any error, and one of the wrong type fails the whole message.",
  fix: "Make the two copies agree, or share one definition.",
  check(facts) {
    const hits = exchangesIn(facts).flatMap((exchange) => hitOf(exchange, facts.nameOf) ?? []);
    return Array.from(groupBy(hits, ({ path, subject }) => `${path} ${subject}`).values(), ([first]) => first);
  },
});

function exchangesIn({ messages, calls }: SystemFacts): Exchange[] {
  return [
    ...messages.map(
      ({ from, to, published, consumed, confidence }): Exchange => ({
        ...{
          what: consumed.name,
          writer: from,
          reader: to,
          written: published.type,
          read: consumed.type,
          at: consumed,
          confidence,
        },
        needs: ({ trail }) => consumed.reads?.includes(trail[0] ?? ""),
      }),
    ),
    ...calls.flatMap(({ from, to, call, offers: [offer, other], ...link }): Exchange[] => {
      // Of several versions or overloads of a route, any may be the one that answers.
      if (!offer || other || offer.forward) return [];
      // A route with an unknown part fits calls that are meant for another.
      const confidence = offer.route.includes(UNKNOWN_PART) ? "likely" : link.confidence;
      const route = `${offer.method} ${offer.route}`;
      return [
        {
          what: `the answer of ${route}`,
          writer: to,
          reader: from,
          written: offer.response,
          read: call.response,
          at: call,
          confidence,
          needs: () => undefined,
        },
        {
          what: `the body of ${route}`,
          writer: from,
          reader: to,
          written: call.request,
          read: offer.request,
          at: call,
          confidence,
          needs: ({ wanted }) => wanted?.field.required ?? false,
        },
      ];
    }),
  ];
}

function hitOf(
  { what, writer, reader, written, read, at, confidence, needs }: Exchange,
  nameOf: SystemFacts["nameOf"],
): DebtHit | undefined {
  if (writer === reader || !written || !read) return undefined;
  const all = mismatchesOf({ type: written, shapes: writer.shapes }, { type: read, shapes: reader.shapes });
  const found = all.filter((each) => each.types || (needs(each) !== false && !isSpeltOtherwise(each)));
  if (found.length === 0) return undefined;
  const faults = found.map(({ trail, types }) =>
    types
      ? `${trail.join(".") || "it"} as ${shownType(types.read)} but gets ${shownType(types.written)}`
      : `${trail.join(".")}, which is not sent`,
  );
  const isHarmful = found.some((each) => each.types || needs(each));
  const doubt = isHarmful && confidence !== "certain" ? " The link between the two is not certain." : "";
  return {
    path: at.path,
    line: at.line,
    severity: isHarmful && !doubt ? "high" : "medium",
    message: `${nameOf(reader)} takes ${what} from ${nameOf(writer)}, and expects ${some(faults, 3, "; ")}.${doubt}`,
    subject: `${reader.name} ${what} from ${writer.name}`,
  };
}

/** A serialiser's naming policy, which is set in code, can make `order_id` of `OrderId`. */
function isSpeltOtherwise({ wanted, given }: Mismatch): boolean {
  const letters = (name = "") => name.toLowerCase().replace(/[_-]/g, "");
  return given?.shape.fields.some(({ name }) => letters(name) === letters(wanted?.field.name)) ?? false;
}
