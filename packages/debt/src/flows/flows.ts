// Rules find faults that any program can have. A wrong price, or a count that two requests can change at once, is found
// only by reading the code, so this picks the few flows that are most worth reading.
import { groupBy } from "@skillwright/repo";
import { amountsGivenTo, type Handler, type HandlerOutcome, STAKES, stakesIn } from "@skillwright/surface/handlers";
import { count } from "@skillwright/tool-kit";
import { onlyReads, productOf, servedBy, titleOf } from "../access/endpoints.ts";
import type { Facts } from "../collect.ts";
import type { RankedFlow } from "../report/schema.ts";

const MOST_FLOWS = 6;
const MOST_TRACED = 600;
const MOST_NAMED = 4;
/** Further down, a stake is more likely in something that many flows share than the purpose of this one. */
const DEPTH = 7;
const CHANGING = ["database-write", "publish", "http", "grpc"];

interface Start {
  handler: Handler;
  title: string;
  kind: "read" | "write" | "event";
}

/** The ways into the product that change money, stock or rights. Each adds code that those before it do not reach. */
export async function flowsOf(facts: Facts): Promise<RankedFlow[]> {
  const [{ entries, code }, { tracer }] = await Promise.all([productOf(facts), servedBy(facts)]);
  const heats = new Map(facts.hotspots.map(({ path, score }) => [path, score]));
  const heatOf = (path: string) => heats.get(path) ?? 0;
  const starts: Start[] = [
    ...entries.flatMap(({ handler, ...entry }) => {
      if (!handler || !code.isAsked("endpoint" in entry ? entry.endpoint : entry.trigger)) return [];
      if ("trigger" in entry)
        return { handler, title: `${entry.trigger.kind} ${entry.trigger.name}`.trim(), kind: "event" as const };
      return {
        handler,
        title: titleOf(entry.endpoint),
        kind: onlyReads(entry.endpoint) ? ("read" as const) : ("write" as const),
      };
    }),
    ...(await tracer.consumers()).map(({ name, handler }) => ({
      handler,
      title: `message ${name}`,
      kind: "event" as const,
    })),
  ];
  const handled = Array.from(groupBy(starts, ({ handler }) => handler).values(), ([first]) => first).sort(
    (a, b) => Number(a.kind === "read") - Number(b.kind === "read"),
  );
  if (handled.length > MOST_TRACED)
    facts.gaps.add(
      `Flows: ${count(handled.length - MOST_TRACED, "entry point")} were not traced. Give a service's folder to see its own.`,
    );

  const candidates = [];
  for (const entry of handled.slice(0, MOST_TRACED)) {
    await facts.checkout.pause({ stage: "Tracing flows", done: candidates.length, total: handled.length });
    candidates.push(weigh(entry, await tracer.outcomeOf(entry.handler, DEPTH), heatOf));
  }
  const assessed = new Set(facts.files.map(({ path }) => path));
  const read = new Set<string>();
  return candidates
    .flatMap((each) => each ?? [])
    .filter(({ path }) => assessed.has(path))
    .sort((a, b) => b.score - a.score)
    .filter(({ members }) => {
      const isNews = members.some((member) => !read.has(member));
      for (const member of members) read.add(member);
      return isNews;
    })
    .slice(0, MOST_FLOWS)
    .map((flow) => ({ ...flow, members: flow.members.slice(0, MOST_NAMED) }));
}

function weigh(
  entry: Start,
  { steps, effects }: HandlerOutcome,
  heatOf: (path: string) => number,
): RankedFlow | undefined {
  const [first] = steps;
  const changes = effects.filter(({ kind }) => CHANGING.includes(kind) && !(kind === "http" && entry.kind === "read"));
  // What the consumers of its events go on to do are flows of their own.
  const events = effects.flatMap(({ kind, name }) => (kind === "publish" ? name : []));
  const isOwn = ({ message, parent }: (typeof steps)[number]): boolean =>
    !parent || (!events.includes(message ?? "") && isOwn(parent));
  const staked = steps
    .filter((step) => isOwn(step) && stakesIn(step.routine).length > 0)
    .sort((a, b) => a.depth - b.depth);
  const stakes = STAKES.filter((stake) => staked.some(({ routine }) => stakesIn(routine).includes(stake)));
  const amounts = first && entry.kind === "write" ? amountsGivenTo(first.routine) : [];
  if (!first || staked.length === 0 || (changes.length === 0 && !stakes.includes("rights"))) return undefined;
  const heat = Math.max(...staked.map(({ routine }) => heatOf(routine.file.path)));
  const reach = new Set(changes.map(({ name }) => name)).size;
  const weight =
    (stakes.length + Math.sign(amounts.length)) * (1 + Math.log2(1 + reach)) * (1 + Math.log2(1 + heat / 100));
  return {
    entry: entry.title,
    path: first.routine.file.path,
    line: first.routine.file.source.lines.lineAt(first.routine.at),
    stakes,
    amounts,
    members: [
      ...new Set(
        staked.map(
          ({ routine }) =>
            `${routine.member.owner.name}.${routine.member.form === "constructor" ? routine.member.owner.name : routine.name}`,
        ),
      ),
    ],
    score: Math.round(10 * weight) / 10,
  };
}
