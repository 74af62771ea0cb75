import { lstatSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { applyEdits, decode, type Edit } from "@skillwright/edits";
import { diffOf } from "@skillwright/edits/diff";
import type { FileChange } from "@skillwright/edits/transaction";
import { ancestry, type Checkout, InputError, type Location } from "@skillwright/repo";
import type { EditorConfig } from "../declared/editorconfig.ts";
import { conform } from "./conform.ts";
import type { ServicePlan } from "./report.ts";
import type { Parser } from "./syntax.ts";

/** An existing file, as it was read and as it will be. */
interface Edited {
  file: Location;
  text: string;
  result: string;
}

interface Spot {
  path: string;
  line?: number;
}

/** All that a plan would write, and what it leaves to people. Nothing here touches the disk. */
export class Draft {
  readonly decisions: string[] = [];
  readonly nextSteps: ServicePlan["nextSteps"] = [];
  readonly faults: ServicePlan["faults"] = [];
  readonly #created = new Map<string, { text: string; mode: number | undefined }>();
  readonly #edits = new Map<string, Edited>();

  constructor(
    private readonly checkout: Checkout,
    private readonly editorConfig: EditorConfig,
    private readonly parser: Parser,
    private readonly lineBreak: string,
  ) {}

  create(absolute: string, text: string, mode?: number): void {
    const { roots } = this.checkout;
    const path = roots.display(absolute);
    const existing = ancestry(absolute).find((each) => lstatSync(each, { throwIfNoEntry: false })) ?? absolute;
    if (existing === absolute) throw new InputError(`${path} exists, and nothing is overwritten. Choose another name.`);
    if (!roots.find(existing)) throw new InputError(`${path} would lie outside the allowed root.`);
    // A new file is UTF-8, whatever its original was.
    const declared = text.replace(/^(\uFEFF?<\?xml[^>]*encoding=["'])(?!utf-8)[\w-]+/i, "$1utf-8");
    this.#created.set(absolute, {
      text: conform(this.parser, declared, path, this.editorConfig.optionsFor(absolute), this.lineBreak),
      mode,
    });
  }

  get created(): string[] {
    return [...this.#created.keys()];
  }

  /** The text that a new or edited file will have. Undefined for any other. */
  planned(absolute: string): string | undefined {
    return this.#created.get(absolute)?.text ?? this.#edits.get(absolute)?.result;
  }

  /** Gives a new file another text. */
  revise(absolute: string, change: (text: string) => string): void {
    const file = this.#created.get(absolute);
    if (file) this.create(absolute, change(file.text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")), file.mode);
  }

  get edited(): Location[] {
    return Array.from(this.#edits.values(), ({ file }) => file).filter((file) => this.isEdited(file));
  }

  /** `editsOf` is given the text with all earlier edits made. A file that cannot be changed becomes a next step. */
  edit(file: Location, editsOf: (text: string) => readonly Edit[]): void {
    const earlier = this.#edits.get(file.absolute);
    const text = earlier?.text ?? (this.checkout.roots.holding(file.absolute) && this.checkout.text(file));
    if (text === undefined) {
      this.leave("Add the new service here: the file could not be read or changed.", file);
      return;
    }
    const current = earlier?.result ?? text;
    this.#edits.set(file.absolute, { file, text, result: applyEdits(current, editsOf(current), file.path) });
  }

  isEdited({ absolute }: Location): boolean {
    const edit = this.#edits.get(absolute);
    return edit !== undefined && edit.result !== edit.text;
  }

  /** What is said twice of one file is said once, at the earlier line. */
  leave(text: string, place?: Spot): void {
    const same = this.nextSteps.find((other) => other.text === text && other.path === place?.path);
    if (!same) this.nextSteps.push(noteOf(text, place));
    else if (same.line) same.line = Math.min(same.line, place?.line ?? same.line);
  }

  /** Something that the plan's own check found wrong and could not mend. The answer shows it first. */
  fault(text: string, place?: Spot): void {
    const fault = noteOf(text, place);
    if (!this.faults.some((other) => isDeepStrictEqual(other, fault))) this.faults.push(fault);
  }

  finish(): Pick<ServicePlan, "created" | "edited"> & { changes: FileChange[] } {
    const creations = Array.from(this.#created, ([absolute, { text, mode }]) => {
      return { absolute, path: this.checkout.roots.display(absolute), content: text, original: null, mode };
    });
    const edits = [...this.#edits.values()]
      .filter(({ file }) => this.isEdited(file))
      .flatMap((edit) => this.#changeFor(edit));
    return {
      created: creations.map(({ path, content }) => ({ path, text: content })),
      edited: edits.map(({ path, diff }) => ({ path, diff })),
      changes: [...creations, ...edits],
    };
  }

  #changeFor({ file, text, result }: Edited) {
    const { absolute, path } = file;
    const { encode } = decode(readFileSync(absolute)) ?? {};
    if (encode) return { absolute, path, original: encode(text), content: encode(result), diff: diffOf(text, result) };
    this.leave("Add the new service here: the file is not UTF-8 or UTF-16, so it was not changed.", file);
    return [];
  }
}

function noteOf(text: string, place: Spot | undefined): ServicePlan["nextSteps"][number] {
  return { text, ...(place && { path: place.path, line: place.line ?? 1 }) };
}
