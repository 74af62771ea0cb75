import { statSync } from "node:fs";

/** The mode for a copy of a file: executable if the original is, and otherwise the default. */
export function modeLike({ absolute }: { absolute: string }): number | undefined {
  return statSync(absolute).mode & 0o100 ? 0o777 : undefined;
}
