import { posix } from "node:path";
import type { Endpoint } from "@skillwright/surface";
import type { DataChange, Handler, Precaution } from "@skillwright/surface/handlers";
import { count } from "@skillwright/tool-kit";

const rows = (name: string | undefined) => (name ? `${name} rows` : "rows");

const DEEDS: Record<DataChange["kind"], (name: string | undefined) => string> = {
  script: () => "runs SQL from a file",
  "bulk delete": (name) => (name === "the database" ? "drops the database" : `removes ${rows(name)} in bulk`),
  "bulk update": (name) => `changes ${rows(name)} in bulk`,
  delete: (name) => `removes ${rows(name)}`,
  "file delete": () => "deletes files",
  "file move": () => "moves the files of records that its caller picks",
  password: () => "sets the password of an existing account",
  roles: () => "changes the roles of an existing account",
  "account with roles": () => "makes an account with roles that its caller sends",
  "remote delete": (name) => `sends ${name}`,
  update: (name) => `changes ${rows(name)}`,
  write: (name) => `writes to the database${name ? ` through ${name}` : ""}`,
  insert: (name) => `adds ${rows(name)}`,
  process: (name) => `starts ${name ?? "a program"}`,
  file: () => "writes files",
  "cache delete": () => "removes keys from Redis",
  cache: () => "writes to Redis",
  request: (name) => `sends ${name}`,
  message: (name) => `publishes ${name}`,
  mail: () => "sends mail",
};

const EXCUSES: Record<Precaution["kind"], (name: string) => string> = {
  captcha: (name) => `it is behind a captcha, ${name}`,
  "sign-in": (name) => `it is a step of signing in or out, with ${name}`,
  key: (name) => `it seems to check a password, key or token, with ${name}`,
  marker: (name) => `${name} may guard it`,
  refusal: (name) => `its own code may turn callers away, with ${name}`,
  identity: (name) => `it reads ${name}, so the data may be the visitor's own`,
  condition: () => "it first tests something that the caller does not control",
  counter: (name) => `it only counts up ${name}`,
};

/** As in "removes Order rows (Orders.cs:12)". */
export function deedOf(change: DataChange): string {
  return `${DEEDS[change.kind](change.name)} (${at(change)})`;
}

export function excuseOf(precaution: Precaution): string {
  return `${EXCUSES[precaution.kind](precaution.name)} (${at(precaution)})`;
}

export function lowered(because: string | undefined): string {
  return because ? ` It is graded lower because ${because}.` : "";
}

export function at({ path, line }: { path: string; line: number }): string {
  return `${posix.basename(path)}:${line}`;
}

/** As in "4 endpoints beside it require ApiScope". */
export function demandOf(siblings: readonly Endpoint[]): string {
  const policy = sharedPolicyOf(siblings) ?? "authorization";
  return `${count(siblings.length, "endpoint")} beside it ${siblings.length === 1 ? "requires" : "require"} ${policy}`;
}

/** In the words of the framework that serves it, and with the policy of its siblings. */
export function guardFor(endpoint: Endpoint, handler: Handler | undefined, siblings: readonly Endpoint[]): string {
  const policy = sharedPolicyOf(siblings);
  const roles = policy?.match(/^roles (.*)/)?.[1];
  const attribute = `\`[Authorize${roles ? `(Roles = "${roles}")` : policy ? `(Policy = "${policy}")` : ""}]\``;
  const call = `\`.RequireAuthorization(${policy && !roles ? `"${policy}"` : ""})\``;
  if (handler?.kind !== "member" || isMapped(endpoint, handler))
    return `Add ${call} where \`${endpoint.route}\` is mapped`;
  if (endpoint.path.endsWith(".cshtml.cs")) return `Put ${attribute} on \`${handler.owner.name}\``;
  if (/\.svc\//.test(endpoint.route))
    return `Ask for credentials in the binding, and put \`[PrincipalPermission]\` on \`${endpoint.handler}\``;
  if (/\.as[pmh]x\b/.test(endpoint.route)) return `Deny anonymous users \`${endpoint.route}\` in web.config`;
  return `Put ${attribute} on \`${endpoint.handler}\``;
}

/** A minimal API's endpoint stands where it is mapped, and not at its handler. */
function isMapped(
  { path, line }: Endpoint,
  { scope: { source }, syntax }: Extract<Handler, { kind: "member" }>,
): boolean {
  const lineAt = (offset: number) => source?.text.slice(0, offset).split("\n").length ?? 0;
  return source?.path !== path || line < lineAt(syntax.start) || line > lineAt(syntax.end);
}

function sharedPolicyOf([first, ...rest]: readonly Endpoint[]): string | undefined {
  return first?.policies.find((policy) => rest.every(({ policies }) => policies.includes(policy)));
}
