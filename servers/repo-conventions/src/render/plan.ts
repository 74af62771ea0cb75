import { posix } from "node:path";
import type { ServicePlan } from "@skillwright/conventions";
import { groupBy } from "@skillwright/repo";
import { type Answer, clip, codeBlock, count, literal, type Section, some } from "@skillwright/tool-kit";

const MOST_LISTED = 15;
const ADDED_PROJECT = /^\+\s*Project\(.*?\) = "([^"]+)", "[^"]+\.\w+proj"/gm;

/** The diffs, and then the text of the files that say most about the service. `--json` has every file's. */
export function renderPlan(plan: ServicePlan): Answer {
  const diffs = plan.edited.map(changeOf);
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

/** The diff of a .sln is mostly GUIDs. */
function changeOf({ path, diff }: ServicePlan["edited"][number]): Section {
  const title = literal(path);
  if (!/\.sln$/i.test(path)) return { title, ...codeBlock(diff.split("\n"), "diff") };
  const projects = Array.from(diff.matchAll(ADDED_PROJECT), ([, name = ""]) => literal(name));
  return { title, items: [`It gains ${some(projects, MOST_LISTED)}.`] };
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
