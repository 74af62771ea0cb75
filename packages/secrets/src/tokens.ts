import type { Stretch } from "./setting.ts";

/** Credentials that are known by their shape alone. */
const SHAPES: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ["GitHub token", /\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{60,})/g],
  ["AWS access key", /\b(?:AKIA|ASIA)[A-Z2-7]{16}\b/g],
  ["Slack token", /\bxox[abprs]-[\w-]{20,}/g],
  ["Stripe key", /\b[sr]k_live_\w{20,}/g],
  ["SendGrid key", /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ["Google API key", /\bAIza[\w-]{35}/g],
  ["npm token", /\bnpm_[A-Za-z0-9]{36}\b/g],
  ["NuGet API key", /\boy2[a-z0-9]{43}\b/g],
  ["model API key", /\bsk-(?:ant|proj)-[\w-]{40,}/g],
  ["Entra client secret", /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}(?![\w~.-])/g],
  ["Azure Functions key", /(?<=[?&]code=)[\w+/-]{54}(?:==|%3[Dd]%3[Dd])/g],
  ["JSON web token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g],
];

/** Each shape has one of these. Most texts have none, and are spared the other searches. */
const MARK = /gh[pousr]_|_pat_|AKIA|ASIA|xox|_live_|SG\.|AIza|npm_|oy2|sk-[ap]|Q~|[?&]code=|eyJ/;

export function tokensIn(text: string): (Stretch & { kind: string })[] {
  if (!MARK.test(text)) return [];
  return SHAPES.flatMap(([kind, pattern]) =>
    Array.from(text.matchAll(pattern), ({ index, 0: token }) => ({ kind, start: index, end: index + token.length })),
  );
}
