import { defineRule } from "@skillwright/findings/rule";
import { mentionsOf } from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import { chosenAddressHits } from "../../access/chosen-addresses.ts";
import type { RepositoryRule } from "../../repository-rule.ts";

export const callerChosenUrl = defineRule<RepositoryRule>({
  id: "caller-chosen-url",
  severity: "high",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 918,
  reports:
    "An endpoint that anyone may call, and that sends an HTTP request to an address which comes from the request, host and all. It is medium where the code tests or alters the address on the way, or posts to it as to a callback. See [open endpoints](open-endpoints.md#addresses-that-a-visitor-picks).",
  why: "A visitor can make the service call hosts that only it can reach, such as internal services.",
  fix: "Allow only known hosts, or sign the addresses that the service hands out and check the signature.",
  async check(facts) {
    const { sources } = await facts.program();
    return chosenAddressHits(facts, ["http"], ({ effect, origin, name, place }) => {
      if (origin.hasPrefix) return undefined;
      const harm = {
        deed: `sends a request (${place}) to the address that its caller gives in ${name}`,
        fix: `Before ${place}, refuse ${name} unless its host is on a list of your own, and turn off redirects for that client.`,
      };
      if (effect.name.startsWith("POST "))
        return { ...harm, severity: "medium", because: "it posts there, as a callback that callers may ask for does" };
      const [filter] = mentionsOf(
        sources.filter(({ file }) => roleOf(file) === "source"),
        ["ConnectCallback"],
      );
      return filter
        ? {
            ...harm,
            severity: "medium",
            because: `a ConnectCallback in ${filter.source.file.name} may refuse internal hosts`,
          }
        : { ...harm, severity: "high" };
    });
  },
});
