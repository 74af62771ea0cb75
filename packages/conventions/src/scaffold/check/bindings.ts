// Every name that bound in the exemplar has to bind in the new code, and every class has to have what its bases demand.
import type { BoundFile, Meaning, Member, Program, Reference, TypeSymbol } from "@skillwright/program";
import { some } from "@skillwright/repo";
import { isConcrete, supertypesOf } from "@skillwright/surface/scaffolding";
import { type Codebase, isCsharp } from "../../codebase.ts";
import type { Job } from "../job.ts";
import type { Copied } from "../skeleton/copy-skeleton.ts";
import { withUsings } from "../skeleton/entry-point.ts";
import { isAbstract } from "../skeleton/sources.ts";

/** With `mends`, a name that only lacks its using directive gets it, and nothing is reported if any did. Gives whether. */
export async function checkBindings(
  job: Job,
  planned: Codebase,
  copied: Copied,
  { mends }: { mends: boolean },
): Promise<boolean> {
  const { draft, parser } = job;
  const program = await planned.program();
  const paths = [...draft.created, ...draft.edited.map(({ absolute }) => absolute)].filter((name) =>
    isCsharp({ name }),
  );
  // An app host names its projects by types that the build generates.
  const files = paths
    .flatMap((absolute) => program.file(planned.checkout.roots.display(absolute)) ?? [])
    .filter(({ project }) => project?.kind !== "app-host");
  const roots = Array.from(copied.skeleton.exemplar.counterparts.values(), ({ namespace }) => namespace);
  const expected = namesThatBound(copied, files, draft.created);
  const faults: [text: string, place: { path: string; line: number }][] = [];
  let isMended = false;
  for (const file of files) {
    const { path, source } = file;
    const isNew = draft.created.includes(source.file.absolute);
    const before = isNew ? [] : (copied.skeleton.program.file(path)?.references() ?? []);
    const excused = new Set(before.flatMap(({ name, meaning }) => (isBound(meaning) ? [] : name)));
    const isExpected = ({ name, at }: Reference) => {
      const using = file.usings.find(({ start, end }) => start <= at && at < end);
      const lead = using && source.text.slice(using.start, at);
      // Further on, a using directive of the framework's may name a package's namespace.
      return lead?.includes(".") ? roots.some((root) => lead.includes(` ${root}`)) : expected.has(name);
    };
    const unbound = file
      .references()
      .filter(
        (each) =>
          !isBound(each.meaning) && !hasUnknownOwner(each.meaning) && isExpected(each) && !excused.has(each.name),
      );
    const imports = mends && isNew ? unbound.flatMap(({ name }) => namespaceOf(program, file, name) ?? []) : [];
    if (imports.length > 0) draft.revise(source.file.absolute, (text) => withUsings(parser, text, imports));
    isMended ||= imports.length > 0;
    const at = (offset: number) => ({ path, line: source.lines.lineAt(offset) });
    const [first] = unbound;
    const names = [...new Set(unbound.map(({ name }) => name))];
    if (first) faults.push([`This will not compile: ${some(names, 5)} cannot be found here.`, at(first.at)]);
    for (const type of isNew ? file.types : []) {
      const twice = declaredTwiceIn(type);
      if (twice)
        faults.push([`This will not compile: ${type.name} declares ${twice} twice.`, at(type.places[0]?.at ?? 0)]);
    }
    for (const type of isNew ? file.types.filter(isConcrete) : []) {
      const missing = demandsOn(program, type).filter((demand) => !meets(type, demand));
      if (missing.length > 0)
        faults.push([
          `${type.name} does not implement ${some(
            missing.map(({ owner, name }) => `${owner.name}.${name}`),
            5,
          )}.`,
          at(type.places[0]?.at ?? 0),
        ]);
    }
  }
  if (!isMended) for (const [text, place] of faults) draft.fault(text, place);
  return isMended;
}

function isBound({ kind }: Meaning): boolean {
  return kind !== "unknown" && kind !== "external";
}

/** A member of a package's type, or an overload in doubt, is out of sight and not missing. */
function hasUnknownOwner(meaning: Meaning): boolean {
  return (
    (meaning.kind === "external" && meaning.owner?.kind === "missing") ||
    (meaning.kind === "unknown" && (meaning.candidates?.length ?? 0) > 0)
  );
}

/** In their new spelling: those that bound wherever the exemplar used them, and those that the new files declare. */
function namesThatBound(
  { skeleton, code }: Copied,
  files: readonly BoundFile[],
  created: readonly string[],
): Set<string> {
  const { symbols } = code.renaming;
  const references = skeleton.sources
    .filter(({ isGenerated }) => !isGenerated)
    .flatMap(({ bound }) => bound.references());
  const spellings = (name: string) => [name, symbols.get(name) ?? skeleton.domain.renamed(name)];
  const declared = files
    .filter(({ source }) => created.includes(source.file.absolute))
    .flatMap(({ types }) => types.map(({ name }) => name));
  const names = new Set([...references.flatMap(({ name }) => spellings(name)), ...declared]);
  const model = skeleton.models.best?.source ?? [];
  const kept = new Set([...skeleton.kept.keys()].concat(model).flatMap(({ bound }) => bound.references()));
  for (const reference of references) {
    const isOurs = skeleton.program.withClue(`type ${reference.name}`).length > 0;
    // Where the repository has a type of that name, only its use in code that stays can excuse it.
    if (!isBound(reference.meaning) && (!isOurs || kept.has(reference)))
      for (const name of spellings(reference.name)) names.delete(name);
  }
  return names;
}

/** Of the only type of that name which the file's project can see. */
function namespaceOf(program: Program, { project }: BoundFile, name: string): string | undefined {
  const seen = project ? [project.path, ...program.workspace.graph.dependencies(project.path)] : [];
  const [only, second] = program
    .typesNamed(name)
    .filter(
      ({ outer, places }) => !outer && seen.includes(program.projectOf(places[0]?.source.path ?? "")?.path ?? ""),
    );
  return second ? undefined : only?.namespace;
}

function demandsOn(program: Program, type: TypeSymbol): Member[] {
  const bases = supertypesOf(type.self);
  // A package's base class may implement anything.
  if (bases.some((base) => base.kind === "missing" && !/^I[A-Z]/.test(base.name))) return [];
  return bases
    .flatMap((base) =>
      base.kind === "named" && base.symbol !== type && base.symbol.places.length > 0 ? base.symbol.members : [],
    )
    .filter((member) => isAbstract(program, member));
}

function meets(type: TypeSymbol, demand: Member): boolean {
  const classes = supertypesOf(type.self).flatMap((base) =>
    base.kind === "named" && base.symbol.form !== "interface" ? base.symbol : [],
  );
  return classes
    .flatMap(({ members }) => members)
    .some(
      (member) =>
        member !== demand && member.name === demand.name && member.parameters.length === demand.parameters.length,
    );
}

/** Renaming can make two names one. */
function declaredTwiceIn({ members, parts }: TypeSymbol): string | undefined {
  const names = [
    ...members.flatMap(({ form, name, syntax }) =>
      (form === "field" || form === "property") && !syntax.implemented ? name : [],
    ),
    ...parts.flatMap(({ syntax }) =>
      syntax.types.flatMap(({ name, modifiers, typeParameters }) =>
        modifiers.includes("partial") || typeParameters?.length ? [] : name,
      ),
    ),
  ];
  return names.find((name, index) => names.indexOf(name) < index);
}
