// Shell, PowerShell, Make, Bicep and the rest share a layout: paragraphs of statements, which brackets nest.
// That is enough to find what a script repeats for each service.
import { type Range, type TextEntry, textOf } from "@skillwright/edits";

const QUOTED_OR_COMMENT = /"(?:\\.|[^"\\])*"|'[^']*'|(?:^|\s)(?:#|\/\/).*/g;
const CONTINUES = /[\\`^]$/;
const ITEM = /"[^"\r\n]*"|'[^'\r\n]*'|[\w.][\w./\\-]*/g;
const BETWEEN_ITEMS = /^[,;|]?[\s\\`^]*$/;
const BEFORE_ARM = /^\s*case\b.*\bin$|;;$/;
const DEEPEST = 12;

export function scriptEntries(text: string, within: Range): TextEntry[] {
  const lines = Array.from(textOf(text, within).matchAll(/^.*$/gm), ({ 0: line, index }) => ({
    start: within.start + index,
    end: within.start + index + line.length,
  }));
  return paragraphsOf(
    text,
    lines.filter((line) => textOf(text, line).trim() !== ""),
    0,
  );
}

function paragraphsOf(text: string, lines: readonly Range[], depth: number): TextEntry[] {
  const paragraphs: TextEntry[] = [];
  for (const statement of statementsOf(text, lines, depth)) {
    const last = paragraphs.at(-1);
    if (last && !/\n\s*\n/.test(text.slice(last.end, statement.start))) {
      last.end = statement.end;
      last.entries.push(statement);
    } else paragraphs.push(entryOf(statement, "\n\n", [statement]));
  }
  return paragraphs;
}

function statementsOf(text: string, lines: readonly Range[], depth: number): TextEntry[] {
  const bare = lines.map((line) => textOf(text, line).replace(QUOTED_OR_COMMENT, '""').trimEnd());
  // An arm of a shell's `case` is a block from its pattern to its `;;`.
  const code = bare.map((line, at) =>
    (BEFORE_ARM.test(bare[at - 1] ?? "") ? line.replace(/^([^()]*)\)/, "$1{") : line).replace(/;;$/, "}"),
  );
  const opened = code.map((line) => (line.match(/[{[(]/g)?.length ?? 0) - (line.match(/[}\])]/g)?.length ?? 0));
  const statements: TextEntry[] = [];
  for (let first = 0; first < lines.length; ) {
    let [last, open] = [first, opened[first] ?? 0];
    while (last + 1 < lines.length && (open > 0 || CONTINUES.test(code[last] ?? ""))) open += opened[++last] ?? 0;
    if (open > 0) last = first;
    const range = { start: lines[first]?.start ?? 0, end: lines[last]?.end ?? 0 };
    const isBlock = last > first + 1 && (opened[first] ?? 0) > 0 && depth < DEEPEST;
    const inner = isBlock
      ? paragraphsOf(text, lines.slice(first + 1, last), depth + 1)
      : last > first + 1 && open === 0 && CONTINUES.test(code[first] ?? "")
        ? continuedLines(text, lines.slice(first, last + 1))
        : itemsOf(text, range);
    // The last item of a list has no comma, and a comment after it would swallow one.
    const lacksComma = code[first - 1]?.endsWith(",") && !code[last]?.endsWith(",");
    const hasComment = /\s(?:#|\/\/)/.test(textOf(text, range));
    statements.push(
      entryOf(range, open !== 0 || (lacksComma && hasComment) ? undefined : lacksComma ? ",\n" : "\n", inner),
    );
    first = last + 1;
  }
  return statements;
}

/** The arguments of a command that has one on each line. */
function continuedLines(text: string, lines: readonly Range[]): TextEntry[] {
  const marks = lines.map((line) => /\s*[\\`^]$/.exec(textOf(text, line))?.[0]);
  // The first line holds the command, which is not to be repeated.
  return lines.map((line, index) =>
    entryOf(line, index > 0 ? `${marks[index] ? "" : marks[0]}\n` : undefined, itemsOf(text, line)),
  );
}

/** The words and strings of a statement, each with what parts it from a neighbour. */
function itemsOf(text: string, within: Range): TextEntry[] {
  const items = Array.from(textOf(text, within).matchAll(ITEM), ({ 0: item, index }) => ({
    start: within.start + index,
    end: within.start + index + item.length,
  }));
  return items.map((item, index) => {
    const gaps = [index, index - 1].flatMap((at) => {
      const [before, after] = [items[at], items[at + 1]];
      return before && after ? text.slice(before.end, after.start) : [];
    });
    const inner = /["']/.test(text[item.start] ?? "")
      ? itemsOf(text, { start: item.start + 1, end: item.end - 1 })
      : [];
    return {
      ...entryOf(
        item,
        gaps.find((gap) => gap !== "" && BETWEEN_ITEMS.test(gap)),
        inner,
      ),
      value: textOf(text, item),
    };
  });
}

function entryOf({ start, end }: Range, separator: string | undefined, entries: TextEntry[]): TextEntry {
  return { start, end, key: undefined, value: undefined, entries, separator };
}
