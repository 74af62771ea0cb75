import { readFileSync } from "node:fs";
import { join } from "node:path";
// The tool loads it on first use, which would count against the first test's time.
import "../../packages/debt/src/upgrade/plan.ts";
import { server } from "../../servers/project-analysis/src/server.ts";
import { folderWith } from "./files.ts";
import { runCommand } from "./tools.ts";

/** A project file. `targets` with a semicolon are several. */
export function projectOn(targets, { sdk = "Microsoft.NET.Sdk", properties = "", items = "" } = {}) {
  const name = targets.includes(";") ? "TargetFrameworks" : "TargetFramework";
  const target = targets && `<${name}>${targets}</${name}>`;
  return `<Project Sdk="${sdk}">\n<PropertyGroup>${target}${properties}</PropertyGroup>\n<ItemGroup>\n${items}\n</ItemGroup>\n</Project>\n`;
}

export const webOn = (targets, parts = {}) => projectOn(targets, { sdk: "Microsoft.NET.Sdk.Web", ...parts });
export const refersTo = (name) => `<ProjectReference Include="../${name}/${name}.csproj" />`;
export const uses = (id, version) => `<PackageReference Include="${id}"${version ? ` Version="${version}"` : ""} />`;

export const upgradeIn = (root, ...args) => runCommand(server, ["plan-upgrade", ...args], root);

export async function planIn(root, ...args) {
  const { stdout, stderr } = await upgradeIn(root, ...args, "--json");
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Writes the plan for some files, and gives it with the texts afterwards. A second plan must have nothing to edit. */
export async function upgraded(files, ...args) {
  const root = folderWith(files);
  const plan = await planIn(root, ...args, "--write");
  const { edited } = await planIn(root, ...args);
  if (edited.length > 0) throw new Error(`A second run edits ${JSON.stringify(edited)}.`);
  const after = Object.fromEntries(Object.keys(files).map((path) => [path, readFileSync(join(root, path), "utf8")]));
  const told = (remarks) => remarks.map(({ id, path, line }) => `${id} ${path}:${line}`);
  return { plan, after, blockers: told(plan.blockers), review: told(plan.review) };
}
