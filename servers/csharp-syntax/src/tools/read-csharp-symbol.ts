import { isType, qualifiedName } from "@skillwright/csharp";
import { type Answer, codeBlock, count, defineTool, literal, pathArgument, some } from "@skillwright/tool-kit";
import * as z from "zod";
import { numbered } from "../numbered.ts";
import { lineRange, located } from "../outline/located.ts";
import { parseArguments, searchOf } from "../scope.ts";
import { describeByName, underFiles } from "../symbols/places.ts";

const reading = z.object({
  declarations: z.array(located.extend({ source: z.string() })),
  others: z.array(located).describe("Further declarations with this name, not read"),
});

/** A type with more lines than this is better outlined first. */
const LONG = 300;
const OTHERS_SHOWN = 5;

export const readCsharpSymbol = defineTool({
  name: "read_csharp_symbol",
  description: "Read the source of C# types or members, with partial parts and overloads, instead of whole files.",
  effect: "read",
  input: z.strictObject({
    name: z.string().min(1).max(2000).describe("OrderService.Place or File.cs:12. Several, with commas"),
    path: pathArgument,
    ...parseArguments,
  }),
  output: reading,
  async run(args, { checkout }) {
    const { readSymbols } = await import("@skillwright/program/read-symbol");
    return readSymbols(await searchOf(checkout, args), args.name);
  },
  render,
});

function render({ declarations, others }: z.infer<typeof reading>): Answer {
  if (declarations.length === 0) {
    return {
      summary: `${count(others.length, "declaration")} have this name. Repeat with a qualified name or a path.`,
      sections: [{ items: underFiles(others, describeByName) }],
    };
  }
  const lines = declarations.reduce((sum, { startLine, endLine }) => sum + endLine - startLine + 1, 0);
  const names = [...new Set(declarations.map((symbol) => literal(qualifiedName(symbol))))].join(", ");
  const isLongType = lines > LONG && declarations.some(({ kind }) => isType(kind));
  const alsoFound = others.map((other) => `${literal(qualifiedName(other))} (${literal(other.path)}:${other.line})`);
  return {
    summary:
      `${names}: ${count(lines, "line")}${declarations.length > 1 ? ` in ${declarations.length} declarations` : ""}.` +
      (isLongType ? " To read less, outline the file and name a member." : ""),
    sections: declarations.map((symbol) => ({
      title: `${literal(symbol.path)}:${lineRange(symbol)}`,
      ...codeBlock(numbered(symbol.source, symbol.startLine), "csharp"),
    })),
    footer: others.length > 0 ? `Also with this name: ${some(alsoFound, OTHERS_SHOWN)}.` : "",
  };
}
