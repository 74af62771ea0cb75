import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { WORKSPACE } from "../workspace.ts";

export const TASKS_FILE = join(WORKSPACE, "scripts/tasks/tasks.yml");

const task = z.strictObject({
  id: z.string().regex(/^[a-z\d-]+$/),
  skill: z.enum(["tech-debt-assessor", "code-explainer", "code-review", "new-service-scaffolding", "dotnet-upgrade"]),
  repositories: z.array(z.strictObject({ folder: z.string(), github: z.string(), commit: z.hash("sha1") })).min(1),
  patch: z.string().optional(),
  question: z.string(),
  facts: z.array(z.strictObject({ statement: z.string(), evidence: z.array(z.string().regex(/:\d+$/)).min(1) })),
});

export type Task = z.infer<typeof task>;

/** The tasks of a file. Their patches lie in the `patches` folder beside it. */
export function readTasks(file: string): Task[] {
  const tasks = z.array(task).parse(parse(readFileSync(file, "utf8")));
  return tasks.map((each) => ({ ...each, patch: each.patch && resolve(dirname(file), "patches", each.patch) }));
}
