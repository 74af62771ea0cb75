// What lies in the unit's own folder and in none of its projects, such as a Dockerfile above them.

import { join, relative } from "node:path";
import { forwardSlashes, isWithin } from "@skillwright/repo";
import { blankSecrets } from "@skillwright/secrets";
import { isCsharp } from "../../codebase.ts";
import type { Exemplar } from "../exemplar.ts";
import { modeLike } from "../file-mode.ts";
import type { Job } from "../job.ts";
import { isNeverCopied } from "./support-files.ts";

/** Of the files in deeper folders, the others are the exemplar's data, load tests and the like. */
const BUILDS_OR_DEPLOYS =
  /Dockerfile|\.(?:dockerignore|editorconfig|helmignore|props|targets|ya?ml|tpl|tf|bicep|sh|ps1)$/i;

export function copyLooseFiles({ codebase, draft }: Job, { unit, newFolder, renamer }: Exemplar): void {
  const { workspace, aside } = codebase;
  const isSolution = (absolute: string) => workspace.allSolutions.some((each) => each.absolute === absolute);
  for (const file of codebase.files) {
    if (!isWithin(unit.folder, file.absolute) || workspace.ownerOf(file)) continue;
    const path = forwardSlashes(relative(unit.folder, file.absolute));
    const isWanted = (!path.includes("/") || BUILDS_OR_DEPLOYS.test(path)) && !isCsharp(file) && !isNeverCopied(path);
    const text = isWanted && !isSolution(file.absolute) ? aside.text(file) : undefined;
    if (text === undefined) continue;
    const mode = modeLike(file);
    draft.create(join(newFolder, renamer.name(path)), blankSecrets(renamer.text(text)), mode);
  }
}
