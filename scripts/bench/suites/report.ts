import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM } from "../../chromium.ts";
import { execute, node } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer } from "../../workspace.ts";
import { writeFleet } from "../large-fleet.ts";
import { sideBySide } from "../measure.ts";

const SERVER = builtServer("project-analysis");

/** The milliseconds that the slowest of three changes takes, until the page is laid out again. */
const FILTERING = `Math.max(...[["[value=medium]"], ["[name=search]", "handler complexity 7"], ["[name=owner]", "@acme/team-3"]]
  .map(([selector, value]) => {
    const control = document.querySelector("#filters " + selector);
    const start = performance.now();
    Object.assign(control, value ? { value } : { checked: true }).dispatchEvent(new Event("input", { bubbles: true }));
    if (!document.querySelector(".finding").offsetHeight) throw new Error("Nothing is shown.");
    return performance.now() - start;
  }))`;

export default async function* report(repository: Repositories): AsyncGenerator<Result> {
  const folder = mkdtempSync(join(tmpdir(), "skillwright-page-"));
  try {
    const file = join(folder, "fleet.html");
    execute(node(SERVER, "portfolio", ...writeFleet(folder), "--output", file));
    const megabytes = statSync(file).size / 1e6;
    const what = "The page of 40 repositories with 20,000 findings";
    yield { what, figure: `${megabytes.toFixed(1)} MB`, target: "5 MB", met: megabytes < 5 };
    yield await filtering(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const assess = (...flags: string[]) =>
    execute(node(SERVER, "assess-tech-debt", repository("jellyfin"), "--offline", ...flags));
  yield await sideBySide({
    what: "jellyfin: a trend of four quarters, from cold",
    ours: () => assess("--trend", "4"),
    peer: { name: "one cold report", work: () => assess() },
    target: 2.5,
    rounds: 3,
  });
}

async function filtering(url: string): Promise<Result> {
  if (!CHROMIUM) throw new Error("Put Chromium on PATH, or set CHROMIUM, to measure the HTML report.");
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  let loading = 0;
  async function filter(): Promise<number> {
    const page = await browser.newPage();
    await page.goto(url);
    loading = await page.evaluate<number>('performance.getEntriesByType("navigation")[0].loadEventStart');
    return page.evaluate<number>(FILTERING).finally(() => page.close());
  }
  const peer = { name: "its load", work: () => loading };
  return sideBySide({ what: "Filtering that page", ours: filter, peer, target: 0.2, rounds: 5 }).finally(() =>
    browser.close(),
  );
}
