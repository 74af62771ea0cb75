import { attributesOf, type Program, type Type, type TypeSymbol, UNKNOWN } from "@skillwright/program";
import { objectOf } from "../attributes.ts";
import { ofConvention, underConditions } from "../authorization/access.ts";
import { checksCaller } from "../authorization/caller-checks.ts";
import { type AccessDemand, demandsOn, nameOf, policyNames } from "../authorization/metadata.ts";
import { verbsIn } from "../controllers/selectors.ts";
import { isOrIsIn, typesDerivedFrom } from "../derived-types.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import { endpointAt, type Mapping, mappingsOf, reconciled, servingOf, unmappedIn } from "../mappings.ts";
import { type ProductCode, placeOf } from "../product-code.ts";
import { joinRoute } from "../routes.ts";
import {
  constantText,
  type SampleBrief,
  type SampleCode,
  statusHandler,
  statusTest,
} from "../scaffolding/scaffolding.ts";
import { createRunner } from "../start-up/create-runner.ts";
import { isActivatable, memberOf } from "../start-up/reflection.ts";
import { instanceOf, itemsOf, mountIn, type StartUpStep, type StartUpValue, textOf } from "../start-up/values.ts";
import { supertypesOf } from "../type-shapes.ts";

const BASES = ["Endpoint", "EndpointWithoutRequest", "EndpointWithMapper", "EndpointWithMapping", "Ep"].map(
  (name) => `FastEndpoints.${name}`,
);
const VERBS = ["Get", "Post", "Put", "Patch", "Delete", "Head"];
const REQUIREMENTS = /^(?:Roles|Polic(?:y|ies)|(?:Permissions|Claims|Scopes)(?:All)?|AccessControl)$/;

export const fastEndpoints = defineFramework({
  name: "FastEndpoints",
  packages: ["FastEndpoints"],
  types: ["FastEndpoints.FastEndpoints"],
  roles: {
    endpoint: { foundBy: ["AddFastEndpoints"], foundAmong: BASES },
    validator: { bases: ["FastEndpoints.Validator"], foundBy: ["AddFastEndpoints"] },
  },
  scaffolding: { sample, needs: { UseFastEndpoints: ["AddFastEndpoints"], MapFastEndpoints: ["AddFastEndpoints"] } },
  entryPoints(code, { startUps }) {
    const mappings = mappingsOf(startUps, "UseFastEndpoints", "MapFastEndpoints");
    const paths = new Set(code.sources.map(({ path }) => path));
    return typesDerivedFrom(code.program, BASES).flatMap((type): EntryPoint[] => {
      const [home] = type.places;
      if (!home || !isActivatable(type) || !paths.has(home.source.path)) return [];
      const { project } = placeOf(code, home);
      const mapped = servingOf(mappings, project);
      const unmapped = unmappedIn(startUps, project).map((each) => ({ ...each, mount: mountIn("unknown", "", []) }));
      const endpoints = (mapped.length > 0 ? mapped : unmapped).flatMap((mapping) => endpointsOf(code, type, mapping));
      const self = instanceOf(type.self);
      const handler = memberOf(self, "HandleAsync") ?? memberOf(self, "ExecuteAsync");
      return reconciled(endpoints).map((endpoint) => ({ endpoint, handler }));
    });
  },
});

function endpointsOf(code: ProductCode, type: TypeSymbol, mapping: Omit<Mapping, "step"> & { step?: StartUpStep }) {
  const { program } = code;
  const setting = (name: string, owner: string) =>
    mapping.startUp.steps.findLast((step) => step.name === name && step.receiverName === owner)?.args[0]?.value;
  const own = callsOf(program, type);
  const groups = groupsOf(program, own);
  const steps = [
    ...own,
    ...groups.flatMap((group) => group.steps),
    ...callsMadeBy(program, setting("Configurator", "Endpoints")),
  ];
  const given = (name: string) => steps.findLast((step) => step.name === name)?.args[0]?.value;
  const prefix = given("RoutePrefixOverride") ?? setting("RoutePrefix", "Endpoints");
  const number = textOf(given("Version") ?? setting("DefaultVersion", "Versioning") ?? { kind: "constant", value: 0 });
  const version =
    number === "0" ? "" : `${textOf(setting("Prefix", "Versioning") ?? { kind: "constant", value: "v" })}${number}`;
  const isPrepended = textOf(setting("PrependToRoute", "Versioning")) === "true";
  return routesOf(program, type, own).map(({ method, route, place }) => {
    const inner = joinRoute(...groups.map((group) => group.prefix), route);
    const demands = [
      ...demandsOn(program, type),
      ...steps.flatMap((step) => demandsOf(program, step, method, mapping)),
    ];
    if (mapping.step) demands.push({ effect: "required", reason: "the default of FastEndpoints", asks: [] });
    return endpointAt(code, mapping, {
      method,
      route: joinRoute(prefix ? textOf(prefix) : "", ...(isPrepended ? [version, inner] : [inner, version])),
      handler: type.name,
      place: placeOf(code, place),
      demands,
    });
  });
}

function callsOf(program: Program, type: TypeSymbol): StartUpStep[] {
  const self = instanceOf(type.self);
  const runner = createRunner(program);
  const configure = memberOf(self, "Configure");
  if (configure) runner.enter(configure, { args: [], self });
  return runner.steps;
}

function callsMadeBy(program: Program, configurator: StartUpValue | undefined): StartUpStep[] {
  const runner = createRunner(program);
  if (configurator)
    runner.invoke(configurator, { args: [{ name: undefined, value: instanceOf(UNKNOWN) }], conditions: [] });
  return runner.steps;
}

/** The outermost first. A group's constructor calls `Configure(prefix, endpoint => …)`. */
function groupsOf(program: Program, calls: readonly StartUpStep[]): { prefix: string; steps: StartUpStep[] }[] {
  const groups = new Set<Type>(calls.flatMap(({ name, typeArguments }) => (name === "Group" ? typeArguments : [])));
  for (const group of groups) {
    const bases = group.kind === "named" ? group.symbol.bases : [];
    for (const base of bases)
      if (base.kind === "missing" && base.name === "SubGroup" && base.args[0]) groups.add(base.args[0]);
  }
  return [...groups].reverse().map((group) => {
    const runner = createRunner(program);
    runner.construct(group, { args: [] });
    return {
      prefix: textOf(runner.steps.find(({ name }) => name === "Configure")?.args[0]?.value),
      steps: runner.steps,
    };
  });
}

function routesOf(program: Program, type: TypeSymbol, calls: readonly StartUpStep[]) {
  const listed = calls.filter(({ name }) => name === "Verbs").flatMap(({ args }) => itemsOf(args));
  const stated = calls
    .filter(({ name, receiver }) => receiver.kind === "instance" && (name === "Routes" || VERBS.includes(name)))
    .map(({ name, args, site: { file, at } }) => ({ name, args, place: { source: file.source, at } }));
  const attributed = attributesOf(type).flatMap((applied) => {
    const name = nameOf(applied.type).replace(/^Http/, "");
    const { source } = applied.scope;
    return source && VERBS.includes(name)
      ? { name, args: objectOf(program, applied).args, place: { source, at: applied.syntax.start } }
      : [];
  });
  return [...stated, ...attributed].flatMap(({ name, args, place }) =>
    itemsOf(args)
      .filter(({ kind }) => kind !== "lambda")
      .flatMap((pattern) =>
        (name === "Routes" ? verbsIn(listed) : [name.toUpperCase()]).map((method) => ({
          method,
          route: textOf(pattern),
          place,
        })),
      ),
  );
}

function demandsOf(
  program: Program,
  step: StartUpStep,
  method: string,
  { mount }: Pick<Mapping, "mount">,
): AccessDemand[] {
  const { name, args, typeArguments } = step;
  const reason = `${name}()`;
  return underConditions(step, mount.conditions, " under a condition", (): AccessDemand[] => {
    if (name === "AllowAnonymous") {
      const verbs = verbsIn(itemsOf(args));
      return args.length === 0 || verbs.includes(method)
        ? [{ effect: "anonymous", reason }]
        : verbs.includes("ANY")
          ? [{ effect: "doubtful", reason }]
          : [];
    }
    if (REQUIREMENTS.test(name)) {
      const policies = policyNames(itemsOf(args)).map((each) => (name === "Roles" ? `roles ${each}` : each));
      return [{ effect: "required", reason, policies }];
    }
    if (name === "PreProcessor")
      return typeArguments.some((type) => checksCaller(program, type)) ? [{ effect: "unknown", reason }] : [];
    return name === "RequireAuthorization" ? ofConvention(program, step) : [];
  });
}

/** An endpoint is guarded unless it says otherwise. It answers through `ExecuteAsync`, which every version has. */
function sample({ program, model, stem, prefixLike, isGuarded, carry }: SampleBrief): SampleCode | undefined {
  if (!model || !supertypesOf(model.type.self).some((base) => BASES.some((name) => isOrIsIn(base, name))))
    return undefined;
  const typeName = `Get${stem}StatusEndpoint`;
  const { text } = model.source;
  const configure = model.type.members.filter(({ name }) => name === "Configure").map(({ syntax }) => syntax.start);
  const calls = (program.file(model.source.path)?.calls(configure) ?? []).map(({ site, at, args }) => {
    return { site, args, name: /^\w*/.exec(text.slice(at, site.end))?.[0] ?? "" };
  });
  const route = calls.find(({ name }) => VERBS.includes(name))?.args[0]?.value;
  const prefix = prefixLike((route && constantText(program, program.file(model.source.path), route)) ?? "");
  const guards = calls.filter(({ name }) => REQUIREMENTS.test(name)).flatMap(({ site }) => carry(site) ?? []);
  const statements = [`Get("/${prefix}/status")`, ...(isGuarded ? guards : ["AllowAnonymous()"])];
  const body = `/// <summary>Tells that the ${stem} service is running.</summary>
public class ${typeName} : EndpointWithoutRequest<string>
{
    /// <inheritdoc />
    public override void Configure()
    {
${statements.map((statement) => `        ${statement};`).join("\n")}
    }

    /// <inheritdoc />
    public override Task<string> ExecuteAsync(CancellationToken ct)
    {
        return Task.FromResult(GetStatus());
    }

${statusHandler(stem, "static ")}
}`;
  const usings = ["FastEndpoints", "System.Threading", "System.Threading.Tasks"];
  return { typeName, usings, body, test: statusTest(stem, `${typeName}.GetStatus()`) };
}
