import { globMatcher } from "@skillwright/repo";
import { pathIn } from "../../codebase.ts";
import { deploymentFilesOf } from "../../inferred/deployment-files.ts";
import { wireDeployment } from "../deployment/wire-deployment.ts";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import type { TestProject } from "../test-project.ts";
import { wireAppHosts } from "./app-host.ts";
import { wireSolutions } from "./solutions.ts";

/** Lists the new service wherever its exemplar is listed, and says where that could not be done. */
export async function wire(job: Job, exemplar: Exemplar | undefined, tests: TestProject | undefined): Promise<void> {
  wireSolutions(job, exemplar, tests);
  wireAppHosts(job, exemplar);
  if (exemplar) await wireDeployment(job, exemplar);
  else {
    for (const { file } of deploymentFilesOf(job.codebase).filter(({ sort }) => sort === "docker-compose"))
      job.draft.leave(`Add ${job.service.name} here if it should run with the others.`, file);
  }
  flagMissingFiles(job);
}

function flagMissingFiles({ service, draft, rulesFor }: Job): void {
  const paths = draft.created
    .map((absolute) => pathIn(service, { absolute }))
    .filter((path) => !path.startsWith("../"));
  for (const { id, require } of rulesFor(service)) {
    for (const glob of require?.files ?? [])
      if (!paths.some((path) => globMatcher([glob])(path)))
        draft.leave(`Add ${glob}, which the rule ${id} requires.`, service);
  }
}
