import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/files.ts";
import { startFeed } from "./support/nuget-feed.ts";
import { projectOn, refersTo, upgraded, uses, webOn } from "./support/upgrade.ts";

const apiWith = (...items) => ({ "Api/Api.csproj": webOn("net8.0", { items: items.join("\n") }) });
const versionsIn = (text) => Array.from(text.matchAll(/ Version="([^"]+)"/g), ([, version]) => version);
const EF = uses("Microsoft.EntityFrameworkCore.Design", "8.0.4");
const POMELO = uses("Pomelo.EntityFrameworkCore.MySql", "8.0.2");

test.each([
  ["Microsoft.AspNetCore.Authentication.JwtBearer", "8.0.4", "10.0.0"],
  ["microsoft.extensions.http.polly", "[8.0.4]", "[10.0.0]"],
  ["Npgsql.EntityFrameworkCore.PostgreSQL", "8.*", "10.*"],
  ["Microsoft.EntityFrameworkCore", "[8.0,9.0)", "[8.0,9.0)"],
  ["Microsoft.AspNetCore.OData", "8.2.0", "8.2.0"],
  ["System.IdentityModel.Tokens.Jwt", "8.0.1", "8.0.1"],
  ["Npgsql", "8.0.1", "8.0.1"],
  ["Polly", "8.0.0", "8.0.0"],
])("%s %s becomes %s", async (id, version, expected) => {
  expect(versionsIn((await upgraded(apiWith(uses(id, version)))).after["Api/Api.csproj"])).toEqual([expected]);
});

test("a central version moves in its property, unless another package has that property too", async () => {
  const { after, review, plan } = await upgraded({
    "Directory.Packages.props": `<Project><PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally>
<Asp>8.0.4</Asp>
<Shared>8.0.1</Shared></PropertyGroup><ItemGroup>
<PackageVersion Include="Microsoft.AspNetCore.TestHost" Version="$(Asp)" />
<PackageVersion Include="Microsoft.Extensions.Http.Polly" Version="$(Shared)" />
<PackageVersion Include="Aspire.Hosting" Version="$(Shared)" /></ItemGroup></Project>`,
    ...apiWith(uses("Microsoft.AspNetCore.TestHost"), uses("Microsoft.Extensions.Http.Polly")),
  });
  expect(after["Directory.Packages.props"]).toContain("<Asp>10.0.0</Asp>\n<Shared>8.0.1</Shared>");
  expect(review).toEqual(["shared-version Directory.Packages.props:3"]);
  expect(plan.warnings[0]).toMatch(/Packages get 10\.0\.0, the release's first version, which needs checking/);
});

test.each([
  ["stay", "Microsoft.Extensions.Logging", ["8.0.1", "8.0.1", "8.0.1"]],
  ["all move, if a tied package needs it", "Microsoft.AspNetCore.TestHost", ["10.0.0", "10.0.0", "10.0.0"]],
])("central portable packages that a project which stays has too %s", async (_, other, expected) => {
  const ids = ["Microsoft.Extensions.Http", "Microsoft.Extensions.Options", other];
  const { after } = await upgraded({
    "Directory.Packages.props": `<Project><PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>
<ItemGroup>${ids.map((id) => `<PackageVersion Include="${id}" Version="8.0.1" />`).join("\n")}</ItemGroup></Project>`,
    ...apiWith(uses(ids[0]), uses(other)),
    "Old/Old.csproj": projectOn("net472", { items: uses(ids[0]) + uses(ids[1]) }),
  });
  expect(versionsIn(after["Directory.Packages.props"])).toEqual(expected);
});

test("EF Core stays with a provider that may have no new version, but only in the projects that are tied to it", async () => {
  const { after, blockers, review } = await upgraded({
    ...apiWith(EF, refersTo("Data")),
    "Data/Data.csproj": projectOn("net8.0", { items: POMELO }),
    "Other/Other.csproj": webOn("net8.0", { items: EF }),
  });
  expect(Object.values(after).flatMap(versionsIn)).toEqual(["8.0.4", "8.0.2", "10.0.0"]);
  expect([blockers, review]).toEqual([["follows-ef-core Data/Data.csproj:4"], ["ef-core-stays Api/Api.csproj:4"]]);
});

test("EF Core stays with a library that does not move", async () => {
  const data = projectOn("net8.0", { items: uses("Microsoft.EntityFrameworkCore.SqlServer", "8.0.4") });
  const { after } = await upgraded(
    { ...apiWith(EF, refersTo("Data")), "Data/Data.csproj": data },
    "Api",
    "--root",
    ".",
  );
  expect(Object.values(after).flatMap(versionsIn)).toEqual(["8.0.4", "8.0.4"]);
});

test("with --feeds, a package gets the newest stable version of the target's release", async () => {
  const feed = await startFeed({
    packages: {
      "Microsoft.EntityFrameworkCore.Design": [
        "8.0.4",
        "10.0.0",
        "10.0.7",
        { version: "10.0.8", listed: false },
        "10.0.9-rc.1",
        "11.0.0",
      ],
      "Pomelo.EntityFrameworkCore.MySql": ["8.0.2", "10.0.1"],
      "Microsoft.AspNetCore.SpaProxy": ["8.0.4"],
    },
  });
  const source = `<add key="ours" value="${feed.url}" allowInsecureConnections="true" />`;
  const config = join(
    folderWith({
      "nuget.config": `<configuration><packageSources><clear />${source}</packageSources></configuration>`,
    }),
    "nuget.config",
  );
  const files = apiWith(EF, POMELO, uses("Microsoft.AspNetCore.SpaProxy", "8.0.4"));
  await upgraded(files, "--nuget-config", config);
  expect(feed.paths()).toEqual([]);
  const { after, blockers } = await upgraded(files, "--feeds", "--nuget-config", config);
  expect(versionsIn(after["Api/Api.csproj"])).toEqual(["10.0.7", "10.0.1", "8.0.4"]);
  expect(blockers).toEqual(["no-version Api/Api.csproj:6"]);
});

test("packages that end, clash or are held by the framework are blockers", async () => {
  const { blockers } = await upgraded(
    apiWith(
      uses("IdentityServer4", "4.1.2"),
      uses("System.Linq.Async", "6.0.1"),
      uses("System.Text.Json", "8.0.5"),
      uses("Swashbuckle.AspNetCore", "6.6.2"),
      uses("Microsoft.AspNetCore.OpenApi", "8.0.4"),
    ),
  );
  expect(blockers).toEqual(
    ["retired-package", "ended-package", "NU1510", "openapi-clash"].map((id, at) => `${id} Api/Api.csproj:${at + 4}`),
  );
});

test("lists the packages that are not versioned with .NET, each version once", async () => {
  const { plan } = await upgraded({
    ...apiWith(EF, uses("Polly", "8.0.0"), uses("Dapper", "2.1.0")),
    "Lib/Lib.csproj": projectOn("net8.0", { items: uses("Polly", "8.0.0") }),
  });
  expect(plan.otherPackages).toEqual([
    { id: "Dapper", version: "2.1.0" },
    { id: "Polly", version: "8.0.0" },
  ]);
});

test.each([
  ["System.Console.WriteLine();", ["CS0433 Tests/Host.cs:1"]],
  ["System.Console.WriteLine(); internal partial class Program { }", []],
  ["namespace Web; public class Program { static void Main() { } }", []],
])("tests that refer to two hosts, the second being %s", async (second, expected) => {
  const { blockers } = await upgraded({
    ...apiWith(),
    "Api/Program.cs": "System.Console.WriteLine(); public partial class Program { }",
    "Web/Web.csproj": webOn("net8.0"),
    "Web/Program.cs": second,
    "Tests/Tests.csproj": projectOn("net8.0", { items: refersTo("Api") + refersTo("Web") }),
    "Tests/Host.cs": "class Host { Program program; }",
  });
  expect(blockers).toEqual(expected);
});
