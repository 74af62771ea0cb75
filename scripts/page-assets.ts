import type { Options } from "tsup";
import { SCRIPT, STYLES } from "../packages/debt/src/html/assets.ts";

export const PAGE_ASSETS = /[\\/]html[\\/]assets\.ts$/;

/** Puts the built script and styles of the HTML report in place of the module that builds them. */
export const pageAssets: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "page-assets",
  setup(build) {
    const constants = Object.entries({ SCRIPT, STYLES }).map(
      ([name, { text }]) => `export const ${name} = ${JSON.stringify({ text })};`,
    );
    build.onLoad({ filter: PAGE_ASSETS }, () => ({ contents: constants.join("\n") }));
  },
};

/** The files that went into the script, for their licences. */
export const PAGE_INPUTS = SCRIPT.inputs;
