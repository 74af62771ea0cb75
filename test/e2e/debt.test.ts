import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { copyOfFixture, folderWith, writeFiles } from "../support/files.ts";
import { commit } from "../support/history.ts";
import { CLIENTS, connect, run } from "./installed.ts";

const SERVER = "project-analysis-mcp";

const command = (cwd, ...args) => run(SERVER, [...args, "--offline"], { cwd });
const placesOf = ({ findings }) =>
  findings.map(({ severity, rule, path, line }) => `${severity} ${rule} ${path}:${line}`).sort();
const assess = (cwd, ...args) => JSON.parse(command(cwd, "assess-tech-debt", "--json", ...args).stdout);

test("the clean fixture yields nothing", () => {
  const { stdout, status } = command(copyOfFixture("clean"), "assess-tech-debt", "--fail-on", "low");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^0 findings in /)]);
});

// test/fixtures/README.md lists the same.
test("harbor yields exactly what was planted", () => {
  const advisory = {
    "newtonsoft.json": [{ severity: 2, url: "https://example.com/advisories/1", versions: "(, 13.0.1)" }],
  };
  const advisories = join(folderWith({ "page.json": JSON.stringify(advisory) }), "page.json");
  expect(placesOf(assess(copyOfFixture("harbor"), "--advisories", advisories))).toMatchInlineSnapshot(`
    [
      "critical certificate-check-off src/Harbor.Customs.Worker/CustomsClient.cs:18",
      "critical committed-secret src/Harbor.Billing.API/appsettings.Production.json:3",
      "critical sql-from-strings src/Harbor.Cargo.API/Infrastructure/CargoContext.cs:11",
      "critical unauthorized-write src/Harbor.Billing.API/Controllers/RefundsController.cs:9",
      "critical unauthorized-write src/Harbor.Cargo.API/Apis/CargoApi.cs:11",
      "critical unauthorized-write src/Harbor.Cargo.API/Apis/CargoApi.cs:12",
      "critical vulnerable-package Directory.Packages.props:12",
      "high muted-audit Directory.Build.props:7",
      "high secret-in-log src/Harbor.Billing.API/Services/PaymentGateway.cs:23",
      "high token-validation-off src/Harbor.Billing.API/Extensions/Extensions.cs:13",
      "high unsupported-framework src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:3",
      "high untested-project src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:1",
      "low development-secret src/Harbor.Cargo.API/appsettings.Development.json:6",
      "low unconventional-name src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:1",
      "low undocumented-api src/Harbor.Tariffs/Harbor.Tariffs.csproj:1",
      "medium async-void src/Harbor.Customs.Worker/ManifestWatcher.cs:30",
      "medium blocking-on-task src/Harbor.Billing.API/Controllers/InvoicesController.cs:10",
      "medium cognitive-complexity src/Harbor.Tariffs/TariffCalculator.cs:7",
      "medium debt-marker db/schema.sql:12",
      "medium debt-marker deploy/Publish-Images.ps1:15",
      "medium debt-marker src/Harbor.Berths.API/Model/BerthPlan.cs:13",
      "medium debt-marker src/Harbor.Billing.API/Controllers/RefundsController.cs:12",
      "medium debt-marker src/Harbor.Cargo.API/Apis/CargoApi.cs:48",
      "medium debt-marker src/Harbor.Cargo.API/Client/yard-board.ts:11",
      "medium debt-marker src/Harbor.Cargo.API/IntegrationEvents/VesselBerthedIntegrationEventHandler.cs:8",
      "medium debt-marker src/Harbor.Tariffs/PortDues.cs:11",
      "medium debt-marker src/Harbor.Tariffs/PortDues.cs:5",
      "medium debt-marker src/Harbor.Tariffs/PortDues.cs:8",
      "medium duplicate-code src/Harbor.Billing.API/Services/InvoiceChecks.cs:5",
      "medium empty-catch src/Harbor.Customs.Worker/ManifestWatcher.cs:45",
      "medium floating-version Directory.Packages.props:13",
      "medium rethrow-loses-stack src/Harbor.Billing.API/Services/PaymentGateway.cs:39",
      "medium skipped-test tests/Harbor.Cargo.UnitTests/ContainerNumberTests.cs:12",
      "medium unsupported-framework src/Harbor.Customs.Worker/Dockerfile:6",
      "medium version-drift src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:6",
    ]
  `);
});

test("legacy yields exactly what was planted", () => {
  expect(placesOf(assess(copyOfFixture("legacy")))).toMatchInlineSnapshot(`
    [
      "critical committed-secret Depot.Web/Web.config:4",
      "critical sql-from-strings Depot.Core/StockRepository.cs:25",
      "critical unauthorized-write Depot.Web/Controllers/StockController.cs:18",
      "high untested-project Depot.Web/Depot.Web.csproj:1",
      "medium debt-marker Database/CreateSchema.sql:5",
      "medium debt-marker Depot.Core/PriceFormatter.cs:11",
      "medium debt-marker Depot.Reports/StockReport.vb:9",
      "medium debt-marker Depot.Web/Web.config:9",
      "medium lock-on-shared-object Depot.Core/StockRepository.cs:36",
      "medium unsupported-framework Depot.Web/Depot.Web.csproj:12",
    ]
  `);
});

test.each(Object.keys(CLIENTS))(
  "with %s, the report is one page that ends with what was not checked",
  async (client) => {
    const cwd = copyOfFixture("harbor");
    commit(cwd);
    for (let step = 0; step < 5; step++)
      commit(cwd, { "src/Harbor.Tariffs/Rates.cs": `class Rates { int Base() => ${step}; }` });
    const { ask } = await connect(SERVER, { cwd, client, args: ["--offline"] });
    const report = await ask("assess_tech_debt");
    expect(report).toMatch(
      /^\d+ findings.*\n\n## Do first\n1\. [\s\S]*\n## Then, medium\n[\s\S]*## Not checked\n- Known vulnerabilities/,
    );
    expect(report).not.toContain("Page 1");
    expect(await ask("assess_tech_debt", { rules: "debt-marker", project: "Harbor.Tariffs" })).toContain(
      "## debt-marker, medium, 3",
    );
    expect(await ask("find_hotspots")).toContain("|src/Harbor.Tariffs/Rates.cs|1|5|1|");
  },
);

test("the SARIF is valid, and no format holds a secret's value", () => {
  const cwd = copyOfFixture("harbor");
  command(cwd, "assess-tech-debt", "--update-baseline");
  writeFiles(cwd, { "odd name #1/[a].py": "# TODO: see [here](1) {0}" });
  const out = folderWith();
  const names = ["debt.sarif", "debt.md", "debt.json", "debt.html"];
  expect(
    command(cwd, "assess-tech-debt", "--fail-on", "medium", ...names.flatMap((name) => ["--output", join(out, name)]))
      .status,
  ).toBe(1);
  const texts = names.map((name) => readFileSync(join(out, name), "utf8"));

  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const sarif = JSON.parse(texts[0]);
  expect([validate(sarif), validate.errors]).toEqual([true, null]);
  expect(sarif.runs[0].results.filter(({ baselineState }) => baselineState === "new")).toMatchObject([
    {
      message: { text: "TODO: see \\[here\\](1) {{0}}" },
      locations: [{ physicalLocation: { artifactLocation: { uri: "odd%20name%20%231/%5Ba%5D.py" } } }],
    },
  ]);

  const [, password] = /Password=([^;"]+)/.exec(
    readFileSync(join(cwd, "src/Harbor.Billing.API/appsettings.Production.json"), "utf8"),
  );
  // SARIF leaves out what the baseline accepts, so this one is of a repository without one.
  const unaccepted = command(copyOfFixture("harbor"), "assess-tech-debt", "--format", "sarif").stdout;
  for (const text of [unaccepted, ...texts.slice(1)])
    expect([text.includes("appsettings.Production.json"), text.includes(password)]).toEqual([true, false]);
});

test("saved reports merge into a portfolio", () => {
  const out = folderWith();
  for (const name of ["harbor", "legacy"])
    command(copyOfFixture(name), "assess-tech-debt", "--output", join(out, `${name}.json`));
  const { stdout, status } = command(
    out,
    "portfolio",
    "harbor.json",
    "legacy.json",
    "--output",
    "fleet.html",
    "--fail-on",
    "critical",
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /\|harbor\|6\|.*\n\|legacy\|3\|[\s\S]*Newtonsoft\.Json: 6\.0\.4 in legacy; 12\.0\.1 in harbor/,
  );
  expect(readFileSync(join(out, "fleet.html"), "utf8")).toContain("Tech debt of 2 repositories");
});
