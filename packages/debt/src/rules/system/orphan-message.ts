import { defineRule } from "@skillwright/findings/rule";
import type { SystemRule } from "../../system/system-rule.ts";

export const orphanMessage = defineRule<SystemRule>({
  id: "orphan-message",
  severity: "low",
  confidence: "review",
  equivalents: [],
  restsOn: ["csharp"],
  reports:
    "A message that is published and no consumer is seen, or consumed and no publisher is seen. The other side may lie outside the scope. It is medium in a report of several repositories, where that is less likely. A mediator's messages are not reported.",
  why: "If a message has no consumer or no publisher, either something that should happen never does, or the code is dead.",
  fix: "Look for the other side in your other repositories, with `map-system`. If there is none, add it or remove this code.",
  check({ services, messages, isFleet, nameOf }) {
    const joined = new Set(messages.flatMap(({ published, consumed }) => [published, consumed]));
    return services.flatMap((service) => {
      const alone = service.messages.filter((end) => !joined.has(end) && !end.inProcess && !end.guessed);
      return alone
        .filter((end) => alone.find(({ name, direction }) => name === end.name && direction === end.direction) === end)
        .map(({ name, direction, path, line }) => ({
          path,
          line,
          severity: isFleet ? "medium" : "low",
          message: `${nameOf(service)} ${direction} ${name}. A ${direction === "publishes" ? "consumer" : "publisher"} was not seen in ${isFleet ? "any of these repositories" : "this repository"}.`,
          subject: `${service.name} ${direction} ${name}`,
        }));
    });
  },
});
