// Groups the debt report's repository rules by how much code each must read to judge a change. Hotspots come from
// history and not from one change, so they are in no group.
import { anonymousDelete } from "../rules/repository/anonymous-delete.ts";
import { anonymousUpdate } from "../rules/repository/anonymous-update.ts";
import { callerChosenFile } from "../rules/repository/caller-chosen-file.ts";
import { callerChosenUrl } from "../rules/repository/caller-chosen-url.ts";
import { captiveDependency } from "../rules/repository/captive-dependency.ts";
import { committedSecret } from "../rules/repository/committed-secret.ts";
import { debtMarker } from "../rules/repository/debt-marker.ts";
import { debugInProduction } from "../rules/repository/debug-in-production.ts";
import { developmentSecret } from "../rules/repository/development-secret.ts";
import { duplicateCode } from "../rules/repository/duplicate-code.ts";
import { selfAssignedRole } from "../rules/repository/self-assigned-role.ts";
import { suppressionPile } from "../rules/repository/suppression-pile.ts";
import { unauthorizedWrite } from "../rules/repository/unauthorized-write.ts";
import { uncheckedOwner } from "../rules/repository/unchecked-owner.ts";
import { unconventionalName } from "../rules/repository/unconventional-name.ts";
import { undocumentedApi } from "../rules/repository/undocumented-api.ts";
import { untestedProject } from "../rules/repository/untested-project.ts";
import { unusedCode } from "../rules/repository/unused-code.ts";

export const RULES_OF = {
  files: [committedSecret, developmentSecret, debtMarker, debugInProduction, unusedCode],
  copies: [duplicateCode],
  projects: [suppressionPile, undocumentedApi, unconventionalName],
  build: [untestedProject],
  endpoints: [
    unauthorizedWrite,
    anonymousDelete,
    anonymousUpdate,
    uncheckedOwner,
    selfAssignedRole,
    callerChosenFile,
    callerChosenUrl,
  ],
  registrations: [captiveDependency],
};
