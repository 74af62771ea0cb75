// C# outside the new unit that has an entry for each service. An entry is copied together with the declarations that its
// new names need, or not at all: a typed client's registration needs a client, and so is left to a person.
import type { Project } from "@skillwright/dotnet-projects";
import { type Edit, replace, textOf } from "@skillwright/edits";
import { isWithin, type RepoFile, roleOf } from "@skillwright/repo";
import { isCsharp } from "../../codebase.ts";
import type { Exemplar } from "../exemplar.ts";
import { type CodeEntry, type CodeList, type CodeToken, listsInCode } from "./code-lists.ts";
import { routeCopies } from "./gateway.ts";
import { listedEntries } from "./listed-entries.ts";
import type { ListingFile } from "./listing-files.ts";
import { type OwnEntry, testsOverseer, type Wiring } from "./wiring.ts";

const SCRIPT = /\.(?:cake|csx)$/i;
const BUILDS = /^(?:Nuke\.Common|Cake\.(?:Frosting|Sdk)|Bullseye)$/i;
/** IdentityServer's. To declare one grants nothing, as adding it to a client would. */
const API_LIST = /\bApi(?:Scope|Resource)\b/;
const CONSTANT = /\b(?:const|readonly) string\b/;
const PATH = /^\/\w|\{\*/;
/** A route's copy is guarded by the same policies, even if no other route is. */
const GUARD = /Policy$/;
/** `"orders-cluster"`, or `[InlineData("orders")]`. */
const ONLY_A_NAME = /^(?:"[\w.-]+"|\[\w+\("[\w.-]+"\)\])$/;
const FEWEST_OTHERS = 2;

interface Place {
  file: ListingFile;
  list: CodeList;
  entry: CodeEntry;
}

type Copy = OwnEntry & Place;

/** `canCopy` tells whether a copy would be safe. */
export function codeEntries(wiring: Wiring, exemplar: Exemplar, canCopy: (own: OwnEntry) => boolean): OwnEntry[] {
  const code = new Code(wiring, exemplar);
  const found = new Map<CodeEntry, Copy>();
  for (const { file, list } of code.lists()) {
    const copies = code.withDeclarations(code.ownIn(file, list));
    if (copies?.every(canCopy)) for (const copy of copies) if (!found.has(copy.entry)) found.set(copy.entry, copy);
  }
  return [...found.values()].sort((a, b) => a.entry.start - b.entry.start);
}

class Code {
  readonly #read = new Map<RepoFile, { file: ListingFile; list: CodeList }[]>();
  readonly #files: RepoFile[];

  constructor(
    private readonly wiring: Wiring,
    private readonly exemplar: Exemplar,
  ) {
    const { codebase, draft } = wiring.job;
    this.#files = codebase.files.filter(
      (file) =>
        (isCsharp(file) || SCRIPT.test(file.name)) &&
        (roleOf(file) === "source" || this.#hostsModules(file) || testsOverseer(wiring, file)) &&
        !isWithin(exemplar.unit.folder, file.absolute) &&
        !draft.isEdited(file) &&
        this.#holderOf(file)?.kind !== "app-host",
    );
  }

  /** Those of the files that may list the exemplar. */
  lists(): { file: ListingFile; list: CodeList }[] {
    const { index, names, exemplar } = this.wiring;
    return this.#files.flatMap((file) => {
      const text = this.#textOf(file);
      const mayList =
        this.#listsAll(file) ||
        this.#hostsModules(file) ||
        testsOverseer(this.wiring, file) ||
        API_LIST.test(text) ||
        CONSTANT.test(text);
      if (!mayList) return [];
      const named = new Set(names.text(text) === text ? [] : index.mentionsIn(text).map(({ service }) => service));
      return named.has(exemplar) && named.size > 1 && !this.wiring.isForeign(file) ? this.#listsOf(file) : [];
    });
  }

  ownIn(file: ListingFile, list: CodeList): Copy[] {
    const { index, exemplar, job } = this.wiring;
    const entries = list.entries;
    const owners = new Set(entries.flatMap((entry) => index.ownerOf(file.text, entry) ?? []));
    if (owners.size - 1 < Math.min(FEWEST_OTHERS, index.services.length - 2)) return [];
    const listed = listedEntries(this.wiring, file, entries, true).flatMap((own) => {
      const entry = entries.find((each) => each === own.entry);
      return entry && this.#isWanted({ file, list, entry }) ? { ...own, list, entry } : [];
    });
    const own = entries.filter((entry) => index.ownerOf(file.text, entry) === exemplar);
    const theirPaths = entries.flatMap((entry) => (own.includes(entry) ? [] : (pathOf(entry) ?? [])));
    const hasOwnPath = listed.flatMap(({ entry }) => pathOf(entry) ?? []).some((path) => !theirPaths.includes(path));
    if (this.#isBuild(file.file) || theirPaths.length === 0 || !hasOwnPath) return listed;
    return routeCopies(this.wiring, file, entries, own, pathOf).map((copy, at) => {
      const id = copy.entry.tokens.find(({ property }) => property === "RouteId");
      const renamed = new Map(copy.renamed);
      if (id && (at > 0 || this.wiring.names.text(id.text, renamed) === id.text))
        renamed.set(
          id.text,
          (id.isString ? this.wiring.names.successorOf(id.text, []) : job.service.stem) + (at > 0 ? at + 1 : ""),
        );
      return { ...copy, list, renamed, siblings: listed[0]?.siblings ?? [] };
    });
  }

  /** With the copies of the constants, members and variables that they name. Undefined if one of those cannot be made. */
  withDeclarations(roots: readonly Copy[]): Copy[] | undefined {
    const copies = [...roots];
    for (const copy of copies) {
      const { entry, list, renamed } = copy;
      const successorOf = (name: string) => renamed?.get(name) ?? this.exemplar.renamer.identifier(name);
      const taken = list.entries.flatMap(({ declares }) => declares);
      if (entry.separator === undefined || this.#sharesIdentity(copy)) return undefined;
      if (entry.declares.some((name) => taken.includes(successorOf(name)))) return undefined;
      const names = entry.tokens.filter(({ isString }) => !isString);
      const own = names.filter(({ isDeclared }) => isDeclared).map(({ text }) => text);
      for (const name of names.filter(({ text }) => successorOf(text) !== text)) {
        if (own.includes(name.text) && name.qualifier === undefined) continue;
        const place = this.#declarationOf(name, copy.file.file);
        if (!place) return undefined;
        if (!copies.some((each) => each.entry === place.entry))
          copies.push({ ...place, siblings: copy.siblings, renamed });
      }
      copy.fixed = [...names.map((name) => replace(name, successorOf(name.text))), ...nextNumber(copy)];
      // The members of an enum keep their numbers.
      if (list.isEnum) copy.after = list.entries.at(-1);
    }
    return copies;
  }

  #isWanted({ file, list, entry }: Place): boolean {
    const { index, exemplar } = this.wiring;
    const text = textOf(file.text, entry);
    if (this.#isBuild(file.file)) return true;
    if (testsOverseer(this.wiring, file.file)) return ONLY_A_NAME.test(text);
    if (API_LIST.test(list.writtenType)) return !/Secret/.test(text);
    if (this.#hostsModules(file.file) && text === `"${this.exemplar.stem}"`) return true;
    // Code that awaits an answer from each service serves a request, and is no list.
    if (list.type === undefined) return this.#listsAll(file.file) && !/\bawait\b/.test(text);
    const [value, ...more] = entry.tokens.filter(({ isValue }) => isValue);
    const [mention] = value?.isString && more.length === 0 ? index.mentionsIn(value.text) : [];
    return mention?.service === exemplar && mention.isSure && mention.end - mention.start === value?.text.length;
  }

  /** Whether the copy would keep a value that only the exemplar's entry has, such as its image or the name of its check. */
  #sharesIdentity({ list, entry, renamed }: Copy): boolean {
    const { names, job } = this.wiring;
    const others = new Set(list.entries.flatMap((each) => (each === entry ? [] : each.tokens.map(({ text }) => text))));
    return entry.tokens.some(
      ({ text, isValue, property = "" }) =>
        isValue &&
        !GUARD.test(property) &&
        /^\S{3,}$/.test(text) &&
        !others.has(text) &&
        job.ports.follow(names.text(text, renamed)) === text,
    );
  }

  /** In the type that qualifies it, or else in the same file or project. Of several, none can be told to be meant. */
  #declarationOf({ text: name, qualifier }: CodeToken, user: RepoFile): Place | undefined {
    const holder = this.#holderOf(user);
    const visible: (Project | undefined)[] = holder
      ? [holder, ...this.wiring.job.codebase.dependenciesOf(holder)]
      : [undefined];
    const places = this.#files
      .filter((file) => visible.includes(this.#holderOf(file)) && (qualifier || this.#holderOf(file) === holder))
      .filter((file) => [name, qualifier ?? ""].every((word) => this.#textOf(file).includes(word)))
      .flatMap((file) => this.#listsOf(file))
      .filter(({ list }) => qualifier === undefined || list.type === qualifier)
      .flatMap((each) =>
        each.list.entries.filter(({ declares }) => declares.includes(name)).map((entry) => ({ ...each, entry })),
      );
    const near = places.filter(({ file }) => file.file === user);
    const [only, ...more] = near.length > 0 ? near : places;
    return more.length === 0 ? only : undefined;
  }

  #listsOf(source: RepoFile): { file: ListingFile; list: CodeList }[] {
    const file: ListingFile = { file: source, sort: "code", text: this.#textOf(source), entries: [] };
    const lists =
      this.#read.get(source) ?? listsInCode(this.wiring.job.parser, file.text).map((list) => ({ file, list }));
    this.#read.set(source, lists);
    return lists;
  }

  #listsAll(file: RepoFile): boolean {
    const holder = this.#holderOf(file);
    return this.#isBuild(file) || (holder !== undefined && this.wiring.overseers.has(holder));
  }

  /** A host, or a test of all modules, may know them by their names. */
  #hostsModules(file: RepoFile): boolean {
    return this.exemplar.hosts.some((host) => host === this.#holderOf(file));
  }

  #isBuild(file: RepoFile): boolean {
    return SCRIPT.test(file.name) || (this.#holderOf(file)?.packages.some(({ id }) => BUILDS.test(id)) ?? false);
  }

  #holderOf(file: RepoFile): Project | undefined {
    return SCRIPT.test(file.name) ? undefined : this.wiring.job.codebase.workspace.ownerOf(file);
  }

  #textOf(file: RepoFile): string {
    return this.wiring.job.codebase.aside.text(file) ?? "";
  }
}

function pathOf({ tokens }: CodeEntry): string | undefined {
  return tokens.find(({ isString, text }) => isString && PATH.test(text))?.text;
}

function nextNumber({ file, list, entry }: Place): Edit[] {
  const numbers: number[] = [];
  for (const { number } of list.entries)
    numbers.push(number ? Number(textOf(file.text, number)) : (numbers.at(-1) ?? -1) + 1);
  return entry.number ? [replace(entry.number, String(Math.max(...numbers) + 1))] : [];
}
