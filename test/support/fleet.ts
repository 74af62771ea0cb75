import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { createService } from "../../servers/repo-conventions/src/tools/create-service.ts";
import { projectFile } from "./conventions.ts";
import { folderWith } from "./files.ts";
import { callTool } from "./tools.ts";

export const service = (name: string, port: number, more = "") => ({
  [`src/${name}.Api/${name}.Api.csproj`]: projectFile(".Web", more),
  [`src/${name}.Api/Program.cs`]:
    "var builder = WebApplication.CreateBuilder(args);\nvar app = builder.Build();\napp.Run();\n",
  [`src/${name}.Api/Properties/launchSettings.json`]: `{ "profiles": { "http": { "applicationUrl": "http://localhost:${port}" } } }`,
  [`src/${name}.Api/Dockerfile`]: `FROM scratch\nENV ASPNETCORE_URLS=http://*:${port}\nHEALTHCHECK CMD curl http://localhost:${port}/up\n`,
});
export const FLEET = { ...service("Quay", 7100), ...service("Dock", 7200), ...service("Lock", 7300) };

/** Adds a service like Quay to three small ones and these files. */
export async function create(files: Record<string, string | Buffer>, name = "Pier") {
  const root = folderWith({ ...FLEET, ...files });
  const { data } = await callTool(createService, root, { name, like: "Quay.Api" });
  return { ...data, read: (path: string) => readFileSync(join(root, path), "utf8") };
}

/** Checks a file that has `entry` for each service, with the new one after the exemplar's. */
export async function expectListed(
  path: string,
  entry: (name: string) => string,
  wrap = (entries: string[]) => entries.join("\n"),
  others: Record<string, string> = {},
) {
  const { read, faults } = await create({ ...others, [path]: wrap(["Quay", "Dock", "Lock"].map(entry)) });
  expect(read(path)).toBe(wrap(["Quay", "Pier", "Dock", "Lock"].map(entry)));
  expect(faults).toEqual([]);
}

export const lower = (name: string) => name.toLowerCase();
