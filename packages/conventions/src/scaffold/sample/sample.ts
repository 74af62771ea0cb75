// The one endpoint or worker that stands in for the exemplar's domain. Where start-up code maps or registers the
// model, it maps or registers the sample instead.
import type { Node } from "@skillwright/csharp";
import type { Project } from "@skillwright/dotnet-projects";
import type { Edit } from "@skillwright/edits";
import { rangeOf } from "@skillwright/edits/csharp";
import type { DeclaredSymbol, Member, Program } from "@skillwright/program";
import {
  constantText,
  controllerSample,
  routeClassFor,
  type SampleBrief,
  type SampleCode,
  sampleLike,
  workerSample,
} from "@skillwright/surface/scaffolding";
import type { Addition } from "../skeleton/entry-point.ts";
import { namesSomething } from "../skeleton/routes.ts";
import { type ExemplarFile, wordsIn } from "../skeleton/sources.ts";
import type { Study } from "../skeleton/study.ts";
import { kebab } from "../spelling.ts";
import { Carrier, type Fate } from "./carrier.ts";
import { headLike } from "./header.ts";
import { mappingInPlace, mappingLike, methodAround, modelCallIn, type Style } from "./mapped.ts";
import { folderLike, type Model, type Models, policyGuards, typeNameLike } from "./model.ts";
import { mappingClass, plainApi } from "./plain.ts";
import { prefixLike } from "./route-prefix.ts";

export interface StandIn {
  code: SampleCode;
  /** The exemplar's project whose counterpart holds it. */
  project: Project;
  /** From the project's folder. */
  folder: string;
  /** The model, if the sample lies where that does. */
  beside?: Model | undefined;
  /** What start-up code knows the model by, and what the sample has in its place. */
  renames: Map<DeclaredSymbol, string>;
  /** What start-up code has to call, unless it names one of `renames`. */
  registration?: Addition | undefined;
  /** For a route that start-up code maps itself. */
  inPlace?: { source: ExemplarFile; edit: Edit };
  carrier: Carrier;
}

/** What the new project's tests know of it. */
export interface Sample extends SampleCode {
  namespace: string;
}

export function standInFor(study: Study, program: Program, models: Models, fate: Fate): StandIn | undefined {
  const { job, exemplar, sources } = study;
  const { stem } = job.service;
  const { best: model, alike, isGuarded } = models;
  const carrier = new Carrier(model?.source.bound, fate);
  const brief: SampleBrief = {
    program,
    stem,
    segment: kebab(stem),
    prefixLike: (route) => (models.isAtRoot ? "" : prefixLike(study, route)),
    model: model?.holder,
    peers: alike.flatMap(({ holder }) => holder ?? []),
    isGuarded,
    carry: (span) => carrier.carry(span),
  };
  const atHome = { project: exemplar.project, folder: ".", renames: new Map(), carrier };
  if (model) {
    const folder = folderLike(study, models, model);
    const place = {
      project: model.source.project,
      folder,
      beside: `${folder}/`.replace("./", "") === model.source.path.replace(/[^/]*$/, "") ? model : undefined,
      carrier,
    };
    const made = model.isMapper ? mapped(study, program, models, model, carrier) : ofFramework(brief, model);
    if (made) return { ...place, ...made };
  }
  const bare = { ...atHome, carrier: new Carrier(undefined, fate) };
  const { kind } = exemplar.unit;
  if (kind === "worker") {
    const code = workerSample(stem);
    return { ...bare, code, registration: hosting(code) };
  }
  if (kind === "module" || kind === "function") return undefined;
  const words = wordsIn(sources.map(({ text }) => text).join("\n"));
  if (["MapControllers", "MapControllerRoute", "MapDefaultControllerRoute", "UseMvc"].some((name) => words.has(name)))
    return { ...bare, code: controllerSample({ ...brief, model: undefined }), folder: "Controllers" };
  const code = plainApi(stem, isGuarded, models.prefix?.replace(/v\{[^}]*\}/, "v1"));
  return { ...bare, code, registration: { on: "app", call: `Map${code.typeName}()` } };
}

type Made = Pick<StandIn, "code" | "renames" | "registration" | "inPlace">;

function ofFramework(brief: SampleBrief, { type, holder }: Model): Made | undefined {
  const code = sampleLike(brief);
  const isHosted = holder?.role === "worker" && code?.typeName === workerSample(brief.stem).typeName;
  if (!code || !isHosted) return code && { code, renames: new Map() };
  return { code, renames: new Map([[type, code.typeName]]), registration: hosting(code) };
}

function hosting({ typeName }: SampleCode): Addition {
  return { on: "builder", call: `Services.AddHostedService<${typeName}>()` };
}

function mapped(study: Study, program: Program, models: Models, model: Model, carrier: Carrier): Made | undefined {
  const { job, sources, domain } = study;
  const { stem } = job.service;
  const typeName = typeNameLike(stem, models);
  const routeClass = routeClassFor(model.type);
  const startUp = sources.filter(({ types }) => types.some((type) => domain.verdictOn(type) === "frame"));
  const isGuardedAbove =
    model.endpoints.some(({ authorization }) => authorization === "required") &&
    startUp.some(
      (source) => source !== model.source && /\bRequireAuthorization\b|\bFallbackPolicy\b/.test(source.text),
    );
  const style: Style = {
    prefixLike: (route) => prefixLike(study, route),
    textOf: (node) => constantText(program, model.source.bound, rangeOf(node)),
    needsGuard: (models.isGuarded || policyGuards(job)) && !isGuardedAbove,
    isMountedAlike: !routeClass,
    hasPrefix: models.isAtRoot,
  };
  return job.parser.read(model.source.text, (file) => {
    const call = modelCallIn(file, model);
    if (!call) return undefined;
    if (domain.verdictOn(model.type) === "frame") {
      const name = `${stem}Endpoints`;
      const edit = mappingInPlace(call, model, style, `${name}.GetStatus`, carrier);
      const code = mappingClass(stem, { typeName: name, header: `public static class ${name}` });
      return { code, renames: new Map(), inPlace: { source: model.source, edit } };
    }
    const method = methodAround(call);
    const member = model.type.members.find(({ syntax }) => syntax.at === method?.childForFieldName("name")?.startIndex);
    if (!method || !member) return undefined;
    const head = routeClass ? undefined : headLike(program, model, member, method, typeName, carrier);
    const hasPrefix = head?.values.some((value) => value.includes("/") && namesSomething(value)) ?? false;
    const mapping = mappingLike(call, model, { ...style, hasPrefix: hasPrefix || style.hasPrefix }, carrier);
    if (!mapping) return undefined;
    if (routeClass) {
      const parameter = member.parameters[0]?.name ?? "app";
      const signature = routeClass.signature.replace(" app)", ` ${parameter})`);
      const header = `public class ${typeName} : ${routeClass.base}`;
      return {
        code: mappingClass(stem, { ...routeClass, ...mapping, typeName, header, signature }),
        renames: new Map(),
      };
    }
    const name = member.isStatic && model.type.bases.length < 2 ? methodNameLike(study, member, typeName) : member.name;
    const signature = signatureOf(method, name, carrier);
    if (!signature || !head) return undefined;
    const renames = new Map<DeclaredSymbol, string>([
      [model.type, typeName],
      [member, name],
    ]);
    const registration: Addition | undefined =
      member.syntax.extension && member.parameters.length === 1 ? { on: "app", call: `${name}()` } : undefined;
    return { code: mappingClass(stem, { ...mapping, ...head, typeName, signature }), renames, registration };
  });
}

function methodNameLike({ domain }: Study, { name, owner }: Member, typeName: string): string {
  if (name.toLowerCase().includes(owner.name.toLowerCase())) return name.replace(new RegExp(owner.name, "i"), typeName);
  const isParticular = domain.renamed(name) !== name || !/^Map(?:Endpoints?|Routes?)?$/.test(name);
  return isParticular ? `Map${typeName}` : name;
}

function signatureOf(method: Node, name: string, carrier: Carrier): string | undefined {
  const [own, parameters] = [method.childForFieldName("name"), method.childForFieldName("parameters")];
  const first = method.children.find(({ type }) => type !== "attribute_list" && type !== "comment");
  if (!own || !parameters || !first) return undefined;
  const lead = carrier.carry({ start: first.startIndex, end: own.startIndex });
  const rest = carrier.carry({ start: own.endIndex, end: parameters.endIndex });
  return lead && rest && `${lead}${name}${rest}`.replace(/\s+/g, " ").replace("( ", "(");
}
