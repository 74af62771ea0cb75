import { expect, test } from "vitest";
import { endpointsOf, program } from "../../../../test/support/surface.ts";

const FALLBACK = "o.FallbackPolicy = new AuthorizationPolicyBuilder().RequireAuthenticatedUser().Build();";
const ANYONE = 'o.AddPolicy("p", p => p.RequireAssertion(_ => true));';

test.each([
  [FALLBACK, ".ShortCircuit()", "none"],
  [`${FALLBACK} o.FallbackPolicy = null;`, "", "none"],
  ["o.FallbackPolicy = strict ? o.DefaultPolicy : null;", "", "unknown"],
  [`if (lax) return; ${FALLBACK}`, "", "unknown"],
  [`if (broken) throw new Exception(); ${FALLBACK}`, "", "required"],
  [`${ANYONE} ${FALLBACK}`, '.RequireAuthorization("p")', "anonymous"],
  [ANYONE, '.RequireAuthorization("p", "other")', "required"],
  [`${ANYONE} if (lax) o.DefaultPolicy = o.GetPolicy("p");`, ".RequireAuthorization()", "unknown"],
  ['o.AddPolicy("p", p => p.RequireAssertion(_ => lax));', '.RequireAuthorization("p")', "unknown"],
  ['o.AddPolicy("p", p => p.RequireAssertion(c => c.User.IsInRole("a")));', '.RequireAuthorization("p")', "required"],
  ["", ".RequireAuthorization().Add(e => e.Metadata.Add(new AllowAnonymousAttribute()))", "unknown"],
  [
    "",
    '.AddEndpointFilter(async (c, next) => c.HttpContext.Request.Headers.ContainsKey("k") ? await next(c) : Results.Unauthorized())',
    "unknown",
  ],
  ["", ".AddEndpointFilter(async (c, next) => await next(c))", "none"],
])("%s with %s is %s", async (options, conventions, authorization) => {
  const start = program(`app.MapPost("a", H)${conventions};`, `services.AddAuthorization(o => { ${options} });`);
  expect(await endpointsOf(start)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ["if (lax) e.AllowAnonymous();", "unknown"],
  ["foreach (var each in all) { if (each.IsOff) continue; e.AllowAnonymous(); }", "unknown"],
  ["\n#if DEBUG\ne.AllowAnonymous();\n#endif\n", "required"],
])("a guarded endpoint with %j is %s", async (code, authorization) => {
  const start = program(`var e = app.MapPost("a", H).RequireAuthorization(); ${code}`);
  expect(await endpointsOf(start)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ["app.UseRouting(); app.UseAuthorization(); app.UseEndpoints(Map);", "required"],
  ["app.UseRouting(); app.UseEndpoints(Map); app.UseAuthorization();", "unknown"],
  ["app.UseRouting(); app.UseEndpoints(Map);", "unknown"],
])("a Startup's fallback policy with %s is %s", async (pipeline, authorization) => {
  const startUp = `class Startup {
    public void ConfigureServices(IServiceCollection s) => s.AddAuthorization(o => { ${FALLBACK} });
    public void Configure(IApplicationBuilder app) { ${pipeline} }
    void Map(IEndpointRouteBuilder routes) => routes.MapPost("a", H); }`;
  const main = "Host.CreateDefaultBuilder().ConfigureWebHostDefaults(web => web.UseStartup<Startup>()).Build().Run();";
  expect(await endpointsOf(main, startUp)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ["services.ConfigureOptions<Lock>();", "required"],
  ["", "unknown"],
])("a class of options with %j is %s", async (setUp, authorization) => {
  const options = `class Lock : Microsoft.Extensions.Options.IConfigureOptions<AuthorizationOptions> { public void Configure(AuthorizationOptions o) { ${FALLBACK} } }`;
  expect(await endpointsOf(program('app.MapPost("a", H);', setUp), options)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ['if (c.Request.Headers["k"] != key) { c.Response.StatusCode = 401; return; } await next(c);', "unknown"],
  ["try { await next(c); } catch (UnauthorizedAccessException) { Log(c.User); c.Response.StatusCode = 401; }", "none"],
  ["await next(c); if (c.Response.StatusCode == 401) Log(c.User);", "none"],
])("middleware that does %s leaves an endpoint %s", async (body, authorization) => {
  const middleware = `class Gate(RequestDelegate next) { public async Task InvokeAsync(HttpContext c) { ${body} } }`;
  const start = program('app.UseMiddleware<Gate>(); app.MapPost("a", H);');
  expect(await endpointsOf(start, middleware)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ["new AutoValidateAntiforgeryTokenAttribute()", "none"],
  ["new FormToken()", "none"],
  ["new SignedIn()", "unknown"],
])("the global filter %s leaves an action %s", async (filter, authorization) => {
  const types = `class FormToken(Microsoft.AspNetCore.Antiforgery.IAntiforgery tokens) : IAsyncAuthorizationFilter {
      public Task OnAuthorizationAsync(AuthorizationFilterContext c) => tokens.ValidateRequestAsync(c.HttpContext); }
    class SignedIn : ActionFilterAttribute { public override void OnActionExecuting(ActionExecutingContext c) {
      if (c.HttpContext.Session.GetString("user") is null) c.Result = new RedirectResult("/login"); } }
    public class ShipsController : Controller { [HttpPost("a")] public void Add() {} }`;
  const start = program("app.MapControllers();", `services.AddControllers(o => o.Filters.Add(${filter}));`);
  expect(await endpointsOf(start, types)).toEqual([`POST /a ${authorization}`]);
});

test.each([
  ["", "unknown"],
  ["if (c.ActionDescriptor.EndpointMetadata.OfType<IAllowAnonymous>().Any()) return;", "anonymous"],
])("under [AllowAnonymous], a filter that starts with %j is %s", async (start, authorization) => {
  const types = `class Ticket : ActionFilterAttribute { public override void OnActionExecuting(ActionExecutingContext c) {
      ${start} if (!c.HttpContext.Request.Headers.ContainsKey("t")) c.Result = new UnauthorizedResult(); } }
    [Ticket] public class ShipsController : Controller { [HttpPost("a"), AllowAnonymous] public void Add() {} }`;
  expect(await endpointsOf(types)).toEqual([`POST /a ${authorization}`]);
});

test("an attribute that allows anonymous callers and refuses some itself is unknown", async () => {
  const types = `class Gate : ActionFilterAttribute, IAllowAnonymous { public override void OnActionExecuting(ActionExecutingContext c) {
      if (!Rights.Allow(c)) c.Result = new StatusCodeResult(403); } }
    public class ShipsController : Controller { [HttpPost("a"), Gate] public void Add() {} }`;
  expect(await endpointsOf(types)).toEqual(["POST /a unknown"]);
});
