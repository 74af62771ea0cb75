// Uses of APIs on which the target's compiler says something new.
import type { Project } from "@skillwright/dotnet-projects";
import {
  attributesOf,
  type BoundFile,
  displayType,
  hasFullName,
  type Member,
  mentionsOf,
  overridden,
  type Program,
  type ProgramSource,
  type Reference,
  spellingsOf,
  supertypesOfNamed,
  type TypeSymbol,
} from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import type { PlanDraft } from "../draft.ts";
import { type ApiChange, apiChanges } from "./api-table.ts";
import { keyOf, lastPartOf, outsideTypesOf } from "./names.ts";
import { isSilenced, severityIn } from "./warnings.ts";

interface Use {
  at: number;
  change: ApiChange;
  within: Reference["within"];
  /** The overload could not be told, and others of its name are fine. */
  isDoubtful?: boolean;
  /** It overrides the API, which has a diagnostic of its own. */
  overrides?: boolean;
}

/** Where in a file a name may mean a changed API, and where a changed constructor may be called. */
type Offsets = Record<"names" | "creations", number[]>;

const CONSTRUCTOR = ".ctor";
/** Where a constructor is called without the name of its type. */
const UNNAMED_CREATION = /\b(?:new|base)\s*\(/g;

export async function findApiBreaks(
  program: Program,
  sources: readonly ProgramSource[],
  from: number,
  to: number,
  draft: PlanDraft,
): Promise<void> {
  const changes = apiChanges(from, to);
  const byName = groupBy(changes, ({ type, member = "" }) => `${type} ${member}`);
  const offsets = candidatesIn(program, sources, changes);
  await program.mapFiles("Checking APIs", [...offsets.keys()], (source) => {
    const file = program.file(source.path);
    const project = program.projectOf(source.path);
    if (!file || !project) return;
    const uses = usesIn(
      file,
      offsets.get(source) ?? { names: [], creations: [] },
      (type, member = "") => byName.get(`${type} ${member}`) ?? [],
    );
    for (const use of uses) report(use, source, project, draft);
  });
}

/** Where the names stand. A static member or a constructor is looked for only in files that name its type. */
function candidatesIn(
  program: Program,
  sources: readonly ProgramSource[],
  changes: readonly ApiChange[],
): Map<ProgramSource, Offsets> {
  const offsets = new Map<ProgramSource, Offsets>();
  const add = (source: ProgramSource, found: readonly number[], kind: keyof Offsets = "names") => {
    const own = offsets.get(source) ?? { names: [], creations: [] };
    offsets.set(source, { ...own, [kind]: [...own[kind], ...found] });
  };
  const search = (among: readonly ProgramSource[], words: readonly string[]) =>
    words.length > 0 ? mentionsOf(among, [...new Set(words)]) : [];
  const spellings = (type: string) => spellingsOf(program, lastPartOf(type));
  const isViaType = ({ member, isStatic }: ApiChange) => isStatic || member === CONSTRUCTOR;

  const anywhere = changes
    .filter((change) => !isViaType(change))
    .flatMap(({ type, member }) => member ?? spellings(type));
  for (const mention of search(sources, anywhere)) add(mention.source, mention.offsets);
  for (const [type, own] of groupBy(changes.filter(isViaType), (change) => change.type)) {
    const naming = search(sources, spellings(type));
    const members = own.flatMap(({ member = CONSTRUCTOR }) => (member === CONSTRUCTOR ? [] : member));
    for (const mention of search(
      naming.map(({ source }) => source),
      members,
    ))
      add(mention.source, mention.offsets);
    if (members.length < own.length)
      for (const { source, offsets: named } of naming)
        add(
          source,
          [...named, ...Array.from(source.text.matchAll(UNNAMED_CREATION), ({ index }) => index)],
          "creations",
        );
  }
  return offsets;
}

function usesIn(
  file: BoundFile,
  { names: offsets, creations }: Offsets,
  changesOf: (type: string, member?: string) => ApiChange[],
): Use[] {
  const ofMember = (member: Member): ApiChange[] => {
    const parameters = member.parameters.map(({ type }) => displayType(type)).join(", ");
    const own = member.owner.places.length === 0 ? changesOf(keyOf(member.owner), member.name) : [];
    const base = member.owner.places.length > 0 && overridden(member);
    return base ? ofMember(base) : own.filter((change) => (change.parameters ?? parameters) === parameters);
  };
  const among = (candidates: readonly Member[]) => {
    const verdicts = candidates.map(ofMember);
    return verdicts
      .flat()
      .slice(0, 1)
      .map((change) => ({ change, isDoubtful: verdicts.some(({ length }) => length === 0) }));
  };
  const meant = ({ meaning, name, usage }: Reference): Pick<Use, "change" | "isDoubtful">[] => {
    if (meaning.kind === "member")
      return ofMember(meaning).flatMap((change) =>
        (change.accessor ?? "") === (usage === "write" ? "get" : "set") ? [] : { change },
      );
    if (meaning.kind === "unknown" && meaning.candidates) return among(meaning.candidates);
    // The binder knows the newest release, so to it a member that was removed is absent.
    const owners =
      meaning.kind === "external" && meaning.owner?.kind === "named" ? supertypesOfNamed(meaning.owner) : [];
    return [
      ...owners.flatMap((owner) => (owner.kind === "named" ? changesOf(keyOf(owner.symbol), name) : [])),
      ...outsideTypesOf(meaning).flatMap((type) => changesOf(type)),
    ]
      .slice(0, 1)
      .map((change) => ({ change }));
  };

  const named = file
    .referencesAt(offsets)
    .flatMap((reference) => meant(reference).map((use) => ({ ...use, ...reference })));
  const created = file.calls(creations).flatMap(({ target, candidates, at, within }) =>
    among((target ? [target] : candidates).filter(({ name }) => name === CONSTRUCTOR)).map((use) => ({
      ...use,
      at,
      within,
    })),
  );
  const overriding = file.members
    .filter(({ places }) => places.some(({ at }) => offsets.includes(at)))
    .flatMap((member) =>
      ofMember(member)
        .slice(0, 1)
        .map((change) => ({ change, at: member.places[0]?.at ?? 0, within: member, overrides: true })),
    );
  return [...named, ...created, ...overriding];
}

function report(
  { at, change, within, isDoubtful, overrides }: Use,
  source: ProgramSource,
  project: Project,
  draft: PlanDraft,
): void {
  const { type, member, since, message } = change;
  const place = { path: source.path, line: source.lines.lineAt(at) };
  const owner = lastPartOf(type);
  const api = member === CONSTRUCTOR ? `new ${owner}` : member ? `${owner}.${member}` : owner;
  if (change.id === "removed") {
    draft.block(place, "removed", `${api}: removed in .NET ${since}. Replace it, or refer to a package that has it.`);
    return;
  }
  const id = overrides ? "CS0672" : change.id;
  if (isInObsoleteCode(within) || (!change.isError && isSilenced(id, project, source.text.slice(0, at)))) return;
  const text = `${api}: obsolete since .NET ${since}.${message ? ` ${message.trim()}` : ""}`;
  if (isDoubtful || change.isLastResort)
    draft.remark(place, id, `${text} The call may mean another overload, which is fine.`);
  else draft.block(place, id, text, change.isError ? "error" : severityIn(project, id));
}

/** The compiler says nothing inside what is marked obsolete itself. */
function isInObsoleteCode(symbol: Member | TypeSymbol | undefined): boolean {
  if (!symbol) return false;
  const isMarked = attributesOf(symbol).some(({ type }) => hasFullName(type, "System.ObsoleteAttribute"));
  return isMarked || isInObsoleteCode(symbol.kind === "member" ? symbol.owner : symbol.outer);
}
