// Brings a new project's file into line with the policy.
import { dirname, join } from "node:path";
import type { PackageReference } from "@skillwright/dotnet-projects";
import { XmlFile } from "@skillwright/edits/xml";
import { isWithin, type Location } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";
import { wildcard } from "../wildcard.ts";
import type { Job } from "./job.ts";
import {
  addToGroup,
  groupsWith,
  itemsIn,
  projectNameOf,
  propertiesIn,
  subjectOf,
  wayBetween,
  withItem,
  without,
  withoutEmptyGroups,
  withProperty,
} from "./project-xml.ts";
import type { NewProject } from "./service.ts";

/** `inherited` holds the packages and projects that it gets without naming them. */
export function underPolicy(job: Job, project: NewProject, given: XmlFile, inherited: readonly string[] = []): string {
  const { codebase, draft } = job;
  let xml = given;
  for (const { id, require = {}, forbid = {} } of job.rulesFor(project)) {
    const before = xml;
    const named = () => [
      ...inherited,
      ...itemsIn(xml, "PackageReference", "FrameworkReference", "Reference").map(subjectOf),
      ...itemsIn(xml, "ProjectReference").map(projectNameOf),
    ];
    const lacks = (pattern: string) => !named().some(wildcard([pattern], "i"));
    const unmet = (what: string) => draft.leave(`Add ${what}, which the rule ${id} requires.`, project);
    for (const [name, value] of Object.entries(require.properties ?? {})) {
      if (!value.includes("*")) xml = withProperty(xml, name, value);
      else if (propertiesIn(xml, name).length === 0) unmet(`the property ${name}`);
    }
    for (const pattern of require.packages?.filter(lacks) ?? []) {
      const known = codebase.projects
        .flatMap(({ packages }) => packages)
        .find((each) => wildcard([pattern], "i")(each.id));
      if (known) xml = withPackage(job, project, xml, known);
      else unmet(`the package ${pattern}`);
    }
    for (const pattern of require.references?.filter(lacks) ?? []) {
      const target = codebase.projects.find(({ name }) => wildcard([pattern], "i")(name));
      if (target) xml = withItem(xml, "ProjectReference", { Include: wayBetween(project.absolute, target.absolute) });
      else unmet(`a reference to ${pattern}`);
    }
    const references = [
      ...itemsIn(xml, "PackageReference").filter((item) => wildcard(forbid.packages ?? [], "i")(subjectOf(item))),
      ...itemsIn(xml, "ProjectReference").filter((item) => wildcard(forbid.references ?? [], "i")(projectNameOf(item))),
    ];
    if (references.length > 0)
      draft.leave(
        `The rule ${id} forbids a reference that the exemplar has. Replace any code that needed it.`,
        project,
      );
    const properties = Object.entries(forbid.properties ?? {}).flatMap(([name, value]) =>
      propertiesIn(xml, name).filter(({ text }) => wildcard([value], "i")(text)),
    );
    xml = without(xml, [...references, ...properties]);
    if (xml !== before) draft.decisions.push(`${project.name}.csproj follows the rule ${id}.`);
  }
  return withoutEmptyGroups(xml).text;
}

/** Under central package management the version goes into Directory.Packages.props, unless it is there. */
export function withPackage(
  { codebase, draft }: Job,
  project: NewProject,
  xml: XmlFile,
  { id, version }: Pick<PackageReference, "id" | "version">,
): XmlFile {
  const { files } = codebase.workspace;
  const folder = files.folderAbove(project.folder, "Directory.Packages.props");
  const central = folder === undefined ? undefined : files.find(join(folder, "Directory.Packages.props"));
  const written = central && codebase.checkout.text(central);
  const versions = central && written !== undefined ? new XmlFile(written, central.path) : undefined;
  const attributes = { Include: id, Version: version ?? undefined };
  if (!central || !isCentral(codebase, central, versions)) return withItem(xml, "PackageReference", attributes);
  const isKnown = codebase.projects.some((other) =>
    other.packages.some((each) => each.id === id && each.from === "central"),
  );
  if (!isKnown && !(versions && lists(versions, id)))
    draft.edit(central, (text) => {
      const current = new XmlFile(text, central.path);
      const home = groupsWith(current, "PackageVersion").at(-1);
      return lists(current, id) ? [] : [addToGroup(current, "ItemGroup", home, { name: "PackageVersion", attributes })];
    });
  return withItem(xml, "PackageReference", { Include: id });
}

export function lists(xml: XmlFile, packageId: string): boolean {
  return itemsIn(xml, "PackageReference", "PackageVersion", "GlobalPackageReference").some(
    (item) => subjectOf(item).toLowerCase() === packageId.toLowerCase(),
  );
}

/** The file alone switches nothing on. The property may be set in it, or anywhere that the projects under it see. */
function isCentral({ projects }: Codebase, { absolute }: Location, versions: XmlFile | undefined): boolean {
  const name = "ManagePackageVersionsCentrally";
  const isOn = (value: string | undefined) => value?.trim().toLowerCase() === "true";
  const stated = versions
    ? propertiesIn(versions, name).findLast(({ attributes }) => !attributes.Condition)
    : undefined;
  if (stated) return isOn(stated.text);
  return projects.some((each) => isWithin(dirname(absolute), each.absolute) && isOn(each.property(name)?.value));
}
