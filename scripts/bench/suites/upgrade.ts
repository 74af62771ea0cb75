import { execute, node } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer } from "../../workspace.ts";
import { DISCARD_OUTPUT, sideBySide } from "../measure.ts";

/** A repository that is on the target already would cost next to nothing. */
const PLANS = [
  ["eShopOnWeb", "net10.0"],
  ["eShop", "net11.0"],
  ["jellyfin", "net11.0"],
] as const;

export default async function* upgrade(repository: Repositories): AsyncGenerator<Result> {
  for (const [name, to] of PLANS) {
    const run = (command: string, ...flags: string[]) =>
      execute(
        node(builtServer("project-analysis"), command, repository(name), "--offline", "--json", ...flags),
        DISCARD_OUTPUT,
      );
    yield await sideBySide({
      what: `Plan for ${name} to ${to}`,
      ours: () => run("plan-upgrade", "--to", to),
      peer: { name: "its debt report", work: () => run("assess-tech-debt") },
      target: 1,
      rounds: 3,
    });
  }
}
