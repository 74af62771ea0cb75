import { few, type Project, supportOf } from "@skillwright/dotnet-projects";
import { type RuntimePin, supportOfPin } from "@skillwright/dotnet-projects/runtimes";
import { bySeverity, type Hit, type Severity } from "@skillwright/findings";
import { groupBy } from "@skillwright/repo";
import { liesAside } from "../shipping.ts";
import type { PackageFacts } from "./package-rule.ts";

const YEAR_MS = 365 * 24 * 3_600_000;

type Support = ReturnType<typeof supportOfPin>;
type Grade = { severity: Severity; evidence: string; fix: string };

/** One hit for each runtime in a file, other than the projects' own targets. A pin near its end is a grade lower. */
export function pinHits(facts: PackageFacts, state: "ended" | "near-end"): Hit[] {
  const { pins, now } = facts;
  const graded = pins.flatMap((pin) => {
    const support = supportOfPin(pin, now);
    const grade = support.state === state && gradeOf(pin, support, facts);
    return grade ? { pin, ...support, ...grade } : [];
  });
  return Array.from(groupBy(graded, ({ pin, runtime }) => `${pin.path} ${runtime}`).values(), (group): Hit => {
    const [{ pin, runtime, end, severity, evidence, fix }] = group.sort(bySeverity);
    const isAside = liesAside(pin.path) || (pin.projects.length > 0 && !pin.projects.some(({ ships }) => ships));
    const when = end === undefined ? "has ended" : `${state === "ended" ? "ended" : "ends"} on ${end}`;
    return {
      severity: isAside ? "low" : state === "ended" ? severity : severity === "high" ? "medium" : "low",
      path: pin.path,
      line: pin.line,
      message: `Support for ${runtime} ${when}. ${evidence}${isAside ? " Nothing here ships." : ""}`,
      fix,
      subject: runtime,
      ...(pin.kind !== "sdk" && pin.projects.length > 0 && { projects: pin.projects.map(({ path }) => path) }),
    };
  });
}

function gradeOf(pin: RuntimePin, support: Support, facts: PackageFacts): Grade | undefined {
  switch (pin.kind) {
    case "image":
      return imageGrade(pin, support, facts);
    case "front-end":
      return frontEndGrade(pin, support, facts.now);
    case "sdk":
      if (pin.rollsForward) return undefined;
      return {
        severity: "medium",
        evidence: `The build is held to SDK ${pin.version}.`,
        fix: "Set sdk.version to a supported SDK, which also builds older targets.",
      };
    case "pipeline":
      return {
        severity: "low",
        evidence: `The pipeline installs ${pin.version}, perhaps to test an older target.`,
        fix: "Install a supported SDK, or take its version from global.json.",
      };
    case "target":
      return undefined;
  }
}

function imageGrade(
  pin: RuntimePin & { kind: "image" },
  { runtime }: Support,
  { workspace, now }: PackageFacts,
): Grade {
  const { image, isFinal, product } = pin;
  const fix = `Replace ${image} with an image of a supported version.`;
  if (!isFinal) return { severity: "low", evidence: `${image} is only used to build.`, fix };
  const evidence = `The container runs on ${image}`;
  if (!product.startsWith(".NET")) return { severity: "medium", evidence: `${evidence}.`, fix };
  const targetsOf = ({ targetFrameworks }: Project) => targetFrameworks.map((each) => supportOf(each, now));
  const needsIt = (project: Project) => targetsOf(project).some((each) => each.runtime === runtime);
  // An image that names no project is taken to be for the programs that need its runtime.
  const projects =
    pin.projects.length > 0 ? pin.projects : workspace.projects.filter((each) => each.deployable && needsIt(each));
  const names = few(projects.map(({ name }) => name));
  const [target] = projects.flatMap(targetsOf);
  if (target === undefined) return { severity: "high", evidence: `${evidence}.`, fix };
  if (projects.some(needsIt))
    return {
      severity: "medium",
      evidence: `${evidence}, and can move only with the target of ${names}.`,
      fix: `Change the tag of ${image} when ${names} is retargeted.`,
    };
  return {
    severity: "high",
    evidence: `${evidence}, though ${names} targets ${target.runtime}.`,
    fix: target.state === "supported" ? `Replace ${image} with the image for ${target.runtime}.` : fix,
  };
}

function frontEndGrade({ product, version }: RuntimePin, { end }: Support, now: Date): Grade {
  const evidence = `The front end asks for ${version}`;
  const fix =
    product === "AngularJS"
      ? "Plan a move to a supported framework: AngularJS has no later version."
      : `Update ${product} from ${version} to a supported major version, one at a time.`;
  if (product === "Bootstrap") return { severity: "low", evidence: `${evidence}. Bootstrap is mostly styles.`, fix };
  if (end !== undefined && now.getTime() - Date.parse(end) < YEAR_MS)
    return { severity: "medium", evidence: `${evidence}, which was supported within the last year.`, fix };
  return { severity: "high", evidence: `${evidence}.`, fix };
}
