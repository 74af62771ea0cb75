import { expect, test } from "vitest";
import { git } from "../../../../test/support/files.ts";
import { codeOf, webProjects } from "../../../../test/support/surface.ts";
import { checkoutOf } from "../../../../test/support/tools.ts";
import { manifestsOf } from "./manifests.ts";

const settings = (all) => ({ "appsettings.json": JSON.stringify(all) });
const COMPOSE = { "compose.yaml": "services:\n  mq: { image: rabbitmq }\n  kv: { image: redis }" };

async function storesOf(projects, files = {}, packages = []) {
  const items = packages.map((id) => `<PackageReference Include="${id}" Version="1.0.0" />`).join("");
  const props = { "Directory.Build.props": `<Project><ItemGroup>${items}</ItemGroup></Project>` };
  const services = await manifestsOf(await codeOf({ ...webProjects(projects), ...props, ...files }));
  return services.flatMap((service) =>
    service.stores.map(({ engine, kind, name }) => `${service.name}: ${engine} ${kind} ${name}`),
  );
}

test("a broker's setting that no code reads is left over", async () => {
  const own = settings({ RabbitUrl: "mq" });
  expect(await storesOf({ A: ['class C { string Key = "RabbitUrl"; }', own], B: [own] })).toEqual([
    "A: RabbitMQ broker mq",
  ]);
});

test("a database that the app host and the settings both name is one", async () => {
  const host = {
    "Host/Host.csproj":
      '<Project Sdk="Aspire.AppHost.Sdk/13.0.0"><PropertyGroup><OutputType>Exe</OutputType><IsAspireHost>true</IsAspireHost></PropertyGroup></Project>',
    "Host/Program.cs": `var builder = DistributedApplication.CreateBuilder(args);
      builder.AddProject<Projects.A>("a").WithReference(builder.AddPostgres("pg").AddDatabase("sent-mail")).WithReference(builder.AddMongoDB("docs"));`,
  };
  const own = settings({
    Sql: { ConnectionString: "Server=pg;Database=sent_mail" },
    Views: { ConnectionString: "mongodb://docs", DatabaseName: "views" },
  });
  expect((await storesOf({ A: [own] }, host)).sort()).toEqual([
    "A: MongoDB database views",
    "A: PostgreSQL database sent-mail",
  ]);
});

test("Elasticsearch is a store only with a client, and not for logs", async () => {
  const projects = {
    A: [settings({ Elastic: { Url: "http://search:9200" }, Events: { ConnectionString: "esdb://events:2113" } })],
    B: [settings({ Log: { ElasticUrl: "http://search:9200" } })],
  };
  const events = "A: EventStoreDB database events";
  expect(await storesOf(projects, {}, ["NEST"])).toEqual(["A: Elasticsearch database search", events]);
  expect(await storesOf(projects)).toEqual([events]);
});

test("a Dapr component counts for the services that name it, in the variant that the repository starts", async () => {
  const component = (type) =>
    `apiVersion: dapr.io/v1alpha1\nkind: Component\nmetadata: { name: bus }\nspec: { type: ${type} }`;
  const files = { "azure/bus.yaml": component("pubsub.azure.servicebus"), "local/bus.yaml": component("pubsub.redis") };
  expect(await storesOf({ A: ['class C { string Name = "bus"; }'], B: [] }, { ...COMPOSE, ...files })).toEqual([
    "A: Redis broker kv",
  ]);
});

test("a broker that only the code connects to is the one that the repository starts", async () => {
  const projects = {
    A: ["class C { void Run(IBusRegistrationConfigurator bus) => bus.UsingRabbitMq(); }"],
    B: ["class C { void UsingRabbitMq() { } void Run() => UsingRabbitMq(); }"],
  };
  expect(await storesOf(projects, COMPOSE)).toEqual(["A: RabbitMQ broker mq"]);
});

test("a shared library's broker counts for the services that set it up", async () => {
  const using = (method) => [`class C { void Run() => Setup.${method}(null); }`];
  const SharedLib = [
    "public static class Setup { public static void Bus(IBusRegistrationConfigurator bus) => bus.UsingRabbitMq(); public static void Log(object to) { } }",
  ];
  expect(await storesOf({ A: using("Bus"), B: using("Log"), SharedLib }, COMPOSE)).toEqual(["A: RabbitMQ broker mq"]);
});

test("a sender that nothing calls connects to nothing", async () => {
  const sender = 'interface IOut { void Put(); } class Out : IOut { public void Put() { new ServiceBusClient(""); } }';
  expect(await storesOf({ A: [sender, "class C(IOut to) { void Run() => to.Put(); }"], B: [sender] })).toEqual([
    "A: Azure Service Bus broker Azure Service Bus",
  ]);
});

test("a provider turns off the sections beside it, unless it only picks a store's client", async () => {
  const Dbconfig = { ConnectionString: "127.0.0.1:13379,password=a/b,defaultDatabase=0" };
  const projects = {
    A: [settings({ Redis: { Provider: "StackExchange", Dbconfig } })],
    B: [settings({ Cache: { Provider: "Memory", Redis: Dbconfig } })],
  };
  expect(await storesOf(projects)).toEqual(["A: Redis cache Redis"]);
});

test("an MQTT broker is reached by a client or by a Dapr binding, and a timer is no store", async () => {
  const binding = (name, type) =>
    `kind: Component\nmetadata: { name: ${name} }\nspec: { type: bindings.${type} }\napiVersion: dapr.io/v1alpha1`;
  const files = {
    "compose.yaml": "services:\n  hub: { image: eclipse-mosquitto }",
    "dapr/gate.yaml": binding("gate", "mqtt3"),
    "dapr/tick.yaml": binding("tick", "cron"),
  };
  const projects = {
    A: ['class C { [HttpPost("gate")] void On() { } }'],
    B: ["class C { object Run() => new MqttFactory().CreateMqttClient(); }"],
    C: ['class C { [HttpPost("tick")] void On() { } }'],
  };
  expect(await storesOf(projects, files)).toEqual(["A: MQTT broker hub", "B: MQTT broker hub"]);
});

test("a broker's full name in a cluster is the one that the repository starts", async () => {
  const projects = { A: [settings({ Rabbit: { Host: "mq.shop.svc.cluster.local" } })] };
  expect(await storesOf(projects, COMPOSE)).toEqual(["A: RabbitMQ broker mq"]);
});

test("a database that only the code opens is listed, unless a setting names one or the code has a choice", async () => {
  const opening = (...calls) => `class C { void Run(DbContextOptionsBuilder db, string s) { ${calls.join(" ")} } }`;
  const projects = {
    A: [opening("db.UseSqlServer(s);")],
    B: [opening("new CosmosClient(s, s);")],
    C: [opening("db.UseSqlServer(s);", "db.UseNpgsql(s);")],
    G: [opening("db.UseSqlServer(s);", "db.UseInMemoryDatabase(s);")],
    E: ["static class Idle { static void Use(this DbContextOptionsBuilder db) => db.UseNpgsql(null); }"],
    F: [
      "class Tool : IDesignTimeDbContextFactory<object> { void Make(DbContextOptionsBuilder db) => db.UseNpgsql(null); }",
    ],
    D: [opening("db.UseNpgsql(s);"), settings({ Db: { Connection: "Host=pg;Database=yard" } })],
  };
  expect(await storesOf(projects)).toEqual([
    "A: SQL Server database SQL Server",
    "B: Cosmos DB database Cosmos DB",
    "D: undefined database yard",
  ]);
});

test("RavenDB is known by its image or its key, and Logstash is no Elasticsearch", async () => {
  const compose = `services:
  docs: { image: ravendb/ravendb-lts, ports: ["10000:8080"] }
  pipe: { image: docker.elastic.co/logstash/logstash }`;
  const projects = {
    A: [settings({ Store: { Url: "http://localhost:10000" }, Pipe: { Uri: "http://pipe:9250" } })],
    B: [settings({ RavenDb: { Urls: ["http://far:8080"] } })],
  };
  expect(await storesOf(projects, { "compose.yaml": compose }, ["NEST"])).toEqual([
    "A: RavenDB database docs",
    "B: RavenDB database far:8080",
  ]);
});

test("a broker's name in one environment is preferred to its IP address in another", async () => {
  const at = (Host) => JSON.stringify({ Rabbit: { Host } });
  const files = { "appsettings.A.json": at("amqp://192.168.1.9"), "appsettings.B.json": at("amqp://localhost") };
  expect(await storesOf({ A: [files] }, COMPOSE)).toEqual(["A: RabbitMQ broker mq"]);
});

test("settings that git ignores are read if it tracks them", async () => {
  const at = (name) => ({ "appsettings.Development.json": JSON.stringify({ Db: `Host=pg;Database=${name}` }) });
  const reader = 'class C { string Key = "Db"; }';
  const files = {
    ...webProjects({ A: [reader, at("kept")], B: [reader, at("mine")] }),
    ".gitignore": "*.Development.json",
  };
  const code = await codeOf(files);
  const { absolute } = code.checkout.roots.locate(".");
  git(absolute, ["init", "-q"]);
  git(absolute, ["add", "-f", "A"]);
  const services = await manifestsOf({ ...code, checkout: checkoutOf(absolute) });
  expect(services.map(({ stores }) => stores.map(({ name }) => name))).toEqual([["kept"], []]);
});

test("a connection string that another setting picks by name is read, with the database beside that setting", async () => {
  const ConnectionStrings = { Docs: "mongodb://docs/admin", Spare: "mongodb://docs/spare" };
  const own = settings({ ConnectionStrings, Files: { ConnectionStringName: "Docs", DatabaseName: "scans" } });
  expect(await storesOf({ A: [own] })).toEqual(["A: MongoDB database scans"]);
});
