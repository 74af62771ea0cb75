// An expired Data Protection key protects nothing new, but what was protected with it is still accepted. So it is
// out of use only where no sign-in rests on such keys.
import { mentionsOf } from "@skillwright/program";
import { type RepoFile, roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import type { PlacedSecret } from "./placed.ts";

const EXPIRY = /<expirationDate>\s*(\d{4}-\d\d-\d\d)/;
/** Each of these sets up a sign-in, whose cookies or tokens the keys may protect. */
const SIGN_INS = [
  "AddAuthentication",
  "AddCookie",
  "AddIdentity",
  "AddDefaultIdentity",
  "AddIdentityApiEndpoints",
  "AddIdentityServer",
  "AddMicrosoftIdentityWebAppAuthentication",
  "UseAuthentication",
  "UseCookieAuthentication",
];

/** The secrets of a file, with a key marked that expired before the last commit, in a product that sets up no sign-in. */
export async function withIdleKeysMarked(
  { checkout, history, program }: Facts,
  file: RepoFile,
  secrets: PlacedSecret[],
): Promise<PlacedSecret[]> {
  const isRingKey = ({ kind }: PlacedSecret) => kind === "Data Protection key";
  const expiry = secrets.some(isRingKey) ? EXPIRY.exec(checkout.text(file) ?? "")?.[1] : undefined;
  if (!expiry || !history.to || expiry >= history.to) return secrets;
  const sources = (await program()).sources.filter((source) => roleOf(source.file) === "source");
  const isIdle = sources.length > 0 && mentionsOf(sources, SIGN_INS).length === 0;
  return secrets.map((secret) => (isRingKey(secret) ? { ...secret, isIdle } : secret));
}
