import type { Edit } from "@skillwright/edits";
import { SlnFile, type SlnProject } from "@skillwright/edits/sln";
import { wayBetween } from "../project-xml.ts";
import { guidFor } from "../service.ts";
import { isBeside, type Listing } from "./listing.ts";

const CSHARP = "{FAE04EC0-301F-11D3-BF4B-00C04F79EFBC}";
const FOLDER = "{2150E333-8FDC-42A3-9474-1A3956D46DE8}";
const CONFIGURATIONS = "ProjectConfigurationPlatforms";

/** Adds a project with the build configurations and the solution folder of the one beside it. */
export function addToSln(text: string, listing: Listing): Edit[] {
  const { solution, project } = listing;
  const sln = new SlnFile(text);
  const anchor = sln.projects.find(({ path }) => isBeside(listing, path));
  const guid = solutionGuid(project.path);
  const type = anchor?.path.endsWith(".csproj") ? anchor.type : CSHARP;
  return [
    sln.addProject({ type, name: project.name, path: wayBetween(solution.absolute, project.absolute), guid }, anchor),
    ...configure(sln, guid, anchor),
    ...(anchor ? nest(sln, guid, anchor, listing) : []),
  ];
}

function configure(sln: SlnFile, guid: string, anchor: SlnProject | undefined): Edit[] {
  const original = sln.settingsOf(CONFIGURATIONS).filter(({ key }) => isSame(key.split(".")[0], anchor?.guid));
  const last = original.at(-1);
  if (last) {
    const copies = original.map(({ key, value }) => [guid + key.slice(key.indexOf(".")), value] as const);
    return [sln.addAfter(last, copies)];
  }
  const defaults = sln
    .settingsOf("SolutionConfigurationPlatforms")
    .flatMap(({ key }) =>
      ["ActiveCfg", "Build.0"].map((what) => [`${guid}.${key}.${what}`, `${key.split("|")[0]}|Any CPU`] as const),
    );
  return sln.addTo(CONFIGURATIONS, defaults);
}

/** A solution folder that is named after the exemplar, or lies in one that is, gets a twin. */
function nest(sln: SlnFile, guid: string, original: SlnProject, listing: Listing): Edit[] {
  const { nesting, folder } = placeOf(sln, original);
  if (!nesting || !folder) return [];
  const name = listing.renameFolder(folder.name);
  const around = [folder];
  for (const each of around) {
    const outer = placeOf(sln, each).folder;
    if (outer && !around.some(({ guid }) => guid === outer.guid)) around.push(outer);
  }
  const newNames = around
    .map((each) => listing.renameFolder(each.name))
    .filter((each, at) => each !== around[at]?.name);
  const home = newNames.length === 0 ? folder.guid : solutionGuid(`${folder.guid} ${newNames.join(" ")}`);
  const nested = sln.addAfter(nesting, [[guid, home]]);
  if (sln.projects.some((entry) => entry.guid === home)) return [nested];
  const twin = sln.addProject({ type: FOLDER, name, path: name, guid: home }, folder);
  return [twin, nested, ...nest(sln, home, folder, listing)];
}

function placeOf(sln: SlnFile, { guid }: SlnProject) {
  const nesting = sln.settingsOf("NestedProjects").find(({ key }) => isSame(key, guid));
  return { nesting, folder: sln.projects.find((entry) => isSame(entry.guid, nesting?.value)) };
}

function solutionGuid(identity: string): string {
  return `{${guidFor("solution", identity).toUpperCase()}}`;
}

function isSame(guid: string | undefined, other: string | undefined): boolean {
  return guid?.toUpperCase() === other?.toUpperCase();
}
