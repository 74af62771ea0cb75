// Judges by a name whether its value is a secret. Only its last words count: `PasswordLength` and `TokenUrl` hold no
// secret.

const KEY_KINDS =
  "api|app|access|account|admin|auth|client|consumer|decryption|encryption|hmac|jwt|master|private|secret|security|shared|signing|storage|subscription|token|validation";
const PUBLIC_TOKEN = "public ?key |cancellation |continuation |page |syntax |concurrency ";
const SECRET = new RegExp(
  `(?:password|passwd|pwd|passphrase|\\bpass|secret|(?<!${PUBLIC_TOKEN})token|(?:${KEY_KINDS}) ?key)(?: \\d+)?$`,
);
const DOUBTFUL = /(?:key|salt|credential|\bsas|dsn|signature|thumbprint|hash)s?$/;
const SIGNING =
  /\b(?:jwt\w*|signing|hmac|symmetric|tokens?|bearer|auth(?:entication)?)(?: (?:settings?|options|config\w*|secret|security|private))* ?(?:key|secret)$/;

/** How the name of a secret may end. It finds the few places in a text that deserve a closer look. */
export const NAME_ENDING =
  /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|salt|credential|sas|dsn|sig(?:nature)?|thumbprint|hash)s?\d?(?![\w-])/gi;

/** `jwt secret key` for `Jwt__SecretKey`, `JWT_SECRET_KEY` and `--jwt-secret-key`. */
export function wordsOf(name: string): string {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(" ").toLowerCase();
}

export function namesSecret(name: string): boolean {
  const words = wordsOf(name);
  return SECRET.test(words) || SIGNING.test(words);
}

/** For a copy, where emptying one setting too many does less harm than keeping one. */
export function mayNameSecret(name: string): boolean {
  return namesSecret(name) || DOUBTFUL.test(wordsOf(name));
}

export function namesSigningKey(name: string): boolean {
  const words = wordsOf(name);
  return SIGNING.test(words) && !/\b(?:client|api|public|access|consumer|cache|header|storage)\b/.test(words);
}
