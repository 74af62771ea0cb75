/** Code to read: each line after its number, without the common indentation. A lone brace joins the line above it. */
export function numbered(source: string, firstLine: number): string[] {
  const margin = /^[ \t]*/.exec(source)?.[0] ?? "";
  const lines: string[] = [];
  for (const [index, line] of source.split("\n").entries()) {
    const bare = line.trim();
    const last = lines.at(-1);
    if (/^[{}][);,]*$/.test(bare) && last !== undefined && !last.includes("//"))
      lines[lines.length - 1] = `${last} ${bare}`;
    else if (bare !== "") {
      const rest = line.startsWith(margin) ? line.slice(margin.length) : line;
      lines.push(`${firstLine + index} ${rest.replace(/^\s+/, (indent) => indent.replace(/\t| {4}/g, " ")).trimEnd()}`);
    }
  }
  return lines;
}
