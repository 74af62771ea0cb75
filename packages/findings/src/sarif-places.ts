// The paths and fingerprints by which code scanning finds a result's file, and recognises the result in the next run.
import { isAbsolute, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Checkout, forwardSlashes, isWithin } from "@skillwright/repo";
import type { ArtifactLocation } from "sarif";

const HASHED_LENGTH = 100;
const HASH_BASE = 37n;

/** Code scanning takes a relative path from the top of the repository, whichever folder was the root. */
export function artifactOf(path: string, checkout: Checkout | undefined): ArtifactLocation {
  let place = path;
  if (checkout) {
    const { roots } = checkout;
    const [top, absolute] = [roots.repositoryOf(roots.first) ?? roots.first, resolve(roots.first, path)];
    place = isWithin(top, absolute) ? forwardSlashes(relative(top, absolute)) || "." : absolute;
  }
  if (isAbsolute(place)) return { uri: pathToFileURL(place).href };
  return { uri: place.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}

/** Gives a line's `primaryLocationLineHash`, where its file can be read. */
export function lineHashFinder(checkout: Checkout): (path: string, line: number) => string | undefined {
  const aside = checkout.aside();
  const known = new Map<string, (line: number) => string | undefined>();
  return (path, line) => {
    const file = { path, absolute: resolve(aside.roots.first, path) };
    if (!known.has(path)) {
      const text = aside.text(file);
      const marked = `\uFEFF${text}`;
      const hasMark = aside.size(file) === Buffer.byteLength(marked);
      known.set(path, text === undefined ? () => undefined : lineHasher(hasMark ? marked : text));
    }
    return known.get(path)?.(line);
  };
}

/**
 * The hash that GitHub's upload action computes, which warns of each result that has another: that of the first 100
 * characters from the line on, without blanks, and how many lines so far have it.
 */
export function lineHasher(text: string): (line: number) => string | undefined {
  const dense = `${text.replace(/\r\n?/g, "\n").replace(/[ \t]+/g, "")}\uFFFF`;
  const starts = [0, ...Array.from(dense.matchAll(/\n/g), ({ index }) => index + 1)];
  return (line) => {
    const start = starts[line - 1];
    if (start === undefined) return undefined;
    const window = dense.slice(start, start + HASHED_LENGTH);
    let hash = 0n;
    for (let at = 0; at < HASHED_LENGTH; at++)
      hash = BigInt.asUintN(64, hash * HASH_BASE + BigInt(window.charCodeAt(at) || 0));
    const alike = starts.slice(0, line).filter((each) => dense.startsWith(window, each));
    return `${hash.toString(16)}:${alike.length}`;
  };
}
