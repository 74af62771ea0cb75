import { expect, test } from "vitest";
import { messagesIn, messagesWith, projectWith } from "../../../../test/support/flow.ts";

test.each([
  [
    "a dispatcher that asks the container, whatever its names",
    `interface IEar<T> { Task Hear(T news); } record Moored; class Log : IEar<Moored> { public Task Hear(Moored m) => null; }
    interface ICrier { Task Cry<T>(T news); }
    class Crier(IServiceProvider services) : ICrier { public Task Cry<T>(T news) => All(news);
      async Task All<T>(T news) { foreach (var ear in services.GetServices<IEar<T>>()) await ear.Hear(news); } }
    class Desk(ICrier crier) { void Run() => crier.Cry(new Moored()); }`,
    ["Desk publishes Moored", "Log consumes Moored"],
  ],
  [
    "a dispatcher that uses reflection",
    `interface IAsk<R>; interface IAnswers<Q, R> where Q : IAsk<R> { Task<R> Answer(Q ask); }
    record Weigh : IAsk<int>; class Scale : IAnswers<Weigh, int>;
    class Front(IServiceProvider services) { public Task<R> Put<R>(IAsk<R> ask) {
      dynamic handler = services.GetService(typeof(IAnswers<,>).MakeGenericType(ask.GetType(), typeof(R))); return handler.Answer((dynamic)ask); } }
    class Desk(Front front) { void Run() => front.Put(new Weigh()); }`,
    ["Desk publishes Weigh", "Scale consumes Weigh"],
  ],
  [
    "a handler's base class that takes any message and hands it on under its own type",
    `abstract class Fact; class Moored : Fact; abstract class Ear { public abstract Task Hear(Fact fact); }
    abstract class Ear<T> : Ear where T : Fact { public override Task Hear(Fact fact) => Hear((fact as T)!); public abstract Task Hear(T fact); }
    class Log : Ear<Moored> { public override Task Hear(Moored m) => null; }
    record Pending(Fact Fact); class Crier(Queue<Pending> line) { public void Cry(Fact fact) { var next = new Pending(fact); line.Enqueue(next); } }
    class Desk(Crier crier) { void Run() => crier.Cry(new Moored()); }`,
    ["Desk publishes Moored", "Log consumes Moored"],
  ],
  [
    "a class that reflection finds to configure a package's builder is no handler",
    `using MongoDB.Bson.Serialization; class Ship;
    abstract class Layout<T> { public abstract void Lay(BsonClassMap<T> map); } class ShipLayout : Layout<Ship>;
    class Finder { object Of(Type type) => typeof(Layout<>).MakeGenericType(type); }`,
    [],
  ],
  [
    "an outbox that serialises, but not a logger",
    `using System.Text.Json;
    record Fact; record Moored : Fact; record Left : Fact; interface IEar<T> where T : Fact { Task Hear(T fact); }
    static class Wiring { static void Listen<T, H>() where T : Fact where H : IEar<T> {} }
    class Row { string json; public Row(Fact fact) { json = JsonSerializer.Serialize(fact); } }
    class Box(List<Row> rows) { public void Keep(Fact fact) => rows.Add(new Row(fact)); public void Show(Fact fact) => Console.WriteLine(fact); }
    class Desk(Box box) { void Run() { box.Keep(new Moored()); box.Show(new Left()); } }`,
    ["Desk publishes Moored"],
  ],
  [
    "subscriptions through a base class, and messages from a local list",
    `class Relay { public void Tell(object item) {} public IDisposable On<T>(Func<T, Task> then) => null; }
    class Worker(Relay relay) { protected void Await<T>() => relay.On<T>(async m => Take(m)); protected virtual void Take(object m) {} }
    record Moored; record Left;
    class Log(Relay relay) : Worker(relay) { void Start() => Await<Moored>(); }
    class Desk(Relay relay) { void Run() { var all = new List<object> { new Moored() }; all.Add(new Left()); foreach (var m in all) relay.Tell(m); } }`,
    ["Desk publishes Left", "Desk publishes Moored", "Log consumes Moored"],
  ],
  [
    "a list of plain objects that a loop publishes, and no other list",
    `class Relay { public void Tell(object item) {} public void On<T>(Action<T> then) {} } record Moored; record Left; record Sunk;
    class Unit { readonly List<object> raised = []; public List<object> Notes = []; public IEnumerable<object> Raised => raised;
      public void Note(object item) => raised.Add(item); void Begin() => raised.Insert(0, new Left()); }
    class Desk(Relay relay) { void Run(Unit unit) { unit.Note(new Moored()); unit.Notes.Add(new Sunk()); }
      void Flush(Unit unit) { foreach (var item in unit.Raised) relay.Tell(item); } }`,
    ["Desk publishes Moored", "Unit publishes Left"],
  ],
  [
    "what seeds, searches, updates or enriches is no handler",
    `using Microsoft.EntityFrameworkCore;
    class Yard : DbContext; interface ISeeder<T> where T : DbContext { Task Seed(T context); } class YardSeeder : ISeeder<Yard>;
    class Hint; interface IFinder<T> { Task<List<int>> Find(T hint); } class Films : IFinder<Hint>;
    interface IAger<T> { Task Age(T item, DateTime now); } class HintAger : IAger<Hint>;
    class Both<T>(IFinder<T> finder, IAger<T> ager) { void Run(T item) { finder.Find(item); ager.Age(item, default); } }
    interface ISource<T, R> { Task<R> Get(T hint); } class Web : ISource<Hint, int>;
    class Reader<T>(ISource<T, int> source) { void Run(T hint) => source.Get(hint); }
    class Item { void A() {} void B() {} void C() {} } class Film : Item;
    interface IEnricher<T> where T : Item { Task Enrich(T item); } class Posters : IEnricher<Film>;
    class Wiring { void Seed<T, S>() where T : DbContext where S : ISeeder<T> {} Task Run<T>(IEnricher<T> e, T item) where T : Item => e.Enrich(item); }`,
    [],
  ],
  [
    "an interface of which only one implementation sends gives a guess",
    `class Relay { public void Tell(object item) {} public void On<T>(Action<T> then) {} } record Moored;
    interface ISink { void Put(object item); } class Drop : ISink { public void Put(object item) {} }
    class Pass(Relay relay) : ISink { public void Put(object item) => relay.Tell(item); }
    class Desk(ISink sink) { void Run() => sink.Put(new Moored()); }`,
    ["Desk publishes Moored ?"],
  ],
  [
    "repositories, validators, mappers, builders and converters are no bus",
    `using System.Text.Json;
    class Ship; interface IRepo<T> { Task Add(T item); Task<T> Get(); } class Ships : IRepo<Ship>;
    interface IRule<T> { bool Holds(T item); } class Afloat : IRule<Ship>;
    class Checker<T>(IRule<T> rule) { bool Run(T item) => rule.Holds(item); }
    interface ISeeder<T> { Task Seed(T context); } class ShipSeeder : ISeeder<Ship>;
    class Builder { public Builder With<T>(Action<T> set) => this; public void Use<T>(T part) {} }
    class Desk(Builder builder) { void Run() { builder.With<Ship>(s => {}); builder.Use(new Ship()); }
      object Read(string kind, string json) { switch (kind) { case nameof(Ship): return JsonSerializer.Deserialize<Ship>(json); } return null; } }`,
    [],
  ],
])("%s", async (_, source, expected) => {
  expect(await messagesWith([], source)).toEqual(expected);
});

test("on a bus that cannot be seen, names give guesses, and what is not a message is left out", async () => {
  const sender = `class Sender { async Task Run(Moor command, IntegrationEvent any) {
      Event e = ok ? new Paid() : new Refused();
      await bus.Publish(e); await mediator.Send(command); await bus.Publish<Sailed>(new { Id = 1 });
      await bus.PublishAsync(any); await http.SendAsync(new HttpRequestMessage()); await smtp.Send(new Letter());
    } }
    record Moor : IRequest<int>; record Refused : IntegrationEvent; class Letter;`;
  const subscriptions = "bus.AddSubscription<Paid, OnPaid>().AddSubscription<Lost, OnLost>();";
  const handlers =
    "class OnPaid : IIntegrationEventHandler<Paid> {} class OnSailed : IConsumer<Sailed> {} class Any<TEvent> : IConsumer<TEvent> {}";
  expect(await messagesIn(projectWith("A", [], sender), projectWith("B", [], subscriptions, handlers))).toEqual([
    "OnLost consumes Lost ?",
    "OnPaid consumes Paid ?",
    "OnSailed consumes Sailed ?",
    "Sender publishes Moor ?",
    "Sender publishes Paid ?",
    "Sender publishes Refused ?",
    "Sender publishes Sailed ?",
  ]);
});

test("an envelope stands for what is serialised into it, and a message with a serialised detail for itself", async () => {
  const source = `using RabbitMQ.Client; using System.Text.Json;
    record Moored; record Crew; record Left(string Crew); record Wrap(string Kind, string Json);
    class Wire(IModel channel) { public void Put(object fact) { var json = JsonSerializer.Serialize(fact)!;
      channel.BasicPublish("x", "", null, JsonSerializer.SerializeToUtf8Bytes(new Wrap("k", json))); }
      void Leave(Crew crew) => channel.BasicPublish("x", "", null, JsonSerializer.SerializeToUtf8Bytes(new Left(JsonSerializer.Serialize(crew)))); }
    class Desk(Wire wire) { void Run() => wire.Put(new Moored()); }`;
  expect(await messagesWith(["RabbitMQ.Client"], source)).toEqual(["Desk publishes Moored", "Wire publishes Left"]);
});
