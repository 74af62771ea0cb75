// From .NET 10 on, ASP.NET Core makes the class of a web project's top-level statements public.
import { few, type Project } from "@skillwright/dotnet-projects";
import { mentionsOf, type Program } from "@skillwright/program";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";

/** A project that refers to two hosts, as tests do, then sees a `Program` in each. */
export function findAmbiguousProgram(program: Program, project: Project, moves: Moves, draft: PlanDraft): void {
  const reached = new Set(moves.workspace.graph.dependencies(project.path));
  if (reached.size < 2) return;
  const classes = program.typesNamed("Program").flatMap((type) => {
    const [place] = type.fullName === "Program" ? type.places : [];
    const home = place && program.file(place.source.path)?.project;
    return home ? { home, modifiers: type.modifiers } : [];
  });
  if (classes.some(({ home }) => home === project)) return;
  const visible = classes.filter(({ home, modifiers }) => {
    const isWeb = home.sdks.some(({ name }) => name === "Microsoft.NET.Sdk.Web");
    const turnsPublic =
      isWeb && moves.moving.has(home) && modifiers.includes("implied") && !modifiers.includes("internal");
    return reached.has(home.path) && (turnsPublic || modifiers.includes("public"));
  });
  if (visible.length < 2) return;
  const hosts = few(visible.map(({ home }) => home.name));
  for (const { source, offsets } of mentionsOf(program.sourcesOf(project), ["Program"]))
    for (const { at, meaning } of program.file(source.path)?.referencesAt(offsets) ?? [])
      if (meaning.kind === "type" && meaning.namespace === "" && !/[.:]\s*$/.test(source.text.slice(at - 2, at)))
        draft.block(
          { path: source.path, line: source.lines.lineAt(at) },
          "CS0433",
          `From .NET 10 on, a web project's Program is public, so the name is ambiguous among ${hosts}. Name another type of the one that you mean.`,
        );
}
