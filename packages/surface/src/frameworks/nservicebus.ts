import { defineFramework } from "../framework.ts";

const SESSIONS = [
  "IMessageSession",
  "IEndpointInstance",
  "IPipelineContext",
  "IMessageProcessingContext",
  "IMessageHandlerContext",
  "TransactionalSession.ITransactionalSession",
  "UniformSession.IUniformSession",
];

export const nServiceBus = defineFramework({
  name: "NServiceBus",
  packages: ["NServiceBus"],
  types: ["NServiceBus.IMessageHandlerContext"],
  scaffolding: { queues: { EndpointConfiguration: [0] } },
  messages: {
    markers: ["NServiceBus.IMessage", "NServiceBus.ICommand", "NServiceBus.IEvent"],
    handlers: { "NServiceBus.IHandleMessages": "Handle", "NServiceBus.IAmStartedByMessages": "Handle" },
    senders: [
      { on: SESSIONS.map((name) => `NServiceBus.${name}`), methods: ["Send", "SendLocal", "Publish", "Reply"] },
    ],
  },
});
