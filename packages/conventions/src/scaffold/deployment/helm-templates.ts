// A chart's template is no YAML until it is rendered. With its actions blanked it mostly is, which is enough to find a list.
import { textOf } from "@skillwright/edits";
import { entriesIn } from "@skillwright/edits/yaml";
import { listedEntries } from "./listed-entries.ts";
import type { ListingFile } from "./listing-files.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const ACTION = /\{\{.*?\}\}/g;
const ACTIONS_LINE = /^[ \t]*\{\{.*\}\}[ \t]*$/gm;

/** Not an entry that reads the exemplar's values, or that has a condition or a loop in or right around it. */
export function templateEntries(wiring: Wiring, file: ListingFile): OwnEntry[] {
  const { text } = file;
  const blanked = text
    .replace(ACTIONS_LINE, (line) => "#".repeat(line.length))
    .replace(ACTION, (action) => "x".repeat(action.length));
  const isPlain = ({ entry }: OwnEntry) => {
    const withLineAbove = text.slice(text.lastIndexOf("\n", entry.start - 2) + 1, entry.end);
    const actions = textOf(text, entry).match(ACTION) ?? [];
    return !withLineAbove.match(ACTIONS_LINE) && actions.every((action) => wiring.names.text(action) === action);
  };
  return (entriesIn(blanked) ?? [])
    .filter(({ entries }) => !entries.some(({ key }) => key === "spec") || /^kind: *Ingress\b/m.test(text))
    .flatMap(({ entries }) => listedEntries(wiring, file, entries))
    .filter(isPlain);
}
