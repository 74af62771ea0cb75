import { defineRule } from "@skillwright/findings/rule";
import type { PackageRule } from "../../audit/package-rule.ts";
import { standingsOf } from "../../audit/standings.ts";

export const unlistedPackage = defineRule<PackageRule>({
  id: "unlisted-package",
  severity: "medium",
  confidence: "certain",
  equivalents: [],
  restsOn: ["versions"],
  reports: "A direct package whose version its feed no longer lists, and that is not deprecated. It needs `--feeds`.",
  why: "The package's owner has hidden this version, often because it has a fault.",
  fix: "Move to a listed version.",
  check: ({ dependencies }) =>
    standingsOf(dependencies)
      .filter(({ current }) => current?.listed === false && !current.deprecation)
      .map(({ what, update, place }) => ({ ...place, message: `${what} is unlisted.${update}` })),
});
