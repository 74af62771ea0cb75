// The page's script and styles, built from their sources. A published bundle has the results in place of this module.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const CREDITS =
  "/*! With dagre and graphlib, (c) Chris Pettitt, and fflate, (c) Arjun Barrett, under the MIT licence. */";

function built(entry: string, banner = "") {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
    ...{ bundle: true, minify: true, write: false, metafile: true, legalComments: "none", banner: { js: banner } },
  });
  return { text: outputFiles[0]?.text ?? "", inputs: Object.keys(metafile.inputs) };
}

export const SCRIPT = built("browser/main.ts", CREDITS);
export const STYLES = built("styles/page.css");
