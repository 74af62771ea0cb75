import * as z from "zod";

const note = z.object({ text: z.string(), path: z.string().optional(), line: z.number().optional() });

export const servicePlan = z.object({
  name: z.string(),
  project: z.string().describe("The path of its project file"),
  kind: z.enum(["web-api", "web-app", "worker", "function", "module"]),
  source: z.string().describe("What it is modelled on, and why"),
  faults: z.array(note).describe("What the plan's check of itself found and could not mend"),
  created: z.array(z.object({ path: z.string(), text: z.string() })),
  edited: z.array(z.object({ path: z.string(), diff: z.string() })),
  decisions: z.array(z.string()).describe("Where it differs from its exemplar"),
  nextSteps: z.array(note),
});
export type ServicePlan = z.infer<typeof servicePlan>;
