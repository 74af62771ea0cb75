import { NO_OWNER } from "../../owners/no-owner.ts";
import { type Choices, NO_PROJECT } from "./address.ts";
import type { PageFinding, PageProject } from "./page-data.ts";
import { ruleName } from "./words.ts";

/** Gives the findings that fit all of the choices. */
export function finder(findings: readonly PageFinding[]): (choices: Choices) => PageFinding[] {
  const texts = findings.map(({ id, rule, path, line, message, tags, owners, authors }) =>
    plain(`#${id} ${rule} ${path}:${line} ${message} ${tags} ${owners} ${authors}`),
  );
  return ({ grade, repository, project, owner, rule, new: onlyNew, search = "", file, id }) => {
    const [grades, words, wanted] = [grade?.split(","), plain(search).match(/\S+/g) ?? [], owner?.toLowerCase()];
    const isOwned = ({ owners }: PageFinding) =>
      wanted === NO_OWNER ? owners.length === 0 : owners.some((each) => each.toLowerCase() === wanted);
    return findings.filter(
      (found, index) =>
        (!grades || grades.includes(found.grade)) &&
        (!repository || found.repository === repository) &&
        (!project || found.projects.includes(project)) &&
        (!rule || found.rule === rule) &&
        (!onlyNew || found.tags.includes("new")) &&
        (!file || found.path === file) &&
        (!id || found.id === id) &&
        (!owner || isOwned(found)) &&
        words.every((word) => texts[index]?.includes(word)),
    );
  };
}

/** The choices in words, for a reader who cannot see the controls, as on paper. */
export function filterWords(choices: Choices, projectsByPath: ReadonlyMap<string, PageProject>): string {
  const { grade, repository, project, owner, rule, new: onlyNew, search, file, id } = choices;
  return [
    onlyNew && "new",
    grade?.replaceAll(",", " or "),
    repository && `repository ${repository}`,
    project === NO_PROJECT
      ? "outside any project"
      : project && `project ${projectsByPath.get(project)?.label ?? project}`,
    owner === NO_OWNER ? "no owner" : owner && `owner ${owner}`,
    rule && ruleName(rule),
    file && `file ${file}`,
    id && `#${id}`,
    search && `“${search}”`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A path that is pasted from Windows has backslashes. */
function plain(text: string): string {
  return text.toLowerCase().replace(/\\+/g, "/");
}
