import { DEFAULT_MONTHS, historySummary, hotspot } from "@skillwright/debt";
import {
  type Answer,
  code,
  count,
  defineTool,
  globArguments,
  literal,
  number,
  pathArgument,
  table,
} from "@skillwright/tool-kit";
import * as z from "zod";

const hotspotReport = z.object({
  history: historySummary,
  hotspots: z.array(hotspot.extend({ lines: z.number() })),
  coupling: z.array(z.object({ path: z.string(), other: z.string(), commits: z.number(), percent: z.number() })),
  soleAuthors: z.array(z.object({ path: z.string(), author: z.string(), commits: z.number(), of: z.number() })),
});

export const findHotspots = defineTool({
  name: "find_hotspots",
  description:
    "Rank files by git commits times complexity, with their worst methods, " +
    "the files that change together, and those that only one author knows. Use it to choose where refactoring pays.",
  effect: "read",
  input: z.strictObject({
    path: pathArgument,
    months: z.int().min(1).max(600).default(DEFAULT_MONTHS).describe("History to read, back from HEAD"),
    top: z.int().min(1).max(10_000).default(15).describe("Rows in each list"),
    ...globArguments,
  }),
  output: hotspotReport,
  async run({ path, months, ...filter }, { checkout }) {
    const { hotspotsAt } = await import("@skillwright/debt/hotspots");
    return hotspotsAt(checkout, path, filter, months);
  },
  render: (report, { top }) => render(report, top),
});

function render({ history, hotspots, coupling, soleAuthors }: z.infer<typeof hotspotReport>, top: number): Answer {
  if (history.state === "missing") return { summary: "Hotspots were not checked.", sections: [] };
  const titled = (title: string, { length }: readonly unknown[]) =>
    length > top ? `${title}: top ${top} of ${number(length)}` : title;
  const rows = hotspots.slice(0, top).map(({ path, lines, commits, complexity, authors, methods }) => {
    const worst = methods.map((each) => `${code(each.name)}:${each.line} ${each.cyclomatic}/${each.lines}`);
    return [literal(path), lines, commits, complexity, authors, worst.join(", ")];
  });
  return {
    summary:
      `${count(history.commits, "commit")} from ${history.from} to ${history.to} changed ${count(hotspots.length, "code file")}. ` +
      `Left out: ${number(history.botCommits)} by bots and ${number(history.sweepingCommits)} sweeping.`,
    sections: [
      {
        title: titled("Hotspots", hotspots),
        ...table(["File", "Lines", "Commits", "Complexity", "Authors", "Worst methods: line, complexity/length"], rows),
      },
      {
        title: titled("Change together", coupling),
        items: coupling
          .slice(0, top)
          .map(
            (pair) => `- ${literal(pair.path)} and ${literal(pair.other)}: ${pair.commits} commits, ${pair.percent}%`,
          ),
      },
      {
        title: titled("Known to one author", soleAuthors),
        items: soleAuthors
          .slice(0, top)
          .map((row) => `- ${literal(row.path)}: ${literal(row.author)}, ${row.commits} of ${row.of} commits`),
      },
    ],
  };
}
