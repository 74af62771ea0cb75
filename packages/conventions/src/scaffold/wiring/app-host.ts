// An Aspire app host names each service in code. The new one is declared as its exemplar is, with its own database.
import { ancestorsOf, type Call, lineOf, type Node, type ParsedFile } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { contains, type Edit, insert, type Range } from "@skillwright/edits";
import { insertAfter, insertBefore, insertItemAfter, rangeOf } from "@skillwright/edits/csharp";
import { XmlFile } from "@skillwright/edits/xml";
import type { Location } from "@skillwright/repo";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { addToGroup, groupsWith, itemsIn, projectNameOf, subjectOf, wayBetween } from "../project-xml.ts";
import { buildIn } from "../skeleton/entry-point.ts";
import { kebab } from "../spelling.ts";
import { callsIn } from "../syntax.ts";
import { resourceCopier, typeNameOf } from "./resource-copier.ts";

/** The place that shows how to declare the new service, and the edits that do, if there are any. */
interface Declaring {
  line: number;
  edits: Edit[];
}

export function wireAppHosts(job: Job, exemplar: Exemplar | undefined): void {
  const hosts = job.codebase.projects.filter(
    ({ kind, references }) =>
      kind === "app-host" && (!exemplar || references.some(({ path }) => path === exemplar.project.path)),
  );
  for (const host of exemplar ? hosts : hosts.filter(({ path }) => !/(?:^|\/)tests?\//i.test(path))) {
    declareIn(job, host, exemplar);
    job.draft.edit(host, (text) => [addReference(new XmlFile(text, host.path), host, job, exemplar)]);
  }
}

function declareIn(job: Job, host: Project, exemplar: Exemplar | undefined): void {
  const { codebase, draft, parser, service } = job;
  const clue = exemplar ? typeNameOf(exemplar.project) : "DistributedApplication";
  let place: { path: string; line?: number } = host;
  for (const source of codebase.sourcesOf(host).filter((file) => codebase.aside.text(file)?.includes(clue))) {
    draft.edit(source, (text) => {
      const found = parser.read(text, (file) =>
        exemplar ? declareLike(job, exemplar, source, file) : declarePlainly(job, file),
      );
      if (found) place = { path: source.path, line: found.line };
      return found?.edits ?? [];
    });
    if (draft.isEdited(source)) return;
  }
  draft.leave(`Declare ${service.name} in this app host.`, place);
}

/** Beside the exemplar's reference, so under the same condition. */
function addReference(xml: XmlFile, host: Project, { service }: Job, exemplar: Exemplar | undefined): Edit {
  const references = itemsIn(xml, "ProjectReference");
  const original = references.find((reference) => projectNameOf(reference) === exemplar?.project.name);
  const example = original ?? references.at(-1);
  const separator = example && subjectOf(example).includes("../") ? "/" : "\\";
  const attributes = {
    Include: wayBetween(host.absolute, service.absolute, separator),
    Condition: original?.attributes.Condition,
  };
  const reference = { name: "ProjectReference", attributes };
  if (original) return xml.after(original, [reference]);
  return addToGroup(xml, "ItemGroup", groupsWith(xml, "ProjectReference").at(-1), reference);
}

function declarePlainly({ service }: Job, file: ParsedFile): Declaring | undefined {
  const build = buildIn(
    file,
    ({ name, receiver }) => name === "CreateBuilder" && receiver?.text.split(".").at(-1) === "DistributedApplication",
  );
  if (build === undefined) return undefined;
  const resource = `${build.builder}.AddProject<Projects.${typeNameOf(service)}>("${kebab(service.name)}");`;
  return { line: lineOf(build.statement), edits: [insertBefore(file, build.statement, resource)] };
}

function declareLike(job: Job, exemplar: Exemplar, { path }: Location, file: ParsedFile): Declaring | undefined {
  const type = typeNameOf(exemplar.project);
  const mention = callsIn(file.root).find(
    ({ name, typeArguments: [given] }) => name.startsWith("Add") && (given === type || given === `Projects.${type}`),
  )?.nameNode;
  if (mention === undefined) return undefined;
  const line = lineOf(mention);
  const unit = ancestorsOf(mention).find(
    (node) => node.type.endsWith("_statement") || node.parent?.type === "initializer_expression",
  );
  if (!unit || !/^(?:local_declaration|expression)_statement$|_expression$/.test(unit.type)) return { line, edits: [] };
  const own = variableOf(unit);
  const used = new Set(unit.descendantsOfType("identifier").map((name) => name.text));
  const declarations = file.root
    .descendantsOfType("local_declaration_statement")
    .filter((node) => node.id !== unit.id && used.has(variableOf(node) ?? ""));
  const isSpelled = ({ text }: Node) => exemplar.renamer.text(text) !== text;
  const candidates = declarations.filter((node) => isOwnResource(node, exemplar));
  // Beside a database that is named after the exemplar, one that others use too is there for all.
  const hasItsOwn = candidates.some((node) => isDatabase(node) && isSpelled(node));
  const resources = candidates.filter((node) => {
    const others = projectsUsing(file.root, node).filter((user) => !contains(rangeOf(unit), rangeOf(user)));
    return isSpelled(node) || others.length < (hasItsOwn ? 1 : 2);
  });
  const shared = declarations.find((node) => !resources.includes(node) && isDatabase(node));
  if (shared)
    job.draft.leave(
      `${job.service.name} shares this database with ${exemplar.project.name}. Give it its own, unless that is meant.`,
      { path, line: lineOf(shared) },
    );
  const copy = resourceCopier(job, exemplar, file, {
    own,
    others: resources.flatMap((node) => variableOf(node) ?? []),
  });
  const edits = [
    ...resources.map((resource) => insertAfter(file, resource, copy(rangeOf(resource)))),
    unit.type.endsWith("_statement")
      ? insertAfter(file, unit, copy(rangeOf(unit)), "\n\n")
      : insertItemAfter(file, unit, copy(rangeOf(unit))),
    ...(own ? [...callbacksTo(file.root, own, exemplar), ...waitsFor(file.root, own)] : []).map((link) =>
      insert(link.end, copy(link)),
    ),
  ];
  return { line, edits };
}

function isOwnResource(declaration: Node, { renamer }: Exemplar): boolean {
  const calls = callsIn(declaration);
  const named = calls.filter(({ name, args }) => name.startsWith("Add") && args[0]?.value.type === "string_literal");
  const isProject = ({ typeArguments }: Call) => typeArguments.length > 0;
  return (
    named.some(({ name }) => name === "AddDatabase") ||
    (named.length > 0 && !calls.some(isProject) && renamer.text(declaration.text) !== declaration.text)
  );
}

function isDatabase(declaration: Node): boolean {
  return callsIn(declaration).some(({ name }) => /^Add(?:Database|Sqlite)$/.test(name));
}

/** The `AddProject` calls whose chains name what is declared here. */
function projectsUsing(root: Node, declaration: Node): Node[] {
  const variable = variableOf(declaration);
  return callsIn(root)
    .flatMap(({ name, nameNode }) => (name === "AddProject" ? nameNode : []))
    .filter((node) => {
      const statement = ancestorsOf(node).find(({ type }) => type.endsWith("_statement"));
      return statement?.descendantsOfType("identifier").some(({ text }) => text === variable);
    });
}

function variableOf(statement: Node): string | undefined {
  return statement.type === "local_declaration_statement"
    ? statement.descendantsOfType("variable_declarator")[0]?.childForFieldName("name")?.text
    : undefined;
}

/** The link `.WaitFor(orders)` of a resource that waits for every other project too, as a gateway does. */
function waitsFor(root: Node, variable: string): Range[] {
  const statementOf = (node: Node) => ancestorsOf(node).find(({ type }) => type.endsWith("_statement")) ?? root;
  const calls = callsIn(root);
  const projects = calls
    .filter(({ name, typeArguments }) => name.startsWith("Add") && typeArguments[0]?.startsWith("Projects."))
    .map(({ node }) => statementOf(node));
  const waits = calls.filter(({ name, args }) => name === "WaitFor" && args.length === 1);
  return waits.flatMap(({ node, receiver, args }) => {
    if (!receiver || args[0]?.value.text !== variable) return [];
    const statement = statementOf(node);
    const awaited = waits
      .filter((each) => statementOf(each.node).id === statement.id)
      .map(({ args }) => args[0]?.value.text);
    const others = projects.filter(({ id }) => id !== statement.id);
    const isForAll = others.length > 2 && others.every((each) => awaited.includes(variableOf(each)));
    return isForAll ? { start: receiver.endIndex, end: node.endIndex } : [];
  });
}

/** Links such as `.WithEnvironment("WebhooksApiClient", webHooksApi…)`, by which another resource knows each service. */
function callbacksTo(root: Node, variable: string, { renamer }: Exemplar): Range[] {
  return callsIn(root).flatMap(({ node, name, receiver, args }) => {
    const [key, value] = args.map((argument) => argument.value.text);
    if (
      name !== "WithEnvironment" ||
      !receiver ||
      !key ||
      renamer.text(key) === key ||
      !value?.startsWith(`${variable}.`)
    )
      return [];
    // Only where the chain tells of other services in the same words: one that calls the exemplar alone is its client.
    const statement = ancestorsOf(node).find(({ type }) => type.endsWith("_statement"));
    const alike = statement?.text.split(value.slice(variable.length)).length ?? 0;
    return alike > 2 ? { start: receiver.endIndex, end: node.endIndex } : [];
  });
}
