import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/files.ts";
import { checkoutOf } from "../../../../test/support/tools.ts";
import { collect } from "../collect.ts";
import { unauthorizedWrite } from "../rules/repository/unauthorized-write.ts";
import { app, SHOP } from "./shop.cases.ts";

async function writesIn(code: string) {
  const checkout = checkoutOf(folderWith({ ...SHOP, "C.cs": code }));
  const subject = { checkout, start: checkout.roots.locate("."), files: await checkout.files("."), request: {} };
  return unauthorizedWrite.check(await collect(subject));
}

test("beside an open delete, adding a row is high, unless the caller sends the whole row", async () => {
  const code = app(
    'app.MapPost("/new", (string name, Store db) => { db.Add(new Ship { Name = name }); db.SaveChanges(); });',
    'app.MapPost("/raw", (Ship ship, Store db) => { db.Add(ship); db.SaveChanges(); });',
    'app.MapPost("/edit", (Ship ship, Store db) => { db.Update(ship); db.SaveChanges(); });',
    'app.MapDelete("/{id}", (int id, Store db) => { db.Remove(db.Ships.Find(id)); db.SaveChanges(); });',
  );
  const hits = await writesIn(code);
  expect(hits.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { line: 2, severity: "high", message: expect.stringContaining("because it only adds rows") },
    { line: 3, severity: "critical" },
    { line: 4, severity: "critical" },
    { line: 5, severity: "critical" },
  ]);
});

test.each([
  ["the record that it changes", "crew.IsAdmin()", "critical"],
  ["another object", "gate.IsAdmin()", "low"],
])("an open write that asks %s about rights", async (_, question, severity) => {
  const code = `${app(
    `app.MapPut("/{id}", (int id, Gate gate, Store db) => { Crew crew = db.Find<Crew>(id); if (${question}) crew.Rank = 1; db.Update(crew); db.SaveChanges(); });`,
  )}
  class Crew { public int Rank { get; set; } public bool IsAdmin() => Rank > 0; }
  class Gate { public bool IsAdmin() => Open; }`;
  expect(await writesIn(code)).toMatchObject([{ severity }]);
});
