import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { entriesAt } from "@skillwright/edits";
import { entriesIn } from "@skillwright/edits/yaml";
import { execute, node } from "../../programs.ts";
import type { Repositories, Result } from "../../suites.ts";
import { builtServer, WORKSPACE } from "../../workspace.ts";

const POLICY = join(WORKSPACE, "scripts/compare/starter-kit.skillwright.yml");
const TESTS = "src/Tests/Architecture.Tests";
const MODULE = "src/Modules/Tickets/Modules.Tickets";
const block = (name: string) => `src/BuildingBlocks/${name}/${name}.csproj`;

/** Between them, they break every rule. */
const PLANTED_CODE = {
  [`${MODULE}/Features/Next/Planted.cs`]: `
    using FSH.Framework.Core.Domain; using FluentValidation; using Mediator; using Microsoft.AspNetCore.Http; using FSH.Starter.Api;
    namespace FSH.Modules.Tickets.Features.Next { class Unversioned { HttpContext? context; } class RequiredPermissionAttribute; }
    namespace FSH.Modules.Tickets.Features.v2.Merge { record MergeCommand : ICommand; }
    namespace FSH.Modules.Tickets.Features.v1.Merge {
      class MergeHandler : ICommandHandler<v2.Merge.MergeCommand>;
      record SplitCommand : ICommand; class Checks : AbstractValidator<SplitCommand>;
      record FindQuery : IQuery<int>; class MoreChecks : AbstractValidator<FindQuery>;
      record PagedQuery(int PageSize) : IQuery<int>;
      static class GetNothingEndpoint { static void MapNothing() { } }
    }
    namespace FSH.Modules.Tickets.Domain {
      class MergedEvent; class SplitEvent : IDomainEvent; class NameValueObject { public int Length { get; set; } }
      class Queue : AggregateRoot<int> { public Ticket? First { get; } }
      class OddEndpoint;
    }
    namespace FSH.Modules.Tickets.Core.Domain { class Plain { Microsoft.Extensions.Logging.ILogger? log; } }`,
  [`${MODULE}.Contracts/Planted.cs`]: `
    using Hangfire; using FSH.Modules.Tickets.Data;
    namespace FSH.Modules.Tickets.Contracts { class SideDbContext; class TicketRepository; }`,
  "src/BuildingBlocks/Core/Domain/Planted.cs":
    "using FSH.Modules.Tickets; using Microsoft.AspNetCore.Http; namespace Elsewhere { class Lost; }",
  "src/Host/FSH.Starter.Api/Planted.cs":
    "namespace FSH.Starter.Api { class Peek { FSH.Modules.Tickets.Data.TicketsDbContext? data; } }",
};
const PLANTED_REFERENCES = {
  [block("Eventing.Abstractions")]: block("Eventing"),
  [block("Eventing")]: block("Caching"),
  [block("Mailing")]: block("Caching"),
  [block("Jobs")]: block("Caching"),
  [block("Storage")]: "src/Modules/Auditing/Modules.Auditing.Contracts/Modules.Auditing.Contracts.csproj",
  [`${MODULE}/Modules.Tickets.csproj`]: "src/Modules/Chat/Modules.Chat/Modules.Chat.csproj",
};

export default async function* architecture(repository: Repositories): AsyncGenerator<Result> {
  const copy = mkdtempSync(join(tmpdir(), "skillwright-compare-"));
  const read = (path: string) => readFileSync(join(copy, path), "utf8");
  const policy = readFileSync(POLICY, "utf8");
  const rules = entriesAt(entriesIn(policy)?.[0], "conventions").flatMap(({ key }) => key ?? []);
  const brokenRules = () => {
    const { stdout } = execute(node(builtServer("repo-conventions"), "check-conventions", copy, "--json"));
    const { findings } = JSON.parse(stdout) as { findings: { rule: string }[] };
    return rules.filter((id) => findings.some(({ rule }) => rule === id));
  };
  try {
    execute(["git", "clone", "--quiet", "--shared", repository("dotnet-starter-kit"), copy]);
    copyFileSync(POLICY, join(copy, ".skillwright.yml"));
    const tests = readdirSync(join(copy, TESTS))
      .filter((name) => name.endsWith(".cs"))
      .flatMap((name) => read(`${TESTS}/${name}`).match(/(?<=\[Fact\]\s+public void )\w+/g) ?? []);
    const stated = tests.filter((name) => policy.includes(name)).length;
    yield {
      what: "Tests that the policy states",
      figure: `${stated} of ${tests.length}`,
      target: "45",
      met: stated >= 45,
    };
    const broken = brokenRules();
    yield {
      what: "Rules that its code breaks",
      figure: broken.join(", ") || "none",
      target: "none",
      met: broken.length === 0,
    };

    for (const [path, code] of Object.entries(PLANTED_CODE)) {
      mkdirSync(dirname(join(copy, path)), { recursive: true });
      writeFileSync(join(copy, path), code);
    }
    for (const [from, to] of Object.entries(PLANTED_REFERENCES)) {
      const item = `<ItemGroup><ProjectReference Include="${join(copy, to)}" /></ItemGroup>`;
      writeFileSync(join(copy, from), read(from).replace("</Project>", `${item}</Project>`));
    }
    const caught = brokenRules();
    const missed = rules.filter((id) => !caught.includes(id));
    yield {
      what: "Rules that catch a planted violation",
      figure: [`${caught.length} of ${rules.length}`, ...missed].join(", not "),
      target: "all",
      met: missed.length === 0,
    };
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
