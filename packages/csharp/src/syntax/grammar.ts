import { createRequire } from "node:module";
import { bundledFile } from "@skillwright/repo";
import type { Language, Parser, Query } from "web-tree-sitter";
import { GRAMMAR_WASM, RUNTIME_WASM } from "./wasm-files.ts";

export interface Grammar {
  language: Language;
  parser: Parser;
  /** Takes up to a tenth of a second, so keep the result. */
  compile(query: string): Query;
}

/** How the parser's JavaScript reaches the memory of its WebAssembly. */
interface Memory {
  HEAP_DATA_VIEW: DataView;
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
}

let loading: Promise<Grammar> | undefined;

/** Loads the parser, once in each thread. */
export function loadGrammar(): Promise<Grammar> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Grammar> {
  const { Language, Parser, Query } = await import("web-tree-sitter");
  // Emscripten makes these options into the module itself.
  const runtime = { locateFile: () => locate(RUNTIME_WASM) };
  await Parser.init(runtime);
  hastenIntegers(runtime as typeof runtime & Memory);
  const language = await Language.load(locate(GRAMMAR_WASM));
  return { language, parser: new Parser().setLanguage(language), compile: (query) => new Query(language, query) };
}

/** Each question to a node passes several integers, and Emscripten's accessors spend most of that time on reading `type`. */
function hastenIntegers(memory: Memory): void {
  const { getValue, setValue } = memory;
  memory.getValue = (address, type) =>
    type === "i32" ? memory.HEAP_DATA_VIEW.getInt32(address, true) : getValue(address, type);
  memory.setValue = (address, value, type) =>
    type === "i32" ? memory.HEAP_DATA_VIEW.setInt32(address, value, true) : setValue(address, value, type);
}

function locate(wasm: string): string {
  if (import.meta.url.endsWith(".ts")) return createRequire(import.meta.url).resolve(wasm);
  return bundledFile(wasm.slice(wasm.indexOf("/") + 1), import.meta.url);
}
