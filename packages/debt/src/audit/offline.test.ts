import { describe, expect, test } from "vitest";
import { machineWith } from "../../../../test/support/audit.ts";
import { csproj, packages, props } from "../../../../test/support/projects.ts";

const WEB = "Microsoft.NET.Sdk.Web";
const setting = (name, value) => `<PropertyGroup><${name}>${value}</${name}></PropertyGroup>`;

async function audit(files, changes) {
  const machine = await machineWith();
  const result = await machine.audit(files, { offline: true, feeds: true }, changes);
  expect(machine.publicFeed.requests).toEqual([]);
  return result;
}

describe("support", () => {
  test.each([
    ["net8.0", "2026-05-01", []],
    ["net8.0", "2026-11-10", ["medium framework-near-end"]],
    ["net8.0", "2026-11-11", ["high unsupported-framework"]],
    ["net9.0-windows10.0.22621.0", "2026-12-25", ["high unsupported-framework"]],
    ["netcoreapp3.1", "2026-12-25", ["high unsupported-framework"]],
    ["net462", "2026-12-25", ["low framework-near-end"]],
    ["net48", "2040-01-01", []],
    ["net6.0;net10.0", "2026-12-25", ["low unsupported-framework"]],
  ])("a service on %s, on %s", async (framework, today, expected) => {
    const { findings } = await audit(
      { "A.csproj": csproj("", { sdk: WEB, framework }) },
      { now: () => new Date(today) },
    );
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
  });

  test("an inherited framework is one finding, and libraries are not graded", async () => {
    const { lines } = await audit({
      "Directory.Build.props": props(setting("TargetFramework", "net6.0")),
      "A/A.csproj": `<Project Sdk="${WEB}" />`,
      "B/B.csproj": `<Project Sdk="${WEB}" />`,
      "Lib/Lib.csproj": '<Project Sdk="Microsoft.NET.Sdk" />',
    });
    expect(lines).toEqual([
      "high unsupported-framework Directory.Build.props:2 Support for .NET 6.0 ended on 2024-11-12. It is the target of A, B.",
    ]);
  });

  test("a runtime newer than the table is said to be unchecked", async () => {
    const { lines, gaps } = await audit({ "A.csproj": csproj("", { sdk: WEB, framework: "net99.0" }) });
    expect(lines).toEqual([]);
    expect(gaps).toContain("Support was not checked for .NET 99.0");
  });
});

describe("muted audits", () => {
  test("a code is credited to the line that brought it in, for the projects that keep it", async () => {
    const { lines } = await audit({
      "Directory.Build.props": props(setting("NoWarn", "CS1591, nu1904;NU1901;NU19045")),
      "A/A.csproj": csproj(setting("NoWarn", "$(NoWarn);NU1902")),
      "B/B.csproj": csproj(setting("NoWarn", "CS0618")),
    });
    expect(lines).toEqual([
      "critical muted-audit Directory.Build.props:2 NoWarn mutes NU1901, NU1904, in A.",
      "medium muted-audit A/A.csproj:3 NoWarn mutes NU1902, in A.",
    ]);
  });

  test.each([
    [setting("NuGetAudit", "False"), "A.csproj", ["critical muted-audit"]],
    [setting("NuGetAudit", "false"), "tests/A.csproj", ["low muted-audit"]],
    [setting("NuGetAuditLevel", "critical"), "A.csproj", ["high muted-audit"]],
    [setting("NuGetAuditMode", "direct"), "A.csproj", ["low muted-audit"]],
    [setting("WarningsNotAsErrors", "NU1903"), "A.csproj", []],
    [
      '<ItemGroup><PackageReference Include="Tug" Version="1.0" NoWarn="NU1903" /></ItemGroup>',
      "A.csproj",
      ["high muted-audit"],
    ],
    [
      '<ItemGroup><NuGetAuditSuppress Include="https://advisories.example/1" /></ItemGroup>',
      "A.csproj",
      ["low suppressed-advisory"],
    ],
  ])("%s in %s", async (body, path, expected) => {
    const { findings } = await audit({ [path]: csproj(body) });
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
  });
});

describe("drift", () => {
  test("is placed at the oldest version, for packages and SDKs", async () => {
    const { lines } = await audit({
      "A/A.csproj": csproj(packages({ Crane: "10.0.0", Tug: "2.9.3" }), { sdk: "Harbor.Sdk/1.1.0" }),
      "B/B.csproj": csproj(packages({ crane: "9.0", Tug: "[2.9.3.0]" }), { sdk: "Harbor.Sdk/1.0.0" }),
    });
    expect(lines).toEqual([
      "medium version-drift B/B.csproj:1 Harbor.Sdk: 1.0.0 (B), 1.1.0 (A).",
      "medium version-drift B/B.csproj:4 crane: 9.0.0 (B), 10.0.0 (A).",
    ]);
  });

  test("is not a version for each framework, nor a runtime's own packages, nor a test's override", async () => {
    const when = (framework, version) =>
      `<PackageVersion Include="Crane" Version="${version}" Condition="'$(TargetFramework)' == '${framework}'" />`;
    const { lines } = await audit({
      "Directory.Packages.props": props(`${setting("ManagePackageVersionsCentrally", "true")}
        <ItemGroup>${when("net8.0", "1.0.0")}${when("net10.0", "2.0.0")}<PackageVersion Include="Tug" Version="1.0" /></ItemGroup>`),
      "Old/Old.csproj": csproj(packages({ Crane: "", Hosting: "8.0.1", Tug: "" }), { framework: "net8.0" }),
      "New/New.csproj": csproj(packages({ Crane: "", Hosting: "10.0.3" })),
      "Both/Both.csproj": csproj(packages({ Crane: "" }), { framework: "net8.0;net10.0" }),
      "tests/T.csproj": csproj('<ItemGroup><PackageReference Include="Tug" VersionOverride="2.0" /></ItemGroup>'),
    });
    expect(lines).toEqual([]);
  });
});

test("floats count unless locked, and prereleases unless they only serve the build", async () => {
  const analyzer = '<ItemGroup><PackageReference Include="Lint" Version="1.0-beta" PrivateAssets="all" /></ItemGroup>';
  const { lines, gaps } = await audit({
    "A/A.csproj": csproj(packages({ Crane: "8.*", Tug: "1.0.0-rc.1" }) + analyzer),
    "B/B.csproj": csproj(packages({ Crane: "8.*" })),
    "B/packages.lock.json": '{ "dependencies": {} }',
  });
  expect(lines).toEqual([
    "medium floating-version A/A.csproj:4 Crane floats at 8.* in A.",
    "low prerelease-package A/A.csproj:5 Tug 1.0.0-rc.1 in A.",
  ]);
  expect(gaps).toContain("Known vulnerabilities were not checked: --offline");
});
