import { type Project, parseFramework, supportOf } from "@skillwright/dotnet-projects";
import { supportOfPin } from "@skillwright/dotnet-projects/runtimes";
import { defineRule } from "@skillwright/findings/rule";
import type { PackageRule } from "../../audit/package-rule.ts";
import { liesAside } from "../../shipping.ts";

export const mismatchedImage = defineRule<PackageRule>({
  id: "mismatched-image",
  severity: "medium",
  confidence: "likely",
  equivalents: ["NETSDK1045"],
  reports:
    "A Dockerfile whose .NET runtime is not one that its project targets, or whose SDK is too old to build it. The runtime is not reported if the project rolls forward or is self-contained, or if it is one that `unsupported-framework` reports.",
  why: "The image cannot build or start the program, so it is either broken or no longer used.",
  fix: "Give the image the version that the project targets, or delete the Dockerfile.",
  check: ({ pins, now }) =>
    pins.flatMap((pin) => {
      if (pin.kind !== "image" || pin.product !== ".NET" || pin.holds === "runtime-deps") return [];
      const { runtime, state } = supportOfPin(pin, now);
      if (state === "ended" && pin.isFinal) return [];
      const major = Number.parseInt(pin.version, 10);
      return pin.projects.flatMap((project) => {
        const targets = project.targetFrameworks.filter((each) => parseFramework(each).identifier === ".NETCoreApp");
        const runtimes = targets.map((each) => supportOf(each, now).runtime);
        if (targets.length === 0 || runtimes.includes(runtime)) return [];
        const isTooOld = targets.every((each) => (parseFramework(each).version[0] ?? 0) > major);
        const isSdk = pin.holds === "sdk";
        const fails = isSdk ? isTooOld : pin.isFinal && !bringsRuntime(project) && (isTooOld || !rollsForward(project));
        if (!fails) return [];
        return {
          severity: project.ships && !liesAside(pin.path) ? "medium" : "low",
          path: pin.path,
          line: pin.line,
          message: `${pin.image} cannot ${isSdk ? "build" : "run"} ${project.name}, which targets ${runtimes.join(" and ")}.`,
          fix: `Replace ${pin.image} with the image for ${runtimes.at(-1)}.`,
          subject: `${project.name} ${pin.holds}`,
          projects: [project.path],
        };
      });
    }),
});

function bringsRuntime(project: Project): boolean {
  return ["SelfContained", "PublishAot"].some((name) => project.property(name)?.value.toLowerCase() === "true");
}

function rollsForward(project: Project): boolean {
  return /major$/i.test(project.property("RollForward")?.value ?? "");
}
