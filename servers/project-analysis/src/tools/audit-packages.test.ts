import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TODAY } from "../../../../test/support/audit.ts";
import { copyOfFixture, folderWith } from "../../../../test/support/files.ts";
import { csproj, props } from "../../../../test/support/projects.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { networkSettings } from "../network-settings.ts";
import { auditPackages } from "./audit-packages.ts";

const audit = (root, args) => callTool(auditPackages, root, { os: "linux", ...args }, { offline: true });
const rulesOf = ({ data }) => data.findings.map(({ rule }) => rule);

beforeEach(() => vi.setSystemTime(TODAY));
afterEach(() => vi.useRealTimers());

test("findings come by grade and rule, with what was not checked", async () => {
  expect((await audit(copyOfFixture("harbor"))).text).toMatchInlineSnapshot(`
    "5 findings (2 high, 3 medium) in 11 projects with 10 direct packages, evaluated for Debug on linux.
    Vulnerabilities: not checked. Deprecation and updates: not checked.

    ## high: muted-audit (1)
    A restore no longer warns of vulnerable packages. Remove the setting. Accept single advisories with NuGetAuditSuppress, or keep builds green with WarningsNotAsErrors.
    - Directory.Build.props:7 NoWarn mutes NU1903, in Harbor.Berths.API, Harbor.Billing.API, Harbor.Cargo.API and 8 more. #m8x9r3ch

    ## high: unsupported-framework (1)
    The runtime gets no more security fixes. Move to a supported version. For .NET, the dotnet-upgrade skill and \`plan-upgrade\` move every pin together.
    - src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:3 Support for .NET 8.0 ended on 2026-11-10. It is the target of Harbor.Customs.Worker. #cfznk3xa

    ## medium: floating-version (1)
    Two restores of the same commit can pick different packages. Pin the version, or commit a lock file.
    - Directory.Packages.props:13 \`Polly.Core floats at 8.* in Harbor.Customs.Worker.\` #gv8r9v93

    ## medium: unsupported-framework (1)
    - src/Harbor.Customs.Worker/Dockerfile:6 Support for .NET 8.0 ended on 2026-11-10. The container runs on mcr.microsoft.com/dotnet/runtime:8.0, and can move only with the target of Harbor.Customs.Worker. #p6mz8gqt

    ## medium: version-drift (1)
    Projects that use different versions of a package behave differently, and each needs its own update. Set one version in Directory.Packages.props, or in global.json for an SDK.
    - src/Harbor.Customs.Worker/Harbor.Customs.Worker.csproj:6 Microsoft.Data.SqlClient: 5.2.2 (Harbor.Customs.Worker), 6.1.1 (Harbor.Billing.API). #jp9659q2

    ## Notes
    - Known vulnerabilities were not checked: --offline is set and no --advisories are given.
    - Deprecated and outdated packages were not checked: --offline is set."
  `);
});

test("the clean fixture has no finding", async () => {
  expect(rulesOf(await audit(copyOfFixture("clean")))).toEqual([]);
});

test("the answer narrows by severity, rule and path", async () => {
  const root = copyOfFixture("harbor");
  expect(rulesOf(await audit(root, { severity: "high" }))).toEqual(["muted-audit", "unsupported-framework"]);
  expect(rulesOf(await audit(root, { rules: "version-drift" }))).toEqual(["version-drift"]);
  expect(rulesOf(await audit(root, { path: "src/Harbor.Cargo.API" }))).toEqual(["muted-audit"]);
  await expect(audit(root, { rules: "version-draft" })).rejects.toThrow('Did you mean "version-drift"?');
});

test("a build file that Linux ignores is reported", async () => {
  const root = folderWith({ "Directory.build.props": props(""), "A.csproj": csproj() });
  expect(rulesOf(await audit(root))).toEqual(["misnamed-build-file"]);
});

test("an audit source must be a web address", () => {
  expect(networkSettings.safeParse({ auditSource: "feed" }).error.issues[0].message).toContain("service index");
});
