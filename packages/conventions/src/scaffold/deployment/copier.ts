import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  applyEdits,
  copyAfter,
  type Edit,
  entryAt,
  type Range,
  replace,
  startOfLine,
  textOf,
} from "@skillwright/edits";
import { entriesIn, valuesIn } from "@skillwright/edits/yaml";
import { groupBy, lineAt } from "@skillwright/repo";
import { modeLike } from "../file-mode.ts";
import type { Renamer } from "../renamer.ts";
import { wordsOf } from "../spelling.ts";
import { withOwnHostPorts, withOwnLocalPorts } from "./copy-ports.ts";
import { withoutSecrets } from "./copy-secrets.ts";
import { entriesOf, isEnvFile, type ListingFile } from "./listing-files.ts";
import { type OwnFile, pathOf } from "./own-files.ts";
import { keptTarget } from "./targets.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const SECRET_KINDS = ["Secret", "SealedSecret"];
const PATH = /[\w.-]+(?:[\\/]+[\w.-]+)+/g;
const ASSIGNED = /(?<=^[ \t]*(?:\w+ )?\$?)\w+(?=[ \t]*:?=)/gm;
const MAKEFILE = /^(?:Makefile|justfile)$|\.mk$/i;
const MAKE_TARGET = /^[\w-]+(?=:(?!=))/gm;
/** Terraform's `output "name" {`, and Bicep's `module name`. */
const DECLARED = /^\w+(?: +"[\w-]+")+(?= *\{)|^(?:module|resource|output|param) \w+/gm;
const NAMED_BY_CHART = /^metadata:\s*\n(?:[ \t].*\r?\n)*?[ \t]+name:.*\{\{/m;
const KUSTOMIZATION = /^(?:kind: *Kustomization\b|(?:resources|bases):)/m;
const MAY_HOLD_VALUES = /\b(?:data|stringData|encryptedData)\b|\{\{/;
const RUNS_AN_IMAGE = /^\s*image\s*[:=]/m;
const IN_CONTAINERS = ["docker-compose", "Kubernetes", "Helm"];

type Original = Omit<OwnEntry, "file" | "entry"> & {
  path: string;
  text: string;
  range: Range;
  sort: ListingFile["sort"];
};

/** Makes the new service's copy of an entry or a file, and leaves out one that would be unsafe or lead nowhere. */
export class Copier {
  /** What the Secrets that were left out would have been called. */
  readonly uncopiedSecrets: string[] = [];
  readonly #existing: string[];
  readonly #planned: string[];

  constructor(
    private readonly wiring: Wiring,
    private readonly renamer: Renamer,
    private readonly ownFiles: readonly OwnFile[],
    private readonly balancerPorts: readonly string[],
  ) {
    const { job, names } = wiring;
    this.#existing = job.codebase.files.map((file) => `/${pathOf(wiring, file)}/`);
    const created = job.draft.created.map((absolute) => pathOf(wiring, { absolute }));
    this.#planned = [...created, ...ownFiles.map(({ file }) => names.text(pathOf(wiring, file)))].map(
      (path) => `/${path}/`,
    );
  }

  copyFiles(sorts: ReadonlyMap<unknown, ListingFile["sort"]>): void {
    const { job, names } = this.wiring;
    for (const { file, siblings } of this.ownFiles) {
      const text = job.codebase.checkout.text(file);
      const target = join(job.codebase.top.absolute, names.text(pathOf(this.wiring, file)));
      if (text === undefined)
        job.draft.leave(`Give ${job.service.name} its own, if it needs one: this was not copied.`, file);
      if (text === undefined || target === file.absolute) continue;
      const shown = job.codebase.checkout.roots.display(target);
      if (this.#fillsSecret(file)) {
        job.draft.create(target, names.text(text).replace(/(?<=^[^#=\r\n]+=).*/gm, ""), modeLike(file));
        job.draft.leave(`The secrets of ${job.service.name} were left empty here. Give it its own.`, { path: shown });
        continue;
      }
      const starts = [0, ...Array.from(text.matchAll(/(?<=[\r\n])---/g), ({ index }) => index)];
      const documents = starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
      const original = { path: file.path, text, siblings, sort: sorts.get(file) ?? "Helm" };
      const copies = documents.map((range) => [textOf(text, range), this.#copy({ ...original, range }, shown) ?? ""]);
      const copy = copies.map(([old, part]) => (documents.length > 1 && isShared(old, part) ? "" : part)).join("");
      if (copy.trim() === "") continue;
      job.draft.create(target, copy, modeLike(file));
      if (entriesOf(file, text) && !entriesOf(file, copy))
        job.draft.fault(`This copy of ${file.path} is malformed. Compare the two.`, { path: shown });
    }
  }

  copyEntries(all: readonly OwnEntry[]): void {
    const { draft, service } = this.wiring.job;
    for (const [{ file, text, sort }, entries] of groupBy(all, (own) => own.file)) {
      if (this.#copyApart(entries)) continue;
      const copies = entries.flatMap(({ entry, after = entry, ...own }): Edit[] => {
        const range = entry.separator?.includes(",") || sort === "code" ? entry : this.#withHeading(text, entry);
        const copy = this.#copy({ ...own, path: file.path, text, range, sort }, file.path);
        return copy === undefined || copy === textOf(text, range) ? [] : copyAfter(after, copy);
      });
      const [first] = copies;
      if (!first) continue;
      const edits = this.#withoutDangling(file, text, copies);
      const isWhole = entriesOf(file, applyEdits(text, edits)) || !entriesOf(file, text);
      if (edits.length > 0 && isWhole && (draft.planned(file.absolute) ?? text) === text) draft.edit(file, () => edits);
      else
        draft.leave(`Add ${service.name} here, like ${this.wiring.exemplar.name}.`, {
          path: file.path,
          line: lineAt(text, first.start),
        });
    }
  }

  canCopy({ file: { file, text, sort }, entry, ...own }: OwnEntry): boolean {
    return this.#copy({ ...own, path: file.path, text, range: entry, sort }, file.path) !== undefined;
  }

  /** Whether the entries of one file got a file of their own. */
  #copyApart(entries: readonly OwnEntry[]): boolean {
    const [first] = entries;
    if (!first?.replaces) return false;
    const { job, names } = this.wiring;
    const { file, text, sort } = first.file;
    const target = join(dirname(file.absolute), names.text(file.name));
    if (existsSync(target)) return false;
    const shown = job.codebase.checkout.roots.display(target);
    const copies = entries.flatMap(
      (own) => this.#copy({ ...own, path: file.path, text, range: own.entry, sort }, shown) ?? [],
    );
    job.draft.create(target, applyEdits(text, [replace(first.replaces, copies.join(first.entry.separator ?? ","))]));
    return true;
  }

  #copy({ path, text, range, sort, siblings, fixed = [], renamed }: Original, into: string): string | undefined {
    const { job, names } = this.wiring;
    const { draft, service, ports } = job;
    const original = textOf(text, range);
    const place = { path, line: lineAt(text, range.start) };
    const there = into === path ? place : { path: into };
    if (holdsSecret(original)) {
      const name = entryAt(entriesIn(original)?.[0], "metadata", "name")?.value;
      if (name) this.uncopiedSecrets.push(names.text(name));
      return void draft.leave(`Give ${service.name} a secret of its own: this one was not copied.`, place);
    }

    const parts = [...fixed, ...foreignAliases(text, range), replace({ start: range.end, end: range.end }, "")];
    const pieces = parts
      .sort((a, b) => a.start - b.start)
      .map((part, at) => names.text(text.slice(parts[at - 1]?.end ?? range.start, part.start), renamed) + part.text);
    const named = this.renamer.databases(pieces.join(""));
    if (sort === "script" && overridesOriginal(original, named, siblings)) return undefined;
    const target = IN_CONTAINERS.includes(sort) ? undefined : keptTarget(original, named, siblings);
    if (target)
      return void draft.fault(
        `This was not copied, as it would publish ${service.name} over ${target}. Add one with a target of its own.`,
        place,
      );
    const missing = this.#missingPath(original, renamed);
    if (missing && !IN_CONTAINERS.includes(sort))
      return void draft.leave(`Copy this for ${service.name} once ${missing} exists.`, place);
    if (missing) draft.leave(`The new entry names ${missing}, which does not exist yet.`, there);

    const placed = IN_CONTAINERS.includes(sort)
      ? withOwnHostPorts(named, ports, wordsOf(service.stem).join("_").toUpperCase(), this.balancerPorts)
      : withOwnLocalPorts(named, sort === "script" && RUNS_AN_IMAGE.test(named) ? [] : siblings, ports);
    const safe = withoutSecrets(placed, path);
    if (safe !== placed) draft.leave(`The secrets of ${service.name} were left empty here. Give it its own.`, there);
    return safe;
  }

  /** Without the copies that need a new variable or target which no copy defines, though the file defines the exemplar's. */
  #withoutDangling(file: { name: string }, text: string, copies: readonly Edit[]): readonly Edit[] {
    const result = applyEdits(text, copies);
    const lacking = (definition: RegExp, lead: string) => {
      const defined: string[] = result.match(definition) ?? [];
      const needed = (text.match(definition) ?? []).map((name) => this.wiring.names.text(name));
      return needed.flatMap((name) => (defined.includes(name) ? [] : new RegExp(`${lead}${name}(?![\\w-])`)));
    };
    const uses = [...lacking(ASSIGNED, "[$%][{(]?"), ...(MAKEFILE.test(file.name) ? lacking(MAKE_TARGET, "\\s") : [])];
    const sound = copies.filter((copy) => !uses.some((use) => use.test(copy.text)));
    return sound.length < copies.length ? this.#withoutDangling(file, text, sound) : copies;
  }

  /** Kustomize makes a Secret of such a file, whatever its variables are called. */
  #fillsSecret({ name }: { name: string }): boolean {
    const texts = this.ownFiles.map(({ file }) => this.wiring.job.codebase.aside.text(file) ?? "");
    return isEnvFile(name) && texts.some((text) => /^secretGenerator:/m.test(text) && text.includes(name));
  }

  /** A path of the copy that leads nowhere, though the original's leads to a file or a folder. */
  #missingPath(original: string, renamed: OwnEntry["renamed"]): string | undefined {
    const isAmong = (paths: readonly string[], path: string) => paths.some((each) => each.includes(`/${path}/`));
    const made = original.match(/(?<=\bmkdir +(?:-p +)?)\S+/g) ?? [];
    const paths = (original.match(PATH) ?? [])
      .filter((path) => !made.some((folder) => path.startsWith(folder)))
      .map((path) => path.replace(/[\\/]+/g, "/").replace(/^(?:\.+\/)+/, ""));
    return paths
      .map((path) => ({ path, successor: this.wiring.names.text(path, renamed) }))
      .find(
        ({ path, successor }) =>
          successor !== path &&
          isAmong(this.#existing, path) &&
          !isAmong([...this.#planned, ...this.#existing], successor),
      )?.successor;
  }

  /** With the comment lines above it, if they name the exemplar. */
  #withHeading(text: string, { start, end }: Range): Range {
    const above = text.slice(Math.max(0, start - 1000), start);
    const heading = /(?<=^|\n)(?:[ \t]*#.*\r?\n)+$/.exec(above)?.[0] ?? "";
    const isAbout = this.wiring.index.namedIn(heading) === this.wiring.exemplar && !/:\s*$/m.test(heading);
    return { start: isAbout ? start - heading.length : start, end };
  }
}

/** An object that the copy leaves as it is, such as a namespace, unless a chart gives it its name or it lists a folder's files. */
function isShared(original = "", copy = ""): boolean {
  return original === copy && !NAMED_BY_CHART.test(original) && !KUSTOMIZATION.test(original);
}

/** Whether the copy sets a variable, or declares a block, that is the exemplar's alone. One that each service sets in its turn is not. */
function overridesOriginal(original: string, copy: string, siblings: readonly string[]): boolean {
  const assignedIn = (text: string): string[] => [ASSIGNED, DECLARED].flatMap((name) => text.match(name) ?? []);
  const common = siblings.flatMap(assignedIn);
  return assignedIn(copy).some((name) => assignedIn(original).includes(name) && !common.includes(name));
}

/** A `kind` further in only refers to a secret, and one without values is filled in elsewhere. */
function holdsSecret(text: string): boolean {
  return (
    MAY_HOLD_VALUES.test(text) &&
    valuesIn(text).some(
      ({ key, value, start }) =>
        key === "kind" && SECRET_KINDS.includes(value) && text.startsWith(key, startOfLine(text, start)),
    )
  );
}

/** YAML's aliases of what is anchored outside the copy. */
function foreignAliases(text: string, range: Range): Edit[] {
  const own = textOf(text, range);
  return Array.from(own.matchAll(/(?<=\s)\*([\w.-]+)/g))
    .filter(([, name]) => text.includes(`&${name}`) && !own.includes(`&${name}`))
    .map(({ 0: alias, index }) =>
      replace({ start: range.start + index, end: range.start + index + alias.length }, alias),
    );
}
