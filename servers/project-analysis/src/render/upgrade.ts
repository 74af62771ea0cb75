import type { Blocker, PinChange, Remark, UpgradePlan } from "@skillwright/debt/upgrade-plan";
import { groupBy } from "@skillwright/repo";
import {
  type Answer,
  clip,
  code,
  codeBlock,
  count,
  literal,
  printable,
  type Section,
  some,
  table,
} from "@skillwright/tool-kit";

const MOST_PLACES = 6;
const MOST_NAMES = 12;
const MOST_PACKAGES = 40;

const KINDS: Record<PinChange["kind"], string> = {
  target: "Targets",
  sdk: "SDKs",
  image: "Images",
  host: "Hosts",
  moniker: "Conditions and paths",
  package: "Packages",
};

export function renderPlan(plan: UpgradePlan, showsDiff: boolean): Answer {
  const { to, edited } = plan;
  const lines = edited.flatMap(({ path, diff }) => [`--- ${path}`, ...diff.split("\n")]);
  const edits = showsDiff ? codeBlock(lines, "diff") : { items: editLines(plan) };
  return {
    summary: [headline(plan, "move"), tallyOf(plan)].filter(Boolean).join(" "),
    sections: [
      fleetSection(plan),
      ...leftToDo(plan),
      { title: "Edits", ...edits },
      otherPackageSection(plan),
      orderSection(plan),
      portabilitySection(plan),
    ],
    footer:
      edited.length > 0
        ? `Nothing was changed. ${showsDiff ? "" : "`diff` shows each edit. "}To make the edits, run ${code(`project-analysis-mcp plan-upgrade --to ${to} --write`)} on the same path.`
        : "",
  };
}

export function renderWritten(plan: UpgradePlan): Answer {
  if (plan.edited.length === 0) return renderPlan(plan, false);
  return {
    summary: `${headline(plan, "moved")} ${tallyOf(plan)}`,
    sections: [fleetSection(plan), ...leftToDo(plan), { title: "Edits made", items: editLines(plan) }],
    footer: "Next, build and run the tests. The C# is as it was.",
  };
}

function headline({ to, order, edited, portability }: UpgradePlan, verb: "move" | "moved"): string {
  const having = (...actions: string[]) => order.filter(({ action }) => actions.includes(action)).length;
  const [moving, held] = [having("retarget", "add-target"), having("held")];
  const edits = `${count(edited.flatMap(({ changes }) => changes).length, "edit")} in ${count(edited.length, "file")}`;
  const portable = portability.filter(({ state }) => state === "ready").length || "none";
  const sentences = [
    moving > 0
      ? `${count(moving, "project")} ${moving === 1 && verb === "move" ? "moves" : verb} to ${to}, with ${edits}.`
      : [],
    moving === 0 && edited.length > 0 ? `No project moves, but older pins were left behind: ${edits}.` : [],
    held > 0 ? `${count(held, "project")} cannot move yet.` : [],
    portability.length > 0
      ? `${count(portability.length, "project")} on .NET Framework must be ported by hand, of which ${portable} can move today.`
      : [],
  ].flat();
  return sentences.join(" ") || `Nothing to edit for ${to}.`;
}

function tallyOf({ blockers, review, edited }: UpgradePlan): string {
  const errors = blockers.filter(({ severity }) => severity === "error").length;
  if (blockers.length + review.length + edited.length === 0) return "";
  return `Found ${count(errors, "error")}, ${count(blockers.length - errors, "warning")} and ${count(review.length, "place")} to review.`;
}

function leftToDo({ blockers, review }: UpgradePlan): Section[] {
  const of = (severity: Blocker["severity"]) => remarkLines(blockers.filter((each) => each.severity === severity));
  return [
    { title: "Errors", items: of("error") },
    { title: "New warnings", items: of("warning") },
    { title: "To review", items: remarkLines(review) },
  ];
}

/** A message may open with what it is about, as in `Thread.VolatileRead: obsolete`. */
const SUBJECT = /^((?:new )?[\w.]+): /;

/** Each piece of advice once, with what it is about and its places. */
function remarkLines(remarks: readonly Remark[]): string[] {
  const adviceOf = ({ message }: Remark) => message.replace(SUBJECT, "");
  return [...groupBy(remarks, ({ id }) => id)].flatMap(([id, ofId]) =>
    Array.from(groupBy(ofId, adviceOf), ([advice, same]) => {
      const subjects = some([...new Set(same.flatMap(({ message }) => SUBJECT.exec(message)?.[1] ?? []))], MOST_PLACES);
      const places = Array.from(
        groupBy(same, ({ path }) => path),
        ([path, own]) => {
          return `${literal(path)}:${some([...new Set(own.map(({ line }) => String(line)))], MOST_NAMES, ",")}`;
        },
      );
      const lead = [/^[A-Z]/.test(id) ? id : "", subjects].filter(Boolean).join(" ");
      return `- ${lead && `${lead}: `}${/[<[]/.test(advice) ? literal(advice) : printable(advice)}\n  ${some(places, MOST_PLACES)}`;
    }),
  );
}

function editLines({ edited }: UpgradePlan): string[] {
  const all = edited.flatMap(({ path, changes }) => changes.map((change) => ({ path, ...change })));
  const few = (texts: readonly string[], most: number) => some([...new Set(texts)].map(literal), most);
  return Object.entries(KINDS).flatMap(([kind, title]) => {
    const own = all.filter((change) => change.kind === kind);
    if (own.length === 0) return [];
    const names = own.flatMap(({ name }) => name?.split(", ") ?? []);
    const what =
      names.length > 0
        ? `${few(names, 3)} to ${few(
            own.map(({ to }) => to),
            3,
          )}`
        : few(
            own.map(({ from, to }) => clip(`${from} → ${to.replace(/\s+/g, " ") || "nothing"}`, 60)),
            4,
          );
    return `- ${title}: ${what}\n  ${few(
      own.map(({ path }) => path),
      4,
    )}`;
  });
}

function otherPackageSection({ otherPackages, repositories }: UpgradePlan): Section {
  const names = otherPackages.map(({ id, version }) => literal([id, version].filter(Boolean).join(" ")));
  const isShown = names.length > 0 && repositories.length === 1;
  return { title: "Packages that stay, and were not checked", items: isShown ? [some(names, MOST_PACKAGES)] : [] };
}

function fleetSection({ repositories }: UpgradePlan): Section {
  if (repositories.length < 2) return { items: [] };
  const states = ["ready", "blocked", "current"];
  const rows = repositories
    .toSorted((a, b) => states.indexOf(a.state) - states.indexOf(b.state) || a.usedBy.length - b.usedBy.length)
    .map(({ name, state, runtimes, projects, files, errors, usedBy }) => [
      literal(name),
      state,
      literal(runtimes.map((each) => each.name + (each.supported === false ? " (unsupported)" : "")).join(", ")),
      projects,
      files,
      errors,
      some(usedBy.map(literal), 3),
    ]);
  return {
    title: "Repositories",
    ...table(["Repository", "State", "Runs on", "Projects", "Files", "Errors", "Publish after"], rows),
  };
}

function portabilitySection({ portability, order }: UpgradePlan): Section {
  const nameAt = (path: string) => literal(portability.find((each) => each.path === path)?.name ?? path);
  const told = new Set<string>();
  const items = portability.flatMap(({ name, path, state, waitsFor, uses }) => {
    const after = waitsFor.length > 0 ? `after ${some(waitsFor.map(nameAt), 3)}` : "";
    const verdicts = {
      ready: "can move today, if its packages can",
      waiting: `can move ${after}`,
      "needs-work": `${after && `${after}; `}uses what has no counterpart`,
      unknown: "is not C#, so its code was not read",
    };
    const lines = uses.map(({ technology, files, path, line, replacement }) => {
      const advice = told.has(technology) ? "" : ` Use ${replacement}.`;
      told.add(technology);
      return `  - ${technology}: ${count(files, "file")}, first ${literal(path)}:${line}.${advice}`;
    });
    const targets = order.find((each) => each.path === path)?.from ?? [];
    return [`- ${literal(name)} (${literal([path, ...targets].join(", "))}): ${verdicts[state]}`, ...lines].join("\n");
  });
  return { title: "From .NET Framework, in the order to port", items };
}

function orderSection({ order, together, repositories }: UpgradePlan): Section {
  const moving = order.filter(({ action }) => action === "retarget" || action === "add-target");
  if (repositories.length > 1 || moving.length < 2) return { items: [] };
  const nameOf = ({ name, action }: UpgradePlan["order"][number]) =>
    literal(name) + (action === "add-target" ? " (keeps its targets)" : "");
  const steps = Array.from(
    groupBy(moving, ({ step }) => step).values(),
    (step, index) => `${index + 1}. ${some(step.map(nameOf), MOST_NAMES)}`,
  );
  const shared = together.map(
    ({ path, line, projects }) => `${count(projects.length, "project")} move together, by ${literal(path)}:${line}.`,
  );
  const staging = together.some(({ projects }) => projects.length === moving.length)
    ? []
    : "To move in stages, plan for one service's folder first. A library takes along all that refer to it.";
  return { title: "Order to build and mend", items: [...steps, "", ...shared, staging].flat() };
}
