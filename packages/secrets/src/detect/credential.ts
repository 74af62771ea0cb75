import { createHash } from "node:crypto";
import { isInstruction, isPlaceholder, looksLikePassword, looksRandom } from "../looks.ts";
import { namesSecret, namesSigningKey, wordsOf } from "../names.ts";
import type { NamedValue, Stretch } from "../setting.ts";
import { loginIn } from "./connection.ts";

/**
 * `issued` has the shape of a service's token or of a private key. `chosen` is what a person makes up under password
 * rules, and `stock` what everyone does, such as `Pass@word1`.
 */
type Strength = "issued" | "random" | "chosen" | "stock" | "words";

/** What is known of a secret. Its value is not part of that. */
export interface Credential extends Stretch {
  kind: string;
  /** The setting that holds it, or nothing. */
  name: string;
  parents: readonly string[];
  strength: Strength;
  /** The server that it opens. */
  host?: string | undefined;
  /** The server of some address in its section, where none is named as its own. */
  neighbour?: string | undefined;
  /** The same for the same value. */
  digest?: string;
  /** It was given to a command. */
  isArgument?: boolean;
}

/** The name under which a secret is kept, or the place where it is. */
const POINTER = /^[a-z_][\w-]*(?:(?:[.:/\\]|__)+[a-z_][\w-]*)+$|^(?:[a-z]+:\/\/|\.{0,2}\/|~\/|[a-z]:\\)[^@?]*$/i;
/** A value that only says what belongs there. */
const ECHO = /^(?:[a-z]+ )*(?:[a-z]*(?:secret|password|key|token)s?|pass|pwd|test)(?: [a-z]+)*$/;
/** A section that holds the key of a service or a cipher, where `Key` alone names a secret. */
const KEYED_SECTION = /\b(?:encryption|crypto\w*|aes|api|secrets?|send grid|stripe|storage)\b/;
const IDENTIFIER = /^[a-z\d]+(?:[-_.][a-z\d]+)+$/;
const STOCK = /p[a@]ss|w[o0]rd|s[e3]cr[e3]t|admin|test|1q2w|1qaz|qwert|12345/i;
const SHORTEST_SIGNING_KEY = 16;
const BARE_KEY = /^(?:security|secret)?_?(?:key|secret)$/i;
const INITIAL_PASSWORD = /\b(?:default|admin|initial|system|root|master) (?:user ?)?(?:password|pwd)$/;
/** Its names are those of packages. */
const PACKAGES = /^(?:dev|peer|optional)?dependencies$/i;
/** Unlike `your-key-here`, such a value does not ask to be replaced. */
const EXAMPLE = /\b(?:example|sample)\b/;

/** In a file of settings a name is evidence enough. Elsewhere the value must look like a secret too. */
export function credentialIn(
  setting: NamedValue,
  isConfiguration: boolean,
  siblings: () => readonly NamedValue[] = () => [],
): Credential | undefined {
  const { name, value, parents = [], start, end } = setting;
  const found = (kind: string, secret: string, host?: string): Credential => {
    const digest = createHash("sha256").update(secret).digest("base64").slice(0, 12);
    return { kind, name, parents, start, end, host, digest, strength: strengthOf(secret) };
  };
  const login = loginIn(value);
  if (login) {
    const { kind, password, host } = login;
    return standsIn(password) || isMadeUp(host, isConfiguration) ? undefined : found(kind, password, host);
  }
  const section = parents.at(-1) ?? "";
  if (PACKAGES.test(section)) return undefined;
  const inFull = BARE_KEY.test(name) ? `${section}:${name}` : name;
  const mayIssue = isConfiguration && (BARE_KEY.test(name) || namesSigningKey(inFull));
  if (mayIssue && canSign(value) && issuesTokens(siblings())) return found("signing key", value);
  const isKey = /^key$/i.test(name) && KEYED_SECTION.test(wordsOf(section)) && looksRandom(value);
  if (!isKey && !namesSecret(inFull)) return undefined;
  const strength = strengthOf(value);
  if (isPlaceholder(value, wordsOf(value)) || (POINTER.test(value) && strength !== "random")) return undefined;
  // In code, a constant such as `DeviceAuthKey` more often holds the name of a flag or a header.
  const isName = !isConfiguration && strength !== "random" && IDENTIFIER.test(value);
  if (namesSigningKey(inFull) && (!isName || /jwt|sign|symmetric/i.test(name)))
    if (value.length >= (isConfiguration || strength !== "words" ? SHORTEST_SIGNING_KEY : 2 * SHORTEST_SIGNING_KEY))
      return found("signing key", value);
  if (/^\d{5,}$/.test(value) && INITIAL_PASSWORD.test(wordsOf(name))) return found("password or key", value);
  // A web token expires, and those in a repository are nearly always samples.
  if (isName || value.length < 5 || /\s|[^ -~]|^\d+$|^eyJ/.test(value) || standsIn(value)) return undefined;
  const isPassword = /pass|pwd/i.test(name);
  const isChosen = isPassword ? strength !== "words" && !/[=:]|^#\D+$/.test(value) : looksLikePassword(value);
  const isEvident = strength === "random" || isChosen || (isConfiguration && (isPassword || /secret$/i.test(name)));
  return isEvident ? found("password or key", value) : undefined;
}

/** A wrong password stops a program, but any text that is long enough signs tokens, even one that asks to be replaced. */
function canSign(value: string): boolean {
  const words = wordsOf(value);
  const shortest = EXAMPLE.test(words) ? SHORTEST_SIGNING_KEY : 2 * SHORTEST_SIGNING_KEY;
  if (value.length < shortest || (POINTER.test(value) && !looksRandom(value))) return false;
  return !isPlaceholder(value, words) || isInstruction(value, words);
}

/** A section that names an issuer or a token's HMAC algorithm, and is not that of another issuer's client. */
function issuesTokens(section: readonly NamedValue[]): boolean {
  const has = (ending: RegExp) => section.some(({ name }) => ending.test(wordsOf(name)));
  const signs = has(/\bissuer$/) || section.some(({ value }) => /^HS(?:256|384|512)$/.test(value));
  return signs && !has(/\b(?:client|app) id$/);
}

function standsIn(value: string): boolean {
  const words = wordsOf(value);
  return isPlaceholder(value, words) || (ECHO.test(words) && /^[a-z_ .-]+$/i.test(value));
}

function strengthOf(value: string): Strength {
  if (looksRandom(value) && (value.length > 30 || !STOCK.test(value))) return "random";
  if (!/^(?=.*[a-z])(?=.*[\d!@#$%&*])\S{6,}$/i.test(value)) return "words";
  return isStock(value) ? "stock" : "chosen";
}

/** Letters and a number of one's own, beside a stock word, make a password that no list has. */
function isStock(value: string): boolean {
  const rest = value.replace(new RegExp(`0?123(?:45?6?7?8?9?0?)?|${STOCK.source}`, "gi"), " ");
  return STOCK.test(value) && !(/[a-z]{2}/i.test(rest) && /\d{2}/.test(rest));
}

/** It tells the reader to put in another. In code and prose, so does a name that RFC 2606 keeps for examples. */
function isMadeUp(host: string | undefined, isConfiguration: boolean): boolean {
  if (/^(?:your|my_?server)|^(?:host|server)(?:name)?$|^[<[]/i.test(host ?? "")) return true;
  return !isConfiguration && /(?:^|\.)example(?:\.(?:com|net|org))?$/i.test(host ?? "");
}
