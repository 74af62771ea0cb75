import { didYouMean, InputError } from "@skillwright/repo";
import type * as z from "zod";
import { caveats } from "./caveats.ts";

type Data = Record<string, unknown>;

/** Cuts a tool's data down to some fields and its caveats. A name that is no field is refused before any work. */
export function fieldPicker(output: z.ZodObject, fields: readonly string[]): (data: Data) => Data {
  const known = Object.keys(output.shape);
  const unknown = fields.length === 0 ? "" : fields.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `There is no field "${unknown}".${didYouMean(unknown, known)} The fields are: ${known.join(", ")}.`,
    );
  return (data) =>
    Object.fromEntries(Object.entries(data).filter(([name]) => fields.includes(name) || name in caveats.shape));
}
