import { expect, test } from "vitest";
import { codeOf, program, webProjects } from "../../../../test/support/surface.ts";
import { mapOf } from "./join.ts";
import { manifestsOf } from "./manifests.ts";

const json = JSON.stringify;
const ORDERS = [
  program('app.MapGet("/api/orders/{id}", H); app.MapPost("/api/orders", H);'),
  { "Properties/launchSettings.json": json({ profiles: { http: { applicationUrl: "http://localhost:5100" } } }) },
];

async function systemOf(projects, packages = [], files = {}) {
  const items = packages.map((id) => `<PackageReference Include="${id}" Version="1.0.0" />`).join("");
  const props = { "Directory.Build.props": `<Project><ItemGroup>${items}</ItemGroup></Project>` };
  const services = await manifestsOf(await codeOf({ ...webProjects(projects), ...props, ...files }));
  const map = mapOf(services.map((each) => ({ ...each, repository: "shop" })));
  const links = map.links.map(({ from, to, name, via, confidence }) =>
    [from, name, to, via, confidence].filter(Boolean).join(" "),
  );
  return { services, map, links, named: (name) => services.find((each) => each.name === name) };
}

const spelt = ({ method, route, query, request, response, to }) =>
  [method, `${to[0]?.host ?? ""}${route}`, query?.join("&"), request && `< ${request}`, response && `> ${response}`]
    .filter(Boolean)
    .join(" ");

test.each([
  [
    "a typed client, whose base address is a setting",
    'services.AddHttpClient<C>(c => c.BaseAddress = new Uri(builder.Configuration["Urls:Orders"]));',
    'class C(HttpClient http) { const string Root = "orders"; Task Run(int id) => http.GetFromJsonAsync<Order>($"{Root}/{id}?full={id}"); }',
    ["GET orders/api/orders/{?} full > Order"],
  ],
  [
    "a named client, whose base path a leading slash drops",
    'services.AddHttpClient("o").ConfigureHttpClient(c => c.BaseAddress = new("http://orders/api/"));',
    'class C(IHttpClientFactory all) { Task Run() => all.CreateClient("o").PostAsJsonAsync("/orders", new Order(1)); }',
    ["POST orders/orders < Order"],
  ],
  [
    "a type argument that is the request's, and not the answer's",
    "",
    `class C(HttpClient http) { async Task Run() {
      var answer = await http.PostAsJsonAsync<Order>("http://orders/add", new Order(1)); await answer.Content.ReadFromJsonAsync<int>(); } }`,
    ["POST orders/add < Order > int"],
  ],
  [
    "a wrapper, once for each of its callers",
    "",
    `interface IApi { Task<T> Ask<T>(HttpMethod verb, string url); }
    class Api : IApi { public async Task<T> Ask<T>(HttpMethod verb, string url) {
      var answer = await new HttpClient().SendAsync(new HttpRequestMessage(verb, url));
      if (!answer.IsSuccessStatusCode) await answer.Content.ReadFromJsonAsync<string>();
      return await answer.Content.ReadFromJsonAsync<T>(); } }
    class Urls { public string Orders { get; set; } }
    class C(IApi api, Urls urls) { void A() => api.Ask<Order>(HttpMethod.Get, urls.Orders + "a"); void B() => api.Ask<Order[]>(HttpMethod.Put, urls.Orders + "b"); }`,
    ["GET orders/api/a > Order", "PUT orders/api/b > Order[]"],
  ],
  [
    "a base class, once for each derived class",
    'services.AddHttpClient<A>(c => c.BaseAddress = new("http://a")); services.AddHttpClient<B>(c => c.BaseAddress = new("http://b"));',
    `abstract class Crud<T>(HttpClient http, string path) { public Task All() => http.GetFromJsonAsync<T>(path); }
    class A(HttpClient http) : Crud<Order>(http, "one"); class B(HttpClient http) : Crud<int>(http, "two");`,
    ["GET a/one > Order", "GET b/two > int"],
  ],
  [
    "a client as NSwag writes it",
    'var c = new C("http://orders", null);',
    `class C { string _base; HttpClient _http; public C(string url, HttpClient http) { _base = url; _http = http; }
      public async Task Get(int id) { var client_ = _http; using (var request_ = new HttpRequestMessage()) {
        request_.Method = new HttpMethod("DELETE"); var url_ = new System.Text.StringBuilder(); url_.Append(_base).Append("/orders/{id}?");
        url_.Replace("{id}", Uri.EscapeDataString(id.ToString())); url_.Append(Uri.EscapeDataString("why")).Append('=');
        request_.RequestUri = new Uri(url_.ToString(), UriKind.RelativeOrAbsolute); await client_.SendAsync(request_); } } }`,
    ["DELETE orders/orders/{?} why"],
  ],
  [
    "Refit, without the methods that nobody calls",
    'services.AddRefitClient<IApi>().ConfigureHttpClient(c => c.BaseAddress = new Uri("http://orders/api"));',
    `using Refit; interface IApi { [Put("/orders/{id}")] Task<ApiResponse<Order>> Save(int id, Order order, [AliasAs("v")] int version); [Get("/old")] Task Old(); }
    class C(IApi api) { void Run() => api.Save(1, null, 2); }`,
    ["PUT orders/api/orders/{?} v < Order > Order"],
  ],
  [
    "RestEase",
    'services.AddRestEaseClient<IApi>("http://orders");',
    'using RestEase; [BasePath("api")] interface IApi { [Post("orders")] Task Add([Body] Order order); } class C(IApi api) { void Run() => api.Add(null); }',
    ["POST orders/api/orders < Order"],
  ],
  [
    "Kiota",
    "",
    `class Item : BaseRequestBuilder { public Item() : base(null, "{+baseurl}/orders/{id}{?full*}", null) { } public Task<Order> GetAsync() => null; }
    class C(Item item) { void Run() => item.GetAsync(); }`,
    ["GET item/orders/{?} > Order"],
  ],
  [
    "RestSharp, Flurl and Dapr",
    "",
    `using RestSharp; using Flurl.Http; using Dapr.Client; class C(DaprClient dapr) {
      void A() => new RestClient("http://a/api").ExecuteAsync<Order>(new RestRequest("x", Method.Put));
      void B() => "http://b".AppendPathSegment("y").GetJsonAsync<Order>();
      void D() => dapr.InvokeMethodAsync<Order>(HttpMethod.Get, "d", "z"); }`,
    ["PUT a/api/x > Order", "GET b/y > Order", "GET d/z > Order"],
  ],
])("calls: %s", async (_, setUp, source, calls) => {
  const settings = { "appsettings.json": json({ Urls: { Orders: "http://orders/api/" } }) };
  const { named } = await systemOf({ Web: [program("", setUp), source, "record Order(int Id);", settings] }, [
    ...["Refit", "RestEase", "Microsoft.Kiota.Bundle", "RestSharp", "Flurl.Http", "Dapr.Client"],
  ]);
  expect(named("Web").calls.map(spelt)).toEqual(calls);
});

const calling = (...urls) =>
  `class C(HttpClient http, IConfiguration settings) { void Run() { ${urls.map((url) => `http.GetAsync(${url});`).join(" ")} } }`;

test("a call passes YARP's transforms and Ocelot's templates", async () => {
  const Routes = {
    a: {
      ClusterId: "c",
      Match: { Path: "/shop/{**rest}" },
      Transforms: [{ PathRemovePrefix: "/shop" }, { PathPrefix: "/api" }],
    },
  };
  const Clusters = { c: { Destinations: { one: { Address: "http://localhost:5100" } } } };
  const ocelot = {
    UpstreamPathTemplate: "/v1/{all}",
    DownstreamPathTemplate: "/api/{all}",
    DownstreamHostAndPorts: [{ Host: "localhost", Port: 5100 }],
  };
  const { links } = await systemOf(
    {
      Orders: ORDERS,
      Edge: [
        program(
          'app.MapReverseProxy(); app.MapForwarder("/o/{id}", "http://localhost:5100", "/api/orders/{id}");',
          'services.AddReverseProxy().LoadFromConfig(builder.Configuration.GetSection("P"));',
        ),
        { "appsettings.json": json({ P: { Routes, Clusters } }) },
      ],
      Door: [program("app.UseOcelot();"), { "ocelot.json": json({ Routes: [ocelot] }) }],
      Web: [calling('"http://edge/shop/orders/1"', '"http://door/v1/orders/1"')],
    },
    ["Ocelot"],
  );
  expect(links.filter((link) => link.includes(" Orders "))).toEqual([
    "Door ANY /v1/{all} Orders certain",
    "Edge ANY /o/{id} Orders certain",
    "Edge ANY /shop/{**rest} Orders certain",
    "Web GET /api/orders/{id} Orders Edge likely",
    "Web GET /api/orders/{id} Orders Door likely",
  ]);
});

test.each([
  [
    "compose",
    {
      "compose.yaml":
        "services:\n  back: { build: Orders }\n  front:\n    build: { context: ., dockerfile: Web/Dockerfile }\n    environment: [Far__Url=http://back:8080]",
    },
  ],
  [
    "kubernetes",
    {
      "k8s.yaml": `kind: Service\nmetadata: { name: back }\nspec: { selector: { app: o } }\n---
kind: Deployment\nspec: { template: { metadata: { labels: { app: o } }, spec: { containers: [{ image: "shop/orders:1" }] } } }\n---
kind: Deployment\nspec: { template: { spec: { containers: [{ image: shop/web, env: [{ name: Far__Url, value: "http://back.shop.svc" }] }] } } }`,
    },
  ],
  [
    "app host",
    {
      "Host/Host.csproj":
        '<Project Sdk="Aspire.AppHost.Sdk/13.0.0"><PropertyGroup><OutputType>Exe</OutputType><IsAspireHost>true</IsAspireHost></PropertyGroup></Project>',
      "Host/Program.cs": `var builder = DistributedApplication.CreateBuilder(args); var back = builder.AddProject<Projects.Orders>("back").WithReplicas(2);
        builder.AddProject<Projects.Web>("front").WithEnvironment("Far__Url", back.GetEndpoint("http"));`,
    },
  ],
])("a target is found through the %s", async (source, files) => {
  const { map } = await systemOf(
    { Orders: ORDERS, Web: [calling('settings["Far:Url"] + "/api/orders/1"')] },
    [],
    files,
  );
  expect(map.links).toMatchObject([
    { from: "Web", to: "Orders", confidence: "certain", evidence: expect.stringContaining(source) },
  ]);
});

test("gRPC has the shapes of each side's own .proto file", async () => {
  const proto = (fields) => ({
    "stock.proto": `syntax = "proto3"; package shop;\nservice Stock { rpc Count (Ask) returns (Ask); }\nmessage Ask {\n${fields} }`,
  });
  const { links, named } = await systemOf(
    {
      Depot: [
        program("app.MapGrpcService<S>();"),
        "class S : Stock.StockBase { public override Task<Ask> Count(Ask ask, ServerCallContext c) => null; }",
        proto("repeated int64 ids = 2;"),
      ],
      Web: [
        program("", 'services.AddGrpcClient<Stock.StockClient>(o => o.Address = new("http://depot"));'),
        "class C(Stock.StockClient stock) { void Run() => stock.CountAsync(new Ask()); }",
        proto("string id = 1;"),
      ],
    },
    ["Grpc.AspNetCore"],
  );
  expect(links).toEqual(["Web Stock/Count Depot likely"]);
  expect(named("Depot").shapes["shop.Ask"].fields).toEqual([{ name: "ids", type: "long[]", line: 4, number: 2 }]);
  expect(named("Web").shapes[named("Web").calls[0].request].fields).toMatchObject([{ name: "id", number: 1 }]);
});

test("a database is shared only if server and name are the same, and no secret enters a manifest", async () => {
  const using = (Default, more = {}) => [
    'class D { string Key = "Default"; }',
    { "appsettings.json": json({ ConnectionStrings: { Default }, ...more }) },
  ];
  const { map, services } = await systemOf({
    A: using("Server=tcp:sql,1433;Database=Shop;Password=hunter2"),
    B: using("Data Source=SQL;Initial Catalog=shop", { Bus: { Host: "amqp://ann:hunter2@mq:5672" } }),
    C: using("Server=other;Database=Shop"),
    D: [
      ...using("Server=#{Server}#;Database=Shop", {
        Hook: "https://ann:hunter2@hooks.example.com/x/hunter2?key=hunter2",
      }),
      calling('settings["Hook"]'),
    ],
  });
  expect(map.stores.map(({ name, users }) => `${name}: ${users}`)).toEqual([
    "Shop (sql): A,B",
    "mq: B",
    "Shop (other): C",
    "Shop (D): D",
  ]);
  expect(map.looseEnds).toMatchObject([{ leads: "outside", host: "hooks.example.com" }]);
  expect(json(services)).not.toContain("hunter2");
});

test("a broker's bare consumer is joined, and neither a team's dispatcher nor a library's log of events is", async () => {
  const dispatched = `interface IQuery { } class Find : IQuery { } interface IQueryHandler<T> where T : IQuery { Task Handle(T query); }
    class Finder : IQueryHandler<Find> { public Task Handle(Find query) => null; }
    class Dispatcher(IServiceProvider all) { public Task Dispatch(IQuery query) => ((dynamic)all.GetService(typeof(IQueryHandler<>).MakeGenericType(query.GetType()))).Handle(query); }
    class Page(Dispatcher to, IEventService events) { void Run() { to.Dispatch(new Find()); events.RaiseAsync(new UserLoginSuccessEvent()); } }`;
  const head = "using RabbitMQ.Client; using System.Text.Json; class Paid { }";
  const { links, map } = await systemOf(
    {
      A: [
        dispatched,
        `${head} class P(IModel channel) { void Run() => channel.BasicPublish("", "q", null, JsonSerializer.SerializeToUtf8Bytes(new Paid())); }`,
      ],
      B: [
        dispatched,
        `${head} class R { void On(BasicDeliverEventArgs got) => JsonSerializer.Deserialize<Paid>(""); }`,
      ],
    },
    ["RabbitMQ.Client"],
  );
  expect([links, map.looseEnds]).toEqual([["A Paid B likely", "A RabbitMQ RabbitMQ certain"], []]);
});

test("a shared library's call counts for the services that reach it", async () => {
  const shared = `public class Inner(HttpClient http) { public void Ask() => http.GetAsync("http://far/x"); }
    public class Outer(Inner inner) { public void Ask() => inner.Ask(); public void Rest() { } }`;
  const using = (method) => [`class C(Outer outer) { void Run() => outer.${method}(); }`];
  const { map } = await systemOf({ A: using("Ask"), B: using("Rest"), SharedLib: [shared] });
  expect(map.looseEnds.map(({ service }) => service)).toEqual(["A"]);
});

test("a call with a stale address goes to the gateway that takes its prefix off", async () => {
  const { links } = await systemOf({
    Orders: ORDERS,
    Edge: [program('app.MapForwarder("/shop/api/orders/{id}", "http://localhost:5100", "/api/orders/{id}");')],
    Web: [calling('$"http://localhost:9/shop/api/orders/{Guid.NewGuid()}"')],
  });
  expect(links.filter((link) => link.startsWith("Web"))).toEqual([
    "Web GET /shop/api/orders/{?} Edge likely",
    "Web GET /api/orders/{id} Orders Edge likely",
  ]);
});

test.each([
  'builder.Configuration.GetSection("Jwt").Get<JwtBearerOptions>()',
  'builder.Configuration.Read<JwtBearerOptions>("Jwt")',
])("an authority is found in a package's options class from %s", async (options) => {
  const { links } = await systemOf({
    Orders: ORDERS,
    Web: [
      program("", `var jwt = ${options}; services.AddAuthentication().AddJwtBearer(o => o.Authority = jwt.Authority);`),
      "static class Reading { public static T Read<T>(this IConfiguration all, string key) where T : new() { var made = new T(); all.Bind(key, made); return made; } }",
      { "appsettings.json": json({ Jwt: { Authority: "http://localhost:5100" } }) },
    ],
  });
  expect(links).toEqual(["Web GET /.well-known/openid-configuration Orders certain"]);
});

test("a SignalR client calls its hub", async () => {
  const { links } = await systemOf({
    Chat: [program('app.MapHub<Room>("/room");'), "class Room : Microsoft.AspNetCore.SignalR.Hub { }"],
    Web: ['class C { void Run() => new HubConnectionBuilder().WithUrl("http://chat/room").Build(); }'],
  });
  expect(links).toEqual(["Web GET /room Chat likely"]);
});

test("a Dapr topic joins types of different names, also from options and in lower case", async () => {
  const { links } = await systemOf(
    {
      A: [
        'using Dapr.Client; record Paid; class C(DaprClient dapr) { void Run() => dapr.PublishEventAsync("bus", nameof(Paid).ToLowerInvariant(), new Paid()); }',
      ],
      B: [
        program(
          'var topic = new TopicOptions { PubsubName = "bus", Name = "paid" }; app.MapPost("/in", (Settled m) => 1).WithTopic(topic);',
        ),
        "record Settled;",
      ],
    },
    ["Dapr.AspNetCore"],
  );
  expect(links).toEqual(["A Paid B certain"]);
});

test("an outbox that takes any type publishes the messages that it is given", async () => {
  const head = "using MediatR; record Paid : INotification; record Note;";
  const { links, map } = await systemOf(
    {
      A: [
        `${head} class Row { public Row(object body) { Text = System.Text.Json.JsonSerializer.Serialize(body); } public string Text; }
        class Outbox(ISession session) { public async Task PublishMessage<T>(T message) => await session.SaveAsync(new Row(message)); }
        class C(Outbox outbox) { void Run() { outbox.PublishMessage(new Paid()); outbox.PublishMessage(new Note()); } }`,
      ],
      B: [`${head} class Taker : INotificationHandler<Paid> { }`],
    },
    ["MediatR"],
  );
  expect([links, map.looseEnds]).toEqual([["A Paid B likely"], []]);
});

test("namesakes in one repository are told apart by their folders", async () => {
  const under = (folder, Api) =>
    Object.fromEntries(Object.entries(webProjects({ Api })).map(([path, text]) => [`${folder}/${path}`, text]));
  const { links } = await systemOf({ Web: [calling('"http://localhost:5100/api/orders/1"')] }, [], {
    ...under("orders", ORDERS),
    ...under("stock", [program('app.MapGet("/api/orders/{id}", H);')]),
  });
  expect(links).toEqual(["Web GET /api/orders/{id} Api (orders/Api) certain"]);
});

test("a named client that is handed to a package leads to its address, and one that nothing names does not", async () => {
  const client = (name) => `services.AddHttpClient("${name}", c => c.BaseAddress = new("http://orders/${name}"));`;
  const { links } = await systemOf({
    Orders: ORDERS,
    Web: [program("", `${client("graph")} ${client("old")} services.AddRemoteSchema("graph");`)],
  });
  expect(links).toEqual(["Web {?} /graph Orders likely"]);
});

test("a fault comes from MassTransit itself, and lacks no publisher", async () => {
  const { map } = await systemOf({
    A: ["using MassTransit; record Paid; class F : IConsumer<Fault<Paid>> { } class T : IConsumer<Paid> { }"],
  });
  expect(map.looseEnds.map(({ name }) => name)).toEqual(["Paid"]);
});

test("YARP's routes in code lead to their clusters, through their transforms", async () => {
  const config = `using Yarp.ReverseProxy.Configuration;
    static class Edge { const string Id = "orders";
      public static List<RouteConfig> Routes() => new List<RouteConfig> {
        new RouteConfig { ClusterId = Id, Match = new RouteMatch { Path = "/a/{**rest}" } }.WithTransformPathRemovePrefix("/a"),
        new() { ClusterId = Id, AuthorizationPolicy = "staff", Match = new() { Path = "/b/{**rest}", Methods = ["GET"] },
          Transforms = [new Dictionary<string, string> { ["PathPattern"] = "/api/{**rest}" }] } };
      public static ClusterConfig[] Clusters(IConfiguration all) => [
        new ClusterConfig { ClusterId = "idle", Destinations = One(new DestinationConfig { Address = "http://idle" }) },
        new ClusterConfig { ClusterId = Id, Destinations = One(new DestinationConfig { Address = all["Far"] }) }];
      static Dictionary<string, DestinationConfig> One(DestinationConfig only) => new() { { "only", only } }; }`;
  const setUp = "services.AddReverseProxy().LoadFromMemory(Edge.Routes(), Edge.Clusters(builder.Configuration));";
  const settings = { "appsettings.json": json({ Far: "http://localhost:5100" }) };
  const { links, named } = await systemOf({
    Orders: ORDERS,
    Door: [program("app.MapReverseProxy();", setUp), config, settings],
  });
  expect(links).toEqual(["Door ANY /a/{**rest} Orders certain", "Door GET /b/{**rest} Orders certain"]);
  expect(named("Door").offers.map(({ authorization, forward }) => [authorization, forward?.route])).toEqual([
    ["unknown", undefined],
    ["none", "/{**rest}"],
    ["required", "/api/{**rest}"],
  ]);
});

test.each([
  ['GetDiscoveryDocumentAsync("http://localhost:5100")', "GET /.well-known/openid-configuration"],
  [
    'GetDiscoveryDocumentAsync(new DiscoveryDocumentRequest { Address = "http://localhost:5100" })',
    "GET /.well-known/openid-configuration",
  ],
  [
    'RequestClientCredentialsTokenAsync(new() { Address = "http://localhost:5100/connect/token" })',
    "POST /connect/token",
  ],
])("IdentityModel's %s calls the authority", async (call, request) => {
  const { links } = await systemOf({
    Orders: ORDERS,
    Job: [`class C(HttpClient http) { Task Run() => http.${call}; }`],
  });
  expect(links).toEqual([`Job ${request} Orders certain`]);
});

test("Tye's file gives a project its name, its port and its settings, and names a compose service's project", async () => {
  const files = {
    "tye.yaml": `services:
- { name: till, project: Orders/Orders.csproj, bindings: [{ port: 7001 }] }
- name: front
  project: Web/Web.csproj
  env: [A=http://localhost:7001, { name: B, value: "http://till" }]`,
    "compose.yaml": "services:\n  till: { image: shop/v6, hostname: desk }",
  };
  const client = `class C(HttpClient http, IConfiguration configuration) { void Run() {
    http.GetAsync(configuration["A"] + "/a"); http.GetAsync(configuration["B"] + "/b"); http.GetAsync("http://desk/c"); } }`;
  const { links } = await systemOf({ Orders: ORDERS, Web: [client] }, [], files);
  expect(links).toEqual(["a", "b", "c"].map((route) => `Web GET /${route} Orders certain`));
});

test("a message that a shared library relays to its own base class of handlers joins nobody", async () => {
  const SlipLib = [
    `using MassTransit; public record Slip(string Next);
    public abstract class Step(IBus bus) : IConsumer<Slip> { public Task Consume(ConsumeContext<Slip> context) => bus.Publish(new Slip("")); }`,
  ];
  const step = (name) => `class ${name}(MassTransit.IBus bus) : Step(bus);`;
  const listener =
    "using MassTransit; class Audit : IConsumer<Slip> { public Task Consume(ConsumeContext<Slip> context) => null; }";
  const projects = { A: [step("First")], B: [step("Second")], SlipLib };
  expect((await systemOf(projects, ["MassTransit"])).links).toEqual([]);
  expect((await systemOf({ ...projects, C: [listener] }, ["MassTransit"])).links).toContain("A Slip C certain");
});

test("a code-first gRPC client calls the service that implements its contract", async () => {
  const ContractLib = [
    "[System.ServiceModel.ServiceContract] public interface ITides { Task ReadAsync(); Task Idle(); }",
  ];
  const Harbour = [
    program("app.MapGrpcService<Tides>();"),
    "class Tides : ITides { public Task ReadAsync() => null; public Task Idle() => null; }",
  ];
  const Ferry = [
    "class C(GrpcChannel channel, ITides tides) { object Make() => channel.CreateGrpcService<ITides>(); Task Run() => tides.ReadAsync(); }",
  ];
  const { links } = await systemOf({ ContractLib, Harbour, Ferry }, ["protobuf-net.Grpc"]);
  expect(links).toEqual(["Ferry Tides/Read Harbour likely"]);
});

test("a gateway's route to a port that nobody has goes by its cluster's name, for review", async () => {
  const Routes = {
    a: { ClusterId: "orders-cluster", Match: { Path: "/shop/{**rest}" } },
    b: { ClusterId: "ui", Match: { Path: "/ui/{**rest}" } },
  };
  const stale = { Destinations: { one: { Address: "http://localhost:1" } } };
  const settings = {
    "appsettings.json": json({ Proxy: { Routes, Clusters: { "orders-cluster": stale, ui: stale } } }),
  };
  const setUp = 'services.AddReverseProxy().LoadFromConfig(builder.Configuration.GetSection("Proxy"));';
  const { links } = await systemOf({ Orders: ORDERS, Door: [program("app.MapReverseProxy();", setUp), settings] });
  expect(links).toEqual(["Door ANY /shop/{**rest} Orders review"]);
});
