// What the new unit will have of the exemplar's C#, still in the exemplar's words.
import type { Project } from "@skillwright/dotnet-projects";
import type { DeclaredSymbol, Program } from "@skillwright/program";
import { InputError } from "@skillwright/repo";
import { productCodeOf } from "@skillwright/surface";
import { queueNamesIn } from "@skillwright/surface/scaffolding";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import type { Fate } from "../sample/carrier.ts";
import { type Models, modelsIn } from "../sample/model.ts";
import { type StandIn, standInFor } from "../sample/sample.ts";
import { type Enrolment, enrolmentsOf } from "../wiring/enrolments.ts";
import { Domain } from "./domain.ts";
import { Identity } from "./identity.ts";
import { LeftOutDeclarations } from "./left-out.ts";
import { Markers } from "./markers.ts";
import type { Pruned } from "./prune-file.ts";
import { selectSkeleton } from "./select.ts";
import { sharedMessagesOf } from "./shared-messages.ts";
import { type ExemplarFile, isEntry, outermostOf, readSources, wordsIn } from "./sources.ts";
import type { Study } from "./study.ts";
import { unwantedBy } from "./unwanted.ts";

const RUNS_HOST = /\.(?:Run|Start)\w*\s*[(<]/;
const START_UP = ["Main", "Configure", "ConfigureServices"];

/** An exemplar whose start-up code is itself domain code. */
export class Inseparable extends InputError {}

export interface Skeleton extends Study {
  program: Program;
  /** The files that stay, each as it is after pruning. */
  kept: Map<ExemplarFile, Pruned>;
  leftOut: LeftOutDeclarations;
  markers: Markers;
  identity: Identity;
  /** Where a module's hosts name it. */
  enrolments: Enrolment[];
  /** The projects of other units that the exemplar refers to for the sake of its domain. */
  strangers: Project[];
  /** The projects that it shares with others. */
  libraries: Project[];
  models: Models;
  /** The sample, with the exemplar's code in it changed as `renamingsIn` says. */
  standIn(renamingsIn: Fate["renamingsIn"]): StandIn | undefined;
}

export async function skeletonOf(job: Job, exemplar: Exemplar): Promise<Skeleton> {
  const { codebase, parser } = job;
  const program = await codebase.program();
  const own = [...exemplar.counterparts.keys()];
  const sources = await readSources(codebase, [...own.flatMap(codebase.sourcesOf), ...exemplar.annex]);
  const outside = [...new Set(own.flatMap(codebase.dependenciesOf))].filter((other) => !own.includes(other));
  const strangers = [...new Set([...outside, ...exemplar.siblings.flatMap(({ projects }) => projects)])].filter(
    (other) => isStranger(job, exemplar, other),
  );
  const enrolments = enrolmentsOf(job, program, exemplar, sources);
  const registered = enrolments.flatMap(({ symbols }) => symbols);
  const code = productCodeOf(
    codebase.aside,
    program,
    sources.map(({ bound }) => bound.source.file),
  );
  const domain = await Domain.of(job, code, exemplar, sources, registered.map(outermostOf));
  const study: Study = { job, exemplar, sources, domain };
  const isMessage = sharedMessagesOf(study);
  const identity = new Identity(study, program, queueNamesIn(code));
  const leftOut = new LeftOutDeclarations((type) => {
    const {
      places: [place],
      members,
      form,
    } = type;
    const home = place && program.projectOf(place.source.path);
    if (!home || strangers.includes(home)) return home !== undefined;
    if (outside.includes(home) && isMessage(type)) return true;
    // Of a sibling that all build on, the services may be used. Its messages are its domain.
    const isData = form === "class" && members.every((member) => member.form !== "method" && !member.isStatic);
    return isData && exemplar.siblings.some(({ projects }) => projects.includes(home));
  });
  const markers = new Markers(job, program, exemplar);
  const models = modelsIn(study, program);
  const standIn = (renamingsIn: Fate["renamingsIn"]) =>
    standInFor(study, program, models, {
      isLeftOut: (symbol) => leftOut.has(symbol) || domain.isParticularConstant(symbol),
      renamingsIn,
    });
  let sample: StandIn | undefined;
  const unwanted = unwantedBy(study, leftOut, {
    anchorFor: (symbol) => markers.nameFor(symbol),
    replacementsIn: (bound) => (sample?.inPlace?.source.bound === bound ? [sample.inPlace.edit] : []),
    modelWords: wordsIn(models.best?.source.text ?? ""),
    registered,
    identity,
  });
  const needsOfSample = (): DeclaredSymbol[] => {
    sample = standIn(() => []);
    leftOut.replaced = [...(sample?.renames.keys() ?? [])];
    return sample?.carrier.uses ?? [];
  };
  const kept = selectSkeleton({ parser, sources, domain, leftOut, unwanted, needsOfSample });
  refuseUnlessItRuns(study, kept, leftOut);
  const libraries = outside.filter((other) => !strangers.includes(other));
  return { ...study, program, kept, leftOut, markers, identity, enrolments, strangers, libraries, models, standIn };
}

/** A sibling's project that most of the other siblings do without. */
function isStranger({ codebase }: Job, { siblings, unit }: Exemplar, project: Project): boolean {
  const home = siblings.find(({ projects }) => projects.includes(project));
  const others = siblings.filter((sibling) => sibling !== home);
  const refers = ({ references }: Project) => references.some(({ path }) => path === project.path);
  // That the others reach it by way of something else is no reason to refer to it.
  const isDirect = unit.projects.some(refers);
  const users = others.filter(({ main, projects }) =>
    isDirect ? projects.some(refers) : codebase.dependenciesOf(main).includes(project),
  );
  const isOtherHost = project.deployable && unit.kind !== "module";
  return isOtherHost || (home !== undefined && 2 * users.length <= others.length);
}

function refuseUnlessItRuns(
  { exemplar: { project }, sources }: Study,
  kept: Skeleton["kept"],
  leftOut: LeftOutDeclarations,
): void {
  const entries = sources.filter((source) => source.project === project && isEntry(source.bound));
  const stops = (source: ExemplarFile) => RUNS_HOST.test(source.text) && !RUNS_HOST.test(kept.get(source)?.text ?? "");
  const losesStartUp = sources
    .flatMap((source) => (source.project === project ? source.bound.members : []))
    .some(
      (member) =>
        START_UP.includes(member.name) && /^(?:Program|Startup)$/.test(member.owner.name) && leftOut.has(member),
    );
  const needsEntry = project.kind !== "library" && project.kind !== "function";
  if (!entries.some(stops) && !losesStartUp && (entries.length > 0 || !needsEntry)) return;
  throw new Inseparable(
    `${project.name} cannot be copied: a new service gets none of its business code, and its start-up code does not work without that. Name another project, or use a template.`,
  );
}
