import { basename, posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { type Edit, rewrite, textOf } from "@skillwright/edits";
import { XmlFile } from "@skillwright/edits/xml";
import { blankSecrets } from "@skillwright/secrets";
import { type Codebase, pathIn } from "../../codebase.ts";
import { labelOf, peerKindOf } from "../../inferred/peers.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { underPolicy } from "../project-policy.ts";
import { itemsIn, propertiesIn, subjectOf, withItem, without, withProperty } from "../project-xml.ts";
import type { Renamer } from "../renamer.ts";
import { guidFor, type NewProject } from "../service.ts";
import { withDependencies, withReferencesMoved, withWhatItsCodeNeeds } from "./dependencies.ts";
import type { Namespaces } from "./namespaces.ts";
import { othersProto } from "./protos.ts";
import type { Skeleton } from "./skeleton.ts";
import type { WrittenCode } from "./write-code.ts";

const FILE_ITEMS = [
  "Compile",
  "Content",
  "None",
  "EmbeddedResource",
  "Protobuf",
  "AdditionalFiles",
  "TypeScriptCompile",
];
const GUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

export interface CarriedOver {
  /** The original's files that the new project has too, from the project's folder. */
  paths: readonly string[];
  code: WrittenCode;
  /** Of the test project that is modelled on another unit's. */
  testsName: string | undefined;
}

export function writeProjectFile(
  skeleton: Skeleton,
  original: Project,
  project: NewProject,
  carried: CarriedOver,
): void {
  const { job, exemplar, libraries } = skeleton;
  const { codebase, draft } = job;
  const { namespaces } = carried.code.renaming;
  let xml = new XmlFile(blankSecrets(codebase.checkout.text(original) ?? ""), original.path);
  xml = withoutLostFiles(xml, codebase, original, carried.paths);
  xml = without(
    xml,
    itemsIn(xml, "Using").filter((item) => namespaces.imported(subjectOf(item)).length === 0),
  );
  xml = withReferencesMoved(skeleton, xml, original, project);
  xml = xml.with(renames(xml, exemplar.renamer, namespaces));
  const { testsName } = carried;
  const friends = itemsIn(xml, "InternalsVisibleTo").map(subjectOf);
  if (testsName && friends.length > 0 && !friends.includes(testsName))
    xml = withItem(xml, "InternalsVisibleTo", { Include: testsName });
  xml = withOwnIdentity(xml, job, exemplar, original, project);
  xml = withWhatItsCodeNeeds(skeleton, xml, original, project, carried.code.usesOf(original));
  if (original === exemplar.project) xml = withPeersDependencies(xml, job, exemplar);
  const inherited = [...exemplar.unit.projects, ...libraries]
    .filter((each) => each === original || codebase.dependenciesOf(original).includes(each))
    .flatMap(({ name, packages }) => [name, ...packages.map(({ id }) => id)]);
  draft.create(project.absolute, underPolicy(job, project, xml, inherited));
  if (original === exemplar.project) noteRarePackages(job, exemplar);
}

/** Names of elements, packages and other projects stay. Files elsewhere are found by the same way as before. */
function renames(xml: XmlFile, renamer: Renamer, namespaces: Namespaces): Edit[] {
  const usings = itemsIn(xml, "Using");
  const references = itemsIn(xml, "ProjectReference");
  const values = [xml.root, ...xml.elements]
    .filter((element) => !references.includes(element))
    .flatMap((element) =>
      rewrite(xml.text, xml.attributeValues(element), (value, { name }) => {
        if (name === "Include" && usings.includes(element))
          return value
            .split(";")
            .flatMap((each) => namespaces.imported(each))
            .join(";");
        return value.startsWith("..") ? value : renamer.text(value);
      }),
    );
  return [...values, ...rewrite(xml.text, xml.between(), (text) => renamer.text(text))];
}

/** Without the items, properties and targets that are about the original's files which are not carried over. */
export function withoutLostFiles(
  xml: XmlFile,
  codebase: Codebase,
  original: Project,
  carried: readonly string[],
): XmlFile {
  const localPath = (value: string) => posix.normalize(value.trim().replaceAll("\\", "/")).replace(/\/?\*.*|\/$/, "");
  const isIn = (paths: readonly string[], local: string) =>
    paths.some((path) => path === local || path.startsWith(`${local}/`));
  const all = codebase
    .filesOf(original)
    .map((file) => pathIn(original, file))
    .filter((path) => !path.startsWith("../"));
  const isLost = (value: string) => isIn(all, localPath(value)) && !isIn(carried, localPath(value));
  const unset = propertiesIn(xml).filter(({ text }) => /[\\/.]/.test(text) && isLost(text));
  const needsUnset = (text: string) => unset.some(({ name }) => text.includes(`$(${name})`));
  const isLostTarget = (text: string) => needsUnset(text) || /\b(?:npm|yarn|pnpm) /.test(text);
  return without(xml, [
    ...new Set([
      ...unset,
      ...xml.elements.filter((element) => element.name === "Target" && isLostTarget(textOf(xml.text, element))),
      ...itemsIn(xml, "Folder"),
      ...itemsIn(xml, "Protobuf").filter((item) => othersProto(codebase, original, subjectOf(item))),
      ...itemsIn(xml, ...FILE_ITEMS).filter((item) => isLost(subjectOf(item)) || needsUnset(subjectOf(item))),
    ]),
  ]);
}

function withOwnIdentity(
  given: XmlFile,
  job: Job,
  { renamer }: Exemplar,
  original: Project,
  project: NewProject,
): XmlFile {
  const old = original.property("UserSecretsId")?.value ?? "";
  const guid = guidFor("secrets", basename(job.codebase.top.absolute), project.path, old);
  const renamed = renamer.name(old).replace(GUID, guid);
  const hasSecrets = old !== "" || (project === job.service && original.deployable && original.kind !== "function");
  let xml = hasSecrets ? withProperty(given, "UserSecretsId", renamed === old ? guid : renamed) : given;
  xml = without(xml, propertiesIn(xml, "ProjectGuid"));
  const inherited = original.property("RootNamespace")?.value.replace(original.name, project.name);
  if (propertiesIn(xml, "RootNamespace").length > 0 || (inherited ?? project.name) !== project.namespace)
    xml = withProperty(xml, "RootNamespace", project.namespace);
  const assembly = original.property("AssemblyName")?.value;
  const isShared = propertiesIn(xml, "AssemblyName").some(({ text }) => text === assembly);
  return isShared ? withProperty(xml, "AssemblyName", project.name) : xml;
}

/** What every other peer has and the exemplar lacks is likely an oversight. A mere majority may be a choice. */
function withPeersDependencies(xml: XmlFile, job: Job, { project, peers }: Exemplar): XmlFile {
  const [first, ...rest] = peers.filter((peer) => peer !== project);
  if (first === undefined || rest.length === 0) return xml;
  const own = [project, ...job.codebase.dependenciesOf(project)];
  const hasPackage = (id: string) => (owner: Project) => owner.packages.some((each) => each.id === id);
  const packages = first.packages.filter(({ id }) => rest.every(hasPackage(id)) && !own.some(hasPackage(id)));
  const projects = first.references
    .filter(({ path }) => rest.every(({ references }) => references.some((each) => each.path === path)))
    .flatMap(({ path }) => job.codebase.workspace.projectAt(path) ?? [])
    .filter((target) => !own.includes(target));
  const names = [...packages.map(({ id }) => id), ...projects.map(({ name }) => name)];
  if (names.length > 0)
    job.draft.decisions.push(`It has ${names.join(", ")}, as all the other ${labelOf(peerKindOf(project), 2)} do.`);
  return withDependencies(xml, job, job.service, packages, projects);
}

/** Only the compiler could tell which of them the kept code needs, so they stay. */
function noteRarePackages({ draft, service }: Job, { project, siblings }: Exemplar): void {
  const others = siblings.flatMap(({ projects }) => projects).flatMap(({ packages }) => packages.map(({ id }) => id));
  const rare = project.packages
    .filter(({ id, origin }) => origin.path === project.path && !others.includes(id))
    .map(({ id }) => id);
  if (rare.length > 0 && siblings.length > 0)
    draft.leave(
      `Of its kind only ${project.name} has ${rare.join(", ")}. Remove what ${service.name} does not need, with its start-up calls.`,
      service,
    );
}
