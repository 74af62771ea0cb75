// A module does nothing until its hosts refer to it and list it.
import type { Node, ParsedFile } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { contains, type Edit, editedCopy, insert, outside, replace } from "@skillwright/edits";
import { addImports, importsIn, insertAfter, insertItemAfter, rangeOf } from "@skillwright/edits/csharp";
import { XmlFile } from "@skillwright/edits/xml";
import type { BoundFile } from "@skillwright/program";
import { groupBy, some } from "@skillwright/repo";
import { pathIn } from "../../codebase.ts";
import { itemsIn, projectNameOf, subjectOf, wayBetween } from "../project-xml.ts";
import { symbolsAt } from "../skeleton/bound-names.ts";
import { type CodeRenaming, renamingsIn } from "../skeleton/rename-code.ts";
import type { Skeleton } from "../skeleton/skeleton.ts";
import { outermostOf } from "../skeleton/sources.ts";
import { withoutStem } from "../spelling.ts";
import { type Enrolment, hostsOf } from "./enrolments.ts";

export function enrol(skeleton: Skeleton, renaming: CodeRenaming): void {
  const { job, exemplar, enrolments } = skeleton;
  const hosts = hostsOf(job, exemplar);
  for (const host of hosts) addReferences(skeleton, host);
  for (const [host, places] of groupBy(enrolments, (each) => each.host)) {
    job.draft.edit(host.source.file, (text) =>
      job.parser.read(text, (file) => copiesIn(skeleton, { ...renaming, keepsVariables: true }, host, file, places)),
    );
  }
  for (const host of hosts.filter(({ deployable }) => deployable)) flagOwnCode(skeleton, host);
}

/** Beside the exemplar's. A host that finds its modules by a wildcard needs none. */
function addReferences({ job, exemplar }: Skeleton, host: Project): void {
  const listed = host.references.map(({ path }) => path);
  const { siblings } = exemplar;
  const named = siblings.filter(({ projects }) => projects.some(({ path }) => listed.includes(path)));
  if (2 * named.length < siblings.length) return;
  job.draft.edit(host, (text) => {
    const xml = new XmlFile(text, host.path);
    const pairs = itemsIn(xml, "ProjectReference").flatMap((item) => {
      const [, project] = [...exemplar.counterparts].find(([{ name }]) => name === projectNameOf(item)) ?? [];
      return project ? { item, project } : [];
    });
    const references = pairs.map(({ item, project }) => {
      const Include = wayBetween(host.absolute, project.absolute, subjectOf(item).includes("/") ? "/" : "\\");
      return { name: "ProjectReference", attributes: { ...item.attributes, Include } };
    });
    const last = pairs.at(-1);
    return last ? [xml.after(last.item, references)] : [];
  });
}

function copiesIn(
  skeleton: Skeleton,
  renaming: CodeRenaming,
  host: BoundFile,
  file: ParsedFile,
  places: readonly Enrolment[],
): Edit[] {
  const { job, leftOut, markers } = skeleton;
  const renamings = renamingsIn(file, renaming);
  const imports: string[] = [];
  const copies = places.flatMap((place) => {
    const node = file.root.namedDescendantForIndex(place.start, place.end);
    const names = (node?.descendantsOfType("identifier") ?? [])
      .filter((name) => contains(place, rangeOf(name)))
      .flatMap((name) =>
        symbolsAt(host, name).flatMap((symbol) => (place.symbols.includes(symbol) ? { name, symbol } : [])),
      );
    const lost = names.filter(({ symbol }) => leftOut.has(symbol));
    if (!node || lost.some(({ name }) => !typeOfAround(name))) {
      const line = host.source.lines.lineAt(place.start);
      job.draft.leave(`Add ${job.service.stem} here. This code needs the exemplar's domain, so it was not copied.`, {
        path: host.path,
        line,
      });
      return [];
    }
    const anchors = lost.flatMap(({ name, symbol }) => {
      const written = typeOfAround(name);
      return written ? replace(rangeOf(written), `${markers.demand(symbol)}.${markers.nameFor(symbol)}`) : [];
    });
    for (const { name, symbol } of names.filter((each) => !lost.includes(each))) {
      const isBare =
        symbol.kind === "type" ? name.previousSibling?.type !== "." : symbol.syntax.extension !== undefined;
      if (isBare) imports.push(outermostOf(symbol).namespace);
    }
    const code = editedCopy(file.text, place, [
      ...anchors,
      ...outside(
        anchors,
        renamings.filter((edit) => contains(place, edit)),
      ),
    ]);
    return [{ place, node, code }];
  });
  // The entries of one module stay together.
  const runs = groupBy(copies, ({ place, node }) =>
    place.form === "entry" ? `list ${outermostWithin(node).parent?.id}` : place.start,
  );
  const edits = [...runs.values()].flatMap((run) => {
    const { place, node } = run.at(-1) ?? run[0];
    if (place.form === "link") return insert(place.end, run[0].code);
    if (place.form === "entry") return run.map(({ code }) => insertItemAfter(file, outermostWithin(node), code));
    return insertAfter(file, outermostWithin(node), run[0].code, run[0].code.includes("\n") ? "\n\n" : "\n");
  });
  return [...importsBeside(file, [...new Set(imports)], renaming), ...edits];
}

function importsBeside(file: ParsedFile, originals: readonly string[], { namespaces }: CodeRenaming): Edit[] {
  const present = importsIn(file).filter(({ isGlobal }) => !isGlobal);
  const fresh = originals.filter((name) => namespaces.renamed(name) !== name);
  const beside = present.filter(({ name }) => fresh.includes(name.text));
  const rest = fresh.filter((name) => !beside.some((each) => each.name.text === name));
  return [
    ...beside.map(({ node, name }) => insertAfter(file, node, `using ${namespaces.renamed(name.text)};`)),
    ...addImports(
      file,
      rest.map((name) => namespaces.renamed(name)),
    ),
  ];
}

/** The whole name in `typeof(A.B.C)`, for its `C`. */
function typeOfAround(name: Node): Node | undefined {
  const written = name.parent?.type === "qualified_name" ? name.parent : name;
  return written.parent?.type === "typeof_expression" ? written : undefined;
}

function outermostWithin(node: Node): Node {
  const { parent } = node;
  const isSame = parent?.startIndex === node.startIndex && parent.endIndex === node.endIndex;
  return isSame ? outermostWithin(parent) : node;
}

/** Some hosts keep a folder of controllers or of set-up for each module. */
function flagOwnCode({ job, exemplar }: Skeleton, host: Project): void {
  const files = job.codebase.sourcesOf(host);
  const pathsFor = (stem: string) =>
    files.map((file) => withoutStem(pathIn(host, file), stem)).filter((path) => path.includes("*"));
  const theirs = exemplar.siblings.map(({ parts }) => pathsFor(parts.stem));
  const common = files.filter((file) => {
    const pattern = withoutStem(pathIn(host, file), exemplar.stem);
    return 2 * theirs.filter((paths) => paths.includes(pattern)).length >= Math.max(1, theirs.length);
  });
  const [first] = common;
  if (first)
    job.draft.leave(
      `${host.name} has code of its own for each module. Give ${job.service.stem} its like of ${some(
        common.map(({ name }) => name),
        4,
      )}.`,
      first,
    );
}
