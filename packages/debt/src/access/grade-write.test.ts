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

const FIND = "var user = await users.FindByNameAsync(name);";
const MAKE = "var user = new IdentityUser(name); await users.CreateAsync(user, password);";
const RESET = "await users.ResetPasswordAsync(user, await users.GeneratePasswordResetTokenAsync(user), password);";

test.each([
  ["", `${FIND} ${RESET}`, "critical", "sets the password of an existing account"],
  ["string code,", `${FIND} ${RESET}`, "medium", "changes IdentityUser rows"],
  ["string[] roles,", `${FIND} await users.AddToRolesAsync(user, roles);`, "critical", "changes the roles of"],
  ["string[] roles,", `${MAKE} await users.AddToRolesAsync(user, roles);`, "high", "makes an account with roles"],
  ["string role,", `${MAKE} await users.AddToRoleAsync(user, "Guest");`, "low", "as a registration does"],
  ["", `${FIND} await users.CheckPasswordAsync(user, password); ${RESET}`, "low", "with CheckPassword"],
  [
    "int id,",
    "Account held = db.Find<Account>(id); held.Password = password; db.SaveChanges();",
    "critical",
    "sets the",
  ],
  ["int id,", "var made = new Account(); made.Password = password; db.Add(made);", "low", "as a registration does"],
])("an open endpoint that takes a password: %s %s", async (more, body, severity, says) => {
  const parameters = `string name, string password, ${more} UserManager<IdentityUser> users, Store db`;
  const hits = await writesIn(app(`app.MapPost("/users", async (${parameters}) => { ${body} });`));
  expect(hits).toMatchObject([{ severity, message: expect.stringContaining(says) }]);
});

const SHIP = "Ship ship = db.Ships.Find(shipId);";

test.each([
  ["db.Ships.Where(s => s.Id == shipId && s.Name != null).ExecuteDelete();", "critical", "removes Ship rows ("],
  ["db.Ships.Where(s => s.Id == shipId).ExecuteUpdate(s => s);", "medium", "changes Ship rows ("],
  ["db.Ships.Where(s => s.Id == shipId || s.Name == null).ExecuteUpdate(s => s);", "critical", "in bulk"],
  ["db.Ships.Where(s => s.Id != shipId).ExecuteDelete();", "critical", "in bulk"],
  ['var name = $"{DateTime.UtcNow:HHmmss}.zip"; File.Delete(Path.Combine("out", name));', "medium", "writes files"],
  ["var name = Path.GetTempFileName(); File.Delete(name);", "medium", "writes files"],
  ['File.Delete($"{DateTime.UtcNow:yyyyMMdd}.log");', "critical", "deletes files"],
  [`${SHIP} File.Delete(ship.Name);`, "critical", "deletes files"],
  [`${SHIP} var from = ship.Name; File.Move(from, "bin/" + Guid.NewGuid());`, "critical", "moves the files"],
  [`${SHIP} File.Copy(ship.Name, "copy");`, "medium", "writes files"],
  [`${SHIP} File.Move(Path.GetTempFileName(), ship.Name);`, "medium", "writes files"],
])("how much an open endpoint destroys: %s", async (body, severity, says) => {
  const hits = await writesIn(app(`app.MapPost("/do", (int shipId, Store db) => { ${body} });`));
  expect(hits).toMatchObject([{ severity, message: expect.stringContaining(says) }]);
});

test.each([
  ["void CheckAdmin() { try { Mend(); } catch (Exception) { } }", "critical"],
  ["void CheckAdmin() { try { Mend(); } catch (Exception) { throw; } }", "low"],
  ["void CheckAdmin() { Mend(); }", "low"],
])("a method that is named like a check: %s", async (method, severity) => {
  const code = app(
    'app.MapDelete("/all", (Store db) => { Desk.CheckAdmin(); db.Ships.ExecuteDelete(); });',
    `class Desk { public static ${method} static void Mend() { } }`,
  );
  expect(await writesIn(code)).toMatchObject([{ severity }]);
});

test("a helper's own list of forbidden things turns no caller away", async () => {
  const code = app(
    'app.MapDelete("/all", (Store db) => { new Desk().Tidy(); db.Ships.ExecuteDelete(); });',
    "class Desk { string forbiddenWords; public void Tidy() { forbiddenWords = null; } }",
  );
  expect(await writesIn(code)).toMatchObject([{ severity: "critical" }]);
});
