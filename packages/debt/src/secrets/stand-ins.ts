// Many programs ship with a placeholder signing key, and check at start-up whether it has been replaced. This marks
// such keys.
import { type RepoFile, roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import type { PlacedSecret } from "./placed.ts";

/** Code often tests only how the value starts. */
const OPENING = 12;
const COMPARISON = /(?:\b(?:StartsWith|Equals|Contains)\((?:[\w.]+,)?|[=!]=|\bis)\s*$/;
const CONSTANT = /\b(?:const|readonly) string (\w+)\s*=\s*$/;

/** The secrets of a file of settings, with those signing keys marked that the product's code compares something with. */
export async function withStandInsMarked(
  { checkout, program }: Facts,
  file: RepoFile,
  secrets: PlacedSecret[],
): Promise<PlacedSecret[]> {
  const mayStandIn = ({ kind, strength }: PlacedSecret) => kind === "signing key" && strength !== "random";
  if (file.name.endsWith(".cs") || !secrets.some(mayStandIn)) return secrets;
  const settings = checkout.text(file) ?? "";
  const sources = (await program()).sources.filter((source) => roleOf(source.file) === "source");
  return secrets.map((secret) => {
    if (!mayStandIn(secret)) return secret;
    const value = settings.slice(secret.start, secret.end).replace(/^["']/, "");
    const opening = `"${value.slice(0, OPENING)}`;
    return { ...secret, isRecognised: value !== "" && sources.some(({ text }) => compares(text, opening)) };
  });
}

/** With a literal that starts so, or with the constant that holds it. */
function compares(text: string, opening: string): boolean {
  const leadsOf = (part: string | RegExp) =>
    text
      .split(part)
      .slice(0, -1)
      .map((before) => before.slice(-100));
  return leadsOf(opening).some((lead) => {
    const constant = CONSTANT.exec(lead)?.[1];
    return (constant ? leadsOf(new RegExp(`\\b${constant}\\b`)) : [lead]).some((each) => COMPARISON.test(each));
  });
}
