// The exemplar's entries are found first, in every file, because each may add a name that identifies it. Then they are copied.
import { basename } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { textOf } from "@skillwright/edits";
import { isWithin } from "@skillwright/repo";
import { deploymentIn } from "@skillwright/surface/deployment";
import { isCsharp } from "../../codebase.ts";
import { deploymentFilesOf } from "../../inferred/deployment-files.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { isGateway } from "../units/choose.ts";
import { armEntries } from "./arm.ts";
import { checkDeployment } from "./check-deployment.ts";
import { codeEntries } from "./code-entries.ts";
import { composeEntries } from "./compose.ts";
import { Copier } from "./copier.ts";
import { gatewayEntries } from "./gateway.ts";
import { templateEntries } from "./helm-templates.ts";
import { objectsIn, ownBalancerPorts, ownObjects } from "./kubernetes.ts";
import { listedEntries } from "./listed-entries.ts";
import { type ListingFile, listingFilesOf } from "./listing-files.ts";
import { NewNames } from "./new-names.ts";
import { NUMBERED_ROUTE } from "./numbered-entries.ts";
import { foreignTest } from "./other-applications.ts";
import { flagOtherListings, flagSchemas } from "./other-listings.ts";
import { flagMissingNeighbours, flagUncopiedFiles, learnFileNames, ownerOfFile, ownFilesAmong } from "./own-files.ts";
import { ServiceIndex } from "./service-index.ts";
import { wireSolutionDockerfiles } from "./solution-dockerfiles.ts";
import { renewTargets } from "./targets.ts";
import type { OwnEntry, Wiring } from "./wiring.ts";

const DASHBOARD = /^AspNetCore\.HealthChecks\.UI(?:\.\w+\.Storage)?$/i;

export async function wireDeployment(job: Job, exemplar: Exemplar): Promise<void> {
  const { codebase, draft } = job;
  const { project, unit, renamer } = exemplar;
  const programs = codebase.projects.filter(({ deployable, kind }) => deployable && kind !== "app-host");
  const deployment = deploymentFilesOf(codebase);
  const { containers } = await deploymentIn(deployment, programs, codebase);
  const index = new ServiceIndex(codebase, [...new Set([project, ...exemplar.peers, ...programs])], containers);
  const names = new NewNames(renamer, { name: project.name, stem: exemplar.stem }, job.service);
  const all = listingFilesOf(codebase, deployment);
  const holderOf = ({ file }: ListingFile) => codebase.workspace.ownerOf(file);
  const overseers = new Set([
    ...all.flatMap((each) => (each.sort === "gateway" && holderOf(each)) || []),
    ...programs.filter((each) => isGateway(codebase, each) || each.packages.some(({ id }) => DASHBOARD.test(id))),
  ]);
  const isForeign = foreignTest(codebase, project, index);
  const wiring: Wiring = { job, exemplar: project, index, names, overseers, isForeign };
  const alike = index.services.flatMap((other) => (other === project ? [] : index.namesOf(other)));
  for (const name of index.productNames) names.keep(name);
  for (const name of index.namesOf(project)) names.renew(name, alike);

  // A service's own files name the services that it needs. Only an overseer's and an app host's list them all.
  const mayList = (holder: Project | undefined) => !holder || overseers.has(holder) || holder.kind === "app-host";
  const files = all.filter(
    (each) =>
      !isWithin(unit.folder, each.file.absolute) &&
      mayList(holderOf(each)) &&
      (each.sort === "gateway" || !isForeign(each.file)),
  );
  const ofSort = (sort: ListingFile["sort"]) => files.filter((each) => each.sort === sort);
  learnFileNames(wiring, files);
  const ownFiles = ownFilesAmong(wiring, files);
  const isOwnFile = ({ file }: ListingFile) => ownFiles.some((own) => own.file === file);
  const allObjects = objectsIn([...ofSort("Kubernetes"), ...ofSort("Helm")]);
  const objects = ownObjects(wiring, allObjects, ({ file }) => isOwnFile(file));
  const entries: OwnEntry[] = [
    ...composeEntries(wiring, ofSort("docker-compose"), containers),
    ...gatewayEntries(
      wiring,
      ofSort("gateway"),
      all.some(({ text }) => NUMBERED_ROUTE.test(text)),
    ),
    ...armEntries(wiring, ofSort("ARM")),
    ...objects.map(({ file, entry }) => ({
      file,
      entry,
      siblings: [],
      after: objects.findLast((other) => other.file === file)?.entry ?? entry,
    })),
    ...files.flatMap((file) => {
      if (
        ["docker-compose", "gateway", "ARM", "Dockerfile"].includes(file.sort) ||
        isOrdinary(ownerOfFile(wiring, file))
      )
        return [];
      if (!index.mentionsIn(file.text).some(({ service }) => service === project)) return [];
      if (file.sort === "script") return listedEntries(wiring, file, file.entries, true);
      if (file.sort === "Helm" && file.entries.length === 0) return templateEntries(wiring, file);
      const shared = file.entries.filter(
        (entry) => !objects.some((own) => own.entry === entry) && !isWorkload(file, entry),
      );
      return shared.flatMap((document) => listedEntries(wiring, file, document.entries));
    }),
  ].filter(({ file }) => !isOwnFile(file));

  for (const { file, entry, siblings } of entries) renewTargets(names, textOf(file.text, entry), siblings);
  for (const { file, siblings } of ownFiles) renewTargets(names, codebase.aside.text(file) ?? "", siblings);
  const fresh = draft.created.filter((absolute) => !isCsharp({ name: basename(absolute) }));
  const copier = new Copier(wiring, renamer, ownFiles, ownBalancerPorts(wiring, allObjects, objects, all));
  entries.push(...codeEntries(wiring, exemplar, (own) => copier.canCopy(own)));
  copier.copyEntries(entries);
  copier.copyFiles(new Map(files.map(({ file, sort }) => [file, sort])));
  for (const absolute of fresh)
    draft.revise(absolute, (text) =>
      names.unspelled(/^appsettings/i.test(basename(absolute)) ? job.ports.follow(text) : text),
    );
  wireSolutionDockerfiles(wiring, exemplar, all);
  checkDeployment(wiring, all, copier.uncopiedSecrets);
  await flagOtherListings(wiring, unit, files, entries);
  flagSchemas(wiring);
  flagMissingNeighbours(wiring, ownFiles);
  flagUncopiedFiles(wiring, files);

  /** Whether it is a service that names only those that it needs. */
  function isOrdinary(service: Project | undefined): boolean {
    return service !== undefined && !overseers.has(service);
  }

  function isWorkload(file: ListingFile, entry: OwnEntry["entry"]): boolean {
    return objectsIn([{ ...file, entries: [entry] }]).some(({ images }) =>
      images.some((image) => isOrdinary(index.namedIn(image))),
    );
  }
}
