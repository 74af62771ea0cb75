import { resolve } from "node:path";
import { warnOfUnseenCode } from "@skillwright/csharp";
import { Keeper, namesInList, Program, type SyntaxEngine } from "@skillwright/program";
import { type Checkout, InputError, isWithin, type Location } from "@skillwright/repo";
import { entryPointsOf } from "../entry-points.ts";
import { productCodeOf } from "../product-code.ts";
import { isRequest } from "./routes-named.ts";
import type { Trace } from "./trace.ts";
import { type Question, Tracer } from "./tracer.ts";

export interface TraceArguments extends Omit<Question, "isInScope"> {
  path: string;
  symbols: readonly string[] | undefined;
}

interface Opened {
  program: Program;
  tracer: Tracer;
  /** Has what the search for entry points could not understand. */
  mapping: Checkout;
}

/** A trace holds on to the files of its steps anyway. */
const CHARACTERS_KEPT = 16_000_000;

const keeper = new Keeper<Opened>();

/** In the repository that holds `path`. A live server binds it once for as long as it stays the same. */
export async function traceIn(
  checkout: Checkout,
  engine: SyntaxEngine,
  { path, symbols, ...question }: TraceArguments,
): Promise<Trace> {
  const place = checkout.roots.locate(path);
  const top = checkout.roots.topOf(place);
  const isInScope = (each: string) => isWithin(place.absolute, resolve(checkout.roots.first, each));
  const traceFrom = (start: Location) =>
    keeper.use(
      checkout,
      [start.absolute, symbols],
      (kept) => open(kept, start, engine, symbols),
      async ({ program, tracer, mapping }) => {
        if (!program.sources.some((source) => isInScope(source.path))) return undefined;
        const trace = await tracer.trace({ ...question, isInScope });
        if (question.direction === "to" || namesInList(question.start).some(isRequest))
          for (const warning of mapping.warnings) checkout.warn(warning);
        const paths = [...new Set(trace.steps.map((step) => step.path))].sort();
        warnOfUnseenCode(
          checkout,
          paths.flatMap((each) => program.source(each)?.parsed ?? []),
          [],
        );
        return trace;
      },
    );
  // A folder that git ignores is part of a program only when that is opened there.
  const trace = (await traceFrom(top)) ?? (await traceFrom(place));
  if (!trace) throw new InputError(`There are no C# files to read in "${place.path}".`);
  return trace;
}

async function open(
  checkout: Checkout,
  start: Location,
  engine: SyntaxEngine,
  symbols: TraceArguments["symbols"],
): Promise<Opened> {
  const program = await Program.open(checkout, start, engine, { symbols, charactersKept: CHARACTERS_KEPT });
  const listed = await checkout.files(start.absolute, { extensions: [".cs", ".csx"] });
  const code = productCodeOf(checkout, program, listed);
  const mapping = checkout.aside();
  return { program, mapping, tracer: new Tracer(code, () => entryPointsOf({ ...code, checkout: mapping })) };
}
