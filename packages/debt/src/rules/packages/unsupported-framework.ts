import { defineRule } from "@skillwright/findings/rule";
import type { PackageRule } from "../../audit/package-rule.ts";
import { pinHits } from "../../audit/pin-hits.ts";
import { supportHits } from "../../audit/support-hits.ts";

export const unsupportedFramework = defineRule<PackageRule>({
  id: "unsupported-framework",
  severity: "high",
  confidence: "certain",
  equivalents: ["NETSDK1138"],
  reports:
    "A deployable project's runtime, a base image, a pinned SDK or a front-end framework that is past its support. [Support](packages.md#support) says which of them get a lower grade.",
  why: "The runtime gets no more security fixes.",
  fix: "Move to a supported version. For .NET, the dotnet-upgrade skill and `plan-upgrade` move every pin together.",
  check: (audit) => [...supportHits(audit, "ended"), ...pinHits(audit, "ended")],
});
