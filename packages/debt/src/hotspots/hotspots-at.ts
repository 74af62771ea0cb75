import { type Checkout, type FileFilter, measureLines, roleOf } from "@skillwright/repo";
import { engine } from "../csharp-engine.ts";
import { readChanges } from "./changes.ts";
import { changeCoupling } from "./coupling.ts";
import { isCsharp, rankHotspots } from "./rank.ts";
import { soleAuthors } from "./sole-authors.ts";

/** The hotspots under a path in the last `months` of history, with what changes together and who alone knows what. */
export async function hotspotsAt(checkout: Checkout, path: string, filter: FileFilter, months: number) {
  const files = await checkout.files(path, filter);
  const changes = await readChanges(checkout, checkout.roots.locate(path), files, months);
  const changed = files.filter(
    (file) => isCsharp(file) && roleOf(file) === "source" && changes.authorsOf.has(file.path),
  );
  const parsed = await engine.extract(checkout, changed, { complexity: true });
  const csharp = new Map(parsed.map((file) => [file.path, file.complexity]));
  const { history, hotspots, caveat } = await rankHotspots(checkout, files, changes, csharp);
  if (caveat) checkout.warn(caveat);
  const counted = await measureLines(
    checkout,
    files.filter(({ path }) => changes.authorsOf.has(path)),
  );
  const lines = new Map(counted.map(({ path, code, comment, blank }) => [path, code + comment + blank]));
  return {
    history,
    hotspots: hotspots.map((each) => ({ ...each, lines: lines.get(each.path) ?? 0 })),
    coupling: changeCoupling(changes, hotspots),
    soleAuthors: soleAuthors(changes, hotspots),
  };
}
