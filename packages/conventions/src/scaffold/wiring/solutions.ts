import { dirname } from "node:path";
import { applyEdits, type Edit } from "@skillwright/edits";
import { insertBefore, valuesIn } from "@skillwright/edits/json";
import { XmlFile } from "@skillwright/edits/xml";
import { isWithin } from "@skillwright/repo";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { wayBetween } from "../project-xml.ts";
import type { NewProject } from "../service.ts";
import type { TestProject } from "../test-project.ts";
import { isBeside, type Listing, originOf } from "./listing.ts";
import { copySolution, isOwnSolution } from "./own-solution.ts";
import { addToSln } from "./sln.ts";

const ADD_TO = { sln: addToSln, slnx: addToSlnx, slnf: addToFilter };

export function wireSolutions(job: Job, exemplar: Exemplar | undefined, tests: TestProject | undefined): void {
  const { codebase, service, draft } = job;
  const { workspace } = codebase;
  const around = workspace.allSolutions.filter(
    ({ format, absolute }) => format !== "slnf" && isWithin(dirname(absolute), service.folder),
  );
  const solutions = exemplar ? workspace.solutionsOf(exemplar.project) : around;
  if (solutions.length === 0) draft.decisions.push("No solution was changed, since none holds a project like it.");
  for (const solution of solutions) {
    const { projects, format } = solution;
    if (exemplar && isOwnSolution(job, exemplar, solution)) {
      const copy = copySolution(job, exemplar, solution);
      if (copy && tests && format !== "slnf") {
        const listing = { solution: copy, project: tests, beside: undefined, renameFolder: String };
        draft.revise(copy.absolute, (text) => applyEdits(text, ADD_TO[format](text, listing)));
      }
      continue;
    }
    const list = (project: NewProject, modelPath: string | undefined) => {
      if (projects.some(({ absolute }) => absolute === project.absolute)) return;
      const beside =
        projects.find(({ path }) => path === modelPath) ??
        projects.findLast(({ absolute }) => dirname(dirname(absolute)) === dirname(project.folder));
      // Tests that are modelled on another unit's would land in that unit's folder.
      const model = tests && project === tests ? tests.renamer : exemplar?.renamer;
      const renameFolder = (name: string) => model?.text(name) ?? name;
      draft.edit(solution, (text) => ADD_TO[format](text, { solution, project, beside, renameFolder }));
    };
    if (!exemplar) list(service, undefined);
    for (const [original, project] of exemplar?.counterparts ?? [])
      if (projects.some(({ path }) => path === original.path)) list(project, original.path);
    // A filter that leaves the other tests out would not want these.
    if (tests && (format !== "slnf" || projects.some(({ path }) => workspace.projectAt(path)?.kind === "test")))
      list(tests, tests.original?.path);
  }
}

/** A solution folder that is named after the exemplar gets a twin. */
function addToSlnx(text: string, listing: Listing): Edit[] {
  const { solution, project, renameFolder } = listing;
  const xml = new XmlFile(text, solution.path);
  const entry = [{ name: "Project", attributes: { Path: wayBetween(solution.absolute, project.absolute, "/") } }];
  const anchor = xml.elements.find(
    ({ name, attributes }) => name === "Project" && isBeside(listing, attributes.Path ?? ""),
  );
  if (anchor === undefined) return [xml.append(xml.root, entry)];
  const folders = xml.elements.filter(({ name }) => name === "Folder");
  const folder = folders.find(({ children }) => children.includes(anchor));
  const twinName = renameFolder(folder?.attributes.Name ?? "");
  if (folder === undefined || twinName === folder.attributes.Name) return [xml.after(anchor, entry)];
  const twin = folders.find(({ attributes }) => attributes.Name === twinName);
  if (twin) return [xml.append(twin, entry)];
  return [xml.after(folder, [{ name: "Folder", attributes: { Name: twinName }, content: entry }])];
}

function addToFilter(text: string, listing: Listing): Edit[] {
  const entries = valuesIn(text, ["solution", "projects"]);
  const anchor = entries.find(({ value }) => isBeside(listing, String(value))) ?? entries.at(-1);
  if (anchor === undefined) return [];
  const separator = String(anchor.value).includes("/") ? "/" : "\\";
  return [insertBefore(text, anchor, wayBetween(originOf(listing.solution), listing.project.absolute, separator))];
}
