import { LineMap } from "@skillwright/repo";
import { type Credential, leadingName } from "@skillwright/secrets/detect";

/** A secret, with what its file says of it. */
export interface PlacedSecret extends Credential {
  line: number;
  /** The name at the start of its line, by which a baseline of release 1 knows it. */
  lineName: string;
  /** The C# types and methods around it. */
  within?: string[];
  /** Its code runs only in development. */
  isGuarded?: boolean;
  isComment?: boolean;
  isNearSandbox?: boolean;
  /** The words before it offer it as an example. */
  isExample?: boolean;
  /** The product's code compares something with it. */
  isRecognised?: boolean;
  /** It is a constant with which the product compares a password, beside a user's name. */
  signsIn?: boolean;
  /** It is a Data Protection key that has expired, and no sign-in with cookies is seen to rest on such keys. */
  isIdle?: boolean;
  /** It is the salted hash of a password, as Identity, bcrypt or Argon2 writes one. */
  isHash?: boolean;
  /** The id of an OAuth client stands beside it. */
  hasClientId?: boolean;
  /** Its method makes an account with it, and gives that an administrator's role. */
  makesAdministrator?: boolean;
  /** The product is seen to run that method outside development. */
  runsEverywhere?: boolean;
}

const SANDBOX = /sandbox(?!\W+false)|[sr]k_test_/i;
const EXAMPLE = /(?:\bexample[:,]|\be\.g\.,?) [^"'<>]{0,60}$/i;
const CLIENT_ID = /(?:client(?:[_:]*id)?|app_?id)["']?\s*(?:\{[^{}]*\}\s*|value)?[:=]\s*["']?[\w.-]{3}/i;
const HASH = /^["']?(?:AQAAAA[A-Za-z\d+/]{76}==|\$2[aby]\$\d\d\$|\$argon2(?:id?|d)\$)/;
const NEAR = 200;

export function placed(text: string, credentials: readonly Credential[]): PlacedSecret[] {
  if (credentials.length === 0) return [];
  const lines = new LineMap(text);
  return credentials.map((each) => {
    const line = lines.lineAt(each.start);
    const lead = text.slice(lines.startOf(line), each.start);
    const isComment = /^\s*(?:\/\/|#|<!--|;)/.test(lead);
    const isExample = EXAMPLE.test(lead.slice(-NEAR));
    const around = text.slice(Math.max(0, each.start - NEAR), each.end + NEAR);
    // A connection string names its own server, whatever stands near it.
    const isNearSandbox = SANDBOX.test(each.kind === "password or key" ? around : (each.host ?? around));
    const hasClientId = /secret/i.test(each.name) && CLIENT_ID.test(around);
    const isHash = HASH.test(text.slice(each.start, each.end));
    return {
      ...each,
      line,
      isHash,
      isComment,
      isExample,
      isNearSandbox,
      hasClientId,
      lineName: leadingName(text, each.start),
    };
  });
}
