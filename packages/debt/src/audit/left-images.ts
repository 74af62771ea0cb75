import { posix } from "node:path";
import { parseFramework } from "@skillwright/dotnet-projects";
import type { RuntimePin } from "@skillwright/dotnet-projects/runtimes";
import type { Facts } from "../collect.ts";

/** Docker takes a file of this name without being told to. */
const DEFAULT = /^(?:docker|container)file$/i;
const DOCKERFILE = /(?:docker|container)file/i;
/** Pipelines, scripts, settings and guides. */
const MAY_REFER = /^[^.]+$|\.(?:ya?ml|json|toml|hcl|tf|sh|ps1|cmd|bat|cake|fsx|py|mk|md|\w+proj)$|^build.*\.cs$/i;

/** A sentence for a Dockerfile that nothing names, beside one in use, whose runtime is too old for its programs. */
export function whyImageIsLeft(facts: Facts, pins: readonly RuntimePin[], path: string): string | undefined {
  const { checkout, files, workspace, wholeRepository } = facts;
  const pin = pins.find(
    (each) => each.path === path && each.kind === "image" && each.isFinal && each.product === ".NET",
  );
  if (!pin || !wholeRepository) return undefined;
  const programs = pin.projects.length > 0 ? pin.projects : workspace.projects.filter(({ deployable }) => deployable);
  const targets = programs.flatMap(({ targetFrameworks }) => targetFrameworks.map((each) => parseFramework(each)));
  const isNewer = ({ identifier, version: [major = 0] }: (typeof targets)[number]) =>
    identifier === ".NETCoreApp" && major > Number.parseInt(pin.version, 10);
  if (targets.length === 0 || !targets.every(isNewer)) return undefined;
  const reader = checkout.aside();
  const isInUse = (name: string) =>
    DEFAULT.test(name) ||
    files.some((file) => file.name !== name && MAY_REFER.test(file.name) && reader.text(file)?.includes(name));
  if (isInUse(posix.basename(path))) return undefined;
  const other = files.find(
    (file) => DOCKERFILE.test(file.name) && posix.dirname(file.path) === posix.dirname(path) && isInUse(file.name),
  );
  return other && `Nothing names this file, and ${other.name} lies beside it, so it seems to be left behind.`;
}
