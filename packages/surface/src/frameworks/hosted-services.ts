import type { Member, TypeSymbol } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { concreteTypesOf } from "../derived-types.ts";
import { defineFramework } from "../framework.ts";
import { placeOf } from "../product-code.ts";
import type { SampleCode } from "../scaffolding/scaffolding.ts";
import { isKindOf } from "../type-shapes.ts";

const BASES = [
  ...["IHostedService", "IHostedLifecycleService", "BackgroundService"].map(
    (name) => `Microsoft.Extensions.Hosting.${name}`,
  ),
  "System.ServiceProcess.ServiceBase",
];

/** A `BackgroundService` may override `StartAsync` too, but does its work in `ExecuteAsync`. */
const STARTS = ["ExecuteAsync", "StartAsync", "OnStart"];

export const hostedServices = defineFramework({
  name: "Hosted services",
  types: BASES,
  scaffolding: {
    sample: ({ model, stem }) => (model && isKindOf(model.type.self, ...BASES) ? workerSample(stem) : undefined),
  },
  entryPoints: (code) =>
    concreteTypesOf(code, BASES).flatMap((type) => {
      const handler = startOf(type);
      const [place] = handler?.owner === type ? handler.places : type.places;
      const shown = handler ? `${type.name}.${handler.name}` : type.name;
      return place ? { trigger: { kind: "hosted", name: "", ...placeOf(code, place), handler: shown }, handler } : [];
    }),
});

function startOf(type: TypeSymbol): Member | undefined {
  const written = lineageOf(type).flatMap(({ members }) => members);
  return STARTS.flatMap((name) => written.filter((each) => each.name === name && each.parameters.length === 1))[0];
}

export function workerSample(stem: string): SampleCode {
  const typeName = stem.endsWith("Worker") ? `${stem}Service` : `${stem}Worker`;
  const body = `/// <summary>The background work of the ${stem} service.</summary>
public sealed class ${typeName} : BackgroundService
{
    /// <summary>Gets the number of rounds done.</summary>
    public int Rounds { get; private set; }

    /// <summary>A sample, to replace with one round of the real work.</summary>
    public void DoRound()
    {
        Rounds++;
    }

    /// <inheritdoc />
    protected override async Task ExecuteAsync(CancellationToken stoppingToken)
    {
        using var timer = new PeriodicTimer(TimeSpan.FromSeconds(30));
        while (await timer.WaitForNextTickAsync(stoppingToken).ConfigureAwait(false))
        {
            DoRound();
        }
    }
}`;
  const arrange = [`using var worker = new ${typeName}();`, "worker.DoRound();"];
  return {
    typeName,
    usings: ["System", "System.Threading", "System.Threading.Tasks", "Microsoft.Extensions.Hosting"],
    body,
    test: { name: "RoundIsCounted", usings: [], arrange, actual: "worker.Rounds", expected: "1" },
  };
}
