import { expect, test } from "vitest";
import { writeFleet } from "../../scripts/bench/large-fleet.ts";
import { folderWith, readCases } from "../support/files.ts";
import { illegible, open, printed, shown, texts, useChromium, violations } from "../support/report-page.ts";

useChromium();

const pageOf = (folder) => printed(folder, "portfolio", "*.json", "--format", "html");

test("reports of release 1 render, and a repository's row leads to its own findings only", async () => {
  const saved = readCases("version-1/report.json");
  const other = {
    ...saved,
    findings: saved.findings.map((found) => ({ ...found, path: `identity/${found.path}` })),
    projects: [{ ...saved.projects[0], path: "old/Namesake.csproj" }, ...saved.projects],
    notChecked: ["The authorization of 2 endpoints could not be told from the syntax: map_service_surface lists them."],
  };
  const page = await open(
    await pageOf(folderWith({ "identity.json": JSON.stringify(saved), "shop.json": JSON.stringify(other) })),
  );
  expect(await texts(page, "#repositories tbody tr")).toEqual([
    expect.stringMatching(/^identity .NET Framework 4.6.1, unsupported/),
    expect.stringMatching(/^shop/),
  ]);
  expect(await texts(page, "#not-checked li")).toContain(
    "shop: The authorization of 2 endpoints could not be told from the syntax.",
  );
  const projects = (await page.locator("[name=project] option").allTextContents()).slice(2);
  expect(projects).toEqual([...new Set(projects)].sort((a, b) => a.localeCompare(b, "en")));

  await page.locator("#repositories").getByRole("link", { name: "identity" }).click();
  expect(await shown(page)).toBe(saved.findings.length);
  await page.locator(".finding .id").first().click();
  expect([await shown(page), await violations(page)]).toEqual([1, []]);
});

test("40 repositories with 20,000 findings take under 5 MB, and have a row for each team", async () => {
  const folder = folderWith();
  writeFleet(folder);
  const html = await pageOf(folder);
  expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
  const page = await open(html);
  expect(await shown(page)).toBe(20_000);
  expect(await texts(page, "#owners tbody tr")).toHaveLength(12);
  await page.locator("#owners").getByRole("link", { name: "@acme/team-11" }).click();
  await page.locator("#filters [name=repository]").selectOption("repository-23");
  expect(await shown(page)).toBe(500);
  expect(await page.locator(".finding .facts a").first().getAttribute("href")).toMatch(
    /^https:\/\/github.com\/acme\/repository-23\/blob\/c{40}\/src\//,
  );
});

test("a graph of 143 projects is legible, and a node shows all that it uses and all that use it", async () => {
  const folder = folderWith();
  writeFleet(folder, { repositories: 1, findings: 30, projects: 143 });
  const page = await open(await pageOf(folder), "#findings?grade=critical");
  expect([await page.locator("#graph svg a").count(), await illegible(page, 11)]).toEqual([143, []]);
  // The projects form a binary tree, in which this one has three above it and fourteen below.
  await page.locator("#graph svg a").nth(9).click();
  expect([await texts(page, "#graph h4"), await page.locator("#graph svg a").count()]).toEqual([
    ["Used by 3", "Uses 14"],
    18,
  ]);
});
