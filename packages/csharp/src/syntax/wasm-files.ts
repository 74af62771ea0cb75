/** The files that a bundle keeps beside its scripts, by the names under which their packages export them. */
export const RUNTIME_WASM = "web-tree-sitter/web-tree-sitter.wasm";
export const GRAMMAR_WASM = "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm";
