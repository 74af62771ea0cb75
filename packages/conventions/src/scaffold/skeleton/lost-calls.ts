// What start-up code loses along with the domain, and still needs.
import { NEEDED_CALLS } from "@skillwright/surface/scaffolding";

const GUARDS =
  /\.(Add(?:Scheme|JwtBearer|BearerToken|Cookie|OpenIdConnect|Negotiate|Certificate|MicrosoftIdentity\w+|Policy|RateLimiter))\s*[<(]/g;

/**
 * The calls that lack a registration which the exemplar made for them, by the names of the calls before and after.
 * Beyond what is known of the frameworks, `UseParts` and `MapParts` are taken to need `AddParts`.
 */
export function unmetNeeds(
  before: ReadonlySet<string>,
  after: ReadonlySet<string>,
): { use: string; provider: string }[] {
  return [...after].flatMap((use) => {
    const providers = NEEDED_CALLS.get(use) ?? (/^(?:Use|Map)[A-Z]/.test(use) ? [`Add${use.slice(3)}`] : []);
    const isLost = providers.some((name) => before.has(name)) && !providers.some((name) => after.has(name));
    return isLost && providers[0] ? { use, provider: providers[0] } : [];
  });
}

/** The schemes and policies that only the exemplar has. */
export function lostGuards(original: string, kept: string): string[] {
  const guardsIn = (code: string) => new Set(Array.from(code.matchAll(GUARDS), ([, name = ""]) => name));
  const remaining = guardsIn(kept);
  return [...guardsIn(original)].filter((name) => !remaining.has(name));
}
