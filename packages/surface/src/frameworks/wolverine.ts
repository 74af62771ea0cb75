import { defineFramework } from "../framework.ts";
import { byNames, withAsync } from "../messages/conventions.ts";

const OF_SAGAS = ["Start", "Starts", "StartOrHandle", "StartsOrHandles", "Orchestrate", "Orchestrates"];

export const wolverine = defineFramework({
  name: "Wolverine",
  packages: ["WolverineFx"],
  roles: { consumer: { foundBy: ["UseWolverine"] } },
  scaffolding: { queues: { ListenToRabbitQueue: [0], ListenToAzureServiceBusQueue: [0], ListenToSqsQueue: [0] } },
  messages: {
    senders: [
      {
        on: [
          "Wolverine.ICommandBus",
          "Wolverine.IDestinationEndpoint",
          "Wolverine.Marten.IMartenOutbox",
          "Wolverine.EntityFrameworkCore.IDbContextOutbox",
        ],
        methods: [
          "Invoke",
          "InvokeForTenant",
          "Send",
          "Publish",
          "Schedule",
          "BroadcastToTopic",
          "RespondToSender",
        ].map((verb) => `${verb}Async`),
      },
    ],
    conventions: byNames({
      methods: withAsync("Handle", "Handles", "Consume", "Consumes", ...OF_SAGAS),
      suffixes: ["Handler", "Consumer"],
      bases: ["Wolverine.Saga", "Wolverine.IWolverineHandler"],
      attribute: "Wolverine.Attributes.WolverineHandlerAttribute",
      ignore: "Wolverine.Attributes.WolverineIgnoreAttribute",
    }),
    cascades: "all",
  },
});
