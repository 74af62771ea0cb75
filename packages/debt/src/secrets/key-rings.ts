// An expired Data Protection key protects nothing new, but what was protected with it is still accepted. So it is
// out of use only where no sign-in rests on such keys.
import { mentionsOf } from "@skillwright/program";
import { type RepoFile, roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import type { PlacedSecret } from "./placed.ts";

const EXPIRY = /<expirationDate>\s*(\d{4}-\d\d-\d\d)/;
/** Each of these sets up a sign-in, whose cookies or tokens the keys protect. */
const PROTECTED_SIGN_INS = [
  "AddBearerToken",
  "AddCookie",
  "AddDefaultIdentity",
  "AddIdentity",
  "AddIdentityApiEndpoints",
  "AddIdentityCookies",
  "AddIdentityServer",
  "AddMicrosoftIdentityWebApp",
  "AddMicrosoftIdentityWebAppAuthentication",
  "AddOpenIdConnect",
  "ConfigureApplicationCookie",
  "SignInManager",
  "UseCookieAuthentication",
];
/** With no scheme in sight, a package may add a cookie. */
const ANY_SIGN_IN = ["AddAuthentication", "UseAuthentication"];
const WEB_TOKENS = ["AddJwtBearer", "AddMicrosoftIdentityWebApi"];

/**
 * The secrets of a file, with a key marked that expired before the last commit, where no sign-in rests on it. A key in a
 * program's folder goes by that program and its libraries, and any other by the whole product.
 */
export async function withIdleKeysMarked(
  { checkout, history, program, workspace }: Facts,
  file: RepoFile,
  secrets: PlacedSecret[],
): Promise<PlacedSecret[]> {
  const isRingKey = ({ kind }: PlacedSecret) => kind === "Data Protection key";
  const expiry = secrets.some(isRingKey) ? EXPIRY.exec(checkout.text(file) ?? "")?.[1] : undefined;
  if (!expiry || !history.to || expiry >= history.to) return secrets;
  const host = workspace.ownerOf(file);
  const projects = host?.deployable ? [host.path, ...workspace.graph.dependencies(host.path)] : undefined;
  const code = await program();
  const sources = code.sources.filter(
    ({ file: each }) =>
      roleOf(each) === "source" && (projects?.includes(code.projectOf(each.path)?.path ?? "") ?? true),
  );
  const names = (words: string[]) => mentionsOf(sources, words).length > 0;
  const isIdle = sources.length > 0 && !names(PROTECTED_SIGN_INS) && (names(WEB_TOKENS) || !names(ANY_SIGN_IN));
  return secrets.map((secret) => (isRingKey(secret) ? { ...secret, isIdle } : secret));
}
