import type { Cases } from "@skillwright/findings";

const NET_10 = "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup>";
const ASPNET = "mcr.microsoft.com/dotnet/aspnet";

export const cases: Cases = {
  within: "project",
  valid: [
    "<PropertyGroup><TargetFramework>net11.0</TargetFramework></PropertyGroup>",
    { code: NET_10, files: { "global.json": '{ "sdk": { "version": "6.0.100", "rollForward": "latestMajor" } }' } },
    { code: NET_10, files: { Dockerfile: `FROM ${ASPNET}:10.0`, "package.json": '{"dependencies":{"vue":"3.1.0"}}' } },
    "<PropertyGroup><TargetFramework>net48</TargetFramework></PropertyGroup>",
    {
      files: {
        "Lib/Lib.csproj":
          '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net6.0</TargetFramework></PropertyGroup></Project>',
      },
    },
  ],
  invalid: [
    {
      code: "<PropertyGroup>\n  [|<TargetFramework>net46</TargetFramework>|]\n</PropertyGroup>",
      message:
        "Support for .NET Framework 4.6 ended on 2022-04-26. It is the target of App, which runs on whichever 4.x its host has, so check that this is 4.8.",
      severity: "medium",
    },
    {
      code: "<PropertyGroup><TargetFramework></TargetFramework></PropertyGroup><PropertyGroup>\n  [|<TargetFrameworks>net6.0;net48</TargetFrameworks>|]\n</PropertyGroup>",
      message: "Support for .NET 6.0 ended on 2024-11-12. It is one target of App.",
    },
    {
      code: NET_10,
      files: { "api.Dockerfile": `FROM mcr.microsoft.com/dotnet/sdk:6.0\n[|FROM ${ASPNET}:6.0|]\n` },
      message: `Support for .NET 6.0 ended on 2024-11-12. The container runs on ${ASPNET}:6.0, though App targets .NET 10.0.`,
    },
    {
      code: NET_10,
      files: { Dockerfile: `[|FROM node:8 AS client|]\nFROM ${ASPNET}:10.0\n` },
      message: "Support for Node.js 8 has ended. node:8 is only used to build.",
      severity: "low",
    },
    {
      code: NET_10,
      files: { "global.json": '[|{ "sdk": { "version": "6.0.100" } }|]' },
      message: "Support for .NET 6.0 ended on 2024-11-12. The build is held to SDK 6.0.100.",
      severity: "medium",
    },
    {
      code: NET_10,
      files: { "client/package.json": '{ "dependencies": {\n[|"@angular/core": "~15.2.0"|]\n} }' },
      message: "Support for Angular 15 ended on 2024-05-18. The front end asks for 15.2.0.",
    },
    {
      code: NET_10,
      files: { "docs/package.json": '[|{ "dependencies": { "vue": "2.7.0" } }|]' },
      message: "Support for Vue 2 ended on 2023-12-31. The front end asks for 2.7.0. Nothing here ships.",
      severity: "low",
    },
    {
      code: NET_10,
      files: {
        "tools/Seed/Seed.csproj":
          '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>\n[|<TargetFramework>net6.0</TargetFramework>|]\n</PropertyGroup></Project>',
      },
      message:
        "Support for .NET 6.0 ended on 2024-11-12. It is the target of Seed, which looks like a tool for the team.",
      severity: "medium",
    },
    {
      code: "<PropertyGroup>\n  [|<TargetFramework>net6.0</TargetFramework>|]\n</PropertyGroup>",
      message: "Support for .NET 6.0 ended on 2024-11-12. It is the target of App.",
    },
    {
      code: "<PropertyGroup><TargetFramework></TargetFramework></PropertyGroup><PropertyGroup>\n  [|<TargetFrameworks>net6.0;net10.0</TargetFrameworks>|]\n</PropertyGroup>",
      message: "Support for .NET 6.0 ended on 2024-11-12. It is one target of App.",
      severity: "low",
    },
  ],
};
