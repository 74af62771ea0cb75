/**
 * The packages whose major version is that of the .NET that they ship with. They are listed by name, since many others
 * share their prefixes and have versions of their own, such as Microsoft.AspNetCore.OData and System.Reactive.
 */
const family = (...ids: string[]) =>
  new RegExp(`^(?:${ids.join("|").replace(/\s+/g, "").replaceAll(".", "\\.").replaceAll("*", "[\\w.]+")})$`, "i");

/** They also build for older targets and .NET Standard. */
const PORTABLE = family(
  `Microsoft.Extensions.(?:Caching.(?:Abstractions|Memory|SqlServer|StackExchangeRedis)|DependencyInjection(?:.Abstractions)?
    |Configuration(?:.(?:Abstractions|Binder|CommandLine|EnvironmentVariables|FileExtensions|Ini|Json|KeyPerFile|UserSecrets|Xml))?
    |DependencyModel|Diagnostics(?:.(?:Abstractions|Testing|HealthChecks(?:.Abstractions)?))?|Features|FileProviders.(?:Abstractions|Composite|Embedded|Physical)
    |FileSystemGlobbing|Hosting(?:.(?:Abstractions|Systemd|WindowsServices))?|Http(?:.(?:Polly|Resilience|Diagnostics))?|Identity.(?:Core|Stores)
    |Localization(?:.Abstractions)?|Logging(?:.(?:Abstractions|AzureAppServices|Configuration|Console|Debug|EventLog|EventSource|TraceSource))?
    |ObjectPool|Options(?:.(?:ConfigurationExtensions|DataAnnotations))?|Primitives|WebEncoders|ApiDescription.Server|Resilience
    |Telemetry(?:.Abstractions)?|TimeProvider.Testing|Compliance.(?:Abstractions|Redaction))`,
  `System.(?:CodeDom|Collections.Immutable|ComponentModel.Composition|Composition|Configuration.ConfigurationManager|Data.(?:Odbc|OleDb)
    |Diagnostics.(?:DiagnosticSource|EventLog|PerformanceCounter)|DirectoryServices(?:.AccountManagement|.Protocols)?|Drawing.Common
    |Formats.(?:Asn1|Cbor)|IO.(?:Hashing|Packaging|Pipelines|Ports)|Management|Memory.Data|Net.Http.(?:Json|WinHttpHandler)|Numerics.Tensors
    |Reflection.(?:Metadata|MetadataLoadContext)|Resources.Extensions|Runtime.Caching|Security.Cryptography.(?:Pkcs|ProtectedData|Xml)
    |Security.Permissions|ServiceModel.Syndication|ServiceProcess.ServiceController|Speech|Text.(?:Encoding.CodePages|Encodings.Web|Json)
    |Threading.(?:AccessControl|Channels|RateLimiting|Tasks.Dataflow)|Windows.Extensions)`,
  "Microsoft.(?:Bcl.(?:AsyncInterfaces|Memory|TimeProvider)|Data.Sqlite(?:.Core)?|Win32.SystemEvents|Windows.Compatibility)",
  `Microsoft.AspNetCore.(?:Authorization|Connections.Abstractions|Cryptography.KeyDerivation|Http.Connections.Client|JsonPatch|Metadata
    |DataProtection(?:.(?:Abstractions|Extensions|StackExchangeRedis))?|SignalR.(?:Client(?:.Core)?|Common|Protocols.*))`,
);

/** They build for their own release alone. */
const TIED = family(
  `Microsoft.AspNetCore.(?:Authentication.(?:Certificate|Facebook|Google|JwtBearer|MicrosoftAccount|Negotiate|OpenIdConnect|Twitter|WsFederation)
    |AzureAppServices.HostingStartup|AzureAppServicesIntegration|Components(?:.(?:Analyzers|Authorization|CustomElements|Forms|QuickGrid(?:.*)?|Web|WebAssembly(?:.*)?|WebView(?:.*)?))?
    |(?:DataProtection|Diagnostics|Identity).EntityFrameworkCore|Grpc.JsonTranscoding|HeaderPropagation|Identity.UI|MiddlewareAnalysis
    |Mvc.(?:NewtonsoftJson|Razor.RuntimeCompilation|Testing)|OpenApi|Owin|(?:OutputCaching|SignalR).StackExchangeRedis|SpaProxy|SpaServices.Extensions|TestHost)`,
  `Microsoft.EntityFrameworkCore(?:.(?:Abstractions|Analyzers|Cosmos|Design|InMemory|Proxies|Relational|Sqlite(?:.*)?|SqlServer(?:.*)?|Tasks|Tools))?`,
  `Microsoft.(?:Authentication.WebAssembly.Msal|Extensions.Diagnostics.HealthChecks.EntityFrameworkCore|JSInterop(?:.WebAssembly)?
    |Maui.(?:Controls(?:.(?:Compatibility|Maps))?|Core|Essentials|Graphics)|Net.Http.Headers|VisualStudio.Web.CodeGeneration.Design|DotNet.ILCompiler|NET.ILLink.Tasks)`,
  "Npgsql.EntityFrameworkCore.PostgreSQL(?:.(?:NetTopologySuite|NodaTime))?|EFCore.NamingConventions",
  "dotnet-(?:ef|aspnet-codegenerator|sql-cache)",
);

/** EF Core's provider for PostgreSQL needs the driver of its own major version. Without it, the driver may stay. */
const NPGSQL = family("Npgsql(?:.(?:DependencyInjection|Json.NET|NetTopologySuite|NodaTime|OpenTelemetry))?");

/** They work with one major version of EF Core, and are released some time after it, if at all. */
const AFTER_EF_CORE = family(
  "(?:Pomelo|Oracle|MySql|MongoDB|IBM|Devart.Data.*).EntityFrameworkCore(?:.*)?|FirebirdSql.EntityFrameworkCore.Firebird",
  "EntityFrameworkCore.(?:Jet|Exceptions.*)|EFCore.(?:BulkExtensions(?:.*)?|CheckConstraints)|linq2db.EntityFrameworkCore",
  "Z.EntityFramework.(?:Plus|Extensions).EFCore|LinqKit.Microsoft.EntityFrameworkCore",
);

type Family = "portable" | "tied" | "npgsql" | "after-ef-core";

export function familyOf(id: string): Family | undefined {
  if (PORTABLE.test(id)) return "portable";
  if (TIED.test(id)) return "tied";
  if (NPGSQL.test(id)) return "npgsql";
  return AFTER_EF_CORE.test(id) ? "after-ef-core" : undefined;
}

/** It needs, or is needed by, one major version of EF Core. */
export function isOfEfCore(id: string): boolean {
  const own = familyOf(id);
  return (
    own === "npgsql" ||
    own === "after-ef-core" ||
    (own === "tied" && /EntityFrameworkCore|^EFCore\.|^dotnet-ef$|CodeGeneration/i.test(id))
  );
}
