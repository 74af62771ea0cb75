// An id is made from the same parts as a baseline's entry: the rule, the file and the subject, and never the line.
import { createHash } from "node:crypto";
import { dirname, relative, resolve } from "node:path";
import { type Checkout, forwardSlashes, groupBy, ordinal } from "@skillwright/repo";
import { plainSubject } from "./finding.ts";
import type { Breach } from "./rule.ts";

/** Without those that are misread for one another. */
const LETTERS = "abcdefghijkmnpqrstuvwxyz";
const SIGNS = `${LETTERS}23456789`;
const LENGTH = 8;

export function isFindingId(text: string): boolean {
  return new RegExp(`^[${SIGNS}]{${LENGTH}}(?:-\\d+)?$`).test(text);
}

/** Without the suffix that tells repositories apart. */
export function bareId(id: string): string {
  return id.slice(0, LENGTH);
}

/** Gives each breach its id. Those that are alike are told apart by their order in the file. */
export function withIds<B extends Breach>(checkout: Checkout, breaches: readonly B[]): (B & { id: string })[] {
  const pathInRepository = repositoryPaths(checkout);
  const alike = groupBy(breaches, ({ rule, path, subject, variant = "" }) =>
    keyOf(rule.id, pathInRepository(path), subject, variant),
  );
  const ids = new Map<B, string>();
  for (const [key, group] of alike) {
    for (const inFile of groupBy(group, ({ path }) => path).values()) {
      inFile.sort((a, b) => a.line - b.line || (a.column ?? 0) - (b.column ?? 0) || ordinal(a.message, b.message));
      for (const [index, breach] of inFile.entries()) ids.set(breach, idOf(`${key}\0${index}`));
    }
  }
  return withDistinctIds(breaches.map((breach) => ({ ...breach, id: ids.get(breach) ?? "" })));
}

/** The id of a finding that has none like it in its file. `path` starts at the top of its repository. */
export function findingIdOf(rule: string, path: string, subject: string): string {
  return idOf(`${keyOf(rule, path.normalize(), subject, "")}\0${0}`);
}

function keyOf(rule: string, path: string, subject: string, variant: string): string {
  return [rule, path, plainSubject(subject), variant].join("\0");
}

/** Repositories that share a template share findings. In one answer, the later by path get `-2`, `-3` and so on. */
export function withDistinctIds<T extends { id?: string | undefined; path: string }>(findings: readonly T[]): T[] {
  const renamed = new Map<T, string>();
  for (const [id, group] of groupBy(findings, ({ id = "" }) => bareId(id))) {
    if (id === "" || group.length === 1) continue;
    group.sort((a, b) => ordinal(a.path, b.path));
    for (const [index, found] of group.entries()) renamed.set(found, index === 0 ? id : `${id}-${index + 1}`);
  }
  return findings.map((found) => (renamed.has(found) ? { ...found, id: renamed.get(found) } : found));
}

/** It starts with a letter, so that YAML never reads it as a number. */
function idOf(key: string): string {
  const bytes = createHash("sha256").update(key).digest().subarray(0, LENGTH);
  return Array.from(bytes, (byte, index) =>
    index === 0 ? LETTERS[byte % LETTERS.length] : SIGNS[byte % SIGNS.length],
  ).join("");
}

/** Spells an answer's paths from the top of their git repository, or outside one from their root. */
function repositoryPaths({ roots }: Checkout): (path: string) => string {
  const tops = new Map<string, string>();
  return (path) => {
    const absolute = resolve(roots.first, path);
    const folder = dirname(absolute);
    const top = tops.get(folder) ?? roots.repositoryOf(folder) ?? roots.holding(folder) ?? roots.first;
    tops.set(folder, top);
    return forwardSlashes(relative(top, absolute)).normalize();
  };
}
