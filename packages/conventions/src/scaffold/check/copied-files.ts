// A new Dockerfile may copy a file of the exemplar's that the new unit did not get.
import { basename, dirname, join } from "node:path";
import { ancestry, isWithin, lineAt } from "@skillwright/repo";
import type { Job } from "../job.ts";

const COPY = /^[ \t]*(?:COPY|ADD)[ \t]+(?!.*--from=)(.+)/gim;

/** The build's context is not known, so a source may lie under any folder above the Dockerfile, or beside it. */
export function checkCopiedFiles({ codebase, draft }: Job): void {
  const { roots } = codebase.checkout;
  const exists = (absolute: string) => draft.created.some((each) => isWithin(absolute, each)) || roots.exists(absolute);
  for (const absolute of draft.created.filter((each) => /^Dockerfile|\.Dockerfile$/i.test(basename(each)))) {
    const text = draft.planned(absolute) ?? "";
    const contexts = ancestry(dirname(absolute)).filter((folder) => isWithin(codebase.top.absolute, folder));
    for (const { 1: operands = "", index } of text.matchAll(COPY)) {
      const words = Array.from(operands.matchAll(/"([^"]*)"|[^\s",[\]]+/g), ([word, quoted]) => quoted ?? word);
      // A folder may be a build's output. What has a variable or a wildcard cannot be told.
      const files = words
        .slice(0, -1)
        .filter((word) => /^\w[\w ./-]*\.\w+$/.test(word) && !/(?:^|\/)(?:bin|obj)\//.test(word));
      for (const file of files) {
        const isThere =
          contexts.some((folder) => exists(join(folder, file))) ||
          [...draft.created, ...codebase.files.map((each) => each.absolute)].some(
            (each) => file.includes("/") && each.endsWith(join("/", file)),
          );
        if (!isThere)
          draft.fault(`This copies ${file}, which was not found. Add it, or the image will not build.`, {
            path: roots.display(absolute),
            line: lineAt(text, index),
          });
      }
    }
  }
}
