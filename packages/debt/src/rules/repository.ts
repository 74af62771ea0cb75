import type { RepositoryRule } from "../repository-rule.ts";
import { anonymousDelete } from "./repository/anonymous-delete.ts";
import { anonymousUpdate } from "./repository/anonymous-update.ts";
import { callerChosenFile } from "./repository/caller-chosen-file.ts";
import { callerChosenUrl } from "./repository/caller-chosen-url.ts";
import { captiveDependency } from "./repository/captive-dependency.ts";
import { committedSecret } from "./repository/committed-secret.ts";
import { debtMarker } from "./repository/debt-marker.ts";
import { debugInProduction } from "./repository/debug-in-production.ts";
import { developmentSecret } from "./repository/development-secret.ts";
import { duplicateCode } from "./repository/duplicate-code.ts";
import { hotspot } from "./repository/hotspot.ts";
import { selfAssignedRole } from "./repository/self-assigned-role.ts";
import { suppressionPile } from "./repository/suppression-pile.ts";
import { unauthorizedWrite } from "./repository/unauthorized-write.ts";
import { uncheckedOwner } from "./repository/unchecked-owner.ts";
import { unconventionalName } from "./repository/unconventional-name.ts";
import { undocumentedApi } from "./repository/undocumented-api.ts";
import { untestedHotspot } from "./repository/untested-hotspot.ts";
import { untestedProject } from "./repository/untested-project.ts";
import { unusedCode } from "./repository/unused-code.ts";

export const REPOSITORY_RULES: readonly RepositoryRule[] = [
  committedSecret,
  untestedProject,
  untestedHotspot,
  hotspot,
  captiveDependency,
  unusedCode,
  duplicateCode,
  debtMarker,
  debugInProduction,
  suppressionPile,
  developmentSecret,
  undocumentedApi,
  unconventionalName,
  unauthorizedWrite,
  selfAssignedRole,
  callerChosenFile,
  callerChosenUrl,
  anonymousDelete,
  anonymousUpdate,
  uncheckedOwner,
];
