// Finds the endpoints that accept callers after a change whom they refused before it.
import type { OfferedRoute } from "@skillwright/surface/system";
import { pairOffers, pairServices } from "./counterparts.ts";
import type { Fleets } from "./fleets.ts";

type Loss =
  { kind: "opened" | "in doubt" | "in production" } | { kind: "relaxed"; dropped: string[]; addedRoles: string[] };

export interface Weakening {
  before: OfferedRoute;
  after: OfferedRoute;
  /** The two may be different endpoints. */
  isGuess: boolean;
  loss: Loss;
}

export function weakeningsOf({ before, after, placeAfter }: Fleets): Weakening[] {
  return pairServices(before, after, placeAfter)
    .flatMap((service) => pairOffers(service.before.offers, service.after?.offers ?? [], placeAfter))
    .flatMap(({ before, after, isGuess }) => {
      const loss = after && !after.developmentOnly ? lossOf(before, after) : undefined;
      return after && loss ? { before, after, isGuess, loss } : [];
    });
}

function lossOf(before: OfferedRoute, after: OfferedRoute): Loss | undefined {
  const isOpen = after.authorization === "none" || after.authorization === "anonymous";
  if (before.developmentOnly) return isOpen ? { kind: "in production" } : undefined;
  // Where the mounting code was not found, no guard was seen either.
  if (before.authorization === "unknown") return isOpen && !before.prefixUnknown ? { kind: "opened" } : undefined;
  if (before.authorization !== "required") return undefined;
  if (isOpen) return { kind: "opened" };
  return after.authorization === "unknown" ? { kind: "in doubt" } : relaxationOf(before, after);
}

/**
 * A caller must meet every entry, and needs one role of an entry that lists several. Anything new that is asked for may
 * make up for what is dropped, so only a change that asks for nothing new is weaker.
 */
function relaxationOf(was: OfferedRoute, is: OfferedRoute): Loss | undefined {
  const [before, after] = [demandsOf(was), demandsOf(is)];
  if (!after.every((asked) => before.some((old) => implies(old, asked)))) return undefined;
  const isKept = (old: string) => after.some((asked) => implies(asked, old));
  const termsOf = (policy: string) => new Map(Object.entries(was.terms ?? {})).get(policy);
  // A policy may be spelt out in place of its name. One that is gone stands for its terms.
  const gone = was.policies.filter((policy) => !isKept(policy) && !termsOf(policy)?.every(isKept));
  const lost = before.filter((old) =>
    was.policies.includes(old)
      ? gone.includes(old)
      : !isKept(old) && !gone.some((policy) => termsOf(policy)?.includes(old)),
  );
  const widenings = (old: string) => after.filter((asked) => !before.includes(asked) && implies(old, asked));
  const addedRoles = lost.flatMap((old) =>
    widenings(old).flatMap((asked) => rolesIn(asked).filter((role) => !rolesIn(old).includes(role))),
  );
  const dropped = lost.filter((old) => widenings(old).length === 0);
  return lost.length > 0 ? { kind: "relaxed", dropped, addedRoles: [...new Set(addedRoles)] } : undefined;
}

function demandsOf({ policies, terms = {} }: OfferedRoute): string[] {
  return [...new Set([...policies, ...Object.values(terms).flat()])];
}

/** Whether everyone who meets one entry meets the other. */
function implies(one: string, other: string): boolean {
  const roles = rolesIn(one);
  return roles.length > 0
    ? roles.every((role) => rolesIn(other).includes(role))
    : one.toLowerCase() === other.toLowerCase();
}

export function rolesIn(entry: string): string[] {
  return (
    /^roles (.+)/
      .exec(entry)?.[1]
      ?.split(",")
      .map((role) => role.trim()) ?? []
  );
}
