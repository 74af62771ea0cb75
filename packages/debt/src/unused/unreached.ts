// Tells whether nothing can run the code of a file. It goes by words, and any doubt counts as a use: a weakness that is
// wrongly called dead is worse than one that is graded too high.
import type { NamespaceSyntax, TypeDeclaration } from "@skillwright/csharp";
import { mentionsOf, type Program, type ProgramSource } from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import { hasUnseenUsers } from "../deployment.ts";
import { CALLED_UNNAMED, FOUND_BY_NAME } from "./lone-names.ts";
import { Mentions } from "./mentions.ts";

/** With more, the code is most likely in use, and the search would cost too much. */
const MOST_FILES = 6;
/** A product that calls one of these may make a class without naming it. */
const SCANS = [
  "GetTypes",
  "GetExportedTypes",
  "DefinedTypes",
  "ExportedTypes",
  "RegisterAssemblyTypes",
  "AddClasses",
  "CreateInstance",
  "FromAssembly",
  "FromAssemblies",
  "FromAssemblyOf",
  "FromThisAssembly",
  "AssemblyCatalog",
  "DirectoryCatalog",
];
/** Of the interfaces that packages declare, these are known not to be searched for. */
const PLAIN_INTERFACE = /^I(?:(?:Async)?Disposable|EmailSender|HostedService)$/;

/** A sentence for a file whose types only files that are just as unreached name. */
export async function whyUnreached(facts: Facts, path: string): Promise<string | undefined> {
  if (!facts.wholeRepository || facts.isExcerpt || !path.endsWith(".cs")) return undefined;
  const program = await facts.program();
  const product = program.sources.filter(({ file }) => roleOf(file) !== "test");
  const mentions = new Mentions(facts, program);
  const paths = new Set([path]);
  const names: string[] = [];
  for (const each of paths) {
    const project = facts.projectOf(each);
    const types = typesIn(program.source(each));
    if (!project || hasUnseenUsers(facts, project) || types.length === 0) return undefined;
    // A function's host is told its class in settings that may lie anywhere.
    if (project.kind === "function" || types.some((type) => mayBeFound(type, program))) return undefined;
    const own = types.map(({ name }) => name);
    for (const { source } of mentionsOf(product, own)) paths.add(source.path);
    if (paths.size > MOST_FILES || (await mentions.areInMarkup(own, project))) return undefined;
    names.push(own[0] ?? "");
  }
  // Scrutor's `Scan` is also a common word in comments.
  if (mentionsOf(product, SCANS).length > 0 || mentionsOf(product, ["Scan"], "\\s*\\(").length > 0) return undefined;
  const [name, ...users] = names;
  return users.length > 0
    ? `Only unused code names ${name} (${users.join(", ")}), so it may never run.`
    : `Nothing constructs, registers or names ${name}, so it may never run.`;
}

function typesIn(source: ProgramSource | undefined): TypeDeclaration[] {
  const ofType = (type: TypeDeclaration): TypeDeclaration[] => [type, ...type.types.flatMap(ofType)];
  const ofNamespace = ({ types, namespaces }: NamespaceSyntax): TypeDeclaration[] => [
    ...types.flatMap(ofType),
    ...namespaces.flatMap(ofNamespace),
  ];
  return source ? ofNamespace(source.syntax) : [];
}

/** The runtime, a framework or a generator may reach it, or its extension methods, without its name. */
function mayBeFound({ name, modifiers, attributes, bases, members }: TypeDeclaration, program: Program): boolean {
  const isPlain = (base: string) => {
    const declared = program.typesNamed(base).flatMap(({ parts }) => parts.map(({ syntax }) => syntax));
    if (declared.length === 0) return PLAIN_INTERFACE.test(base);
    return declared.every((each) => each.kind === "interface" && each.bases.length === 0 && !each.attributes?.length);
  };
  return (
    FOUND_BY_NAME.test(name) ||
    modifiers.some((each) => each === "static" || each === "partial") ||
    Boolean(attributes?.length) ||
    members.some((member) => member.attributes?.length || CALLED_UNNAMED.test(member.name)) ||
    !bases.every((base) => base.kind === "name" && isPlain(base.name))
  );
}
