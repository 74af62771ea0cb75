import { controllerSample } from "../controllers/sample.ts";
import { isOrIsIn } from "../derived-types.ts";
import { defineFramework } from "../framework.ts";
import { supertypesOf } from "../type-shapes.ts";

const ARDALIS_BASES = [
  "EndpointBase",
  "EndpointBaseAsync",
  "EndpointBaseSync",
  "BaseEndpoint",
  "BaseAsyncEndpoint",
].map((name) => `Ardalis.ApiEndpoints.${name}`);

/** Packages that give each endpoint a class: a controller of one action, or a module with one route. */
export const endpointClasses = defineFramework({
  name: "Ardalis.ApiEndpoints and MinimalApi.Endpoint",
  packages: ["Ardalis.ApiEndpoints", "MinimalApi.Endpoint"],
  types: [...ARDALIS_BASES, "MinimalApi.Endpoint.IEndpoint"],
  controllerBases: ARDALIS_BASES,
  mounts: [{ call: "MapEndpoints", implementers: ["MinimalApi.Endpoint.IEndpoint"], method: "AddRoute" }],
  scaffolding: {
    routeClass: {
      standsFor: ["MinimalApi.Endpoint.IEndpoint"],
      base: "IEndpoint<IResult>",
      usings: ["MinimalApi.Endpoint", "Microsoft.AspNetCore.Http", "System.Threading.Tasks"],
      signature: "public void AddRoute(IEndpointRouteBuilder app)",
      members: `    /// <inheritdoc />
    public Task<IResult> HandleAsync()
    {
        return Task.FromResult(Results.Ok(GetStatus()));
    }`,
    },
    sample: (brief) =>
      brief.model &&
      supertypesOf(brief.model.type.self).some((base) => ARDALIS_BASES.some((name) => isOrIsIn(base, name)))
        ? controllerSample(brief)
        : undefined,
  },
});
