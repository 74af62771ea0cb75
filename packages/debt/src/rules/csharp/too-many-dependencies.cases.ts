import type { Cases } from "@skillwright/findings";

export const cases: Cases = {
  within: "class",
  valid: [`C(${"string a, ".repeat(12)}IStore z) {}`, `C(${"IStore a, ".repeat(9)}IStore z) {}`],
  invalid: [
    { code: `[|C|](${"IStore a, ".repeat(10)}IStore z) {}`, message: "C takes 11 services." },
    {
      code: `[|C|](${"IStore a, ".repeat(11)}Lazy<IStore> z) {}`,
      message: "C takes 11 services, among its 12 parameters.",
    },
    { code: `class [|D|](${"IStore a, ".repeat(10)}IStore z) {}`, message: "D takes 11 services." },
  ],
};
