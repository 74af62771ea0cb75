import type { Cases } from "@skillwright/findings";
import { app, controller, SHOP } from "../../access/shop.cases.ts";

const REMOVE = "db.Remove(db.Orders.Find(id)); db.SaveChanges();";
const DELETE = `app.MapDelete("/orders/{id}", (int id, Store db) => { ${REMOVE} })`;
const GUARDED = 'app.MapPut("/orders", () => 1).RequireAuthorization("Staff");';
const BARE = "with no authorization, and nothing in Shop asks for any.";
const REMOVES = `POST /desk removes Order rows (C.cs:4) ${BARE}`;

const lowered = (severity: "medium" | "low", code: string, evidence: string, because: string) => ({
  code,
  severity,
  confidence: "review" as const,
  message: `${evidence} It is graded lower because ${because}.`,
});
const removing = (parameters: string, first: string) =>
  controller(`[|[HttpPost] public object Drop(int id${parameters}) { ${first}|]`, `${REMOVE} return Ok(); }`);

const switched = (start: string, setUp: string) => ({
  ...SHOP,
  "Filter.cs": `using Microsoft.AspNetCore.Mvc.Controllers;
class Options { public bool HasDesk { get; set; } = ${start}; }
class Filter(Options options) : ControllerFeatureProvider {
  protected override bool IsController(System.Reflection.TypeInfo type) {
    if (type == typeof(DeskController) && !options.HasDesk) return false;
    return base.IsController(type); }
  static void Use(Microsoft.AspNetCore.Mvc.ApplicationParts.ApplicationPartManager parts) {
    ${setUp} parts.FeatureProviders.Add(new Filter(new Options())); } }`,
});
const CLEAR = "parts.FeatureProviders.Clear();";

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    controller(
      "[HttpGet] public void Draw(int size) => Paint(size);",
      "Canvas canvas; void Paint(int size) => canvas.SaveTo(size);",
    ),
    app(`${DELETE}.RequireAuthorization();`),
    app(`${DELETE}.AllowAnonymous();`),
    app('app.MapPost("/search", (Store db) => db.Orders.ToList());'),
    app('app.MapDelete("/ships", () => Results.StatusCode(405));'),
    controller("[HttpGet] public void Show(int id) { db.Orders.Find(id).Views++; db.SaveChanges(); }"),
    controller("[HttpGet] public void Find(string text) { db.Add(new Enquiry()); db.SaveChanges(); }"),
    controller(
      `[HttpPost] public void Drop(int id) { ${REMOVE} }`,
      "public override void OnActionExecuting(Microsoft.AspNetCore.Mvc.Filters.ActionExecutingContext context) {",
      'if (HttpContext.Session.GetString("clerk") == null) context.Result = Redirect("/"); }',
    ),
  ],
  invalid: [
    {
      code: removing("", "id++;"),
      files: switched("false", CLEAR),
      severity: "high",
      confidence: "review",
      message: `${REMOVES} It is graded lower because its controller is served only when HasDesk is set, which is off by default.`,
    },
    ...[
      switched("true", CLEAR),
      switched("false", ""),
      { ...switched("false", CLEAR), "appsettings.json": '{ "HasDesk": true }' },
    ].map((files) => ({ code: removing("", "id++;"), files, message: REMOVES })),
    {
      code: removing("", "var member = new Member(); var name = member.Name;"),
      files: {
        ...SHOP,
        "Member.cs": "class Member : System.Security.Principal.IIdentity { public string Name { get; set; } }",
      },
      message: REMOVES,
    },
    {
      code: removing(", string next", "var held = new Account(); if (held.Password != next) held.Password = next;"),
      message: REMOVES,
    },
    lowered(
      "low",
      app('[|app.MapPost("/forgot-password", (string user, Store db) => { db.Update(new Account()); });|]'),
      `POST /forgot-password changes Account rows (C.cs:2) ${BARE}`,
      "it seems to start the recovery of a password, which is open to all",
    ),
    {
      code: app(
        `[|${DELETE};|]`,
        "app.Use(async (HttpContext http, RequestDelegate next) => { if (http.WebSockets.IsWebSocketRequest) {",
        "if (http.Request.Headers.Count == 0) http.Response.StatusCode = 401; } else await next(http); });",
      ),
      message: `DELETE /orders/{id} removes Order rows (C.cs:2) ${BARE}`,
    },
    {
      ...lowered(
        "medium",
        app(
          'app.MapHub<Dock>("/dock"); public interface ICrane { Task Restart(); }',
          "public class Dock : Microsoft.AspNetCore.SignalR.Hub<ICrane> {",
          "[|public Task Wake() => Clients.Caller.Restart();|]",
          "}",
        ),
        `HUB /dock/Wake starts crane (Crane.cs:1) ${BARE}`,
        "that is done by Crane, a client of the hub, which may refuse",
      ),
      files: {
        ...SHOP,
        "Crane/Crane.csproj": `<Project Sdk="Microsoft.NET.Sdk.Worker"><PropertyGroup><TargetFramework>net10.0</TargetFramework>
</PropertyGroup><ItemGroup><ProjectReference Include="../Shop.csproj" /></ItemGroup></Project>`,
        "Crane/Crane.cs":
          'class Crane : ICrane { public async System.Threading.Tasks.Task Restart() => System.Diagnostics.Process.Start("crane"); }',
      },
    },
    lowered(
      "medium",
      app(
        '[|app.MapPost("/visit", (Store db) => Desk.Greet(db));|]',
        "class Desk { public static void Greet(Store db) => Keep(db);",
        "static void Keep(Store db) { db.Update(new Ship()); db.Remove(new Order()); } }",
      ),
      `POST /visit changes Ship rows (C.cs:4) ${BARE}`,
      "nothing shows that visitors are not meant to",
    ),
    lowered(
      "medium",
      controller(`[|[HttpPost, FeatureGate("Tests")] public void Drop(int id)|]`, `{ ${REMOVE} }`),
      REMOVES,
      "FeatureGate may guard it (C.cs:3)",
    ),
    {
      code: app(`[|${DELETE};|]`, GUARDED),
      message:
        "DELETE /orders/{id} removes Order rows (C.cs:2) with no authorization; 1 endpoint beside it requires Staff.",
      fix: 'Add `.RequireAuthorization("Staff")` where `/orders/{id}` is mapped.',
    },
    {
      code: removing(
        "",
        "if (!ModelState.IsValid || id < 0) return BadRequest(); if (db.Orders == null) return NotFound();",
      ),
      message: REMOVES,
      fix: "Put `[Authorize]` on `DeskController.Drop`, once Shop authenticates its callers.",
    },
    { code: removing(", ILogger log", 'log.LogInformation("{Who}", User.Identity.Name);'), message: REMOVES },
    {
      code: app("#pragma warning disable", '[|app.MapGet("/reset", (Store db) => db.Orders.ExecuteDelete());|]'),
      message: `GET /reset removes Order rows in bulk (C.cs:3) ${BARE}`,
    },
    {
      code: controller(
        "[|[HttpGet] public void Take(string name) => Hand(name);|]",
        "static void Hand(string name) => System.IO.File.Delete(name);",
      ),
      message: `GET /desk deletes files (C.cs:4) ${BARE}`,
    },
    {
      code: app('[|app.MapPost("/sample", (Store db) => db.Database.ExecuteSqlRaw(File.ReadAllText("a.sql")));|]'),
      message: `POST /sample runs SQL from a file (C.cs:2) ${BARE}`,
    },
    {
      code: app('[|app.MapPost("/ships", (Ship ship, Store db) => { db.Add(ship); db.SaveChanges(); });|]'),
      message: `POST /ships adds Ship rows (C.cs:2) ${BARE}`,
      severity: "high",
    },
    {
      code: app('[|app.MapPost("/logo", (IFormFile logo) => logo.CopyTo(File.Create(logo.FileName)));|]'),
      message: `POST /logo writes files (C.cs:2) ${BARE}`,
      severity: "high",
    },
    lowered(
      "medium",
      app('[|app.MapPost("/ask", (Enquiry sent, Store db) => { db.Add(sent); db.SaveChanges(); });|]'),
      `POST /ask adds Enquiry rows (C.cs:2) ${BARE}`,
      "it asks how to reach the sender, as a form for visitors does",
    ),
    lowered(
      "low",
      app('[|app.MapPost("/join", (Account sent, Store db) => { db.Add(sent); db.SaveChanges(); });|]'),
      `POST /join adds Account rows (C.cs:2) ${BARE}`,
      "it takes a password and adds an account, as a registration does",
    ),
    lowered(
      "medium",
      removing("", 'var mine = Request.Cookies["cart"];'),
      REMOVES,
      "it reads Cookies, so the data may be the visitor's own (C.cs:3)",
    ),
    lowered(
      "medium",
      removing("", "if (db.Ships.Any(ship => ship.Id > 0)) return NotFound();"),
      REMOVES,
      "it first tests something that the caller does not control (C.cs:3)",
    ),
    lowered(
      "low",
      removing("", 'var sent = Request.Headers["X-Hub-Signature"];'),
      REMOVES,
      "it seems to check a password, key or token, with X-Hub-Signature (C.cs:3)",
    ),
    lowered(
      "low",
      removing("", "if (id > 9) return Forbid();"),
      REMOVES,
      "its own code may turn callers away, with Forbid (C.cs:3)",
    ),
    lowered(
      "medium",
      app(
        '[|app.MapPost("/drop", (int id, Store db) => new Clerk().Drop(id, db));|]',
        `class Clerk { [Authorize] public void Drop(int id, Store db) { ${REMOVE} } }`,
      ),
      `POST /drop removes Order rows (C.cs:3) ${BARE}`,
      "Authorize may guard it (C.cs:3)",
    ),
    lowered(
      "low",
      app(`[|if (app.Environment.IsDevelopment()) ${DELETE};|]`),
      `DELETE /orders/{id} removes Order rows (C.cs:2) ${BARE}`,
      "it is mapped only in development",
    ),
    lowered(
      "medium",
      app(`[|${DELETE};|]`, GUARDED, "app.UseMiddleware<ApiKeyMiddleware>();"),
      "DELETE /orders/{id} removes Order rows (C.cs:2) with no authorization; 1 endpoint beside it requires Staff.",
      "global middleware ApiKeyMiddleware may guard it",
    ),
    lowered(
      "medium",
      app('[|app.MapPost("/notes", (INotes notes) => notes.SaveAll());|]', "interface INotes { void SaveAll(); }"),
      "POST /notes has no authorization, and nothing in Shop asks for any.",
      "no change was seen, but INotes.SaveAll (C.cs:2) could not be followed",
    ),
  ],
};
