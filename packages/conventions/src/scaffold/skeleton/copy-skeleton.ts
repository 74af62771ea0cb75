import type { Project } from "@skillwright/dotnet-projects";
import { mentionsOf } from "@skillwright/program";
import { count, some } from "@skillwright/tool-kit";
import { peerKindOf } from "../../inferred/peers.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { addTestProject, placeTests, type TestProject, writeTest } from "../test-project.ts";
import { enrol } from "../wiring/module-hosts.ts";
import { isDeclaredIn } from "./borrowed-calls.ts";
import { renewListeningPorts } from "./listening-code.ts";
import { copyLooseFiles } from "./loose-files.ts";
import { writeProjectFile } from "./project-file.ts";
import { type Skeleton, skeletonOf } from "./skeleton.ts";
import { outermostOf } from "./sources.ts";
import { copySupportFiles } from "./support-files.ts";
import { type WrittenCode, writeCode } from "./write-code.ts";

export interface Copied {
  skeleton: Skeleton;
  code: WrittenCode;
  /** The test project that is modelled on another unit's, if the exemplar has none. */
  borrowedTests: TestProject | undefined;
}

/** Drafts the new unit's own folders from the exemplar's, and a module's place in its hosts. */
export async function copySkeleton(job: Job, exemplar: Exemplar): Promise<Copied> {
  const { codebase, draft, service } = job;
  const { project: main, unit, counterparts } = exemplar;
  const skeleton = await skeletonOf(job, exemplar);
  const code = await writeCode(skeleton);
  const { kept, sources } = skeleton;
  const joined = (files: Iterable<{ text: string }>) => Array.from(files, ({ text }) => text).join("\n");
  const renamedTypes = sources
    .flatMap(({ types }) => types.map(({ name }) => name))
    .filter((name) => (code.renaming.symbols.get(name) ?? name) !== name);
  const texts = { original: joined(sources), kept: joined(kept.values()), renamedTypes };
  const borrowedTests = unit.tests.length === 0 ? placeTests(job, exemplar) : undefined;
  let left = 0;
  for (const [original, project] of counterparts) {
    const paths = [
      ...copySupportFiles(job, exemplar, original, texts),
      ...[...kept.keys()].flatMap((source) => (source.project === original ? source.path : [])),
    ];
    writeProjectFile(skeleton, original, project, { paths, code, testsName: borrowedTests?.name });
    left += codebase.filesOf(original).length - paths.length - 1;
    if (original.kind === "test") addFirstTest(skeleton, code, original);
  }
  renewListeningPorts(job, exemplar);
  copyLooseFiles(job, exemplar);
  enrol(skeleton, code.renaming);
  skeleton.markers.write(code.styleOf);
  if (borrowedTests) {
    const subject = (code.sample && counterparts.get(code.sample.project)) ?? service;
    addTestProject(job, borrowedTests, { sample: code.sample, subject, framework: main.targetFrameworks.at(-1) ?? "" });
  }
  draft.decisions.push(
    `Not copied: ${count(Math.max(0, left), "file")} of ${main.name}, such as its business code, that a new service does not need to start.`,
  );
  if (peerKindOf(main) === "grpc")
    draft.leave("Add the .proto file and its service: the sample endpoint is plain HTTP.", service);
  flagLostServices(skeleton);
  flagLoneCalls(skeleton);
  flagLostPlumbing(skeleton);
  return { skeleton, code, borrowedTests };
}

/** A test project without a test fails its run. */
function addFirstTest({ job, exemplar, domain, leftOut }: Skeleton, code: WrittenCode, original: Project): void {
  const { codebase } = job;
  const project = exemplar.counterparts.get(original);
  const isInside = (path: string) => codebase.sourcesOf(original).some((file) => file.path === path);
  const hasTests = domain.holders.some(
    ({ role, type, source }) => role === "test" && isInside(source.path) && !leftOut.has(type),
  );
  const tested = codebase.dependenciesOf(original);
  const subject = exemplar.counterparts.get(
    exemplar.unit.projects.find((each) => tested.includes(each)) ?? exemplar.project,
  );
  // A library of fixtures that the other test projects share is not run.
  const isLibrary =
    !domain.holders.some(({ role, source }) => role === "test" && isInside(source.path)) &&
    exemplar.unit.tests.some((other) => codebase.dependenciesOf(other).includes(original));
  if (!project || !subject || hasTests || isLibrary) return;
  const sample = code.sample && tested.includes(code.sample.project) ? code.sample : undefined;
  writeTest(job, { ...project, original }, { sample, subject }, code.styleOf(project));
}

/** What only the exemplar sets up is likely to serve its domain. */
function flagLoneCalls({ job, exemplar, kept, program, libraries }: Skeleton): void {
  if (exemplar.siblings.length < 2) return;
  const theirs = exemplar.siblings.flatMap(({ projects }) => projects.flatMap((each) => program.sourcesOf(each)));
  const calls = [...kept]
    .flatMap(([{ project }, { mentions }]) => (project.kind === "test" ? [] : mentions))
    .flatMap(({ symbol }) => (symbol.kind === "member" && symbol.name.startsWith("Add") ? symbol : []))
    .filter((method) => isDeclaredIn(job.codebase, libraries, method));
  const lone = [...new Set(calls.map(({ name }) => name))].filter((name) => mentionsOf(theirs, [name]).length === 0);
  if (lone.length > 0)
    job.draft.leave(
      `Of its kind only ${exemplar.project.name} calls ${some(lone, 5)}. Remove what ${job.service.name} does not need.`,
      job.service,
    );
}

/** What most modules have, such as a facade, goes if only the domain used it. The new domain is likely to want it. */
function flagLostPlumbing({ job, exemplar, sources, domain, leftOut }: Skeleton): void {
  if (exemplar.unit.kind !== "module") return;
  const lost = sources
    .flatMap(({ types, project }) => (project.kind === "test" ? [] : types))
    .filter((type) => leftOut.types.has(type) && domain.verdictOn(type) === "part" && domain.counterparts.isUsual(type))
    .map(({ name }) => name);
  if (lost.length > 0)
    job.draft.leave(
      `Most modules have types like ${some([...new Set(lost)], 6)}, which were not copied. Add those that the new code needs.`,
      job.service,
    );
}

/** A shared library may ask for what the exemplar registered as its interface, and nothing would say so before it runs. */
function flagLostServices({ job, kept, leftOut, program, libraries }: Skeleton): void {
  const lost = [...kept].flatMap(([{ bound }, { cuts }]) =>
    bound.calls(cuts.map(({ start }) => start)).flatMap(({ at, typeArguments: [service, implementation, more] }) => {
      if (service?.kind !== "named" || implementation?.kind !== "named" || more) return [];
      const home = program.projectOf(service.symbol.places[0]?.source.path ?? "");
      const isLost =
        cuts.some(({ start, end }) => start <= at && at < end) && leftOut.has(outermostOf(implementation.symbol));
      return isLost && service.symbol.form === "interface" && home && libraries.includes(home)
        ? service.symbol.name
        : [];
    }),
  );
  if (lost.length > 0)
    job.draft.leave(
      `Register ${some([...new Set(lost)], 5)} if the shared libraries need it: the exemplar's was domain code.`,
      job.service,
    );
}
