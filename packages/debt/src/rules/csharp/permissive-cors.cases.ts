import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "method",
  valid: [
    "p.AllowAnyOrigin().AllowAnyHeader();",
    "p.SetIsOriginAllowed(o => known.Contains(o)).AllowCredentials();",
    "if (open) { p.AllowAnyOrigin(); } else { p.WithOrigins(hosts).AllowCredentials(); }",
    'o.AddPolicy("A", p => p.AllowAnyOrigin()); o.AddPolicy("B", p => p.WithOrigins(hosts).AllowCredentials());',
    "if (env.IsDevelopment()) p.SetIsOriginAllowed(_ => true).AllowCredentials();",
  ],
  invalid: [
    {
      code: 'auth.AddScheme<Options, Keys>("Key", null); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());',
      files: { "Keys.cs": 'class Keys : AuthenticationHandler<Options> { object Read() => Request.Headers["Key"]; }' },
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer, but nothing shows that the service signs in by a cookie, or by anything else that a browser sends by itself.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: 'auth.AddScheme<Options, Keys>("Key", null); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());',
      files: { "Keys.cs": 'class Keys : AuthenticationHandler<Options> { object Read() => Request.Cookies["Key"]; }' },
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: 'auth.AddScheme<Options, Keys>("Key", null); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());',
      files: {
        "Keys.cs":
          'class Keys : AuthenticationHandler<Options> { object Read() => Response.Headers.WWWAuthenticate = "Basic"; }',
      },
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: "app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials()); app.MapControllers();",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer, but nothing shows that the service signs in by a cookie, or by anything else that a browser sends by itself.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());",
      fix: "Replace SetIsOriginAllowed with WithOrigins and the sites that may call, or remove AllowCredentials.",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: "app.UseCors(p => { p.AllowCredentials(); p.[|SetIsOriginAllowed|](o => { return true; }); });",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: "auth.AddJwtBearer(); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer, but nothing shows that the service signs in by a cookie, or by anything else that a browser sends by itself.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "auth.AddCookie().AddCookie(Second, o => o.Cookie.SameSite = SameSiteMode.Lax); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer, but its cookies are SameSite=Lax by default, so a browser sends them only from sites of the same domain.",
      severity: "medium",
      confidence: "review",
    },
    {
      code: "auth.AddCookie(o => o.Cookie.SameSite = SameSiteMode.None); app.UseCors(p => p.[|SetIsOriginAllowed|](_ => true).AllowCredentials());",
      message:
        "SetIsOriginAllowed allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: "p.[|AllowAnyOrigin|]().AllowCredentials();",
      message: "The policy asks for any origin with credentials, which does not work from ASP.NET Core 2.2 on.",
      severity: "medium",
    },
    {
      code: "p.[|AllowAnyOrigin|]().AllowCredentials();",
      files: {
        "App.csproj":
          '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>netcoreapp2.1</TargetFramework></PropertyGroup></Project>',
      },
      message:
        "AllowAnyOrigin allows every origin, with credentials, so any site can call it as the visitor and read the answer.",
    },
    {
      code: 'config.EnableCors(new EnableCorsAttribute("*", "*", "*") { [|SupportsCredentials|] = true });',
      message:
        "SupportsCredentials is set for every origin, so any site can call it as the visitor and read the answer.",
    },
  ],
};
