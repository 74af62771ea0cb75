// Start-up code is the code that the host runs, and the static methods that it leads to: .NET sets a host up through
// extension methods, while the objects that it registers do their work later.
import type { Project } from "@skillwright/dotnet-projects";
import { type BoundFile, candidatesFor, fileOf, type Member, mentionsOf, type Program } from "@skillwright/program";
import { GROUP_CALL, ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import type { Codebase } from "../codebase.ts";

/** A call in start-up code. */
export interface StartUpCall {
  name: string;
  file: BoundFile;
  at: number;
  /** The method of the repository that it calls, or its overloads where the binder cannot choose among them. */
  targets: Member[];
}

export interface HostSetUp {
  /** The calls that set the host up, in the project's own files. */
  own: StartUpCall[];
  /** The names of all the calls that start-up leads to, in shared libraries too. */
  reached: string[];
}

export async function startUpOf(codebase: Codebase, project: Project): Promise<HostSetUp> {
  const program = await codebase.program();
  const paths = new Set(codebase.sourcesOf(project).map(({ path }) => path));
  return { own: await ownSetUpOf(codebase, project), reached: namesOf(callsFrom(program, entriesIn(program, paths))) };
}

/** The `own` calls alone, for which no library's code has to be bound. */
export async function ownSetUpOf(codebase: Codebase, project: Project): Promise<StartUpCall[]> {
  const program = await codebase.program();
  const paths = new Set(codebase.sourcesOf(project).map(({ path }) => path));
  const isOwn = ({ scope }: Member) => paths.has(scope.source?.path ?? "");
  return callsFrom(program, entriesIn(program, paths), isOwn).filter(({ name }) => isSetUpName(name));
}

/** The calls in some methods, and all that they lead to. */
export function callsFrom(
  program: Program,
  first: readonly Member[],
  follows: (method: Member) => boolean = () => true,
): StartUpCall[] {
  const methods = new Set(first);
  const calls: StartUpCall[] = [];
  for (const method of methods) {
    for (const call of callsIn(program, method)) {
      calls.push(call);
      for (const target of call.targets)
        if (target.isStatic && target.form === "method" && follows(target)) methods.add(target);
    }
  }
  return calls;
}

export function isSetUpName(name: string): boolean {
  return /^(?:Add|Use|Map|Configure|Require|Register|Enrich)[A-Z]/.test(name) && name !== "ConfigureAwait";
}

/** That a service makes such a call says nothing, since the arguments are its own. */
export function needsItsArguments(name: string): boolean {
  return (
    [...ROUTE_CALLS, GROUP_CALL].includes(name) ||
    /^Add(?:Singleton|Scoped|Transient|Subscription|HostedService|Options)$/.test(name)
  );
}

export function namesOf(calls: readonly StartUpCall[]): string[] {
  return [...new Set(calls.map(({ name }) => name))];
}

/** Top-level statements, `Main`, and the methods of `Program` and `Startup`. */
function entriesIn(program: Program, paths: ReadonlySet<string>): Member[] {
  const own = program.sources.filter(({ path }) => paths.has(path));
  const likely = new Set([
    ...program.withClue("type Program"),
    ...program.withClue("type Startup"),
    ...mentionsOf(own, ["Main"]).map(({ source }) => source),
  ]);
  return own
    .flatMap((source) => (likely.has(source) && program.file(source.path)?.members) || [])
    .filter(
      ({ form, name, owner }) =>
        form === "top-level" || (form === "method" && (name === "Main" || /^(?:Program|Startup)$/.test(owner.name))),
    );
}

function callsIn(program: Program, method: Member): StartUpCall[] {
  const file = fileOf(program, method);
  if (file === undefined) return [];
  const references = file.references([method.syntax.start]);
  return references
    .filter(({ usage, within }) => usage === "call" && within === method)
    .map(({ name, at }) => {
      const candidates = candidatesFor(file, { name, at, arity: 0, qualifier: "" });
      const methods = candidates.filter((symbol) => symbol.kind === "member");
      // Between namesakes in two types, following either could credit the project with a call that it never makes.
      return { name, file, at, targets: methods.every(({ owner }) => owner === methods[0]?.owner) ? methods : [] };
    });
}
