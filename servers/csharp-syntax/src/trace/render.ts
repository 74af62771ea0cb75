import { groupBy } from "@skillwright/repo";
import { EFFECT_KINDS, type Gap, type Trace } from "@skillwright/surface/trace";
import { type Answer, clip, codeBlock, count, literal, number, type Section, some } from "@skillwright/tool-kit";
import { numbered } from "../numbered.ts";
import { type Direction, DOUBT, shortName, verbOf } from "./outline.ts";
import { commonFolder, treeLines } from "./tree.ts";

const [CANDIDATES_SHOWN, NAMES_SHOWN, GAPS_SHOWN] = [25, 8, 3];
/** In characters, for each of the lists under the tree. */
const LIST_ROOM = 750;

const UNFOLLOWED: Record<Gap["reason"], (calls: number) => string> = {
  unbound: (calls) => `${count(calls, "call")} could not be bound`,
  abstract: (calls) => `${count(calls, "call")} with no implementation here`,
  delegate: (calls) => `${count(calls, "call")} of a delegate that comes from elsewhere`,
  package: (calls) => `${count(calls, "call")} into packages, whose effects are not known`,
  limit: (calls) => `The trace stopped at ${count(calls, "member")}, for its depth or its size`,
};

export function renderTrace(trace: Trace, direction: Direction): Answer {
  const { steps, candidates, mermaid, code } = trace;
  if (candidates.length > 0) {
    const items = candidates
      .slice(0, CANDIDATES_SHOWN)
      .map(({ symbol, path, line }) => `- ${literal(symbol)} ${literal(path)}:${line}`);
    const rest = candidates.length - items.length;
    return {
      summary: `That can mean ${count(candidates.length, "symbol")}. Repeat with a qualified name, a path, or a File.cs:line.`,
      sections: [{ items: rest > 0 ? [...items, `- and ${number(rest)} more`] : items }],
    };
  }
  const { lines, folded, ...tree } = treeLines(trace, direction);
  const base = code ? commonFolder(code.map(({ path }) => path)) : tree.base;
  const start = literal(
    some([...new Set(steps.flatMap(({ symbol, depth }) => (depth === 0 ? shortName(symbol) : [])))], 3),
  );
  const legend = [
    base && `Paths start at ${literal(base)}.`,
    direction === "to" && "Each line calls the one that it stands under, at the line given.",
    folded > 0 && !code && `(+n) counts folded steps, ${number(folded)} in all: trace ${direction} a step to see them.`,
  ];
  return {
    summary: [direction === "from" ? summaryFrom(trace, start) : summaryTo(trace, start), ...(mermaid ? [] : legend)]
      .filter(Boolean)
      .join(" "),
    sections: [
      ...(mermaid ? [codeBlock(mermaid.split("\n"), "mermaid")] : code ? [] : [codeBlock(lines)]),
      ...(direction === "from" ? [effectList(trace)] : entryLists(trace)),
      ...codeSections(trace, base),
      { title: "Not followed", items: gapList(trace) },
    ],
  };
}

function codeSections({ code, steps, effects }: Trace, base: string): Section[] {
  const lines = (code ?? []).flatMap(({ path, line, source }, index, all) => [
    ...(path === all[index - 1]?.path ? [] : [`// ${path.slice(base.length)}`]),
    ...numbered(source, line),
  ]);
  const acting = steps.filter(({ via }, index) => via === "message" || effects.some(({ step }) => step === index));
  const rest = [
    ...new Set(acting.flatMap(({ symbol }) => (code?.some((each) => each.symbol === symbol) ? [] : shortName(symbol)))),
  ];
  return code
    ? [
        { title: "Code of the main steps, without comments and logging", ...codeBlock(lines, "csharp") },
        {
          title: "Other handlers and steps with effects",
          items: rest.length > 0 ? [literal(some(rest, 2 * NAMES_SHOWN))] : [],
        },
      ]
    : [];
}

function summaryFrom({ steps, effects, gaps, endpoints: [endpoint] }: Trace, symbols: string): string {
  const isOne = steps.filter(({ depth }) => depth === 0).length === 1;
  const start = endpoint && isOne ? literal(`${endpoint.method} ${endpoint.route}`) : symbols;
  const found =
    effects.length > 0
      ? count(effects.length, "effect")
      : gaps.length > 0
        ? "no effects that could be seen"
        : "no effects";
  const doubt = effects.some(({ uncertain, possible }) => uncertain || possible)
    ? " (?) marks what is inferred, cannot be read, or lies behind a choice."
    : "";
  return `${start} has ${found}, in ${count(steps.length, "step")}.${doubt}`;
}

function summaryTo({ steps, endpoints, triggers, tests }: Trace, start: string): string {
  const direct = steps.filter(({ depth }) => depth === 1).length;
  const above = [
    count(endpoints.length, "endpoint"),
    `${number(triggers.length)} ${triggers.length === 1 ? "consumer or job" : "consumers or jobs"}`,
    count(tests.length, "test"),
  ];
  return `${start} has ${count(direct, "direct caller")}, and is reached by ${above[0]}, ${above[1]} and ${above[2]}.`;
}

function effectList({ effects }: Trace): Section {
  const isSure = new Set(effects.flatMap((each) => (each.possible || each.uncertain ? [] : verbOf(each) + each.name)));
  const ordered = effects.toSorted((a, b) => EFFECT_KINDS.indexOf(a.kind) - EFFECT_KINDS.indexOf(b.kind));
  const items = Array.from(groupBy(ordered, verbOf), ([verb, own]) => {
    const names = [...new Set(own.map(({ name }) => name))].sort(
      (a, b) => Number(isSure.has(verb + b)) - Number(isSure.has(verb + a)),
    );
    return `- ${verb}: ${some(
      names.map((name) => literal(clip(name, 60) + (isSure.has(verb + name) ? "" : DOUBT))),
      NAMES_SHOWN,
    )}`;
  });
  return { title: "Effects", items };
}

function entryLists({ endpoints, triggers, tests, steps }: Trace): Section[] {
  const list = <T extends { step: number; possible?: boolean | undefined }>(
    title: string,
    all: readonly T[],
    textOf: (item: T) => string,
  ): Section => {
    const rank = ({ step, possible }: T) => (possible ? 100 : 0) + (steps[step]?.depth ?? 0);
    const texts = [
      ...new Set(
        all
          .toSorted((a, b) => rank(a) - rank(b))
          .map((item) => `- ${literal(textOf(item))}${item.possible ? " (possibly)" : ""}`),
      ),
    ];
    let room = LIST_ROOM;
    const items = texts.filter((text, index) => {
      room -= text.length;
      return room >= 0 || index === 0;
    });
    return {
      title,
      items: items.length < texts.length ? [...items, `- and ${number(texts.length - items.length)} more`] : items,
    };
  };
  return [
    list(
      "Endpoints",
      endpoints,
      ({ method, route, authorization, policies }) =>
        `${method} ${route}${authorization === "required" ? (policies ? ` (${policies.join(", ")})` : "") : ` (authorization: ${authorization})`}`,
    ),
    list("Consumers and jobs", triggers, ({ kind, name, step }) =>
      `${shortName(steps[step]?.symbol ?? "")}: ${kind} ${name}`.trim(),
    ),
    list("Tests", tests, ({ symbol }) => shortName(symbol)),
  ];
}

function gapList({ gaps }: Trace): string[] {
  return Object.entries(UNFOLLOWED).flatMap(([reason, word]) => {
    const own = gaps.filter((gap) => gap.reason === reason);
    const names = own.map(({ name, path, line }) =>
      literal(
        reason === "package"
          ? (name.split(".")[0] ?? name)
          : reason === "limit"
            ? shortName(name)
            : `${name} (${path.slice(path.lastIndexOf("/") + 1)}:${line})`,
      ),
    );
    return own.length > 0
      ? `- ${word(own.length)}: ${some([...new Set(names)], reason === "package" ? NAMES_SHOWN : GAPS_SHOWN)}`
      : [];
  });
}
