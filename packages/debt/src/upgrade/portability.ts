// What keeps a project on .NET Framework.
import type { Project, Workspace } from "@skillwright/dotnet-projects";
import { mentionsOf, type Program, type ProgramSource, type Reference, writtenName } from "@skillwright/program";
import { byPath, groupBy, type RepoFile } from "@skillwright/repo";
import { lastPartOf, outsideTypesOf } from "./breaks/names.ts";
import type { UpgradePlan } from "./schema.ts";

interface Technology {
  name: string;
  /** Importing one of these, or one inside it, is a use. Templates import `System.Web` itself for nothing, so it is not one. */
  namespaces?: string[];
  types?: string[];
  /** Members of types that are out of sight, which count in a web project. */
  members?: string[];
  files?: RegExp;
  replacement: string;
}

const inside = (namespace: string, names: string) => names.split(" ").map((name) => `${namespace}.${name}`);

const TECHNOLOGIES: Technology[] = [
  {
    name: "Web Forms",
    namespaces: ["System.Web.UI"],
    files: /\.(?:aspx|ascx|master)$/i,
    replacement: "Blazor or Razor Pages: the pages are written again",
  },
  {
    name: "System.Web",
    namespaces: inside(
      "System.Web",
      "Mvc Http Routing Optimization Security Caching Hosting Configuration Script Helpers",
    ),
    types: inside(
      "System.Web",
      "HttpContext HttpContextBase HttpApplication HttpRequest HttpRequestBase HttpResponse HttpResponseBase HttpCookie HttpRuntime HttpException HttpPostedFile HttpPostedFileBase HttpServerUtility IHttpHandler IHttpModule",
    ),
    files: /\.(?:asax|ashx)$/i,
    replacement: "ASP.NET Core; Microsoft.AspNetCore.SystemWebAdapters lets routes move one at a time",
  },
  {
    name: "session state",
    types: [
      ...inside("System.Web.SessionState", "HttpSessionState IRequiresSessionState"),
      "System.Web.HttpSessionStateBase",
    ],
    members: ["Session"],
    replacement: "ASP.NET Core's session, which holds bytes and takes no lock, or a distributed cache",
  },
  {
    name: "WCF hosting",
    namespaces: ["System.ServiceModel.Activation"],
    types: [
      ...inside("System.ServiceModel", "ServiceHost ServiceBehaviorAttribute"),
      "System.ServiceModel.Web.WebServiceHost",
    ],
    files: /\.svc$/i,
    replacement: "CoreWCF to keep the contract, or gRPC",
  },
  {
    name: "ASMX services",
    types: inside("System.Web.Services", "WebService WebMethodAttribute"),
    files: /\.asmx$/i,
    replacement: "CoreWCF, or a web API",
  },
  {
    name: "Remoting",
    namespaces: inside("System.Runtime.Remoting", "Channels Proxies Lifetime"),
    types: [
      ...inside("System.Runtime.Remoting", "RemotingConfiguration RemotingServices"),
      "System.Runtime.Remoting.Messaging.CallContext",
    ],
    replacement: "gRPC or named pipes; AsyncLocal for CallContext",
  },
  {
    name: "BinaryFormatter",
    types: [
      ...inside(
        "System.Runtime.Serialization",
        "Formatters.Binary.BinaryFormatter Formatters.Soap.SoapFormatter NetDataContractSerializer",
      ),
    ],
    replacement: "System.Text.Json or another serializer; System.Formats.Nrbf reads what is stored",
  },
  { name: "application domains", members: ["CreateDomain"], replacement: "AssemblyLoadContext, or another process" },
  {
    name: "Workflow Foundation",
    namespaces: ["System.Activities", "System.Workflow"],
    replacement: "CoreWF, or Durable Functions",
  },
  {
    name: "COM+",
    namespaces: ["System.EnterpriseServices"],
    replacement: "a service of its own, and System.Transactions",
  },
  { name: "MSMQ", namespaces: ["System.Messaging"], replacement: "a broker such as Azure Service Bus or RabbitMQ" },
  { name: "LINQ to SQL", namespaces: ["System.Data.Linq"], files: /\.dbml$/i, replacement: "EF Core" },
  { name: "OWIN hosting", namespaces: ["Microsoft.Owin"], replacement: "ASP.NET Core's middleware" },
];

type Entry = UpgradePlan["portability"][number];

const WORDS = [
  ...new Set(
    TECHNOLOGIES.flatMap(({ namespaces = [], types = [], members = [] }) => [
      ...namespaces,
      ...types,
      ...members,
    ]).flatMap((name) => [lastPartOf(name), lastPartOf(name).replace(/Attribute$/, "")]),
  ),
];

/** `projects` come with each after those that it refers to. */
export async function portabilityOf(
  projects: readonly Project[],
  files: readonly RepoFile[],
  workspace: Workspace,
  program: Program,
): Promise<Entry[]> {
  const marked = files.filter(({ name }) => TECHNOLOGIES.some((each) => each.files?.test(name)));
  const filesOf = groupBy(marked, (file) => workspace.ownerOf(file)?.path);
  const entries = new Map<string, Entry>();
  for (const project of projects) {
    const mentions = new Map(
      mentionsOf(program.sourcesOf(project), WORDS).map(({ source, offsets }) => [source, offsets]),
    );
    const inCode = await program.mapFiles("Checking portability", [...mentions.keys()], (source) =>
      usesIn(program, source, mentions.get(source) ?? []),
    );
    const uses = TECHNOLOGIES.flatMap((technology) => {
      const own = (filesOf.get(project.path) ?? []).filter(({ name }) => technology.files?.test(name));
      const places = [
        ...inCode
          .flat()
          .filter((use) => use.technology === technology)
          .sort(byPath),
        ...own.map(({ path }) => ({ path, line: 1 })),
      ];
      const [first] = places;
      const { name, replacement } = technology;
      return first
        ? {
            technology: name,
            files: new Set(places.map(({ path }) => path)).size,
            path: first.path,
            line: first.line,
            replacement,
          }
        : [];
    });
    const waitsFor = workspace.graph
      .dependencies(project.path)
      .filter((path) => (entries.get(path)?.state ?? "ready") !== "ready");
    const isRead = project.language === "C#";
    const state = uses.length > 0 ? "needs-work" : !isRead ? "unknown" : waitsFor.length > 0 ? "waiting" : "ready";
    entries.set(project.path, { name: project.name, path: project.path, state, waitsFor, uses });
  }
  return [...entries.values()];
}

function usesIn(program: Program, source: ProgramSource, offsets: readonly number[]) {
  return (program.file(source.path)?.referencesAt(offsets) ?? []).flatMap((reference) =>
    TECHNOLOGIES.filter((technology) => isUseOf(technology, reference, source)).map((technology) => {
      return { technology, path: source.path, line: source.lines.lineAt(reference.at) };
    }),
  );
}

function isUseOf(
  { namespaces = [], types = [], members = [] }: Technology,
  { meaning, name }: Reference,
  source: ProgramSource,
): boolean {
  const missing = meaning.kind === "external" || meaning.kind === "unknown" ? meaning.missing : undefined;
  const written = meaning.kind === "namespace" ? meaning.name : missing && writtenName(missing);
  if (namespaces.includes(written ?? "") || outsideTypesOf(meaning).some((each) => types.includes(each))) return true;
  if (!members.includes(name)) return false;
  if (meaning.kind === "member") return meaning.owner.fullName === "System.AppDomain";
  return (meaning.kind === "external" || meaning.kind === "unknown") && /\bSystem\.Web\b/.test(source.text);
}
