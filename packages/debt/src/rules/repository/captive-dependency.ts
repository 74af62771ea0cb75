import { defineRule } from "@skillwright/findings/rule";
import { capturesIn, productCodeOf } from "@skillwright/surface";
import type { RepositoryRule } from "../../repository-rule.ts";

export const captiveDependency = defineRule<RepositoryRule>({
  id: "captive-dependency",
  severity: "medium",
  confidence: "likely",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  reports:
    "A singleton or a hosted service whose constructor takes a scoped service, directly or through transient ones. It is not reported if a factory creates it, or if the service is also registered with another lifetime. It is low for options, and for a class without data.",
  why: "A singleton keeps the scoped service for good. One instance, such as a DbContext, is then shared by all requests, though it is not thread-safe.",
  fix: "Take `IServiceScopeFactory` and open a scope for each piece of work, or register the singleton as scoped.",
  async check({ checkout, program, files, csharp }) {
    const read = new Set(csharp.map(({ path }) => path));
    const assessed = files.filter(({ path }) => read.has(path));
    const captures = await capturesIn(productCodeOf(checkout.aside(), await program(), assessed));
    return captures
      .filter(({ path }) => read.has(path))
      .map(({ holder, lifetime, chain, isHarmless, path, line }) => {
        const through = chain.length > 1 ? `, through ${chain.slice(0, -1).join(" and ")}` : "";
        const remark = isHarmless ? " That has no state of a request to go stale." : "";
        return {
          severity: isHarmless ? "low" : "medium",
          path,
          line,
          message: `${holder} is a ${lifetime === "hosted" ? "hosted service" : lifetime}, and holds the scoped ${chain.at(-1)}${through}.${remark}`,
          fix: `Give ${holder} an IServiceScopeFactory, and get ${chain[0]} from a new scope for each piece of work.`,
          subject: `${holder} ${chain[0]}`,
        };
      });
  },
});
