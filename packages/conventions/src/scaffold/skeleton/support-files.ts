// The files of a service that are neither C# nor its project file: settings, launch profiles, the Dockerfile.

import { basename, join } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { keysIn } from "@skillwright/edits/json";
import { globMatcher, lineAt, type RepoFile } from "@skillwright/repo";
import { blankSecrets } from "@skillwright/secrets";
import { isCsharp, pathIn } from "../../codebase.ts";
import { majority } from "../../inferred/peers.ts";
import { type Exemplar, renamerFor } from "../exemplar.ts";
import { modeLike } from "../file-mode.ts";
import type { Job } from "../job.ts";
import type { Renamer } from "../renamer.ts";
import { layerOf } from "../units/unit.ts";
import {
  blankedSettings,
  listeningPorts,
  ownSettings,
  withOwnEndpoints,
  withOwnPorts,
  withoutSections,
} from "./settings-file.ts";

const SETTINGS = /^(?:[\w.-]+[.-])?appsettings(?:\.[\w-]+)*\.json$/i;
const LAUNCH = /^Properties\/launchSettings\.json$/i;
const ALWAYS =
  /^(?:Dockerfile[\w.-]*|\.dockerignore|\.gitignore|host\.json|local\.settings[\w.]*\.json|\.editorconfig|(?:nlog|log4net)\.config|BannedSymbols\.txt|(?:k8s|kubernetes|helm|charts?|manifests|deploy)\/.*)$/i;
const NEVER =
  /\.(?:\w\wproj|user|md|http|cshtml|razor|proto|resx|sql|pfx|p12|pem|key|snk|crt|cer)$|lock|secret|(?:^|\/)\.env|^package\.json$|^(?:wwwroot|ClientApp)\//i;

/** The exemplar's C#, before it is renamed. */
export interface Code {
  original: string;
  kept: string;
  /** Those of its types that stay under another name. */
  renamedTypes: readonly string[];
}

/** Gives the paths, from a project's folder, of the files that it carried over. */
export function copySupportFiles(job: Job, exemplar: Exemplar, project: Project, code: Code): string[] {
  const { codebase, service, draft } = job;
  const target = exemplar.counterparts.get(project) ?? service;
  const layer = layerOf(project, exemplar.unit);
  const twins = exemplar.siblings.flatMap((unit) =>
    [...unit.projects, ...unit.tests].filter((each) => layerOf(each, unit) === layer),
  );
  const peers = project === exemplar.project ? exemplar.peers : [project, ...twins];
  const filesOf = (owner: Project) =>
    new Map(
      codebase
        .filesOf(owner)
        .filter((file) => !isCsharp(file))
        .map((file) => [pathIn(owner, file), file]),
    );
  const rules = job.rulesFor(target);
  const isRequired = globMatcher(rules.flatMap(({ require }) => require?.files ?? []));
  const isForbidden = globMatcher(rules.flatMap(({ forbid }) => forbid?.files ?? []));
  const common = peers.length > 1 ? majority(peers.map((peer) => [...filesOf(peer).keys()])) : [];
  // Such as `module.orders.json`, where most siblings have one in their own name.
  const namesakes = twins.map((twin) => {
    const renamer = renamerFor(codebase, twin, service);
    return [...filesOf(twin).keys()].filter((path) => path.endsWith(".json")).map((path) => renamer.text(path));
  });
  const customary = twins.length > 1 ? majority(namesakes) : [];
  const own = filesOf(project);
  const dockerfile = own.get("Dockerfile");
  const docker = (dockerfile && codebase.checkout.text(dockerfile)) ?? "";
  const isWanted = (path: string, owner: Project) => {
    if (isForbidden(path) || /\.\w\wproj$/.test(path) || (NEVER.test(path) && !isRequired(path))) return false;
    if (isRequired(path) || common.includes(path)) return true;
    return (
      owner === project &&
      (SETTINGS.test(path) ||
        LAUNCH.test(path) ||
        ALWAYS.test(path) ||
        docker.includes(`/${path}`) ||
        customary.includes(exemplar.renamer.text(path)))
    );
  };

  const copied: string[] = [];
  // On Windows and macOS, names that differ only in case are one file.
  const isCopied = (path: string) => copied.some((each) => each.toLowerCase() === path.toLowerCase());
  for (const owner of [project, ...peers.filter((peer) => peer !== project)]) {
    const renamer = owner === project ? exemplar.renamer : renamerFor(codebase, owner, service);
    // Launch profiles come first, since the other files follow their ports.
    const files = [...filesOf(owner)].sort(([a], [b]) => Number(LAUNCH.test(b)) - Number(LAUNCH.test(a)));
    for (const [path, file] of files.filter(([path]) => !isCopied(path) && isWanted(path, owner))) {
      const text = codebase.aside.text(file);
      if (text === undefined) continue;
      const mode = modeLike(file);
      draft.create(
        join(target.folder, renamer.text(path)),
        adapt(job, { owner, path, file, text, folder: target.folder, projects: exemplar.unit.projects }, renamer, code),
        mode,
      );
      copied.push(path);
      if (owner !== project) draft.decisions.push(`${path} comes from ${owner.name}, since ${project.name} has none.`);
    }
  }
  if (own.has("packages.lock.json"))
    draft.leave("Run dotnet restore, and commit the packages.lock.json files that it writes.");
  return copied;
}

interface Original {
  owner: Project;
  path: string;
  file: RepoFile;
  text: string;
  /** Of the project that gets the copy. */
  folder: string;
  /** Those that the new unit has in its own name. */
  projects: readonly Project[];
}

function adapt(job: Job, original: Original, renamer: Renamer, code: Code): string {
  const { service, ports } = job;
  const { path, file } = original;
  const siblings = LAUNCH.test(path) ? [] : counterparts(job, original);
  let { text } = original;
  if (LAUNCH.test(path)) text = withOwnPorts(text, ports);
  if (SETTINGS.test(path))
    text = withoutSections(withEndpoints(job, original, siblings), (section) => isOrphan(section, code, siblings));
  // A line that another service has too is not about the exemplar, whatever words it holds, unless it names one of its types.
  const namesType = (line: string) => line.match(/\w+/g)?.some((word) => code.renamedTypes.includes(word));
  const lines = siblings.flatMap((other) => other.split(/\r?\n/).map((line) => line.trim()));
  // Others may copy one of the exemplar's projects because they refer to it. The new service has its own.
  const namesProject = (line: string) =>
    original.projects.some(({ absolute }) => line.includes(`/${basename(absolute)}`));
  const shared = new Set(lines.filter((line) => !namesType(line) && !namesProject(line)));
  // Inside a container the exemplar's port is free.
  const follow = (line: string) => (/dockerfile/i.test(file.name) ? line : ports.follow(line));
  text = text.replace(/.+/g, (line) => (shared.has(line.trim()) ? line : renamer.text(follow(line))));
  if (!file.name.endsWith(".json")) return blankSecrets(text);
  // A connection that a shared library asks for by name has to keep that name.
  const isAskedFor = (name: string) => isRead(code.original, name);
  // So does the database that it connects to, where another service has the very same.
  const isLibrarys = (line: string) => {
    const [, key] = /^\s*"([^"]+)"\s*:/.exec(line) ?? [];
    return key !== undefined && shared.has(line.trim()) && !isAskedFor(key) && /Database=|Initial Catalog=/i.test(line);
  };
  const own = text.replace(/.+/g, (line) => (isLibrarys(line) ? line : renamer.databases(line, isAskedFor)));
  const safe = blankSecrets(
    ownSettings(own, service.stem, SETTINGS.test(path) ? settingsOfOthers(job, original) : siblings),
  );
  flagBlanks(job, join(original.folder, renamer.text(path)), text, safe);
  return safe;
}

/** A container is reached on the port that its settings name, so there the port stays. */
function withEndpoints(job: Job, { owner, path, text, folder }: Original, siblings: readonly string[]): string {
  const { codebase, draft, ports } = job;
  if (!codebase.filesOf(owner).some(({ name }) => /^Dockerfile/i.test(name)))
    return withOwnEndpoints(text, siblings, ports);
  const common = siblings.flatMap(listeningPorts);
  const followed = listeningPorts(ports.follow(text));
  const kept = listeningPorts(text).filter((port) => !common.includes(port) && followed.includes(port));
  if (kept.length > 0)
    draft.leave(
      `This listens on ${kept.join(" and ")}, as ${owner.name} does. Change that to run both outside containers.`,
      {
        path: codebase.checkout.roots.display(join(folder, path)),
      },
    );
  return text;
}

function isRead(source: string, setting: string): boolean {
  const uses = [`"${setting}"`, `"${setting}:`, `nameof(${setting})`];
  return uses.some((use) => source.toLowerCase().includes(use.toLowerCase()));
}

/** Only code that was dropped reads it, and no other service has it. */
function isOrphan(section: string, { kept, original }: Code, siblings: readonly string[]): boolean {
  const isCommon = section === "ConnectionStrings" || siblings.some((other) => keysIn(other).includes(section));
  return !isCommon && isRead(original, section) && !isRead(kept, section);
}

function flagBlanks({ codebase, draft }: Job, absolute: string, before: string, after: string): void {
  const blanked = blankedSettings(before, after);
  if (blanked[0] === undefined) return;
  const keys = [...new Set(blanked.map(({ key }) => key))];
  const place = {
    path: codebase.checkout.roots.display(absolute),
    line: lineAt(after, blanked[0].start),
  };
  draft.leave(
    `The secret in ${keys.join(" and in ")} was left empty. Supply it outside the repository, as with dotnet user-secrets.`,
    place,
  );
}

/** The text of the file at the same path in each other program. */
function counterparts({ codebase }: Job, { owner, path }: Original): string[] {
  const others = codebase.projects.filter((other) => other.deployable && other !== owner);
  return others.flatMap((other) =>
    codebase.filesOf(other).flatMap((file) => (pathIn(other, file) === path && codebase.aside.text(file)) || []),
  );
}

function settingsOfOthers({ codebase }: Job, { owner }: Original): string[] {
  return codebase.projects
    .filter((other) => other.deployable && other !== owner)
    .flatMap(codebase.filesOf)
    .flatMap((file) => (SETTINGS.test(file.name) && codebase.aside.text(file)) || []);
}

/** Prose, pages, data and keys, which are the exemplar's own whatever they hold. */
export function isNeverCopied(path: string): boolean {
  return NEVER.test(path);
}
