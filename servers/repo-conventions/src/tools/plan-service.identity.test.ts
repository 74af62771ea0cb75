import { expect, test } from "vitest";
import { projectFile, referenceTo } from "../../../../test/support/conventions.ts";
import { planFor } from "../../../../test/support/scaffolding.ts";

const uses = (id) => `<ItemGroup><PackageReference Include="${id}" Version="1.0.0" /></ItemGroup>`;
const program = (services, pipeline = "") =>
  `var builder = WebApplication.CreateBuilder(args);\n${services}\nvar app = builder.Build();\n${pipeline}\napp.Run();\n`;
const KIT = `public abstract record Happening;
public record BookReturned(int Id) : Happening;
public record ShelfMoved(int Id) : Happening;
public class BusOptions { public string Host { get; set; } }
public static class Queues { public const string Returns = "returns"; public const string Loans = "loans-in"; }`;

function planWith(id, files) {
  const own = Object.entries(files).map(([path, text]) => [`Loans/${path}`, text]);
  return planFor(
    {
      "Kit/Kit.csproj": projectFile(""),
      "Kit/Kit.cs": KIT,
      "Loans/Loans.csproj": projectFile(".Web", uses(id) + referenceTo("../Kit/Kit.csproj")),
      ...Object.fromEntries(own),
    },
    { like: "Loans" },
  );
}

test("the queues and exchanges of the exemplar's messages go, though a shared library declares those", async () => {
  const { texts, all, faults } = await planWith("MassTransit", {
    "Program.cs": program(`builder.Services.Configure<BusOptions>(builder.Configuration);
builder.Services.AddMassTransit(bus => bus.UsingRabbitMq((context, rabbit) =>
{
    rabbit.Host("broker");
    rabbit.AddTopology(context);
    rabbit.ReceiveEndpoint(Queues.Returns, queue =>
    {
        queue.ConfigureConsumer<Returns>(context);
    });
}));`),
    "Returns.cs":
      "using MassTransit;\nclass Returns : IConsumer<BookReturned> { public async Task Consume(ConsumeContext<BookReturned> context) { } }",
    "Topology.cs": `using MassTransit;
static class Topology
{
    public static void AddTopology(this IRabbitMqBusFactoryConfigurator rabbit, IBusRegistrationContext context)
    {
        rabbit.Publish<ShelfMoved>(exchange => exchange.Durable = true);
        rabbit.ReceiveEndpoint(nameof(BookReturned), queue => queue.ConfigureConsumers(context));
    }
}`,
  });
  expect(all).not.toMatch(/ReceiveEndpoint|ShelfMoved|BookReturned/);
  expect(texts["Fines/Program.cs"]).toMatch(/Configure<BusOptions>[\s\S]*rabbit\.Host\("broker"\)/);
  expect(faults).toEqual([]);
});

test.each([
  ["MassTransit", 'bus.ReceiveEndpoint("returns", Set)', 'ReceiveEndpoint("fines-returns", Set)'],
  ["Rebus", 'bus.UseRabbitMq("amqp://broker", Queues.Returns)', '"amqp://broker", "fines-returns")'],
  ["NServiceBus", 'new EndpointConfiguration("desk")', 'EndpointConfiguration("fines-desk")'],
  ["Confluent.Kafka", 'new ConsumerConfig { GroupId = "desk" }', 'GroupId = "fines-desk"'],
  ["Azure.Messaging.ServiceBus", 'bus.CreateProcessor("topic", "desk")', '("topic", "fines-desk")'],
  ["Azure.Messaging.ServiceBus", 'bus.CreateProcessor("desk", new Options())', '("fines-desk", new'],
  ["RabbitMQ.Client", 'bus.QueueDeclare("loans-work")', '("fines-work")'],
  ["Team.Bus", "bus.Listen(Queues.Loans)", 'Listen("fines-in")'],
  ["Team.Bus", 'new Member { GroupId = "desk" }', 'GroupId = "desk"'],
])("with %s, %s has %s", async (id, code, expected) => {
  const { texts, faults } = await planWith(id, { "Program.cs": program(`builder.Services.AddBus(bus => ${code});`) });
  expect(texts["Fines/Program.cs"]).toContain(expected);
  expect(faults).toEqual([]);
});

test.each([
  ["Names.Next()", [expect.stringContaining("This reads the queue Names.Next(), which may be the one that Loans")]],
  ['builder.Configuration["Bus:QueueName"]', []],
])("a queue called %s is a fault unless it is a setting that becomes new", async (name, expected) => {
  const { faults } = await planWith("MassTransit", {
    "Program.cs": program(`builder.Services.AddBus(bus => bus.ReceiveEndpoint(${name}, Set));`),
  });
  expect(faults.map(({ text }) => text)).toEqual(expected);
});

const ROOT = 'static class Paths { public const string Root = "internal/v2/loans"; }';
const controller = (lead, base = "ControllerBase", guard = "") =>
  `using Microsoft.AspNetCore.Mvc;\n${lead} public class PledgesController : ${base} { [HttpGet] ${guard} public int Get() => 1; }`;

test.each([
  [
    "Microsoft.OpenApi",
    "app.MapControllers();",
    controller('[Route($"{Paths.Root}/pledges")]'),
    '[Route("internal/v2/fines")]',
  ],
  ["Microsoft.OpenApi", 'app.MapGet(Paths.Root + "/pledges", () => 1);', "", 'MapGet("internal/v2/fines/status"'],
  [
    "FastEndpoints",
    "app.UseFastEndpoints();",
    'using FastEndpoints;\npublic class List : EndpointWithoutRequest { public override void Configure() { Get($"{Paths.Root}/all"); } public override async Task HandleAsync(CancellationToken c) { } }',
    'Get("/internal/v2/fines/status")',
  ],
])("with %s and %s the sample lies under the exemplar's prefix", async (id, pipeline, code, expected) => {
  const { all, faults } = await planWith(id, { "Program.cs": program("", pipeline), "A.cs": code, "Paths.cs": ROOT });
  expect(all).toContain(expected);
  expect(faults).toEqual([]);
});

test("a sample that is not under the prefix is a fault", async () => {
  const { faults } = await planWith("Microsoft.OpenApi", {
    "Program.cs": program(
      "",
      'app.MapGet("/x", () => 1);\napp.MapGet("/desk/loans/a", () => 1);\napp.MapGet("/desk/loans/b", () => 1);',
    ),
  });
  expect(faults.map(({ text }) => text)).toEqual([expect.stringContaining("is not under /desk/fines")]);
});

test("a team's interface gets its properties from the model, and the prefix with them", async () => {
  const { texts, faults } = await planWith("Microsoft.OpenApi", {
    "Program.cs": program("", "app.MapAll();"),
    "Routes.cs":
      "public interface IRoute { string Prefix { get; } void Map(IEndpointRouteBuilder b); }\npublic interface IRoute<T> : IRoute { T Handle(); }",
    "PledgeEndpoint.cs":
      'class PledgeEndpoint : IRoute<int> { public string Prefix => "api/loans"; public void Map(IEndpointRouteBuilder b) { b.MapGet("/{id}", Handle); } public int Handle() => 1; }',
  });
  expect(texts["Fines/GetFinesStatusEndpoint.cs"]).toMatch(
    /: IRoute\n[\s\S]*Prefix => "api\/fines";[\s\S]*b\.MapGet\("\/status", GetStatus\);/,
  );
  expect(faults).toEqual([]);
});

test("a package's base class stays, and a permission that is the exemplar's alone gives way to a plain guard", async () => {
  const rights = (name) => `static class Rights { public const string ${name} = "${name}"; }`;
  const { texts, faults } = await planFor(
    {
      "Loans/Loans.csproj": projectFile(".Web", uses("Team.Web")),
      "Loans/Program.cs": program("", "app.MapControllers();"),
      "Loans/Rights.cs": rights("Pawn"),
      "Loans/PledgesController.cs": controller(
        '[Route("api/loans")]',
        "TeamController",
        "[TeamAuthorize(Rights.Pawn)]",
      ),
      "Shelves/Shelves.csproj": projectFile(".Web"),
      "Shelves/Program.cs": program(""),
      "Shelves/Rights.cs": rights("Stack"),
    },
    { like: "Loans" },
  );
  expect(texts["Fines/FinesController.cs"]).toMatch(/\[Authorize\][\s\S]*FinesController : TeamController/);
  expect(texts).not.toHaveProperty(["Fines/Rights.cs"]);
  expect(faults).toEqual([]);
});

test("an empty method that is named after an entity goes, and so does a call whose list is emptied", async () => {
  const { all, faults } = await planWith("Microsoft.EntityFrameworkCore", {
    "Program.cs": program(
      "builder.AddPledgeServices();\nbuilder.Services.AddHealthChecks().AddUrlGroup(new List<Uri> { Pledge.Home });",
    ),
    "Parts.cs":
      "static class Parts { public static WebApplicationBuilder AddPledgeServices(this WebApplicationBuilder b) { return b; } }",
    "Db.cs":
      "using Microsoft.EntityFrameworkCore;\nclass Pledge { public static Uri Home; }\nclass Db : DbContext { public DbSet<Pledge> All { get; set; } }",
  });
  expect(all).toContain("builder.Services.AddHealthChecks();");
  expect(all).not.toMatch(/Add\w+Services|Parts/);
  expect(faults).toEqual([]);
});
