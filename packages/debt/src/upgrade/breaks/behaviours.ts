// Documented changes of behaviour, each with the code that shows that it applies. From "Breaking changes in .NET" and in EF Core.
import type { Project } from "@skillwright/dotnet-projects";
import { mentionsOf, type Program, type ProgramSource, type Reference } from "@skillwright/program";
import type { PlanDraft } from "../draft.ts";
import { keyOf, lastPartOf, outsideTypesOf } from "./names.ts";

interface Behaviour {
  id: string;
  since: number;
  /** Full names of types and members. A use of any of them is the sign. */
  uses: string[];
  /** It applies only where the project also uses one of these. */
  with?: string[];
  /** It does not apply where the project uses one of these. */
  without?: string[];
  when?(reference: Reference, project: Project): boolean;
  /** The program fails, whatever else it does. */
  fails?: true;
  message: string;
}

const SERVICES = "Microsoft.Extensions.DependencyInjection";
const HOSTING = "Microsoft.Extensions.Hosting";
const EF = "Microsoft.EntityFrameworkCore";
const isBase = ({ usage }: Reference) => usage === "base";
const isCall = ({ usage }: Reference) => usage === "call";

const BEHAVIOURS: Behaviour[] = [
  {
    id: "sql-server-encryption",
    since: 7,
    uses: [`${EF}.SqlServerDbContextOptionsExtensions.UseSqlServer`],
    message:
      "From EF Core 7 on, connections to SQL Server are encrypted by default, and fail if its certificate is not trusted.",
  },
  {
    id: "rate-limiter-services",
    since: 8,
    uses: ["Microsoft.AspNetCore.Builder.RateLimiterApplicationBuilderExtensions.UseRateLimiter"],
    without: ["Microsoft.AspNetCore.Builder.RateLimiterServiceCollectionExtensions.AddRateLimiter"],
    message: "From .NET 8 on, UseRateLimiter throws unless AddRateLimiter was called.",
  },
  {
    id: "json-web-token",
    since: 8,
    uses: ["System.IdentityModel.Tokens.Jwt.JwtSecurityToken"],
    with: ["Microsoft.AspNetCore.Authentication.JwtBearer.JwtBearerEvents"],
    when: ({ usage }) => usage === "reference",
    message:
      "From .NET 8 on, the SecurityToken of an authentication event is a JsonWebToken, so a cast to JwtSecurityToken fails.",
  },
  {
    id: "documents-folder",
    since: 8,
    uses: ["System.Environment.SpecialFolder.Personal", "System.Environment.SpecialFolder.MyDocuments"],
    message:
      "From .NET 8 on, this folder is $HOME/Documents on Unix, and no longer $HOME. UserProfile gives the old path.",
  },
  {
    id: "binary-formatter",
    since: 9,
    uses: ["System.Runtime.Serialization.Formatters.Binary.BinaryFormatter"],
    when: ({ usage }, { packages }) =>
      usage === "new" && !packages.some(({ id }) => id === "System.Runtime.Serialization.Formatters"),
    fails: true,
    message:
      "From .NET 9 on, BinaryFormatter always throws. Use System.Text.Json or another serializer, and System.Formats.Nrbf to read what is stored.",
  },
  {
    id: "pending-migrations",
    since: 9,
    uses: ["Migrate", "MigrateAsync"].map((name) => `${EF}.RelationalDatabaseFacadeExtensions.${name}`),
    when: isCall,
    message:
      "From EF Core 9 on, Migrate throws if the model has changes that no migration holds. Run `dotnet ef migrations has-pending-model-changes`.",
  },
  {
    id: "host-validation",
    since: 9,
    uses: [`${HOSTING}.HostBuilder`],
    without: [`${HOSTING}.HostingHostBuilderExtensions.UseDefaultServiceProvider`],
    when: ({ usage }) => usage === "new",
    message:
      "From .NET 9 on, HostBuilder validates scopes and registrations in Development, so a faulty one now throws at start.",
  },
  {
    id: "cookie-redirects",
    since: 10,
    uses: [`${SERVICES}.CookieExtensions.AddCookie`, `${SERVICES}.IdentityServiceCollectionExtensions.AddIdentity`],
    with: [
      "Microsoft.AspNetCore.Mvc.ApiControllerAttribute",
      "Microsoft.AspNetCore.Http.TypedResults",
      "Microsoft.AspNetCore.Builder.HubEndpointRouteBuilderExtensions.MapHub",
    ],
    message:
      "From .NET 10 on, cookie authentication answers 401 or 403 for API endpoints and hubs, and no longer redirects to the login page.",
  },
  {
    id: "handled-exceptions",
    since: 10,
    uses: ["Microsoft.AspNetCore.Diagnostics.IExceptionHandler"],
    when: isBase,
    message:
      "From .NET 10 on, an exception for which TryHandleAsync returns true is not logged or counted by the middleware. Log it here, or set SuppressDiagnosticsCallback.",
  },
  {
    id: "background-start",
    since: 10,
    uses: [`${HOSTING}.BackgroundService`],
    when: isBase,
    message:
      "From .NET 10 on, start-up does not wait for the code before the first await of ExecuteAsync. Move what others rely on to StartAsync.",
  },
  {
    id: "termination-signal",
    since: 10,
    uses: ["System.AppDomain.ProcessExit", "System.Runtime.Loader.AssemblyLoadContext.Unloading"],
    without: ["CreateDefaultBuilder", "CreateApplicationBuilder"].map((name) => `${HOSTING}.Host.${name}`),
    when: (_, { kind }) => kind === "console",
    message:
      "From .NET 10 on, SIGTERM ends the process without raising this event. Use PosixSignalRegistration, or the generic host.",
  },
  {
    id: "ASPDEPR002",
    since: 10,
    uses: ["Microsoft.AspNetCore.Builder.OpenApiEndpointConventionBuilderExtensions.WithOpenApi"],
    when: isCall,
    message:
      "WithOpenApi is obsolete in Microsoft.AspNetCore.OpenApi 10. Remove the call, or use AddOpenApiOperationTransformer.",
  },
  {
    id: "drive-format",
    since: 10,
    uses: ["System.IO.DriveInfo.DriveFormat"],
    message: "From .NET 10 on, DriveFormat gives the kernel's names of file systems on Linux.",
  },
];

/** `sources` are those of one project. */
export function findBehaviours(
  program: Program,
  project: Project,
  sources: readonly ProgramSource[],
  from: number,
  to: number,
  draft: PlanDraft,
): void {
  const usesOf = (names: readonly string[]) =>
    mentionsOf(
      sources,
      names.map((name) => lastPartOf(name).replace(/(?<=.)Attribute$/, "")),
    ).flatMap(({ source, offsets }) =>
      (program.file(source.path)?.referencesAt(offsets) ?? [])
        .filter((reference) => fullNamesOf(reference, names).some((name) => names.includes(name)))
        .map((reference) => ({ reference, path: source.path, line: source.lines.lineAt(reference.at) })),
    );
  for (const { id, since, uses, with: needed, without, when, fails, message } of BEHAVIOURS) {
    if (since <= from || since > to) continue;
    const found = usesOf(uses).filter(({ reference }) => when?.(reference, project) ?? true);
    if (found.length === 0 || (needed && usesOf(needed).length === 0) || (without && usesOf(without).length > 0))
      continue;
    for (const place of found) {
      if (fails) draft.block(place, id, message);
      else draft.remark(place, id, message);
    }
  }

  // The compiler defines only the symbol of its own release, beside those that end in _OR_GREATER.
  const symbol = `${from < 5 ? "NETCOREAPP" : "NET"}${from.toFixed(1).replace(".", "_")}`;
  for (const { source, offsets } of mentionsOf(sources, [symbol]))
    for (const at of offsets.filter((each) =>
      /^\s*#\s*(?:el)?if\b/.test(source.text.slice(source.text.lastIndexOf("\n", each) + 1, each)),
    ))
      draft.block(
        { path: source.path, line: source.lines.lineAt(at) },
        "exact-symbol",
        `${symbol} is not defined for .NET ${to}, so another branch is compiled. Use ${symbol}_OR_GREATER.`,
        "warning",
      );
}

/** A method of a package that we have no signature for is known by its name, where the package's namespace is imported. */
function fullNamesOf({ meaning, name, within }: Reference, wanted: readonly string[]): string[] {
  const members = meaning.kind === "member" ? [meaning] : meaning.kind === "unknown" ? (meaning.candidates ?? []) : [];
  if (members.length > 0) return members.map(({ owner }) => `${keyOf(owner)}.${name}`);
  const types = outsideTypesOf(meaning);
  if (types.length > 0 || !within || (meaning.kind !== "external" && meaning.kind !== "unknown")) return types;
  const imported: string[] = [];
  for (let scope = within.kind === "member" ? within.scope : within.parts[0]?.inside; scope; scope = scope.outer)
    if (scope.kind === "namespace") imported.push(...(scope.imports?.namespaces ?? []));
  return wanted.filter((each) => lastPartOf(each) === name && imported.includes(each.replace(/\.\w+\.\w+$/, "")));
}
