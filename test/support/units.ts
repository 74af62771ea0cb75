// Small repositories of each shape of unit. They need no package, so the real SDK can build them without a feed.
import { projectFile, referenceTo } from "./conventions.ts";

const ASP_NET = '<ItemGroup><FrameworkReference Include="Microsoft.AspNetCore.App" /></ItemGroup>';
const ROUTING = ["AspNetCore.Builder", "AspNetCore.Routing", "Extensions.DependencyInjection"]
  .map((name) => `using Microsoft.${name};\n`)
  .join("");
/** Each unit with the thing that its domain is about. */
const UNITS = [
  ["Loans", "Pledge"],
  ["Shelves", "Bracket"],
];

/** The files of both units, and a solution that lists every project. */
export function library(filesOf, shared = {}) {
  const files = Object.assign({}, shared, ...UNITS.map(([unit, thing]) => filesOf(unit, thing)));
  const projects = Object.keys(files).filter((path) => path.endsWith(".csproj"));
  const entries = projects.map((path) => `  <Project Path="${path}" />\n`).join("");
  return { ...files, "Library.slnx": `<Solution>\n${entries}</Solution>\n` };
}

export const LAYERED = library((unit, thing) => ({
  [`src/${unit}/${unit}.Api/${unit}.Api.csproj`]: projectFile(
    ".Web",
    referenceTo(`../${unit}.Infrastructure/${unit}.Infrastructure.csproj`),
  ),
  [`src/${unit}/${unit}.Api/Program.cs`]: `using ${unit}.Api;
using ${unit}.Application;
using ${unit}.Infrastructure;

var builder = WebApplication.CreateBuilder(args);
builder.Services
    .AddUseCases()
    .AddSingleton<${thing}Printer>()
    .AddStorage()
    .AddFront();
var app = builder.Build();
app.UseFront();
app.Run();
`,
  [`src/${unit}/${unit}.Api/${thing}Printer.cs`]: `namespace ${unit}.Api;

public class ${thing}Printer
{
    public string Print(Domain.${thing} item) => item.Title;
}
`,
  [`src/${unit}/${unit}.Api/Front.cs`]: `namespace ${unit}.Api;

public static class Front
{
    public static IServiceCollection AddFront(this IServiceCollection services)
    {
        services.AddControllers();
        services.AddHealthChecks();
        return services;
    }

    public static void UseFront(this WebApplication app)
    {
        app.UseMiddleware<Stamp>();
        app.MapHealthChecks("/health");
        app.MapControllers();
    }
}
`,
  [`src/${unit}/${unit}.Api/Stamp.cs`]: `using ${unit}.Application;

namespace ${unit}.Api;

public class Stamp(RequestDelegate next, IClock clock)
{
    public Task InvokeAsync(HttpContext context)
    {
        context.Response.Headers["X-Year"] = $"{clock.Now.Year}";
        return next(context);
    }
}
`,
  [`src/${unit}/${unit}.Api/Controllers/${thing}sController.cs`]: `using Microsoft.AspNetCore.Mvc;
using ${unit}.Application;

namespace ${unit}.Api.Controllers;

[ApiController]
[Route("api/v1/${thing.toLowerCase()}s")]
public class ${thing}sController(I${thing}Store store) : ControllerBase
{
    [HttpGet]
    public int Count() => store.All().Count;
}
`,
  [`src/${unit}/${unit}.Domain/${unit}.Domain.csproj`]: projectFile(""),
  [`src/${unit}/${unit}.Domain/${thing}.cs`]: `namespace ${unit}.Domain;\n\npublic record ${thing}(string Title);\n`,
  [`src/${unit}/${unit}.Application/${unit}.Application.csproj`]: projectFile(
    "",
    ASP_NET + referenceTo(`../${unit}.Domain/${unit}.Domain.csproj`),
  ),
  [`src/${unit}/${unit}.Application/Ports.cs`]: `using ${unit}.Domain;

namespace ${unit}.Application;

public interface IClock
{
    DateTime Now { get; }
}

public interface I${thing}Store
{
    List<${thing}> All();
}
`,
  [`src/${unit}/${unit}.Application/UseCases.cs`]: `using Microsoft.Extensions.DependencyInjection;

namespace ${unit}.Application;

public static class UseCases
{
    public static IServiceCollection AddUseCases(this IServiceCollection services) => services.AddScoped<Count${thing}s>();
}

public class Count${thing}s(I${thing}Store store)
{
    public int Run() => store.All().Count;
}
`,
  [`src/${unit}/${unit}.Infrastructure/${unit}.Infrastructure.csproj`]: projectFile(
    "",
    referenceTo(`../${unit}.Application/${unit}.Application.csproj`),
  ),
  [`src/${unit}/${unit}.Infrastructure/Storage.cs`]: `using Microsoft.Extensions.DependencyInjection;
using ${unit}.Application;
using ${unit}.Domain;

namespace ${unit}.Infrastructure;

public static class Storage
{
    public static IServiceCollection AddStorage(this IServiceCollection services)
    {
        services.AddSingleton<IClock, SystemClock>();
        // Until there is a database.
        services.AddSingleton<I${thing}Store, Memory${thing}Store>();
        return services;
    }
}

public class SystemClock : IClock
{
    public DateTime Now => DateTime.UtcNow;
}

public class Memory${thing}Store : I${thing}Store
{
    public List<${thing}> All() => [];
}
`,
}));

export const HOST_WITH_LIBRARY = library((unit, thing) => ({
  [`services/${unit}/src/${unit}.Api/${unit}.Api.csproj`]: projectFile(
    ".Web",
    referenceTo(`..\\${unit}\\${unit}.csproj`),
  ),
  [`services/${unit}/src/${unit}.Api/Program.cs`]: `using ${unit}.Hosting;

var builder = WebApplication.CreateBuilder(args);
builder.AddInsides();
var app = builder.Build();
app.UseInsides();
app.Run();
`,
  [`services/${unit}/src/${unit}/${unit}.csproj`]: projectFile("", ASP_NET),
  [`services/${unit}/src/${unit}/Hosting/Insides.cs`]: `${ROUTING}
namespace ${unit}.Hosting;

public static class Insides
{
    public static void AddInsides(this WebApplicationBuilder builder) => builder.Services.AddHealthChecks();

    public static void UseInsides(this WebApplication app)
    {
        app.MapHealthChecks("/health");
        var group = app.MapGroup("/${thing.toLowerCase()}s");
        group.MapGet("/", () => new[] { new ${thing}(1) });
        group.MapDelete("/{id}", (int id) => id);
    }
}

public record ${thing}(int Id);
`,
  [`services/${unit}/Dockerfile`]: `FROM scratch\nCOPY services/${unit}/src/ .\nENTRYPOINT ["dotnet", "${unit}.Api.dll"]\n`,
}));

export const MODULES = library(
  (unit, thing) => ({
    [`src/Areas/${unit}/Areas.${unit}/Areas.${unit}.csproj`]: projectFile(
      "",
      referenceTo("../../../Frame/Frame.csproj", `../Areas.${unit}.Notices/Areas.${unit}.Notices.csproj`),
    ),
    [`src/Areas/${unit}/Areas.${unit}/${unit}Area.cs`]: `using Areas.${unit}.Features;
${ROUTING}
namespace Areas.${unit};

public class ${unit}Area : Frame.IArea
{
    public void Register(IServiceCollection services)
    {
        services.AddSingleton<${thing}Counter>();
    }

    public void Map(IEndpointRouteBuilder app)
    {
        var group = app.MapGroup("/api/${unit.toLowerCase()}");
        group.MapCount${thing}sEndpoint();
    }
}
`,
    [`src/Areas/${unit}/Areas.${unit}/Features/Count${thing}sEndpoint.cs`]: `using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Routing;

namespace Areas.${unit}.Features;

public class ${thing}Counter
{
    public int Count() => 0;
}

public static class Count${thing}sEndpoint
{
    public static RouteHandlerBuilder MapCount${thing}sEndpoint(this IEndpointRouteBuilder app) =>
        app.MapGet("/count", (${thing}Counter counter) => counter.Count());
}
`,
    [`src/Areas/${unit}/Areas.${unit}.Notices/Areas.${unit}.Notices.csproj`]: projectFile(""),
    [`src/Areas/${unit}/Areas.${unit}.Notices/${unit}Changed.cs`]: `namespace Areas.${unit}.Notices;\n\npublic record ${unit}${thing}Added(int Id);\n`,
  }),
  {
    "src/Frame/Frame.csproj": projectFile("", ASP_NET),
    "src/Frame/IArea.cs": `using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.DependencyInjection;

namespace Frame;

public interface IArea
{
    void Register(IServiceCollection services);

    void Map(IEndpointRouteBuilder app);
}
`,
    "src/Library.Host/Library.Host.csproj": projectFile(
      ".Web",
      referenceTo(...UNITS.map(([unit]) => `../Areas/${unit}/Areas.${unit}/Areas.${unit}.csproj`)),
    ),
    "src/Library.Host/Program.cs": `using Areas.Loans;
using Areas.Shelves;

Frame.IArea[] areas =
[
    new LoansArea(),
    new ShelvesArea(),
];
Type[] notices = [typeof(Areas.Loans.Notices.LoansPledgeAdded), typeof(Areas.Shelves.Notices.ShelvesBracketAdded)];

var builder = WebApplication.CreateBuilder(args);
builder.Services.AddSingleton(notices);
foreach (var area in areas) area.Register(builder.Services);
var app = builder.Build();
foreach (var area in areas) area.Map(app);
app.Run();
`,
  },
);
