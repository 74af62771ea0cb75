import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/files.ts";
import { checkoutOf } from "../../../test/support/tools.ts";
import { app, SHOP } from "./access/shop.cases.ts";
import { assess } from "./assess.ts";
import { actionsOf } from "./report/actions.ts";

const settings = (password: string) => JSON.stringify({ Db: `Server=db.corp.net;Password=${password}` });
const FILES = {
  "a/appsettings.json": settings("q7Zr2mXw9kLp4"),
  "b/appsettings.json": settings("q7Zr2mXw9kLp4"),
  "c/appsettings.json": settings("h3Yt8nVb5sDq2"),
};
const reportOn = (files: Record<string, string>, rule = "committed-secret") =>
  assess(".", { rules: [rule] }, { checkout: checkoutOf(folderWith(files)), settings: { offline: true } });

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

const OPEN_WRITES = [
  'app.MapPost("/ships", (Ship ship, Store db) => { db.Add(ship); db.SaveChanges(); });',
  'app.MapDelete("/orders", (Store db) => db.Orders.ExecuteDelete());',
  'app.MapPost("/ask", (Enquiry sent, Store db) => { db.Add(sent); db.SaveChanges(); });',
];

test("the open writes of a project that guards nothing are one thing to do, whatever their grades", async () => {
  const report = await reportOn({ ...SHOP, "C.cs": app(...OPEN_WRITES) }, "unauthorized-write");
  expect(report.findings.map(({ severity, repeats }) => [severity, repeats])).toEqual([
    ["critical", undefined],
    ["high", "C.cs:3"],
    ["medium", "C.cs:3"],
  ]);
  expect(actionsOf(report).flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([
    expect.stringMatching(/^DELETE \/orders .* 2 more in this project: POST \/ships, POST \/ask\.$/),
  ]);
});

test("where a project guards some endpoint, each open write is a mistake of its own", async () => {
  const code = app(...OPEN_WRITES, 'app.MapGet("/me", () => 1).RequireAuthorization();');
  const { findings } = await reportOn({ ...SHOP, "C.cs": code }, "unauthorized-write");
  expect(findings.map(({ repeats }) => repeats)).toEqual([undefined, undefined, undefined]);
});
