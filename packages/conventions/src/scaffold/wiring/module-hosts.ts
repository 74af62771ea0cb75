// A module does nothing until its hosts refer to it and list it.
import type { Node, ParsedFile } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { contains, type Edit, editedCopy, insert, outside, replace } from "@skillwright/edits";
import { addImports, importsIn, insertAfter, insertItemAfter, rangeOf } from "@skillwright/edits/csharp";
import { XmlFile } from "@skillwright/edits/xml";
import type { BoundFile } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import { itemsIn, projectNameOf, subjectOf, wayBetween } from "../project-xml.ts";
import { symbolsAt } from "../skeleton/bound-names.ts";
import { type CodeRenaming, renamingsIn } from "../skeleton/rename-code.ts";
import type { Skeleton } from "../skeleton/skeleton.ts";
import { outermostOf } from "../skeleton/sources.ts";
import type { Enrolment } from "./enrolments.ts";

export function enrol(skeleton: Skeleton, renaming: CodeRenaming): void {
  const { job, exemplar, enrolments } = skeleton;
  for (const host of exemplar.hosts) addReferences(skeleton, host);
  for (const [host, places] of groupBy(enrolments, (each) => each.host)) {
    job.draft.edit(host.source.file, (text) =>
      job.parser.read(text, (file) => copiesIn(skeleton, { ...renaming, keepsVariables: true }, host, file, places)),
    );
  }
}

/** Beside the exemplar's, or else its siblings'. A host that finds its modules by a wildcard needs none. */
function addReferences({ job, exemplar }: Skeleton, host: Project): void {
  const { siblings, counterparts } = exemplar;
  job.draft.edit(host, (text) => {
    const xml = new XmlFile(text, host.path);
    const items = itemsIn(xml, "ProjectReference");
    const itemsFor = (projects: readonly Project[]) =>
      items.filter((item) => projects.some(({ name }) => name === projectNameOf(item)));
    const theirs = siblings.map(({ projects }) => itemsFor(projects)).filter((each) => each.length > 0);
    const own = [...counterparts].flatMap(([original, project]) =>
      itemsFor([original]).map((item) => ({ item, project })),
    );
    const last = items.findLast((item) =>
      (own.length > 0 ? own.map((each) => each.item) : theirs.flat()).includes(item),
    );
    // A library that reaches the exemplar only through others uses some modules, and runs none.
    if (own.length === 0 && !host.deployable && host.kind !== "test") return [];
    if (!last || 2 * theirs.length < siblings.length) return [];
    const references = (own.length > 0 ? own : [{ item: last, project: job.service }]).map(({ item, project }) => {
      const Include = wayBetween(host.absolute, project.absolute, subjectOf(item).includes("/") ? "/" : "\\");
      return { name: "ProjectReference", attributes: { ...item.attributes, Include } };
    });
    return [xml.after(last, references)];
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
