import * as z from "zod";
import { commaList } from "./arguments.ts";
import { jsonFlag } from "./command.ts";
import type { Server } from "./server.ts";

const folders = z.array(z.string()).default([]);

export const versionFlags = z.strictObject({ version: z.boolean().default(false).describe("Print the version") });

export const serveFlags = z.strictObject({
  structured: z.boolean().default(false).describe("Also answer with structured content, and list output schemas"),
  ...versionFlags.shape,
});

export const toolFlags = z.strictObject({
  json: jsonFlag,
  fields: commaList("Print only these top-level fields of the JSON, and `skipped` and `warnings`"),
});

export const serveRootFlags = z.strictObject({
  root: folders.describe("A folder that may be read; repeat for more (default: the working directory)"),
});

export const toolRootFlags = z.strictObject({
  root: folders.describe("A folder that may be read (default: the git repository that holds the path, else the path)"),
  at: z.string().min(1).optional().describe("Read this branch, tag or commit from git, in place of the work tree"),
});

/** The flags that a server takes when it serves MCP. */
export function flagsForServing<Settings extends z.ZodObject>(server: Server<Settings>): z.ZodObject[] {
  const { roots, settings, serving } = server;
  return [...(roots ? [] : [serveRootFlags]), serveFlags, settings, ...(serving ? [serving.flags] : [])];
}

/** The flags that each of a server's tools takes as a subcommand, beside its own. */
export function flagsForTools<Settings extends z.ZodObject>({ roots, settings }: Server<Settings>): z.ZodObject[] {
  return [toolFlags, ...(roots ? [] : [toolRootFlags]), settings];
}
