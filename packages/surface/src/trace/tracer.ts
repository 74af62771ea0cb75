import { namesInList, qualifiedNameOf, remembered, type TypeSymbol } from "@skillwright/program";
import { InputError } from "@skillwright/repo";
import type { EntryPoint, Handler } from "../framework.ts";
import type { ProductCode } from "../product-code.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { CallGraph } from "./call-graph.ts";
import { CallerFinder } from "./callers.ts";
import { frameOn } from "./entering.ts";
import { heirNamed, membersOf, symbolsMeant } from "./members-named.ts";
import { type CodeReach, type LineRun, reachOf } from "./reach.ts";
import { endpointsNamed, isRequest } from "./routes-named.ts";
import { type Routine, symbolOf } from "./routine.ts";
import { codeOfSteps } from "./step-code.ts";
import { distinct, MAX_STEPS, placeIn, type TraceStep } from "./step-tree.ts";
import { DEFAULT_DEPTH, emptyTrace, type Trace } from "./trace.ts";
import { type DownwardTrace, traceDown } from "./trace-down.ts";
import { briefOf, traceUp } from "./trace-up.ts";

export interface Question {
  direction: "from" | "to";
  /** A symbol, `METHOD /route`, or `File.cs:line`, or several with commas between them. */
  start: string;
  depth: number;
  /** With the source of the steps that matter most. */
  code?: boolean | undefined;
  /** Whether a file may hold the start. The trace itself goes wherever the calls do. */
  isInScope(path: string): boolean;
}

type Starts =
  { routines: Routine[]; endpoints?: EndpointEntry[]; heirs?: [Routine, TypeSymbol][] } | Pick<Trace, "candidates">;
type EndpointEntry = Extract<EntryPoint, { endpoint: unknown }>;

/** What a handler does. */
export interface HandlerOutcome extends Pick<Trace, "effects" | "gaps">, Pick<DownwardTrace, "addresses" | "calls"> {
  /** Every call was followed, so it has no other effects that we know how to see. */
  isComplete: boolean;
  /** The handler comes first. An effect's `step` is an index here. */
  steps: readonly TraceStep[];
}

/** Answers any number of questions about one state of a repository, and shares the work between them. */
export class Tracer {
  readonly #graph: CallGraph;
  readonly #outcomes = new Map<Routine, Map<string, HandlerOutcome>>();
  #entries: { all: readonly EntryPoint[]; byRoutine?: Map<Routine, EntryPoint[]> } | undefined;
  #finder: CallerFinder | undefined;

  /** The entry points are asked for only by a question that needs them. */
  constructor(
    private readonly code: ProductCode,
    private readonly findEntryPoints: () => Promise<readonly EntryPoint[]>,
  ) {
    this.#graph = new CallGraph(code);
  }

  async trace(question: Question): Promise<Trace> {
    const starts: Starts[] = [];
    for (const start of namesInList(question.start)) starts.push(await this.#startsOf({ ...question, start }));
    const candidates = starts.flatMap((each) => ("candidates" in each ? each.candidates : []));
    if (candidates.length > 0) return { ...emptyTrace(), candidates };
    const routines = [...new Set(starts.flatMap((each) => ("routines" in each ? each.routines : [])))];
    const endpoints = starts.flatMap((each) => ("routines" in each && each.endpoints) || []);
    if (question.direction === "to")
      return this.#up(
        routines,
        question.depth,
        new Map(starts.flatMap((each) => ("routines" in each && each.heirs) || [])),
      );
    const { trace, steps } = await this.#down(routines, question.depth);
    if (question.code) trace.code = codeOfSteps(steps, trace);
    const roots = trace.steps.flatMap(({ depth }, index) => (depth === 0 ? index : []));
    const stepOf = ({ handler }: EntryPoint) => roots[routines.indexOf(this.#routineOf(handler) as Routine)];
    return { ...trace, endpoints: endpoints.map((entry) => ({ ...briefOf(entry), step: stepOf(entry) ?? 0 })) };
  }

  /** An entry point whose code is not in the repository has no effects that we see, and is not complete. */
  async outcomeOf(handler: Handler | undefined, depth = DEFAULT_DEPTH, maxSteps = MAX_STEPS): Promise<HandlerOutcome> {
    const routine = this.#routineOf(handler);
    if (!routine) return { effects: [], gaps: [], isComplete: false, steps: [], addresses: [], calls: [] };
    const byLimits = remembered(this.#outcomes, routine, () => new Map<string, HandlerOutcome>());
    const limits = `${depth} ${maxSteps}`;
    const known = byLimits.get(limits);
    if (known) return known;
    const { trace, ...code } = await this.#down([routine], depth, maxSteps);
    const { effects, gaps } = trace;
    const isComplete =
      gaps.length === 0 && !effects.some(({ kind, uncertain }) => uncertain && kind === "database-read");
    return remembered(byLimits, limits, () => ({ effects, gaps, isComplete, ...code }));
  }

  /** The handlers of messages, each with the name of its message. */
  async consumers(): Promise<{ name: string; handler: Handler }[]> {
    const all = await this.#graph.links.messages.consumers();
    return all.flatMap(({ type, handler }) => (handler ? { name: simpleNameOf(type), handler } : []));
  }

  /** What reaches each piece of code on some lines. `budget` is about how many characters of code the search may read. */
  async reachOf(lines: readonly LineRun[], budget: number): Promise<CodeReach[]> {
    return reachOf({ graph: this.#graph, ...(await this.#wayUp()) }, lines, budget);
  }

  #down(routines: readonly Routine[], depth: number, maxSteps = MAX_STEPS): Promise<DownwardTrace> {
    return traceDown(
      this.#graph,
      routines.map((routine) => frameOn(routine, undefined)),
      depth,
      maxSteps,
    );
  }

  async #up(routines: readonly Routine[], depth: number, heirs: ReadonlyMap<Routine, TypeSymbol>): Promise<Trace> {
    const { finder, entriesOf } = await this.#wayUp();
    return traceUp(this.#graph, finder, entriesOf, routines, depth, { heirs });
  }

  async #wayUp() {
    const entries = await this.#entryPoints();
    if (!entries.byRoutine) {
      entries.byRoutine = new Map();
      for (const entry of entries.all) {
        const routine = this.#routineOf(entry.handler);
        if (routine) remembered(entries.byRoutine, routine, () => []).push(entry);
      }
    }
    const { byRoutine } = entries;
    this.#finder ??= new CallerFinder(this.#graph, (routine) => byRoutine.has(routine));
    return { finder: this.#finder, entriesOf: (routine: Routine) => byRoutine.get(routine) ?? [] };
  }

  async #entryPoints() {
    this.#entries ??= { all: await this.findEntryPoints() };
    return this.#entries;
  }

  #routineOf(handler: Handler | undefined): Routine | undefined {
    return handler && this.#graph.links.routines.of(handler);
  }

  async #startsOf({ start, isInScope }: Question): Promise<Starts> {
    const [, path, line] = /^(.+\.csx?):(\d+)$/i.exec(start) ?? [];
    if (path) return { routines: [this.#routineAt(path, Number(line))] };
    return isRequest(start) ? this.#handlersOf(start, isInScope) : this.#membersCalled(start, isInScope);
  }

  async #handlersOf(request: string, isInScope: Question["isInScope"]): Promise<Starts> {
    const { all } = await this.#entryPoints();
    const inScope = all.flatMap((entry) => ("endpoint" in entry && isInScope(entry.endpoint.path) ? entry : []));
    const endpoints = endpointsNamed(inScope, request);
    const routines = [...new Set(endpoints.flatMap(({ handler }) => this.#routineOf(handler) ?? []))];
    const kinds = new Set(endpoints.map(({ endpoint }) => `${endpoint.project} ${endpoint.method}`));
    if (routines.length === 0) {
      const { path, line } = (endpoints[0] as EndpointEntry).endpoint;
      throw new InputError(
        `"${request}" is mapped at ${path}:${line}, but its handler is not code of this repository.`,
      );
    }
    if (kinds.size === 1 || routines.length === 1) return { routines, endpoints };
    return { candidates: routines.map((routine) => ({ symbol: symbolOf(routine), ...placeIn(routine, routine.at) })) };
  }

  #membersCalled(name: string, isInScope: Question["isInScope"]): Starts {
    const { program } = this.code;
    const symbols = symbolsMeant(program, name, isInScope);
    const keyOf = (symbol: (typeof symbols)[number]) =>
      `${qualifiedNameOf(symbol)} ${program.projectOf(symbol.places[0]?.source.path ?? "")?.path}`;
    const different = distinct(symbols, keyOf);
    if (different.length > 1) {
      const candidates = different.flatMap((symbol) =>
        symbol.places.slice(0, 1).map((place) => ({ symbol: qualifiedNameOf(symbol), ...program.locate(place) })),
      );
      return { candidates };
    }
    const { routines } = this.#graph.links;
    const found = symbols.flatMap(membersOf).flatMap((member) => {
      const own = [routines.of(member, "get") ?? [], routines.of(member, "set") ?? []].flat();
      return own.length > 0 ? own : (routines.declarationOf(member) ?? []);
    });
    if (found.length === 0)
      throw new InputError(`"${name}" has no methods. For its uses, call find_csharp_symbols with uses.`);
    const heirs = found.flatMap((routine): [Routine, TypeSymbol][] => {
      const heir = heirNamed(program, name, routine.member);
      return heir ? [[routine, heir]] : [];
    });
    return { routines: [...new Set(found)], heirs };
  }

  /** What is declared on a line, or else what holds it. This names one overload, a local function or a lambda. */
  #routineAt(typed: string, line: number): Routine {
    const { checkout, program } = this.code;
    const { routines } = this.#graph.links;
    const file = program.file(checkout.roots.locate(typed).path);
    const lineOf = (at: number) => file?.source.lines.lineAt(at) ?? 0;
    const around = file?.members.filter(({ syntax }) => lineOf(syntax.start) <= line && line <= lineOf(syntax.end));
    const member = around?.find(({ syntax }) => lineOf(syntax.at) === line) ?? around?.[0];
    if (!file || !member) throw new InputError(`No member of a C# type is at ${typed}:${line}.`);
    const isOwn = lineOf(member.syntax.at) === line && member.form !== "top-level";
    const inner = isOwn ? undefined : routines.nestedIn(member).find(({ at }) => lineOf(at) === line);
    return inner ?? routines.of(member) ?? routines.of(member, "set") ?? (routines.declarationOf(member) as Routine);
  }
}
