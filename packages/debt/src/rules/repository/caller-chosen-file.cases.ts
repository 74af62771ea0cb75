import type { Cases } from "@skillwright/findings";
import { app, controller, SHOP } from "../../access/shop.cases.ts";

const read = (path = "path") => `return System.IO.File.ReadAllText(${path});`;
const IN_FOLDER = 'Path.Combine("/srv", path)';
const show = (code: string) => `[HttpGet] public object Show(string path) { ${code} }`;
const safe = (code: string, ...members: string[]) => controller(show(code), ...members);
const unsafe = (code: string, ...members: string[]) => controller(`[|${show(code)}|]`, ...members);
const says = (verb: string, place: string, how = "sends", name = "path", title = "GET /desk") =>
  `${title} is open to anyone, and ${verb} a file (${place}) whose path its caller ${how} in ${name}.`;
const [MESSAGE, STEERS] = [says("reads", "C.cs:3"), "can steer with `..`"];
const REVIEW = { severity: "medium", confidence: "review" } as const;
const TESTED = {
  ...REVIEW,
  message: `${MESSAGE} It is graded lower because the code tests or alters path on the way, which may limit that.`,
};
const carrying = (refusal: string) =>
  unsafe(
    "var found = Find(path); if (found.State != State.Fine) return null; return found.File.OpenRead();",
    "enum State { Fine, Refused } class Found { public FileInfo File { get; set; } public State State { get; set; } public Member User { get; set; } } class Member : System.Security.Principal.IIdentity { }",
    "static Found Find(string name) => Judge(new Found { File = new FileInfo(name) });",
    `static Found Judge(Found found) { if (${refusal}) found.State = State.Refused; return found; }`,
  );

export const cases: Cases = {
  within: "file",
  files: {
    ...SHOP,
    "Disk.cs": `public interface IDisk { void Drop(string name); string Locate(string name); }
public class Disk : IDisk {
  public void Drop(string name) => File.Delete(Locate(name));
  public string Locate(string name) => Path.Combine("/srv", name);
}
public record Fetch(string Name, string Note) : MediatR.IRequest<string>;
public class OnFetch : MediatR.IRequestHandler<Fetch, string> {
  public Task<string> Handle(Fetch request, CancellationToken token) => File.ReadAllTextAsync(request.Name);
}
public class Form { public string Name { get; set; } public string Note { get; set; } }`,
  },
  valid: [
    controller(`[HttpGet, Authorize] public object Show(string path) { ${read()} }`),
    safe(`path = Path.Combine("/srv", Path.GetFileName(path)); ${read()}`),
    safe(read("Clean(path)"), "static string Clean(string name) { name = Path.GetFileName(name); return name; }"),
    safe(read('"/srv/" + new FileInfo(path).Name')),
    safe(read("db.Ships.First(ship => ship.Name == path).Name")),
    safe(`var known = new Dictionary<string, string>(); ${read("known[path]")}`),
    safe(
      `var full = Path.GetFullPath(${IN_FOLDER}); if (!full.StartsWith("/srv/")) return NotFound(); ${read("full")}`,
    ),
    safe(
      `Confine(path); ${read()}`,
      'static void Confine(string name) { if (!Path.GetFullPath(name).StartsWith("/srv/")) throw new Exception(); }',
    ),
    safe('return File(path, "text/plain");'),
    safe("return new FileInfo(path).Extension;"),
    safe('Log(path); return Load("/srv/a");', "void Log(string text) { }", `object Load(string path) { ${read()} }`),
    controller(`[HttpGet] public object Show(Guid path) { ${read('"/srv/" + path')} }`),
    controller(`[HttpGet("{path}")] public object Show(string path) { ${read(IN_FOLDER)} }`),
    controller(`[HttpPost] public object Show(Form form) { form.Name = "a"; ${read("form.Name")} }`),
    app('app.MapGet("/a", (string path, MediatR.ISender bus) => bus.Send(new Fetch("/srv/a", path)));'),
    app(
      'app.MapGet("/a", (string path, IWebHostEnvironment host) => host.WebRootFileProvider.GetFileInfo(path).CreateReadStream());',
    ),
  ],
  invalid: [
    {
      code: unsafe(`if (path == null || !System.IO.File.Exists(path)) return NotFound(); ${read()}`),
      message: MESSAGE,
      fix: "Pass the name in path through `Path.GetFileName`. If it may name a subfolder, resolve the path with `Path.GetFullPath` before C.cs:3, and refuse one that does not start with the folder.",
    },
    { code: unsafe(`return PhysicalFile(${IN_FOLDER}, "text/plain");`), message: MESSAGE },
    { code: unsafe(`if (Request.IsHttps) path = Path.GetFileName(path); ${read()}`), ...TESTED },
    { code: app('[|app.MapGet("/desk", (string path) => File.OpenRead(path));|]'), message: says("reads", "C.cs:2") },
    {
      code: controller(`[|[HttpGet("{*path}")] public object Show(string path) { ${read(IN_FOLDER)} }|]`),
      message: says("reads", "C.cs:3", "sends", "path", "GET /desk/{*path}"),
    },
    {
      code: controller(
        '[|[HttpGet("{path}")] public object Show(string path) => Find(path).OpenRead();|]',
        "static string Decode(string text) => System.Text.Encoding.UTF8.GetString(Convert.FromBase64String(text));",
        "static FileInfo Find(string name) => new FileInfo(Decode(name));",
      ),
      message: says("reads", "C.cs:3", "sends", "path", "GET /desk/{path}"),
    },
    {
      code: unsafe('Load("/srv/a"); return Load(path);', `object Load(string name) { ${read("name")} }`),
      message: says("reads", "C.cs:4"),
    },
    {
      code: app('[|app.MapGet("/desk", (string path, IDisk disk) => disk.Drop(path));|]'),
      message: says("deletes", "Disk.cs:3"),
    },
    {
      code: app('[|app.MapGet("/desk", (string path, IDisk disk) => File.OpenRead(disk.Locate(path)));|]'),
      message: says("reads", "C.cs:2"),
    },
    {
      code: app('[|app.MapGet("/desk", (string path, MediatR.ISender bus) => bus.Send(new Fetch(path, "")));|]'),
      message: says("reads", "Disk.cs:8"),
    },
    {
      code: controller(
        `[|[HttpPost] public object Show(Form form) { if (form.Note == "a") return null; ${read("form.Name")} }|]`,
      ),
      message: says("reads", "C.cs:3", "sends", "Name", "POST /desk"),
    },
    {
      code: controller(
        '[|[HttpPost] public void Add(IFormFile file) => file.CopyTo(System.IO.File.Create(Path.Combine("/srv", file.FileName)));|]',
      ),
      message: says("writes", "C.cs:3", "sends", "file", "POST /desk"),
    },
    { code: unsafe(read('Request.Query["file"]')), message: says("reads", "C.cs:3", "sends", "Request.Query") },
    { code: carrying("found.File == null || found.User == null"), message: MESSAGE },
    { code: carrying('found.File.Extension != ".png"'), ...TESTED },
    { code: unsafe(read('"/srv/" + path')), message: says("reads", "C.cs:3", STEERS), severity: "high" },
    {
      code: unsafe(read('$"/srv/{path}.json"')),
      message: `${says("reads", "C.cs:3", STEERS)} It is graded lower because the code sets the end of the path, so only some files can be reached.`,
      ...REVIEW,
    },
    {
      code: unsafe(read('$"/srv/{path.Replace("..", "")}.json"')),
      message: `${says("reads", "C.cs:3", STEERS)} It is graded lower because the code tests or alters path on the way, which may limit that, and the code sets the end of the path, so only some files can be reached.`,
      severity: "low",
      confidence: "review",
    },
    { code: unsafe(`if (!path.StartsWith("/srv/")) return NotFound(); ${read()}`), ...TESTED },
    { code: unsafe(`path = path.Replace("..", ""); ${read(IN_FOLDER)}`), ...TESTED },
    {
      code: unsafe(`var ship = db.Ships.Find(path); if (ship == null) return NotFound(); ${read(IN_FOLDER)}`),
      ...TESTED,
    },
    {
      code: controller(`[|[HttpGet] public object Show([RegularExpression("[a-z]+")] string path) { ${read()} }|]`),
      ...TESTED,
    },
  ],
};
