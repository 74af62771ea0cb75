import type { EffectRule, WriteOperation } from "../effects/effect.ts";
import { defineFramework } from "../framework.ts";

const IN_PROCESS = "Microsoft.Azure.WebJobs.Extensions.DurableTask";
const CLIENTS = [
  `${IN_PROCESS}.IDurableClient`,
  `${IN_PROCESS}.IDurableOrchestrationClient`,
  "Microsoft.DurableTask.Client.DurableTaskClient",
];

/** An orchestration is a record in the task hub's store. */
const rule = (calls: string, operation: WriteOperation): EffectRule => ({
  on: CLIENTS,
  calls,
  gives: () => ({ kind: "database-write", name: "Orchestration", operation }),
});

export const durableFunctions = defineFramework({
  name: "Durable Functions",
  packages: [IN_PROCESS, "Microsoft.Azure.Functions.Worker.Extensions.DurableTask", "Microsoft.DurableTask.Client"],
  effects: {
    rules: [
      rule("StartNew ScheduleNewOrchestrationInstance", "insert"),
      rule("RaiseEvent Suspend SuspendInstance Resume ResumeInstance", "update"),
      rule("Terminate TerminateInstance PurgeInstance PurgeInstanceHistory PurgeAllInstances", "delete"),
    ],
  },
});
