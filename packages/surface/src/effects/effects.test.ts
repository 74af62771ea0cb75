import { describe, expect, test } from "vitest";
import { describeEffects, traceOf } from "../../../../test/support/traces.ts";

const [READ, WRITE] = ["database-read", "database-write"];
const ENTITIES = `
  public class Order { public int Id { get; set; } public bool Paid { get; set; } public Buyer Buyer { get; set; }
    public List<Line> Lines { get; } = []; public void Pay() => Paid = true; }
  public class Line { } public class Buyer { public string Name { get; set; } } public class Receipt { public int Id { get; set; } }`;

describe.each([
  {
    name: "EF Core",
    code: `using Microsoft.EntityFrameworkCore;
      interface IShop { DbSet<Order> Orders { get; } Task<int> SaveChangesAsync(CancellationToken token = default); }
      class Shop : DbContext, IShop { public DbSet<Order> Orders => Set<Order>(); public DbSet<Buyer> Buyers { get; set; } }
      class Store<T>(Shop db) where T : class { readonly DbSet<T> set = db.Set<T>();
        public void Drop(T item) => set.Remove(item); public IQueryable<T> All() => set; }`,
    parameters: "Shop db, IShop shop, Order order, List<Buyer> buyers, Store<Line> lines",
    cases: [
      ["await db.Orders.Where(o => o.Paid).ToListAsync();", `${READ} Order`],
      ["foreach (var b in db.Buyers) { } var q = from o in db.Orders select o.Id;", `${READ} Buyer`, `${READ} Order`],
      ["db.Orders.Add(order); await db.SaveChangesAsync();", `${WRITE} insert Order`, `${WRITE} save Shop`],
      ["shop.Orders.Remove(order); await shop.SaveChangesAsync();", `${WRITE} delete Order`, `${WRITE} save Shop`],
      ["var set = db.Set<Buyer>(); await set.AddRangeAsync(buyers);", `${WRITE} insert Buyer`],
      ["db.RemoveRange(buyers); db.Update(order);", `${WRITE} delete Buyer`, `${WRITE} update Order`],
      ["await db.Orders.Where(o => o.Paid).ExecuteDeleteAsync();", `${WRITE} delete bulk Order`],
      [
        "var q = db.Orders.Where(o => o.Paid); q.ExecuteUpdate(s => s.SetProperty(o => o.Id, 1));",
        `${WRITE} update bulk Order`,
      ],
      ["db.Entry(order).State = EntityState.Deleted;", `${WRITE} delete Order`],
      ["db.Entry(order).State = EntityState.Detached; buyers.Add(new Buyer());"],
      ['await db.Database.ExecuteSqlAsync($"delete from lines where id = {order.Id}");', `${WRITE} delete lines`],
      ["await db.Database.EnsureDeletedAsync();", `${WRITE} delete bulk the database`],
      ["lines.Drop(null); lines.All();", `${WRITE} delete Line`, `${READ} Line`],
      ["db.Orders.Find(1).Pay(); db.SaveChanges();", `${READ} Order`, `${WRITE} save Shop`, `${WRITE} update Order?`],
      [
        "var o = db.Orders.First(); o.Buyer.Name = null; db.SaveChanges();",
        `${READ} Order`,
        `${WRITE} save Shop`,
        `${WRITE} update Buyer?`,
      ],
      [
        "var o = db.Orders.First(); o.Lines.Clear(); db.SaveChanges();",
        `${READ} Order`,
        `${WRITE} save Shop`,
        `${WRITE} update Order?`,
      ],
      ["db.Orders.Find(1).Pay();", `${READ} Order`],
      ["db.Orders.AsNoTracking().First().Pay(); db.SaveChanges();", `${READ} Order`, `${WRITE} save Shop`],
      [
        "db.Orders.Any(); var o = new Order { Id = 1 }; o.Pay(); new Receipt().Id = 2; db.SaveChanges();",
        `${READ} Order`,
        `${WRITE} save Shop`,
      ],
    ],
  },
  {
    name: "EF 6",
    code: "using System.Data.Entity; class Shop : DbContext { public IDbSet<Order> Orders { get; set; } }",
    parameters: "Shop db, Order order",
    cases: [
      ["db.Orders.Remove(db.Orders.Find(1));", `${WRITE} delete Order`, `${READ} Order`],
      ['db.Database.ExecuteSqlCommand("truncate table Lines");', `${WRITE} delete bulk Lines`],
    ],
  },
  {
    name: "Dapper and ADO.NET",
    code: `using Dapper; using System.Data; using Npgsql;
      class Sql(IDbConnection db) { public const string Paid = "select * from orders where paid";
        public Task Run(string text) => Inner(text); Task Inner(string text) => db.ExecuteAsync(text); }`,
    parameters: "IDbConnection db, NpgsqlConnection postgres, Sql sql, string table",
    cases: [
      ['Action<NpgsqlCommand> prepare = c => c.CommandText = "insert a values (1)";', `${WRITE} insert a`],
      ["await db.QueryAsync<Order>(Sql.Paid);", `${READ} orders`],
      [
        'await postgres.QuerySingleAsync<int>("insert into orders default values returning id");',
        `${WRITE} insert orders`,
      ],
      ['db.Execute(new CommandDefinition($"delete from {table} where id = 1"));', `${WRITE} delete {?}`],
      ['db.Execute("Order_Purge", commandType: CommandType.StoredProcedure);', `${WRITE} Order_Purge?`],
      [
        'await sql.Run("delete from a"); await sql.Run("update b set c = 1 where d");',
        `${WRITE} delete bulk a`,
        `${WRITE} update b`,
      ],
      ['using var c = new NpgsqlCommand("select 1 from a", postgres); await c.ExecuteScalarAsync();', `${READ} a`],
      [
        'var c = postgres.CreateCommand(); c.CommandText = "delete from a"; c.ExecuteNonQuery(); c.CommandText = "select * from b"; c.ExecuteReader();',
        `${WRITE} delete bulk a`,
        `${READ} b`,
      ],
    ],
  },
  {
    name: "SqlSugar",
    code: "using SqlSugar;",
    parameters: "ISqlSugarClient client, Order order",
    cases: [
      ["client.Insertable(order).ExecuteCommand();", `${WRITE} insert Order`],
      ["client.Deleteable<Order>().In(1).ExecuteCommandAsync();", `${WRITE} delete Order`],
      ['client.Ado.ExecuteCommand("INSERT INTO Lines VALUES (1)");', `${WRITE} insert Lines`],
    ],
  },
  {
    name: "documents",
    code: `using Marten; using MongoDB.Driver; using Microsoft.AspNetCore.Identity;
      interface IRepository<T> : Ardalis.Specification.IRepositoryBase<T> where T : class { }`,
    parameters: `IDocumentSession session, IMongoCollection<Order> orders, Order order, UserManager<Buyer> users,
      IRepository<Line> lines, Microsoft.Azure.Cosmos.Container items, StackExchange.Redis.IDatabase cache`,
    cases: [
      ["session.Store(order); session.Delete<Buyer>(1);", `${WRITE} update Order`, `${WRITE} delete Buyer`],
      [
        "await session.Query<Line>().ToListAsync(); session.DeleteWhere<Order>(o => o.Paid);",
        `${READ} Line`,
        `${WRITE} delete bulk Order`,
      ],
      [
        "await orders.Find(o => o.Paid).ToListAsync(); orders.InsertOne(order);",
        `${READ} Order`,
        `${WRITE} insert Order`,
      ],
      ["await orders.DeleteManyAsync(o => o.Paid);", `${WRITE} delete bulk Order`],
      ['await users.DeleteAsync(await users.FindByIdAsync("1"));', `${WRITE} delete Buyer`, `${READ} Buyer`],
      ["await lines.DeleteAsync(await lines.GetByIdAsync(1));", `${WRITE} delete Line`, `${READ} Line`],
      [
        'await items.UpsertItemAsync(order); await items.DeleteItemAsync<Line>("1", default);',
        `${WRITE} update Order`,
        `${WRITE} delete Line`,
      ],
      ['await cache.KeyDeleteAsync("k");', `${WRITE} delete Redis`],
      ['await cache.ListLeftPopAsync("k");', `${WRITE} delete Redis`],
      ['cache.StringGetSet("k", "v"); cache.HashExists("k", "f");', `${WRITE} update Redis`, `${READ} Redis`],
      ['await cache.ScriptEvaluateAsync("return 1");', `${WRITE} Redis?`],
      [
        'StackExchange.Redis.ITransaction all = cache.CreateTransaction(); all.SetAddAsync("k", 1);',
        `${WRITE} update Redis`,
      ],
      [
        'StackExchange.Redis.IConnectionMultiplexer redis = null; redis.GetDatabase().KeyDelete("k");',
        `${WRITE} delete Redis`,
      ],
      ["await items.DeleteContainerAsync();", `${WRITE} delete bulk ?`],
      ["await users.RemovePasskeyAsync(null, null);", `${WRITE} update Buyer`],
      ['RoleManager<Line> roles = null; await roles.SetRoleNameAsync(null, "Mate");', `${WRITE} update Line?`],
      [
        "Ardalis.Specification.EntityFramework6.RepositoryBase<Order> old = null; await old.AddAsync(order);",
        `${WRITE} insert Order`,
      ],
    ],
  },
  {
    name: "the world outside",
    code: `using System.Diagnostics; using System.Net.Mail; using Refit;
      interface IRates { [Get("/rates/{day}")] Task<int> On(string day); [Delete("/rates")] Task Clear(); }
      class Api(HttpClient http) { public Task Get(string path) => http.GetAsync(path); }
      class Lookalike { public void Delete(string path) { } public Task GetAsync(string path) => null; }`,
    parameters: "HttpClient http, Api api, IRates rates, Shop.Basket.BasketClient basket, Lookalike File2, int id",
    cases: [
      ['await http.PostAsJsonAsync($"/orders/{id}?key=hunter2", id);', "http POST /orders/{?}"],
      ['await http.GetStringAsync("https://user:hunter2@example.com/a");', "http GET https://example.com/a"],
      ['var m = new HttpRequestMessage(HttpMethod.Put, "/a"); await http.SendAsync(m);', "http PUT /a"],
      ['await api.Get("/a"); await api.Get("/b");', "http GET /a", "http GET /b"],
      ['await rates.On("today");', "http GET /rates/{day}"],
      ["await basket.GetBasketAsync(null);", "grpc Basket/GetBasket"],
      ["await rates.Clear();", "http DELETE /rates"],
      ["basket.DeleteBasket(null);", "grpc Basket/DeleteBasket"],
      ['Process.Start("tar", "xf a.tar");', "process tar"],
      ["await new Amazon.SimpleEmailV2.AmazonSimpleEmailServiceV2Client().SendEmailAsync(null);", "mail Amazon SES"],
      [
        "Azure.Storage.Blobs.Specialized.BlockBlobClient blob = null; await blob.DeleteAsync();",
        "file-write delete Azure blob",
      ],
      [
        'Microsoft.DurableTask.Client.DurableTaskClient hub = null; await hub.TerminateInstanceAsync("a");',
        "database-write delete Orchestration",
      ],
      [
        'Microsoft.Azure.WebJobs.Extensions.DurableTask.IDurableClient hub = null; await hub.StartNewAsync("Trip");',
        "database-write insert Orchestration",
      ],
      ["await new SmtpClient().SendMailAsync(null);", "mail SMTP"],
      [
        'File.WriteAllText("a.txt", File.ReadAllText("b.txt")); Directory.Delete("c");',
        "file-write a.txt",
        "file-read b.txt",
        "file-write delete c",
      ],
      ['new FileStream("a", FileMode.Open, FileAccess.Read); new StreamWriter(new MemoryStream());', "file-read a"],
      ['Process.Start(new ProcessStartInfo { FileName = "git", Arguments = "--token hunter2" });', "process git"],
      ['File2.Delete("a"); await File2.GetAsync("/a");'],
    ],
  },
])("$name", ({ code, parameters, cases }) => {
  test.each(cases)("%s", async (statements, ...expected) => {
    const { data } = await traceOf(
      `${code} ${ENTITIES} class Code { async Task Run(${parameters}) { ${statements} } }`,
      {
        from: "Code.Run",
      },
    );
    expect(describeEffects(data)).toEqual(expected);
  });
});
