import { type Node, type ParsedFile, partsOf } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { type Edit, endOfTextBefore, endsLine, replace, startsLine } from "@skillwright/edits";
import { choiceOf } from "../declared/editorconfig.ts";
import { reindent } from "./conform.ts";
import type { Job } from "./job.ts";

/** A C# file to write from scratch. `body` has four spaces to a level, and its braces on lines of their own. */
export interface NewSource {
  absolute: string;
  namespace: string;
  usings: readonly string[];
  body: string;
}

/** How the code around a new file is written, for where .editorconfig is silent. */
export interface LocalStyle {
  /** The namespaces that need no using directive. */
  imported: readonly string[];
  hasBlockNamespaces: boolean;
  /** A file-scoped namespace would not compile, whatever .editorconfig prefers. */
  needsBlockNamespaces?: boolean;
}

export const BEFORE_NET_6 = /^net(?:coreapp|standard|5\.|\d+$)/;

export function isBeforeCsharp10(project: Project | undefined): boolean {
  return Number.parseFloat(project?.property("LangVersion")?.value ?? "") < 10;
}

export function writeSource({ draft, editorConfig, parser }: Job, source: NewSource, around: LocalStyle): void {
  const { absolute, namespace } = source;
  const options = editorConfig.optionsFor(absolute);
  const choice = (option: string) => choiceOf(options, option);
  const needed = [...new Set(source.usings)].filter(
    (name) => !around.imported.includes(name) && !`${namespace}.`.startsWith(`${name}.`),
  );
  const usings = needed
    .sort()
    .map((name) => `using ${name};`)
    .join("\n");
  const prefersArrows = /^(?:true|when_on_single_line)$/.test(choice("csharp_style_expression_bodied_methods") ?? "");
  const body = prefersArrows ? parser.edit(source.body, toArrows) : source.body;
  const isInside = namespace !== "" && choice("csharp_using_directive_placement") === "inside_namespace";
  const inner = paragraphs(isInside ? usings : "", body);
  const style =
    choice("csharp_style_namespace_declarations") ?? (around.hasBlockNamespaces ? "block_scoped" : "file_scoped");
  const scoped =
    style === "block_scoped" || around.needsBlockNamespaces
      ? `namespace ${namespace}\n{\n${inner.replace(/^(?=.)/gm, "    ")}\n}`
      : paragraphs(`namespace ${namespace};`, inner);
  const text = paragraphs(isInside ? "" : usings, namespace === "" ? inner : scoped);
  const braced = choice("csharp_new_line_before_open_brace") === "none" ? parser.edit(text, pullBracesUp) : text;
  draft.create(absolute, reindent(braced, 4, options));
}

function toArrows({ root, text }: ParsedFile): Edit[] {
  return root.descendantsOfType("block").flatMap((block) => {
    const [only, second] = partsOf(block);
    const value = only?.type === "return_statement" && !second ? partsOf(only)[0] : undefined;
    return value && block.parent?.type === "method_declaration" ? pullUp(text, block, `=> ${value.text};`) : [];
  });
}

function pullBracesUp({ root, text }: ParsedFile): Edit[] {
  return root
    .descendantsOfType("{")
    .filter(({ startIndex, endIndex }) => startsLine(text, startIndex) && endsLine(text, endIndex))
    .map((brace) => pullUp(text, brace, "{"));
}

function pullUp(text: string, { startIndex, endIndex }: Node, code: string): Edit {
  return replace({ start: endOfTextBefore(text, startIndex), end: endIndex }, ` ${code}`);
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
