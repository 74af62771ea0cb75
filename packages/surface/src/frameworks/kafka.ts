import { defineFramework } from "../framework.ts";

export const kafka = defineFramework({
  name: "Kafka",
  packages: ["Confluent.Kafka"],
  scaffolding: { queues: { GroupId: [] } },
  messages: {
    receivers: ["ConsumerBuilder", "ConsumeResult"],
    senders: [{ on: ["Confluent.Kafka.IProducer"], methods: ["Produce", "ProduceAsync"], message: "serialised" }],
  },
});
