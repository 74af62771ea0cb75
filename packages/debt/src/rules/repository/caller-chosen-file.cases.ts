import type { Cases } from "@skillwright/findings";
import { app, controller, SHOP } from "../../access/shop.cases.ts";

const READ = "return System.IO.File.ReadAllText(path);";
const action = (line: string, ...members: string[]) =>
  controller("[HttpGet] public object Show(string path) {", line, "}", ...members);
const MESSAGE = "GET /desk is open to anyone, and opens the file whose path its caller sends in path.";

export const cases: Cases = {
  within: "file",
  files: SHOP,
  valid: [
    controller(`[HttpGet, Authorize] public object Show(string path) { ${READ} }`),
    action(`path = Path.Combine("/srv", Path.GetFileName(path)); ${READ}`),
    action('return System.IO.File.ReadAllText("/srv/" + path);'),
    action("return new FileInfo(path).Extension;"),
    action("return Open(path);", "object Open(string name) => name;"),
  ],
  invalid: [
    { code: action(`[|if (!System.IO.File.Exists(path)) return NotFound(); ${READ}|]`), message: MESSAGE },
    { code: action('[|return PhysicalFile(path, "text/plain");|]'), message: MESSAGE },
    { code: app('[|app.MapGet("/desk", (string path) => File.OpenRead(path));|]'), message: MESSAGE },
    {
      code: action(
        "return Find(path).OpenRead();",
        "static string Decode(string text) => System.Text.Encoding.UTF8.GetString(Convert.FromBase64String(text));",
        "[|static FileInfo Find(string name) => new FileInfo(Decode(name));|]",
      ),
      message: MESSAGE,
    },
    {
      code: action(`[|if (!path.StartsWith("/srv/")) return NotFound(); ${READ}|]`),
      message: `${MESSAGE} It is graded lower because a test on the way may limit that.`,
      severity: "medium",
      confidence: "review",
    },
  ],
};
