import { basename, dirname, join } from "node:path";
import type { Project } from "@skillwright/dotnet-projects";
import { importsIn } from "@skillwright/edits/csharp";
import type { DeclaredSymbol } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { blankSecrets } from "@skillwright/secrets";
import { isContext } from "@skillwright/surface/scaffolding";
import { rootNamespaceOf } from "../../inferred/project-name.ts";
import { BEFORE_NET_6, isBeforeCsharp10, type LocalStyle, writeSource } from "../csharp-writer.ts";
import type { Sample, StandIn } from "../sample/sample.ts";
import type { NewProject } from "../service.ts";
import { withCall, withUsings } from "./entry-point.ts";
import { addMissingCalls } from "./missing-calls.ts";
import { Namespaces } from "./namespaces.ts";
import { type CodeRenaming, renameCode, renamingsIn, symbolsIn } from "./rename-code.ts";
import type { Skeleton } from "./skeleton.ts";
import { type ExemplarFile, isEntry, namespacesOf, outermostOf } from "./sources.ts";
import { unseenIn } from "./unwanted.ts";

export interface WrittenCode {
  renaming: CodeRenaming;
  sample: (Sample & { project: Project }) | undefined;
  /** The types and members of the repository that each project's code refers to. */
  usesOf(project: Project): DeclaredSymbol[];
  styleOf(project: NewProject): LocalStyle;
}

export async function writeCode(skeleton: Skeleton): Promise<WrittenCode> {
  const { job, exemplar, kept, markers } = skeleton;
  const { parser, draft, codebase } = job;
  const renaming = await renamingFor(skeleton);
  const { namespaces } = renaming;
  const standIn = skeleton.standIn((bound) => parser.read(bound.source.text, (file) => renamingsIn(file, renaming)));
  const home = standIn ? namespaceOf(skeleton, standIn, namespaces) : "";
  const carried = [...(standIn?.carrier.namespaces ?? [])].flatMap((name) => namespaces.imported(name));
  const texts = new Map(
    Array.from(kept, ([source, { text }]) => [source, renameCode(parser, text, source.namespaces, renaming)]),
  );
  const styleOf = (project: NewProject) => styleIn(skeleton, texts, project);
  const callers = [...kept].flatMap(([source, { mentions }]) =>
    source === standIn?.inPlace?.source || mentions.some(({ symbol }) => standIn?.renames.has(symbol)) ? source : [],
  );
  for (const [source, renamed] of texts) {
    const absolute = newPathOf(skeleton, source, renaming);
    const place = { path: codebase.checkout.roots.display(absolute) };
    const { imported } = styleOf(counterpartOf(skeleton, source.project));
    const { text: pruned = "", cuts = [], doubts = [], anchored = [] } = kept.get(source) ?? {};
    const isStart = source.project === exemplar.project && isEntry(source.bound);
    const registration = isStart && callers.length === 0 ? standIn?.registration : undefined;
    const added = registration && withCall(parser, renamed, registration);
    if (added) callers.push(source);
    const inside = source.namespaces.map((name) => `${namespaces.renamed(name)}.`);
    const usings = [
      ...(callers.includes(source) ? [home] : []),
      ...(source === standIn?.inPlace?.source ? carried : []),
      ...anchored.map((symbol) => markers.demand(symbol)),
    ];
    const missing = usings.filter(
      (name) => !imported.includes(name) && !inside.some((own) => own.startsWith(`${name}.`)),
    );
    let text = withUsings(parser, added ?? renamed, missing);
    if (isStart) text = await withMissingCalls(skeleton, { text, path: place.path, texts, standIn, imported });
    if (draft.planned(absolute) !== undefined)
      draft.fault(`This will not compile: it lacks ${source.bound.path}, or a file that got the same name.`, place);
    draft.create(absolute, text);
    skeleton.identity.report(source.bound, cuts, place);
    if (blankSecrets(pruned) !== pruned)
      draft.leave("A secret that stood in this code was left empty. Read it from configuration.", place);
    for (const name of doubts)
      draft.leave(
        `The code that used ${name} was not copied, because it seems to use business code of ${exemplar.project.name}. Something else is called ${name} too: put the code back if it meant that one.`,
        place,
      );
    for (const { name } of source.types.filter((type) => isContext(type) && !skeleton.leftOut.has(type)))
      draft.leave(
        `Add entities to ${renaming.symbols.get(name) ?? name}, then add its first migration, as with dotnet ef migrations add Initial. Until then the database has no tables.`,
        place,
      );
  }
  if (standIn) {
    const project = counterpartOf(skeleton, standIn.project);
    const { typeName, usings, body } = standIn.code;
    const absolute = join(project.folder, standIn.folder, `${typeName}.cs`);
    writeSource(
      job,
      { absolute, namespace: home, body, usings: [...usings, ...(standIn.inPlace ? [] : carried)] },
      styleOf(project),
    );
    const isMapped = standIn.inPlace || body.includes(".MapGet(");
    if (isMapped && standIn.project.targetFrameworks.some((framework) => BEFORE_NET_6.test(framework)))
      draft.fault(
        "Before .NET 6, MapGet takes only a RequestDelegate. Map the sample with one, or it will not compile.",
        project,
      );
    if (callers.length === 0 && standIn.registration)
      draft.leave(`Call ${standIn.registration.call} at start-up.`, {
        path: codebase.checkout.roots.display(absolute),
      });
  }
  return {
    renaming,
    sample: standIn && { ...standIn.code, namespace: home, project: standIn.project },
    usesOf: (project) => [
      ...[...kept].flatMap(([source, { mentions }]) =>
        source.project === project ? mentions.map(({ symbol }) => symbol) : [],
      ),
      ...(standIn?.project === project ? standIn.carrier.uses : []),
    ],
    styleOf,
  };
}

async function renamingFor(skeleton: Skeleton): Promise<CodeRenaming> {
  const { job, exemplar, sources, domain, kept, leftOut } = skeleton;
  const { codebase, parser } = job;
  const renameWord = (word: string) => domain.renamed(word);
  const declared = sources.flatMap(({ namespaces }) => namespaces);
  const annexed = [...new Set(sources.map(({ project }) => project))].filter(
    (each) => !exemplar.counterparts.has(each),
  );
  const roots = [...exemplar.counterparts.keys(), ...annexed].flatMap((project) => {
    const { namespace } = counterpartOf(skeleton, project);
    // Some files may lack the prefix that the others have, or have one that they lack.
    const own = sources.flatMap((source) => (source.project === project ? source.namespaces : []));
    const strays = own.flatMap((name) => {
      const at = `.${name}.`.indexOf(`.${project.name}.`);
      return at < 0 ? [] : name.slice(0, at + project.name.length);
    });
    return [rootNamespaceOf(codebase, project), ...strays].map((root): [string, string] => [root, namespace]);
  });
  const standIn = skeleton.standIn(() => []);
  const namespaces = new Namespaces({
    roots,
    own: new Set([
      ...declared,
      ...unseenIn(job, exemplar).namespaces,
      ...(await namespacesOf(codebase, skeleton.strangers.flatMap(codebase.sourcesOf))),
    ]),
    foreign: await namespacesOf(codebase, [
      ...skeleton.libraries.flatMap(codebase.sourcesOf),
      ...annexed.flatMap(codebase.sourcesOf).filter((file) => !exemplar.annex.includes(file)),
    ]),
    surviving: [
      ...sources.flatMap(({ types }) => types.flatMap((type) => (leftOut.types.has(type) ? [] : type.namespace))),
      ...(standIn?.beside ? [standIn.beside.type.namespace] : []),
    ],
    renameWord,
  });
  const named = new Set([...kept.values()].flatMap(({ mentions }) => mentions.map(({ symbol }) => symbol)));
  const symbols = new Map([
    ...Array.from(kept.values()).flatMap(({ text }) =>
      parser.read(text, (file) => symbolsIn(file, exemplar.stem, renameWord)),
    ),
    ...[...(standIn?.renames ?? [])]
      .filter(([symbol]) => named.has(symbol))
      .map(([{ name }, renamed]): [string, string] => [name, renamed]),
  ]);
  // Two types, extension methods or fields that would get one name keep their own. The plan's check then reports them.
  const staying = sources.flatMap(({ types }) => types.filter((type) => !leftOut.has(type)));
  const extensions = staying.flatMap(({ members }) =>
    members.filter((member) => member.syntax.extension && !leftOut.has(member)),
  );
  const fields = staying.map(({ members }) => members.filter((each) => each.form !== "method" && !leftOut.has(each)));
  for (const declared of [staying, extensions, ...fields]) {
    const names = [...new Set(declared.map(({ name }) => name))];
    for (const namesakes of groupBy(names, (name) => symbols.get(name) ?? name).values())
      for (const name of namesakes.slice(1)) symbols.set(name, name);
  }
  // So does a member whose name a library's has too, where the code uses that.
  const isLibrarys = (symbol: DeclaredSymbol) =>
    symbol.kind === "member" && !sources.some(({ types }) => types.includes(outermostOf(symbol)));
  const replaced = [...(standIn?.renames.keys() ?? [])].map(({ name }) => name);
  for (const { name } of [...named].filter(isLibrarys)) if (!replaced.includes(name)) symbols.delete(name);
  return { renamer: exemplar.renamer, stem: job.service.stem, oldStem: exemplar.stem, renameWord, symbols, namespaces };
}

/** A module's host is its own. */
function counterpartOf({ exemplar, job }: Skeleton, project: Project): NewProject {
  const { name, kind, path, absolute } = project;
  return (
    exemplar.counterparts.get(project) ?? {
      name,
      kind,
      path,
      absolute,
      folder: dirname(absolute),
      namespace: rootNamespaceOf(job.codebase, project),
    }
  );
}

function namespaceOf(skeleton: Skeleton, { beside, project, folder }: StandIn, namespaces: Namespaces): string {
  if (beside?.type.namespace) return namespaces.renamed(beside.type.namespace);
  return [counterpartOf(skeleton, project).namespace, ...folder.split("/").filter((name) => name !== ".")].join(".");
}

function newPathOf(skeleton: Skeleton, { project, path }: ExemplarFile, { symbols }: CodeRenaming): string {
  const file = basename(path).replace(/^\w+/, (name) => symbols.get(name) ?? skeleton.domain.renamed(name));
  const folders = path
    .split("/")
    .slice(0, -1)
    .map((name) => skeleton.domain.renamed(name));
  return join(counterpartOf(skeleton, project).folder, ...folders, file);
}

function styleIn(skeleton: Skeleton, texts: ReadonlyMap<ExemplarFile, string>, project: NewProject): LocalStyle {
  const { job, exemplar, sources } = skeleton;
  const [original = job.codebase.workspace.projectAt(project.path)] =
    [...exemplar.counterparts].find(([, each]) => each === project) ?? [];
  const own = [...texts].flatMap(([source, text]) =>
    source.project === original && text.includes("global using") ? text : [],
  );
  const globals = own.flatMap((text) =>
    job.parser.read(text, (file) => importsIn(file).flatMap(({ name, isGlobal }) => (isGlobal ? name.text : []))),
  );
  const amount = (pattern: RegExp) =>
    sources.filter(({ text, isGenerated }) => !isGenerated && pattern.test(text)).length;
  return {
    imported: [...(original?.items("Using").map(({ include }) => include) ?? []), ...globals],
    hasBlockNamespaces: amount(/^namespace [\w.]+\s*\{/m) > amount(/^namespace [\w.]+;/m),
    needsBlockNamespaces: isBeforeCsharp10(original),
  };
}

interface Start {
  text: string;
  path: string;
  texts: ReadonlyMap<ExemplarFile, string>;
  standIn: StandIn | undefined;
  imported: readonly string[];
}

function withMissingCalls(skeleton: Skeleton, start: Start): Promise<string> {
  const { job, exemplar, sources, kept, libraries } = skeleton;
  const isProduct = ({ project }: ExemplarFile) => project.kind !== "test";
  const product = [...start.texts].flatMap(([source, text]) => (isProduct(source) ? text : []));
  return addMissingCalls(job, exemplar.peers, {
    entry: start.text,
    entryPath: start.path,
    all: [...product, start.standIn?.code.body].join("\n"),
    original: sources
      .filter(isProduct)
      .map(({ text }) => text)
      .join("\n"),
    imported: start.imported,
    libraries,
    uses: [...kept].flatMap(([source, { mentions }]) =>
      isProduct(source) ? mentions.map(({ symbol }) => symbol) : [],
    ),
  });
}
