import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/files.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { readCsharpSymbol } from "./read-csharp-symbol.ts";

const FILES = {
  "Cart.cs": `namespace Shop;
partial class Cart : Basket
{
    Cart() { }

    /// <summary>Adds one.</summary>
    [Pure]
    void Add() => Add(1);
}`,
  "Cart.More.cs":
    "namespace Shop;\r\npartial class Cart\r\n{\r\n\tvoid Add(int n)\r\n\t{\r\n\t\tcount += n;\r\n\t}\r\n}",
  "Page.cs": 'class Page\r{\r  Cart Cart { get; }\r  string password = "hunter2";\r}',
};

const read = (name, files = FILES) => callTool(readCsharpSymbol, folderWith(files), { name });

test("reads every overload, across partial classes", async () => {
  expect((await read("Cart.Add")).text).toMatchInlineSnapshot(`
    "Shop.Cart.Add: 7 lines in 2 declarations.

    ## Cart.More.cs:4-7
    \`\`\`csharp
    4 void Add(int n) {
    6  count += n; }
    \`\`\`

    ## Cart.cs:6-8
    \`\`\`csharp
    6 /// <summary>Adds one.</summary>
    7 [Pure]
    8 void Add() => Add(1);
    \`\`\`"
  `);
});

test("a type comes before members of the same name, which are only mentioned", async () => {
  const { data, text } = await read("Cart");
  expect(data.declarations.map(({ kind, path }) => `${kind} ${path}`)).toEqual(["class Cart.More.cs", "class Cart.cs"]);
  expect(text).toContain("Also with this name: Page.Cart (Page.cs:3).");
  expect((await read("Cart.Cart")).data.declarations).toMatchObject([{ source: "    Cart() { }" }]);
});

test("reads an inherited member from the base that the type is bound to", async () => {
  const files = {
    "A.cs": "namespace A; public class Entity { public int Id => 1; }",
    "B.cs": "namespace B; public class Entity { public int Id => 2; }",
    "Order.cs": "using B; class Order : Entity { }\nrecord Line(int Count);",
  };
  const { data } = await read("Order.Id", files);
  expect(data.declarations).toMatchObject([{ path: "B.cs", name: "Id" }]);
  expect(data.warnings).toEqual(["Order.Id is declared by B.Entity.Id."]);
  expect((await read("Line.Count", files)).data.declarations).toMatchObject([{ source: "record Line(int Count);" }]);
});

test("reads several names and places at once, and notes those that it cannot", async () => {
  const { data } = await read("Cart.Add(int, int), Page.cs:4, ./Cart.cs:5, Lost, Gone.cs:1");
  expect(data.declarations.map(({ path, name }) => `${path} ${name}`)).toEqual([
    "Cart.More.cs Add",
    "Cart.cs Add",
    "Page.cs password",
    "Cart.cs Cart",
  ]);
  expect(data.warnings).toEqual([
    expect.stringContaining('"Lost" was found'),
    expect.stringContaining('"Gone.cs" must name one'),
  ]);
  await expect(read("Lost, Gone")).rejects.toThrow(/"Lost".*\n.*"Gone"/);
});

test("a file's name is refused where two files have it", async () => {
  const files = { "a/Page.cs": "class A;", "b/Page.cs": "class B;" };
  await expect(read("Page.cs:1", files)).rejects.toThrow("It may be a/Page.cs, b/Page.cs.");
  expect((await read("b/Page.cs:1", files)).data.declarations).toMatchObject([{ name: "B" }]);
});

test("hides secrets", async () => {
  expect((await read("Page.password")).data.declarations[0].source).toBe('  string password = "[redacted]";');
});

test("a name that many symbols have gives a list to choose from", async () => {
  const files = { "All.cs": ["A", "B", "C", "D"].map((name) => `class ${name} { void Run() { } }`).join("\n") };
  const { data, text } = await read("Run", files);
  expect(data.declarations).toEqual([]);
  expect(text).toContain("4 method D.Run");
});

test("a long type is paged without loss", async () => {
  const fields = Array.from({ length: 3000 }, (_, n) => `  int field${n};`);
  const { pages } = await read("Big", { "Big.cs": ["class Big {", ...fields, "}"].join("\n") });
  expect(pages.join("\n").match(/int field\d+;/g)).toHaveLength(3000);
  expect(pages[0]).toContain("To read less, outline the file");
});

test.each([
  ["Cart.Adde", 'Did you mean "Add"?'],
  ["Carts", 'Did you mean "Cart"?'],
  ["Cart.Total", "It may be inherited from Basket."],
])("%s is not found: %s", async (name, hint) => {
  await expect(read(name)).rejects.toThrow(hint);
});

test("a symbol that is not found may be in what was not read", async () => {
  await expect(read("A", { "A.g.cs": "class A { }" })).rejects.toThrow("Generated C# files left out: 1.");
});
