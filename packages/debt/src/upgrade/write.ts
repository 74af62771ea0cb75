import { applyEdits, decode } from "@skillwright/edits";
import { commit, contentOf } from "@skillwright/edits/transaction";
import { type Checkout, InputError, LineMap } from "@skillwright/repo";
import type { UpgradePlan } from "./schema.ts";

/** Makes all the edits of a plan, or none. Each file keeps its encoding and its line breaks. */
export function writeUpgrade({ roots }: Checkout, { edited }: UpgradePlan): void {
  if (roots.tree.commit) throw new InputError("--write needs the work tree. Leave out --at.");
  const changes = edited.map(({ path, changes }) => {
    const { absolute } = roots.locate(path);
    const original = contentOf(absolute);
    const decoded = original && decode(original);
    if (original && !decoded)
      throw new InputError(
        `${path} is not UTF-8, so an edit would damage it. Save it as UTF-8, or leave it out with --exclude. Nothing was changed.`,
      );
    const text = decoded?.text ?? "";
    const lines = new LineMap(text);
    const edits = changes.map(({ line, column, from, to }) => {
      const start = lines.startOf(line) + column - 1;
      if (!text.startsWith(from, start))
        throw new InputError(`${path} has changed since it was read. Nothing was changed.`);
      return { start, end: start + from.length, text: to };
    });
    return { absolute, path, original, content: decoded?.encode(applyEdits(text, edits, path)) ?? "" };
  });
  commit(changes);
}
