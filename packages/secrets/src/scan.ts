// Reads the settings that may be secret out of any text, with no parser: a quoted line, a script, a comment.
// It looks for a name first, and then tries the few ways in which a value can follow one.
import { isReference, looksLikePassword, looksRandom } from "./looks.ts";
import { NAME_ENDING, namesSecret } from "./names.ts";
import type { NamedValue } from "./setting.ts";

/**
 * `part` is a part of a connection string or a URL. `argument` is a command's, and `word` any other value that
 * only white space parts from its name.
 */
export type Form = "quoted" | "raw" | "bare" | "word" | "argument" | "part";
export interface Scanned extends NamedValue {
  form: Form;
}

export const CONNECTION_KEY =
  /\b(?:Server|Data ?Source|Host|Address|Endpoint|AccountEndpoint|AccountName|HostName|Database|Initial Catalog|User ?(?:Id|name)?|Uid)\s*=/i;

const REACH = 300;
const sticky = (source: string) => new RegExp(source, "diy");

const RAW = sticky('\\$*("{3,9})\\s*(?<value>[^]{1,4096}?)\\s*\\1');
const QUOTED = [
  '\\$?@\\$?"(?<value>(?:[^"]|""){0,4096})"',
  '\\$?"(?<value>(?:[^"\\\\\\r\\n]|\\\\.){0,4096})(?:"|$)',
  "N?'(?<value>[^'\\r\\n]{0,4096})'",
  '\\\\"(?<value>[^"\\r\\n]{0,4096})\\\\"',
].map(sticky);

const CLOSING = `(?:\\\\?["'])?[\\])]?`;
const ACCESSORS_OR_TYPE = "(?:\\s{0,80}\\{[\\w\\s;]{1,80}\\}| As String|: ?string| string)?";
const TO_BYTES = "(?:[\\w.]{1,40}\\.(?:GetBytes|FromBase64String)\\(\\s{0,80})?";
/** `Password = `, `"Password": `, `Password { get; } = ` and `config["Password"] ?? `. */
const ASSIGNED = sticky(`${CLOSING}${ACCESSORS_OR_TYPE}\\s{0,80}(?:=>|\\?\\?=?|[!=]==?|[:=])\\s{0,200}${TO_BYTES}`);
/** `key="Password" value=`, `name: PASSWORD` and then `value:`, and `"password": { "value": `. */
const PAIRED = sticky(
  `["']?(?:,|:\\s{0,80}\\{)?(?:\\s{1,80}\\w{1,40}="[^"]{0,80}"){0,3}?\\s{0,80}["']?(?:default)?value["']?\\s?[:=][ \\t]*`,
);
const PAIRED_BEFORE =
  /\bvalue(?:\s?=\s?|"?: +)(?:["']|(?![\s[{]))(?<value>[^"'\r\n]+?)["']?,?\s+"?(?:key|name)"?\s?[:=] *["']?$/di;
/** `WithPassword(` and `("password", `, which a label or a message may follow too. */
const PASSED = sticky(`(?:\\(|",)\\s{0,80}(?:value: )?${TO_BYTES}`);
const SPACED = sticky(`["']?[ \\t]+(?:[\\\\\`^]\\r?\\n[ \\t]*)?`);

const END_OF_XML = "</[\\w.:-]{1,100}>|-->|\\]\\]>";
/** Redis parts its options with commas, which another password may hold. Helm's `--set` escapes them. */
const REDIS_OPTION = "\\\\?,(?:ssl\\w*|user|abortConnect|allowAdmin|defaultDatabase|connectRetry|\\w{1,20}Timeout)=";
const IN_CONNECTION = sticky(
  `[ \\t]*=[ \\t]*(?<value>(?:&\\w{2,4};|(?!${REDIS_OPTION}|${END_OF_XML}|\\\\"|'(?!\\w)| -| #)[^;"\\r\\n]){1,4096})`,
);
const IN_QUERY = sticky(`=(?<value>(?:(?!${END_OF_XML})[^;&"'\\s]){1,4096})`);
const AFTER_EQUALS = sticky(`=(?![=>])(?<value>(?:(?!${REDIS_OPTION}|${END_OF_XML})[^;"'\\s]){1,4096})`);
const REST_OF_LINE = sticky(`(?![|>&*!"'{[])(?<value>[^\\s#][^\\r\\n]{0,4096}?)(?=[ \\t]+#|[ \\t]*(?:[\\r\\n]|$))`);
const BLOCK = sticky(":[ \\t]+[|>][-+]?\\r?\\n( +)(?<value>\\S.*(?:\\r?\\n\\1.+){0,100})");
const ON_NEXT_LINE = sticky(":[ \\t]*\\r?\\n +(?<value>[^\\s:#,;()]{6,4096})(?=[\\r\\n]|$)");
const WORD = sticky("(?![-<>|&\\\\`])(?<value>[^\\s\"';]{1,4096})");
/** What comes before an unquoted item of YAML's `key: [a, b]` or `key: { a: 1, b: 2 }`. */
const OPEN_FLOW = /:\s+[[{](?:"[^"]*"|'[^']*'|\$\{[^{}]*\}|[^[\]{}"'])*$/;
const FLOW_REACH = 2000;
const IN_FLOW_MAP = sticky(`: +(?![|>&*!"'{[])(?<value>[^\\s,}][^,}\\r\\n]{0,4096})`);
const VARIABLE_NAME = /^[A-Z]\w*_\w+$/;
/** In `{ "key": "shop/orders", "value": … }` the key only names the value. */
const NAMES_A_VALUE = sticky('",[^{}]{0,200}?"value"\\s?:');
const ELEMENT = sticky(
  '(?:[ "][^<>]{0,200})?>\\s{0,80}(?:<value>|<!\\[CDATA\\[)?(?<value>[^<\\s]{1,4096}?)\\s{0,80}(?:</|\\]\\]>)',
);

/** Values that their place gives away, whatever they are called. */
const UNNAMED: readonly (readonly [Form, RegExp])[] = [
  ["part", /:\/\/[^/\s:@"']{0,200}:(?<value>[^/\s"']{1,200})@(?=[\w[$])/dg],
  [
    "argument",
    /(?:(?:sqlcmd|bcp)\b.{0,200}? -P ?|(?:docker|az) login\b.{0,200}? -p |mysql(?:dump)? .{0,200}?(?<= )-p|nuget push\b.{0,200}? -k |curl .{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]+:|[Cc]onvert[Tt]o-[Ss]ecure[Ss]tring (?:-String )?)["']?(?<value>[^\s"'-][^\s"']{0,200})/dg,
  ],
];

/** `isWanted` chooses by name. */
export function scanSettings(text: string, isWanted: (name: string) => boolean = namesSecret): Scanned[] {
  const found: Scanned[] = [];
  for (const { index, 0: ending } of text.matchAll(NAME_ENDING)) {
    const last = found.at(-1);
    // A value in quotes may hold settings of its own.
    if (last && index < last.end && last.form === "bare") continue;
    const end = index + ending.length;
    let start = index;
    while (index - start < 100 && /[\w.:-]/.test(text.charAt(start - 1))) start--;
    const value = withinItem(text, start, valueAfter(text, start, end, isWanted));
    if (value && isGiven(value)) found.push({ ...value, name: text.slice(start, end).replace(/^[-:.]+/, "") });
  }
  for (const [form, pattern] of UNNAMED)
    for (const match of text.matchAll(pattern)) {
      const value = captured(match, form);
      if (value && isGiven(value)) found.push({ ...value, name: "password" });
    }
  return found;
}

type Value = Omit<Scanned, "name">;

function isInFlow(text: string, at: number): boolean {
  return OPEN_FLOW.test(text.slice(Math.max(0, at - FLOW_REACH), at));
}

/** In YAML's brackets, a value without quotes ends with its item. */
function withinItem(text: string, name: number, found: Value | undefined): Value | undefined {
  const length = found?.value.search(/\s*[,\]}]/) ?? -1;
  if (!found || length < 0 || /["']/.test(text.slice(name, found.start))) return found;
  if (isReference(found.value) || !isInFlow(text, name)) return found;
  return length > 0 ? { ...found, value: found.value.slice(0, length), end: found.start + length } : undefined;
}

/** `id-token: write` is a permission. */
function isGiven({ value }: Value): boolean {
  return !isReference(value) && !/^(?:true|false|null|none|read|write|inherit)$/i.test(value);
}

function valueAfter(text: string, start: number, end: number, isWanted: (name: string) => boolean): Value | undefined {
  const name = text.slice(start, end);
  const previous = text.charAt(start - 1);
  const read = (pattern: RegExp, form: Form, at = end) => captured(matchAt(pattern, text, at), form);
  const past = (pattern: RegExp) => matchAt(pattern, text, end)?.indices?.[0]?.[1];
  if (/[?&]/.test(previous) && (name === "sig" || isWanted(name))) return read(IN_QUERY, "part");
  if (!isWanted(name) && !/^(?:key|sig)$|:key$/i.test(name)) return undefined;
  const assigned = past(ASSIGNED);
  const literal = literalAt(text, assigned);
  // A plain `Key` is mostly a dictionary's, unless it is long enough to sign with.
  if (!isWanted(name)) {
    const isCode = previous !== '"' && !/Bytes|Base64/.test(text.slice(end, assigned));
    if (!literal || literal.value.length < 16) return undefined;
    return looksRandom(literal.value) || !(isCode || matchAt(NAMES_A_VALUE, text, literal.end)) ? literal : undefined;
  }

  const before = text.slice(Math.max(0, start - REACH), start);
  const lead = before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
  if (/^ *=/.test(text.slice(end, end + 3)) && isInConnection(lead, text.slice(end, end + REACH))) {
    if (text.charAt(assigned ?? end) !== '"') return withForm(literal, "part") ?? read(IN_CONNECTION, "part");
    return /^[^\s;,+)]/.test(literal?.value ?? "") ? withForm(literal, "part") : undefined;
  }
  if (literal && /\s--set(?:-string)? +$/.test(lead)) return withForm(literal, "argument");
  // In `"Password=" + password + ";"` the quote closes a string.
  if (literal) return /^(?:;|\s+[+&]|[,)]\s)/.test(literal.value) ? undefined : literal;
  const paired = past(PAIRED);
  if (paired !== undefined) return literalAt(text, paired) ?? read(REST_OF_LINE, "bare", paired);
  const earlier = captured(PAIRED_BEFORE.exec(before), "quoted", start - before.length);
  if (earlier) return earlier;
  const passed = literalAt(text, past(PASSED));
  if (passed) return /SecurityKey$/.test(name) || /^(?=.*[\d!@#$])\S{6,}$/.test(passed.value) ? passed : undefined;
  if (previous === "<" || /<setting name="$/.test(lead)) return read(ELEMENT, "bare");

  const spaced = past(SPACED);
  const isOption = /^--?[a-z]/i.test(name) && /^[\s"']?$/.test(previous);
  if (spaced !== undefined && text[spaced] !== "=") {
    if (isOption) return withForm(literalAt(text, spaced), "argument") ?? read(WORD, "argument", spaced);
    if (/^\s*ENV\s+$|user-secrets set ["']?$/i.test(lead))
      return literalAt(text, spaced) ?? read(REST_OF_LINE, "word", spaced);
    return name === "PASSWORD" && text[spaced] === "'" ? literalAt(text, spaced) : undefined;
  }
  const joined = read(AFTER_EQUALS, isOption || previous === "/" ? "argument" : "bare");
  if (joined) return /^@[a-z_]+[,)]?$/i.test(joined.value) ? undefined : joined;
  if (VARIABLE_NAME.test(name) && /[{,] *$/.test(lead) && isInFlow(text, start)) return read(IN_FLOW_MAP, "bare");
  return /^[ \t-]*$/.test(lead) ? valueOfLine(text, end, assigned) : undefined;
}

/** In YAML or an INI file. A line of code can look the same, but its value is a name or a call. */
function valueOfLine(text: string, end: number, assigned: number | undefined): Value | undefined {
  const below = matchAt(BLOCK, text, end) ?? matchAt(ON_NEXT_LINE, text, end);
  if (below) return captured(below, "bare");
  if (assigned === undefined || !/^ *[:=][ \t]+$/.test(text.slice(end, assigned))) return undefined;
  const found = captured(matchAt(REST_OF_LINE, text, assigned), "bare");
  if (!found || looksLikePassword(found.value) || looksRandom(found.value.replace(/[(.].*/, ""))) return found;
  const isCode = /[,;({]$|\w\(|\)$/.test(found.value) || (text[end] !== ":" && !/^[\w-]*\d[\w-]*$/.test(found.value));
  return isCode ? undefined : found;
}

function isInConnection(lead: string, rest: string): boolean {
  if (/:\d+\\?,(?:\w+=\w+\\?,)*$/.test(lead)) return true;
  return (
    /[;"'>] ?$/.test(lead) &&
    CONNECTION_KEY.test(/; ?$/.test(lead) ? lead : (/;[^"\r\n]*/.exec(rest.split('"')[0] ?? "")?.[0] ?? ""))
  );
}

function literalAt(text: string, at: number | undefined): Value | undefined {
  if (at === undefined || !/["'@$N\\]/.test(text.charAt(at))) return undefined;
  const raw = matchAt(RAW, text, at);
  if (raw) return captured(raw, "raw");
  return QUOTED.map((pattern) => captured(matchAt(pattern, text, at), "quoted")).find(Boolean);
}

function withForm(value: Value | undefined, form: Form): Value | undefined {
  return value && { ...value, form };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function captured(match: RegExpExecArray | null, form: Form, offset = 0): Value | undefined {
  const [start, end] = match?.indices?.groups?.value ?? [0, 0];
  const value = match?.groups?.value;
  return value ? { value, form, start: start + offset, end: end + offset } : undefined;
}
