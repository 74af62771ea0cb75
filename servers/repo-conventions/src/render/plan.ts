import { posix } from "node:path";
import type { ServicePlan } from "@skillwright/conventions";
import { groupBy } from "@skillwright/repo";
import { type Answer, clip, codeBlock, count, literal, type Section, some } from "@skillwright/tool-kit";

const MOST_LISTED = 15;

/** The diffs, and then the text of the files that say most about the service. `--json` has every file's. */
export function renderPlan(plan: ServicePlan): Answer {
  const diffs = plan.edited.map(({ path, diff }) => ({ title: literal(path), ...codeBlock(diff.split("\n"), "diff") }));
  const folder = `${posix.dirname(plan.project)}/`;
  const code = plan.created
    .filter(
      ({ path }) => path.startsWith(folder) && /(?:Program|Startup|\/Extensions|DependencyInjection)\.cs$/.test(path),
    )
    .map(({ path, text }) => ({
      title: literal(path),
      ...codeBlock(text.replace("\uFEFF", "").trimEnd().split(/\r?\n/), "csharp"),
    }));
  return {
    summary: `Plan for ${headline(plan)} Nothing has been written: create_service does that.`,
    sections: [faultsOf(plan), ...overview(plan), ...diffs, ...code],
  };
}

/** Always one page, since a second would mean a second call. */
export function renderCreation(plan: ServicePlan): Answer {
  const edited = {
    title: "Edited",
    items: [
      clip(
        some(
          plan.edited.map(({ path }) => literal(path)),
          MOST_LISTED,
        ),
        1500,
      ),
    ],
  };
  const [faults, created, ...rest] = [faultsOf(plan), ...overview(plan)].map(({ items, ...section }) => ({
    ...section,
    items: items.length > 0 ? [clip(some(items, MOST_LISTED, "\n"), 3000)] : [],
  }));
  return {
    summary: `Created ${headline(plan)} It has not been built.`,
    sections: [faults ?? [], created ?? [], plan.edited.length > 0 ? edited : [], rest].flat(),
  };
}

function headline({ name, source, created, edited }: ServicePlan): string {
  return `${literal(name)}, from ${literal(source)}: ${count(created.length, "new file")}, ${edited.length} edited.`;
}

function overview({ project, created, decisions, nextSteps }: ServicePlan): Section[] {
  const homes = created
    .filter(({ path }) => path.endsWith(".csproj") || path === project)
    .map(({ path }) => `${posix.dirname(path)}/`);
  const byHome = groupBy(
    created,
    ({ path }) => homes.find((home) => path.startsWith(home)) ?? `${posix.dirname(path)}/`,
  );
  return [
    {
      title: "New files",
      items: Array.from(byHome, ([home, files]) => {
        return `- ${literal(home)}: ${files.map(({ path }) => literal(posix.relative(home, path))).join(", ")}`;
      }),
    },
    { title: "Decisions", items: decisions.map((text) => `- ${literal(text)}`) },
    { title: "Next steps", items: nextSteps.map(noteLine) },
  ];
}

function faultsOf({ faults }: ServicePlan): Section {
  return { title: "Mend first", items: faults.map(noteLine) };
}

function noteLine({ text, path, line }: ServicePlan["faults"][number]): string {
  return `- ${path ? `${literal(path)}${line ? `:${line}` : ""} ` : ""}${literal(text)}`;
}
