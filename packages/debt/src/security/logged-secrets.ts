import {
  callOf,
  callsNamed,
  isDevelopmentOnly,
  type Node,
  oncePerFile,
  type ParsedFile,
  partsOf,
  simpleName,
  variableOf,
} from "@skillwright/csharp";
import { assignmentsTo } from "../smells/assignments.ts";
import { namesSecret } from "../smells/secret-members.ts";
import { insertionsOf } from "../smells/strings.ts";
import { functionAround, inBlocks, isInside } from "./blocks.ts";
import { type Risk, riskAt } from "./excuses.ts";

const GENERATES =
  /\bGenerate(?:PasswordReset|EmailConfirmation|ChangeEmail|ChangePhoneNumber|TwoFactor|User)Token(?:Async)?\b/;
/** The framework's ways to a bearer's token. */
const GIVES_TOKEN = /^(?:WriteToken|CreateEncodedJwt|GetTokenAsync)$/;
/** What they give holds their arguments, as they are or encoded. */
const KEEPS_TEXT =
  /^(?:Action|Page|RouteUrl|AddQueryString|GetBytes|ToBase64String|Escape\w+String|\w*(?:Encode|Link))$/;
const MAX_DEPTH = 5;

/** Looking a variable up reads its whole member, so most files are spared that. */
const mayCarrySecrets = oncePerFile(
  ({ code }) => GENERATES.test(code) || (code.match(/[{+]\s*[\w.]+/g) ?? []).some(namesSecret),
);

/** The settings that make a library write secrets or personal data to the log. */
export function sensitiveSwitches(file: ParsedFile): { at: Node; risk: Risk }[] {
  const calls = callsNamed(file, /\bEnableSensitiveDataLogging\b/g)
    .filter(({ args: [only] }) => !only || only.value.text === "true")
    .map(({ nameNode }) => ({ name: nameNode, logs: "the values in every query" }));
  const settings = assignmentsTo(file, /\b(?:ShowPII|LogCompleteSecurityArtifact)\b/g)
    .filter(({ value }) => value.text === "true")
    .map(({ name }) => ({ name, logs: "the contents of tokens" }));
  return [calls, settings]
    .flatMap((each) => inBlocks(each.filter(({ name }) => !isDevelopmentOnly(file, name))))
    .map(([{ name, logs }]) => ({
      at: name,
      risk: riskAt(file, name, {
        evidence: `${name.text} lets ${logs} into the log outside development`,
        severity: name.text === "ShowPII" ? "medium" : "high",
        confidence: "likely",
        fix: `Switch ${name.text} on only under IsDevelopment().`,
        detail: name.text,
      }),
    }));
}

/** The first of some logged values that is a local with a secret inside it, such as a link. */
export function carriedSecret(
  file: ParsedFile,
  values: readonly Node[],
): { holder: string; secret: string } | undefined {
  if (!mayCarrySecrets(file)) return undefined;
  return values.flatMap((value) => {
    const secret = value.type === "identifier" ? secretIn(file, value, 0, false) : undefined;
    return secret ? { holder: value.text, secret } : [];
  })[0];
}

/** Whether a local is given a token that the framework makes, or a value that is named as a secret. */
export function comesFromSecret(file: ParsedFile, local: Node): boolean {
  return (variableOf(file, local)?.values ?? []).some(
    (value) => /\bHeaders(?:\.|\[")Authorization\b/.test(value.text) || secretIn(file, value, 0, true) !== undefined,
  );
}

/** Whether an `if` that follows a local's declaration uses it. */
export function isHandedOnByCondition(file: ParsedFile, at: Node, local: string): boolean {
  const scope = functionAround(file, at);
  const [declared, ...uses] = scope.descendantsOfType("identifier").filter(({ text }) => text === local);
  return scope
    .descendantsOfType("if_statement")
    .some((branch) => declared && !isInside(branch, declared) && uses.some((use) => isInside(branch, use)));
}

/** A name counts only inside other text: `var name = Keys.ApiKey` is more often a setting's name. */
function secretIn(file: ParsedFile, value: Node, depth: number, isInText: boolean): string | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const among = (parts: readonly Node[], inText = isInText) =>
    parts.flatMap((part) => secretIn(file, part, depth + (value.type === "identifier" ? 1 : 0), inText) ?? [])[0];
  const inserted = insertionsOf(value);
  if (inserted) return among(inserted, true);
  const call = callOf(value);
  if (call && (GENERATES.test(call.name) || GIVES_TOKEN.test(call.name))) return `the token from ${call.name}`;
  if (call)
    return KEEPS_TEXT.test(call.name)
      ? among(
          call.args.map((each) => each.value),
          true,
        )
      : undefined;
  if (/^(?:await|anonymous_object_creation)_expression$/.test(value.type)) return among(partsOf(value));
  const name = /^[a-z_][\w?!.]*$/.test(value.text) ? simpleName(value.text) : "";
  return among(variableOf(file, value)?.values ?? []) ?? (isInText && namesSecret(name) ? name : undefined);
}
