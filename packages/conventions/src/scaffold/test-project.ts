import { dirname, join } from "node:path";
import { type ParsedFile, simpleName } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import { XmlFile } from "@skillwright/edits/xml";
import { partsOfName } from "../inferred/project-name.ts";
import { type TestFramework, testFrameworkOf } from "../inferred/traits.ts";
import { reindent } from "./conform.ts";
import { BEFORE_NET_6, isBeforeCsharp10, type LocalStyle, writeSource } from "./csharp-writer.ts";
import { type Exemplar, folderFor, renamerFor } from "./exemplar.ts";
import type { Job } from "./job.ts";
import { underPolicy, withPackage } from "./project-policy.ts";
import {
  itemsIn,
  projectNameOf,
  propertiesIn,
  subjectOf,
  wayBetween,
  withItem,
  without,
  withProperty,
} from "./project-xml.ts";
import type { Renamer } from "./renamer.ts";
import type { Sample } from "./sample/sample.ts";
import { claim, type NewProject } from "./service.ts";
import { withoutLostFiles } from "./skeleton/project-file.ts";
import { familyOf } from "./units/unit.ts";

const DIALECTS: Record<TestFramework, { using: string; onClass?: string; onMethod: string; assert: string }> = {
  xUnit: { using: "Xunit", onMethod: "Fact", assert: "Assert.Equal(EXPECTED, ACTUAL)" },
  NUnit: { using: "NUnit.Framework", onMethod: "Test", assert: "Assert.That(ACTUAL, Is.EqualTo(EXPECTED))" },
  MSTest: {
    using: "Microsoft.VisualStudio.TestTools.UnitTesting",
    onClass: "TestClass",
    onMethod: "TestMethod",
    assert: "Assert.AreEqual(EXPECTED, ACTUAL)",
  },
  TUnit: { using: "TUnit.Core", onMethod: "Test", assert: "await Assert.That(ACTUAL).IsEqualTo(EXPECTED)" },
};

const XUNIT = { "Microsoft.NET.Test.Sdk": "18.0.1", "xunit.runner.visualstudio": "3.1.5", "xunit.v3": "3.2.0" };
/** The last that run before .NET 8. */
const OLDER_XUNIT = { "Microsoft.NET.Test.Sdk": "17.13.0", "xunit.runner.visualstudio": "2.8.2", xunit: "2.9.3" };
const NEEDS_A_SYSTEM = /Functional|Integration|Acceptance|E2E|EndToEnd|UI/;

export interface TestProject extends NewProject {
  /** The test project that it is modelled on. */
  original: Project | undefined;
  /** From the name of what that tests. */
  renamer?: Renamer | undefined;
}

/** Where the test project goes and what it is called, after the repository's plainest unit tests. */
export function placeTests({ codebase, service }: Job, exemplar: Exemplar | undefined): TestProject {
  const { projects, top } = codebase;
  // A test that calls its subject over the network does not refer to it. The longest name says most.
  const peers = (exemplar?.peers ?? []).toSorted((a, b) => b.name.length - a.name.length);
  const testedBy = (test: Project) => {
    const isNamesake = (other: Project) =>
      test.name.startsWith(other.name) ||
      test.name.split(".").includes(partsOfName(other, projects).stem) ||
      familyOf(codebase, other)(test);
    const subjects = codebase.dependenciesOf(test).filter(isNamesake);
    return subjects.find(({ deployable }) => deployable) ?? peers.find(isNamesake) ?? subjects[0];
  };
  const rank = (test: Project) => {
    const subject = testedBy(test);
    const closeness =
      subject === exemplar?.project
        ? 0
        : subject && exemplar?.peers.includes(subject)
          ? 1
          : subject?.deployable
            ? 2
            : subject
              ? 3
              : 4;
    return closeness + (NEEDS_A_SYSTEM.test(test.name) ? 5 : 0);
  };
  const tests = projects.filter((each) => testFrameworkOf(each) && each.language === "C#" && each.sdks.length > 0);
  // A repository may hold several applications, each with its solution.
  const solutions = codebase.workspace.allSolutions
    .map((solution) => solution.projects.map(({ path }) => path))
    .filter((paths) => paths.includes(exemplar?.project.path ?? ""));
  const near = tests.filter(({ path }) => solutions.some((paths) => paths.includes(path)));
  const [original] = (near.length > 0 ? near : tests).sort((a, b) => rank(a) - rank(b));
  const subject = original && testedBy(original);
  const renamer = subject && renamerFor(codebase, subject, service);
  const renamed = original && renamer?.name(original.name);
  const name =
    renamed && renamed !== original.name && !NEEDS_A_SYSTEM.test(original.name) ? renamed : `${service.name}.Tests`;
  const beside = original ? dirname(dirname(original.absolute)) : join(top.absolute, "tests");
  const folder = original && renamer ? folderFor(codebase, renamer, original, name) : join(beside, name);
  const namespace = service.namespace.endsWith(service.name)
    ? service.namespace.slice(0, -service.name.length) + name
    : name;
  return { ...claim(codebase, { name, kind: "test", folder, namespace }), original, renamer };
}

/** What a first test is about. */
interface Tested {
  sample: Sample | undefined;
  subject: NewProject;
}

export function addTestProject(job: Job, project: TestProject, made: Tested & { framework: string }): void {
  const { original } = project;
  const base = original
    ? copiedFile(job, project, original, made.framework)
    : builtInFile(job, project, made.framework);
  const xml = withItem(base, "ProjectReference", { Include: wayBetween(project.absolute, made.subject.absolute) });
  job.draft.create(
    project.absolute,
    underPolicy(
      job,
      project,
      xml,
      original?.packages.map(({ id }) => id),
    ),
  );
  const texts = original ? job.codebase.sourcesOf(original).map((file) => job.codebase.aside.text(file) ?? "") : [];
  const around = {
    imported: original?.items("Using").map(({ include }) => include) ?? [],
    hasBlockNamespaces: texts.length > 0 && !texts.some((text) => /^namespace [\w.]+;/m.test(text)),
    needsBlockNamespaces: isBeforeCsharp10(original) || BEFORE_NET_6.test(made.framework),
  };
  writeTest(job, project, made, around);
  // MSTest's analyzer warns of an assembly that does not say how its tests may run.
  const [body] = texts.flatMap((text) => (text.includes("Parallelize") ? job.parser.read(text, parallelismIn) : []));
  const absolute = join(project.folder, "MSTestSettings.cs");
  if (body) writeSource(job, { absolute, namespace: "", usings: [DIALECTS.MSTest.using], body }, around);
  if (original) job.draft.decisions.push(`The test project is modelled on ${original.name}, and has its packages.`);
}

/** It keeps the libraries that serve tests, and loses its subject and its own files. */
function copiedFile({ codebase }: Job, project: TestProject, original: Project, framework: string): XmlFile {
  const helpers = codebase
    .dependenciesOf(original)
    .filter(({ ships, kind }) => !ships && kind !== "app-host")
    .map(({ name }) => name);
  const ownRoots = codebase.dependenciesOf(original).map((each) => each.property("RootNamespace")?.value || each.name);
  let xml = withoutLostFiles(
    new XmlFile(codebase.checkout.text(original) ?? "", original.path),
    codebase,
    original,
    [],
  );
  xml = without(xml, [
    ...itemsIn(xml, "ProjectReference").filter((item) => !helpers.includes(projectNameOf(item))),
    ...itemsIn(xml, "Using").filter((item) =>
      [original.name, ...ownRoots].some((root) => subjectOf(item).startsWith(root)),
    ),
    ...propertiesIn(xml, "UserSecretsId", "ProjectGuid", "AssemblyName"),
  ]);
  if (propertiesIn(xml, "RootNamespace").length > 0) xml = withProperty(xml, "RootNamespace", project.namespace);
  if (original.targetFrameworks.join() === framework) return xml;
  const several = propertiesIn(xml, "TargetFrameworks");
  const inheritsSeveral = original.property("TargetFrameworks")?.value && several.length === 0;
  return withProperty(without(xml, several), inheritsSeveral ? "TargetFrameworks" : "TargetFramework", framework);
}

function builtInFile(job: Job, project: TestProject, framework: string): XmlFile {
  const isOld = /^net[5-7]\./.test(framework);
  const properties = {
    TargetFramework: framework,
    ...(isOld ? {} : { OutputType: "Exe" }),
    Nullable: "enable",
    ImplicitUsings: "enable",
    IsPackable: "false",
  };
  let xml = new XmlFile('<Project Sdk="Microsoft.NET.Sdk">\n\n</Project>\n', project.path);
  for (const [name, value] of Object.entries(properties)) xml = withProperty(xml, name, value);
  for (const [id, version] of Object.entries(isOld ? OLDER_XUNIT : XUNIT))
    xml = withPackage(job, project, xml, { id, version });
  return new XmlFile(reindent(xml.text, 2, job.editorConfig.optionsFor(project.absolute)), project.path);
}

export function writeTest(job: Job, project: TestProject, { sample, subject }: Tested, around: LocalStyle): void {
  const { original, folder, namespace } = project;
  const framework = original ? frameworkReachedBy(job, original) : "xUnit";
  if (!framework) {
    job.draft.fault(
      `No test framework was found for ${project.name}, so it has no test. Write its first one.`,
      project,
    );
    return;
  }
  const { using, onClass, onMethod, assert } = DIALECTS[framework];
  const assembly = /<AssemblyName>([\w.]+)</.exec(job.draft.planned(subject.absolute) ?? "")?.[1] ?? subject.name;
  const { name, arrange, actual, expected, usings } = sample?.test ?? {
    name: "AssemblyLoads",
    usings: ["System.Reflection"],
    arrange: [],
    actual: `Assembly.Load("${assembly}").GetName().Name`,
    expected: `"${assembly}"`,
  };
  const typeName = `${sample?.typeName ?? job.service.stem}Tests`;
  const statements = [...arrange, `${assert.replace("EXPECTED", expected).replace("ACTUAL", actual)};`];
  const body = `${onClass ? `[${onClass}]\n` : ""}public class ${typeName}
{
    [${onMethod}]
    public ${assert.startsWith("await") ? "async Task" : "void"} ${name}()
    {
${statements.map((statement) => `        ${statement}`).join("\n")}
    }
}`;
  const imports = [using, ...usings, ...(sample?.namespace ? [sample.namespace] : [])];
  writeSource(job, { absolute: join(folder, `${typeName}.cs`), namespace, usings: imports, body }, around);
}

/** A library that the tests share may bring it. */
function frameworkReachedBy({ codebase }: Job, tests: Project): TestFramework | undefined {
  return [tests, ...codebase.dependenciesOf(tests)].flatMap(
    ({ packages, sdks }) => testFrameworkOf({ kind: "test", packages, sdks }) ?? [],
  )[0];
}

function parallelismIn({ root }: ParsedFile): string[] {
  return root
    .descendantsOfType("global_attribute")
    .filter((list) => list.descendantsOfType("attribute").some(({ text }) => simpleName(text).endsWith("Parallelize")))
    .map(({ text }) => text);
}
