// What a commit that upgrades .NET moved, read from its diff alone. It shares nothing with the plan that it judges.

export interface MovedLine {
  kind: "pin" | "package";
  path: string;
  /** Before the commit. */
  line: number;
  text: string;
}

/** A plan changes no code, no sentence, and nothing that a tool writes. */
const NOT_PINS = /\.(?:cs|fs|vb|razor|cshtml|md|txt|html|[jt]sx?|svg|snap)$|lock\.(?:json|yaml)$/i;
const PACKAGE = /<(?:Global)?Package(?:Reference|Version)\b|<[\w.-]*Version>/;
const NUMBER = /\d+(?:\.[\dx*]+)*(?:-(?:preview|rc)[\d.]*)?/g;
const SYSTEM = /-(?:buster|bullseye|bookworm|trixie|focal|jammy|noble|alpine)[\w.-]*|@sha256:\w+/g;

/**
 * `moved` has each removed line that comes back with only its numbers and image systems changed, one of the numbers from
 * an earlier major version to `to`. `touched` has the place of every removed line.
 */
export function movedLines(diff: string, to: number): { moved: MovedLine[]; touched: Set<string> } {
  const moved: MovedLine[] = [];
  const touched = new Set<string>();
  const plain = (text: string) => text.replace(SYSTEM, "").replace(/["'\s\uFEFF]/g, "");
  const majorsOf = (text: string) => (plain(text).match(NUMBER) ?? []).map((number) => Number.parseInt(number, 10));
  const shapeOf = (text: string) => plain(text).replace("netcoreapp", "net").replace(NUMBER, "#");
  for (const file of diff.split(/^diff --git /m)) {
    const [, path = ""] = /^--- a\/(.*?)\t?$/m.exec(file) ?? [];
    const added = Array.from(file.matchAll(/^\+(?!\+\+ )(.*)/gm), ([, text = ""]) => text);
    let line = 0;
    for (const row of file.split("\n")) {
      line = Number(/^@@ -(\d+)/.exec(row)?.[1] ?? line);
      if (!row.startsWith("-") || row.startsWith("--- ")) continue;
      const text = row.slice(1).trim();
      const goesUp = (other: string) =>
        majorsOf(text).some((major, at) => major >= 2 && major < to && majorsOf(other)[at] === to);
      if (!NOT_PINS.test(path) && added.some((other) => shapeOf(other) === shapeOf(text) && goesUp(other)))
        moved.push({ kind: PACKAGE.test(text) || path.endsWith("package.json") ? "package" : "pin", path, line, text });
      touched.add(`${path}:${line++}`);
    }
  }
  return { moved, touched };
}
