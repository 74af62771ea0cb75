// The sample's class, where the team finds its endpoints by a base type of its own.
import { type Node, resultsOf } from "@skillwright/csharp";
import { rangeOf } from "@skillwright/edits/csharp";
import { type Member, type Program, type TypeSymbol, valuesOf } from "@skillwright/program";
import { symbolOf } from "@skillwright/surface/roles";
import { supertypesOf } from "@skillwright/surface/scaffolding";
import { isAbstract } from "../skeleton/sources.ts";
import type { Carrier } from "./carrier.ts";
import type { Model } from "./model.ts";

export interface ClassHead {
  header: string;
  /** The model's, where the base asks for such things as a version or a prefix. */
  properties: string[];
  /** Those of the properties' values that are constant text. */
  values: string[];
}

/** With the model's bases, or else with the plainest interface that asks for `mapper`. Undefined if neither can be met. */
export function headLike(
  program: Program,
  model: Model,
  mapper: Member,
  method: Node,
  typeName: string,
  carrier: Carrier,
): ClassHead | undefined {
  const { type } = model;
  const kind = ["static", "sealed"].filter((word) => type.modifiers.includes(word)).map((word) => `${word} `);
  const start = `public ${kind.join("")}class ${typeName}`;
  const written = method.parent?.parent?.children.find((each) => each.type === "base_list");
  if (!written) return { header: start, properties: [], values: [] };
  const isWhole = !written.text.includes("<");
  const plainest = basesOf(type).findLast(
    ({ form, typeParameters, members }) =>
      form === "interface" && typeParameters.length === 0 && members.some(({ name }) => name === mapper.name),
  );
  const bases = isWhole ? basesOf(type) : plainest && [plainest, ...basesOf(plainest)];
  const asked = bases
    ?.flatMap(({ members }) => members)
    .filter((each) => (each.form === "constructor" ? each.parameters.length > 0 : isAbstract(program, each)))
    .filter(({ name }) => name !== mapper.name);
  if (!asked) return undefined;
  const given = type.members.filter(
    ({ form, name }) => form === "property" && asked.some((each) => each.name === name),
  );
  const properties = given.flatMap(({ syntax }) => carrier.carry(syntax) ?? []);
  if (properties.length < asked.length) return undefined;
  const list = isWhole ? carrier.carry(rangeOf(written)) : plainest && `: ${carrier.name(plainest)}`;
  const { bound } = model.source;
  const values = given
    .flatMap((property) => bound.codeOf(property)?.bodies ?? [])
    .flatMap(({ body }) => (body ? resultsOf(body) : []))
    .flatMap((result) => valuesOf(program, bound, result))
    .filter((value) => typeof value === "string");
  return list ? { header: `${start} ${list}`, properties, values } : undefined;
}

function basesOf({ self }: TypeSymbol): TypeSymbol[] {
  return supertypesOf(self)
    .slice(1)
    .flatMap((base) => symbolOf(base) ?? []);
}
