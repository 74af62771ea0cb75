import { describe, expect, test } from "vitest";
import { messagesWith } from "../../../../test/support/flow.ts";

const CASES = {
  MediatR: [
    [
      "a handler interface at any remove, and a message made with `with`",
      `using MediatR;
      interface ICommand : IRequest<int>; interface ICommandHandler<T> : IRequestHandler<T, int> where T : ICommand;
      abstract class Audited<T> : ICommandHandler<T> where T : ICommand { public Task<int> Handle(T m, CancellationToken t) => null; }
      record Load(int Id) : ICommand; class OnLoad : Audited<Load>;
      class Desk(ISender sender) { void Run(Load first) => sender.Send(first with { Id = 2 }); }`,
      ["Desk publishes Load", "OnLoad consumes Load"],
    ],
    [
      "the asynchronous names of version 2",
      `using MediatR;
      class Load : IAsyncRequest; class Moored : IAsyncNotification;
      class OnLoad : AsyncRequestHandler<Load> { protected override Task HandleCore(Load m) => null; }
      class OnMoored : IAsyncNotificationHandler<Moored> { public Task Handle(Moored m) => null; }
      class Desk(IMediator bus) { void Run() { bus.SendAsync(new Load()); bus.PublishAsync(new Moored()); } }`,
      ["Desk publishes Load", "Desk publishes Moored", "OnLoad consumes Load", "OnMoored consumes Moored"],
    ],
    [
      "a list of raised events, but not its removals or the loop that empties it",
      `using MediatR;
      abstract class Entity { public readonly List<INotification> Raised = [];
        protected void Note(INotification e) => Raised.Add(e); protected void Forget(INotification e) => Raised.Remove(e); }
      record Moored : INotification; record Left : INotification; record Sunk : INotification;
      class Ship : Entity { void Run() { Note(new Moored()); Raised.Add(new Left()); Forget(new Sunk()); } }
      class Store(IPublisher publisher) { void Save(Entity entity) { foreach (var e in entity.Raised) publisher.Publish(e); } }`,
      ["Ship publishes Left", "Ship publishes Moored"],
    ],
    [
      "a request that is put on a channel for a worker, but no other item",
      `using MediatR; using System.Threading.Channels;
      interface IJob; record Sweep : IRequest, IJob; record Note : IJob;
      class Desk(ChannelWriter<IJob> jobs) { void Run() { jobs.WriteAsync(new Sweep()); jobs.TryWrite(new Note()); } }`,
      ["Desk publishes Sweep"],
    ],
    [
      "a generic wrapper that its handler unwraps",
      `using MediatR;
      record Once<T>(T Inner) : IRequest where T : IRequest; record Load : IRequest;
      class OnOnce<T>(ISender sender) : IRequestHandler<Once<T>> where T : IRequest {
        public Task Handle(Once<T> m, CancellationToken t) => sender.Send(m.Inner); }
      class Desk(ISender sender) { void Run() => sender.Send(new Once<Load>(new Load())); }`,
      ["Desk publishes Load", "Desk publishes Once<Load>"],
    ],
  ],
  "Mediator.Abstractions": [
    [
      "commands and queries, nested in their features",
      `using Mediator;
      static class Load { public record Command : ICommand<int>; class Handler : ICommandHandler<Command, int>; }
      static class Weigh { public record Query : IQuery<int>; }
      class Desk(IMediator mediator) { void Run() { mediator.Send(new Load.Command()); mediator.Send(new Weigh.Query()); } }`,
      ["Desk publishes Load.Command", "Desk publishes Weigh.Query", "Handler consumes Load.Command"],
    ],
    [
      "a notification from a factory",
      `using Mediator;
      record Moored : INotification; record Left : INotification;
      class Desk(IPublisher publisher) {
        static INotification Of(bool isIn) { if (isIn) return new Moored(); return new Left(); }
        void Run() => publisher.Publish(Of(true)); }`,
      ["Desk publishes Left", "Desk publishes Moored"],
    ],
  ],
  "Foundatio.Mediator": [
    [
      "handlers by name or attribute, and no others",
      `using Foundatio.Mediator;
      record A; record B; record C; record D;
      public class CrateConsumer { public void ConsumeAsync(A m) {} [FoundatioIgnore] public void Handle(B m) {} }
      public class Clerk { [Handler] public void Take(C m) {} public void Handle(D m) {} }`,
      ["Clerk consumes C", "CrateConsumer consumes A"],
    ],
    [
      "all of a tuple but its first part is published",
      `using Foundatio.Mediator;
      record Load; record Receipt; record Loaded;
      public class LoadHandler { public (Receipt, Loaded) Handle(Load m) => (new Receipt(), new Loaded()); }
      public class LogHandler { public void Handle(Loaded m) {} public void Handle(Receipt m) {} }`,
      [
        "LoadHandler consumes Load",
        "LoadHandler publishes Loaded",
        "LogHandler consumes Loaded",
        "LogHandler consumes Receipt",
      ],
    ],
  ],
  MassTransit: [
    [
      "a bus's topology sends nothing, but marks the code that makes such a message",
      `using MassTransit;
      record Moored; record Left; record Sunk; record Towed { public static Towed Of() => new Towed(); } record Bill;
      class Setup { void Typed(IRabbitMqBusFactoryConfigurator cfg) { cfg.Publish<Moored>(e => { }); cfg.Publish<Towed>(e => { }); cfg.Publish<Bill>(e => { }); }
        void Given(IBusRegistrationConfigurator bus) => bus.UsingRabbitMq((context, cfg) => { cfg.Publish<Left>(e => { }); cfg.Send<Sunk>(e => { }); }); }
      class Mapper { object Map() => Towed.Of(); object Draft() => new Bill(); }
      class Desk(IPublishEndpoint cfg) { void Run() => cfg.Publish(new Bill()); }`,
      ["Desk publishes Bill", "Mapper publishes Towed ?"],
    ],
    [
      "a topology that nothing applies marks no sender",
      `using MassTransit; record Moored(int Id); record Left(int Id);
      static class Setup { static void Idle(this IRabbitMqBusFactoryConfigurator cfg) => cfg.Publish<Moored>(e => { });
        static void Used(this IRabbitMqBusFactoryConfigurator cfg) => cfg.Publish<Left>(e => { });
        static void Main(IBusRegistrationConfigurator bus) => bus.UsingRabbitMq((context, cfg) => cfg.Used()); }
      class Mapper { object A() => new Moored(1); object B() => new Left(1); }`,
      ["Mapper publishes Left ?"],
    ],
    [
      "interfaces as messages, batches, and sending from a consumer",
      `using MassTransit;
      interface IMoored; record Bill; record Ask; record Answer;
      class OnMoored : IConsumer<Batch<IMoored>> { public async Task Consume(ConsumeContext<Batch<IMoored>> context) {
        var endpoint = await context.GetSendEndpoint(new Uri("queue:bills")); await endpoint.Send(new Bill()); } }
      class Desk(IPublishEndpoint bus, IRequestClient<Ask> client) {
        void Run() { bus.Publish<IMoored>(new { Id = 1 }); client.GetResponse<Answer>(new { Id = 1 }); } }`,
      ["Desk publishes Ask", "Desk publishes IMoored", "OnMoored consumes IMoored", "OnMoored publishes Bill"],
    ],
    [
      "a state machine's events, and a message from AutoMapper",
      `using MassTransit; using AutoMapper;
      record Moored; class Trip;
      class Voyage : MassTransitStateMachine<Trip> { public Event<Moored> Arrival { get; set; } }
      class Desk(IBus bus, IMapper mapper) { void Run(string form) => bus.Publish(mapper.Map<Moored>(form)); }`,
      ["Desk publishes Moored", "Voyage consumes Moored"],
    ],
    [
      "a job that is submitted, and what it publishes",
      `using MassTransit;
      record Dredge; record Dredged;
      class OnDredge : IJobConsumer<Dredge> { public Task Run(JobContext<Dredge> context) => context.Publish(new Dredged()); }
      class Desk(IPublishEndpoint bus) { void Run() => bus.SubmitJob(Guid.NewGuid(), new Dredge()); }`,
      ["Desk publishes Dredge", "OnDredge consumes Dredge", "OnDredge publishes Dredged"],
    ],
  ],
  NServiceBus: [
    [
      "handlers and sagas",
      `using NServiceBus;
      record Load : ICommand; record Loaded : IEvent;
      class OnLoad : IHandleMessages<Load> { public Task Handle(Load m, IMessageHandlerContext context) => context.Publish(new Loaded()); }
      class Policy : Saga<object>, IAmStartedByMessages<Loaded>;`,
      ["OnLoad consumes Load", "OnLoad publishes Loaded", "Policy consumes Loaded"],
    ],
    [
      "a destination before the message, and an initialiser in its place",
      `using NServiceBus;
      record Load; interface ILoaded { int Id { get; set; } }
      class Desk(IMessageSession session) { void Run() { session.Send("yard", new Load()); session.Publish<ILoaded>(m => m.Id = 1); } }`,
      ["Desk publishes ILoaded", "Desk publishes Load"],
    ],
  ],
  Rebus: [
    [
      "a deferred message",
      `using Rebus.Bus; using Rebus.Handlers;
      record Remind; class OnRemind : IHandleMessages<Remind>;
      class Desk(IBus bus) { void Run() => bus.Defer(TimeSpan.FromDays(1), new Remind()); }`,
      ["Desk publishes Remind", "OnRemind consumes Remind"],
    ],
    [
      "a handler given to the built-in activator",
      `using Rebus.Activation;
      var activator = new BuiltinHandlerActivator(); activator.Handle<Remind>(async m => {}); record Remind;`,
      ["Program consumes Remind"],
    ],
    [
      "a message sent to a named queue",
      `using Rebus.Bus.Advanced; record Remind;
      class Desk(IRoutingApi routing) { void Run() => routing.Send("yard", new Remind()); }`,
      ["Desk publishes Remind"],
    ],
  ],
  WolverineFx: [
    [
      "handlers by convention, and the response is not the message",
      `using Wolverine;
      record Load; record Receipt; record Other;
      public static class LoadHandler { public static void Handle(Load m, IMessageBus bus) {} static void Handle(Other m) {} }
      class Desk(IMessageBus bus) { void Run() => bus.InvokeAsync<Receipt>(new Load()); }`,
      ["Desk publishes Load", "LoadHandler consumes Load"],
    ],
    [
      "what a handler returns or yields is sent on",
      `using Wolverine;
      record Load; record Loaded; record Bill;
      public class LoadHandler { public IEnumerable<object> Handle(Load m) { yield return new Loaded(); } }
      public class Trip : Saga { public OutgoingMessages Start(Loaded m) => [new Bill()]; public void Handle(Bill m) {} }`,
      [
        "LoadHandler consumes Load",
        "LoadHandler publishes Loaded",
        "Trip consumes Bill",
        "Trip consumes Loaded",
        "Trip publishes Bill",
      ],
    ],
  ],
  "DotNetCore.CAP": [
    [
      "topics from constants",
      `using DotNetCore.CAP;
      static class Topics { public const string Moored = "ship" + ".moored"; } record Moored;
      class Desk(ICapPublisher cap) { void Run() => cap.PublishDelayAsync(TimeSpan.Zero, Topics.Moored, new Moored()); }
      class Log : ICapSubscribe { [CapSubscribe(Topics.Moored)] public void Note(Moored m) {} }`,
      ["Desk publishes Moored @ship.moored", "Log consumes Moored @ship.moored"],
    ],
    [
      "a plain value is named by its topic, which may come in two parts",
      `using DotNetCore.CAP;
      class Desk(ICapPublisher cap) { void Run() => cap.Publish("tide.turned", DateTime.Now); }
      [CapSubscribe("tide")] class Log { [CapSubscribe("turned", isPartial: true)] public void Note(DateTime when) {} }`,
      ["Desk publishes tide.turned @tide.turned", "Log consumes tide.turned @tide.turned"],
    ],
    [
      "one dot joins the parts, however many they bring",
      `using DotNetCore.CAP;
      [CapSubscribe("tide.")] class Log { [CapSubscribe(".turned", true)] public void Note(DateTime when) {} }`,
      ["Log consumes tide.turned @tide.turned"],
    ],
  ],
  "Dapr.AspNetCore": [
    [
      "an action with [Topic]",
      `using Dapr; using Dapr.Client;
      record Moored; interface ILog;
      class Desk(DaprClient dapr) { void Run() => dapr.PublishEventAsync("bus", "moored", new Moored()); }
      class Hooks { [Topic("bus", "moored")] public void Note(ILog log, Moored m) {} }`,
      ["Desk publishes Moored @moored", "Hooks consumes Moored @moored"],
    ],
    [
      "minimal APIs",
      `using Dapr;
      var app = WebApplication.Create();
      app.MapPost("/a", (Moored m) => 1).WithTopic("bus", "moored");
      app.MapPost("/b", [Topic("bus", "left")] (Left m) => 1);
      app.MapPost("/c", (Sunk m) => 1);
      record Moored; record Left; record Sunk;`,
      ["Program consumes Left @left", "Program consumes Moored @moored"],
    ],
  ],
  "RabbitMQ.Client": [
    [
      "a team's generic method that serialises",
      `using RabbitMQ.Client; using System.Text; using System.Text.Json;
      record Moored; interface IWire { void Put<T>(T item); }
      class Wire(IModel channel) : IWire { public void Put<T>(T item) {
        var body = Encoding.UTF8.GetBytes(JsonSerializer.Serialize(item)); channel.BasicPublish("ships", typeof(T).Name, null, body); } }
      class Desk(IWire wire) { void Run() => wire.Put(new Moored()); }`,
      ["Desk publishes Moored"],
    ],
    [
      "a switch on the routing key",
      `using System.Text.Json;
      record Moored; record Left;
      class Listener { void Take(string key, string json) { switch (key) {
        case nameof(Moored): Use(JsonSerializer.Deserialize<Moored>(json)); break;
        case "ship.left": Use(JsonSerializer.Deserialize<Left>(json)); break; } } void Use(object m) {} }`,
      ["Listener consumes Left", "Listener consumes Moored"],
    ],
  ],
  "Azure.Messaging.ServiceBus": [
    [
      "a body serialised in place",
      `using Azure.Messaging.ServiceBus; using System.Text.Json; record Moored;
      class Desk(ServiceBusSender sender) { void Run(Moored m) => sender.SendMessageAsync(new ServiceBusMessage(JsonSerializer.Serialize(m))); }`,
      ["Desk publishes Moored"],
    ],
    [
      "a team's own envelope is not the message",
      `using Azure.Messaging.ServiceBus; record Moored;
      interface IEnvelope { string Body { get; } } class Envelope : IEnvelope { public ServiceBusMessage Inner; }
      class Packer { public IEnvelope Serialize(Moored m) => new Envelope(); }
      class Wire(ServiceBusSender sender) { ServiceBusMessage Open(IEnvelope e) => null; public Task Put(IEnvelope e) => sender.SendMessageAsync(Open(e)); }
      class Desk(Wire wire, Packer packer) { void Run(Moored m) { var packed = packer.Serialize(m); wire.Put(packed); } }`,
      ["Desk publishes Moored"],
    ],
    [
      "plain text is no message type",
      `using Azure.Messaging.ServiceBus;
      class Desk(ServiceBusSender sender) { void Run() => sender.SendMessageAsync(new ServiceBusMessage("hello")); }`,
      [],
    ],
  ],
  "Azure.Storage.Queues": [
    [
      "a message that serialises itself",
      `using Azure.Storage.Queues; class Moored { public string ToJson() => ""; }
      class Desk(QueueClient queue) { void Run(Moored m) => queue.SendMessageAsync(m.ToJson()); }`,
      ["Desk publishes Moored"],
    ],
    [
      "a namesake method on another type",
      `class Moored; class Chat { public void SendMessage(Moored m) {} }
      class Desk(Chat chat) { void Run() => chat.SendMessage(new Moored()); }`,
      [],
    ],
  ],
  "Confluent.Kafka": [
    [
      "a typed value",
      `using Confluent.Kafka; record Moored;
      class Desk(IProducer<string, Moored> producer) { void Run() => producer.Produce("ships", new Message<string, Moored> { Key = "a", Value = new Moored() }); }`,
      ["Desk publishes Moored"],
    ],
    [
      "a wrapper that takes a base type",
      `using Confluent.Kafka; using System.Text.Json; interface IFact { int Id { get; } } record Moored(int Id) : IFact;
      class Wire(IProducer<string, string> producer) { public Task Put(IFact fact) =>
        producer.ProduceAsync("ships", new Message<string, string> { Value = JsonSerializer.Serialize(fact) }); }
      class Desk(Wire wire) { void Run() => wire.Put(new Moored(1)); }`,
      ["Desk publishes Moored"],
    ],
  ],
};

describe.each(Object.entries(CASES))("%s", (id, cases) => {
  test.each(cases)("%s", async (_, source, expected) => {
    expect(await messagesWith([id], source)).toEqual(expected);
  });
});
