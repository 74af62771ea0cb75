/** What reaches something. */
import type { Type, TypeParameter, TypeSymbol } from "@skillwright/program";
import type { EntryPoint } from "../framework.ts";
import type { CallGraph } from "./call-graph.ts";
import type { Caller, CallerFinder } from "./callers.ts";
import { keyOf, plainFrame, type TypeArguments } from "./frame.ts";
import { mayBeOn } from "./members-named.ts";
import { type Routine, symbolOf } from "./routine.ts";
import { distinct, firstStep, MAX_STEPS, placeIn, type TraceStep, treeOf } from "./step-tree.ts";
import { isTest, isTestCode } from "./tests.ts";
import { emptyTrace, type Gap, type Trace, type Via } from "./trace.ts";
import { agree } from "./type-agreement.ts";

interface Visit extends TraceStep {
  /** What its type parameters must stand for, if it is to reach the start. */
  needs: TypeArguments;
  /** The way has a step that a test can replace. */
  isIndirect: boolean;
}

interface Narrowing {
  maySearch?(routine: Routine): boolean;
  /** For a start that was named as the member of a type that inherits it, that type. */
  heirs?: ReadonlyMap<Routine, TypeSymbol>;
}

/** Finding the callers of a member is a search of the whole repository. The nearest members come first. */
const MAX_SEARCHES = 200;

const DIRECT: readonly Via[] = ["call", "constructor", "property", "delegate"];

export async function traceUp(
  { code: { checkout, program } }: CallGraph,
  finder: CallerFinder,
  entriesOf: (routine: Routine) => readonly EntryPoint[],
  starts: readonly Routine[],
  maxDepth: number,
  { maySearch = () => true, heirs }: Narrowing = {},
): Promise<Trace> {
  const visits: Visit[] = starts.map((routine) => ({ ...firstStep(routine), needs: new Map(), isIndirect: false }));
  const seen = new Set(starts.map((routine) => keyOf(plainFrame(routine))));
  const consumers: { visit: Visit; name: string }[] = [];
  const gaps: Gap[] = [];
  let searches = 0;
  const isTestMethod = ({ form, member }: Routine) => form === "member" && isTest(program, member);

  // The list grows while it is gone through.
  await checkout.map("Tracing callers", visits, (visit) => {
    const { routine, depth } = visit;
    if (isTestMethod(routine) && depth > 0) return;
    const cut = () => void gaps.push({ reason: "limit", name: symbolOf(routine), ...placeIn(routine, routine.at) });
    if (visits.length >= MAX_STEPS || !maySearch(routine) || ++searches > MAX_SEARCHES) return cut();
    const found = finder.of(routine);
    for (const gap of found.gaps) gaps.push(gap);
    for (const name of found.messages) consumers.push({ visit, name });
    const heir = depth === 0 ? heirs?.get(routine) : undefined;
    const inTests = (caller: Caller) => Number(isTestCode(program, caller.routine.file.path));
    for (const caller of found.callers.toSorted((a, b) => inTests(a) - inTests(b))) {
      if (heir && !mayBeOn(heir, caller.routine.file, caller.at)) continue;
      const needs = needsOf(caller, visit.needs);
      const key = needs && keyOf({ ...plainFrame(caller.routine), types: needs });
      if (!needs || !key || seen.has(key)) continue;
      if (depth >= maxDepth || visits.length >= MAX_STEPS) return cut();
      seen.add(key);
      const { via, message, at } = caller;
      // Type arguments that are carried along make the choice.
      const oneOf = caller.target?.assuming?.size ? undefined : caller.oneOf;
      visits.push({
        routine: caller.routine,
        parent: visit,
        depth: depth + 1,
        via,
        message,
        oneOf,
        needs,
        callLine: placeIn(caller.routine, at).line,
        // A handler of several messages may make the call for only some of them.
        isPossible:
          visit.isPossible || oneOf !== undefined || (via === "message" && depth > 0 && found.messages.length > 1),
        isIndirect: visit.isIndirect || !DIRECT.includes(via),
      });
    }
  });

  const firsts = distinct(visits, ({ routine }) => keyOf(plainFrame(routine)));
  const { steps, indexOf } = treeOf(
    visits,
    consumers.map(({ visit }) => visit),
  );
  const reached = (visit: Visit, isPossible = visit.isPossible) => ({
    step: indexOf(visit),
    possible: isPossible || undefined,
  });
  const entries = firsts.flatMap((visit) =>
    narrowed(entriesOf(visit.routine), visit).map((entry) => ({ entry, visit })),
  );
  return {
    ...emptyTrace(),
    steps,
    endpoints: entries.flatMap(({ entry, visit }) =>
      "endpoint" in entry ? { ...briefOf(entry), ...reached(visit) } : [],
    ),
    triggers: [
      ...entries.flatMap(({ entry, visit }) => {
        if (!("trigger" in entry)) return [];
        const { kind, name, path, line } = entry.trigger;
        return { kind, name, path, line, ...reached(visit) };
      }),
      ...consumers.map(({ visit, name }) => ({
        kind: "message",
        name,
        ...placeIn(visit.routine, visit.routine.at),
        ...reached(visit),
      })),
    ],
    tests: firsts
      .filter(({ routine, depth }) => depth > 0 && isTestMethod(routine))
      .map((visit) => ({
        symbol: symbolOf(visit.routine),
        ...placeIn(visit.routine, visit.routine.at),
        ...reached(visit, visit.isIndirect),
      })),
    gaps: distinct(gaps, ({ name, path, line }) => `${name} ${path}:${line}`),
  };
}

export function briefOf({ endpoint }: Extract<EntryPoint, { endpoint: unknown }>) {
  const { method, route, authorization, policies, path, line } = endpoint;
  return { method, route, authorization, ...(policies?.length ? { policies } : {}), path, line };
}

/** Undefined when the call gives other type arguments than those that lead to the start. */
function needsOf({ target }: Caller, needed: TypeArguments): TypeArguments | undefined {
  const needs = new Map<TypeParameter, Type>(target?.assuming);
  for (const [parameter, type] of needed) {
    if (!agree(target?.frame.types.get(parameter) ?? parameter, type, needs)) return undefined;
  }
  return needs;
}

/** Jobs that inherit one method reach the start only if the way goes through their own class, where it does so at all. */
function narrowed(entries: readonly EntryPoint[], visit: Visit): readonly EntryPoint[] {
  const onTheWay = new Set<string>();
  for (let step = visit.parent; step; step = step.parent) onTheWay.add(step.routine.file.path);
  const own = entries.filter((entry) => "trigger" in entry && onTheWay.has(entry.trigger.path));
  return own.length > 0 ? [...entries.filter((entry) => "endpoint" in entry), ...own] : entries;
}
