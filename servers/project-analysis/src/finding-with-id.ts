import { check, conventionBreaches } from "@skillwright/conventions/check";
import { assess } from "@skillwright/debt/assess";
import { review } from "@skillwright/debt/review";
import { smellsAt } from "@skillwright/debt/smells-at";
import { bareId, isFindingId, type SavedFinding } from "@skillwright/findings";
import { InputError, type Location } from "@skillwright/repo";
import type { Context } from "@skillwright/tool-kit";
import type { NetworkFlags } from "./network-settings.ts";

/** Looks among the saved findings or, without those, runs each command that gives findings until one has it. */
export async function findingWithId(
  id: string,
  { absolute: path }: Location,
  context: Context<NetworkFlags>,
  { saved, since }: { saved?: readonly SavedFinding[] | undefined; since?: string | undefined },
): Promise<SavedFinding & { id: string }> {
  if (!isFindingId(id))
    throw new InputError(`"${id}" is not a finding's id, which has eight letters and digits, as in #d7zddsua.`);
  const runs = saved
    ? [async () => ({ findings: saved })]
    : [
        ...(since ? [() => review({ path, since }, context, conventionBreaches)] : []),
        () => assess(path, {}, context),
        () => smellsAt(context.checkout, path),
        () => check(context.checkout, { path }),
      ];
  for (const run of runs) {
    const { findings } = await run();
    // An id from a fleet's report may have a suffix that it lacks in its own repository.
    const found = findings.find((each) => each.id === id) ?? findings.find((each) => each.id === bareId(id));
    if (found) return { ...found, id };
  }
  throw new InputError(
    saved
      ? `That report has no finding #${id}.`
      : `No finding here has the id #${id}. If it came from review-change, add its --since. If it came from a run with other flags, such as --coverage, save that run as JSON and give it as --report.`,
  );
}
