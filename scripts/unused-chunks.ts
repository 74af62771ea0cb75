import { basename } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** esbuild writes a chunk for each dynamic import, even for one in code that it has shaken out. */
export const withoutUnusedChunks: Plugin = {
  name: "without-unused-chunks",
  setup(build) {
    build.onEnd((result) => {
      const files = result.outputFiles ?? [];
      const used = new Set(files.filter(({ path }) => !/-[A-Z\d]{8}\.js$/.test(path)));
      for (const { text } of used) for (const file of files) if (text.includes(basename(file.path))) used.add(file);
      result.outputFiles = [...used];
    });
  },
};
