// Describes the changes to a request, a response or a message, and finds the services that each one breaks.
import { ANY, type Connections, shownType, type WireValue } from "@skillwright/surface/system";
import type { ContractChange, Dependant } from "./contract-change.ts";
import {
  breaksCopy,
  canRead,
  type FieldChange,
  fieldChangesOf,
  type WireCopy,
  type WireRole,
} from "./field-changes.ts";

export interface Carried {
  /** Such as "the response of GET /orders". */
  carrier: string;
  /** Where it is sent or taken, for a value that has no declaration. */
  place: { path: string; line: number };
  before: WireValue;
  after: WireValue;
  role: WireRole;
  /** The other ends. */
  endsIn(fleet: Connections): (Dependant & { copy: WireCopy })[];
}

const NUMBERS = ["int", "long", "number"];

export function bodyChangesOf(carried: Carried): (ContractChange & Pick<FieldChange, "kind">)[] {
  const { carrier, before, after, role, endsIn } = carried;
  return fieldChangesOf(before, after, role).map((change) => {
    const { kind, trail, now, holder, types } = change;
    const field = trail.at(-1);
    const declared = holder?.shape.path ? holder : undefined;
    const subject = !field
      ? carrier
      : declared
        ? `${shownType(declared.name)}.${field.name}`
        : `${field.name} of ${carrier}`;
    const isInherited = declared && field?.line === undefined;
    const [old, present] = [
      { ...before, type: types.before },
      { ...after, type: types.after },
    ];
    return {
      kind,
      subject,
      key: `${kind} ${isInherited ? field?.name : `${subject} ${declared?.shape.path}`}`,
      ...wordsFor(change, field ? `Field ${subject}` : `The type of ${carrier}`),
      ...(declared ? { carrier, path: declared.shape.path, line: now?.line ?? declared.shape.line } : carried.place),
      isOnlyInSource: kind === "renamed" && field?.number !== undefined,
      needsDependant: kind === "retyped" && role === "writes" && NUMBERS.includes(old.type) && canRead(old, present),
      dependantsIn: (fleet) =>
        endsIn(fleet).flatMap(({ copy, ...end }) => {
          // A type that could not be seen comes from a package, which holds the contract as it was.
          const isUnseen = copy.type === ANY;
          const isBroken = breaksCopy(change, isUnseen ? { ...before, reads: copy.reads } : copy, after, role);
          return isBroken ? { ...end, isUnsure: end.isUnsure || (isUnseen && !copy.reads) } : [];
        }),
    };
  });
}

function wordsFor({ kind, trail, now, types }: FieldChange, title: string): Pick<ContractChange, "what" | "fix"> {
  const field = trail.at(-1);
  const name = field ? `\`${field.name}\`` : "the old form";
  const [was, is] = [shownType(types.before), shownType(types.after)];
  switch (kind) {
    case "removed":
      return { what: `${title} is removed`, fix: `Keep ${name} until no released service uses it.` };
    case "renamed":
      return {
        what: `${title} is renamed to ${now?.name}`,
        fix:
          field?.number !== undefined
            ? `Keep the name ${name}, or rename it in each copy of the .proto file too.`
            : `Keep ${name} as the name on the wire, as with \`[JsonPropertyName("${field?.name}")]\`, or carry both names for a release.`,
      };
    case "renumbered":
      return {
        what: `${title} changes its number from ${field?.number} to ${now?.number}`,
        fix: `Give ${name} the number ${field?.number} again.`,
      };
    case "retyped":
      return {
        what: `${title} changes from ${was} to ${is}`,
        fix: field
          ? `Leave ${name} as \`${was}\`, and add a new field for the \`${is}\`.`
          : `Keep \`${was}\` here, and offer \`${is}\` under a new name or version.`,
      };
    case "required":
      return { what: `${title} is newly required`, fix: `Make ${name} optional until every sender gives it.` };
  }
}
