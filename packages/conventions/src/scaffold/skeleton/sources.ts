import { qualifiedName } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import {
  type BoundFile,
  type DeclaredSymbol,
  fileOf,
  type Member,
  type Program,
  type TypeSymbol,
} from "@skillwright/program";
import type { RepoFile } from "@skillwright/repo";
import { type Codebase, pathIn } from "../../codebase.ts";
import { engine } from "../../csharp-engine.ts";

/** A C# file of the exemplar. */
export interface ExemplarFile {
  bound: BoundFile;
  project: Project;
  /** From its project's folder. */
  path: string;
  text: string;
  isGenerated: boolean;
  namespaces: string[];
  /** The outermost ones. */
  types: TypeSymbol[];
}

/** A file that is only linked into a project is shared, and not among them. */
export async function readSources(codebase: Codebase, files: readonly RepoFile[]): Promise<ExemplarFile[]> {
  const program = await codebase.program();
  await program.preload(files.flatMap(({ path }) => program.source(path) ?? []));
  return files.flatMap((file) => {
    const project = codebase.workspace.ownerOf(file);
    const path = project ? pathIn(project, file) : "../";
    const bound = path.startsWith("../") ? undefined : program.file(file.path);
    if (!project || !bound) return [];
    const { text, role } = bound.source;
    const types = bound.types.filter(({ outer }) => !outer);
    const namespaces = [...new Set(types.flatMap(({ namespace }) => namespace || []))];
    return { bound, project, path, text, isGenerated: role === "generated", namespaces, types };
  });
}

/** The namespaces that some files declare. */
export async function namespacesOf({ aside }: Codebase, files: readonly RepoFile[]): Promise<Set<string>> {
  const parsed = await engine.extract(aside, files, { declarations: true }, { includeGenerated: true });
  return new Set(
    parsed.flatMap(({ declarations }) => declarations.filter(({ kind }) => kind === "namespace").map(qualifiedName)),
  );
}

/** A class that derives from its type has to give it a body. */
export function isAbstract(program: Program, member: Member): boolean {
  const { owner, modifiers, isStatic } = member;
  const hasBody = () =>
    fileOf(program, member)
      ?.codeOf(member)
      ?.bodies.some(({ body }) => body);
  return modifiers.includes("abstract") || (owner.form === "interface" && !isStatic && !hasBody());
}

export function outermostOf(symbol: DeclaredSymbol): TypeSymbol {
  const type = symbol.kind === "member" ? symbol.owner : symbol;
  return type.outer ? outermostOf(type.outer) : type;
}

/** Where a file declares a type. The class of top-level statements stands nowhere. */
export function spansOf(type: TypeSymbol, { bound }: Pick<ExemplarFile, "bound">) {
  return type.parts.flatMap(({ syntax, inside }) =>
    inside.source === bound.source && !syntax.modifiers.includes("implied") ? syntax : [],
  );
}

export function isEntry({ members }: Pick<BoundFile, "members">): boolean {
  return members.some(({ form, name, isStatic }) => form === "top-level" || (name === "Main" && isStatic));
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.replace(/^\s*\/\/.*|\b(?:using [\w.]+;|namespace [\w.]+)/gm, "").match(/[A-Za-z_]\w*/g));
}
