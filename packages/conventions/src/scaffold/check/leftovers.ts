// No word of the exemplar's domain may be left in the new unit's own files.
import { basename } from "node:path";
import { lineAt, some } from "@skillwright/repo";
import { isCsharp } from "../../codebase.ts";
import { ROLE_WORD } from "../../inferred/project-name.ts";
import { symbolsIn } from "../skeleton/rename-code.ts";
import type { Skeleton } from "../skeleton/skeleton.ts";
import { PROSE } from "../syntax.ts";

export function checkLeftovers({ job, exemplar, domain }: Skeleton): void {
  const { draft, parser, codebase } = job;
  const { renamer, stem } = exemplar;
  const isLeft = (word: string) => domain.hasNoun(word) || (!ROLE_WORD.test(stem) && renamer.text(word) !== word);
  for (const absolute of draft.created.filter((name) => isCsharp({ name }))) {
    const text = draft.planned(absolute) ?? "";
    // The names that it uses may be a library's, so only those that it declares count, and its prose.
    const own = parser.read(text, (file) => [
      ...symbolsIn(file, stem, (name) => name).map(([name]) => name),
      ...file.root.descendantsOfType(PROSE).flatMap((node) => node.text.match(/[\w.]+/g) ?? []),
    ]);
    // The new name may be that of one of the exemplar's entities.
    const words = [
      ...new Set([basename(absolute), ...own].filter((word) => isLeft(word.replaceAll(job.service.stem, "")))),
    ];
    const [first] = words;
    if (first === undefined) continue;
    const place = {
      path: codebase.checkout.roots.display(absolute),
      line: lineAt(text, Math.max(0, text.indexOf(first))),
    };
    draft.fault(
      `Rename or remove these names, which come from the business code of ${exemplar.project.name}: ${some(words, 4)}.`,
      place,
    );
  }
}
