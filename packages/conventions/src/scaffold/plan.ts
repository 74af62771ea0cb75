import { resolve } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import type { FileChange } from "@skillwright/edits/transaction";
import { loadPolicy } from "@skillwright/findings";
import { type Checkout, InputError } from "@skillwright/repo";
import { type Codebase, loadCodebase } from "../codebase.ts";
import { labelOf } from "../inferred/peers.ts";
import { type Exemplar, modelOn, namedExemplar, rankedSiblings } from "./exemplar.ts";
import { type Job, startJob } from "./job.ts";
import type { ServicePlan } from "./report.ts";
import type { ServiceRequest } from "./request.ts";
import type { Sample } from "./samples.ts";
import { copySkeleton } from "./skeleton/copy-skeleton.ts";
import { copyLooseFiles } from "./skeleton/loose-files.ts";
import { Inseparable } from "./skeleton/select.ts";
import { launchAddress } from "./skeleton/settings-file.ts";
import { fillTemplate, serviceFromTemplate } from "./templates/from-template.ts";
import { addTestProject } from "./test-project.ts";
import { wire } from "./wiring/wire.ts";

export interface Plan {
  report: ServicePlan;
  changes: FileChange[];
}

/** Works out a new service. It is made from the first of: `like`, the policy's template or exemplar, a sibling, a built-in template. */
export async function plan(checkout: Checkout, request: ServiceRequest): Promise<Plan> {
  const { name, like, template, kind = "web-api" } = request;
  if (like && template) throw new InputError("Give like or template, not both.");
  const start = checkout.roots.locate(request.path);
  const policy = await loadPolicy(checkout, start.absolute);
  const codebase = await loadCodebase(checkout, start, policy);
  if (like) return fromExemplar(codebase, namedExemplar(codebase, like), name, "");

  const { exemplars = [], templates } = policy.value.scaffolding ?? {};
  const folder = templates?.[kind] && resolve(policy.absolute, "..", templates[kind].replaceAll("\\", "/"));
  if (template || folder) return fromTemplate(codebase, kind, name, folder);
  const declared = exemplars.map((typed) => namedExemplar(codebase, typed)).find((project) => project.kind === kind);
  if (declared) return fromExemplar(codebase, declared, name, `, the exemplar in ${policy.path}`);

  const siblings = await rankedSiblings(codebase, kind);
  const why = `, the ${siblings.length > 1 ? `most typical of ${siblings.length}` : "only"} ${labelOf(kind, siblings.length)}`;
  for (const sibling of siblings) {
    try {
      return await fromExemplar(codebase, sibling, name, why);
    } catch (error) {
      if (!(error instanceof Inseparable)) throw error;
      checkout.warn(
        `${sibling.name} was passed over as an exemplar: its start-up code cannot be parted from its domain.`,
      );
    }
  }
  return fromTemplate(codebase, kind, name, undefined);
}

async function fromExemplar(codebase: Codebase, project: Project, name: string, why: string): Promise<Plan> {
  const { exemplar, service, decision } = modelOn(codebase, project, name);
  const job = await startJob(codebase, service, project);
  if (decision) job.draft.decisions.push(decision);
  const made = await copySkeleton(job, exemplar);
  copyLooseFiles(job, exemplar);
  return complete(job, project.name + why, made, exemplar);
}

async function fromTemplate(
  codebase: Codebase,
  kind: "web-api" | "worker",
  name: string,
  folder: string | undefined,
): Promise<Plan> {
  const job = await startJob(codebase, serviceFromTemplate(codebase, kind, name), codebase.projects[0]);
  const source = folder
    ? `the template in ${codebase.checkout.roots.display(folder)}`
    : `the built-in ${kind} template`;
  return complete(job, source, await fillTemplate(job, folder), undefined);
}

async function complete(
  job: Job,
  source: string,
  made: { sample: Sample | undefined; framework: string },
  exemplar: Exemplar | undefined,
): Promise<Plan> {
  const { service, draft } = job;
  await wire(job, exemplar, addTestProject(job, made, exemplar));
  const { changes, ...files } = draft.finish();
  const { faults, decisions, nextSteps } = draft;
  const profiles = files.created.find(({ path }) => path.endsWith("/launchSettings.json"));
  const address = profiles && launchAddress(profiles.text);
  if (address) decisions.push(`Its launch profile listens on ${address}.`);
  return {
    changes,
    report: { name: service.name, project: service.path, source, faults, ...files, decisions, nextSteps },
  };
}
