import { dirname, join, parse, relative } from "node:path";
import { valuesIn } from "@skillwright/edits/yaml";
import { forwardSlashes, groupBy, isWithin, lineAt, type RepoFile, some } from "@skillwright/repo";
import { isEnvFile, type ListingFile } from "./listing-files.ts";
import type { Wiring } from "./wiring.ts";

const FEWEST_OWNERS = 3;

/** A file that is about the exemplar alone, such as its pipeline, its manifest or a part of its chart. */
export interface OwnFile {
  file: RepoFile;
  /** The texts of the like files of other services. */
  siblings: string[];
}

/** The service that a file is named after, unless its text is more about another. */
export function ownerOfFile(wiring: Wiring, { file, text }: ListingFile): Wiring["exemplar"] | undefined {
  const owner = wiring.index.namedIn(pathOf(wiring, file));
  // Among settings, a word such as the `User` of `UserName` is no service.
  const mentions = owner ? wiring.index.mentionsIn(text).filter(({ isSure }) => isSure || !isEnvFile(file.name)) : [];
  const named = mentions.map(({ service }) => service);
  const timesOf = (service: unknown) => named.filter((each) => each === service).length;
  return 3 * timesOf(owner) >= named.length && named.every((each) => timesOf(each) <= timesOf(owner))
    ? owner
    : undefined;
}

/** `deploy-bid.yml`, beside `deploy-search.yml` and others, is the file of the service that its text is mostly about. */
export function learnFileNames(wiring: Wiring, files: readonly ListingFile[]): void {
  const { index, names, exemplar } = wiring;
  const about = files.flatMap(({ file, sort, text }) => {
    const sure =
      sort === "pipeline" || sort === "Kubernetes" ? index.mentionsIn(text).filter(({ isSure }) => isSure) : [];
    const [most] = [...groupBy(sure, ({ service }) => service).values()].filter(
      ({ length }) => 2 * length > sure.length,
    );
    return most ? { file, service: most[0].service, ...parse(file.absolute) } : [];
  });
  for (const { file, service, dir, name } of about) {
    const words = name.split(/[._-]/);
    const differsByOne = (other: string[]) =>
      other.length === words.length && other.filter((word, at) => word !== words[at]).length === 1;
    const alike = about.filter(
      (other) => other.dir === dir && other.service !== service && differsByOne(other.name.split(/[._-]/)),
    );
    const isRow = words.length > 1 && new Set(alike.map((other) => other.service)).size + 1 >= FEWEST_OWNERS;
    if (!isRow || index.namedIn(pathOf(wiring, file))) continue;
    index.learn(name, service);
    if (service === exemplar)
      names.renew(
        name,
        alike.map((other) => other.name),
      );
  }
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
    const mentions = index.mentionsIn(text);
    const mayBeAnything =
      sort === "data" && !/^(?:apiVersion|name):/m.test(text) && !mentions.some(({ isSure }) => isSure);
    // A product may be called as one of its services is, and lend that name to a file that all of them share.
    const isOnlySoCalled = mentions.length === 0 && index.namedIn(file.name) === exemplar;
    const needsSiblings = sort === "data" || sort === "script" || isOnlySoCalled;
    return mayBeAnything || (needsSiblings && siblings.length === 0) ? [] : { file, siblings };
  });
  const charts = own.filter(({ file }) => file.name === "Chart.yaml").map(({ file }) => dirname(file.absolute));
  const rest = job.codebase.files.filter(
    (file) => charts.some((chart) => isWithin(chart, file.absolute)) && !own.some((each) => each.file === file),
  );
  return [...own, ...rest.map((file) => ({ file, siblings: [] }))];
}

/** Other services have a file at the like path, and the plan has none: it could not tell what belongs in it. */
export function flagUncopiedFiles(wiring: Wiring, files: readonly ListingFile[]): void {
  const { exemplar, index, job, names } = wiring;
  const { codebase, draft, service } = job;
  const named = files.flatMap(({ file }) => {
    const path = pathOf(wiring, file);
    const owner = index.namedIn(path);
    return owner ? { file, owner, path } : [];
  });
  const left = [...groupBy(named, ({ path }) => index.masked(path)).values()]
    .filter((alike) => new Set(alike.map(({ owner }) => owner)).size >= FEWEST_OWNERS)
    .flatMap((alike) => alike.filter(({ owner }) => owner === exemplar))
    .filter(({ path }) => draft.planned(join(codebase.top.absolute, names.text(path))) === undefined)
    .map(({ file }) => file.path)
    .filter((path) => !draft.nextSteps.some((step) => step.path === path));
  if (left.length > 0)
    draft.leave(`Other services have files like ${some(left, 5)}. Give ${service.name} its own, if it needs them.`);
}

/** A copy may name a file beside it that was not copied, as a kustomization names its secrets. */
export function flagMissingNeighbours(wiring: Wiring, own: readonly OwnFile[]): void {
  const { codebase, draft } = wiring.job;
  const existing = new Set(codebase.files.map(({ absolute }) => absolute));
  for (const { file } of own.filter(({ file }) => /\.ya?ml$/i.test(file.name))) {
    const copy = join(codebase.top.absolute, wiring.names.text(pathOf(wiring, file)));
    const text = draft.planned(copy) ?? "";
    for (const { value, start } of valuesIn(text)) {
      const path = value.replace(/^["']|["']$/g, "");
      const needed = join(dirname(copy), path);
      if (
        existing.has(join(dirname(file.absolute), path)) &&
        !existing.has(needed) &&
        draft.planned(needed) === undefined
      )
        draft.leave(`This needs ${path}, which was not copied. Write one for ${wiring.job.service.name}.`, {
          path: codebase.checkout.roots.display(copy),
          line: lineAt(text, start),
        });
    }
  }
}

/** From the repository's top, whose own name says nothing. */
export function pathOf({ job }: Wiring, { absolute }: { absolute: string }): string {
  return forwardSlashes(relative(job.codebase.top.absolute, absolute));
}
