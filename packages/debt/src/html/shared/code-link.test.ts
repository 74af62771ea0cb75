import { expect, test } from "vitest";
import { codeUrl } from "./code-link.ts";

const at = (forge, path = ".", folder = "") => ({
  path,
  commit: "abc",
  remote: { forge, url: "https://host/shop", folder },
});

test.each([
  [at("github"), "a b/#1.cs", "/blob/abc/a%20b/%231.cs#L7"],
  [at("github"), "README.md", "/blob/abc/README.md?plain=1#L7"],
  [at("gitlab", "shop"), "shop/a.cs", "/-/blob/abc/a.cs#L7"],
  [
    at("azure-devops"),
    "a&b/c.cs",
    "?path=/a%26b/c.cs&version=GCabc&line=7&lineEnd=8&lineStartColumn=1&lineEndColumn=1",
  ],
  [at("github", "shop/src/Api", "src/Api"), "shop/Directory.Build.props", "/blob/abc/Directory.Build.props#L7"],
  [at("github", ".", "src/Api"), "a.cs", "/blob/abc/src/Api/a.cs#L7"],
])("%j has %s at %s", (repository, path, expected) => {
  expect(codeUrl(repository, path, 7)).toBe(`https://host/shop${expected}`);
});

test("a file outside the repository has no link", () => {
  expect(codeUrl(at("github", "shop"), "Directory.Build.props", 7)).toBeUndefined();
});
