import { groupBy, lineAt } from "@skillwright/repo";
import { parseFramework } from "../msbuild/frameworks.ts";
import type { Project } from "../msbuild/project.ts";
import type { Workspace } from "../msbuild/workspace.ts";
import { type Definition, WrittenFiles } from "../msbuild/written-files.ts";
import type { RuntimePin } from "./pin.ts";

const PRODUCTS = new Map<string, RuntimePin["product"]>([
  [".NETCoreApp", ".NET"],
  [".NETFramework", ".NET Framework"],
]);

/** Each place where a moniker is written, with the projects that get their target from there. */
export function targetPins({ projects, files }: Workspace): RuntimePin[] {
  const written = new WrittenFiles(files);
  const pinsOf = (project: Project) => {
    const definitions = definitionsOfTargets(project, written);
    const legacy = project.sdks.length === 0 ? project.property("TargetFrameworkVersion")?.value : undefined;
    return [...new Set(project.targetFrameworks.map((moniker) => moniker.replace(/-.*/, "")))].flatMap((moniker) => {
      const product = PRODUCTS.get(parseFramework(moniker).identifier);
      const whole = definitions.flatMap((definition) => placesIn(definition, legacy ?? moniker));
      // `net$(Version)` keeps only the number in a property.
      const places =
        whole.length > 0 ? whole : definitions.flatMap((each) => placesIn(each, moniker.replace(/^\D+/, "")));
      return product ? places.map((place) => ({ ...place, product, project })) : [];
    });
  };
  const byPlace = groupBy(projects.flatMap(pinsOf), ({ path, range }) => `${path}:${range.start}`);
  return Array.from(byPlace.values(), (uses) => {
    const [{ project: _, ...pinned }] = uses;
    return { kind: "target", ...pinned, projects: [...new Set(uses.map(({ project }) => project))] };
  });
}

/** What sets a project's targets under any condition, such as that of another system, and the properties that feed it. */
function definitionsOfTargets(project: Project, written: WrittenFiles): Definition[] {
  const own = ["TargetFramework", "TargetFrameworks", "TargetFrameworkVersion"]
    .flatMap((name) => written.definitionsOf(name, [project.frameworksOrigin.path]))
    .filter(({ element }, _, all) => {
      const deciding = all.find((each) => each.element.line === project.frameworksOrigin.line);
      return element.name === (deciding?.element ?? element).name;
    });
  return written.withSources(own, [project.path, ...project.imports]);
}

function placesIn({ path, text, value }: Definition, version: string) {
  const pattern = new RegExp(`(?<=^|[;\\s])${version.replace(/\W/g, "\\$&")}(?=[-;\\s$]|$)`, "gi");
  return Array.from(text.slice(value.start, value.end).matchAll(pattern), ({ index }) => {
    const start = value.start + index;
    return { path, line: lineAt(text, start), range: { start, end: start + version.length }, version };
  });
}
