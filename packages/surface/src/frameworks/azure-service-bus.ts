import { defineFramework } from "../framework.ts";

export const azureServiceBus = defineFramework({
  name: "Azure Service Bus",
  packages: ["Azure.Messaging.ServiceBus"],
  scaffolding: { queues: { CreateProcessor: [1, 0], CreateSessionProcessor: [1, 0], CreateReceiver: [1, 0] } },
  messages: {
    receivers: ["ProcessMessageEventArgs", "ServiceBusReceivedMessage"],
    senders: [
      {
        on: ["Azure.Messaging.ServiceBus.ServiceBusSender"],
        methods: ["SendMessageAsync", "SendMessagesAsync", "ScheduleMessageAsync", "ScheduleMessagesAsync"],
        message: "serialised",
      },
    ],
  },
});
