// Judges a value by its text alone: whether it is a reference, a placeholder, or looks like a real secret.

/** `${NAME}`, `$(Name)`, `$NAME`, `%NAME%`, `#{Name}#`, `{name}` and `__Name__` stand for a value that is kept elsewhere. */
const REFERENCE = /^[$#]?[{(]|^\$(?:[a-z]+:)?[a-z_]+\d?$|^\$[A-Z][A-Z\d_]*$|^\$\d$|^%[\w.]+%$|^__.*__$/i;
const SLOT = /\{[\w.:()[\] -]*\}|\{\{|\$[({]|<[\w -]*>|^[<[].*[>\]]$|^@[a-z_.]+(?:\(|$)|xxx|\*\*\*|\.\.\.|…|^(.)\1*$/i;
const KEYWORD = /^(?:true|false|null|none|nil|undefined|empty|read|write|inherit|string|required|auto generate\b.*)$/;
const INSTRUCTION =
  /\b(?:your\w*|change\w*|replace\w*|placeholder|example|dummy|fake|sample|redacted|todo|tbd|here|insert|enter|not set|overrid\w+)\b/;
/** The keys of Azurite and of the Cosmos DB and Service Bus emulators, which Microsoft publishes. */
const EMULATOR_KEY = /^(?:Eby8vdM02xNOcqFlqUwJ|C2y6yDjf5\/R\+ob0N8A7C|SAS_KEY_VALUE$)/;
/** The secret keys that reCAPTCHA, hCaptcha and Turnstile publish for tests. */
const CAPTCHA_TEST_KEY = /^(?:6LeIxAcTAAAAA|[0-3]x0{30,}(?:AA)?$)/;

export function isReference(value: string): boolean {
  // A password may start with a dollar too, but then mixes digits into its letters.
  return REFERENCE.test(value) && !(/^\$\w+$/.test(value) && /[a-z].*\d.*[a-z]/.test(value));
}

/** It tells the reader to put in a value, and is one all the same. */
export function isInstruction(value: string, words: string): boolean {
  return INSTRUCTION.test(words) && !isReference(value) && !SLOT.test(value);
}

/** A reference, a template's slot, an instruction to the reader, or a key that everyone has. */
export function isPlaceholder(value: string, words: string): boolean {
  if (value.trim() === "" || isReference(value) || SLOT.test(value)) return true;
  if (EMULATOR_KEY.test(value) || CAPTCHA_TEST_KEY.test(value)) return true;
  return KEYWORD.test(words) || (INSTRUCTION.test(words) && !looksRandom(value) && !looksLikePassword(value));
}

/** A generator made it: letters, digits and cases change far more often than they do in words. */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || /\s|[^ -~]/.test(value) || !/[a-z]/i.test(value)) return false;
  if (/^[\da-f-]{20,}$/i.test(value)) return new Set(value).size > 8;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const mean = runs.join("").length / runs.length;
  return mean < 3 && /\d/.test(value) && runs.length >= 6;
}

/** What password rules ask for: a letter, a digit, and a sign that names and paths do not have. */
export function looksLikePassword(value: string): boolean {
  const isAddress = /@[\w-]+\.[a-z]{2,}|@\d+\.\d|@\dx\b|^#[\da-f]+$|%\w+%|&#?\w+$|\.\$S?\d/i.test(value);
  return !isAddress && [/^[\w!@#$%&*^().-]{8,64}$/, /[a-z]{2}/i, /\d/, /[!@#$%&*]/].every((trait) => trait.test(value));
}
