// The sample of a service whose exemplar shows no style, and of the built-in template.
import { endpointsSummary, type SampleCode, statusHandler, statusTest } from "@skillwright/surface/scaffolding";
import { kebab } from "../spelling.ts";
import { GUARD } from "./mapped.ts";

const ROUTING = ["Microsoft.AspNetCore.Builder", "Microsoft.AspNetCore.Routing"];

export function routeFor(stem: string): string {
  return `/api/${kebab(stem)}`;
}

/** Start-up code has to call its `Map…Api`. */
export function plainApi(stem: string, isGuarded: boolean, prefix?: string): SampleCode {
  const typeName = `${stem}Api`;
  const statements = [
    `var api = app.MapGroup("${prefix ? `/${prefix}` : routeFor(stem)}")${isGuarded ? GUARD : ""};`,
    'api.MapGet("/status", GetStatus);',
    "return api;",
  ];
  const signature = `public static RouteGroupBuilder Map${typeName}(this IEndpointRouteBuilder app)`;
  return mappingClass(stem, { typeName, header: `public static class ${typeName}`, signature, statements });
}

interface MappingClass {
  typeName: string;
  header: string;
  /** Of the method that maps the route. Without it, the class has only the handler. */
  signature?: string | undefined;
  /** Each a paragraph. */
  statements?: readonly string[];
  /** Of the handler. */
  attributes?: readonly string[];
  properties?: readonly string[];
  members?: string | undefined;
  usings?: readonly string[];
}

export function mappingClass(stem: string, given: MappingClass): SampleCode {
  const { typeName, header, signature, statements = [], attributes, properties = [], members, usings = [] } = given;
  const comment = header.includes(":") ? "<inheritdoc />" : "<summary>Maps the endpoints.</summary>";
  const method =
    signature &&
    `    /// ${comment}\n    ${signature}\n    {\n${statements.join("\n\n").replace(/^(?=.)/gm, "        ")}\n    }`;
  const body = `${endpointsSummary(stem)}
${header}
{
${[...properties.map((each) => `    /// <inheritdoc />\n    ${each}`), method, members, statusHandler(stem, "static ", attributes)].filter(Boolean).join("\n\n")}
}`;
  return {
    typeName,
    usings: [...(signature ? ROUTING : []), ...usings],
    body,
    test: statusTest(stem, `${typeName}.GetStatus()`),
  };
}
