import { basename, dirname, join, relative } from "node:path";
import { valuesIn } from "@skillwright/edits/json";
import { XmlFile } from "@skillwright/edits/xml";
import { forwardSlashes, InputError, isWithin } from "@skillwright/repo";
import { workerSample } from "@skillwright/surface/scaffolding";
import type { Codebase } from "../../codebase.ts";
import { majority } from "../../inferred/peers.ts";
import { partsOfName } from "../../inferred/project-name.ts";
import { reindent } from "../conform.ts";
import { writeSource } from "../csharp-writer.ts";
import { modeLike } from "../file-mode.ts";
import type { Job } from "../job.ts";
import { underPolicy } from "../project-policy.ts";
import { propertiesIn } from "../project-xml.ts";
import { policyGuards } from "../sample/model.ts";
import { plainApi } from "../sample/plain.ts";
import type { Sample } from "../sample/sample.ts";
import { claim, guidFor, nameFor, type Service } from "../service.ts";
import { addMissingCalls } from "../skeleton/missing-calls.ts";
import { kebab } from "../spelling.ts";
import { type Blanks, builtInFiles } from "./built-in.ts";

const CURRENT_DOTNET = 10;
/** The built-in templates use what .NET 8 brought, such as the `app` user of its images. */
const OLDEST_DOTNET = 8;
const IMPLICIT_USINGS = [
  "System",
  "System.Threading",
  "System.Threading.Tasks",
  "Microsoft.AspNetCore.Builder",
  "Microsoft.AspNetCore.Routing",
  "Microsoft.Extensions.Hosting",
];

/** It goes where most projects are, and takes the prefix that most have. */
export function serviceFromTemplate(codebase: Codebase, kind: Service["kind"], typed: string): Service {
  const { top, projects } = codebase;
  const shipping = projects.filter(({ ships }) => ships);
  const [prefix = ""] = majority(shipping.map((project) => [partsOfName(project, projects).prefix]));
  const [home = join(top.absolute, "src")] = majority(
    shipping.map(({ absolute }) => [dirname(dirname(absolute))]),
  ).filter((folder) => isWithin(top.absolute, folder));
  const { name, stem } = nameFor(typed, { prefix, suffix: "" });
  return { ...claim(codebase, { name, kind, folder: join(home, name), namespace: name }), stem };
}

/** `folder` holds the team's own template. Without it, the built-in one is used. */
export async function fillTemplate(
  job: Job,
  folder: string | undefined,
): Promise<{ sample: Sample | undefined; framework: string }> {
  const { service, codebase, ports } = job;
  const { name, stem, namespace, kind } = service;
  const requiresAuthorization = policyGuards(job);
  const code = kind === "worker" ? workerSample(stem) : plainApi(stem, requiresAuthorization);
  const blanks: Blanks = {
    name,
    stem,
    namespace,
    framework: frameworkFor(job),
    port: ports.after(),
    secretsId: guidFor("secrets", basename(codebase.top.absolute), service.path),
    path: forwardSlashes(relative(codebase.top.absolute, service.absolute)),
    workerType: kind === "worker" ? code.typeName : undefined,
    requiresAuthorization,
  };
  if (folder)
    return { sample: undefined, framework: (await copyTeamTemplate(job, folder, blanks)) ?? blanks.framework };
  await writeBuiltIn(job, blanks);
  const source = { ...code, absolute: join(service.folder, `${code.typeName}.cs`), namespace };
  writeSource(job, source, { imported: IMPLICIT_USINGS, hasBlockNamespaces: false });
  return { sample: { ...code, namespace }, framework: blanks.framework };
}

async function writeBuiltIn(job: Job, blanks: Blanks): Promise<void> {
  const { service, draft, editorConfig, codebase } = job;
  for (const [path, given] of Object.entries(builtInFiles(blanks))) {
    const absolute = join(service.folder, path);
    let text = reindent(given, 2, editorConfig.optionsFor(absolute));
    if (absolute === service.absolute) text = underPolicy(job, service, new XmlFile(text, service.path));
    if (path === "Program.cs")
      text = await addMissingCalls(job, [], {
        entry: text,
        entryPath: codebase.checkout.roots.display(absolute),
        all: "",
        original: "",
        imported: [],
        libraries: [],
        uses: [],
      });
    draft.create(absolute, text);
  }
  if (blanks.requiresAuthorization)
    draft.leave("Give AddAuthentication the team's scheme: until then no request is let in.");
}

/** Gives the framework that the template's project file names, if it does. */
async function copyTeamTemplate(
  { codebase, service, draft }: Job,
  folder: string,
  blanks: Blanks,
): Promise<string | undefined> {
  const { checkout } = codebase;
  const values: Record<string, string> = {
    Project: blanks.name,
    Name: blanks.stem,
    name: kebab(blanks.stem),
    Framework: blanks.framework,
    Port: String(blanks.port),
    Guid: blanks.secretsId,
  };
  const fill = (text: string) =>
    text.replace(/__([A-Za-z]+)__/g, (blank, key: string) =>
      Object.hasOwn(values, key) ? (values[key] ?? "") : blank,
    );
  const home = checkout.roots.locate(folder);
  let project: XmlFile | undefined;
  for (const file of await checkout.files(folder)) {
    const absolute = join(service.folder, fill(relative(home.absolute, file.absolute)));
    const text = checkout.text(file);
    if (text === undefined) draft.leave("Copy this file of the template by hand.", file);
    else draft.create(absolute, fill(text), modeLike(file));
    if (absolute === service.absolute) project = new XmlFile(fill(text ?? ""), file.path);
  }
  if (project === undefined)
    throw new InputError(`The template in ${home.path} needs a project file called __Project__.csproj.`);
  return propertiesIn(project, "TargetFramework")
    .find(({ text }) => !text.includes("$("))
    ?.text.trim();
}

/** The current .NET, unless global.json holds the repository to an older SDK. */
function frameworkFor({ codebase, service }: Job): string {
  const { files } = codebase.workspace;
  const folder = files.folderAbove(service.folder, "global.json");
  const file = folder === undefined ? undefined : files.find(join(folder, "global.json"));
  const sdk = valuesIn((file && codebase.checkout.text(file)) ?? "", ["sdk"]);
  const setting = (name: string) => String(sdk.find(({ key }) => key === name)?.value ?? "");
  const pinned = setting("rollForward").toLowerCase() !== "latestmajor" && Number.parseInt(setting("version"), 10);
  return `net${Math.max(OLDEST_DOTNET, Math.min(pinned || CURRENT_DOTNET, CURRENT_DOTNET))}.0`;
}
