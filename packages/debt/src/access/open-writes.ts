/** Traces the endpoints that ask nothing of their callers. */
import type { Endpoint } from "@skillwright/surface";
import {
  accountChangeOf,
  type DataChange,
  type HandlerInput,
  type HandlerOutcome,
  inputOf,
  mainChangeOf,
  type Precaution,
  precautionOf,
  speaksOfChange,
} from "@skillwright/surface/handlers";
import { type Operation, onlyReads, type Served } from "./endpoints.ts";

export interface OpenWrite extends Operation {
  outcome: HandlerOutcome;
  /** Undefined when the trace found none. */
  change: DataChange | undefined;
  precaution: Precaution | undefined;
  input: HandlerInput;
}

/** What lies deeper is seldom the purpose of a call, and is most of the time that a trace takes. */
const [DEPTH, DEPTH_OF_READS] = [7, 3];
/** Most open endpoints are reads, and a few large ones would take most of the time. */
const STEPS_OF_READS = 12;

const ONE_BY_ONE: Partial<Record<DataChange["kind"], DataChange["kind"]>> = {
  "bulk delete": "delete",
  "bulk update": "update",
};

/** The rules share one trace of each endpoint. */
export async function outcomeOf({ tracer }: Served, { endpoint, handler }: Operation): Promise<HandlerOutcome> {
  if (!onlyReads(endpoint)) return tracer.outcomeOf(handler, DEPTH);
  const nearest = await tracer.outcomeOf(handler, DEPTH_OF_READS, STEPS_OF_READS);
  return speaksOfChange(nearest) ? tracer.outcomeOf(handler, DEPTH_OF_READS) : nearest;
}

export async function openWritesAmong(served: Served, isWanted: (endpoint: Endpoint) => boolean): Promise<OpenWrite[]> {
  const found: OpenWrite[] = [];
  for (const operation of served.operations) {
    const { endpoint, handler } = operation;
    if (!handler || !isWanted(endpoint)) continue;
    const outcome = await outcomeOf(served, operation);
    const [start] = outcome.steps;
    if (!start) continue;
    const input = inputOf(start.routine, endpoint.route);
    const main = gravestChangeOf(outcome, input);
    // Reads pass through many an unseen `Execute` or `SaveTo` that stores nothing.
    const mayHideChange = !outcome.isComplete && (!onlyReads(endpoint) || speaksOfChange(outcome));
    if (!(main || mayHideChange)) continue;
    // With an id, a statement most likely changes one record or its parts.
    const change = main && { ...main, kind: (input.hasId && ONE_BY_ONE[main.kind]) || main.kind };
    found.push({
      ...operation,
      outcome,
      change,
      precaution: precautionOf(outcome, change),
      input,
    });
  }
  return found;
}

function gravestChangeOf(outcome: HandlerOutcome, input: HandlerInput): DataChange | undefined {
  const main = mainChangeOf(outcome, input.hasIds && !input.hasFile);
  const removesRows = main && !main.isRemote && (main.kind === "delete" || main.kind === "bulk delete");
  return removesRows && !input.hasPassword ? main : (accountChangeOf(outcome, input) ?? main);
}

/** A browser can follow a link to it, so it is first of all a page. */
export function isPage({ endpoint }: Operation): boolean {
  return onlyReads(endpoint) || endpoint.method === "ANY";
}

/** It removes data, or changes it wholesale, and that is what it is for. */
export function destroys(write: OpenWrite): boolean {
  const { change, outcome, input } = write;
  if (!change || change.isRemote) return false;
  if (change.kind === "script" || change.kind.startsWith("bulk"))
    return !isPage(write) || !replaces(outcome) || input.isEmpty;
  if (write.endpoint.method === "DELETE" && (change.kind === "update" || change.kind === "write")) return true;
  if (!["delete", "file delete", "file move"].includes(change.kind)) return false;
  // A page that deletes, and is told nothing or also inserts, is clearing out what has expired.
  return !isPage(write) || !(replaces(outcome) || input.isEmpty);
}

function replaces({ effects }: HandlerOutcome): boolean {
  return effects.some(({ operation }) => operation === "insert");
}
