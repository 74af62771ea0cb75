import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const candidates = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

/** The browser that tests and measures the HTML report, if there is one. */
export const CHROMIUM = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
