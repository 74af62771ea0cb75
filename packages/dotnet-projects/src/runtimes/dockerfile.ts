import type { Range } from "@skillwright/edits";
import { LineMap } from "@skillwright/repo";
import { DockerfileParser, From } from "dockerfile-ast";

/** Text with, for each character, the offset in the file that it came from. */
export interface TracedText {
  text: string;
  offsets: number[];
}

export interface Dockerfile {
  /** What its stages start from, other than earlier stages. */
  images: (TracedText & { isFinal: boolean })[];
  /** The arguments of the last stage's `ENTRYPOINT` and `CMD`. */
  started: string[];
  /** The arguments of its `RUN` and `COPY` instructions. */
  commands: string[];
}

const VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})/dg;
/** Arguments that each use the one before twice would double without end. */
const LONGEST = 1000;

export function readDockerfile(text: string): Dockerfile {
  const parsed = DockerfileParser.parse(text);
  const lines = new LineMap(text);
  type Position = { line: number; character: number };
  const offsetOf = ({ line, character }: Position) => lines.startOf(line + 1) + character;
  const values = new Map<string, TracedText>();
  const valueAt = (range: Record<"start" | "end", Position>) =>
    expanded(unquoted(text, { start: offsetOf(range.start), end: offsetOf(range.end) }), values);

  // Only an ARG before the first FROM can be used in a FROM.
  for (const property of parsed.getInitialARGs().flatMap((arg) => arg.getProperties())) {
    const range = property.getValueRange();
    if (range) values.set(property.getName(), valueAt(range));
  }
  const images: TracedText[] = [];
  const stages = new Map<string, TracedText>();
  const file: Omit<Dockerfile, "images"> = { started: [], commands: [] };
  let last: TracedText | undefined;
  for (const instruction of parsed.getInstructions()) {
    const range = instruction instanceof From && instruction.getImageRange();
    if (range) {
      const written = valueAt(range);
      last = stages.get(written.text.toLowerCase()) ?? written;
      if (last === written) images.push(written);
      stages.set(instruction.getBuildStage()?.toLowerCase() ?? "", last);
      file.started = [];
    }
    const keyword = instruction.getKeyword();
    const list =
      keyword === "RUN" || keyword === "COPY"
        ? file.commands
        : keyword === "ENTRYPOINT" || keyword === "CMD"
          ? file.started
          : [];
    list.push(instruction.getArgumentsContent() ?? "");
  }
  return { ...file, images: images.map((image) => ({ ...image, isFinal: image === last })) };
}

/** Where a part of it is written. Undefined when that is pieced together from several places. */
export function rangeIn({ offsets }: TracedText, start: number, end: number): Range | undefined {
  const part = offsets.slice(start, end);
  const [first] = part;
  const isWhole = first !== undefined && part.every((offset, index) => offset === first + index);
  return isWhole ? { start: first, end: first + part.length } : undefined;
}

function unquoted(text: string, { start, end }: Range): TracedText {
  const offsets = Array.from({ length: Math.min(end - start, LONGEST) }, (_, index) => start + index).filter(
    (offset) => text[offset] !== '"' && text[offset] !== "'",
  );
  return { text: offsets.map((offset) => text[offset]).join(""), offsets };
}

/** A variable with no value is left as it is written. */
function expanded(written: TracedText, values: ReadonlyMap<string, TracedText>): TracedText {
  const pieces: TracedText[] = [];
  let done = 0;
  for (const { 0: whole, 1: bare, 2: braced, index, indices } of written.text.matchAll(VARIABLE)) {
    const given = values.get(bare ?? braced ?? "");
    const fallback = indices?.[3] && sliceOf(written, ...indices[3]);
    const value = given?.text ? given : (fallback ?? given);
    if (value === undefined) continue;
    pieces.push(sliceOf(written, done, index), value);
    done = index + whole.length;
  }
  pieces.push(sliceOf(written, done));
  const joined = { text: pieces.map(({ text }) => text).join(""), offsets: pieces.flatMap(({ offsets }) => offsets) };
  return sliceOf(joined, 0, LONGEST);
}

function sliceOf({ text, offsets }: TracedText, start: number, end?: number): TracedText {
  return { text: text.slice(start, end), offsets: offsets.slice(start, end) };
}
