import { defineFramework } from "../framework.ts";

export const rabbitMq = defineFramework({
  name: "RabbitMQ",
  packages: ["RabbitMQ.Client"],
  scaffolding: {
    queues: {
      QueueDeclare: [0],
      QueueDeclareAsync: [0],
      QueueBind: [0],
      QueueBindAsync: [0],
      BasicConsume: [0],
      BasicConsumeAsync: [0],
    },
  },
  messages: {
    receivers: ["EventingBasicConsumer", "AsyncEventingBasicConsumer", "BasicDeliverEventArgs"],
    senders: [
      {
        on: ["RabbitMQ.Client.IModel", "RabbitMQ.Client.IChannel"],
        methods: ["BasicPublish", "BasicPublishAsync"],
        message: "serialised",
      },
    ],
  },
});
