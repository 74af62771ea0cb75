import { dirname, relative } from "node:path";
import { forwardSlashes, isWithin, type RepoFile } from "@skillwright/repo";
import type { ListingFile } from "./listing-files.ts";
import type { Wiring } from "./wiring.ts";

/** A file that is about the exemplar alone, such as its pipeline, its manifest or a part of its chart. */
export interface OwnFile {
  file: RepoFile;
  /** The texts of the like files of other services. */
  siblings: string[];
}

/** The service that a file is named after, unless its text is more about another. */
export function ownerOfFile(wiring: Wiring, { file, text }: ListingFile): Wiring["exemplar"] | undefined {
  const owner = wiring.index.namedIn(pathOf(wiring, file));
  const named = owner ? wiring.index.mentionsIn(text).map(({ service }) => service) : [];
  const timesOf = (service: unknown) => named.filter((each) => each === service).length;
  return 3 * timesOf(owner) >= named.length && named.every((each) => timesOf(each) <= timesOf(owner))
    ? owner
    : undefined;
}

export function ownFilesAmong(wiring: Wiring, files: readonly ListingFile[]): OwnFile[] {
  const { exemplar, index, job } = wiring;
  const owned = files.flatMap((each) => {
    const owner = ownerOfFile(wiring, each);
    return owner ? { owner, each, pattern: index.masked(pathOf(wiring, each.file)) } : [];
  });
  const own = owned.flatMap(({ owner, each: { file, sort, text }, pattern }) => {
    if (owner !== exemplar) return [];
    const siblings = owned
      .filter((other) => other.owner !== owner && other.pattern === pattern)
      .map(({ each }) => each.text);
    const mayBeAnything =
      sort === "data" && !/^(?:apiVersion|name):/m.test(text) && !index.mentionsIn(text).some(({ isSure }) => isSure);
    return mayBeAnything || (siblings.length === 0 && (sort === "data" || sort === "script")) ? [] : { file, siblings };
  });
  const charts = own.filter(({ file }) => file.name === "Chart.yaml").map(({ file }) => dirname(file.absolute));
  const rest = job.codebase.files.filter(
    (file) => charts.some((chart) => isWithin(chart, file.absolute)) && !own.some((each) => each.file === file),
  );
  return [...own, ...rest.map((file) => ({ file, siblings: [] }))];
}

/** From the repository's top, whose own name says nothing. */
export function pathOf({ job }: Wiring, { absolute }: { absolute: string }): string {
  return forwardSlashes(relative(job.codebase.top.absolute, absolute));
}
