// Runs each kind of rule before and after a change, on only the code that the change could affect.
import { type Breach, breachesOf, type Policy } from "@skillwright/findings";
import { notUnderstood, productCodeOf } from "@skillwright/surface";
import { Tracer } from "@skillwright/surface/handlers";
import { count, some } from "@skillwright/tool-kit";
import { titleOf } from "../access/endpoints.ts";
import { CHANGE_RULES } from "../rules/change.ts";
import { affectedBy, traceChange } from "./affected.ts";
import { alteredEndpoints, touchesConstructors, touchesContracts, touchesProduct, touchesSetUp } from "./bearing.ts";
import type { ChangeFacts } from "./change-facts.ts";
import type { ChangedCode } from "./changed-code.ts";
import { compareBuilds } from "./compare/build.ts";
import { type ConventionCheck, compareConventions } from "./compare/conventions.ts";
import { compareCopies, compareFiles, compareProjects } from "./compare/files.ts";
import { compareEndpoints, compareRegistrations, compareSystems } from "./compare/surface.ts";
import type { Comparison } from "./comparison.ts";
import type { Affected } from "./schema.ts";

const UNTRACED = {
  traced: { reaches: [], isCut: true },
  altered: { before: [], after: [] },
  setsUp: true,
  altersSurface: true,
};

export async function examine(
  change: ChangeFacts,
  code: ChangedCode,
  conventions: { check: ConventionCheck; policy: Policy },
): Promise<{ comparison: Comparison; affected: Affected }> {
  const { gaps } = change;
  const { traced, altered, setsUp, altersSurface } =
    (await gaps.attempt("The search for what is affected", () => follow(change, code))) ?? UNTRACED;
  const affected = await affectedBy(change, traced, altered);
  const endpointFiles = new Set([...affected.endpoints, ...altered.before].map(({ path }) => path));
  const parts: [string, () => Promise<Comparison>, isNeeded?: boolean][] = [
    ["The check of the changed files", () => compareFiles(change, code)],
    ["The check of conventions", () => compareConventions(change, conventions.check, conventions.policy)],
    ["The search for copies", () => compareCopies(change)],
    ["The check of whole projects", () => compareProjects(change)],
    ["The package audit", () => compareBuilds(change)],
    ["The check of endpoints", () => compareEndpoints(change, endpointFiles)],
    ["The check of registrations", () => compareRegistrations(change), setsUp || touchesConstructors(code)],
    ["The map of the services", () => compareSystems(change, code), altersSurface],
  ];
  const comparisons: Comparison[] = [];
  for (const [part, compare, isNeeded = true] of parts) {
    const found = isNeeded && change.files.length > 0 && (await gaps.attempt(part, compare));
    if (found) comparisons.push(found);
  }
  const own: Breach[][] = [];
  const facts = { ...change, code, mayAlterServices: altersSurface };
  for (const rule of CHANGE_RULES) {
    const hits = await gaps.attempt(`The rule ${rule.id}`, async () => rule.check(facts), [rule]);
    own.push(breachesOf(rule, hits ?? []));
  }
  const comparison = {
    before: comparisons.flatMap(({ before }) => before),
    after: [...comparisons.flatMap(({ after }) => after), ...own.flat()],
  };
  return { comparison, affected };
}

async function follow(change: ChangeFacts, code: ChangedCode) {
  const { after, gaps } = change;
  const isOfProduct = touchesProduct(change, code);
  if (!isOfProduct && code.edited.after.length === 0)
    return { ...UNTRACED, traced: { reaches: [], isCut: false }, setsUp: false, altersSurface: false };
  const product = await after.code();
  const tracer = new Tracer(product, isOfProduct ? after.entryPoints : async () => []);
  const traced = await traceChange(change, code, tracer);
  if (!isOfProduct) return { ...UNTRACED, traced, setsUp: false, altersSurface: false };

  const altered = await alteredEndpoints(change);
  const setsUp = touchesSetUp(change, code);
  const altersSurface =
    setsUp || altered.before.length + altered.after.length > 0 || (await touchesContracts(change, code, tracer));
  const unknown = altered.after.filter(({ authorization }) => authorization === "unknown");
  if (unknown.length > 0)
    gaps.add(
      `The authorization of ${count(unknown.length, "changed endpoint")} could not be told: ${some(unknown.map(titleOf), 3)}.`,
    );
  if (altersSurface) {
    const changed = change.files.flatMap((file) => (product.program.source(file.path) && file.after) || []);
    for (const sentence of notUnderstood(productCodeOf(after.checkout, product.program, changed))) gaps.add(sentence);
  }
  return { traced, altered, setsUp, altersSurface };
}
