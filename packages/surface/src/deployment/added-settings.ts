/** The settings files that a service's code loads with `AddJsonFile`. */
import { dirname, posix, resolve } from "node:path";
import type { CallSite, Program } from "@skillwright/program";
import { byPath, type Checkout, type Location, matchesWildcards } from "@skillwright/repo";
import { argumentsOf, calledName, callsIn, isForMigrations, outsideCallsOf } from "../call-sites.ts";
import type { ProductCode } from "../product-code.ts";
import { linkedFilesOf } from "../settings/linked-files.ts";
import { pathPatternsOf } from "../settings/path-patterns.ts";
import { readSettings } from "../settings/settings.ts";
import type { Deployable } from "../system/services.ts";

/** Every host looks for these, and many a project has none. */
const USUAL = /^appsettings(?:\.[^/]+)?\.json$/i;

/** `unread` has the place of each call whose file was not found or cannot be read. */
export function addedSettingsOf({ checkout, program }: ProductCode, { project, parts, sources, runs }: Deployable) {
  const calls = outsideCallsOf({ program, sources }, ["AddJsonFile"]).filter(
    (call) => runs(call.file.path) && !isForMigrations(call),
  );
  const projects = calls.length > 0 ? [...parts].flatMap((path) => program.workspace.projectAt(path) ?? []) : [];
  const linked = projects.flatMap((each) => linkedFilesOf(checkout, each));
  const files: Location[] = [];
  const unread = new Map<string, { path: string; line: number }>();
  for (const call of calls) {
    for (const pattern of patternsOf(program, call)) {
      const own = isTelling(pattern) ? filesMatching(checkout, dirname(project.absolute), pattern) : [];
      const isHidden = (name: string) => own.some(({ path }) => posix.basename(path) === posix.basename(name));
      const isLoaded = (name: string) => isTelling(pattern) && matches(pattern, name) && !isHidden(name);
      const found = [...own, ...linked.flatMap(({ file, names }) => (names.some(isLoaded) ? file : []))];
      files.push(...found);
      const isMissing = found.length === 0 && !(USUAL.test(pattern) && pattern.split(".").length <= 3);
      if (!isMissing && found.every((file) => readSettings(checkout.aside(), file))) continue;
      const { path, line } = program.locate({ source: call.file.source, at: call.at });
      unread.set(`${path}:${line}`, { path, line });
    }
  }
  return { files, unread: [...unread.values()] };
}

function patternsOf(program: Program, call: CallSite): string[] {
  const { file } = call;
  const pathIn = (each: CallSite) => {
    const given = argumentsOf(each);
    return given[0] ? pathPatternsOf(program, file, given[0].value) : ["*"];
  };
  const based = callsIn(file, [call.at]).findLast((each) => each.at < call.at && calledName(each) === "SetBasePath");
  const bases = based ? pathIn(based) : ["."];
  return pathIn(call).flatMap((path) =>
    /^(?:\/|\w:|\.\/\/)/.test(path) ? posix.normalize(path) : bases.map((base) => posix.join(base, path)),
  );
}

/** Its folder is known, and it does not stand for just any file beside the program. */
function isTelling(pattern: string): boolean {
  return !/^(?:\/|\w:)|\*.*\/|(?:^|\/)\*+$|^[*.]+json$/i.test(pattern);
}

function matches(pattern: string, name: string): boolean {
  return (
    matchesWildcards(pattern.toLowerCase(), name.toLowerCase()) &&
    posix.dirname(pattern).toLowerCase() === posix.dirname(name).toLowerCase()
  );
}

function filesMatching({ roots }: Checkout, start: string, pattern: string): Location[] {
  const folder = roots.find(resolve(start, posix.dirname(pattern)));
  if (!folder || !roots.isFolder(folder.absolute)) return [];
  return roots.tree
    .entriesOf(folder.absolute)
    .filter(({ name }) => matches(posix.basename(pattern), name))
    .flatMap(({ name }) => roots.find(resolve(folder.absolute, name)) ?? [])
    .sort(byPath);
}
