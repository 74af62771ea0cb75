import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { Checkout } from "./checkout.ts";
import { ancestry, Roots } from "./roots.ts";
import { decode } from "./source.ts";
import type { DirectoryEntry, Tree } from "./tree.ts";

/** A checkout as it would be with some files written, by their real paths. It has a record of its own. */
export function withFiles({ roots, supervision, cache }: Checkout, texts: ReadonlyMap<string, string>): Checkout {
  const under = roots.tree;
  const files = new Map(
    Array.from(texts, ([path, text]) => {
      const bytes = Buffer.from(text);
      return [path, { bytes, blob: createHash("sha256").update(bytes).digest("hex") }];
    }),
  );
  const added = new Map<string, DirectoryEntry>();
  for (const path of [...files.keys()].flatMap(ancestry)) {
    if (under.entryAt(path)) continue;
    const isFile = files.has(path);
    added.set(path, {
      name: basename(path),
      isFile: () => isFile,
      isDirectory: () => !isFile,
      isSymbolicLink: () => false,
    });
  }
  const tree: Tree = {
    realPath: (path) => (added.has(path) ? path : under.realPath(path)),
    entryAt: (path) => added.get(path) ?? under.entryAt(path),
    entriesOf: (folder) => [
      ...(added.has(folder) ? [] : under.entriesOf(folder)),
      ...[...added].flatMap(([path, entry]) => (dirname(path) === folder ? entry : [])),
    ],
    sizeOf: (path) => files.get(path)?.bytes.length ?? under.sizeOf(path),
    read(path) {
      const file = files.get(path);
      return file ? decode(file.bytes, file.blob) : under.read(path);
    },
    blobOf: (path) => files.get(path)?.blob ?? under.blobOf(path),
  };
  return new Checkout(new Roots([roots.first, ...roots.all.slice(1)], tree), supervision, cache);
}
