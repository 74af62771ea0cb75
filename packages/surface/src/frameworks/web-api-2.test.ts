import { expect, test } from "vitest";
import { endpointsOfSite } from "../../../../test/support/net-framework.ts";

const DEFAULT =
  'c.Routes.MapHttpRoute(name: "d", routeTemplate: "api/{controller}/{id}", defaults: new { id = RouteParameter.Optional });';
const endpointsOf = (setUp, ...types) =>
  endpointsOfSite({
    "Code.cs": `using System.Net.Http; using System.Web.Http;
      public class Global { void Application_Start() => GlobalConfiguration.Configure(Config.Register); }
      static class Config { public static void Register(HttpConfiguration c) { ${setUp} } }
      ${types.join("\n")}`,
  });
const ships = (members, attributes = "") => `${attributes} public class ShipsController : ApiController { ${members} }`;

test("an action's name gives its method, and its parameters the optional segments", async () => {
  expect(
    await endpointsOf(
      `c.Filters.Add(new AuthorizeAttribute()); c.MapHttpAttributeRoutes(); ${DEFAULT}`,
      ships(
        `public void GetAll() { } public void Get(int id) { } [HttpPut] public void Rename(int id) { }
         [Route("moor"), AllowAnonymous] public void Moor() { }`,
        '[RoutePrefix("v2")]',
      ),
    ),
  ).toEqual([
    "GET /api/Ships required",
    "GET /api/Ships/{id} required",
    "PUT /api/Ships/{id} required",
    "POST /v2/moor anonymous",
  ]);
});

test("[AllowAnonymous] does not switch off an authentication filter that refuses callers", async () => {
  const signed = `class SignedAttribute : System.Attribute, System.Web.Http.Filters.IAuthenticationFilter {
    public void AuthenticateAsync(System.Web.Http.Filters.HttpAuthenticationContext c) {
      if (c.Request.Headers.Authorization == null) c.ErrorResult = new UnauthorizedResult(); } }`;
  const types = [ships("public void Post() { }", "[AllowAnonymous, Signed]"), signed];
  expect(await endpointsOf(DEFAULT, ...types)).toEqual(["POST /api/Ships unknown"]);
});

test("the defaults name the controller, with or without the action", async () => {
  expect(
    await endpointsOf(
      `c.Routes.MapHttpRoute("a", "fleet/sink", new { controller = "Ships", action = "Sink" });
       c.Routes.MapHttpRoute("b", "fleet", new { controller = "Ships" }, new { m = new System.Web.Http.Routing.HttpMethodConstraint(HttpMethod.Get) });`,
      ships("public void Get() { } public void Sink() { } public void Delete() { }"),
    ),
  ).toEqual(["GET /fleet none", "POST /fleet/sink none"]);
});

test("MVC's filters and attributes do nothing for it", async () => {
  expect(
    await endpointsOf(
      `System.Web.Mvc.GlobalFilters.Filters.Add(new System.Web.Mvc.AuthorizeAttribute()); ${DEFAULT}`,
      ships("[System.Web.Mvc.Authorize, System.Web.Mvc.HttpGet] public void Sink() { }"),
    ),
  ).toEqual(["POST /api/Ships none"]);
});

test("a message handler that can refuse a caller makes it unknown, whatever is overridden", async () => {
  const handler = `class Keys : DelegatingHandler { protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage r, CancellationToken t) =>
    r.Headers.Contains("key") ? base.SendAsync(r, t) : Task.FromResult(new HttpResponseMessage(System.Net.HttpStatusCode.Unauthorized)); }`;
  expect(
    await endpointsOf(
      `c.MessageHandlers.Add(new Keys()); ${DEFAULT}`,
      handler,
      ships("[OverrideAuthorization] public void Post() { }"),
    ),
  ).toEqual(["POST /api/Ships unknown"]);
});

test("a provider of the team's own is taken to inherit routes", async () => {
  expect(
    await endpointsOf(
      "c.MapHttpAttributeRoutes(new Inheriting());",
      "class Inheriting : System.Web.Http.Routing.DefaultDirectRouteProvider { }",
      'public abstract class Crud : ApiController { [Route("{id}")] public void Delete(int id) { } }',
      '[RoutePrefix("ships")] public class ShipsController : Crud { }',
    ),
  ).toEqual(["DELETE /ships/{id} none"]);
});

test("an OData controller is under the shortest prefix of the services that name it", async () => {
  expect(
    await endpointsOf(
      'model.EntitySet<Ship>("Ships"); c.MapODataServiceRoute("p", "old/odata", model); c.MapODataServiceRoute("o", "odata", model);',
      "public class ShipsController : System.Web.OData.ODataController { public void Patch(int key) { } }",
    ),
  ).toEqual(["PATCH /odata/{*odataPath} none"]);
});
