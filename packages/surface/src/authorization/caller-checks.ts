/** Filters and middleware of a team's own, which may check the caller in ways that cannot be worked out. */

import { type Body, type CodeNode, lastNameOf, nodesIn, type TypeSyntax } from "@skillwright/csharp";
import { type BoundFile, fileOf, type Member, type Program, supertypesOfNamed, type Type } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { outsideName } from "../start-up/builders.ts";
import { wordsOf } from "../words.ts";

const REFUSALS = new Set(["Unauthorized", "Forbid", "Forbidden", "Challenge", "Unauthenticated"]);
const IDENTITY = ["User", "Session", "Principal"];
/** A site with a sign-in page sends strangers there, and answers no 401. */
const SIGNED_IN = ["Session", "IsAuthenticated"];
const CREDENTIALS = [...IDENTITY, "Headers", "Cookies", "Query", "ClientCertificate", "AuthenticateAsync"];
const AUTHORIZATION_FILTER = /^(?:I(?:Async)?Authorization|IAuthentication)Filter$|^AuthorizationFilterAttribute$/;
const GUARD =
  /^(?:On(?:Action|Resource|PageHandler)Execut(?:ing|ion)|OnAuthorization|OnAuthentication|Invoke)(?:Async)?$/;
const PROTECTIVE_WORDS =
  / (?:Auth|Authori[sz](?:e|ed|ation)|Authenticat(?:e|ed|ion)|Permissions?|Secured?|Jwt|Hmac|Api Key) | Require\w* .*(?:Role|Scope|Claim|Admin|Login)s? /;
const MAX_DEPTH = 2;

/** What code does on its way to the endpoint: the names that it uses, outside its comparisons and its `catch` blocks. */
interface Conduct {
  refuses: boolean;
  names: Set<string>;
}

/** The last resort, for what a package does or what only hands the check on. */
export function soundsProtective(name: string): boolean {
  return PROTECTIVE_WORDS.test(` ${wordsOf(name).join(" ")} `);
}

/** Whether an attribute or a filter may turn a caller away for who they are. A check of a CSRF token does not. */
export function checksCaller(program: Program, type: Type): boolean {
  if (type.kind !== "named") return type.kind === "missing" && soundsProtective(type.name);
  if (type.symbol.places.length === 0) return false;
  const bases = supertypesOfNamed(type).map(outsideName);
  const isForErrors = bases.some((name) => /^I(?:Async)?ExceptionFilter$|^ExceptionFilterAttribute$/.test(name));
  const { refuses, names } = conductOf(program, isForErrors ? guardsOf(type) : membersOf(type));
  const answersByIdentity = names.has("Result") && IDENTITY.some((name) => names.has(name));
  const isAntiforgery = bases.includes("IAntiforgeryPolicy") || [...names].some((name) => /^I?Antiforgery/i.test(name));
  if (isAntiforgery || names.has("ValidateRequestAsync")) return answersByIdentity;
  const unseen = supertypesOfNamed(type).filter(({ kind }) => kind === "missing");
  return (
    refuses ||
    answersByIdentity ||
    bases.some((name) => AUTHORIZATION_FILTER.test(name)) ||
    [type.symbol.name, ...unseen.map(outsideName)].some(soundsProtective)
  );
}

/** `[AllowAnonymous]` switches off only the framework's checks, and those filters that look for it. */
export function refusesRegardless(program: Program, type: Type): boolean {
  const looksForIt = (member: Member) =>
    fileOf(program, member)
      ?.references([member.syntax.at])
      .some(({ name }) => wordsOf(name).includes("Anonymous"));
  return guardsByCredentials(program, type) && !membersOf(type).some(looksForIt);
}

/** An attribute that lets strangers past the framework's check may be a filter too, and answer 401 or 403 itself. */
export function filtersItself(program: Program, type: Type): boolean {
  return conductOf(program, guardsOf(type)).refuses;
}

/** Middleware and a controller's own hooks stand before many endpoints, so they count only if they read credentials. */
export function guardsByCredentials(program: Program, type: Type): boolean {
  return isGuard(conductOf(program, guardsOf(type)));
}

export function lambdaChecksCaller(program: Program, file: BoundFile, body: Body): boolean {
  return isGuard(conductIn(program, file, body, { refuses: false, names: new Set() }, 0));
}

function isGuard({ refuses, names }: Conduct): boolean {
  const uses = (some: readonly string[]) => some.some((name) => names.has(name));
  const redirects = [...names].some((name) => wordsOf(name).includes("Redirect"));
  return (refuses && uses(CREDENTIALS)) || (redirects && uses(SIGNED_IN));
}

function guardsOf(type: Type): Member[] {
  // Elsewhere a method of that name is as likely an action for signing in.
  const isFilter = type.kind === "named" && supertypesOfNamed(type).map(outsideName).includes("IAuthenticationFilter");
  return membersOf(type).filter(({ name }) => GUARD.test(name) || (isFilter && name === "AuthenticateAsync"));
}

function membersOf(type: Type): Member[] {
  return type.kind === "named" ? lineageOf(type.symbol).flatMap(({ members }) => members) : [];
}

function conductOf(
  program: Program,
  members: readonly Member[],
  conduct: Conduct = { refuses: false, names: new Set() },
  depth = 0,
): Conduct {
  for (const member of members) {
    const file = fileOf(program, member);
    for (const { body } of file?.codeOf(member)?.bodies ?? []) if (file) conductIn(program, file, body, conduct, depth);
  }
  return conduct;
}

function conductIn(program: Program, file: BoundFile, body: Body, conduct: Conduct, depth: number): Conduct {
  const aside = new Set(nodesIn(body).flatMap(branchesAside));
  const acting = new Set(nodesIn(body, (node) => !aside.has(node) && !isComparison(node)));
  for (const node of nodesIn(body, (each) => !aside.has(each))) {
    const name = nameIn(node, file);
    if (name) conduct.names.add(name);
    if (name && acting.has(node)) conduct.refuses ||= isRefusal(name);
    const target = node.kind === "call" && depth < MAX_DEPTH ? file.callOf(node)?.target : undefined;
    if (target?.places.length) conductOf(program, [target], conduct, depth + 1);
  }
  return conduct;
}

/** What follows a failure, and what is done only for a WebSocket's handshake, which no other request passes through. */
function branchesAside(node: CodeNode): CodeNode[] {
  if (node.kind === "try") return node.catches.map(({ body }) => body);
  const isForSockets = node.kind === "if" && lastNameOf(node.condition)?.name === "IsWebSocketRequest";
  return isForSockets && node.whenTrue ? [node.whenTrue] : [];
}

export function isComparison(node: CodeNode): boolean {
  return node.kind === "is" || (node.kind === "binary" && /^[=!<>]=?$/.test(node.operator));
}

export function isRefusal(name: string): boolean {
  return /^40[13]$/.test(name) || wordsOf(name).some((word) => REFUSALS.has(word));
}

/** Of a name that is no local's, or the digits of a number. */
export function nameIn(node: CodeNode, file: BoundFile): string | undefined {
  if (node.kind === "literal") return node.type === "int" ? file.source.text.slice(node.start, node.end) : undefined;
  const syntax: TypeSyntax | undefined = node.kind === "new" ? node.type : node.kind === "name" ? node : undefined;
  const last = lastNameOf(syntax);
  return last && file.meaningAt(last.start)?.kind !== "local" ? last.name : undefined;
}
