// The HTML report in Chromium, made by the installed package.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import axeCore from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished } from "vitest";
import { CHROMIUM } from "../../scripts/chromium.ts";
import { installedCommand } from "../e2e/installed.ts";
import { folderWith } from "./files.ts";

let launched = null;

/** Call it once in a file. Its tests share one browser, and are skipped without one. */
export function useChromium() {
  beforeEach(({ skip }) => skip(!CHROMIUM, "Put Chromium on PATH, or set CHROMIUM, to test the HTML report."));
  afterAll(async () => (await launched)?.close());
}

/** It does not block, so that a feed in this process can answer. */
export async function printed(cwd, ...args) {
  const command = [installedCommand("project-analysis-mcp"), ...args];
  return (await promisify(execFile)(process.execPath, command, { cwd, maxBuffer: 2 ** 28 })).stdout;
}

/** The test fails if the page logs, throws, opens a dialog or asks for anything but a local page. */
export async function open(text, hash = "", options = {}) {
  launched ??= chromium.launch({ executablePath: CHROMIUM });
  const context = await (await launched).newContext({
    viewport: { width: 1280, height: 800 },
    offline: true,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const events = [];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (what) => events.push(`${event}: ${what}`));
  page.on("request", (request) => /^file:.*\.html/.test(request.url()) || events.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(events).toEqual([]);
  });
  const folder = folderWith({ "debt.html": text, "other.html": "<!doctype html><title>Other</title>" });
  await page.goto(pathToFileURL(join(folder, "debt.html")).href + hash);
  return page;
}

/** What each match shows, on one line. */
export async function texts(page, selector) {
  return (await page.locator(selector).filter({ visible: true }).allInnerTexts()).map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
}

/** How many findings the filters leave. */
export async function shown(page) {
  return Number.parseInt((await page.locator("output").textContent()).replaceAll(",", ""), 10);
}

/** What axe finds that is serious or worse. */
export async function violations(page) {
  await page.evaluate(axeCore.source);
  const { violations: all } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return all
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Text that is too small to read, line numbers that wrap, and whatever is cut off or widens the page. */
export function illegible(page, leastPixels) {
  return page.evaluate((least) => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["The page scrolls sideways."] : [];
    for (const element of document.querySelectorAll("main *")) {
      if (!element.checkVisibility()) continue;
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const pixels = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
      const fault =
        (hasText && pixels < least && "small") ||
        (/:\d+$/.test(element.textContent) &&
          element.matches("code > span") &&
          element.getClientRects().length > 1 &&
          "wrapped") ||
        (element.matches("section, td, .treemap a") && element.scrollWidth > element.clientWidth + 1 && "wide") ||
        (element.matches(".treemap a") && element.scrollHeight > element.clientHeight + 1 && "tall");
      if (fault) faults.push(`${fault}: ${element.textContent.slice(0, 60)}`);
    }
    return faults.slice(0, 5);
  }, leastPixels);
}
