import { outsideCallsOf } from "../call-sites.ts";
import { argumentsIn, nameOf } from "../calls/held.ts";
import { textsOf } from "../calls/texts.ts";
import { defineFramework } from "../framework.ts";

export const healthChecks = defineFramework({
  name: "AspNetCore.HealthChecks",
  packages: ["AspNetCore.HealthChecks"],
  calling: {
    sites: (code) => outsideCallsOf(code, ["AddUrlGroup", "AddHealthCheckEndpoint"]),
    read: (call, { flow }) => [
      {
        method: "GET",
        urls: textsOf(flow, argumentsIn(call)[nameOf(call) === "AddUrlGroup" ? 0 : 1]),
        bases: [],
        isImplied: true,
      },
    ],
    polls: /^HealthChecks-?UI:HealthChecks:\d+:Uri$/i,
  },
});
