import { expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { assessTechDebt } from "./assess-tech-debt.ts";

const SHOP = {
  "Shop.csproj": projectFile(".Web", "<PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>"),
  "Model.cs": `global using MediatR; global using Microsoft.EntityFrameworkCore; global using Microsoft.AspNetCore.Identity;
class Store : DbContext { public DbSet<Sale> Sales { get; set; } public DbSet<Bin> Bins { get; set; } }
class Sale { public decimal Due { get; set; } public int Views { get; set; } public void Charge(Item item) { Due += item.Each * 2; } }
class Bin { public int Left { get; set; } public void Take(int some) { Left -= some; } }
record Item(decimal Each); record Cart(List<Item> Items); record Sold : INotification;
class OnSold(Store db) : INotificationHandler<Sold> {
  public async Task Handle(Sold sold, CancellationToken token) { db.Bins.First().Take(1); await db.SaveChangesAsync(); }
}`,
};
const WAYS_IN = `
app.MapPost("/a", async (Cart cart, Store db, IMediator bus) => { var sale = new Sale(); sale.Charge(cart.Items[0]); db.Sales.Add(sale); await bus.Publish(new Sold()); });
app.MapPost("/again", (Store db) => { var sale = new Sale(); sale.Charge(new Item(1)); db.Sales.Add(sale); });
app.MapPost("/b", (UserManager<IdentityUser> users, IdentityUser user) => users.AddToRoleAsync(user, "Clerk"));`;
const HARMLESS = `
app.MapPost("/price", (Store db) => { db.Sales.First().Views++; db.SaveChanges(); });
app.MapGet("/quote", (decimal each) => each * 2);`;

const assess = (routes, args = { flows: true }) =>
  callTool(assessTechDebt, folderWith({ ...SHOP, "Program.cs": `var app = WebApplication.Create();${routes}` }), args, {
    offline: true,
  });

test("flows are ranked by what their code changes, and each brings code of its own", async () => {
  const { data, text } = await assess(WAYS_IN + HARMLESS);
  expect(data.flows.map(({ entry, stakes }) => `${entry}: ${stakes}`)).toEqual([
    "POST /a: money",
    "message Sold: stock",
    "POST /b: rights",
  ]);
  expect(text).toContain("- POST /a Program.cs:2 changes money in Sale.Charge. The caller sends Each.");
});

test("they are only traced when asked for", async () => {
  expect((await assess(WAYS_IN, {})).data.flows).toBeUndefined();
});
