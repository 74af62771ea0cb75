// The project and package references of a new project.
import type { PackageReference, Project } from "@skillwright/dotnet-projects";
import { rewrite } from "@skillwright/edits";
import type { XmlFile } from "@skillwright/edits/xml";
import type { DeclaredSymbol } from "@skillwright/program";
import type { Job } from "../job.ts";
import { lists, withPackage } from "../project-policy.ts";
import { itemsIn, projectNameOf, wayBetween, withItem, without } from "../project-xml.ts";
import type { NewProject } from "../service.ts";
import type { Skeleton } from "./skeleton.ts";

/** Those of the exemplar's projects lead to their counterparts, and those of other units go. */
export function withReferencesMoved(
  skeleton: Skeleton,
  given: XmlFile,
  original: Project,
  project: NewProject,
): XmlFile {
  const { job, exemplar, strangers } = skeleton;
  const targets = original.references.flatMap(({ path }) => job.codebase.workspace.projectAt(path) ?? []);
  const targetOf = (item: Parameters<typeof projectNameOf>[0]) =>
    targets.find(({ name }) => name === projectNameOf(item));
  const xml = without(
    given,
    itemsIn(given, "ProjectReference").filter((item) => strangers.some((other) => other === targetOf(item))),
  );
  const edits = itemsIn(xml, "ProjectReference").flatMap((item) => {
    const target = targetOf(item);
    const counterpart = target && exemplar.counterparts.get(target);
    return rewrite(xml.text, xml.attributeValues(item), (value, { name }) => {
      if (name !== "Include" || !target) return value;
      if (value.includes("$(")) return counterpart ? exemplar.renamer.name(value) : value;
      return wayBetween(project.absolute, (counterpart ?? target).absolute, value.includes("/") ? "/" : "\\");
    });
  });
  return xml.with(edits);
}

/** What it had only through another unit, or through a layer in which no code is left to want it. */
export function withWhatItsCodeNeeds(
  { job, exemplar, program, strangers, kept }: Skeleton,
  xml: XmlFile,
  original: Project,
  project: NewProject,
  uses: readonly DeclaredSymbol[],
): XmlFile {
  const { workspace } = job.codebase;
  const seen = new Set([original]);
  for (const { references } of seen)
    for (const target of references.flatMap(({ path }) => workspace.projectAt(path) ?? []))
      if (!strangers.includes(target)) seen.add(target);
  const homes = uses.flatMap(({ places: [place] }) => (place && program.projectOf(place.source.path)) ?? []);
  const lost = job.codebase
    .dependenciesOf(original)
    .filter((other) => !seen.has(other) && !strangers.includes(other) && homes.includes(other));
  const files = [...kept].filter(([source]) => source.project === original);
  const imports = files.flatMap(([, { text }]) =>
    Array.from(text.matchAll(/\busing ([\w.]+);/g), ([, name = ""]) => name),
  );
  const isEmpty = (layer: Project) =>
    exemplar.counterparts.has(layer) && ![...kept.keys()].some((source) => source.project === layer);
  const packages = job.codebase
    .dependenciesOf(original)
    .filter((other) => strangers.includes(other) || isEmpty(other))
    .flatMap((other) => other.packages.filter((each) => !each.private && each.origin.path === other.path))
    .filter(({ id }) =>
      imports.some((name) => `${id}.`.startsWith(`${name}.`) && !/^(?:System|Microsoft)(?:\.\w+)?$/.test(name)),
    );
  return withDependencies(xml, job, project, packages, lost);
}

export function withDependencies(
  given: XmlFile,
  job: Job,
  project: NewProject,
  packages: readonly PackageReference[],
  projects: readonly Project[],
): XmlFile {
  let xml = given;
  for (const reference of packages) if (!lists(xml, reference.id)) xml = withPackage(job, project, xml, reference);
  for (const { name, absolute } of projects) {
    const isListed = itemsIn(xml, "ProjectReference").map(projectNameOf).includes(name);
    if (!isListed) xml = withItem(xml, "ProjectReference", { Include: wayBetween(project.absolute, absolute) });
  }
  return xml;
}
