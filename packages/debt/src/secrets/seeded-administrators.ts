// A seeder's password is for development, unless the product runs that seeder wherever it is deployed.
import type { Program } from "@skillwright/program";
import type { Facts } from "../collect.ts";
import { callersOf } from "../security/callers.ts";
import { conditionsAround, covers, memberAround, nodesAround } from "../security/code-around.ts";
import { type PlaceOfUse, runsOnlyInDevelopment } from "../security/excuses.ts";
import type { PlacedSecret } from "./placed.ts";

const MAX_CALLS = 4;
const START_UP = /^(?:Main|<top-level>|Configure|Configuration|Application_Start|StartAsync|ExecuteAsync)$/;

/** The secrets of a C# file, with those administrators' passwords marked that start-up code leads to. */
export async function withSeedersFollowed(
  facts: Facts,
  path: string,
  secrets: PlacedSecret[],
): Promise<PlacedSecret[]> {
  if (!secrets.some(({ makesAdministrator }) => makesAdministrator)) return secrets;
  const program = await facts.program();
  const file = program.file(path);
  return secrets.map((secret) =>
    file && secret.makesAdministrator
      ? { ...secret, runsEverywhere: runsAtStart(program, { file, at: secret.start }, 0) }
      : secret,
  );
}

function runsAtStart(program: Program, use: PlaceOfUse, depth: number): boolean {
  const { file, at } = use;
  const member = memberAround(file, at);
  if (!member || depth > MAX_CALLS || runsOnlyInDevelopment(use)) return false;
  // The seeder itself asks whether its work is done. A caller's condition is a setting or a command-line switch.
  if (depth > 0 && conditionsAround(file, at).some(({ isExit }) => !isExit)) return false;
  const local = nodesAround(file, at).findLast((node) => node.kind === "function" && covers(node, at));
  if (local?.kind === "function")
    return file
      .calls([local.at])
      .some((call) => call.target?.syntax.at === local.at && runsAtStart(program, { file, at: call.at }, depth + 1));
  if (START_UP.test(member.name)) return true;
  return callersOf(program, member).some((call) => runsAtStart(program, { file: call.file, at: call.at }, depth + 1));
}
