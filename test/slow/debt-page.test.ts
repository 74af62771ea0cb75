import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfFixture, folderWith, git, writeFiles } from "../support/files.ts";
import { commit } from "../support/history.ts";
import { advisory, startFeed } from "../support/nuget-feed.ts";
import { illegible, open, printed, shown, texts, useChromium, violations } from "../support/report-page.ts";

useChromium();

const MARKUP = '</script><img src=x onerror="alert(1)">';
const PASSWORD = "Tr0ub4dor-x9Q";
const WORKER = "src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj";
const CALM = "src/Harbor.Tariffs/AVeryLongNameForTheLookUpOfSurcharges.cs";
const COVERAGE = `<coverage><packages><package><classes><class filename="src/Harbor.Tariffs/PortDues.cs"><lines>
  <line number="1" hits="1"/><line number="2" hits="0"/></lines></class></classes></package></packages></coverage>`;

let made = null;

/** The harbor fixture with a history, owners, a remote, a baseline, coverage and a feed's advisory. */
function harbor() {
  made ??= (async () => {
    const [root, out] = [copyOfFixture("harbor"), folderWith()];
    const feed = await startFeed({ vulnerabilities: [{ "newtonsoft.json": [advisory("json", 2, "(, 13.0.1)")] }] });
    const assess = (...args) => printed(root, "assess-tech-debt", "--audit-source", feed.url, ...args);
    const calm = (step) => ({
      [CALM]: `public static class Surcharges { public static int Of(int a) => a > ${step} ? 1 : 0; }`,
    });
    const CODEOWNERS = "/src/ @harbor/core\n/src/Harbor.Billing.API/ @harbor/billing";
    commit(root, { CODEOWNERS, "tools/paid.py": "# TODO: paid off", "tools/sync.py": `# TODO: ${MARKUP}` });
    for (let step = 0; step < 5; step++) commit(root, calm(step), { day: "2026-04-01" });
    await assess("--update-baseline");
    const secret = JSON.stringify(
      { ConnectionStrings: { Zoo: `Server=db.corp.net;User=sa;Password=${PASSWORD}` } },
      null,
      2,
    );
    commit(root, { "tools/paid.py": "", "src/Harbor.Billing.API/zz/appsettings.json": secret }, { day: "2026-05-01" });
    git(root, ["remote", "add", "origin", "https://ci:t0ken@github.com/harbor/harbor.git"]);
    writeFiles(root, { "coverage.xml": COVERAGE });
    const outputs = ["--output", join(out, "debt.html"), "--output", join(out, "debt.json")];
    await assess("--trend", "2", "--coverage", "coverage.xml", ...outputs);
    const read = (name) => readFileSync(join(out, name), "utf8");
    const narrowed = await printed(root, "assess-tech-debt", "--offline", "--project", WORKER, "--format", "html");
    return { html: read("debt.html"), report: JSON.parse(read("debt.json")), narrowed };
  })();
  return made;
}

test("the first screen has the verdict, the trend, what is new and fixed, and what to do first", async () => {
  const { html, report } = await harbor();
  const page = await open(html);
  const { critical, high } = report.totals;
  expect((await texts(page, ".verdict"))[0]).toMatch(
    new RegExp(
      `^${critical} critical and ${high} high findings need attention. That is \\d+ more than at the end of Q1 2026`,
    ),
  );
  expect(await texts(page, "#changes h3")).toEqual(["1 new", "1 fixed"]);
  for (const selector of [".tile.critical svg", "#changes ul", ".actions li"])
    expect((await page.locator(selector).first().boundingBox()).y).toBeLessThan(600);
  expect(await texts(page, ".notice")).toEqual([]);
  expect(await texts(page, "nav a")).toEqual([
    ...["Trend", "Owners", "Findings", "Hotspots", "System map", "Projects", "Project graph", "Fixed", "Not checked"],
  ]);
  for (const secret of [PASSWORD, "t0ken"]) expect(html).not.toContain(secret);

  // The baseline accepts the project's other secret.
  expect((await texts(page, ".actions li"))[0]).toMatch(/Committed secret: 2 findings.* new .*\(Zoo\)/);
  await page.locator(".actions a").first().click();
  expect((await texts(page, ".finding"))[0]).toMatch(/^new .*\(Zoo\).*Password=\[redacted\]/);
});

test("a grave finding has an address, a link to its code, its lines, and the command that dismisses it", async () => {
  const { html, report } = await harbor();
  const { id } = report.findings.find(({ rule }) => rule === "vulnerable-package");
  const page = await open(html, `#findings?id=${id}`, { permissions: ["clipboard-read", "clipboard-write"] });
  expect(await texts(page, ".finding")).toEqual([expect.stringContaining("https://advisories.example/json")]);
  expect((await page.locator(".finding").boundingBox()).y).toBeLessThan(600);
  expect(await page.locator(".finding .facts a").first().getAttribute("href")).toBe(
    `https://github.com/harbor/harbor/blob/${report.repositories[0].history.head}/Directory.Packages.props#L12`,
  );
  expect(await texts(page, ".marked")).toEqual(['<PackageVersion Include="Newtonsoft.Json" Version="12.0.1" />']);
  const copied = async (name) => {
    await page.getByRole("button", { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied("Copy the file and line")).toBe("Directory.Packages.props:12");
  expect(await copied("Copy the command")).toBe(`project-analysis-mcp dismiss ${id} --reason "WHY"`);
  await page.goto(page.url().replace(id, "gone"));
  await page.getByText("It may have been fixed or dismissed").waitFor();
});

test("filters combine, are a few keys away, and survive reload, leaving and Back", async () => {
  const { html, report } = await harbor();
  const page = await open(html);
  const counted = (isWanted) => report.findings.filter(isWanted).length;
  const isGrave = ({ severity }) => ["critical", "high"].includes(severity);
  const state = async () => [
    await shown(page),
    await page.getByLabel("high", { exact: true }).isChecked(),
    await page.locator("[name=owner]").inputValue(),
  ];

  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("TOOLS\\sync Debt marker");
  expect(await texts(page, ".finding")).toEqual([expect.stringContaining(MARKUP)]);
  await page.goBack();
  await expect.poll(() => shown(page)).toBe(report.findings.length);
  expect(await page.getByLabel("Search").inputValue()).toBe("");

  for (const grade of ["critical", "high"]) await page.getByLabel(grade, { exact: true }).check();
  await page.locator("[name=owner]").selectOption("@harbor/billing");
  const filtered = [
    counted((found) => isGrave(found) && found.owners[0] === "@harbor/billing"),
    true,
    "@harbor/billing",
  ];
  expect(await state()).toEqual(filtered);
  await page.reload();
  expect(await state()).toEqual(filtered);
  await page.goto(page.url().replace(/debt\.html.*/, "other.html"));
  await page.goBack();
  expect(await state()).toEqual(filtered);
  await page.goBack();
  await expect.poll(state).toEqual([counted(isGrave), true, ""]);

  await page.getByRole("button", { name: "Show all findings" }).click();
  await page.getByLabel("New only").check();
  expect(await state()).toEqual([1, false, ""]);
});

test("a project has the findings of the files that it shares, and the table adds up to the tiles", async () => {
  const { html, report } = await harbor();
  const page = await open(html);
  const rows = await page
    .locator("#projects :is(tbody, tfoot) tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].slice(5, 9).map((cell) => Number(cell.textContent))));
  const sums = rows.slice(0, -1).reduce((sum, row) => sum.map((figure, index) => figure + row[index]));
  expect([sums, rows.at(-1)]).toEqual([Object.values(report.totals), Object.values(report.totals)]);
  expect(await texts(page, "#projects tr")).toContainEqual(expect.stringMatching(/^Harbor.Tariffs .* 50% covered/));
  await page.locator("#projects").getByRole("link", { name: "Harbor.Customs.Worker" }).click();
  await page.getByLabel("critical", { exact: true }).check();
  expect((await texts(page, ".finding")).join()).toContain("Directory.Packages.props:12");
});

test("a page of one project marks the others as not shown, and says that vulnerabilities were not checked", async () => {
  const page = await open((await harbor()).narrowed);
  expect(await texts(page, ".notice")).toEqual([
    expect.stringContaining("only some findings: project Harbor.Customs.Worker"),
    expect.stringContaining("not checked for known vulnerabilities"),
  ]);
  const rows = await texts(page, "#projects tbody tr");
  expect(rows.filter((row) => !row.endsWith("not shown"))).toEqual([expect.stringMatching(/^Harbor.Customs.Worker/)]);
  expect(await page.locator("#graph svg a.clean").count()).toBe(0);
});

test("a hotspot without a finding shows its figures and methods, and the graphs show a node's relations", async () => {
  const { html, report } = await harbor();
  const page = await open(html);
  const tile = page.locator(".treemap a", { hasText: "AVeryLongNameForTheLookUpOfSurcharges.cs" });
  expect(await tile.innerText()).toMatch(/5 commits\scomplexity 2/);
  await tile.click();
  expect(await texts(page, "tr.target")).toEqual([`${CALM} 5 2 1 Of complexity 2 in 1 line none`]);

  await page.locator("#graph svg").getByLabel("Harbor.EventBus").click();
  await page.reload();
  const users = report.projects.filter(({ projectReferences }) =>
    projectReferences.some((path) => path.includes("EventBus")),
  );
  const listed = await texts(page, "#graph .pair div:first-child a");
  expect(listed).toEqual(expect.arrayContaining([...users.map(({ name }) => name), "Harbor.Cargo.UnitTests"]));

  await page.locator("#system svg").getByLabel("Harbor.Billing.API").press("Enter");
  expect(await page.locator("#system .pair p a").first().getAttribute("href")).toMatch(
    /^https:\/\/github.com\/.*#L\d+$/,
  );
});

test("it is legible and accessible at both widths and in both themes, and remembers the theme", async () => {
  const page = await open((await harbor()).html, "#findings?grade=critical,high&service=Harbor.Billing.API", {
    colorScheme: "dark",
  });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  expect([await scheme(), await illegible(page, 11), await violations(page)]).toEqual(["dark", [], []]);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  expect([await scheme(), await illegible(page, 11), await violations(page)]).toEqual(["light", [], []]);
});

test("on A4 it has every row and column and the filter, in dark text", async () => {
  const { html, report } = await harbor();
  // The width of A4 between the page's margins.
  const page = await open(html, "#findings?grade=medium", {
    colorScheme: "dark",
    viewport: { width: 703, height: 1000 },
  });
  const onScreen = await texts(page, ".finding");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printedRows = document.querySelectorAll("details[open] .finding").length;
    }),
  );
  await page.pdf({ format: "A4" });
  expect([await page.evaluate("printedRows"), await texts(page, ".finding")]).toEqual([report.totals.medium, onScreen]);
  expect(onScreen.length).toBeLessThan(report.totals.medium);

  await page.emulateMedia({ media: "print" });
  expect(await texts(page, "output")).toEqual([
    `${report.totals.medium} of ${report.findings.length} findings: medium`,
  ]);
  expect(await texts(page, ".actions li")).toHaveLength(10);
  expect(await texts(page, "#projects th")).toHaveLength(10);
  expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe("rgb(27, 34, 48)");
  expect(await illegible(page, 7)).toEqual([]);
});

test("in a sandboxed frame the filters work, and without its script the page still lists the findings", async () => {
  const { html, report } = await harbor();
  const escaped = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const framed = await open(`<meta charset="utf-8"><iframe sandbox="allow-scripts" srcdoc="${escaped}"></iframe>`);
  const frame = framed.frameLocator("iframe");
  await frame.getByLabel("New only").check();
  expect(await shown(frame)).toBe(1);
  const page = await open(html, "", { javaScriptEnabled: false });
  expect(await texts(page, "#list li")).toHaveLength(report.findings.length);
});
