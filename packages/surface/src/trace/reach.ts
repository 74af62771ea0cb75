/** What reaches each of many pieces of code, within one budget. */
import { mentionsOf, type ProgramSource, sourcesThatSee } from "@skillwright/program";
import type { EntryPoint } from "../framework.ts";
import { isSetting } from "../start-up/builders.ts";
import type { CallGraph } from "./call-graph.ts";
import type { CallerFinder } from "./callers.ts";
import { type Routine, symbolOf } from "./routine.ts";
import { placeIn } from "./step-tree.ts";
import { isTest, isTestCode } from "./tests.ts";
import { DEFAULT_DEPTH, type Trace } from "./trace.ts";
import { traceUp } from "./trace-up.ts";

/** What it costs to look for a name, and to bind one place that has it, in characters of a file that is read. */
const [LEAST_OF_SEARCH, OF_PLACE] = [3000, 1000];

export interface LineRun {
  path: string;
  first: number;
  last: number;
}

export interface CodeReach extends Pick<Trace, "endpoints" | "tests"> {
  symbol: string;
  path: string;
  line: number;
  kind: "test" | "test code" | "start-up" | "logic" | "declaration";
  /** Some of its callers were not looked for. */
  isCut: boolean;
  /** It, or something that calls it, has its name in a place that could not be bound. */
  isUnsure: boolean;
}

interface WayUp {
  graph: CallGraph;
  finder: CallerFinder;
  entriesOf(routine: Routine): readonly EntryPoint[];
}

export async function reachOf(way: WayUp, stretches: readonly LineRun[], budget: number): Promise<CodeReach[]> {
  const { graph, finder, entriesOf } = way;
  const { program, checkout } = graph.code;
  const found = await checkout.map("Finding changed code", stretches, (stretch) => routinesIn(way, stretch));
  const starts = [...new Set(found.flat())];
  const searched = await searchFrom(way, starts, budget);
  const reaches: CodeReach[] = [];
  for (const routine of starts) {
    const own = { symbol: symbolOf(routine), ...placeIn(routine, routine.at) };
    if (isTest(program, routine.member)) {
      reaches.push({
        ...own,
        kind: "test",
        endpoints: [],
        tests: [{ ...own, step: 0 }],
        isCut: false,
        isUnsure: false,
      });
      continue;
    }
    const maySearch = (each: Routine) => searched.has(each);
    const { endpoints, tests, gaps } = await traceUp(graph, finder, entriesOf, [routine], DEFAULT_DEPTH, { maySearch });
    const kind = isTestCode(program, own.path) ? "test code" : kindOf(routine);
    const has = (reason: string) => gaps.some((gap) => gap.reason === reason);
    reaches.push({ ...own, kind, endpoints, tests, isCut: has("limit"), isUnsure: has("unbound") });
  }
  return reaches;
}

function kindOf({ form, member }: Routine): CodeReach["kind"] {
  if (form === "declaration") return "declaration";
  const setsUp =
    member.form === "top-level" || member.name === "Main" || member.parameters.some(({ type }) => isSetting(type));
  return form === "member" && setsUp ? "start-up" : "logic";
}

/** A lambda that handles requests is a routine apart from the code that maps it. */
function routinesIn({ graph, finder }: WayUp, { path, first, last }: LineRun): Routine[] {
  const file = graph.code.program.file(path);
  if (!file) return [];
  const { routines } = graph.links;
  const lineOf = (at: number) => file.source.lines.lineAt(at);
  const overlaps = ({ start, end }: { start: number; end: number }) => lineOf(start) <= last && first <= lineOf(end);
  return file.members.flatMap((member) => {
    if (!overlaps(member.syntax)) return [];
    const inner = routines
      .nestedIn(member)
      .filter((each) => overlaps(each) && finder.around(path, each.start) === each);
    if (inner.some(({ start, end }) => lineOf(start) < first && last <= lineOf(end))) return inner;
    const own = [routines.of(member, "get") ?? [], routines.of(member, "set") ?? []].flat();
    return [...inner, ...(own.length > 0 ? own : [routines.declarationOf(member) ?? []].flat())];
  });
}

/** The nearest first. One that would cost more than is left of the budget is passed over. */
async function searchFrom({ graph, finder }: WayUp, starts: readonly Routine[], budget: number) {
  const { program, checkout } = graph.code;
  const queue = [...starts];
  const queued = new Set(queue);
  const searched = new Set<Routine>();
  const bound = new Set<ProgramSource>();
  let left = budget;
  await checkout.map("Tracing callers", queue, (routine) => {
    const { member, form } = routine;
    if (isTest(program, member) || left < LEAST_OF_SEARCH) return;
    const name = member.form === "constructor" ? member.owner.name : member.name;
    const isNamed = form !== "lambda" && form !== "function" && /^\w+$/.test(name);
    const mentions = isNamed ? mentionsOf(sourcesThatSee(program, member), [name]) : [];
    const fresh = mentions.map(({ source }) => source).filter((source) => !bound.has(source));
    const places = mentions.reduce((sum, { offsets }) => sum + offsets.length, 0);
    const cost = fresh.reduce((sum, { text }) => sum + text.length, LEAST_OF_SEARCH + places * OF_PLACE);
    const fits = cost <= left;
    left -= fits ? cost : LEAST_OF_SEARCH;
    if (!fits) return;
    for (const source of fresh) bound.add(source);
    searched.add(routine);
    for (const { routine: caller } of finder.of(routine).callers) {
      if (!queued.has(caller)) queue.push(caller);
      queued.add(caller);
    }
  });
  return searched;
}
