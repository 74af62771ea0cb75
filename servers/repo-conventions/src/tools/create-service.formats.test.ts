import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectFile } from "../../../../test/support/conventions.ts";
import { folderWith } from "../../../../test/support/files.ts";
import { callTool } from "../../../../test/support/tools.ts";
import { createService } from "./create-service.ts";

const ORDERS = {
  "Orders/Orders.csproj": projectFile(".Web"),
  "Orders/Program.cs": "var builder = WebApplication.CreateBuilder(args);\nvar app = builder.Build();\napp.Run();\n",
};
const HOST = "<PropertyGroup><IsAspireHost>true</IsAspireHost></PropertyGroup>";
const TO_ORDERS = '<ProjectReference Include="../Orders/Orders.csproj" />';
const TO_PILOTS = TO_ORDERS.replaceAll("Orders", "Pilots");

async function create(files, args = { like: "Orders" }) {
  const root = folderWith({ ...ORDERS, ...files });
  await callTool(createService, root, { name: "Pilots", ...args });
  return (path, encoding = "utf8") => readFileSync(join(root, path), encoding);
}

test("a reference goes beside the exemplar's, and not into a comment or a CDATA section", async () => {
  const decoys = `<!-- <ItemGroup>${TO_ORDERS}</ItemGroup> --><PropertyGroup><Note><![CDATA[${TO_ORDERS}]]></Note></PropertyGroup>`;
  const host = (references) => projectFile("", `${HOST}${decoys}<ItemGroup>${references}</ItemGroup>`);
  const read = await create({ "Host/Host.csproj": host(TO_ORDERS) });
  expect(read("Host/Host.csproj")).toBe(host(TO_ORDERS + TO_PILOTS));
});

test("what must always apply stays out of conditional groups and targets", async () => {
  const debug = `Condition="'$(Configuration)' == 'Debug'"`;
  const groups = (item) =>
    `<ItemGroup ${debug}>${item}</ItemGroup><Target Name="T"><ItemGroup>${item}</ItemGroup></Target>`;
  const read = await create(
    {
      "Host/Host.csproj": projectFile("", HOST + groups(TO_ORDERS)),
      "Directory.Packages.props": `<Project>\n\t<PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>\n\t${groups('<PackageVersion Include="A" Version="1" />')}\n\t<!-- <PackageVersion Include="xunit.v3" /> <ManagePackageVersionsCentrally>false -->\n\t<ItemGroup />\n</Project>`,
    },
    { template: true },
  );
  expect(read("Host/Host.csproj")).toMatch(
    /<\/Target>\n {2}<ItemGroup>\n {4}<ProjectReference Include="\S*Pilots\.csproj"/,
  );
  expect(read("Directory.Packages.props")).toMatch(
    /\t<ItemGroup \/>\n\t<ItemGroup>\n(?:\t\t<PackageVersion .*\n){2}\t\t<PackageVersion Include="xunit\.v3" .*\n\t<\/ItemGroup>\n<\/Project>$/,
  );
});

test("the new project file has its own identity, whatever the exemplar's comments hold", async () => {
  const read = await create({
    "Orders/Orders.csproj": projectFile(
      ".Web",
      `<!-- <PropertyGroup><UserSecretsId>old</UserSecretsId></PropertyGroup> -->
  <PropertyGroup><UserSecretsId /><Title>Orders</Title><Db>Server=a;Password=hunter2</Db></PropertyGroup>
  <ItemGroup><Folder Include='Old/' /></ItemGroup>`,
    ),
  });
  const text = read("Pilots/Pilots.csproj");
  expect(text).toContain("<!-- <PropertyGroup><UserSecretsId>old</UserSecretsId></PropertyGroup> -->");
  expect(text).toMatch(
    /<UserSecretsId>[\da-f-]{36}<\/UserSecretsId><Title>Pilots<\/Title><Db>Server=a;Password=<\/Db>/,
  );
  expect(text).not.toContain("ItemGroup");
});

const slnx = (...added) =>
  `<Solution>\n  <!-- <Project Path="Orders/Orders.csproj" /> -->\n  <Folder Name="/Orders/">\n    <Project Path="Orders/Orders.csproj" />\n  </Folder>\n${added.join("")}</Solution>\n`;

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), "utf8"],
  ["a byte-order mark", (text) => `\uFEFF${text}`, "utf8"],
  ["UTF-16", (text) => `\uFEFF${text}`, "utf16le"],
  ["tabs", (text) => text.replaceAll("  ", "\t"), "utf8"],
  ["one line", (text) => text.replace(/\n */g, ""), "utf8"],
])("a solution with %s keeps that", async (_, save, encoding) => {
  const read = await create({ "All.slnx": Buffer.from(save(slnx()), encoding) });
  const expected = slnx(
    '  <Folder Name="/Pilots/">\n    <Project Path="Pilots/Pilots.csproj" />\n  </Folder>\n',
    '  <Project Path="tests/Pilots.Tests/Pilots.Tests.csproj" />\n',
  );
  expect(read("All.slnx", encoding)).toBe(save(expected));
});

test("a filter gains its entry in the list, and not in a comment", async () => {
  const filter = (entries) =>
    `{ // "Orders/Orders.csproj"\n"solution": { "path": "All.slnx", "projects": [${entries}] } }`;
  const read = await create({ "All.slnx": slnx(), "Some.slnf": filter('"Orders/Orders.csproj"') });
  expect(read("Some.slnf")).toBe(filter('"Pilots/Pilots.csproj", "Orders/Orders.csproj"'));
});

test("a .sln without project configurations gains one section for both projects", async () => {
  const read = await create(
    {
      "All.sln":
        "Microsoft Visual Studio Solution File, Format Version 12.00\nGlobal\n\tGlobalSection(SolutionConfigurationPlatforms) = preSolution\n\t\tDebug|x64 = Debug|x64\n\tEndGlobalSection\nEndGlobal\n",
    },
    { template: true },
  );
  expect(read("All.sln").match(/ProjectConfigurationPlatforms|Debug\|x64\.Build\.0/g)).toEqual([
    "ProjectConfigurationPlatforms",
    "Debug|x64.Build.0",
    "Debug|x64.Build.0",
  ]);
});

test("an app host's resource is copied from code, and not from a comment", async () => {
  const code = (name, port) =>
    `builder.AddProject<Projects.${name}>("${name.toLowerCase()}").WithHttpEndpoint(port: ${port}, targetPort: 80);`;
  const read = await create({
    "Host/Host.csproj": projectFile("", `${HOST}<ItemGroup>${TO_ORDERS}</ItemGroup>`),
    "Host/AppHost.cs": `// ${code("Orders", 1)}\r\n${code("Orders", 7000)}\r\n`,
  });
  expect(read("Host/AppHost.cs")).toBe(
    `// ${code("Orders", 1)}\r\n${code("Orders", 7000)}\r\n\r\n${code("Pilots", 7001)}\r\n`,
  );
});

test("only the ports that a service publishes are renewed", async () => {
  const service = (name, port) =>
    `  ${name.toLowerCase()}:\r\n    build: ${name}\r\n    # published: 6000\r\n    ports: [${port}:80]\r\n`;
  const read = await create({ "compose.yaml": `services:\r\n${service("Orders", 7000)}` });
  expect(read("compose.yaml")).toBe(`services:\r\n${service("Orders", 7000)}${service("Pilots", 7001)}`);
});

test("pruning and renaming leave a string's blank lines and using directives alone", async () => {
  const sample = 'var sample = """\nusing A;\nusing A;\n\n\n}\n""";\n';
  const read = await create({
    "Orders/Program.cs": `${sample}Use(sample);\nUse<Order>();\n${ORDERS["Orders/Program.cs"]}`,
    "Orders/Order.cs": "class Order;",
  });
  expect(read("Pilots/Program.cs")).toContain(`${sample}Use(sample);\nvar builder`);
});

test("an exemplar whose project file is malformed is refused for that reason", async () => {
  await expect(create({ "Orders/Orders.csproj": "<Project>" })).rejects.toThrow(/Orders\.csproj:1: malformed XML/);
});

test("a copy holds no secret, however it was written", async () => {
  const read = await create({
    "Orders/Program.cs": `const string ClientSecret =\n  "hunter2", JwtSecret = """hunter2""";\n${ORDERS["Orders/Program.cs"].replace("Run()", "Run(ClientSecret + JwtSecret)")}`,
    "Orders/appsettings.json": '{ "Db": "Server=a;Password = @a1&hunter2;" }',
    "Orders/Dockerfile": "FROM x\nENV DB_PASSWORD hunter2\n",
  });
  expect(read("Pilots/Program.cs")).toContain('ClientSecret =\n  "", JwtSecret = """ """;');
  expect(read("Pilots/appsettings.json")).toContain('"Server=a;Password = ;"');
  expect(read("Pilots/Dockerfile")).toBe('FROM x\nENV DB_PASSWORD ""\n');
});
