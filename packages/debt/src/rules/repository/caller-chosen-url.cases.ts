import type { Cases } from "@skillwright/findings";
import { controller, SHOP } from "../../access/shop.cases.ts";

const get = (url = "url") => `return await new HttpClient().GetStringAsync(${url});`;
const show = (code: string) => `[HttpGet] public async Task<object> Show(string url) { ${code} }`;
const unsafe = (code: string, ...members: string[]) => controller(`[|${show(code)}|]`, ...members);
const says = (line: number) =>
  `GET /desk is open to anyone, and sends a request (C.cs:${line}) to the address that its caller gives in url.`;
const PARSE = "if (!Uri.TryCreate(url, UriKind.Absolute, out var uri)) return null;";

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    controller(`[Authorize] ${show(get())}`),
    controller(show(get('"https://api.example.com/?q=" + url'))),
    controller(show(get('string.Format("https://api.example.com/{0}", url)'))),
    controller(show(get("db.Ships.First(ship => ship.Name == url).Name"))),
    controller(show('return await new HttpClient().PostAsJsonAsync("https://api.example.com", url);')),
    controller(`[HttpGet("{url}")] public async Task<object> Show(string url) { ${get()} }`),
  ],
  invalid: [
    {
      code: unsafe(get()),
      message: says(3),
      fix: "Before C.cs:3, refuse url unless its host is on a list of your own, and turn off redirects for that client.",
    },
    { code: unsafe(`${PARSE} if (uri.Scheme != "https") return null; ${get("uri")}`), message: says(3) },
    {
      code: unsafe(
        "return await Send(new HttpRequestMessage(HttpMethod.Get, url));",
        "static Task<HttpResponseMessage> Send(HttpRequestMessage request) => new HttpClient().SendAsync(request);",
      ),
      message: says(4),
    },
    {
      code: unsafe(`${PARSE} if (uri.Host != "example.com") return null; ${get()}`),
      message: `${says(3)} It is graded lower because the code tests or alters url on the way, which may limit that.`,
      severity: "medium",
      confidence: "review",
    },
    {
      code: controller(
        `[|[AllowAnonymous, Tenant] ${show(get())}|]`,
        "class TenantAttribute : Microsoft.AspNetCore.Mvc.Filters.ActionFilterAttribute {",
        "public override void OnActionExecuting(Microsoft.AspNetCore.Mvc.Filters.ActionExecutingContext context) {",
        'if (context.HttpContext.User.IsInRole("Banned")) context.Result = new ForbidResult(); } }',
      ),
      message: `${says(3).replace("open to anyone", "declared anonymous")} It is graded lower because Tenant on the action may guard it.`,
      severity: "medium",
      confidence: "review",
    },
    {
      code: unsafe('return await new HttpClient().PostAsJsonAsync(url, "paid");'),
      message: `${says(3)} It is graded lower because it posts there, as a callback that callers may ask for does.`,
      severity: "medium",
      confidence: "review",
    },
    {
      code: unsafe(get(), "static SocketsHttpHandler Guarded() => new() { ConnectCallback = null };"),
      message: `${says(3)} It is graded lower because a ConnectCallback in C.cs may refuse internal hosts.`,
      severity: "medium",
      confidence: "review",
    },
  ],
};
