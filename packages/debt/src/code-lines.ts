// The few lines of code that a report keeps with a severe finding. Reports get forwarded, so these must hold no secret.
import { resolve } from "node:path";
import type { Breach } from "@skillwright/findings";
import { type Checkout, groupBy } from "@skillwright/repo";
import { HIDDEN, redactor } from "@skillwright/secrets";
import { clip } from "@skillwright/tool-kit";
import type { RankedFinding } from "./report/schema.ts";
import { committedSecret } from "./rules/repository/committed-secret.ts";
import { developmentSecret } from "./rules/repository/development-secret.ts";

const AROUND = 2;
const MOST_CHARACTERS = 160;
/** How far below the line of its finding a secret's value may still stand. */
const SPILL = 3;

type Excerpt = RankedFinding["excerpt"];

/** `breaches` are all that were found, silenced or not. */
export function excerptReader(
  checkout: Checkout,
  breaches: readonly Breach[],
): (found: { path: string; line: number }) => Excerpt {
  const secrets = groupBy(
    breaches.filter(({ rule }) => rule.id === committedSecret.id || rule.id === developmentSecret.id),
    ({ path }) => path,
  );
  const aside = checkout.aside();
  return ({ path, line }) => {
    const file = aside.roots.find(resolve(aside.roots.first, path));
    const text = file && aside.text(file);
    if (text === undefined) return undefined;
    const lineAt = redactedLines(text);
    const [first, last] = [Math.max(1, line - AROUND), line + AROUND];
    // The search for secrets parses a file, and can see one that redaction, which reads plain text, does not.
    const secretLines = (secrets.get(path) ?? []).flatMap((each) => [each.line, ...(each.alsoAt ?? [])]);
    const near = groupBy(
      secretLines.filter((each) => each >= first - SPILL && each <= last),
      (each) => each,
    );
    if ([...near].some(([each, { length }]) => (lineAt(each) ?? "").split(HIDDEN).length <= length)) return undefined;
    const lines = Array.from({ length: last - first + 1 }, (_, index) => lineAt(first + index)?.trimEnd() ?? "");
    const [from, to] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
    if (from < 0) return undefined;
    const indent = Math.min(...lines.filter(Boolean).map((each) => each.search(/\S/)));
    return {
      line: first + from,
      lines: lines.slice(from, to + 1).map((each) => clip(each.slice(indent), MOST_CHARACTERS)),
    };
  };
}

function redactedLines(text: string): (line: number) => string | undefined {
  const redact = redactor(text);
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), ({ index, 0: { length } }) => ({
    index,
    next: index + length,
  }));
  return (line) => {
    const start = line === 1 ? 0 : breaks[line - 2]?.next;
    return start === undefined ? undefined : redact(start, breaks[line - 1]?.index ?? text.length);
  };
}
