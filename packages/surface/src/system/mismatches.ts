// Finds where the fields that one service sends differ from those that the other reads.
import type { Manifest, WireField, WireShape } from "./manifest.ts";
import { ANY, containerOf } from "./wire-grammar.ts";

/** A type, with the shapes that its name is looked up in. */
export interface WireValue {
  type: string;
  shapes: Manifest["shapes"];
}

export interface Mismatch {
  /** The names that lead to the field. Empty for the value as a whole. */
  trail: string[];
  /** The reader's field, and its shape. */
  wanted?: { field: WireField; shape: WireShape };
  /** The writer's shape, and its field if it has one. */
  given?: { field: WireField | undefined; shape: WireShape };
  types?: { written: string; read: string };
}

/** What each scalar can also be read as. An enumeration is a number or a text, as the serialiser is set up. */
const READ_AS: Record<string, readonly string[]> = {
  int: ["long", "number", "enum"],
  long: ["number"],
  guid: ["string"],
  date: ["string"],
  time: ["string"],
  string: ["enum"],
  enum: ["int", "long", "string"],
};

/** The reader's fields that the writer lacks, or has in a type that the reader cannot take. Names ignore case. */
export function mismatchesOf(written: WireValue, read: WireValue): Mismatch[] {
  const compared = new Set<string>();
  const compare = (from: string, to: string, at: Mismatch): Mismatch[] => {
    if (from === ANY || to === ANY) return [];
    const [outer, otherOuter] = [containerOf(from), containerOf(to)];
    if (outer && outer.mark === otherOuter?.mark) return compare(outer.element, otherOuter.element, at);
    const [given, wanted] = [shapeIn(written, from), shapeIn(read, to)];
    if (!given || !wanted) {
      const isObject = (given ?? wanted) !== undefined && (outer ?? otherOuter)?.mark === "{}";
      const fits = isObject || (!given && !wanted && (from === to || READ_AS[from]?.includes(to)));
      return fits ? [] : [{ ...at, types: { written: from, read: to } }];
    }
    if (compared.has(`${from} ${to}`)) return [];
    compared.add(`${from} ${to}`);
    return wanted.fields.flatMap((field) => {
      const match = fieldNamed(given, field.name);
      const here = {
        trail: [...at.trail, field.name],
        wanted: { field, shape: wanted },
        given: { field: match, shape: given },
      };
      if (field.computed) return [];
      return match ? compare(match.type, field.type, here) : given.partial ? [] : here;
    });
  };
  return compare(written.type, read.type, { trail: [] });
}

export function shapeIn({ shapes }: Pick<WireValue, "shapes">, type: string): WireShape | undefined {
  return Object.hasOwn(shapes, type) ? shapes[type] : undefined;
}

export function fieldNamed({ fields }: Pick<WireShape, "fields">, name: string): WireField | undefined {
  return fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
}
