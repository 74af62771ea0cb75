import { fileURLToPath } from "node:url";
import type { Options } from "tsup";
import { hashOfSources } from "../packages/repo/src/cache/code-version.ts";
import { thirdPartyNotices } from "./notices.ts";
import { pageAssets } from "./page-assets.ts";
import { withoutUnusedChunks } from "./unused-chunks.ts";

/**
 * How every published package is built: one self-contained `dist`, so that it installs with no dependencies and starts
 * in half the time. What a module imports dynamically gets its own file and is read only when needed.
 */
export function bundle(options: Options = {}): Options {
  return {
    entry: ["src/main.ts"],
    format: "esm",
    platform: "node",
    target: "node20",
    noExternal: [/^(?!node:)/],
    removeNodeProtocol: false,
    splitting: true,
    minify: !process.env.READABLE,
    shims: true,
    define: { HASH_OF_SOURCES: JSON.stringify(hashOfSources(fileURLToPath(new URL("..", import.meta.url)))) },
    esbuildPlugins: [pageAssets, thirdPartyNotices, withoutUnusedChunks],
    clean: true,
    silent: true,
    // CommonJS dependencies call `require` for Node's own modules. `shims` gives them `__filename`.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    ...options,
  };
}
