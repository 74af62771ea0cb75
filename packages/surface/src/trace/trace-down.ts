/** What happens when something is called. */
import type { Type } from "@skillwright/program";
import type { BoundOperand, Effect } from "../effects/effect.ts";
import { trackedAmong } from "../effects/tracked-changes.ts";
import type { CallGraph } from "./call-graph.ts";
import { choiceAmong, type Jump } from "./expansion.ts";
import { keyOf, type TraceFrame } from "./frame.ts";
import { type Routine, symbolOf } from "./routine.ts";
import { distinct, firstStep, placeIn, type TraceStep, treeOf } from "./step-tree.ts";
import { emptyTrace, type Gap, type Trace } from "./trace.ts";

/** A routine is traced for this many different receivers and arguments, and after that only for new type arguments. */
const MAX_FRAMES = 12;

interface Visit extends TraceStep {
  frame: TraceFrame;
  /** A file of the service in which it runs: where the trace began, or where a message last arrived. */
  home: string;
  isForwarding: boolean;
}

interface Found {
  effect: Effect;
  visit: Visit;
  at: number;
}

/** A value that says which file is used, or where a request goes. */
export interface TracedAddress extends BoundOperand {
  effect: Pick<Effect, "kind" | "name" | "operation" | "uncertain" | "moved">;
  step: TraceStep;
}

/** `at` is an offset in the file of `from`. */
interface TracedCall {
  from: Routine;
  at: number;
  to: Routine;
}

/** A trace, and the code behind each of its steps. */
export interface DownwardTrace {
  trace: Trace;
  steps: TraceStep[];
  addresses: TracedAddress[];
  /** Also those of a routine that is a step under another caller. */
  calls: TracedCall[];
}

export async function traceDown(
  graph: CallGraph,
  starts: readonly TraceFrame[],
  maxDepth: number,
  maxSteps: number,
): Promise<DownwardTrace> {
  const walk = new Descent(graph, maxDepth, maxSteps);
  for (const frame of starts)
    walk.add({ ...firstStep(frame.routine), frame, home: frame.routine.file.path, isForwarding: false });
  // The list grows while it is gone through.
  await graph.code.checkout.map("Tracing calls", walk.visits, (visit) => walk.expand(visit));
  return walk.result();
}

class Descent {
  readonly visits: Visit[] = [];
  readonly #seen = new Set<string>();
  readonly #frames = new Map<Routine, number>();
  readonly #effects: Found[] = [];
  readonly #vague: Found[] = [];
  readonly #changes: { type: Type; visit: Visit; at: number }[] = [];
  readonly #gaps: Gap[] = [];
  readonly #calls: TracedCall[] = [];

  constructor(
    private readonly graph: CallGraph,
    private readonly maxDepth: number,
    private readonly maxSteps: number,
  ) {}

  add(visit: Visit): void {
    const { routine, depth } = visit;
    const count = this.#frames.get(routine) ?? 0;
    if (this.#seen.has(keyOf(visit.frame))) return;
    const frame = count < MAX_FRAMES ? visit.frame : { ...visit.frame, self: undefined, args: new Map() };
    if (this.#seen.has(keyOf(frame))) return;
    this.#seen.add(keyOf(frame));
    if (depth > this.maxDepth || this.visits.length >= this.maxSteps) {
      this.#gaps.push({ reason: "limit", name: symbolOf(routine), ...placeIn(routine, routine.at) });
      return;
    }
    this.#frames.set(routine, count + 1);
    this.visits.push({ ...visit, frame });
  }

  expand(visit: Visit): undefined {
    const { jumps, effects, changes, gaps } = this.graph.expand(visit.frame);
    for (const { effect, at, isGeneral } of effects) {
      if (isGeneral && visit.isForwarding) continue;
      (isGeneral && effect.uncertain ? this.#vague : this.#effects).push({ effect, visit, at });
    }
    for (const change of changes) this.#changes.push({ ...change, visit });
    for (const { at, ...gap } of gaps) this.#gaps.push({ ...gap, ...placeIn(visit.routine, at) });
    for (const jump of jumps) this.#follow(visit, jump);
  }

  #follow(parent: Visit, jump: Jump): void {
    const targets = this.graph.inProcessOf(parent.home, jump);
    const oneOf = choiceAmong(jump, targets);
    for (const { frame, via } of targets) {
      const { routine } = frame;
      // A getter that only reads a field would be most of a trace.
      if (routine.accessor && this.#isIdle(frame)) continue;
      this.#calls.push({ from: parent.routine, at: jump.at, to: routine });
      this.add({
        frame,
        routine,
        parent,
        via,
        oneOf,
        depth: parent.depth + 1,
        message: jump.message,
        callLine: placeIn(parent.routine, jump.at).line,
        isPossible: parent.isPossible || oneOf !== undefined,
        home: via === "message" ? routine.file.path : parent.home,
        isForwarding: via !== "message" && (parent.isForwarding || !!jump.forwards),
      });
    }
  }

  #isIdle(frame: TraceFrame): boolean {
    return Object.values(this.graph.expand(frame)).every(({ length }) => length === 0);
  }

  result(): DownwardTrace {
    // A loop that sends a list of events adds nothing to the places where they are raised.
    const namesMessage = this.#effects.some(({ effect }) => effect.kind === "publish");
    const all = [...this.#effects, ...(namesMessage ? [] : this.#vague), ...this.#updates()];
    const found = distinct(
      all,
      ({ effect, visit, at }) => `${effect.kind} ${effect.name} ${effect.operation} ${visit.routine.file.path}:${at}`,
    );
    const { steps, ordered, indexOf } = treeOf(
      this.visits,
      found.map(({ visit }) => visit),
    );
    const effects = found.map(({ effect: { tracks, addresses, moved, ...effect }, visit, at }) => ({
      ...effect,
      ...placeIn(visit.routine, at),
      step: indexOf(visit),
      possible: visit.isPossible || undefined,
    }));
    const traced = new Set(steps.map(({ symbol }) => symbol));
    const gaps = this.#gaps.filter(({ reason, name }) => reason !== "limit" || !traced.has(name));
    const trace = {
      ...emptyTrace(),
      steps,
      effects: distinct(
        effects,
        ({ kind, name, operation, path, line }) => `${kind} ${name} ${operation} ${path}:${line}`,
      ).sort((a, b) => a.step - b.step || a.line - b.line),
      gaps: distinct(gaps, ({ name, path, line }) => `${name} ${path}:${line}`),
    };
    const addresses = found.flatMap(({ effect, visit: step }) =>
      (effect.addresses ?? []).flatMap(({ operand }) => (operand ? { ...operand, effect, step } : [])),
    );
    return { trace, steps: ordered, addresses, calls: this.#calls };
  }

  /** The first change to each tracked entity that nothing updates by name. */
  #updates(): Found[] {
    const entityOf = trackedAmong(this.#effects.map(({ effect }) => effect));
    const stated = new Set(this.#effects.flatMap(({ effect }) => (effect.operation === "update" ? effect.name : [])));
    const updates = this.#changes.flatMap(({ type, visit, at }): Found[] => {
      const name = entityOf(type)?.name;
      if (name === undefined || stated.has(name)) return [];
      return [{ effect: { kind: "database-write", name, operation: "update", uncertain: true }, visit, at }];
    });
    return distinct(updates, ({ effect }) => effect.name);
  }
}
