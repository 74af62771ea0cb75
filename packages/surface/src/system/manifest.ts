// What one service offers and uses. It is saved in the debt report, and holds all that a map needs: no source is read to join two.
import * as z from "zod";
import { AUTHORIZATIONS } from "../surface.ts";

const place = { path: z.string(), line: z.number() };

/** `string`, `guid`, `date`, `time`, `bool`, `int`, `long`, `number`, `enum`, `any` where it cannot be told, a key of `shapes`, `T[]` for a list, or `T{}` for a dictionary. */
const wireType = z.string();

const field = z.object({
  name: z.string().describe("As it is serialised, if an attribute says so, or else as it is declared"),
  declared: z.string().optional().describe("Its name in the code, where that is another"),
  type: wireType,
  line: z.number().optional().describe("Absent for one that is inherited from another file"),
  required: z.literal(true).optional(),
  number: z.number().optional().describe("Of a .proto file's field. It goes on the wire, and the name does not"),
  computed: z.literal(true).optional().describe("It is written, and never read in"),
});
export type WireField = z.infer<typeof field>;

const shape = z.object({
  ...place,
  fields: z.array(field),
  partial: z.literal(true).optional().describe("It has further fields that could not be seen"),
});
export type WireShape = z.infer<typeof shape>;

const address = z.object({
  host: z.string().describe("In lower case: a host, a service's name, or a word of a settings key"),
  port: z.number().optional(),
  source: z.enum(["app host", "compose", "kubernetes", "tye", "launch settings", "settings", "code", "name"]),
  ...place,
});
/** Where a call goes, or what a service answers to, with the line that says so. */
export type Address = z.infer<typeof address>;

const parameter = z.object({
  name: z.string(),
  in: z.enum(["route", "query", "header", "form"]),
  type: wireType,
  required: z.literal(true).optional(),
});
export type WireParameter = z.infer<typeof parameter>;

const bodies = { request: wireType.optional(), response: wireType.optional() };

const offer = z.object({
  method: z.string().describe("An HTTP method, ANY, GRPC or HUB"),
  route: z.string(),
  ...place,
  handler: z.string(),
  authorization: z.enum(AUTHORIZATIONS),
  reason: z.string().optional().describe("What decided the authorization"),
  policies: z.array(z.string()),
  terms: z.record(z.string(), z.array(z.string())).optional().describe("What the code of each policy asks for"),
  page: z.literal(true).optional().describe("It serves the application's own pages, forms or scripts"),
  prefixUnknown: z.literal(true).optional(),
  developmentOnly: z.literal(true).optional(),
  parameters: z.array(parameter),
  ...bodies,
  forward: z
    .object({ to: z.array(address), route: z.string().describe("The template of the path that is sent on") })
    .optional()
    .describe("Of a gateway's route"),
});
export type OfferedRoute = z.infer<typeof offer>;

const call = z.object({
  method: z.string().describe("An HTTP method, GRPC, or {?}"),
  route: z.string().describe("Without host and query. {?} stands for a part that is only known at run time"),
  ...place,
  by: z.string(),
  to: z.array(address).describe("The best evidence first"),
  prefixUnknown: z.literal(true).optional().describe("Its base address is not known, and may have a path of its own"),
  implied: z.literal(true).optional().describe("A library makes it and another answers it, so no offer has its route"),
  query: z.array(z.string()).optional().describe("The names of the query's parameters"),
  ...bodies,
});
export type OutgoingCall = z.infer<typeof call>;

const message = z.object({
  name: z.string(),
  direction: z.enum(["publishes", "consumes"]),
  topic: z.string().optional(),
  ...place,
  by: z.string(),
  type: wireType,
  bases: z.array(z.string()).optional().describe("The names under which a consumer can also take it"),
  reads: z.array(z.string()).optional().describe("The only fields that a consumer looks at, where that can be told"),
  guessed: z.literal(true).optional(),
  inProcess: z.literal(true).optional().describe("A mediator takes or delivers it at this end"),
});
export type MessageEnd = z.infer<typeof message>;

const store = z.object({
  kind: z.enum(["database", "cache", "broker"]),
  engine: z.string().optional(),
  name: z.string(),
  server: z
    .string()
    .optional()
    .describe("Absent where it is not known, and then no other service is taken to share it"),
  local: z.literal(true).optional().describe("The server's name means something only within its repository"),
  ...place,
});
export type Store = z.infer<typeof store>;

export const manifest = z.object({
  name: z.string().describe("That of its deployable project"),
  path: z.string(),
  kind: z.string(),
  addresses: z.array(address).describe("What it answers to"),
  offers: z.array(offer),
  hasUnseenRoutes: z.literal(true).optional().describe("It uses a framework whose endpoints are not read"),
  unreadSettings: z.array(z.object(place)).optional().describe("Where it loads a settings file that was not read"),
  calls: z.array(call),
  messages: z.array(message),
  stores: z.array(store),
  shapes: z.record(z.string(), shape),
});
export type Manifest = z.infer<typeof manifest>;

/** With every path in it changed, as when its repository is shown under a folder. */
export function withPaths(original: Manifest, change: (path: string) => string): Manifest {
  return JSON.parse(JSON.stringify(original), (key, value) =>
    key === "path" && typeof value === "string" ? change(value) : value,
  );
}
