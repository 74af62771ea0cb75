import { execute, node } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer } from "../../workspace.ts";
import { DISCARD_OUTPUT, sideBySide } from "../measure.ts";

/** A repository that is on the target already would cost next to nothing, so each is read before its upgrade. */
const PLANS = [
  ["eShopOnWeb", "HEAD"],
  ["eShop", "318e037^"],
  ["jellyfin", "9e480f6efb^"],
] as const;

export default async function* upgrade(repository: Repositories): AsyncGenerator<Result> {
  for (const [name, commit] of PLANS) {
    const run = (command: string, ...flags: string[]) =>
      execute(
        node(
          builtServer("project-analysis"),
          command,
          repository(name),
          "--at",
          commit,
          "--offline",
          "--json",
          ...flags,
        ),
        DISCARD_OUTPUT,
      );
    yield await sideBySide({
      what: `Plan for ${name} to net10.0`,
      ours: () => run("plan-upgrade", "--to", "net10.0"),
      peer: { name: "its debt report", work: () => run("assess-tech-debt") },
      target: 1,
      rounds: 3,
    });
  }
}
