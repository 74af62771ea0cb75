import { resolve } from "node:path";
import type { FileChange } from "@skillwright/edits/transaction";
import { loadPolicy } from "@skillwright/findings";
import { type Checkout, InputError, some } from "@skillwright/repo";
import { type Codebase, loadCodebase } from "../codebase.ts";
import { checkPlan } from "./check/check-plan.ts";
import { modelOn } from "./exemplar.ts";
import { type Job, startJob } from "./job.ts";
import type { ServicePlan } from "./report.ts";
import type { ServiceRequest } from "./request.ts";
import { copySkeleton } from "./skeleton/copy-skeleton.ts";
import { launchAddress } from "./skeleton/settings-file.ts";
import { Inseparable } from "./skeleton/skeleton.ts";
import { fillTemplate, serviceFromTemplate } from "./templates/from-template.ts";
import { addTestProject, placeTests } from "./test-project.ts";
import { kindLabel, Units } from "./units/choose.ts";
import type { Unit } from "./units/unit.ts";
import { wire } from "./wiring/wire.ts";

export interface Plan {
  report: ServicePlan;
  changes: FileChange[];
}

/** Works out a new service. It is made from the first of: `like`, the policy's template or exemplar, a sibling, a built-in template. */
export async function plan(checkout: Checkout, request: ServiceRequest): Promise<Plan> {
  const { name, like, template } = request;
  if (like && template) throw new InputError("Give like or template, not both.");
  const start = checkout.roots.locate(request.path);
  const policy = await loadPolicy(checkout, start.absolute);
  const codebase = await loadCodebase(checkout, start, policy);
  const units = await Units.of(codebase);
  if (like) return fromExemplar(codebase, units, units.named(like), name, "");

  const { exemplars = [], templates } = policy.value.scaffolding ?? {};
  const kind = request.kind ?? (template || templates?.["web-api"] ? "web-api" : units.usualKind);
  const templateKind = kind === "web-api" || kind === "worker" ? kind : undefined;
  if (template && !templateKind)
    throw new InputError(`There is no template for a ${kindLabel(kind, 1)}. Leave out template.`);
  const stated = templateKind && templates?.[templateKind];
  const folder = stated && resolve(policy.absolute, "..", stated.replaceAll("\\", "/"));
  if (templateKind && (template || folder)) return fromTemplate(codebase, templateKind, name, folder);
  const declared = exemplars.map((typed) => units.named(typed)).find((unit) => unit.kind === kind);
  if (declared) return fromExemplar(codebase, units, declared, name, `, the exemplar in ${policy.path}`);

  const ranked = await units.ranked(kind);
  const why = `, the ${ranked.length > 1 ? `most typical of ${ranked.length}` : "only"} ${kindLabel(kind, ranked.length)}`;
  for (const unit of ranked) {
    try {
      return await fromExemplar(codebase, units, unit, name, why);
    } catch (error) {
      if (!(error instanceof Inseparable)) throw error;
      checkout.warn(
        `${unit.main.name} was passed over as an exemplar: its start-up code does not work without its business code, which is never copied.`,
      );
    }
  }
  if (!templateKind) throw new InputError(`No ${kindLabel(kind, 1)} here can be an exemplar. ${units.found()}`);
  const others = codebase.projects.filter(({ deployable }) => deployable).map((each) => `${each.name} (${each.kind})`);
  if (others.length > 0 && ranked.length === 0)
    checkout.warn(
      `No SDK-style ${kindLabel(kind, 1)} was found to copy, so the service will not look like ${some(others, 4)}.`,
    );
  return fromTemplate(codebase, templateKind, name, undefined);
}

async function fromExemplar(codebase: Codebase, units: Units, unit: Unit, name: string, why: string): Promise<Plan> {
  const { exemplar, service, decision } = modelOn(codebase, unit, units.siblingsOf(unit), name);
  const job = await startJob(codebase, service, unit.main);
  if (decision) job.draft.decisions.push(decision);
  const copied = await copySkeleton(job, exemplar);
  await wire(job, exemplar, copied.borrowedTests);
  await checkPlan(job, copied);
  return finish(job, unit.kind, unit.main.name + why);
}

async function fromTemplate(
  codebase: Codebase,
  kind: "web-api" | "worker",
  name: string,
  folder: string | undefined,
): Promise<Plan> {
  const job = await startJob(codebase, serviceFromTemplate(codebase, kind, name), codebase.projects[0]);
  const made = await fillTemplate(job, folder);
  const tests = placeTests(job, undefined);
  addTestProject(job, tests, { ...made, subject: job.service });
  await wire(job, undefined, tests);
  await checkPlan(job, undefined);
  return finish(
    job,
    kind,
    folder ? `the template in ${codebase.checkout.roots.display(folder)}` : `the built-in ${kind} template`,
  );
}

function finish({ service, draft }: Job, kind: Unit["kind"], source: string): Plan {
  const { changes, ...files } = draft.finish();
  const { faults, decisions, nextSteps } = draft;
  const profiles = files.created.find(({ path }) => path.endsWith("/launchSettings.json"));
  const address = profiles && launchAddress(profiles.text);
  if (address) decisions.push(`Its launch profile listens on ${address}.`);
  return {
    changes,
    report: { name: service.name, project: service.path, kind, source, faults, ...files, decisions, nextSteps },
  };
}
