import { basename, posix } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { applyEdits, type Edit, insert } from "@skillwright/edits";
import type { Exemplar } from "../exemplar.ts";
import type { ListingFile } from "./listing-files.ts";
import { pathOf } from "./own-files.ts";
import type { Wiring } from "./wiring.ts";

const COPIES_PROJECT = /^[ \t]*COPY\b.*?[\s"](?:\.\/)?((?:[\w.-]+\/)+)([\w.-]+\.csproj)\b.*$/gim;

/** A Dockerfile that restores the whole solution fails unless it is given every project file in it. A module's host needs its modules'. */
export function wireSolutionDockerfiles(
  wiring: Wiring,
  { unit, hosts, counterparts }: Exemplar,
  files: readonly ListingFile[],
): void {
  const { draft, codebase } = wiring.job;
  const existing = codebase.projects.map((project) => pathOf(wiring, project));
  const added = draft.created
    .filter((absolute) => absolute.endsWith(".csproj"))
    .map((absolute) => pathOf(wiring, { absolute }));
  const editsOf = (text: string, needed: readonly string[]): Edit[] => {
    const copies = Array.from(text.matchAll(COPIES_PROJECT)).flatMap(
      ({ 0: line, 1: folder = "", 2: name = "", index }) => {
        const path = existing.find((each) => `/${each}`.endsWith(`/${folder}${name}`));
        return path
          ? { line, folder, name, path, end: index + line.length, context: path.slice(0, -(folder + name).length) }
          : [];
      },
    );
    const copyOf = (project: Project) => copies.find(({ path }) => path === pathOf(wiring, project));
    const isSolutions = /\.slnx?\b/.test(text) && 2 * copies.length > existing.length;
    const layers = hosts.some(copyOf) ? [...counterparts].filter(([original]) => copyOf(original)) : [];
    const last = copies.findLast((copy) => isSolutions || layers.some(([original]) => copyOf(original) === copy));
    if (!last) return [];
    return (isSolutions ? needed : layers.map(([, project]) => pathOf(wiring, project)))
      .filter((path) => path.startsWith(last.context) && !text.includes(`/${posix.basename(path)}`))
      .map((path) => {
        const line = last.line
          .replaceAll(last.name, "\0")
          .replaceAll(last.folder.slice(0, -1), posix.dirname(path.slice(last.context.length)))
          .replaceAll("\0", posix.basename(path));
        return insert(last.end, `\n${line}`);
      });
  };
  for (const { file, sort, text } of files)
    if (sort === "Dockerfile" && editsOf(text, added).length > 0)
      draft.edit(file, (current) => editsOf(current, added));
  // In the new service's copy, the lines of the exemplar's projects may have been renamed.
  const all = [...added, ...[...unit.projects, ...unit.tests].map((project) => pathOf(wiring, project))];
  for (const absolute of draft.created.filter((each) => /dockerfile/i.test(basename(each))))
    draft.revise(absolute, (text) => applyEdits(text, editsOf(text, all)));
}
