import { type CallSite, hasFullName } from "@skillwright/program";
import { argumentsOf, calledName, callsIn, meaningOf, receiverTypeOf } from "../call-sites.ts";
import { defineFramework } from "../framework.ts";
import { argumentsOfType, isKindOf, simpleNameOf, supertypesOf } from "../type-shapes.ts";

const ENDPOINTS = [
  "IPublishEndpoint",
  "ISendEndpoint",
  "ISendEndpointProvider",
  "IMessageScheduler",
  "MessageSchedulerContext",
  "BehaviorContext",
  "SagaConsumeContext",
  "JobContext",
];

/** `Publish<T>` or `Send<T>` on a transport's configurator, which is declared as one or is what `UsingRabbitMq` and the like give. */
function isSetUp(call: CallSite): boolean {
  if (!["Publish", "Send"].includes(calledName(call))) return false;
  const type = receiverTypeOf(call);
  if (type.kind !== "unknown")
    return supertypesOf(type).some((each) => /^I\w*(?:Bus|Rider)FactoryConfigurator$/.test(simpleNameOf(each)));
  const local = meaningOf(call.file, call.receiver);
  if (local?.kind !== "local") return false;
  return callsIn(call.file, [call.at])
    .filter((each) => /^(?:Create)?Using[A-Z]/.test(calledName(each)))
    .flatMap(argumentsOf)
    .some(({ value }) => value.kind === "lambda" && value.parameters?.at(-1)?.at === local.at);
}

export const massTransit = defineFramework({
  name: "MassTransit",
  packages: ["MassTransit"],
  types: ["MassTransit.IConsumer", "MassTransit.IPublishEndpoint"],
  roles: { consumer: { foundBy: ["AddConsumers", "AddConsumersFromNamespaceContaining"] } },
  scaffolding: { queues: { ReceiveEndpoint: [0], SubscriptionEndpoint: [0], TopicEndpoint: [1] } },
  messages: {
    handlers: {
      "MassTransit.IConsumer": "Consume",
      "MassTransit.IJobConsumer": "Run",
      "MassTransit.InitiatedBy": "Consume",
      "MassTransit.Orchestrates": "Consume",
      "MassTransit.InitiatedByOrOrchestrates": "Consume",
      "MassTransit.Observes": "Consume",
    },
    envelopes: ["MassTransit.Batch"],
    replies: ["MassTransit.Fault"],
    senders: [
      {
        on: [...ENDPOINTS, "Mediator.IMediator", "Mediator.IScopedMediator"].map((name) => `MassTransit.${name}`),
        methods: [
          "Publish",
          "PublishBatch",
          "Send",
          "SendBatch",
          "SendRequest",
          "SubmitJob",
          "ScheduleSend",
          "SchedulePublish",
          "Request",
        ],
      },
      { on: ENDPOINTS.map((name) => `MassTransit.${name}`), methods: ["Respond", "RespondAsync"], isReply: true },
      { on: ["MassTransit.IRequestClient"], methods: ["GetResponse"], message: "receiver" },
    ],
    topology: { publishes: "Publish", isSetUp },
    conventions: {
      words: ["Event"],
      // A state machine declares a property for each message that it reacts to.
      ofMember: ({ form, type, owner }) =>
        form === "property" &&
        hasFullName(type, "MassTransit.Event") &&
        isKindOf(owner.self, "MassTransit.MassTransitStateMachine")
          ? argumentsOfType(type).map((message) => ({ type: message }))
          : [],
    },
  },
});
