import * as z from "zod";

export const serviceRequest = z.strictObject({
  name: z.string().max(80).describe("Such as Shipping; it gets the sibling's prefix and suffix"),
  like: z.string().optional().describe("Service or module to copy (default: the most typical)"),
  kind: z.enum(["web-api", "worker", "function", "module"]).optional().describe("Without like; default: the usual one"),
  template: z.boolean().optional().describe("Use a template, not a sibling"),
  path: z.string().default(".").describe("The repository"),
});

export type ServiceRequest = z.output<typeof serviceRequest>;
