import type { ChangeRule } from "../review/change-rule.ts";
import { accessCheckChanged } from "./change/access-check-changed.ts";
import { authorizationWeakened } from "./change/authorization-weakened.ts";
import { contractBroken } from "./change/contract-broken.ts";
import { dataDropped } from "./change/data-dropped.ts";
import { enumNameChanged } from "./change/enum-name-changed.ts";
import { hotspotWorsened } from "./change/hotspot-worsened.ts";
import { linkAdded } from "./change/link-added.ts";
import { packageAdded } from "./change/package-added.ts";
import { testsRemoved } from "./change/tests-removed.ts";

export const CHANGE_RULES: readonly ChangeRule[] = [
  authorizationWeakened,
  contractBroken,
  accessCheckChanged,
  enumNameChanged,
  dataDropped,
  hotspotWorsened,
  linkAdded,
  packageAdded,
  testsRemoved,
];
