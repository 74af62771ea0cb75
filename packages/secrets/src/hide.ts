// Takes secrets out of text that is shown or copied. Reporting a secret needs evidence, but a suspicion is enough to
// hide one.
import { looksLikePassword } from "./looks.ts";
import { mayNameSecret, namesSecret } from "./names.ts";
import { type Form, scanSettings } from "./scan.ts";
import type { Stretch } from "./setting.ts";
import { tokensIn } from "./tokens.ts";

export const HIDDEN = "[redacted]";

/** How far from a piece of text the name that gives its secret away is looked for. */
const REACH = 600;

/** The last group of each is the secret. Each starts with a rare character or word, which keeps the search quick. */
const NAMELESS = [
  /(?:[Bb]earer|[Bb]asic) (?=[A-Za-z]*[\d=])([\w+/.=~-]{20,})/dg,
  /Credentials?\([^,()]{1,100},\s*"([^"\r\n]+)"/dg,
  // The private parts of a key as JSON or XML, and a Data Protection key
  /["<](?:[dDpPqQk]|[dD][pPqQ]|qi|InverseQ|value)(?:"\s?:\s?"|>)([\w+/=\\-]{40,})/dg,
  // A PEM key, or as much of it as there is
  /PRIVATE KEY-----(?:\\[rn]|\s)*((?:\\[rn]|[A-Za-z\d+/=\s]){32,8192})/dg,
  /[\r\n][ \t"]*([A-Za-z\d+/=]{1,76})(?=(?:\\[rn]|[\s"+,]){1,40}-----END [A-Z ]*PRIVATE)/dg,
  /^[ \t"]*(?=[A-Za-z]{0,75}[\d+/])([A-Za-z\d+/]{64,76}={0,2})(?=(?:\\[rn]|[ "+,;])*$)/dgm,
];
const SHORT_STRING = /"([\w.-]{0,63}[!@#$%&*][\w!@#$%&*.-]{0,63})"/g;

/** A line that holds a secret has one of these. Most lines of code have none, and are spared the search. */
const MAY_HOLD_SECRET =
  /["']|(?:pass\w{0,6}|pwd|secret|token|key|sig)\d?\s*[:=>]|value ?[:=>]|:\/\/| --?[a-z]|\bENV |secure|secrets set|bearer |basic |^[ \t]*[^\s({}]+[ \t]*$|[\w+/]{40}|-----/im;
const OPENS_BLOCK = /(?:"""|: [|>][-+]?)\s*$/;

function mayHoldSecret(text: string, start: number, end: number): boolean {
  const from = Math.max(0, start - REACH);
  const lineStart = from + text.slice(from, start).lastIndexOf("\n") + 1;
  const lines = text.slice(lineStart, end);
  const above = text.slice(Math.max(0, lineStart - 8), lineStart);
  return MAY_HOLD_SECRET.test(lines) || OPENS_BLOCK.test(above) || tokensIn(lines).length > 0;
}

type Hidden = Stretch & { form?: Form };

/** In order, and apart from each other. */
function secretStretches(text: string, isWanted: (name: string) => boolean): Hidden[] {
  const found: Hidden[] = [...tokensIn(text), ...scanSettings(text, isWanted)];
  for (const pattern of NAMELESS)
    for (const { indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.at(-1) ?? [0, 0];
      found.push({ start, end });
    }
  for (const { index, 1: value = "" } of text.matchAll(SHORT_STRING))
    if (looksLikePassword(value) && /[A-Z]/.test(value))
      found.push({ start: index + 1, end: index + 1 + value.length });
  const merged: Hidden[] = [];
  for (const each of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && each.start <= last.end) last.end = Math.max(last.end, each.end);
    else merged.push(each);
  }
  return merged;
}

/** The text with what looks like a password, key or token hidden. Its lines stay as they are. */
export function redactSecrets(text: string): string {
  return redactor(text)(0, text.length);
}

/** Gives pieces of a text without their secrets, even where what tells of one is on another line. */
export function redactor(text: string): (start: number, end: number) => string {
  let known = { start: 0, end: -1, from: 0, stretches: [] as Hidden[] };
  return (start, end) => {
    if (!mayHoldSecret(text, start, end)) return text.slice(start, end);
    // The next piece is often close by, so more is searched than this one needs, and twice that if it was.
    if (start < known.start || end > known.end) {
      const from = Math.max(0, start - REACH);
      const ahead = known.start <= start && from <= known.end ? 2 * Math.max(REACH, known.end - known.start) : REACH;
      const stretches = secretStretches(text.slice(from, end + ahead + REACH), namesSecret);
      known = { start, end: end + ahead, from, stretches };
    }
    let shown = "";
    let at = start;
    for (const stretch of known.stretches) {
      const [first, last] = [Math.max(start, stretch.start + known.from), Math.min(end, stretch.end + known.from)];
      if (first >= last) continue;
      shown += text.slice(at, first) + text.slice(first, last).replace(/\S(?:.*\S)?/g, HIDDEN);
      at = last;
    }
    return shown + text.slice(at, end);
  };
}

/** The edits that empty each secret, and leave the text valid in its language. */
export function blanksIn(text: string): (Stretch & { text: string })[] {
  // In code a `cacheKey` is no secret, but a variable of the environment such as `Cache__Key` may be.
  const isWanted = (name: string) =>
    (/^[A-Z]\w*__\w+$|^[A-Z\d]+_[A-Z\d_]+$/.test(name) ? mayNameSecret : namesSecret)(name);
  return secretStretches(text, isWanted).map(({ start, end, form }) => {
    const isAlone = (form === "word" || form === "argument") && /\s/.test(text.charAt(start - 1));
    return { start, end, text: isAlone ? '""' : form === "raw" ? " " : "" };
  });
}

/** A copy keeps the setting and loses its value, so that it is plain what has to be filled in. */
export function blankSecrets(text: string): string {
  return blanksIn(text).reduceRight(
    (rest, blank) => rest.slice(0, blank.start) + blank.text + rest.slice(blank.end),
    text,
  );
}
