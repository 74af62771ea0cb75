/** A framework that adds to a service's surface in ways that no module reads. */
export interface Unread {
  name: string;
  adds: "endpoints" | "messages" | "jobs" | "registrations";
  /** Also those whose ids go on after a dot. */
  packages: readonly string[];
  /** These find it where another package brings it in. */
  namespaces: readonly string[];
}

/** By default, the package and the namespace have the framework's name. */
type Row = [name: string, packages?: string[], namespaces?: string[]];

const ENDPOINTS: Row[] = [
  ["ABP", ["Volo.Abp.AspNetCore.Mvc", "Abp.AspNetCore", "Abp.Web.Api"]],
  ["AWS Lambda", ["Amazon.Lambda.Core", "Amazon.Lambda.Annotations"]],
  ["Dynamic Data", [], ["System.Web.DynamicData"]],
  ["Google Cloud Functions", ["Google.Cloud.Functions"]],
  ["GraphQL.NET", ["GraphQL.Server"], ["GraphQL.Server", "GraphQL.Types"]],
  ["Hot Chocolate", ["HotChocolate"]],
  [
    "IdentityServer",
    ["Duende.IdentityServer", "IdentityServer4"],
    ["Duende.IdentityServer", "IdentityServer4.Services"],
  ],
  ["Immediate.Apis"],
  ["JsonApiDotNetCore"],
  ["MagicOnion", ["MagicOnion.Server"]],
  ["Nancy"],
  [
    "OData",
    ["Microsoft.AspNetCore.OData", "Microsoft.AspNet.OData", "Microsoft.AspNet.WebApi.OData"],
    ["Microsoft.AspNetCore.OData", "Microsoft.AspNet.OData", "System.Web.OData", "System.Web.Http.OData"],
  ],
  ["OpenIddict", ["OpenIddict.Server"]],
  ["Orchard Core", ["OrchardCore"]],
  ["ServiceStack", ["ServiceStack.Server", "ServiceStack.Kestrel"], ["ServiceStack.Web", "ServiceStack.Host", "Funq"]],
  ["SignalR 2", ["Microsoft.AspNet.SignalR.Core"], ["Microsoft.AspNet.SignalR.Hubs"]],
  ["SoapCore"],
  ["Umbraco", ["Umbraco.Cms", "UmbracoCms"]],
  ["Wolverine.HTTP", ["WolverineFx.Http"], ["Wolverine.Http"]],
];

const MESSAGES: Row[] = [
  ["Akka.NET", ["Akka"]],
  ["Amazon SNS", ["AWSSDK.SimpleNotificationService"], ["Amazon.SimpleNotificationService"]],
  ["Amazon SQS", ["AWSSDK.SQS", "AWS.Messaging"], ["Amazon.SQS", "AWS.Messaging"]],
  ["Azure Event Grid", ["Azure.Messaging.EventGrid", "Microsoft.Azure.EventGrid"]],
  ["Azure Event Hubs", ["Azure.Messaging.EventHubs", "Microsoft.Azure.EventHubs"]],
  ["Older Service Bus clients", ["Microsoft.Azure.ServiceBus", "WindowsAzure.ServiceBus"]],
  ["The older Storage queue client", ["Microsoft.Azure.Storage.Queue"]],
  ["Brighter", ["Paramore.Brighter"]],
  ["EasyNetQ"],
  ["Google Pub/Sub", ["Google.Cloud.PubSub"]],
  ["KafkaFlow"],
  ["MQTTnet"],
  ["MSMQ", [], ["System.Messaging"]],
  ["NATS"],
  ["Orleans", ["Microsoft.Orleans"], ["Orleans"]],
  ["Proto.Actor"],
  ["RabbitMQ streams", ["RabbitMQ.Stream.Client"]],
  ["Service Fabric", ["Microsoft.ServiceFabric"]],
  ["Silverback"],
  ["SlimMessageBus"],
  ["Streamiz", ["Streamiz.Kafka.Net"]],
];

const JOBS: Row[] = [
  ["Coravel"],
  ["Elsa"],
  ["FluentScheduler"],
  ["Hangfire"],
  ["Quartz"],
  ["Temporal", ["Temporalio"]],
  ["TickerQ"],
  ["Topshelf"],
];

const REGISTRATIONS: Row[] = [
  ["Castle Windsor", ["Castle.Windsor"]],
  ["DryIoc"],
  ["Lamar"],
  ["LightInject"],
  ["MEF", [], ["System.ComponentModel.Composition.Hosting", "System.Composition.Hosting"]],
  ["Ninject"],
  ["Simple Injector", ["SimpleInjector"]],
  ["StructureMap"],
  [
    "Unity Container",
    ["Unity.Container", "Unity.Mvc", "Unity.WebApi"],
    ["Microsoft.Practices.Unity", "Unity.Lifetime"],
  ],
];

export const UNREAD: readonly Unread[] = [
  ...adding("endpoints", ENDPOINTS),
  ...adding("messages", MESSAGES),
  ...adding("jobs", JOBS),
  ...adding("registrations", REGISTRATIONS),
];

function adding(adds: Unread["adds"], rows: readonly Row[]): Unread[] {
  return rows.map(([name, packages = [name], namespaces = packages]) => ({ name, adds, packages, namespaces }));
}
