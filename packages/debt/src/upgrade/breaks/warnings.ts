// What a project's settings make of a warning.
import type { Project } from "@skillwright/dotnet-projects";
import type { Blocker } from "../schema.ts";

const PRAGMA = /^[ \t]*#[ \t]*pragma[ \t]+warning[ \t]+(disable|restore)\b([^/\n]*)/gm;

/** `above` is the code before the place of the warning. */
export function isSilenced(id: string, project: Project, above = ""): boolean {
  const last = [...above.matchAll(PRAGMA)].findLast(([, , ids = ""]) => ids.trim() === "" || lists(ids, id));
  return last?.[1] === "disable" || lists(project.property("NoWarn")?.value, id);
}

export function severityIn(project: Project, id: string): Blocker["severity"] {
  const value = (name: string) => project.property(name)?.value;
  const isStrict = value("TreatWarningsAsErrors")?.toLowerCase() === "true" && !lists(value("WarningsNotAsErrors"), id);
  return isStrict || lists(value("WarningsAsErrors"), id) ? "error" : "warning";
}

/** The compiler's own warnings may be written as bare numbers. */
function lists(ids: string | undefined, id: string): boolean {
  return (
    ids?.split(/[\s,;]+/).some((each) => (/^\d+$/.test(each) ? `CS${each.padStart(4, "0")}` : each) === id) ?? false
  );
}
