import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/files.ts";
import { checkoutOf } from "../../../test/support/tools.ts";
import { assess } from "./assess.ts";
import { actionsOf } from "./report/actions.ts";

const settings = (password: string) => JSON.stringify({ Db: `Server=db.corp.net;Password=${password}` });
const FILES = {
  "a/appsettings.json": settings("q7Zr2mXw9kLp4"),
  "b/appsettings.json": settings("q7Zr2mXw9kLp4"),
  "c/appsettings.json": settings("h3Yt8nVb5sDq2"),
};
const reportOn = (files: Record<string, string>) =>
  assess(
    ".",
    { rules: ["committed-secret"] },
    { checkout: checkoutOf(folderWith(files)), settings: { offline: true } },
  );

test("one secret in two files is one thing to do, and two places to a gate", async () => {
  const report = await reportOn(FILES);
  expect(report.findings.map(({ repeats }) => repeats)).toEqual([undefined, "a/appsettings.json:1", undefined]);
  expect(actionsOf(report).flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([
    "Committed password in a connection string (Db): it is for db.corp.net. Also at b/appsettings.json:1.",
    "Committed password in a connection string (Db): it is for db.corp.net.",
  ]);
});

test("a new place does not hide behind one that the baseline accepts", async () => {
  const debt = [{ rule: "committed-secret", path: "a/appsettings.json", subject: "Db" }];
  const { findings } = await reportOn({ ...FILES, ".skillwright-baseline.json": JSON.stringify({ version: 1, debt }) });
  expect(findings.map(({ status, repeats }) => repeats ?? status)).toEqual(["accepted", "new", "new"]);
});

test("a weakness that one project repeats is one decision", async () => {
  const lax = (name: string) =>
    `class ${name} { void M() { h.ServerCertificateCustomValidationCallback = (a, b, c, d) => true; } }`;
  const context = {
    checkout: checkoutOf(folderWith({ "A.cs": lax("A"), "B.cs": lax("B") })),
    settings: { offline: true },
  };
  const { findings } = await assess(".", { rules: ["certificate-check-off"] }, context);
  expect(findings.map(({ repeats }) => repeats)).toEqual([undefined, "A.cs:1"]);
});
