import type { Policy } from "@skillwright/findings";
import { type Checkout, LineMap, type RepoFile, type Selection } from "@skillwright/repo";
import { ROUTE_CALLS } from "@skillwright/surface/minimal-apis";
import { isCsharp } from "../../codebase.ts";

const DECLARATION = /\b(?:class|record)\s+(?:class\s+|struct\s+)?(\w+)([^{;]{0,2000})/g;
const ATTRIBUTE = /(?:^|[{;}])[ \t]*\[\w/m;
const MAPS_ROUTE = new RegExp(`\\.(?:${ROUTE_CALLS.join("|")})\\s*\\(`);

/** For a selection that is a change. In any other, every type would be new. */
export async function checkHabits(checkout: Checkout, scope: Selection, policy: Policy) {
  const files = filesAddingTypes(checkout, scope);
  if (files.length === 0) return { breaches: [], compared: 0 };
  return (await import("./compare.ts")).compareNewTypes(checkout, scope, policy, files);
}

/**
 * The files in which a change may add a type that has a role. This goes by the text, since opening the program takes
 * longer than all the rest of a small check. A type gets a role from a base, an attribute, a route that it maps, or
 * from being a type argument in the change, as in `DbSet<Order>`.
 */
function filesAddingTypes(checkout: Checkout, scope: Selection): RepoFile[] {
  const aside = checkout.aside();
  const texts = new Map(scope.files.filter(isCsharp).map((file) => [file, aside.text(file) ?? ""]));
  const isTypeArgument = (name: string) => [...texts.values()].some((text) => text.includes(`<${name}>`));
  return [...texts].flatMap(([file, text]) => {
    const lines = new LineMap(text);
    const addsOne = [...text.matchAll(DECLARATION)].some(({ 1: name = "", 2: header = "", index }) => {
      if (!scope.hasLine(file.path, lines.lineAt(index))) return false;
      const rest = scope.isNew(file.path) ? text : text.slice(index);
      return header.includes(":") || ATTRIBUTE.test(rest) || MAPS_ROUTE.test(rest) || isTypeArgument(name);
    });
    return addsOne ? [file] : [];
  });
}
