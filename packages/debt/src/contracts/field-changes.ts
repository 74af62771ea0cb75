// How the fields of a body or a message have changed, and whether that breaks the other service's copy of the type.
import {
  ANY,
  containerOf,
  fieldNamed,
  mismatchesOf,
  shapeIn,
  type WireField,
  type WireShape,
  type WireValue,
} from "@skillwright/surface/system";

/** What the changed service does with the value: it writes a response or a message, and reads a request. */
export type WireRole = "writes" | "reads";

export interface FieldChange {
  kind: "removed" | "renamed" | "retyped" | "required" | "renumbered";
  /** The fields that lead to it, itself the last. Empty for the value as a whole. */
  trail: WireField[];
  /** What it has become. */
  now: WireField | undefined;
  types: { before: string; after: string };
  /** The type that holds it, by its former name and in its present place. */
  holder: { name: string; shape: WireShape; formerly: WireShape } | undefined;
}

/** A type can be reached by many trails, each with other readers. In a graph of entities there is no end to them. */
const MOST_TRAILS = 4;

export function fieldChangesOf(before: WireValue, after: WireValue, role: WireRole): FieldChange[] {
  const visits = new Map<string, number>();
  const compare = (from: string, to: string, at: Pick<FieldChange, "trail" | "now" | "holder">): FieldChange[] => {
    const [formerly, shape] = shapesUnder({ ...before, type: from }, { ...after, type: to });
    if (!formerly || !shape) {
      const [old, now] = [
        { ...before, type: from },
        { ...after, type: to },
      ];
      const fits = role === "writes" ? canRead(now, old) : canRead(old, now);
      return fits ? [] : [{ ...at, kind: "retyped", types: { before: from, after: to } }];
    }
    const name = innermost(from);
    const visited = visits.get(name) ?? 0;
    if (visited >= MOST_TRAILS) return [];
    visits.set(name, MOST_TRAILS);
    const isCarried = ({ computed }: WireField) => role === "writes" || !computed;
    const [old, present] = [formerly.fields.filter(isCarried), shape.fields.filter(isCarried)];
    const gone = shape.partial ? [] : old.filter((field) => !fieldNamed({ fields: present }, field.name));
    const added = formerly.partial ? [] : present.filter((field) => !fieldNamed({ fields: old }, field.name));
    const isInPlaceOf = (field: WireField, other: WireField) =>
      field.number === undefined ? present.indexOf(other) === old.indexOf(field) : field.number === other.number;
    const successorOf = (field: WireField) =>
      added.find((each) => declaredName(each) === declaredName(field)) ??
      added.find((each) => each.type === field.type && isInPlaceOf(field, each));
    const change = (kind: FieldChange["kind"], field: WireField, now: WireField | undefined): FieldChange => ({
      ...{ kind, now, trail: [...at.trail, field], holder: { name, shape, formerly } },
      types: { before: field.type, after: now?.type ?? field.type },
    });
    const successors = gone.map(successorOf);
    const changes = [
      ...gone.map((field, index) => change(successors[index] ? "renamed" : "removed", field, successors[index])),
      ...old.flatMap((field) => {
        const now = fieldNamed({ fields: present }, field.name);
        if (now && now.number !== field.number) return change("renumbered", field, now);
        return now ? compare(field.type, now.type, change("retyped", field, now)) : [];
      }),
      ...present.flatMap((field) => {
        const isNewDemand =
          field.required && !fieldNamed(formerly, field.name)?.required && !successors.includes(field);
        return role === "reads" && isNewDemand ? change("required", field, field) : [];
      }),
    ];
    visits.set(name, visited + 1);
    return changes;
  };
  return compare(before.type, after.type, { trail: [], now: undefined, holder: undefined });
}

/** The other end of a body or a message. */
export interface WireCopy extends WireValue {
  /** The only fields that it looks at, where that can be told. */
  reads?: readonly string[] | undefined;
}

/** Whether the change breaks the end that has this copy. `after` is the changed value. */
export function breaksCopy(change: FieldChange, copy: WireCopy, after: WireValue, role: WireRole): boolean {
  const { kind, trail, types } = change;
  const own = partAt(copy, trail);
  if (kind === "required") return !own && partAt(copy, trail.slice(0, -1)) !== undefined;
  if (!own || (role === "writes" && own.computed)) return false;
  if (kind === "retyped") {
    // A value of the wrong type fails the whole message, whether or not anything looks at it.
    const [theirs, ours] = [
      { ...copy, type: own.type },
      { ...after, type: types.after },
    ];
    return role === "writes" ? !canRead(ours, theirs) : !canRead(theirs, ours);
  }
  if (kind === "renamed" && own.number !== undefined) return own.name === trail.at(-1)?.name;
  const [top] = trail;
  const names = top ? [top.name, declaredName(top)].map((name) => name.toLowerCase()) : [];
  return own.required === true || (copy.reads?.some((name) => names.includes(name.toLowerCase())) ?? true);
}

/** As far as the kind of value goes, whatever its fields. */
export function canRead(written: WireValue, read: WireValue): boolean {
  return !mismatchesOf(written, read).some(({ trail }) => trail.length === 0);
}

function partAt(value: WireValue, trail: readonly WireField[]): WireField | undefined {
  return trail.reduce<WireField | undefined>(
    (part, { name, number }) => {
      if (!part) return undefined;
      const type = innermost(part.type);
      const shape = shapeIn(value, type);
      const field =
        number === undefined ? shape && fieldNamed(shape, name) : shape?.fields.find((each) => each.number === number);
      return field ?? (type === ANY || shape?.partial ? { name, type: ANY } : undefined);
    },
    { name: "", type: value.type },
  );
}

/** The shapes of two values, if both lie within the same lists and dictionaries. */
function shapesUnder(a: WireValue, b: WireValue): (WireShape | undefined)[] {
  const [one, other] = [containerOf(a.type), containerOf(b.type)];
  return one && one.mark === other?.mark
    ? shapesUnder({ ...a, type: one.element }, { ...b, type: other.element })
    : [shapeIn(a, a.type), shapeIn(b, b.type)];
}

function innermost(type: string): string {
  const container = containerOf(type);
  return container ? innermost(container.element) : type;
}

function declaredName({ declared, name }: WireField): string {
  return declared ?? name;
}
