import { ProjectGraph } from "@skillwright/dotnet-projects";
import { defineRule } from "@skillwright/findings/rule";
import { groupBy } from "@skillwright/repo";
import type { SystemRule } from "../../system/system-rule.ts";

export const callCircle = defineRule<SystemRule>({
  id: "call-circle",
  severity: "medium",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  reports: "Services whose HTTP or gRPC calls lead back to themselves, once for each circle. Messages do not count.",
  why: "Services that call each other in a circle cannot be started, tested or released alone, and under load each waits for the others.",
  fix: "Turn one of the calls into a message, or move what both need into one service.",
  check({ calls, nameOf }) {
    const direct = calls.filter(
      ({ from, to, call, offers, confidence }) =>
        from !== to && !call.implied && confidence !== "review" && !offers[0]?.forward,
    );
    const byCaller = groupBy(direct, ({ from }) => from.path);
    const graph = new ProjectGraph(
      new Map(Array.from(byCaller, ([path, own]) => [path, [...new Set(own.map(({ to }) => to.path))]])),
    );
    return graph.cycles().flatMap((cycle) => {
      const steps = cycle
        .slice(1)
        .flatMap((next, index) => byCaller.get(cycle[index] ?? "")?.find(({ to }) => to.path === next) ?? []);
      const [first] = steps;
      if (!first) return [];
      const ways = steps.map(
        ({ from, to, call }) => `${nameOf(from)} calls ${nameOf(to)} (${call.method} ${call.route})`,
      );
      return {
        path: first.call.path,
        line: first.call.line,
        message: `${ways.join(", and ")}.`,
        subject: steps
          .map(({ from }) => from.name)
          .sort()
          .join(" "),
      };
    });
  },
});
