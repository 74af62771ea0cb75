// An ARM template names its resources through parameters and variables, which a copy needs its own of.
import { entriesAt, entryAt, type TextEntry, textOf } from "@skillwright/edits";
import { listedEntries } from "./listed-entries.ts";
import type { ListingFile } from "./listing-files.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const REFERENCE = /\b(parameters|variables)\('([^']+)'\)/g;

/** The exemplar's resources, with what they refer to in the template and in the files of parameters. */
export function armEntries(wiring: Wiring, files: readonly ListingFile[]): OwnEntry[] {
  const { names } = wiring;
  const valueFiles = files.filter(({ entries }) => !entryAt(entries[0], "resources"));
  const isNew = (text: string) => names.text(text) !== text;
  const found = files.flatMap((template) => {
    const declarationsOf = (text: string) =>
      Array.from(text.matchAll(REFERENCE)).flatMap(([, section = "", name = ""]) =>
        [template, ...valueFiles].flatMap((file) => {
          const entry = entryAt(file.entries[0], section, name);
          return entry && isNew(name) ? { file, entry, siblings: [] } : [];
        }),
      );
    const resources = listedEntries(wiring, template, entriesAt(template.entries[0], "resources"));
    // A host is called by its app's name in lower case, where the words run together.
    for (const word of resources.flatMap(({ entry }) => textOf(template.text, entry).match(/[A-Za-z\d]+/g) ?? []))
      if (isNew(word)) names.renewAs(word.toLowerCase(), names.text(word).toLowerCase());
    // A resource that kept its name would replace the exemplar's.
    const isRenamed = (name: string) =>
      isNew(name) &&
      declarationsOf(name)
        .flatMap(({ entry }) => settingOf(entry) || [])
        .every(isNew);
    if (!resources.every(({ entry }) => isRenamed(entryAt(entry, "name")?.value ?? ""))) return [];
    const copies = [...resources];
    for (const { file, entry } of copies)
      for (const each of declarationsOf(textOf(file.text, entry)))
        if (!copies.some((copy) => copy.entry === each.entry)) copies.push(each);
    return copies;
  });
  return [...new Map(found.map((own) => [own.entry, own])).values()];
}

function settingOf(declaration: TextEntry): string | undefined {
  return (entryAt(declaration, "defaultValue") ?? entryAt(declaration, "value") ?? declaration).value;
}
