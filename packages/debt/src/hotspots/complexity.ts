import { declaredIn, type ParsedFile } from "@skillwright/csharp";
import { findComments, type Language } from "@skillwright/repo";
import type { FileComplexity } from "./hotspot.ts";

const WORST_METHODS = 3;
/** A flat branch costs one in both measures. Nesting raises only the cognitive one, here by this much. */
const NESTED = 25;

/** The method of a file with the highest cognitive complexity. */
export interface Hardest {
  name: string;
  line: number;
  lines: number;
  cognitive: number;
  cyclomatic: number;
}

export function isDeeplyNested({ cognitive, cyclomatic }: Pick<Hardest, "cognitive" | "cyclomatic">): boolean {
  return cognitive - cyclomatic >= NESTED;
}

/** The extractor of a C# file's summed cyclomatic complexity and its worst methods. */
export function complexity(file: ParsedFile): FileComplexity & { hardest: Hardest | undefined } {
  const methods = declaredIn(file).flatMap(({ declaration: { name, line, endLine, cyclomatic } }) =>
    cyclomatic === undefined ? [] : { name, line, lines: endLine - line + 1, cyclomatic },
  );
  const [hardest] = declaredIn(file)
    .flatMap(({ declaration: { name, line, endLine, cognitive, cyclomatic = 1 } }) =>
      cognitive === undefined ? [] : { name, line, lines: endLine - line + 1, cognitive, cyclomatic },
    )
    .sort((a, b) => b.cognitive - a.cognitive);
  return {
    hardest,
    complexity: methods.reduce((sum, { cyclomatic }) => sum + cyclomatic, 0),
    methods: methods.sort((a, b) => b.cyclomatic - a.cyclomatic).slice(0, WORST_METHODS),
  };
}
complexity.ignores = ["path", "role"] as const;

const BRANCH =
  /(?<![\w.]|\bend )(?:if|elif|elsif|elseif|for|foreach|while|case|when|catch|except|rescue)\b|&&|\|\||\?\?/gi;

/** For a language that is not parsed: one, plus the words and operators outside comments that branch. */
export function estimateComplexity(bytes: Buffer, language: Language): FileComplexity {
  const text = bytes.toString();
  const edges = [0, ...findComments(bytes, language).flat(), text.length];
  let branches = 0;
  for (let at = 0; at < edges.length; at += 2)
    branches += text.slice(edges[at], edges[at + 1]).match(BRANCH)?.length ?? 0;
  return { complexity: 1 + branches, methods: [] };
}
