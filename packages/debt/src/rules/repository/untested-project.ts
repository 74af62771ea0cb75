import { posix } from "node:path";
import { few } from "@skillwright/dotnet-projects";
import { defineRule } from "@skillwright/findings/rule";
import { some } from "@skillwright/repo";
import type { Facts } from "../../collect.ts";
import type { RepositoryRule } from "../../repository-rule.ts";
import { coverageByProject, testsReaching } from "../../test-reach.ts";
import { untestedGrader } from "../../untested-grade.ts";

const LEAST_PERCENT = 20;

export const untestedProject = defineRule<RepositoryRule>({
  id: "untested-project",
  severity: "high",
  confidence: "likely",
  equivalents: [],
  reports: `A deployable project that no test project reaches or, with coverage, of which tests cover less than ${LEAST_PERCENT}%. A [thin host or a tool](debt.md#tests-and-coverage) gets a lower grade.`,
  why: "No .NET test would catch a fault in this program.",
  fix: "Add a test project that refers to it, and start with its busiest path.",
  check(facts) {
    const deployables = facts.workspace.projects.filter(({ deployable }) => deployable);
    if (!facts.coverage && deployables.length > 0) {
      facts.gaps.add(
        "Coverage: a project counts as tested when a test project refers to it, directly or not. For real figures, give Cobertura files as coverage.",
      );
    }
    const suites = deployables.length > 0 ? foreignSuites(facts) : [];
    if (suites.length > 0)
      facts.gaps.add(`Tests in other languages may cover more, but are not linked to projects: ${some(suites, 3)}.`);
    const percentages = coverageByProject(facts);
    const gradeOf = untestedGrader(facts);
    return deployables.flatMap((project) => {
      const percent = percentages.get(project);
      const { real, empty } = testsReaching(facts, project);
      if (percent === undefined ? real.length > 0 : percent >= LEAST_PERCENT) return [];
      const name = `${project.name} (${project.kind})`;
      const unreached =
        empty.length > 0
          ? `No test reaches ${name}: there is none in ${few(empty.map((each) => each.name))}.`
          : `No test project reaches ${name}.`;
      const { reason, ...grade } = gradeOf(project);
      return {
        ...grade,
        confidence: percent === undefined ? "likely" : "certain",
        path: project.path,
        line: 1,
        message: [percent === undefined ? unreached : `Tests cover ${percent}% of ${name}.`, reason]
          .filter(Boolean)
          .join(" "),
        subject: project.name,
      };
    });
  },
});

/** The outermost folders of test scripts, such as a Playwright suite. */
function foreignSuites({ lines, projectOf }: Facts): string[] {
  const scripts = lines.filter(
    ({ role, language, path }) =>
      role === "test" && /^(?:JavaScript|TypeScript|Python)$/.test(language) && projectOf(path)?.kind !== "test",
  );
  const folders = [...new Set(scripts.map(({ path }) => `${posix.dirname(path)}/`))];
  return folders.filter((folder) => !folders.some((other) => other !== folder && folder.startsWith(other)));
}
