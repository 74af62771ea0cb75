import { type Scanned, scanSettings } from "../scan.ts";
import { type NamedValue, overlap } from "../setting.ts";
import { tokensIn } from "../tokens.ts";
import { hostOf } from "./connection.ts";
import { type Credential, credentialIn } from "./credential.ts";

const PEM_KEY = /-----BEGIN (?:[A-Z]+ )*PRIVATE KEY-----(?:\\[rn]|[\s"+])*(?:Proc-Type|[A-Za-z\d+/]{40})/g;
const ADDRESS =
  /^(?:smtp_?)?(?:host(?:_?name)?|server|address|ur[il]|endpoint|authority|(?:base|service|server)_?url)$/i;
const PROPERTY = /(\w+)["']?\s*:\s*["']([^"'\s]+)["']/g;
/** Unquoted, as in Bicep's `value: vault.listKeys().keys[0].value`. */
const EXPRESSION = /^[a-z_][\w.]*[([].*[)\]](?:\.\w+)*,?$/i;
/** What comes before a value in a URL, which the setting around it does not name. */
const IN_QUERY = /[?&]\w+=$/;
/** How a regular expression goes on after `NAME=`, in a call of grep or sed. */
const PATTERN = /^(?:\(?\.[*+]|\\[|(sSw]|\(?\[[^\]]+\][*+]|\|\^)/;
const LINE_REACH = 500;

export interface ParsedText {
  /** What a parser made of the text. */
  settings: readonly NamedValue[];
  isConfiguration: boolean;
  /** Whether the parser's word is the last on what the scan found. It is not for a comment, or a script in a value. */
  isParsed(scanned: Scanned): boolean;
}

/** The secrets of one file, in order. Where two ways find the same one, the surer counts. */
export function credentialsIn(text: string, reading: ParsedText, scanned = scanSettings(text)): Credential[] {
  const { settings, isConfiguration, isParsed } = reading;
  const candidates = [
    ...issuedIn(text),
    ...privateKeysIn(settings),
    ...settings.flatMap((setting) => {
      const credential = credentialIn(placedInScript(text, setting, scanned), isConfiguration, () =>
        siblingsOf(setting, settings),
      );
      return withHost(credential, settings) ?? [];
    }),
    ...scanned.flatMap((each) => (isParsed(each) ? [] : (fromScan(text, each, isConfiguration) ?? []))),
  ];
  const found: Credential[] = [];
  for (const candidate of candidates) {
    const isKnown = found.some((other) => overlap(other, candidate));
    if (!isKnown) found.push(tokensIn(candidate.name).length > 0 ? { ...candidate, name: "" } : candidate);
  }
  return found.sort((a, b) => a.start - b.start);
}

/** A connection string in a value of several lines goes by the name and the place that its own line gives it. */
function placedInScript(text: string, setting: NamedValue, scanned: readonly Scanned[]): NamedValue {
  const part = setting.value.includes("\n") && scanned.find((each) => each.form === "part" && overlap(each, setting));
  if (!part) return setting;
  return { ...setting, name: leadingName(text, part.start) || setting.name, start: part.start, end: part.end };
}

function issuedIn(text: string): Credential[] {
  // A web token expires, and those in a repository are nearly always samples.
  const tokens = tokensIn(text).filter(
    ({ kind, start, end }) =>
      kind !== "JSON web token" && !/example|your|x{8}|0{8}|12345678/i.test(text.slice(start, end)),
  );
  const keys = Array.from(text.matchAll(PEM_KEY), ({ index, 0: head }) => ({
    kind: "private key",
    start: index,
    end: index + head.length,
  }));
  return [...tokens, ...keys].map((each) => ({
    ...each,
    name: IN_QUERY.test(text.slice(Math.max(0, each.start - 40), each.start)) ? "" : leadingName(text, each.start),
    parents: [],
    strength: "issued",
  }));
}

/** A JSON web key or .NET's `RSAParameters` with its private exponent, and a Data Protection key that is not encrypted. */
function privateKeysIn(settings: readonly NamedValue[]): Credential[] {
  return settings.flatMap((setting): Credential | [] => {
    const { name, value, parents = [], start, end } = setting;
    if (!/^(?:d|value)$/i.test(name) || !/^[\w+/=-]{40,}$/.test(value)) return [];
    const place = { name: "", parents, start, end, strength: "issued" } as const;
    if (name === "value") return parents.at(-1) === "masterKey" ? { ...place, kind: "Data Protection key" } : [];
    const isKey = siblingsOf(setting, settings).some((other) => /^(?:kty|modulus)$/i.test(other.name));
    return isKey ? { ...place, kind: "token-signing private key" } : [];
  });
}

/** A password's server is often the setting beside it. */
function withHost(found: Credential | undefined, settings: readonly NamedValue[]): Credential | undefined {
  if (found?.kind !== "password or key" || found.parents.length === 0) return found;
  const siblings = siblingsOf(found, settings);
  const address = siblings.find(({ name, value }) => ADDRESS.test(name) && value !== "");
  if (address) return { ...found, host: hostOf(address.value) };
  const other = siblings.find(({ value }) => /^https?:\/\//i.test(value));
  return other ? { ...found, neighbour: hostOf(other.value) } : found;
}

function siblingsOf({ parents = [] }: Pick<NamedValue, "parents">, settings: readonly NamedValue[]): NamedValue[] {
  const isSame = (other: readonly string[] = []) =>
    other.length === parents.length && other.every((name, index) => name === parents[index]);
  return settings.filter((other) => isSame(other.parents));
}

function fromScan(text: string, scanned: Scanned, isConfiguration: boolean): Credential | undefined {
  if (scanned.form === "bare" && EXPRESSION.test(scanned.value)) return undefined;
  if (scanned.form !== "quoted" && scanned.form !== "part" && PATTERN.test(scanned.value))
    return inReplacement(text, scanned);
  const [before, after] = [lineBefore(text, scanned.start), lineAfter(text, scanned.end)];
  if (scanned.form === "part") {
    const value = `${before.replace(/^.*(?:["'`>](?!$)|\s(?=\S+:\/\/))/, "")}${scanned.value}${after.replace(/(?<=.)["'`<].*|^["`<].*/, "")}`;
    const isQuoted = before.endsWith("'");
    const whole = isQuoted ? value : value.replace(/'$/, "");
    return credentialIn({ ...scanned, name: leadingName(text, scanned.start), value: whole }, false);
  }
  const found = credentialIn(scanned, isConfiguration && scanned.form !== "argument");
  if (!found) return undefined;
  if (scanned.form !== "argument") return { ...found, host: found.host ?? loopbackBeside(text, scanned) };
  const address = /https?:\/\/\S+|(?<=\s(?:-S|-h|--host|--server) +["']?)[^\s"']+/.exec(`${before} ${after}`)?.[0];
  return { ...found, isArgument: true, host: address && hostOf(address) };
}

/** A pattern is no secret, but what sed puts in its place may be: `s/^KEY=.*$/KEY=value/`. */
function inReplacement(text: string, { value, start }: Scanned): Credential | undefined {
  const [given] = scanSettings(value.replace(/[/|#]g?$/, ""));
  return given && fromScan(text, { ...given, start: start + given.start, end: start + given.end }, false);
}

/** In a script's object, `{ key: "…", url: "http://localhost" }`. A scan is too unsure to tie a key to any other host. */
function loopbackBeside(text: string, { start, end }: Scanned): string | undefined {
  const before = /\{[^{}]*$/.exec(text.slice(Math.max(0, start - LINE_REACH), start))?.[0];
  const after = /^[^{}]*\}/.exec(text.slice(end, end + LINE_REACH))?.[0];
  if (before === undefined || after === undefined) return undefined;
  const hosts = Array.from(`${before} ${after}`.matchAll(PROPERTY)).flatMap(({ 1: name = "", 2: value = "" }) =>
    ADDRESS.test(name) ? (hostOf(value) ?? "") : [],
  );
  return hosts.every((host) => host === "localhost" || host === "127.0.0.1") ? hosts[0] : undefined;
}

/** The key that an offset's line starts with, or the `name` or `key` attribute of an XML setting. */
export function leadingName(text: string, offset: number): string {
  const line = lineBefore(text, offset) + lineAfter(text, offset);
  const [, attribute, key] = /<add (?:name|key)="([\w.:-]+)"|^[\s"-]*(?:[a-z]+ )*([\w.-]+)"?\s*[:=]/.exec(line) ?? [];
  const name = attribute ?? key ?? "";
  return name.length <= 60 && tokensIn(name).length === 0 ? name : "";
}

function lineBefore(text: string, offset: number): string {
  return text.slice(Math.max(0, offset - LINE_REACH), offset).replace(/^.*[\r\n]/s, "");
}

function lineAfter(text: string, offset: number): string {
  return text.slice(offset, offset + LINE_REACH).replace(/[\r\n].*/s, "");
}
