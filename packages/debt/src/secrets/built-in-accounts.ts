import { mentionsOf } from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import type { Facts } from "../collect.ts";
import type { PlacedSecret } from "./placed.ts";

/** `name == Admin && password == `, up to the constant's own name. */
const SIGN_IN = /==[^&|;]+&&[^&|;]*(?:pass|pwd)\w*\s*==\s*[\w.]*$/i;
const REACH = 200;

/** The secrets of a C# file, with those constants marked that the product compares a password with, beside a user's name. */
export async function withBuiltInAccountsMarked(
  { program }: Facts,
  path: string,
  secrets: PlacedSecret[],
): Promise<PlacedSecret[]> {
  const mayBeOne = ({ name, within }: PlacedSecret) => within?.length === 1 && /^\w*(?:password|pwd)$/i.test(name);
  if (!path.endsWith(".cs") || !secrets.some(mayBeOne)) return secrets;
  const sources = (await program()).sources.filter(({ file }) => roleOf(file) === "source");
  const signsIn = ({ name, within = [] }: PlacedSecret) =>
    mentionsOf(sources, [name]).some(({ source, offsets }) =>
      offsets.some((offset) => {
        const lead = source.text.slice(Math.max(0, offset - REACH), offset);
        const isThisOne = lead.endsWith(".") ? lead.endsWith(`${within[0]}.`) : source.path === path;
        return isThisOne && SIGN_IN.test(lead);
      }),
    );
  return secrets.map((secret) => (mayBeOne(secret) ? { ...secret, signsIn: signsIn(secret) } : secret));
}
