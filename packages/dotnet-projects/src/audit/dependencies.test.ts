import { describe, expect, test } from "vitest";
import { machineWith } from "../../../../test/support/audit.ts";
import { advisory, startFeed } from "../../../../test/support/nuget-feed.ts";
import { csproj, packages, props } from "../../../../test/support/projects.ts";

const publicFeed = {
  vulnerabilities: [{ "acme.zip": [advisory("1", 2, "[1.0.1, 2.0.0)")], rope: [advisory("2", 2, "(, 2.0.0)")] }],
};

/** Each vulnerable package as its place and the start of its message. */
async function audit(files, settings) {
  const result = await (await machineWith({ publicFeed })).audit(files, settings);
  const vulnerable = result.findings.filter(({ rule }) => rule === "vulnerable-package");
  return { ...result, found: vulnerable.map(({ path, line, message }) => `${path}:${line} ${message.split(":")[0]}`) };
}

describe("a direct package", () => {
  const asking = (version) => ({ "Api.csproj": csproj(packages({ "Acme.Zip": version })) });
  const graph = { "Acme.Zip": { type: "Direct", requested: "[1.0.0, )", resolved: "1.0.1", contentHash: "AAAA" } };
  const lock = { version: 1, dependencies: { "net10.0": graph } };
  const assets = {
    targets: { "net10.0": { "Acme.Zip/1.0.1": { type: "package" } } },
    project: { frameworks: { "net10.0": { dependencies: { "Acme.Zip": { version: "[1.0.0, )" } } } } },
  };

  test.each([
    ["a lock file", "packages.lock.json", lock],
    ["version 3", "packages.lock.json", { version: 3, apple: { framework: "net10.0", dependencies: graph } }],
    ["an assets file", "obj/project.assets.json", assets],
  ])("is audited at the higher version that %s resolves", async (_, path, content) => {
    const { found, gaps } = await audit({ ...asking("1.0"), [path]: JSON.stringify(content) });
    expect(found).toEqual(["Api.csproj:4 Acme.Zip 1.0.1 in Api"]);
    expect(gaps).not.toMatch(/out of date|direct only/);
  });

  test("is audited as the project has it when the lock file answered another request", async () => {
    const { found, gaps } = await audit({ ...asking("0.9.0"), "packages.lock.json": JSON.stringify(lock) });
    expect(found).toEqual([]);
    expect(gaps).toContain("may be out of date");
  });

  test("of unknown version leaves the check incomplete only if an advisory names it", async () => {
    const { incomplete } = await audit({ "Api.csproj": csproj(packages({ "Acme.Zip": "1.*", Safe: "1.*" })) });
    expect(incomplete).toEqual([
      "Advisories name Acme.Zip, but the version that a restore would pick is not known, so it was not checked.",
    ]);
  });

  test("does not hide the version that another framework gets transitively", async () => {
    const dependencies = {
      "net10.0": { "Acme.Zip": { type: "Direct", requested: "[2.0.0, )", resolved: "2.0.0" } },
      "net8.0": { "Acme.Zip": { type: "Transitive", resolved: "1.5.0" } },
    };
    const { found } = await audit({ ...asking("2.0.0"), "packages.lock.json": JSON.stringify({ dependencies }) });
    expect(found).toEqual(["packages.lock.json:1 Acme.Zip 1.5.0, transitive, in Api"]);
  });
});

describe("Paket", () => {
  const lockAt = (remote) => `RESTRICTION: == net10.0
NUGET
  remote: ${remote}
    Acme.Zip (1.4) - restriction: >= net8.0
      Rope (>= 1.0)
    Rope (1.2.3)
GITHUB
  remote: acme/tools
    src/Tool.fs (0123abcd)
GROUP Test
NUGET
  remote: ${remote}
    Acme.Zip (2.0)
`;
  const repository = (references, lock = lockAt("https://feed.example/v3/index.json")) => ({
    "paket.dependencies": "nuget Acme.Zip\n",
    "paket.lock": lock,
    "Api/paket.references": references,
    "Api/Api.csproj": csproj(),
    "Other/Other.csproj": csproj(),
  });

  test("gives a project the packages that it lists, and those that they need", async () => {
    const { found, gaps } = await audit(
      repository("// zip\nAcme.Zip copy_local: false\n  exclude A.dll\nFile: Tool.fs"),
    );
    expect(found).toEqual([
      "paket.lock:4 Acme.Zip 1.4.0 in Api",
      "paket.lock:6 Rope 1.2.3, transitive through Acme.Zip, in Api",
    ]);
    expect(gaps).not.toMatch(/direct only|unresolved/);
  });

  test("keeps groups apart", async () => {
    expect(await audit(repository("group Test\r\n  acme.zip\r\n"))).toMatchObject({
      found: [],
      totals: { packages: 1 },
    });
  });

  test("cannot pass a gate with an empty lock file", async () => {
    expect((await audit(repository("Acme.Zip", ""))).incomplete).toEqual([expect.stringContaining("name Acme.Zip")]);
  });

  test("has its names sent only to the feed that paket.lock gives", async () => {
    const [corp, machine] = [await startFeed(), await machineWith()];
    await machine.audit(repository("Acme.Zip", lockAt(corp.url)), { feeds: true, allowHost: [corp.host] });
    await machine.audit(repository("Acme.Zip", ""), { feeds: true });
    expect([corp, machine.publicFeed].map((feed) => feed.paths().join().includes("acme"))).toEqual([true, false]);
  });

  test.each([
    ["<<<<<<< HEAD\n", "line 1: a merge conflict"],
    ["NUGET\n    Acme.Zip 1.4\n", "line 2: a package and its version, as in Polly (8.6), were expected"],
  ])("with the lock file %j is said to be unchecked", async (lock, reason) => {
    const { skipped, gaps } = await audit(repository("Acme.Zip", lock));
    expect(skipped).toEqual([{ path: "paket.lock", reason }]);
    expect(gaps).toContain("(Api) may have packages or frameworks that were not checked");
  });
});

describe("a file-based app", () => {
  test("is audited by its directives, and not by what only looks like one", async () => {
    const { found, totals } = await audit({
      "tools/pack.cs": [
        "#!/usr/bin/env dotnet",
        "/* Packs a release.",
        "#:package Rope@1.0.0 */",
        "#:property ZipVersion=1.4.0",
        "#:package Acme.Zip@$(ZipVersion)",
        'Console.WriteLine("""',
        "#:package Rope@1.0.0",
        '""");',
      ].join("\r\n"),
      "tools/plain.cs": "class Plain {}",
    });
    expect(found).toEqual(["tools/pack.cs:5 Acme.Zip 1.4.0 in pack.cs"]);
    expect(totals).toEqual({ projects: 1, packages: 1 });
  });

  test("takes a central version", async () => {
    const central =
      "<PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>";
    const { found } = await audit({
      "Directory.Packages.props": props(central + packages({ Rope: "1.0.0" }, "PackageVersion")),
      "pack.cs": "#:package Rope\n",
    });
    expect(found).toEqual(["Directory.Packages.props:3 Rope 1.0.0 in pack.cs"]);
  });
});
