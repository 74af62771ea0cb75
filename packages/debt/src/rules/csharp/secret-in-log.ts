import { type Call, isDevelopmentOnly, type Node, type ParsedFile, simpleName, variableOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { functionAround } from "../../security/blocks.ts";
import { judge, type Risk } from "../../security/excuses.ts";
import { isReducedByCallee } from "../../security/log-wrappers.ts";
import {
  carriedSecret,
  comesFromSecret,
  isHandedOnByCondition,
  sensitiveSwitches,
} from "../../security/logged-secrets.ts";
import { logCallsIn } from "../../smells/log-calls.ts";
import { isString, mayHoldSecretRecord, namesSecret, secretMemberOf } from "../../smells/secret-members.ts";
import {
  type BoundCode,
  type Offsets,
  offsetsOf,
  type SmellHit,
  type SmellRule,
  type SmellVerdict,
  type TypeLookup,
} from "../../smells/smell-rule.ts";
import { insertionsOf } from "../../smells/strings.ts";

/** The values of one call that are named as secrets, or one that may be an object which holds a secret. */
type Logged =
  { named: { value: Offsets; name: string; seemsText: boolean }[] } | { object: Offsets; isDestructured: boolean };

const KEY = /token|key|secret/i;
const SPENT =
  /\b(?:invalid|expired|revoked|incorrect|(?:not|\w+n't) (?:valid|match|correct|recogni[sz]ed)|failed to (?:validate|unprotect|parse|decode))\b/i;

/** What a call and its function say of it. */
interface Tone {
  isQuiet: boolean;
  saysSpent: boolean;
  /** It informs, and then `Main` returns. */
  isCommandOutput: boolean;
  /** Its variables that are named as a key or a token, and whose values are not seen to come from a credential. */
  unproven: string[];
}

type Question = { risk: Risk } | { logged: Logged; tone: Tone };

export const secretInLog = defineRule<SmellRule<Question>>({
  id: "secret-in-log",
  severity: "high",
  confidence: "review",
  equivalents: [],
  cwe: 532,
  reports:
    "A value named as a password, token, key or card number that is passed to a logger: as a string, inside a link or other text that a local holds, or as a property, inherited or not, of a record or a `{@destructured}` object. So is a token that Identity generates. It is medium at the debug and trace levels, for a key or a token that the message calls invalid, for a local or a parameter that is named as a key or a token but whose value is not seen to come from a credential, for a value that the repository's own logging method is not seen to write whole, for what `Main` prints just before it returns, and for a link that is handed on only under a condition, as where mail may not be set up. Also `EnableSensitiveDataLogging`, `ShowPII` and `LogCompleteSecurityArtifact` outside development-only branches.",
  why: "Logs are kept long and read widely, so a secret in them is exposed.",
  fix: "Log an id or a masked value instead.",
  check: (file) => [
    ...sensitiveSwitches(file).map(({ at, risk }) => ({ at, question: { risk } })),
    ...logCallsIn(file).flatMap((call) => hitsIn(file, call)),
  ],
  isWorthAsking: (question, program, path) =>
    "risk" in question ||
    "named" in question.logged ||
    question.logged.isDestructured ||
    mayHoldSecretRecord(program, path),
  confirm(question, file, code) {
    if ("risk" in question) return judge(question.risk, code);
    return verdictOn(question.logged, question.tone, file, code);
  },
});

function hitsIn(file: ParsedFile, call: Call): SmellHit<Question>[] {
  const at = call.nameNode;
  const values = call.args.flatMap(({ value }) => insertionsOf(value) ?? value);
  const named = values.filter(isNamedAsSecret).map((value) => ({
    value: offsetsOf(value),
    name: simpleName(value.text),
    seemsText: seemsText(file, value),
  }));
  const tone = toneOf(file, call, values);
  const logged: Logged[] = [...objectsIn(call), ...(named.length > 0 ? [{ named }] : [])];
  const hits: SmellHit<Question>[] = logged.map((each) => ({ at, question: { logged: each, tone } }));
  const carried = named.length > 0 ? undefined : carriedSecret(file, values);
  if (carried) {
    const { holder, secret } = carried;
    const message = `${holder}, which holds ${secret}, is passed to a logger.`;
    const mayDeliver = isHandedOnByCondition(file, at, holder);
    const excuse =
      excuseFor(tone, []) ??
      (mayDeliver ? "a condition decides where it goes, so the log may be how it is delivered" : undefined);
    hits.push({ at, ...lowered({ detail: holder, message, fix: `Leave ${holder} out of the message.` }, excuse) });
  }
  return hits.length === 0 || isDevelopmentOnly(file, at) ? [] : hits;
}

function toneOf(file: ParsedFile, { name, args, node }: Call, values: readonly Node[]): Tone {
  const text = args.flatMap(({ value }) => value.text.match(/"[^"]*"/g) ?? []).join(" ");
  const scope = functionAround(file, node);
  const isInMain = scope.childForFieldName("name")?.text === "Main";
  return {
    isQuiet: /Trace|Debug|Verbose/.test(name),
    saysSpent: SPENT.test(text),
    isCommandOutput: isInMain && name.includes("Info") && node.parent?.nextNamedSibling?.type === "return_statement",
    unproven: values
      .filter((value) => KEY.test(value.text) && variableOf(file, value) && !comesFromSecret(file, value))
      .map((value) => value.text),
  };
}

/** A wrong password is often nearly the right one, so only a key or a token is harmless once it is refused. */
function excuseFor(
  { isQuiet, saysSpent, isCommandOutput, unproven }: Tone,
  logged: readonly string[],
): string | undefined {
  if (isQuiet) return "at a level that is usually off";
  const areAll = (test: (name: string) => boolean) => logged.length > 0 && logged.every(test);
  if (saysSpent && areAll((each) => KEY.test(each))) return "the message says that it is not valid";
  if (isCommandOutput) return "the program then exits, so it may be what a command was asked to print";
  // Challenges, public keys and what a caller sent in error are called that too.
  return areAll((each) => unproven.includes(each)) ? "nothing shows that it grants access" : undefined;
}

function lowered(verdict: SmellVerdict, excuse: string | undefined): SmellVerdict {
  return excuse
    ? { ...verdict, message: verdict.message.replace(/\.$/, `, but ${excuse}.`), severity: "medium" }
    : verdict;
}

function verdictOn(
  logged: Logged,
  tone: Tone,
  file: TypeLookup,
  code: BoundCode | undefined,
): SmellVerdict | undefined {
  if ("named" in logged) {
    const { name } =
      logged.named.find(({ value, seemsText }) => {
        const type = file.typeAt(...value);
        return type.kind === "unknown" ? seemsText : isString(type);
      }) ?? {};
    if (name === undefined) return undefined;
    const verdict = {
      detail: name,
      message: `${name} is passed to a logger.`,
      fix: `Log an id or a masked value in place of ${name}.`,
    };
    const names = logged.named.map((each) => each.name);
    const isReduced = code && logged.named.every(({ value }) => isReducedByCallee(code, value));
    return lowered(
      verdict,
      isReduced ? "the method that takes it is not seen to write it whole" : excuseFor(tone, names),
    );
  }
  const type = file.typeAt(...logged.object);
  const member = secretMemberOf(type, logged.isDestructured);
  const holder = type.kind === "named" ? type.symbol.name : undefined;
  if (member === undefined) return undefined;
  const verdict = {
    detail: holder ?? member,
    message: `${holder ? `${holder}.` : ""}${member} is passed to a logger inside its object.`,
    fix: `Log only the properties ${holder ? `of ${holder} ` : ""}that are needed, without ${member}.`,
  };
  return lowered(verdict, excuseFor(tone, [member]));
}

function isNamedAsSecret({ text }: Node): boolean {
  return /^[\w?!.]+$/.test(text) && !/^[A-Z]\w*\./.test(text) && (text === "token" || namesSecret(simpleName(text)));
}

/** For when its type is unknown. A bare `token` is more often a CancellationToken. */
function seemsText(file: ParsedFile, value: Node): boolean {
  const type = variableOf(file, value)?.type;
  return type === undefined ? value.text !== "token" : /^string\??$/i.test(type);
}

/** The values that fill the holes of a template. `{@Order}` asks for the properties of its value. */
function objectsIn({ args }: Call): Logged[] {
  const start = args.findIndex(({ value }) => value.type.endsWith("string_literal"));
  const holes = args[start]?.value.text.match(/\{[^{}]+\}/g) ?? [];
  return args
    .slice(start + 1, start + 1 + holes.length)
    .flatMap(({ value }, index) =>
      /_literal$|^interpolated_/.test(value.type)
        ? []
        : { object: offsetsOf(value), isDestructured: holes[index]?.startsWith("{@") === true },
    );
}
