import { defineRule } from "@skillwright/findings/rule";
import { type ChosenAddress, chosenAddressHits, type Harm } from "../../access/chosen-addresses.ts";
import type { RepositoryRule } from "../../repository-rule.ts";

export const callerChosenFile = defineRule<RepositoryRule>({
  id: "caller-chosen-file",
  severity: "critical",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 73,
  reports:
    "An endpoint that anyone may call, and that reads, serves, writes or deletes a file whose path comes from the request. It is high where the value is appended to a folder, and medium where the code tests or alters it on the way. See [open endpoints](open-endpoints.md#files-that-a-visitor-picks).",
  why: "A visitor can reach any file that the service can, such as its settings and keys.",
  fix: "Take an id and look the path up, or resolve the path and check that it lies in the folder that is served.",
  check: (facts) => chosenAddressHits(facts, ["file-read", "file-write"], harmOf),
});

function harmOf({ effect, origin, name, place }: ChosenAddress): Harm {
  const { kind, operation, uncertain } = effect;
  const verb = operation === "delete" ? "deletes" : kind === "file-read" ? "reads" : uncertain ? "opens" : "writes";
  const isPart = origin.hasPrefix || origin.hasSuffix;
  const harm = {
    deed: `${verb} a file (${place}) whose path its caller ${isPart ? "can steer with `..`" : "sends"} in ${name}`,
    fix: `Pass the name in ${name} through \`Path.GetFileName\`. If it may name a subfolder, resolve the path with \`Path.GetFullPath\` before ${place}, and refuse one that does not start with the folder.`,
  };
  return origin.hasSuffix
    ? { ...harm, severity: "medium", because: "the code sets the end of the path, so only some files can be reached" }
    : { ...harm, severity: isPart ? "high" : "critical" };
}
