import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/files.ts";
import { checkoutOf } from "../../../test/support/tools.ts";
import { collect, type Facts } from "./collect.ts";
import { inCode } from "./debt-rules.ts";

const project = (items = "") => `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${items}</ItemGroup></Project>`;

async function factsOf(files: Record<string, string>): Promise<Facts> {
  const checkout = checkoutOf(folderWith(files));
  const subject = { checkout, start: checkout.roots.locate("."), files: await checkout.files("."), request: {} };
  return collect(subject);
}

async function findingOf(rule: string, facts: Facts) {
  const breach = (await inCode(facts)).find((each) => each.rule.id === rule);
  return breach && `${breach.severity ?? breach.rule.severity}: ${breach.message}`;
}

test.each([
  ["TestKit", /^medium: .* TestKit only serves tests\.$/],
  ["Client", /^critical: /],
])("a weakness in the library %s, which only tests use", async (name, expected) => {
  const facts = await factsOf({
    [`${name}/${name}.csproj`]: project(),
    [`${name}/C.cs`]:
      "class C { void M() { h.ServerCertificateCustomValidationCallback = (a, b, c, d) => true; h.Authenticate(u); } }",
    "Specs/Specs.csproj": project(
      `<PackageReference Include="xunit" /><ProjectReference Include="../${name}/${name}.csproj" />`,
    ),
  });
  expect(await findingOf("certificate-check-off", facts)).toMatch(expected);
});

test("a very hard method is medium in a report, and high in a change", async () => {
  const facts = await factsOf({ "C.cs": `class C { void M() { ${"if (a) if (b) if (c) D();\n".repeat(26)} } }` });
  expect(await findingOf("cognitive-complexity", facts)).toMatch(/^medium: .* which hard code changes most\.$/);
  expect(await findingOf("cognitive-complexity", { ...facts, isExcerpt: true })).toMatch(/^high: /);
});
