import * as z from "zod";

const place = { path: z.string(), line: z.int() };

const remark = z.object({
  ...place,
  /** A diagnostic's id, such as `SYSLIB0057`, or a name of ours. */
  id: z.string(),
  message: z.string(),
});

const blocker = remark.extend({
  /** An error stops the move, the restore, the build or the program. A warning is the compiler's or NuGet's. */
  severity: z.enum(["error", "warning"]),
});

const change = z.object({
  kind: z.enum(["target", "moniker", "sdk", "image", "host", "package"]),
  line: z.int(),
  column: z.int(),
  from: z.string(),
  to: z.string(),
  /** Of a package or a tool. */
  name: z.string().optional(),
});

const step = z.object({
  /** A project comes after all that it refers to. Those of one step do not depend on each other. */
  step: z.int(),
  name: z.string(),
  path: z.string(),
  action: z.enum(["retarget", "add-target", "held", "port"]),
  from: z.array(z.string()),
});

const portability = z.object({
  name: z.string(),
  path: z.string(),
  /** `ready` is a library that can move today. `waiting` needs only the projects in `waitsFor` to move first. */
  state: z.enum(["ready", "waiting", "needs-work", "unknown"]),
  waitsFor: z.array(z.string()),
  /** What it uses that has no counterpart. The place is that of the first use. */
  uses: z.array(z.object({ technology: z.string(), files: z.int(), ...place, replacement: z.string() })),
});

export const upgradePlan = z.object({
  to: z.string(),
  repositories: z.array(
    z.object({
      name: z.string(),
      path: z.string(),
      state: z.enum(["ready", "blocked", "current"]),
      /** What its projects run on today. */
      runtimes: z.array(z.object({ name: z.string(), supported: z.boolean().optional() })),
      projects: z.int(),
      files: z.int(),
      errors: z.int(),
      /** The repositories that use its packages, and so must move before it publishes them again. */
      usedBy: z.array(z.string()),
    }),
  ),
  order: z.array(step),
  /** Projects that take their target from one line. */
  together: z.array(z.object({ ...place, projects: z.array(z.string()) })),
  edited: z.array(z.object({ path: z.string(), changes: z.array(change), diff: z.string() })),
  blockers: z.array(blocker),
  /** Changes of behaviour that apply, and pins that need a person's decision. */
  review: z.array(remark),
  portability: z.array(portability),
  /** Those of the moving projects that are not versioned with .NET. They stay, and whether they fit is not checked. */
  otherPackages: z.array(z.object({ id: z.string(), version: z.string().optional() })),
});

export type UpgradePlan = z.infer<typeof upgradePlan>;
export type Remark = z.infer<typeof remark>;
export type Blocker = z.infer<typeof blocker>;
export type PinChange = z.infer<typeof change>;
