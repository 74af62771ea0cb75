import { expect, test } from "vitest";
import { programOf } from "../../../../../test/support/program.ts";
import { loadParser } from "../syntax.ts";
import { pruneFile } from "./prune-file.ts";

const parser = await loadParser();
const GONE = `
class Gone { }
static class Routes { public static void MapGone(this object app) { } }
namespace Jobs { class Gone { } }
namespace Domain { class Clock { } static class Setup { public static void AddClock(this IServiceCollection s) { } } }`;
const STAYS =
  "namespace Shared { class Clock { } static class Setup { public static void AddClock(this IServiceCollection s) { } } }";

async function pruned(text) {
  const program = await programOf({ "Code.cs": text, "Gone.cs": GONE, "Stays.cs": STAYS });
  return pruneFile(parser, program.file("Code.cs"), {
    isLeftOut: ({ places }) => places.every(({ source }) => source.path === "Gone.cs"),
    isReplaced: () => false,
    unseen: new Set(["Page"]),
    isStale: (comment) => comment.includes("Stale"),
    stem: "Loans",
    isOfDomain: () => false,
    opensQueue: () => false,
    staysEmpty: (name) => name === "AddLayer",
    anchorFor: () => "Marker",
    changesIn: () => ({ cut: [], replacements: [], names: [] }),
    isForbidden: () => false,
  });
}

test.each([
  ["a link of a chain", "b.AddBus().AddHandler<Gone>().AddRetry();\n", "b.AddBus().AddRetry();\n"],
  ["the first link", "b.Services.AddScoped<Gone>().AddBus();\n", "b.Services.AddBus();\n"],
  ["a chain with no link left", "services.AddScoped<Gone>().AddSingleton<Gone>();\nRun();\n", "Run();\n"],
  ["a first link that the next needs", "services.AddGrpcClient<Gone>().AddToken();\nRun();\n", "Run();\n"],
  ["a route that only holds a probe's letters", 'app.MapGet("/deliveries", F);\nRun();\n', "Run();\n"],
  ["a versioned route", 'app.MapGet("/v{version:apiVersion}/a", F);\nRun();\n', "Run();\n"],
  [
    "a group's root, and not the app's",
    'var g = app.MapGroup("/a");\ng.MapGet("/", F);\napp.MapGet("/", F);\n',
    'app.MapGet("/", F);\n',
  ],
  ["the end of a chain that changes type", "b.AddBus().AddOptions<Gone>().Bind();\nRun();\n", "b.AddBus();\nRun();\n"],
  [
    "an entry of a list",
    "Type[] all = [typeof(Gone), typeof(int)];\nUse(all);\n",
    "Type[] all = [typeof(int)];\nUse(all);\n",
  ],
  ["an entry with its braces", "var a = new L { { new Gone() }, { 1 } };\n", "var a = new L { { 1 } };\n"],
  ["a key with its value", "var a = new D { { 1, new Gone() }, { 2, b } };\n", "var a = new D { { 2, b } };\n"],
  ["an arm of a switch", "Use(a switch\n{\n  Gone => 1,\n  _ => 2\n});\n", "Use(a switch\n{\n  _ => 2\n});\n"],
  [
    "a type that only stood for its assembly",
    "Scan(typeof(Jobs.Gone).Assembly);\n",
    "Scan(typeof(Marker).Assembly);\n",
  ],
  [
    "a guard, for a plain one",
    'app.MapGroup("/").RequireRight<Gone>();\n',
    'app.MapGroup("/").RequireAuthorization();\n',
  ],
  ["a whole policy, and not one of its demands", "p.RequireUser().RequireRole<Gone>();\nRun();\n", "Run();\n"],
  ["a comment that is no longer true", "// Stale\n// words\nA(); // Stale\n", "A();\n"],
  [
    "a type argument that an overload does without",
    "S.Add<int, Gone>();\nstatic class S { public static void Add<A>() { } public static void Add<A, B>() { } }",
    "S.Add<int>();\nstatic class S { public static void Add<A>() { } public static void Add<A, B>() { } }",
  ],
  [
    "an emptied method, but not a layer's own",
    "static class S\n{\n  public static void AddPart() { Use<Gone>(); }\n  public static void AddLayer() { AddPart(); }\n}\n",
    "static class S\n{\n  public static void AddLayer() {  }\n}\n",
  ],
  ["options, and not their call", "s.AddMvc(o => o.Filters.Add(new Gone()));\n", "s.AddMvc();\n"],
  ["options that were emptied", "s.AddMvc(o =>\n{\n  o.Add<Gone>();\n});\n", "s.AddMvc();\n"],
  ["a comment with its statement", "A();\n// Ours\nargs.MapGone();\nB();\n", "A();\nB();\n"],
  ["the uses of a variable", "var g = new Jobs.Gone();\nUse(g);\nother.g();\n", "other.g();\n"],
  ["a variable that lost its use", 'var url = c["Url"];\nAdd<Gone>(url);\nRun();\n', "Run();\n"],
  ["an emptied if", "if (a)\n{\n  Add<Gone>();\n}\nRun();\n", "Run();\n"],
  ["an emptied else", "if (a) { A(); } else { Add<Gone>(); }\n", "if (a) { A(); }\n"],
  ["endpoints, but not probes", 'app.MapGet("/orders", F);\napp.MapGet("/alive", F);\n', 'app.MapGet("/alive", F);\n'],
  [
    "a parameter that the host fills",
    "class S { void Configure(App a, Gone g) { a.A(); g.B(); } }",
    "class S { void Configure(App a) { a.A();  } }",
  ],
  ["nothing for a namesake", 'using A.Gone;\nx.Gone = "Gone"; // Gone\n', 'using A.Gone;\nx.Gone = "Gone"; // Gone\n'],
  ["a Razor component", "app.MapRazorComponents<Page>();\nx.Page = 1;\n", "x.Page = 1;\n"],
  ["an alias and its uses", "using G = Jobs.Gone;\nUse<G>();\nRun();\n", "Run();\n"],
  [
    "the uses of a variable, and not of its namesake in a lambda",
    "var g = new Gone();\nUse(g);\nEach(g => g.Run());\n",
    "Each(g => g.Run());\n",
  ],
  [
    "in every branch of an #if, with CRLF",
    "Run();\r\n#if A\r\nUse<Gone>();\r\n#elif B\r\nUse<Jobs.Gone>();\r\nB();\r\n#else\r\napp.MapGone();\r\n#endif\r\n",
    "Run();\r\n#if A\r\n#elif B\r\nB();\r\n#else\r\n#endif\r\n",
  ],
])("it cuts %s", async (_, code, expected) => {
  expect((await pruned(code)).text).toBe(expected);
});

const START = "var services = WebApplication.CreateBuilder().Services;\nservices.AddCors();\n";

test.each(["Use<Clock>();\n", "services.AddClock();\n", "FromAPackage().Services.AddClock();\n"])(
  "%j goes or stays with the namesake that is imported",
  async (use) => {
    expect(await pruned(`using Domain;\n${START}${use}`)).toMatchObject({
      text: START,
      doubts: [],
    });
    expect((await pruned(`using Shared;\n${START}${use}`)).cuts).toEqual([]);
  },
);

test("a name that may mean either namesake is cut, and the doubt is told", async () => {
  expect(await pruned("using Domain;\nusing Shared;\nRun();\nFromAPackage().Services.AddClock();\n")).toMatchObject({
    text: "Run();\n",
    doubts: ["AddClock"],
  });
});
