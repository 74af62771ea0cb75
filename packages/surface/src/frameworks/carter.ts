import { defineFramework } from "../framework.ts";

export const carter = defineFramework({
  name: "Carter",
  packages: ["Carter"],
  types: ["Carter.ICarterModule", "Carter.CarterModule"],
  mounts: [
    {
      call: "MapCarter",
      implementers: ["Carter.ICarterModule", "Carter.CarterModule"],
      method: "AddRoutes",
      groupBase: "Carter.CarterModule",
    },
  ],
  scaffolding: {
    routeClass: {
      standsFor: ["Carter.ICarterModule", "Carter.CarterModule"],
      base: "ICarterModule",
      usings: ["Carter"],
      signature: "public void AddRoutes(IEndpointRouteBuilder app)",
    },
    needs: { MapCarter: ["AddCarter"] },
  },
});
