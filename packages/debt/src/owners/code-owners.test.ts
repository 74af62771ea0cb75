import { describe, expect, test } from "vitest";
import { parseCodeOwners } from "./code-owners.ts";

/** Each row: the file's lines, a path, and its owners. */
const table = (dialect, rows) =>
  test.each(rows)("%j gives %s to %j", (lines, path, owners) => {
    expect(parseCodeOwners(lines.join("\r\n"), dialect).ownersOf(path).join(" ")).toBe(owners);
  });

describe("GitHub", () => {
  table("github", [
    [["* @all @org/team dev@example.com"], "a/.b/c.cs", "@all @org/team dev@example.com"],
    [["* @all", "*.cs @cs # not @this"], "a/b.cs", "@cs"],
    [["*.cs @cs", "* @all"], "a/b.cs", "@all"],
    [["docs/* @docs"], "docs/a.md", "@docs"],
    [["docs/* @docs"], "docs/more/a.md", ""],
    [["/* @top"], "src/a.cs", ""],
    [["src/Api @api"], "src/Api/x/a.cs", "@api"],
    [["src/Api @api"], "old/src/Api/a.cs", ""],
    [["src/Api @api"], "src/Api2/a.cs", ""],
    [["apps/ @apps"], "a/apps/b/c.cs", "@apps"],
    [["apps/ @apps"], "a/apps", ""],
    [["/apps/ @apps"], "a/apps/c.cs", ""],
    [["**/logs @logs"], "a/b/logs/c/d.txt", "@logs"],
    [["**/*billing* @pay"], "src/my-billing/a.cs", "@pay"],
    [["/src/**/Data/ @data"], "src/Data/a.cs", "@data"],
    [["/apps/ @apps", "/apps/free"], "apps/free/a.cs", ""],
    [["/src/ @src"], "Src/a.cs", ""],
    [["/My\\ App/ @app"], "My App/a.cs", "@app"],
    [["/{a,b}/ @x", "/@(a)/ @y"], "a/c.cs", ""],
    [["/(a)/ @x"], "(a)/c.cs", "@x"],
    [["/a/ @Team", "/b/ @team"], "b/c.cs", "@Team"],
  ]);

  test("a line that it refuses is skipped, and named", () => {
    const text = ["* @all", "!a.cs @x", "[ab].cs @x", "a.cs team", "\\#a @x", `${"*a".repeat(3000)} @x`].join("\n");
    const { invalidLines, ownersOf, owners } = parseCodeOwners(text, "github");
    expect([invalidLines, ownersOf("a.cs"), owners]).toEqual([[2, 3, 4, 5, 6], ["@all"], ["@all"]]);
  });
});

describe("GitLab", () => {
  table("gitlab", [
    [["* @all", "[Data] @db", "model/", "^[Docs][2] @docs", "*.md"], "a/model/b/c.md", "@all @db @docs"],
    [["[Data] @db", "model/", "model/x.cs @other"], "model/x.cs", "@other"],
    [["[Data]", "* @a", "[Web]", "* @b", "[DATA]", "*.cs @c"], "x.cs", "@c @b"],
    [["internal/a.cs @deep"], "src/internal/a.cs", "@deep"],
    [["/src @src"], "src/a.cs", ""],
    [["/src/* @src"], "src/a/b.cs", ""],
    [["/src/** @src"], "src/a/b.cs", ""],
    [["/src/**/*.cs @src"], "src/b.cs", "@src"],
    [["* @all", "!*.cs", "/a.cs @late"], "a.cs", ""],
    [["* @all", "!*.cs", "[Code]", "/a.cs @code"], "a.cs", "@code"],
    [
      ["* @a nobody @g/sub/team @@maintainer x@example.com # and @b."],
      "a",
      "@a @g/sub/team @@maintainer x@example.com @b",
    ],
    [["\\#a.cs @pound"], "#a.cs", "@pound"],
    [["/src/[ab].cs @range"], "src/b.cs", "@range"],
  ]);
});
