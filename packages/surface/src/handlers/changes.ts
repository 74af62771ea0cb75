/** Which of a handler's effects matters most. */
import { lastNameOf, nodesIn } from "@skillwright/csharp";
import { UNKNOWN_PART } from "../routes.ts";
import type { TraceStep } from "../trace/step-tree.ts";
import type { Gap } from "../trace/trace.ts";
import type { HandlerOutcome } from "../trace/tracer.ts";
import { hasWords } from "../words.ts";
import { deletesOwnFiles, movesFileOfRecord } from "./file-changes.ts";
import { isCurrentUser } from "./signs.ts";

/** The gravest first. `write` is a statement that we cannot read, and `script` one that comes from a file. */
const KINDS = [
  ...(["script", "bulk delete", "bulk update", "delete", "file delete", "file move", "remote delete"] as const),
  ...(["update", "insert", "write", "process", "file", "cache delete", "cache", "request", "message", "mail"] as const),
];

export interface DataChange {
  kind: (typeof KINDS)[number] | "password" | "roles" | "account with roles";
  /** An entity, a table or an address. Undefined where it is not known. */
  name: string | undefined;
  path: string;
  line: number;
  step: TraceStep;
  /** It is far from the handler, or on one of several ways, so it is more likely upkeep than the purpose of the call. */
  isRemote: boolean;
  isInferred?: boolean;
}

type Traced = HandlerOutcome["effects"][number];

const [NEAR, NEAR_IF_POSSIBLE] = [5, 3];
/** Logs, and the helpers that a controller inherits from System.Web: `View()` is named `View.View`. */
const OF_THE_FRAMEWORK = /^(?:(?:ModelState|Url|ILog|ILogger)\.|(\w+)\.\1$)/;
const UNSEEN_CONTEXT: Record<string, DataChange["kind"]> = { Remove: "delete", Update: "update", Add: "insert" };

/** The last resort, where there is no trace to go by. */
const DELETING = "Delete|Remove|Drop|Truncate|Purge|Reset|Terminate";
const soundsLikeDelete = hasWords(`${DELETING}|Clear`);
const soundsLikeChange = hasWords(`${DELETING}|Save|Insert|Update|Upsert|Upload|Execute|Commit`);

/** Whether the handler itself calls something whose name speaks of a change. */
export function speaksOfChange({ steps: [start] }: HandlerOutcome): boolean {
  const nodes = start?.routine.code.flatMap((root) => nodesIn(root)) ?? [];
  return nodes.some((node) => node.kind === "call" && soundsLikeChange(lastNameOf(node.callee)?.name ?? ""));
}

/** The call that most likely hides a change. `isTelling` says that its name speaks of one. */
export function unfollowedCallOf({ gaps, steps }: HandlerOutcome): (Gap & { isTelling: boolean }) | undefined {
  const open = gaps.filter(({ name }) => !OF_THE_FRAMEWORK.test(name));
  const near = new Set(steps.flatMap(({ depth, routine }) => (depth <= NEAR_IF_POSSIBLE ? routine.file.path : [])));
  // A name without an owner is that of an extension of a list or a string.
  const telling = open.find(({ name, path }) => near.has(path) && soundsLikeChange(name.split(".")[1] ?? ""));
  const gap = telling ?? open.find(({ reason }) => reason !== "package") ?? open[0];
  return gap && { ...gap, isTelling: gap === telling };
}

/** `picksRecords` says that the caller names records by their ids. */
export function mainChangeOf(outcome: HandlerOutcome, picksRecords = false): DataChange | undefined {
  const { effects, steps } = outcome;
  const seen = effects.flatMap((effect): DataChange | [] => {
    const step = steps[effect.step];
    let kind = kindOf(effect, effects);
    if (!kind || !step) return [];
    if (kind === "file delete" && deletesOwnFiles(outcome, step)) kind = "file";
    else if (kind === "file" && picksRecords && movesFileOfRecord(outcome, step)) kind = "file move";
    const isGeneric = step.routine.member.owner.typeParameters.some(({ name }) => name === effect.name);
    const name = effect.operation === "save" || isGeneric || !/\w/.test(effect.name) ? undefined : effect.name;
    const isRemote = isFar(step, !!effect.possible) || makesGuest(step) || isIncidental(effect, step, effects);
    return { kind, name, ...outsideGenerics(step, effect), step, isRemote, isInferred: !!effect.uncertain };
  });
  const all = [...seen, ...inUnseenContext(outcome)];
  // What a consumer goes on to do follows from the change, and is not the change itself.
  const rank = ({ isRemote, isInferred, step, kind }: DataChange) =>
    (isRemote ? 2 : Number(followsEvent(step, effects))) * KINDS.length +
    KINDS.findIndex((each) => each === (kind === "update" && isInferred ? "insert" : kind));
  return all.sort((a, b) => rank(a) - rank(b) || a.step.depth - b.step.depth)[0];
}

export function isFar({ depth }: TraceStep, isPossible: boolean): boolean {
  return depth > (isPossible ? NEAR_IF_POSSIBLE : NEAR);
}

/** Saving a record may drop some of its parts, on a way that never speaks of deleting. */
function isIncidental({ operation }: Traced, step: TraceStep, all: readonly Traced[]): boolean {
  const speaks = ({ routine, parent }: TraceStep): boolean =>
    soundsLikeDelete(routine.name) || soundsLikeDelete(routine.member.owner.name) || (!!parent && speaks(parent));
  const alsoWrites = all.some((other) => other.operation === "insert" || other.operation === "update");
  return operation === "delete" && step.depth > 1 && alsoWrites && !speaks(step);
}

/** Finding out who asks may store a record for a new visitor. */
function makesGuest({ parent, routine }: TraceStep): boolean {
  return !!parent && (isCurrentUser(routine.name) || makesGuest(parent));
}

/** A line in `Repository<T>` is the same for every change, so its caller's is given. */
function outsideGenerics(
  { routine, parent, callLine }: TraceStep,
  place: Pick<DataChange, "path" | "line">,
): typeof place {
  if (!parent || !callLine || routine.member.owner.typeParameters.length === 0)
    return { path: place.path, line: place.line };
  return outsideGenerics(parent, { path: parent.routine.file.path, line: callLine });
}

function followsEvent(step: TraceStep, effects: readonly Traced[]): boolean {
  const { parent, message } = step;
  if (!parent) return false;
  const isEvent = effects.some(({ kind, name }) => kind === "publish" && name === message);
  return (isEvent && parent.depth > 1) || followsEvent(parent, effects);
}

function kindOf(effect: Traced, all: readonly Traced[]): DataChange["kind"] | undefined {
  const { kind, name, operation, bulk, inProcess, uncertain } = effect;
  const has = (wanted: Traced["kind"], done?: Traced["operation"]) =>
    all.some((other) => other.kind === wanted && other.operation === done);
  switch (kind) {
    case "database-write":
      if (name === "Redis") return operation === "delete" ? "cache delete" : "cache";
      if (!operation) return name === UNKNOWN_PART && has("file-read") ? "script" : "write";
      if (operation === "save") return all.some(isRowChange) ? undefined : "write";
      return bulk && operation !== "insert" ? `bulk ${operation}` : operation;
    case "file-write":
      // Beside a write, a delete clears up or makes room.
      return operation === "delete" && !has("file-write") ? "file delete" : "file";
    case "http":
      if (name.startsWith("DELETE ")) return "remote delete";
      return /^(?:POST|PUT|PATCH) /.test(name) ? "request" : undefined;
    case "publish":
      return inProcess || uncertain ? undefined : "message";
    case "process":
    case "mail":
      return kind;
    default:
      return undefined;
  }
}

function isRowChange({ kind, operation }: Traced): boolean {
  return kind === "database-write" && operation !== "save";
}

/** A database context from a package cannot be bound, but `Remove` and then `SaveChanges` on one object leave no doubt. */
function inUnseenContext({ gaps, steps }: HandlerOutcome): DataChange[] {
  const contexts = gaps.flatMap(({ name }) => /^(\w+)\.SaveChanges(?:Async)?$/.exec(name)?.[1] ?? []);
  return gaps.flatMap(({ name, path, line }): DataChange | [] => {
    const [, owner = "", method = ""] = /^(\w+)\.(\w+?)(?:Range)?(?:Async)?$/.exec(name) ?? [];
    const kind = contexts.includes(owner) && (method === "SaveChanges" ? "write" : UNSEEN_CONTEXT[method]);
    const step = steps.find(({ routine: { file, start, end } }) => {
      const { lines } = file.source;
      return file.path === path && lines.lineAt(start) <= line && line <= lines.lineAt(end);
    });
    const isNamed = kind === "write" && gaps.some((other) => other.name.startsWith(`${owner}.Add`));
    return kind && step && !isNamed ? { kind, name: undefined, path, line, step, isRemote: step.depth > NEAR } : [];
  });
}
