import { type Expression, lastNameOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { type BoundFile, mentionsOf } from "@skillwright/program";
import { servedBy, titleOf } from "../../access/endpoints.ts";
import { endpointTaking, openEndpointsOf } from "../../access/open-callers.ts";
import { shelterOf } from "../../access/shelter.ts";
import { lowered } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";
import { conditionsAround, nodesAround, textOf } from "../../security/code-around.ts";
import { Origins } from "../../security/origins.ts";

/** Each takes a path as its first argument. */
const OPENERS = `ReadAllText ReadAllTextAsync ReadAllBytes ReadAllBytesAsync ReadAllLines ReadAllLinesAsync ReadLines
  Open OpenRead OpenText FileStream FileInfo PhysicalFile`.split(/\s+/);
const OPENS_INFO = /\.Open(?:Read|Text)\(\)/;
/** A path to any file passes these. */
const ANY_PATH_PASSES = /[!=]=\s*null|\bis (?:not )?null|IsNullOr|\.Exists\(/;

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
    "An endpoint that anyone may call, and that opens a file whose whole path comes from the request. It is medium where the path is tested on the way. Only the endpoint's own source file is read, and a name that is joined to a folder is not reported.",
  why: "A visitor can read any file that the service can, such as its settings and keys.",
  fix: "Take an id and look the path up, or resolve the path and check that it lies in the folder that is served.",
  async check(facts) {
    const [program, served] = [await facts.program(), await servedBy(facts)];
    const open = openEndpointsOf(served);
    const sources = [...new Set(open.map(({ path }) => path))].flatMap((path) => program.source(path) ?? []);

    return mentionsOf(sources, OPENERS, "\\(").flatMap(({ source, offsets }) => {
      const file = program.file(source.path);
      if (!file) return [];
      return offsets.flatMap((at): DebtHit[] => {
        const path = pathOpenedAt(file, at);
        const origins = new Origins(program, "private methods").of(file, path);
        // What a call out of sight gives may have replaced the caller's text.
        if (!path || origins.some(({ kind }) => kind === "computed")) return [];
        const hits = origins.flatMap((origin): DebtHit | [] => {
          const endpoint = endpointTaking(origin, open);
          if (!endpoint || origin.kind !== "request" || origin.after !== undefined) return [];
          const doubt = { severity: "medium", because: "a test on the way may limit that" } as const;
          const isTested = origin.isChecked || isLimited(file, at, path);
          const grade = shelterOf(endpoint, served.endpoints, facts) ?? (isTested ? doubt : undefined);
          return {
            path: file.path,
            line: file.source.lines.lineAt(at),
            ...(grade && { severity: grade.severity, confidence: "review" }),
            message: `${titleOf(endpoint)} is open to anyone, and opens the file whose path its caller sends in ${origin.name}.${lowered(grade?.because)}`,
            subject: titleOf(endpoint),
          };
        });
        return hits.slice(0, 1);
      });
    });
  },
});

/** A `FileInfo` counts only in a source file that opens one. */
function pathOpenedAt(file: BoundFile, at: number): Expression | undefined {
  for (const node of nodesAround(file, at)) {
    if (node.kind !== "call" && node.kind !== "new") continue;
    const name = lastNameOf(node.kind === "call" ? node.callee : node.type);
    if (name?.start !== at) continue;
    const owner = file.callOf(node)?.target?.owner.fullName ?? "";
    const isOfFramework = /^(?:System\.IO\.File(?:Stream|Info)?$|Microsoft\.AspNetCore\.)/.test(owner);
    return isOfFramework && (name.name !== "FileInfo" || OPENS_INFO.test(file.source.text))
      ? node.args[0]?.value
      : undefined;
  }
  return undefined;
}

function isLimited(file: BoundFile, at: number, path: Expression): boolean {
  return conditionsAround(file, at)
    .map(({ test }) => textOf(file, test))
    .some((test) => test.includes(textOf(file, path)) && !ANY_PATH_PASSES.test(test));
}
