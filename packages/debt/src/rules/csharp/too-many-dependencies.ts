import { declaredIn, parametersOf } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import type { SmellRule } from "../../smells/smell-rule.ts";

const LIMIT = 10;

export const tooManyDependencies = defineRule<SmellRule>({
  id: "too-many-dependencies",
  severity: "low",
  confidence: "certain",
  equivalents: ["S107"],
  reports: `A class whose constructor, primary or not, takes more than ${LIMIT} interfaces.`,
  why: "A class that needs this many services has several jobs, and is hard to test.",
  fix: "Split the class along the services that its methods use.",
  check: (file) =>
    declaredIn(file).flatMap(({ declaration, node }) => {
      const { kind, name, signature } = declaration;
      if ((kind !== "constructor" && kind !== "class") || signature.split(",").length <= LIMIT) return [];
      const all = parametersOf(node);
      const { length } = all.filter(({ type }) =>
        /^I(?!Enumerable|List|Collection|Dictionary|ReadOnly)[A-Z][a-z]/.test(type),
      );
      const among = all.length > length ? `, among its ${all.length} parameters` : "";
      return length > LIMIT
        ? { at: declaration, measure: length, message: `${name} takes ${length} services${among}.` }
        : [];
    }),
});
