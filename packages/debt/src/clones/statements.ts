import { declaredIn, type ParsedFile } from "@skillwright/csharp";
import { LineMap } from "@skillwright/repo";

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|("{3,})[\s\S]*?\1|@\$?"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w\u0080-\uffff]+|\S/g;
const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** A file's code, cut after each `;`, `{` and `}`. The arrays run in parallel. */
export interface Statements {
  /** Of the statement's tokens, so layout and comments make no difference. */
  hashes: Int32Array;
  tokens: Int32Array;
  /** The line on which it ends. */
  lines: Int32Array;
  /** The members that the statements come from, each with the index of its first. */
  members: { name: string; line: number; first: number }[];
}

/** The extractor of what copy-paste is sought in: the members that have a body, in the team's own code. */
export function statements(file: ParsedFile): Statements {
  const [hashes, tokens, lines]: [number[], number[], number[]] = [[], [], []];
  const members: Statements["members"] = [];
  const lineMap = new LineMap(file.code);
  for (const { node, declaration } of file.role === "source" ? declaredIn(file) : []) {
    if (declaration.cyclomatic === undefined || declaration.kind === "function") continue;
    members.push({ name: declaration.name, line: declaration.line, first: hashes.length });
    const code = file.code.slice(node.startIndex, node.endIndex);
    let hash = FNV_OFFSET;
    let count = 0;
    for (const { 0: token, index } of code.matchAll(TOKEN)) {
      if (token.length > 1 && token.startsWith("/")) continue;
      for (let at = 0; at < token.length; at++) hash = Math.imul(hash ^ token.charCodeAt(at), FNV_PRIME);
      hash = Math.imul(hash, FNV_PRIME);
      count++;
      if (token !== ";" && token !== "{" && token !== "}") continue;
      hashes.push(hash);
      tokens.push(count);
      lines.push(lineMap.lineAt(node.startIndex + index));
      hash = FNV_OFFSET;
      count = 0;
    }
  }
  return { hashes: Int32Array.from(hashes), tokens: Int32Array.from(tokens), lines: Int32Array.from(lines), members };
}
statements.ignores = ["path"] as const;

/** Without comments. */
export function codeTokens(code: string): string[] {
  return (code.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
}
