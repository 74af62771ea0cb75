import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "project",
  valid: [
    "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup>",
    "<PropertyGroup><TargetFramework>net6.0</TargetFramework></PropertyGroup>",
  ],
  invalid: [
    {
      code: "<PropertyGroup>\n  [|<TargetFramework>net462</TargetFramework>|]\n</PropertyGroup>",
      message:
        "Support for .NET Framework 4.6.2 ends on 2027-01-12. It is the target of App, which runs on whichever 4.x its host has, so check that this is 4.8.",
      severity: "low",
    },
  ],
};
