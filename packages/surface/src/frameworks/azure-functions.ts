import { dirname, join } from "node:path";
import type { AttributeSyntax } from "@skillwright/csharp";
import { attributesOf, displayType, hasFullName, type Member, mentionsOf } from "@skillwright/program";
import { decide, type Mark } from "../authorization/marks.ts";
import { defineFramework, type EntryPoint } from "../framework.ts";
import {
  argumentOf,
  type CallerFrame,
  enumMemberOf,
  type FramedOperand,
  itemsOf,
  operandsOf,
  textOf,
} from "../operands.ts";
import { type ProductCode, placeOf } from "../product-code.ts";
import { joinRoute, UNKNOWN_PART } from "../routes.ts";
import { functionSample } from "../scaffolding/function-sample.ts";
import { readSettings, textAt } from "../settings/settings.ts";
import type { Trigger } from "../surface.ts";

const ISOLATED = "Microsoft.Azure.Functions.Worker";
const IN_PROCESS = "Microsoft.Azure.WebJobs";
const MARKERS = [`${ISOLATED}.FunctionAttribute`, `${IN_PROCESS}.FunctionNameAttribute`];

/** With how many of the first arguments say what it listens to. */
const TRIGGERS = new Map<string, [kind: Trigger["kind"], sources: number]>([
  ["Queue", ["queue", 1]],
  ["ServiceBus", ["queue", 2]],
  ["RabbitMQ", ["queue", 1]],
  ["EventHub", ["event", 1]],
  ["EventGrid", ["event", 0]],
  ["Kafka", ["event", 2]],
  ["Blob", ["event", 1]],
  ["CosmosDB", ["event", 2]],
  ["Sql", ["event", 1]],
  ["Timer", ["timer", 1]],
  ["Orchestration", ["durable", 0]],
  ["Activity", ["durable", 0]],
  ["Entity", ["durable", 0]],
]);

/** The host enforces the level and nothing else: `[Authorize]` on a function has no effect. */
const LEVELS = new Map<string | undefined, Mark["effect"]>([
  ["Anonymous", "anonymous"],
  ["Function", "required"],
  ["System", "required"],
  ["Admin", "required"],
]);

export const azureFunctions = defineFramework({
  name: "Azure Functions",
  packages: ["Microsoft.NET.Sdk.Functions", ISOLATED, IN_PROCESS],
  types: [`${IN_PROCESS}.HttpTriggerAttribute`, `${IN_PROCESS}.FunctionNameAttribute`],
  scaffolding: {
    sample(brief) {
      const applied = brief.model?.type.members.flatMap(attributesOf) ?? [];
      const [isolated, inProcess] = MARKERS.map((name) => applied.some(({ type }) => hasFullName(type, name)));
      if (isolated) return functionSample(brief, { marker: "Function", usings: [ISOLATED] });
      const usings = [IN_PROCESS, `${IN_PROCESS}.Extensions.Http`];
      return inProcess ? functionSample(brief, { marker: "FunctionName", usings }) : undefined;
    },
  },
  entryPoints(code) {
    const { program, sources } = code;
    const names = ["Function", "FunctionName", ...Array.from(TRIGGERS.keys(), (name) => `${name}Trigger`)];
    const words = names.flatMap((name) => [name, `${name}Attribute`]);
    return mentionsOf(sources, words).flatMap(({ source }) => {
      const file = program.file(source.path);
      return file?.members.flatMap((member) => entryPointsOf(code, { program, file }, member)) ?? [];
    });
  },
});

function entryPointsOf(code: ProductCode, frame: CallerFrame, handler: Member): EntryPoint[] {
  const [declared] = handler.places;
  if (handler.form !== "method" || !declared) return [];
  const marker = attributesOf(handler).find(({ type }) => MARKERS.some((name) => hasFullName(type, name)));
  // The host too tells a trigger from other bindings by the end of its name. A WebJob needs no marker.
  const [trigger] = handler.parameters.flatMap(attributesOf).flatMap(({ type, syntax }) => {
    const [, binding] = /^(\w+)Trigger(?:Attribute)?$/.exec(displayType(type)) ?? [];
    const counts = marker || (binding !== "Http" && hasFullName(type, `${IN_PROCESS}.${binding}TriggerAttribute`));
    return binding && counts ? { binding, syntax } : [];
  });
  if (!trigger) return [];
  const name = (marker && textOf(argumentOf(frame, marker.syntax, "name", 0))) ?? handler.name;
  const shown = { ...placeOf(code, declared), handler: `${handler.owner.name}.${handler.name}` };
  if (trigger.binding !== "Http") {
    const [kind, count] = TRIGGERS.get(trigger.binding) ?? ["other", 0];
    const sources = operandsOf(frame, trigger.syntax).slice(0, count);
    const source = kind === "durable" ? name : sources.map(textOf).join("/");
    return [{ trigger: { kind, name: `${trigger.binding} ${source}`.trim(), ...shown }, handler }];
  }
  const { methods, mark } = requestOf(frame, trigger.syntax);
  const route = joinRoute(
    routePrefixOf(code, shown.project),
    textOf(argumentOf(frame, trigger.syntax, "Route")) ?? name,
  );
  const endpoint = { route, ...shown, ...decide([mark]), prefixUnknown: false, developmentOnly: false };
  return methods.map((method) => ({ endpoint: { method, ...endpoint }, handler }));
}

function requestOf(frame: CallerFrame, syntax: AttributeSyntax): { methods: string[]; mark: Mark } {
  const given = operandsOf(frame, syntax);
  const isLevel = ({ expression }: FramedOperand) =>
    expression === argumentOf(frame, syntax, "authLevel", 0)?.expression &&
    expression.kind !== "array" &&
    textOf({ ...frame, expression }) === UNKNOWN_PART;
  const level = given.find(isLevel);
  const texts = given.flatMap((each) => (each === level ? [] : itemsOf(each))).flatMap((each) => textOf(each) ?? []);
  const methods =
    texts.length === 0 || texts.includes(UNKNOWN_PART) ? ["ANY"] : texts.map((text) => text.toUpperCase());
  // The constructor that takes only methods leaves the level at `Anonymous`, though the host's default is `Function`.
  const name = given.length === 0 ? "Function" : level && enumMemberOf(level);
  const reason = name ? `AuthorizationLevel.${name}` : "the trigger states no authorization level";
  return { methods, mark: { effect: LEVELS.get(name) ?? "unknown", reason } };
}

/** The functions of a library are served by the app that refers to it. */
function routePrefixOf({ checkout, program: { workspace }, projects }: ProductCode, path: string): string {
  const hostFileOf = ({ absolute }: { absolute: string }) =>
    checkout.roots.find(join(dirname(absolute), "host.json")) ?? [];
  const own = projects.filter((project) => project.path === path).flatMap(hostFileOf);
  const hosts = projects.filter((project) => workspace.graph.dependencies(project.path).includes(path));
  const prefixes = (own.length > 0 ? own : hosts.flatMap(hostFileOf)).map((file) => {
    const settings = readSettings(checkout, file);
    if (!settings) return UNKNOWN_PART;
    // Version 1 of the host has the setting at the top.
    return textAt(settings, textAt(settings, "version") ? "extensions:http:routePrefix" : "http:routePrefix") ?? "api";
  });
  return new Set(prefixes).size > 1 ? UNKNOWN_PART : (prefixes[0] ?? "api");
}
