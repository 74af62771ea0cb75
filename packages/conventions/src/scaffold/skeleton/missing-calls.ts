// Adds the start-up calls that the policy requires, most peers make or the pipeline needs, and that the skeleton lacks.
import type { Project } from "@skillwright/dotnet-projects";
import type { DeclaredSymbol, Member } from "@skillwright/program";
import { some } from "@skillwright/tool-kit";
import { labelOf, majority, peerKindOf } from "../../inferred/peers.ts";
import { callsFrom, isSetUpName, namesOf, needsItsArguments, type StartUpCall } from "../../inferred/set-up-calls.ts";
import type { Job } from "../job.ts";
import { borrowedCalls, isDeclaredIn, sharedCall } from "./borrowed-calls.ts";
import { type Addition, withCall, withUsings } from "./entry-point.ts";
import { lostGuards, unmetNeeds } from "./lost-calls.ts";
import { wordsIn } from "./sources.ts";

/** Calls of ASP.NET Core that need no argument, package or other call. */
const SELF_SUFFICIENT =
  /^(?:Add(?:ProblemDetails|HealthChecks|HttpContextAccessor|Authentication|Authorization|Controllers|Cors|MemoryCache)|Use(?:StatusCodePages|Hsts))$/;
/** These too say nothing without their arguments, which name the domain's types and its database. */
const NAMES_DOMAIN = /^Add(?:HttpClient|\w*DbContext)$|^Use(?:Middleware|Npgsql|SqlServer|Sqlite|MySql)$/;

export interface StartUpCode {
  entry: string;
  entryPath: string;
  /** All the new service's C#. */
  all: string;
  /** All the exemplar's. */
  original: string;
  /** The namespaces that need no using directive. */
  imported: readonly string[];
  libraries: readonly Project[];
  /** The types and members of the repository that its C# refers to. */
  uses: readonly DeclaredSymbol[];
}

/** Gives the entry point. A call that cannot be added with certainty is left as a next step. */
export async function addMissingCalls(job: Job, peers: readonly Project[], code: StartUpCode): Promise<string> {
  const { codebase, parser, draft } = job;
  const program = await codebase.program();
  const ballots = await Promise.all(peers.map((peer) => borrowedCalls(codebase, peer)));
  const isShared = (symbol: DeclaredSymbol): symbol is Member =>
    symbol.kind === "member" && symbol.isStatic && isDeclaredIn(codebase, code.libraries, symbol);
  const withCallees = (methods: Member[]) => [
    ...methods,
    ...callsFrom(program, methods).flatMap(({ targets }) => targets),
  ];
  const used = code.uses.filter(isShared);
  let { entry } = code;
  const left: string[] = [];
  const needed = unmetNeeds(wordsIn(code.original), wordsIn(code.all))
    .filter(({ provider }) => SELF_SUFFICIENT.test(provider))
    .map(({ provider }) => [provider, "its pipeline needs that"] as const);
  for (const [call, reason] of new Map([...wantedCalls(job, peers, ballots), ...needed])) {
    const reached = new Set([...wordsIn(`${code.all}\n${entry}`), ...namesOf(callsFrom(program, used))]);
    if (reached.has(call.split(".").at(-1) ?? call)) continue;
    const examples = ballots.flat().filter(({ name }) => name === call);
    const shared = examples.filter(({ targets }) => targets.some(isShared));
    const example = shared.find(sharedCall);
    // It would do again what another of the library's methods has done.
    const repeats = withCallees(example?.targets ?? []).some(
      (method) => isShared(method) && isSetUpName(method.name) && withCallees(used).includes(method),
    );
    const addition = shared.length > 0 ? example && !repeats && sharedCall(example) : frameworkCall(job, call);
    const lacksItsAdd = unmetNeeds(new Set(ballots.flatMap(namesOf)), new Set([...reached, call])).some(
      ({ use }) => use === call,
    );
    const added = addition && !lacksItsAdd && withCall(parser, entry, addition);
    if (addition && added) {
      const { namespace = "" } = addition;
      entry = code.imported.includes(namespace) ? added : withUsings(parser, added, [namespace]);
      used.push(...(example?.targets ?? []));
      draft.decisions.push(`It calls ${call}: ${reason}.`);
    } else left.push(`${call} (${reason})`);
  }
  const guards = lostGuards(code.original, code.all);
  if (guards.length > 0) {
    const text = `Set up ${guards.join(" and ")} again, which went with the code that was left out. Guarded endpoints may fail until then.`;
    job.draft.leave(text, { path: code.entryPath });
  }
  if (left.length > 0) job.draft.leave(`Consider calling ${some(left, 5)}.`, { path: code.entryPath });
  return entry;
}

/** Each with its reason, the policy's first. */
function wantedCalls(
  { service, rulesFor }: Job,
  peers: readonly Project[],
  calls: readonly StartUpCall[][],
): Map<string, string> {
  const wanted = new Map<string, string>(
    rulesFor(service).flatMap(
      ({ id, require }) => require?.calls?.map((call) => [call, `the rule ${id} requires it`] as const) ?? [],
    ),
  );
  const [first, ...others] = peers;
  if (first === undefined || others.length < 2) return wanted;
  const ballots = calls.map(namesOf);
  const voted = majority(ballots).filter(
    (call) => !needsItsArguments(call) && !NAMES_DOMAIN.test(call) && !wanted.has(call),
  );
  const support = (call: string) =>
    `${ballots.filter((names) => names.includes(call)).length} of ${peers.length} ${labelOf(peerKindOf(first), peers.length)} do`;
  return new Map([...wanted, ...voted.map((call) => [call, support(call)] as const)]);
}

function frameworkCall({ service }: Job, call: string): Addition | undefined {
  if (!SELF_SUFFICIENT.test(call) || service.kind === "worker") return undefined;
  return call.startsWith("Add") ? { on: "builder", call: `Services.${call}()` } : { on: "app", call: `${call}()` };
}
