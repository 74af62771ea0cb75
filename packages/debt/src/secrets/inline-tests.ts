// Rust keeps its tests, and Swift its previews, in the file of the code that they show. Both are full of made-up
// passwords. There is no parser for them here, so indentation says what a line lies in.
import type { Credential } from "@skillwright/secrets/detect";

const OPENERS: readonly (readonly [file: RegExp, opener: RegExp])[] = [
  [/\.rs$/, /#\[(?:cfg\(test\)|(?:\w+::)?test)\]/],
  [/\.swift$/, /#Preview\b|:\s*PreviewProvider\b|\bstatic (?:var|let) preview\b|\bclass Preview\w+\s*:/],
];

/** What a service issued works wherever it stands, and is kept. */
export function outsideInlineTests(fileName: string, text: string, credentials: Credential[]): Credential[] {
  const opener = OPENERS.find(([file]) => file.test(fileName))?.[1];
  if (!opener) return credentials;
  return credentials.filter(
    ({ strength, start }) => strength === "issued" || !headersAround(text, start).some((line) => opener.test(line)),
  );
}

/** The lines that open the blocks around an offset, and the attributes above them. */
function headersAround(text: string, offset: number): string[] {
  const headers: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  let isAboveHeader = false;
  for (const line of text
    .slice(0, offset)
    .split(/\r\n?|\n/)
    .reverse()) {
    const indent = line.search(/\S/);
    if (indent < 0 || line.startsWith("//", indent)) continue;
    isAboveHeader = indent < depth || (isAboveHeader && line.startsWith("#[", indent));
    if (isAboveHeader) headers.push(line);
    depth = Math.min(depth, indent);
  }
  return headers;
}
