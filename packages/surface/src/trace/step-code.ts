/** The code of a trace's steps, for a reader who looks for faults in it. */
import { type CodeNode, nodesIn } from "@skillwright/csharp";
import { groupBy, redactSecrets } from "@skillwright/repo";
import { stakesIn } from "../handlers/stakes.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { receiverOf } from "./acts.ts";
import { type Routine, symbolOf } from "./routine.ts";
import type { TraceStep } from "./step-tree.ts";
import type { Trace } from "./trace.ts";

/** In characters. With its line numbers and paths, it stays on one page. */
const ROOM = 10_500;
const DECIDING: readonly CodeNode["kind"][] = ["if", "switch", "conditional", "try"];

/** The steps that matter most and fit, in the order of the tree. One that only passes a call on is left out. */
export function codeOfSteps(steps: readonly TraceStep[], { effects }: Trace): NonNullable<Trace["code"]> {
  const acting = new Set(effects.map(({ step }) => steps[step]?.routine));
  const stored = new Set(effects.flatMap(({ kind, name }) => (kind === "database-write" ? name : [])));
  const isOfEntity = ({ member, accessor }: Routine) => !accessor && stored.has(member.owner.name);
  const starts = new Set(steps.flatMap(({ depth, routine }) => (depth === 0 ? routine.member.owner : [])));
  const leading = new Set<TraceStep | undefined>();
  for (const step of steps.toReversed())
    if (leading.has(step) || acting.has(step.routine) || isOfEntity(step.routine) || stakesIn(step.routine).length > 0)
      leading.add(step).add(step.parent);
  const rankOf = (step: TraceStep) => {
    const { routine, depth, via } = step;
    if (depth === 0) return 0;
    if (stakesIn(routine).length > 0) return 1;
    if (!leading.has(step)) return undefined;
    if (starts.has(routine.member.owner)) return 1;
    // What is generic is plumbing that every flow shares.
    if (routine.member.owner.typeParameters.length > 0) return 5;
    if (via === "message") return 2;
    const decides = routine.code.some((root) => nodesIn(root).some(({ kind }) => DECIDING.includes(kind)));
    if (decides) return isOfEntity(routine) ? 2 : 3;
    return effects.some((effect) => steps[effect.step] === step && effect.kind !== "database-read") ? 4 : undefined;
  };
  const firsts = Array.from(groupBy(steps, ({ routine }) => routine).values(), ([first]) => first);
  const ranked = firsts.flatMap((step, index) => {
    const rank = rankOf(step);
    return rank === undefined ? [] : { step, index, rank };
  });
  let room = ROOM;
  const shown: Routine[] = [];
  const chosen = ranked
    .sort((a, b) => a.rank - b.rank || a.step.depth - b.step.depth)
    .flatMap(({ step: { routine, depth }, index }) => {
      // A local function is shown with the member around it.
      if (shown.some(({ file, start, end }) => file === routine.file && start <= routine.start && routine.end <= end))
        return [];
      const source = sourceOf(routine);
      const size = source.replace(/^\s+/gm, "").length + routine.file.path.length;
      if (size > room && depth > 0) return [];
      room -= size;
      shown.push(routine);
      const { path, source: file } = routine.file;
      return { index, symbol: symbolOf(routine), path, line: file.lines.lineAt(routine.start), source };
    });
  return chosen.sort((a, b) => a.index - b.index).map(({ index, ...code }) => code);
}

/** From the start of its first line. A comment, or a statement that only logs, leaves its lines empty. */
function sourceOf({ file, code, start, end }: Routine): string {
  const { text, lines } = file.source;
  const logs = code
    .flatMap((root) => nodesIn(root))
    .flatMap((node) => {
      const call = node.kind === "expression" && node.value.kind === "call" ? node.value : undefined;
      const receiver = call && receiverOf(call.callee);
      return call && receiver && simpleNameOf(file.typeOf(receiver)) === "ILogger" && text[call.end] === ";"
        ? call
        : [];
    });
  const from = lines.startOf(lines.lineAt(start));
  const kept = logs
    .sort((a, b) => b.start - a.start)
    .reduce(
      (rest, log) =>
        rest.slice(0, log.start - from) +
        text.slice(log.start, log.end).replace(/[^\r\n]/g, "") +
        rest.slice(log.end + 1 - from),
      text.slice(from, end),
    );
  return redactSecrets(kept.replace(/\r\n?/g, "\n").replace(/^[ \t]*\/\/.*/gm, ""));
}
