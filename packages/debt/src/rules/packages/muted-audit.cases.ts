import type { Cases } from "@skillwright/findings";

const hostOn = (framework: string) => ({
  "Host/Host.csproj": `<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>${framework}</TargetFramework></PropertyGroup><ItemGroup><ProjectReference Include="../App.csproj" /></ItemGroup></Project>`,
});
const LIBRARY = "<PropertyGroup><OutputType>Library</OutputType>\n  [|<NoWarn>NU1903</NoWarn>|]\n</PropertyGroup>";

export const cases: Cases = {
  within: "project",
  valid: [
    "<PropertyGroup><NoWarn>CS1591;NU19045</NoWarn></PropertyGroup>",
    "<PropertyGroup><WarningsNotAsErrors>NU1903</WarningsNotAsErrors></PropertyGroup>",
  ],
  invalid: [
    {
      code: LIBRARY,
      files: hostOn("net10.0"),
      message:
        "NoWarn mutes NU1903, in App. It is a library, and the audit of Host has its own settings for the same packages.",
      severity: "medium",
    },
    { code: LIBRARY, files: hostOn("net8.0"), message: "NoWarn mutes NU1903, in App.", severity: "high" },
    {
      code: "<PropertyGroup>\n  [|<NuGetAudit>false</NuGetAudit>|]\n</PropertyGroup>",
      message: "NuGetAudit is switched off, in App.",
    },
    {
      code: "<PropertyGroup>\n  [|<NoWarn>NU1901;NU1903</NoWarn>|]\n</PropertyGroup>",
      message: "NoWarn mutes NU1901, NU1903, in App.",
      severity: "high",
    },
    {
      code: "<PropertyGroup>\n  [|<NuGetAuditLevel>high</NuGetAuditLevel>|]\n</PropertyGroup>",
      message: "NuGetAuditLevel hides every advisory below high, in App.",
      severity: "medium",
    },
    {
      code: "<PropertyGroup>\n  [|<NuGetAuditMode>direct</NuGetAuditMode>|]\n</PropertyGroup>",
      message: "NuGetAuditMode leaves transitive packages out of the audit, in App.",
      severity: "low",
    },
  ],
};
