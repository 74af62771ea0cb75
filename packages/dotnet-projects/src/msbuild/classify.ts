import { dirname, join } from "node:path";
import type { BuildFiles } from "./build-files.ts";
import { isFalse, isTrue } from "./escaping.ts";
import { DEVELOPMENT_KINDS, type ProjectKind } from "./kind.ts";
import type { Project } from "./project.ts";

const TEST_FRAMEWORK =
  /^(?:Microsoft\.NET\.Test\.Sdk|xunit(?:\.core|\.v3(?:\.core|\.mtp-v\d)?)?|NUnit(?:\.Framework)?|MSTest(?:\.Sdk|\.TestFramework)?|TUnit|Expecto|Microsoft\.VisualStudio\.QualityTools\.UnitTestFramework)$/i;
const TEST_NAME = /Tests$|[._-]tests$/;
/** Such a project serves tests, whatever it starts and whoever refers to it. */
const SERVES_TESTS = /(?:Test(?:s|ing)?|Specs?)(?![a-z])|(?:^|[._-])(?:tests?|specs?)(?:[._-]|$)/;
const BUILDS_HOST = /\bWebApplication\s*\.\s*Create|\b(?:ConfigureWebHost\w*|UseStartup)\b/;
const RUNS_HOST = /\.\s*Run\w*\s*\(/;

// Workers often take the web SDK for the sake of a health endpoint, and then only the name tells.
const WORKER_NAME = /(?:Workers?|Processor|Consumers?|Daemon|Scheduler|BackgroundTasks)$/;

const PAGE_FOLDERS = ["Pages", "Views", "Components"];
const PAGE = /\.(?:razor|cshtml|vbhtml|aspx)$/i;

// The GUIDs by which Visual Studio tells the flavours of a legacy project.
const LEGACY_WEB = /349c5851-65df-11da-9384-00065b846f21/i;
const LEGACY_TEST = /3ac096d0-a1c2-e12c-1390-a8335801fdab/i;

/** `usersOf` gives the projects that refer to one, directly or through others. */
export function kindOf(project: Project, files: BuildFiles, usersOf?: (project: Project) => Project[]): ProjectKind {
  const { name, passes } = project;
  const uses = namesUsedBy(project);
  const values = (property: string) => passes.flatMap((pass) => pass.property(property)?.value || []);
  const has = (pattern: RegExp) => uses.some((used) => pattern.test(used));
  const is = (property: string) => values(property).some(isTrue);
  const matches = (property: string, pattern: RegExp) => values(property).some((value) => pattern.test(value));
  const isProgram = matches("OutputType", /exe$/i);

  const looksLikeTest = has(TEST_FRAMEWORK) || matches("ProjectTypeGuids", LEGACY_TEST) || TEST_NAME.test(name);
  if (is("IsTestProject")) return "test";
  const isProduct = () =>
    project.liesInProduct &&
    !SERVES_TESTS.test(name) &&
    ((isProgram && has(/^Microsoft\.NET\.Sdk\.Web$/i) && startsWebHost(project, files)) ||
      usersOf?.(project).some((user) => isProductProgram(user, files)));
  if (looksLikeTest && !isProduct()) return values("IsTestProject").some(isFalse) ? "library" : "test";
  if (is("IsAspireHost") || has(/^Aspire\.(?:AppHost\.Sdk|Hosting\.AppHost)$/i)) return "app-host";
  if (isProgram && has(/^BenchmarkDotNet$/i)) return "benchmark";
  if (values("AzureFunctionsVersion").length > 0 || matches("AWSProjectType", /^Lambda$/i)) return "function";
  if (matches("ProjectTypeGuids", LEGACY_WEB) || has(/^MSBuild\.SDK\.SystemWeb$/i)) return webKind(project, files);
  if (!isProgram) return "library";
  if (has(/^Microsoft\.NET\.Sdk\.BlazorWebAssembly$/i)) return "web-app";
  if (WORKER_NAME.test(name) && has(/^Microsoft\.(?:NET\.Sdk\.Web|Extensions\.Hosting)$/i)) return "worker";
  if (has(/^Microsoft\.NET\.Sdk\.Web$/i)) return webKind(project, files);
  if (is("UseMaui") || matches("TargetPlatformIdentifier", /^(?:android|ios)$/i)) return "mobile";
  if (has(/^(?:Microsoft\.NET\.Sdk\.Worker|System\.ServiceProcess|Topshelf)$/i)) return "worker";
  if (matches("OutputType", /^(?:win|appcontainer)exe$/i) || is("UseWPF") || is("UseWindowsForms")) return "desktop";
  return has(/^Microsoft\.Extensions\.Hosting\.(?:WindowsServices|Systemd)$/i) ? "worker" : "console";
}

/** Whether it is product code that keeps tests beside it. */
export function hasOwnTests(project: Project): boolean {
  const isSwitchedOff = isFalse(project.property("IsTestProject")?.value);
  return project.ships && !isSwitchedOff && namesUsedBy(project).some((used) => TEST_FRAMEWORK.test(used));
}

/** By its own files alone, so that a circle of references ends. */
function isProductProgram(project: Project, files: BuildFiles): boolean {
  if (!project.liesInProduct || SERVES_TESTS.test(project.name)) return false;
  return ![...DEVELOPMENT_KINDS, "library"].includes(kindOf(project, files));
}

/** Tests that start a host do so in a fixture, and leave the entry point to their runner. */
function startsWebHost({ absolute }: Project, files: BuildFiles): boolean {
  const file = files.find(join(dirname(absolute), "Program.cs"), true);
  const text = (file && files.checkout.aside().text(file)) ?? "";
  return BUILDS_HOST.test(text) && RUNS_HOST.test(text);
}

/** Its SDKs, its packages and, for a legacy project, its assemblies. */
function namesUsedBy({ sdks, packages, items }: Project): string[] {
  const assemblies = sdks.length > 0 ? [] : items("Reference").map(({ include }) => include.replace(/,.*/s, ""));
  return [...sdks.map(({ name }) => name), ...packages.map(({ id }) => id), ...assemblies];
}

function webKind({ absolute }: Project, files: BuildFiles): ProjectKind {
  const folder = dirname(absolute);
  const inPageFolders = PAGE_FOLDERS.flatMap((name) => files.filesIn(join(folder, name)));
  const hasPages = [...files.filesIn(folder, 1), ...inPageFolders].some((path) => PAGE.test(path));
  return hasPages ? "web-app" : "web-api";
}
