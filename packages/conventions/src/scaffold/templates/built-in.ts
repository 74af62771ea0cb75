// The files of a service that has no exemplar. They need no package, so it builds without a feed.
import { routeFor } from "../sample/plain.ts";

export interface Blanks {
  name: string;
  stem: string;
  namespace: string;
  framework: string;
  port: number;
  secretsId: string;
  /** The project file, from the top of the repository. */
  path: string;
  /** The hosted service to run, for a worker. */
  workerType: string | undefined;
  requiresAuthorization: boolean;
}

/** By their paths from the project's folder, with two spaces to a level. */
export function builtInFiles(blanks: Blanks): Record<string, string> {
  const json = (value: unknown) => JSON.stringify(value, null, 2);
  const profile = {
    commandName: "Project",
    applicationUrl: `http://localhost:${blanks.port}`,
    launchUrl: blanks.workerType ? "health" : `${routeFor(blanks.stem).slice(1)}/status`,
    environmentVariables: { ASPNETCORE_ENVIRONMENT: "Development" },
  };
  return {
    "Program.cs": program(blanks),
    "appsettings.json": json({
      Logging: { LogLevel: { Default: "Information", "Microsoft.AspNetCore": "Warning" } },
      AllowedHosts: "*",
    }),
    "appsettings.Development.json": json({ Logging: { LogLevel: { Default: "Debug" } } }),
    "Properties/launchSettings.json": json({ profiles: { http: profile } }),
    Dockerfile: dockerfile(blanks),
    [`${blanks.name}.csproj`]: projectFile(blanks),
  };
}

/** A worker takes the web SDK too, for the sake of its health endpoint. */
function projectFile({ framework, secretsId }: Blanks): string {
  return `<Project Sdk="Microsoft.NET.Sdk.Web">

  <PropertyGroup>
    <TargetFramework>${framework}</TargetFramework>
    <Nullable>enable</Nullable>
    <ImplicitUsings>enable</ImplicitUsings>
    <UserSecretsId>${secretsId}</UserSecretsId>
  </PropertyGroup>

</Project>`;
}

function program({ namespace, stem, workerType, requiresAuthorization }: Blanks): string {
  const services = [
    "builder.Logging.AddJsonConsole();",
    "builder.Services.AddHealthChecks();",
    "builder.Services.AddProblemDetails();",
    ...(requiresAuthorization ? ["builder.Services.AddAuthentication();", "builder.Services.AddAuthorization();"] : []),
    ...(workerType ? [`builder.Services.AddHostedService<${workerType}>();`] : []),
  ];
  return `using ${namespace};

var builder = WebApplication.CreateBuilder(args);

${services.join("\n")}

var app = builder.Build();

app.UseExceptionHandler();
app.UseStatusCodePages();

app.MapHealthChecks("/health")${requiresAuthorization ? ".AllowAnonymous()" : ""};
${workerType ? "" : `app.Map${stem}Api();\n`}
app.Run();`;
}

function dockerfile({ name, path, framework }: Blanks): string {
  const tag = framework.replace("net", "");
  return `# Build from the top of the repository, where the shared build settings are.
FROM mcr.microsoft.com/dotnet/sdk:${tag} AS build
WORKDIR /source
COPY . .
RUN ["dotnet", "publish", ${JSON.stringify(path)}, "--configuration", "Release", "--output", "/app"]

FROM mcr.microsoft.com/dotnet/aspnet:${tag}
WORKDIR /app
COPY --from=build /app .
USER $APP_UID
EXPOSE 8080
ENTRYPOINT ["dotnet", "${name}.dll"]`;
}
