import { applyEdits, type Edit, type Range } from "@skillwright/edits";
import { diffOf } from "@skillwright/edits/diff";
import { byPath, type Checkout, LineMap, lineAt, redactSecrets } from "@skillwright/repo";
import type { Blocker, PinChange, Remark, UpgradePlan } from "./schema.ts";

type Planned = Edit & Pick<PinChange, "kind" | "name">;

/** A plan while it is made: the edits of each file, and what a person must see to. */
export class PlanDraft {
  readonly #texts = new Map<string, string>();
  readonly #edits = new Map<string, Planned[]>();
  readonly #blockers = new Map<string, Blocker>();
  readonly #review = new Map<string, Remark>();

  constructor(
    readonly checkout: Checkout,
    /** Whether the caller lets a file be changed. */
    readonly mayEdit: (path: string) => boolean,
  ) {}

  textOf(path: string): string {
    const text = this.#texts.get(path) ?? this.checkout.text(this.checkout.roots.locate(path)) ?? "";
    this.#texts.set(path, text);
    return text;
  }

  /** Several readers may find one pin. The first to edit it wins. */
  edit(path: string, kind: PinChange["kind"], range: Range, text: string, name?: string): void {
    const isSame = this.textOf(path).slice(range.start, range.end) === text;
    if (isSame || !this.mayEdit(path) || this.isEdited(path, range)) return;
    this.#edits.set(path, [...(this.#edits.get(path) ?? []), { start: range.start, end: range.end, text, kind, name }]);
  }

  isEdited(path: string, { start, end }: Range, kind?: PinChange["kind"]): boolean {
    const edits = this.#edits.get(path) ?? [];
    return edits.some((edit) => edit.start < end && start < edit.end && edit.kind === (kind ?? edit.kind));
  }

  placeOf(path: string, offset: number): Pick<Remark, "path" | "line"> {
    return { path, line: lineAt(this.textOf(path), offset) };
  }

  block(
    { path, line }: Pick<Remark, "path" | "line">,
    id: string,
    message: string,
    severity: Blocker["severity"] = "error",
  ) {
    this.#blockers.set(`${path}:${line} ${message}`, { path, line, id, message: redactSecrets(message), severity });
  }

  remark({ path, line }: Pick<Remark, "path" | "line">, id: string, message: string): void {
    if (this.mayEdit(path))
      this.#review.set(`${path}:${line} ${message}`, { path, line, id, message: redactSecrets(message) });
  }

  finish(): Pick<UpgradePlan, "edited" | "blockers" | "review"> {
    const edited = Array.from(this.#edits, ([path, edits]) => {
      const before = this.textOf(path);
      const lines = new LineMap(before);
      const changes = edits
        .toSorted((a, b) => a.start - b.start)
        .map(({ kind, name, start, end, text }) => {
          return { kind, ...lines.positionAt(start), from: before.slice(start, end), to: text, ...(name && { name }) };
        });
      if (this.checkout.notes.lossy.has(path)) {
        const message =
          "It is not UTF-8, so an edit would damage it. Save it as UTF-8, or leave it out with `exclude`.";
        this.block({ path, line: changes[0]?.line ?? 1 }, "not-utf-8", message);
      }
      return { path, changes, diff: diffOf(before, applyEdits(before, edits, path)) };
    });
    const inOrder = (a: Remark, b: Remark) => byPath(a, b) || a.line - b.line;
    return {
      edited: edited.sort(byPath),
      blockers: [...this.#blockers.values()].sort(inOrder),
      review: [...this.#review.values()].sort(inOrder),
    };
  }
}
