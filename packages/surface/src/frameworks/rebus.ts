import { argumentsOf, calledName, isCalledOn, statedTypesOf } from "../call-sites.ts";
import { defineFramework } from "../framework.ts";

export const rebus = defineFramework({
  name: "Rebus",
  packages: ["Rebus"],
  scaffolding: { queues: { UseRabbitMq: [1], UseAzureServiceBus: [1], UseInMemoryTransport: [1] } },
  messages: {
    handlers: { "Rebus.Handlers.IHandleMessages": "Handle", "Rebus.Sagas.IAmInitiatedBy": "Handle" },
    senders: [
      {
        on: [
          "Rebus.Bus.IBus",
          ...["ISyncBus", "IRoutingApi", "ITopicsApi"].map((name) => `Rebus.Bus.Advanced.${name}`),
        ],
        methods: ["Send", "SendLocal", "Publish", "Reply", "Defer", "DeferLocal"],
      },
    ],
    conventions: {
      words: ["BuiltinHandlerActivator"],
      ofCall: (call) =>
        calledName(call) === "Handle" && isCalledOn(call, ["Rebus.Activation.BuiltinHandlerActivator"])
          ? statedTypesOf(call).map((type) => ({ type, delegate: argumentsOf(call)[0]?.value }))
          : [],
    },
  },
});
