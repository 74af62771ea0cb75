import { withLineFeeds } from "@skillwright/csharp";
import { didYouMean, forwardSlashes, InputError, redactSecrets, some } from "@skillwright/repo";
import type { Program } from "../program.ts";
import { supertypesOfSymbol } from "../symbols/supertypes.ts";
import { displayType } from "../symbols/well-known.ts";
import { choose } from "./choose.ts";
import { findDeclarations } from "./find-declarations.ts";
import { qualifiedNameOf, symbolsNamed, typesNamed } from "./named-symbols.ts";
import { outlinesAt } from "./outlines-at.ts";
import { type Located, programOf, type Search } from "./search.ts";
import { namesInList, SymbolName } from "./symbol-name.ts";

const NOTES_SHOWN = 5;

interface Reading {
  declarations: (Located & { source: string })[];
  /** Further declarations with this name, not read. */
  others: Located[];
}

/** Of several names, one that is not found is only noted. */
export async function readSymbols(search: Search, list: string): Promise<Reading> {
  const names = namesInList(list);
  if (names.length < 2) return readSymbol(search, names[0] ?? list);
  const readings: Reading[] = [];
  for (const name of names) {
    try {
      readings.push(await readSymbol(search, name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      search.checkout.warn(error.message.split("\n", 1)[0] ?? "");
    }
  }
  if (readings.length === 0) throw new InputError(search.checkout.warnings.join("\n"));
  const all = readings.flatMap(({ declarations }) => declarations);
  return {
    declarations: [...new Map(all.map((each) => [`${each.path}:${each.startLine}`, each])).values()],
    others: readings.flatMap(({ others }) => others),
  };
}

/** The innermost declaration around a line. The path may lack its first folders, as in a trace. */
async function readAt(search: Search, path: string, line: number): Promise<Reading> {
  const ending = `/${forwardSlashes(path).replace(/^\.\//, "")}`;
  const files = search.files.filter((file) => `/${file.path}`.endsWith(ending) || file.absolute === path);
  if (files.length !== 1) {
    const which =
      files.length > 1
        ? `It may be ${some(
            files.map((file) => file.path),
            NOTES_SHOWN,
          )}.`
        : "There is none.";
    throw new InputError(`"${path}" must name one C# file. ${which}`);
  }
  const [innermost] = (await findDeclarations({ ...search, files }, { name: "*" }))
    .filter(({ startLine, endLine }) => startLine <= line && line <= endLine)
    .sort((a, b) => b.startLine - a.startLine || a.endLine - b.endLine);
  if (!innermost) throw new InputError(`No declaration is at ${path}:${line}.`);
  return { declarations: [withSource(search, innermost)].flat(), others: [] };
}

async function readSymbol(search: Search, typed: string): Promise<Reading> {
  const [, path, line] = /^(.+\.csx?):(\d+)$/i.exec(typed) ?? [];
  if (path) return readAt(search, path, Number(line));
  const written = await findDeclarations(search, { name: typed });
  const { chosen, others } = choose(
    written.length > 0 ? written : await findByBinding(search, new SymbolName(typed)),
    typed,
  );
  return { declarations: chosen.flatMap((symbol) => withSource(search, symbol)), others };
}

/** What no outline has under that name: an inherited member, or a record's positional property. */
async function findByBinding(search: Search, name: SymbolName): Promise<Located[]> {
  const program = name.qualifier === "" ? undefined : await programOf(search);
  const symbols = (program ? symbolsNamed(program, name) : []).map((symbol) =>
    symbol.kind === "member" && symbol.modifiers.some((word) => word === "positional" || word === "primary")
      ? symbol.owner
      : symbol,
  );
  // A base class often lies outside the folder in which its heir was sought.
  const everywhere = { ...search, files: program?.sources.map(({ file }) => file) ?? [] };
  const outlines =
    program &&
    (await outlinesAt(
      everywhere,
      program,
      symbols.flatMap(({ places }) => places),
    ));
  const found = symbols.flatMap(({ places, name: own }) => places.flatMap((place) => outlines?.(place, own) ?? []));
  if (found.length === 0) throw new InputError(explainMissing(search, program, name));
  const origins = [...new Set(symbols.map(qualifiedNameOf))];
  search.checkout.warn(`${name.typed} is declared by ${some(origins, 3)}.`);
  return found;
}

function withSource({ checkout }: Search, symbol: Located): Reading["declarations"][number] | [] {
  const text = checkout.text(checkout.roots.locate(symbol.path));
  if (text === undefined) return [];
  const lines = withLineFeeds(text).split(/\r?\n/);
  return { ...symbol, source: redactSecrets(lines.slice(symbol.startLine - 1, symbol.endLine).join("\n")) };
}

function explainMissing({ checkout, files }: Search, program: Program | undefined, name: SymbolName): string {
  const notes = [...checkout.warnings, ...checkout.skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}.`)];
  const types = (program ? typesNamed(program, new SymbolName(name.qualifier)) : []).flatMap(supertypesOfSymbol);
  const members = types.flatMap((type) =>
    type.kind === "named" && type.symbol.places.length > 0 ? type.symbol.members : [],
  );
  const known = program ? members.map((member) => member.name) : files.map((file) => file.name.split(".")[0] ?? "");
  const outside = types.filter(
    (type) =>
      type.kind === "missing" ||
      (type.kind === "named" && type.symbol.places.length === 0 && type.symbol.named(name.simple).length > 0),
  );
  const inherited = outside.length > 0 ? ` It may be inherited from ${some(outside.map(displayType), 3)}.` : "";
  return [
    `No declaration of "${name.typed}" was found.${didYouMean(name.simple, known) || inherited} ` +
      "To search, use find_csharp_symbols with wildcards.",
    ...notes.slice(0, NOTES_SHOWN),
  ].join("\n");
}
