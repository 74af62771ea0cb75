import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Options } from "tsup";
import { PAGE_ASSETS, PAGE_INPUTS } from "./page-assets.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Writes the licences of the packages that went into a bundle beside it. */
export const thirdPartyNotices: Plugin = {
  name: "third-party-notices",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const bundled = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      const embedded = bundled.some((input) => PAGE_ASSETS.test(input)) ? PAGE_INPUTS : [];
      const folders = new Set([...bundled, ...embedded].flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
      const notices = new Set(Array.from(folders, (folder) => noticeOf(resolve(folder))).sort());
      const outdir = build.initialOptions.outdir ?? "dist";
      mkdirSync(outdir, { recursive: true });
      writeFileSync(
        join(outdir, "THIRD-PARTY-NOTICES.txt"),
        ["This folder includes the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n`),
      );
    });
  },
};

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)(?:\.(?:md|txt))?$/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0 && typeof license !== "string")
    throw new Error(`${name} names no licence, so it cannot be bundled.`);
  return [
    `${name} ${version} (${license})`,
    ...(texts.length > 0 ? texts : [`By ${author?.name ?? author ?? "its authors"}. The package has no licence file.`]),
  ].join("\n\n");
}
