import type { Span } from "@skillwright/csharp";
import { type BoundFile, type Program, valuesOf } from "@skillwright/program";
import type { RoleHolder } from "../roles/holder.ts";

/** How a new service starts out in a framework. */
export interface Scaffolding {
  /** Its first endpoint or worker. Undefined if the model is not this framework's. */
  sample?(brief: SampleBrief): SampleCode | undefined;
  /** For classes that it asks to map their routes: the plainest such class. */
  routeClass?: RouteClass;
  /** Calls that throw at start unless one of some others has registered their services. The first needs no argument. */
  needs?: Readonly<Record<string, readonly [string, ...string[]]>>;
  queues?: QueueNames;
}

/**
 * The methods, constructors and properties that are given the name of a queue to read. Each has the positions where that
 * argument may be, the likeliest first.
 */
export type QueueNames = Readonly<Record<string, readonly number[]>>;

export interface RouteClass {
  /** The full names of the bases that it stands for. */
  standsFor: readonly string[];
  base: string;
  usings: readonly string[];
  /** Of the method that maps the routes. Its parameter is `app`. */
  signature: string;
  /** What else the base demands. */
  members?: string;
}

export interface SampleBrief {
  program: Program;
  /** The new service's name: `Shipping`. */
  stem: string;
  /** The same for a route: `shipping`. */
  segment: string;
  /** What the new service has for the start of one of the exemplar's routes: `api/shipping` for `/api/orders/{id}`. */
  prefixLike(route: string): string;
  /** The exemplar's class that the sample should look like. */
  model: RoleHolder | undefined;
  /** All the exemplar's classes of that role. */
  peers: readonly RoleHolder[];
  isGuarded: boolean;
  /** The model's code in a span, if the new service will have all that it needs. */
  carry(span: Span): string | undefined;
}

/** One type, with four spaces to a level. */
export interface SampleCode {
  typeName: string;
  usings: string[];
  body: string;
  /** `actual` is an expression that should equal `expected` after the statements of `arrange`. */
  test?: { name: string; usings: string[]; arrange: string[]; actual: string; expected: string };
}

/** The member that every sample endpoint answers with. */
export function statusHandler(stem: string, modifiers: string, attributes: readonly string[] = []): string {
  return `    /// <summary>A sample, to replace with the first real endpoint.</summary>
${attributes.map((attribute) => `    [${attribute}]\n`).join("")}    public ${modifiers}string GetStatus()
    {
        return "${stem} is running.";
    }`;
}

export function statusTest(stem: string, actual: string): NonNullable<SampleCode["test"]> {
  return { name: "StatusNamesTheService", usings: [], arrange: [], actual, expected: `"${stem} is running."` };
}

export function endpointsSummary(stem: string): string {
  return `/// <summary>The endpoints of the ${stem} service.</summary>`;
}

/** The value of an expression that can be only one text. */
export function constantText(program: Program, file: BoundFile | undefined, { start, end }: Span): string | undefined {
  const expression = file?.expressionAt(start, end);
  const [only, ...others] = file && expression ? valuesOf(program, file, expression) : [];
  return typeof only === "string" && others.length === 0 ? only : undefined;
}

/** What stands before the first segment that names something: `api/v1/` of `/api/v1/orders/{id}`. */
export function routeLead(route: string): string {
  return /^\/?((?:(?:api|v\d[\d.]*|v\{[^}]*\})(?:\/|$))*)/i.exec(route)?.[1]?.replace(/(?<=[^/])$/, "/") ?? "";
}
