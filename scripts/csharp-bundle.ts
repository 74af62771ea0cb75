import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type { Options } from "tsup";
import { GRAMMAR_WASM, RUNTIME_WASM } from "../packages/csharp/src/syntax/wasm-files.ts";
import { WORKSPACE } from "./workspace.ts";

/** The build options of a server that runs the engines which these modules make. */
export function withCsharpEngine(...engines: string[]): Options {
  return {
    // As an entry, an engine never shares a file with `main`, which a worker must not run.
    entry: {
      main: "src/main.ts",
      ...Object.fromEntries(engines.map((engine, index) => [`csharp-engine${index || ""}`, engine])),
    },
    async onSuccess() {
      await copyFile(join(WORKSPACE, "packages/program/signatures/signatures.zip"), join("dist", "signatures.zip"));
      for (const wasm of [RUNTIME_WASM, GRAMMAR_WASM]) {
        const source = createRequire(join(WORKSPACE, "packages/csharp/package.json")).resolve(wasm);
        await copyFile(source, join("dist", basename(wasm)));
        await copyFile(join(dirname(source), "LICENSE"), join("dist", `${basename(wasm)}.LICENSE`));
      }
    },
  };
}
