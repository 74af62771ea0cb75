import { ancestorsOf, type ParsedFile } from "@skillwright/csharp";
import { contains, type Edit, endOfTextBefore, type Range, replace, startsLine, textOf } from "@skillwright/edits";
import { rangeOf, withComments } from "@skillwright/edits/csharp";
import { wordsOf } from "../spelling.ts";

/**
 * The comments that would be untrue of the new service, each with what to put in its place: those that `isStale` tells,
 * and those of the statements at `repurposed`. Documentation is not simply taken out, since a build may demand it.
 */
export function staleComments(
  file: ParsedFile,
  isStale: (comment: string) => boolean,
  repurposed: readonly number[],
): Edit[] {
  const { root, text } = file;
  const statements = repurposed.flatMap((at) => {
    const node = root.descendantForIndex(at, at + 1);
    const statement = node && ancestorsOf(node).find(({ type }) => type.endsWith("_statement"));
    return statement ? withComments(file, statement) : [];
  });
  return paragraphsOf(file)
    .filter((range) => isStale(textOf(text, range)) || statements.some((each) => contains(each, range)))
    .map(({ start, end }) => {
      const documented = text.startsWith("///", start)
        ? root.descendantForIndex(end - 1, end)?.nextNamedSibling
        : undefined;
      const [first, ...rest] = wordsOf(documented?.childForFieldName("name")?.text ?? "");
      const summary =
        first && `/// <summary>${[first, ...rest.map((word) => word.toLowerCase())].join(" ")}.</summary>`;
      return replace({ start: startsLine(text, start) ? start : endOfTextBefore(text, start), end }, summary ?? "");
    });
}

/** Comments on lines that follow each other are one. */
function paragraphsOf({ root, text }: ParsedFile): Range[] {
  const paragraphs: Range[] = [];
  for (const { start, end } of root.descendantsOfType("comment").map(rangeOf)) {
    const last = paragraphs.at(-1);
    const own = { start, end: endOfTextBefore(text, end) };
    if (last && startsLine(text, last.start) && /^\r?\n[ \t]*$/.test(text.slice(last.end, start))) last.end = own.end;
    else paragraphs.push(own);
  }
  return paragraphs;
}
