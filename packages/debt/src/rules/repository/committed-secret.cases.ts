import type { Cases } from "@skillwright/findings";

const PASSWORD = "q7Zr2mXw9kLp4";

export const cases: Cases = {
  within: "file",
  valid: [
    { files: { "appsettings.json": '{ "Db": "Server=db;Password=$(DbPassword)" }' } },
    { files: { "appsettings.json": `{\n  "Db": "Server=localhost;Password=${PASSWORD}"\n}` } },
  ],
  invalid: [
    {
      files: { "appsettings.json": `{\n  [|"Db": "Server=db.corp.net;Password=${PASSWORD}"|]\n}` },
      message: "Committed password in a connection string (Db): it is for db.corp.net.",
      confidence: "likely",
    },
    {
      code: `#pragma warning disable\nclass C {\n  [|const string ApiKey = "${PASSWORD}";|]\n}`,
      message: "Committed password or key (ApiKey): it looks generated, but nothing shows what it opens.",
      severity: "medium",
      confidence: "likely",
    },
    {
      files: { "site.pfx": "[||]\u0000" },
      message: "Committed key store: it was not opened, and nothing shows what trusts it.",
      severity: "medium",
      confidence: "likely",
    },
  ],
};
