import type { Node, ParsedFile } from "@skillwright/csharp";
import { declarationAround, isDevelopmentOnly, variableOf } from "@skillwright/csharp";
import type { Severity } from "@skillwright/findings";
import { defineRule } from "@skillwright/findings/rule";
import { sourcesWith } from "@skillwright/program";
import { functionOf, isAlwaysTrue } from "../../security/always-true.ts";
import { commentsNear, functionAround, inBlocks, isInside } from "../../security/blocks.ts";
import { type Excuse, judge, type Risk, riskAt } from "../../security/excuses.ts";
import { listed } from "../../security/words.ts";
import { assignmentsTo } from "../../smells/assignments.ts";
import type { BoundCode, SmellRule } from "../../smells/smell-rule.ts";

/** The gravest first. */
const CHECKS = {
  SignatureValidator: "signature",
  RequireSignedTokens: "signature",
  ValidateLifetime: "lifetime",
  LifetimeValidator: "lifetime",
  ValidateAudience: "audience",
  AudienceValidator: "audience",
  ValidateIssuer: "issuer",
  RequireExpirationTime: "expiry",
} as const;
const NAMES = new RegExp(`\\b(?:${Object.keys(CHECKS).join("|")})\\b`, "g");

const HARM = {
  signature: [
    "anyone can forge a token",
    "Remove it, and give the issuer's keys through Authority or IssuerSigningKey.",
  ],
  lifetime: ["an expired token is accepted", "Check the lifetime, and give clients refresh tokens."],
  audience: [
    "a token for another service is accepted",
    "Check the audience, with this service's name in ValidAudience.",
  ],
  issuer: [
    "a token from another issuer is accepted",
    "List the issuers in ValidIssuers, or test them in an IssuerValidator.",
  ],
  expiry: ["a token need not expire", "Remove it, and issue every token with an expiry."],
} as const;
type Check = keyof typeof HARM;

interface Question {
  risk: Risk;
  isOnlyAudience: boolean;
}

/** The claim that holds a token's scopes, and the libraries' ways to demand one. */
const SCOPES = ['"scope"', '"scp"', "JwtClaimTypes.Scope", "RequireScope", "RequiredScope"];
const ONLY_PARSES =
  /^(?:return\s+|=>\s*)?new\s+[\w.]*(?:JwtSecurityToken|JsonWebToken)\(\w+\)|\.Read(?:Jwt|JsonWeb)?Token\(/m;
const CHECKS_SOMETHING = /\b(?:if|throw|Verify\w*|Validate\w*|Decode)\b/;
const TENANTS =
  /multi-?\s?tenant|\b(?:any|all|several|multiple|many) (?:tenant|organi[sz]ation)|\/(?:common|organizations)\b/i;

export const tokenValidationOff = defineRule<SmellRule<Question>>({
  id: "token-validation-off",
  severity: "critical",
  confidence: "certain",
  equivalents: ["CA5404", "CA5405"],
  cwe: 287,
  reports:
    "A block that switches off the check of a token's signature, lifetime, audience or issuer, by a literal `false` or a validator that accepts everything. It is critical for the signature, and for an audience that is configured and then ignored. It is lower with the service's own key, several tenants, or a token that is read by hand. An unchecked audience alone is medium where the service or its libraries read the token's scopes. Not in development-only branches, nor where the same member sets a validator of its own.",
  why: "A token that was issued for another service, by another issuer or long ago is accepted.",
  fix: "Switch the check on, and configure the values that are valid.",
  check(file) {
    const off = assignmentsTo(file, NAMES).filter(
      ({ name, value }) => isOff(file, name, value) && !isDevelopmentOnly(file, name) && !hasOwnValidator(file, name),
    );
    return inBlocks(off).map((block) => {
      const [{ name: at }] = block;
      const names = new Set(block.map(({ name }) => name.text));
      const isOnlyAudience = [...names].every((name) => name.includes("Audience"));
      return { at, question: { risk: riskOf(file, at, names), isOnlyAudience } };
    });
  },
  confirm({ risk, isOnlyAudience }, _, code) {
    const isConfined = isOnlyAudience && risk.severity === "high" && code && goesByScopes(code);
    const reason = "the issuer is checked and the service goes by scopes, so check that every policy demands one";
    return judge(isConfined ? { ...risk, excuses: [...risk.excuses, { grade: "medium", reason }] } : risk, code);
  },
});

function goesByScopes({ program, file: { project } }: BoundCode): boolean {
  const paths = project ? [project.path, ...program.workspace.graph.dependencies(project.path)] : [];
  const sources = project ? paths.flatMap((path) => program.sourcesOf({ path })) : program.sources;
  return SCOPES.some((piece) => sourcesWith(sources, piece).length > 0);
}

function isOff(file: ParsedFile, name: Node, value: Node): boolean {
  if (!name.text.endsWith("Validator")) return value.text === "false";
  const validator = functionOf(file, value);
  if (name.text !== "SignatureValidator") return isAlwaysTrue(validator);
  const body = validator?.text.replace(/^.*?(?:=>|\{)\s*|(?:var|return)\s+(?:\w+\s*=\s*)?|[{}]\s*/gs, "") ?? "";
  return ONLY_PARSES.test(body) && !CHECKS_SOMETHING.test(body);
}

function hasOwnValidator(file: ParsedFile, check: Node): boolean {
  const member = declarationAround(file, check);
  return assignmentsTo(file, /\b(?:Audience|Issuer|Lifetime)Validator\b/g).some(
    ({ name }) =>
      check.text === `Validate${name.text.replace("Validator", "")}` && declarationAround(file, name) === member,
  );
}

function riskOf(file: ParsedFile, at: Node, written: ReadonlySet<string>): Risk {
  const off = Object.entries(CHECKS).filter(([name]) => written.has(name));
  const names = off.map(([name]) => name);
  const [detail = "", check = "issuer"] = off[0] ?? [];
  const [harm, fix] = HARM[check];
  const states = names.map((name) => `${name} ${name.endsWith("Validator") ? "accepts every token" : "is false"}`);
  const state = names.length > 1 && !/Validator/.test(names.join()) ? `${listed(names)} are false` : listed(states);
  const [severity, excuse] = gradeOf(file, at, check, written.has("ValidateIssuer"));
  const risk = { evidence: `${state}, so ${harm}`, fix, severity, detail, otherDetails: names.slice(1) };
  return riskAt(file, at, risk, excuse ? [excuse] : []);
}

function gradeOf(file: ParsedFile, at: Node, check: Check, takesAnyIssuer: boolean): [Severity, Excuse?] {
  const scope = functionAround(file, at);
  const given = (names: RegExp) => assignmentsTo(file, names).find(({ name }) => isInside(scope, name))?.value;
  const medium = (reason: string): [Severity, Excuse] => ["high", { grade: "medium", reason }];
  const hasAuthority = given(/\b(?:Authority|MetadataAddress|ConfigurationManager)\b/g) !== undefined;
  if (check === "expiry") return ["medium"];
  if (/\.ValidateToken(?:Async)?\(/.test(scope.text) && check !== "audience" && check !== "issuer") {
    const byHand = "this code reads a token by hand";
    return check === "lifetime"
      ? medium(`${byHand}, as a refresh does`)
      : ["critical", { grade: "lower", reason: `${byHand}, and may not trust it` }];
  }
  if (check === "signature") return ["critical"];
  if (check === "lifetime") return ["high"];
  const key = hasAuthority ? undefined : given(/\bIssuerSigningKey\b/g);
  if (key) {
    const isSymmetric = [key, ...(variableOf(file, key)?.values ?? [])].some(({ text }) => text.includes("Symmetric"));
    return medium(
      `only if it is signed with ${isSymmetric ? "the service's own symmetric key" : "the one key given here"}`,
    );
  }
  if (check === "issuer") {
    const hasTenants = TENANTS.test(`${commentsNear(file, at)} ${scope.text}`);
    return medium(hasTenants ? "the sign-in is for several tenants" : "only if it is signed with a trusted key");
  }
  if (given(/\bClientId\b/g))
    return medium("a sign-in fetches its token from the authority, and takes none from a caller");
  if (hasAuthority && (takesAnyIssuer || given(/\b(?:Audience|ValidAudiences?)\b/g))) return ["critical"];
  return given(/\bValidTypes\b/g) ? medium("it is set up to go by the token's type") : ["high"];
}
