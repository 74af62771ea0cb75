/** What one routine's own code shows of a regard for who calls it. */
import { type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import { type BoundFile, remembered } from "@skillwright/program";
import { isComparison, isRefusal, nameIn } from "../authorization/caller-checks.ts";
import { meaningOf } from "../call-sites.ts";
import { receiverOf } from "../trace/acts.ts";
import type { Routine } from "../trace/routine.ts";
import { isData, isKindOf } from "../type-shapes.ts";
import { hasWords } from "../words.ts";

export interface Sign {
  kind: "sign-in" | "captcha" | "key" | "refusal" | "identity";
  /** As the code has it. */
  name: string;
  at: number;
  /** Only a name suggests it. */
  isGuess?: boolean;
}

/** Methods of ASP.NET, Identity and the libraries for tokens, without `Async`. */
const SIGN_INS = new Set(
  `SignIn SignOut PasswordSignIn CheckPasswordSignIn ExternalLoginSignIn GetExternalLoginInfo TwoFactorSignIn SetAuthCookie
  WriteToken CreateToken`.split(/\s+/),
);
const KEY_CHECKS = new Set(
  `FixedTimeEquals ValidateToken VerifyData VerifyHash Unprotect ConstructEvent Verify VerifyUserToken VerifyTwoFactorToken
  HMACSHA1 HMACSHA256 HMACSHA512 ChangePassword CheckPassword VerifyHashedPassword`.split(/\s+/),
);
/** These take a token that was sent to the user, unless the same code makes it. */
const REDEMPTIONS = new Set(["ResetPassword", "ConfirmEmail", "ChangeEmail", "ChangePhoneNumber"]);
const PRINCIPALS = ["System.Security.Principal.IPrincipal", "System.Security.Principal.IIdentity"];
const OF_THE_VISITOR = new Set(["User", "Session", "Cookies", "UserIdentifier", "ConnectionId"]);

// The last resort, for what a package does or what lies past the end of the trace.
export const isCaptcha = hasWords("Captcha|Recaptcha|Hcaptcha|Turnstile");
export const isCurrentUser = hasWords("(?:Current|Logged In|Signed In) (?:User|Customer|Member|Account|Principal)");
export const isSecret = hasWords(
  "Token|Secret|Signature|Hmac|Password|Pin|Otp|Authorization|(?:Api|Access|Auth|Shared|Security) Key",
);
const isCheck = hasWords("^(?:Verify|Validate|Check|Ensure|Require|Assert|Is|Has)");
const isPermission = hasWords("Permissions?|Access|Admin|Authori[sz]ed|Authenticated|In Role");
const isAuthorizing = hasWords("^Authori[sz]e");
const isLogging = hasWords("^Log(?! (?:In|On|Out|Off)\\b)");
const isAuditField = hasWords("(?:Created|Modified|Updated|Changed|Deleted) By");

const known = new WeakMap<Routine, Sign[]>();

export function signsIn(routine: Routine): Sign[] {
  return remembered(known, routine, () => {
    const { file } = routine;
    const nodes = telling(routine);
    const compared = new Set(nodes.filter(isComparison).flatMap((node) => nodesIn(node)));
    const makesToken = nodes.some((node) => /^Generate\w+Token$/.test(calledIn(node)));
    return nodes.flatMap((node): Sign | [] => {
      if (!("start" in node)) return [];
      const sign = (kind: Sign["kind"], name: string) => ({ kind, name, at: node.start });
      const guess = (kind: Sign["kind"], name: string) => ({ ...sign(kind, name), isGuess: true });
      const [name = "", called] = [nameIn(node, file), calledIn(node)];
      const isOutside = called !== "" && !file.callOf(node)?.target?.places.length;
      if (isOutside && SIGN_INS.has(called)) return sign("sign-in", called);
      if (isOutside && (KEY_CHECKS.has(called) || (REDEMPTIONS.has(called) && !makesToken))) return sign("key", called);
      if (isCheck(called) && isSecret(called)) return guess("key", called);
      const asksPermission = isCheck(called) && isPermission(called) && !asksChangedRecord(file, node, nodes);
      if (asksPermission || isAuthorizing(called)) return guess("refusal", called);
      if (isCaptcha(name)) return sign("captcha", name);
      if (isRefusal(name) && !compared.has(node) && !isOwnField(file, node)) return sign("refusal", name);
      const secret =
        (isUpdate(file, node, nodes) ? undefined : secretComparedIn(file, node)) ?? secretHeaderIn(file, node);
      if (secret) return guess("key", secret);
      const visitor = isCurrentUser(name) ? name : visitorIn(file, node);
      return visitor ? sign("identity", visitor) : [];
    });
  });
}

/** Without what is only logged or kept for an audit trail, and what happens after a failure. */
function telling({ code }: Routine): CodeNode[] {
  const all = code.flatMap((root) => nodesIn(root));
  const aside = new Set(
    all.flatMap((node): CodeNode[] => {
      if (node.kind === "try") return node.catches.map(({ body }) => body);
      const isAudit = node.kind === "assignment" && isAuditField(lastNameOf(node.left)?.name ?? "");
      return isAudit || (node.kind === "call" && isLogging(calledIn(node))) ? [node] : [];
    }),
  );
  return code.flatMap((root) => nodesIn(root, (node) => !aside.has(node)));
}

function calledIn(node: CodeNode): string {
  const name = lastNameOf(node.kind === "call" ? node.callee : node.kind === "new" ? node.type : undefined);
  return name?.name.replace(/(?<=.)Async$/, "") ?? "";
}

/** What one of the repository's objects holds, such as a list of forbidden words, is no answer to the caller. */
function isOwnField(file: BoundFile, node: CodeNode): boolean {
  const meaning = node.kind === "name" || node.kind === "access" ? meaningOf(file, node) : undefined;
  return meaning?.kind === "member" && meaning.form === "field" && meaning.places.length > 0 && !meaning.isStatic;
}

/** The principal, the session or the cookies of the request. */
function visitorIn(file: BoundFile, node: CodeNode): string | undefined {
  if (node.kind !== "name" && node.kind !== "access") return undefined;
  const [name = "", meaning] = [lastNameOf(node)?.name, meaningOf(file, node)];
  if (meaning?.kind === "type" || meaning?.kind === "namespace") return undefined;
  // An account that was loaded may be anyone's, though its class implements `IIdentity`.
  const type = file.typeOf(node);
  const isHeld = meaning?.kind === "local" || (meaning?.kind === "member" && isData(meaning.owner.self));
  const isRecord = isHeld && type.kind === "named" && type.symbol.places.length > 0;
  if (isKindOf(type, ...PRINCIPALS) && !isRecord) return name;
  const isOurs = meaning?.kind === "local" || (meaning?.kind === "member" && meaning.places.length > 0);
  return OF_THE_VISITOR.has(name) && !isOurs && lastNameOf(receiverOf(node))?.name !== "Response" ? name : undefined;
}

/** As in `request.Token == settings.Token`. A password and its confirmation come from one object, and prove nothing. */
function secretComparedIn(file: BoundFile, node: CodeNode): string | undefined {
  const sides = sidesOf(node);
  if (sides.length !== 2 || sides.some((side) => side.kind === "literal" && side.type !== "string")) return undefined;
  const [left, right] = sides.map((side) => lastNameOf(receiverOf(side))?.name);
  if ((left && left === right) || sides.some((side) => textOf(file, side) === '""')) return undefined;
  const names = sides.map(
    (side) => (side.kind === "index" ? textOf(file, side.args[0]?.value) : lastNameOf(side)?.name) ?? "",
  );
  const named = names.find(isSecret) ?? sides.map((side) => keyOf(file, side)).find(Boolean);
  return named?.replaceAll('"', "");
}

/** A comparison whose one side the code then stores in the other only asks whether there is anything to save. */
function isUpdate(file: BoundFile, comparison: CodeNode, nodes: readonly CodeNode[]): boolean {
  const sides = sidesOf(comparison).map((side) => textOf(file, side));
  const copies = (node: CodeNode) =>
    node.kind === "assignment" && [node.left, node.right].every((side) => sides.includes(textOf(file, side)));
  return sides.length === 2 && nodes.some(copies);
}

/** `user.IsAdmin()`, in code that changes a user, asks about that record and not about the caller. */
function asksChangedRecord(file: BoundFile, call: CodeNode, nodes: readonly CodeNode[]): boolean {
  const classBefore = (access: Expression) => {
    const receiver = receiverOf(access);
    const type = receiver && meaningOf(file, receiver)?.kind === "local" ? file.typeOf(receiver) : undefined;
    return type?.kind === "named" && type.symbol.places.length > 0 ? type.symbol : undefined;
  };
  const asked = call.kind === "call" && call.args.length === 0 ? classBefore(call.callee) : undefined;
  return !!asked && nodes.some((node) => node.kind === "assignment" && classBefore(node.left) === asked);
}

function sidesOf(node: CodeNode): Expression[] {
  if (node.kind === "binary") return /^[=!]=$/.test(node.operator) ? [node.left, node.right] : [];
  if (node.kind !== "call" || calledIn(node) !== "Equals") return [];
  const receiver = receiverOf(node.callee);
  const args = node.args.map(({ value }) => value);
  return (receiver && receiver.kind !== "keyword" ? [receiver, ...args] : args).slice(0, 2);
}

/** A `Key` beside a `Value` only names a setting. */
function keyOf(file: BoundFile, side: Expression): string | undefined {
  const meaning = meaningOf(file, side);
  const isKey = meaning?.kind === "member" && meaning.name.toLowerCase() === "key" && meaning.places.length > 0;
  return isKey && meaning.owner.named("Value").length === 0 ? meaning.name : undefined;
}

/** As in `Request.Headers["X-Hub-Signature"]`. */
function secretHeaderIn(file: BoundFile, node: CodeNode): string | undefined {
  const from = node.kind === "index" ? node.left : node.kind === "call" ? receiverOf(node.callee) : undefined;
  if (lastNameOf(from)?.name !== "Headers" || !("args" in node) || calledIn(node).includes("Add")) return undefined;
  const header = textOf(file, node.args[0]?.value);
  return header && isSecret(header) ? header.replaceAll('"', "") : undefined;
}

function textOf({ source }: BoundFile, expression: Expression | undefined): string | undefined {
  return expression && source.text.slice(expression.start, expression.end);
}
