import { expect, test } from "vitest";
import { copyOfFixture, folderWith } from "../../../../test/support/files.ts";
import { program, webProjects } from "../../../../test/support/surface.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { traceOf } from "../../../../test/support/traces.ts";
import { traceCalls } from "./trace-calls.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");

test("answers with a tree, the effects, and what it did not follow", async () => {
  const { text } = await callTool(traceCalls, copyOfFixture("harbor"), {
    from: "POST /api/cargo/containers/{number}/release",
  });
  expect(text).toMatchInlineSnapshot(`
    "POST /api/cargo/containers/{number}/release has 6 effects, in 7 steps. (?) marks what is inferred, cannot be read, or lies behind a choice. Paths start at src/.

    \`\`\`
    CargoApi.ReleaseAsync Harbor.Cargo.API/Apis/CargoApi.cs:36
     => POST /api/cargo/containers/{number}/release, publishes ContainerReleasedIntegrationEvent :50, reads Container :43
     ContainerReleasedIntegrationEventHandler.HandleAsync Harbor.Billing.API/IntegrationEvents/ContainerReleasedIntegrationEventHandler.cs:6 [message ContainerReleasedIntegrationEvent]
      InvoiceChecks.Problem Harbor.Billing.API/Services/InvoiceChecks.cs:5
      TariffCalculator.StorageCharge Harbor.Tariffs/TariffCalculator.cs:7
      SqlInvoiceStore.AddAsync Harbor.Billing.API/Services/SqlInvoiceStore.cs:17 [registration]
       => inserts dbo.Invoices :20
       SqlInvoiceStore.RunAsync :31
        => reads {?} (?) :37
     SpoolEventBus.PublishAsync Harbor.EventBus/SpoolEventBus.cs:11 [registration]
      => writes file {?} :15
    \`\`\`

    ## Effects
    - inserts: dbo.Invoices
    - publishes: ContainerReleasedIntegrationEvent
    - writes file: {?}
    - reads: Container, {?} (?)

    ## Not followed
    - 3 calls into packages, whose effects are not known: SqlCommand, SqlConnection"
  `);
});

test("draws a sequence diagram, in which a repository's text stays text", async () => {
  const code = `${program('app.MapPost("/a", (Shop shop) => shop.Place());')}
    class Shop(HttpClient http) { public void Place() { Note(); http.GetAsync("/x;<b>"); } void Note() => File.Delete("f"); }`;
  const { data, text } = await traceOf(code, { from: "POST /a", mermaid: true });
  expect(data.mermaid.split("\n")).toEqual([
    "sequenceDiagram",
    ...["Client", "Program", "Shop", "HTTP", "Files"].map((name, index) => `  participant p${index + 1} as ${name}`),
    "  p1->>p2: POST /a",
    "  p2->>p3: Place",
    "  p3->>p4: HTTP GET /x#59;#60;b#62;",
    "  p3->>p3: Note",
    "  p3->>p5: deletes file f",
  ]);
  expect(text).toContain("```mermaid\nsequenceDiagram");
  const up = await traceOf(code, { to: "Shop.Note", mermaid: true });
  expect(up.data.mermaid).toContain("p1->>p2: POST /a\n  p2->>p3: Place\n  p3->>p3: Note");
});

test("a thousand callers are counted, and the answer stays short", async () => {
  const code = `static class Log { public static void Write() { } }
    ${times(1000, (n) => `class Caller${n} { void Run() => Log.Write(); }`)}`;
  const { data, pages } = await traceOf(code, { to: "Log.Write" });
  expect(data.steps).toHaveLength(1001);
  expect(pages).toHaveLength(1);
  expect(pages[0]).toContain("1,000 direct callers");
  expect(pages[0]).toContain("The trace stopped at 801 members");
  expect(pages[0].length).toBeLessThan(6000);
});

test("a trace that is too large says where it stopped", async () => {
  const code = `class Code { void Run() { ${times(2100, (n) => `M${n}();`)} } ${times(2100, (n) => `void M${n}() { }`)} }`;
  const { data, text } = await traceOf(code, { from: "Code.Run" });
  expect(data.steps).toHaveLength(2000);
  expect(text).toContain("The trace stopped at 101 members");
  expect(text.length).toBeLessThan(6000);
});

test("an ambiguous name or route gets the candidates, each of which can be asked for", async () => {
  const service = [program('app.MapGet("/ping", Pings.Ping);\nclass Pings { public static void Ping() { } }')];
  const files = webProjects({ A: service, B: service });
  for (const from of ["Ping", "Pings.Ping", "GET /ping"]) {
    const { data, text } = await traceOf(files, { from });
    expect(data.steps).toEqual([]);
    expect(text).toContain("- Pings.Ping A/0.cs:3\n- Pings.Ping B/0.cs:3");
  }
  for (const args of [{ from: "B/0.cs:3" }, { from: "Ping", path: "B" }, { to: "GET /ping", path: "B" }])
    expect((await traceOf(files, args)).data.steps).toMatchObject([{ symbol: "Pings.Ping", path: "B/0.cs" }]);
});

test.each([
  [{}, "Give either from"],
  [{ from: "A", to: "B" }, "Give either from"],
  [{ from: "Shop.Plase" }, /No declaration of "Shop.Plase" was found.*Place/],
  [{ from: "GET /orders" }, 'No endpoint answers "GET /orders". There is POST /orders.'],
  [{ from: "App/0.cs:99" }, "No member of a C# type is at App/0.cs:99."],
  [{ from: "a b!" }, "is not a C# name"],
  [{ from: "Shop", path: "App/App.csproj" }, "no C# files"],
])("%j is refused with its cause", async (args, message) => {
  const code = program('app.MapPost("/orders", () => 1); class Shop { void Place() { } }');
  await expect(traceOf(code, args)).rejects.toThrow(message);
});

test("files as people save them give the same answer", async () => {
  const text = 'class Code {\n\tvoid Run() =>\n\t\tDrop();\n\tvoid Drop() => System.IO.File.Delete("größe");\n}';
  const ask = async (content) => (await traceOf({ "A.cs": content }, { from: "Code.Run" })).data;
  const clean = await ask(text);
  expect(clean.effects).toMatchObject([{ name: "größe", line: 4 }]);
  expect(await ask({ encoding: "utf-16le", text: `\uFEFF${text.replaceAll("\n", "\r\n")}` })).toEqual(clean);
});

test("gives the code of the steps that lead to an effect, without comments, logging and secrets", async () => {
  const root = folderWith({
    "Desk.csproj": '<Project Sdk="Microsoft.NET.Sdk.Web" />',
    "Desk.cs": `class Desk(Microsoft.Extensions.Logging.ILogger log) {
  void Save(int n) {
    // Why it is so.
    log.Log(n,
      Label(n));
    var password = "hunter2";
    Pass(n);
  }
  string Label(int n) => n > 0 ? "some" : "none";
  void Pass(int n) => Write(n);
  void Write(int n) { if (n > 0) System.IO.File.Delete("a"); }
}`,
  });
  const { text } = await callTool(traceCalls, root, { from: "Desk.Save", code: true });
  expect(text.split("```csharp\n")[1].split("\n```")[0].split("\n")).toEqual([
    "// Desk.cs",
    "2 void Save(int n) {",
    '6   var password = "[redacted]";',
    "7   Pass(n); }",
    "10 void Pass(int n) => Write(n);",
    '11 void Write(int n) { if (n > 0) System.IO.File.Delete("a"); }',
  ]);
  const both = await callTool(traceCalls, root, { from: "Desk.Label, Desk.Pass" });
  expect(both.data.steps.map(({ symbol, depth }) => `${depth} ${symbol}`)).toEqual([
    "0 Desk.Label",
    "0 Desk.Pass",
    "1 Desk.Write",
  ]);
  await expect(callTool(traceCalls, root, { to: "Desk.Save", code: true })).rejects.toThrow("code goes with from");
});

test("the code of a local function is shown once, in its member", async () => {
  const root = folderWith({
    "Desk.cs": `class Desk {
  void Save(int n) {
    Write();
    void Write() { if (n > 0) System.IO.File.Delete("a"); }
  }
}`,
  });
  const { data } = await callTool(traceCalls, root, { from: "Desk.Save", code: true });
  expect(data.steps).toHaveLength(2);
  expect(data.code.map(({ symbol }) => symbol)).toEqual(["Desk.Save"]);
});

test("an inherited member, named with its heir, is reached only by the calls that can be on that heir", async () => {
  const root = folderWith({
    "Stores.cs": `interface IStore<T> { void Drop(T item); } interface IShips : IStore<Ship> { } interface ICrews : IStore<Crew> { }
class Ship; class Crew;
class Desk(IShips ships, ICrews crews, IStore<Ship> plain, IStore<Crew> other) {
  void A() => ships.Drop(new Ship()); void B() => crews.Drop(new Crew());
  void C() => plain.Drop(new Ship()); void D() => other.Drop(new Crew());
  void F(Some.Gateway gateway) => gateway.Cards.Drop(1);
  void E<T>(IStore<T> any, T item) => any.Drop(item);
}`,
  });
  const callersOf = async (to) =>
    (await callTool(traceCalls, root, { to })).data.steps
      .slice(1)
      .map(({ symbol }) => symbol.at(-1))
      .join("");
  expect([await callersOf("IShips.Drop"), await callersOf("IStore.Drop")]).toEqual(["ACE", "ABCDE"]);
});
