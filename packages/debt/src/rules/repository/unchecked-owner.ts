import { defineRule } from "@skillwright/findings/rule";
import type { Program } from "@skillwright/program";
import type { Endpoint } from "@skillwright/surface";
import {
  mainChangeOf,
  mayCheckOwner,
  type OwnedRecord,
  readsCaller,
  recordPickedBy,
} from "@skillwright/surface/handlers";
import { type Operation, onlyReads, placeOf, type Served, servedBy, titleOf } from "../../access/endpoints.ts";
import { at } from "../../access/wording.ts";
import type { DebtHit, RepositoryRule } from "../../repository-rule.ts";

const DEPTH = 4;

export const uncheckedOwner = defineRule<RepositoryRule>({
  id: "unchecked-owner",
  severity: "high",
  confidence: "review",
  equivalents: [],
  restsOn: ["csharp"],
  isKept: true,
  silencedOnlyBy: "its id or an equivalent",
  cwe: 639,
  reports:
    "An endpoint for any signed-in user that loads a record by an id in its route or its parameters, with no regard to who asks. The record must have an owner for whom another endpoint lists it, or be an account that the endpoint changes. Endpoints for a role or a special policy are left alone.",
  why: "A user who tries other ids gets, or changes, other people's records.",
  fix: "Compare the record's owner with the signed-in user.",
  async check(facts) {
    const [served, program] = [await servedBy(facts), await facts.program()];
    const hits: DebtHit[] = [];
    for (const operation of served.operations) {
      const { endpoint, handler } = operation;
      const record =
        handler && isForEveryUser(endpoint, served.endpoints) && recordPickedBy(program, endpoint, handler);
      if (!record || (!record.owner && onlyReads(endpoint))) continue;
      // Most handlers show their check at once, which spares the trace.
      if (mayCheckOwner(program, await served.tracer.outcomeOf(handler, 0), record)) continue;
      const outcome = await served.tracer.outcomeOf(handler, DEPTH);
      const read = outcome.effects.find(({ kind, name }) => kind === "database-read" && isTableOf(name, record));
      if (!read || mayCheckOwner(program, outcome, record)) continue;
      const changes = mainChangeOf(outcome)?.name === record.name;
      const lists = record.owner ? await listsOf(program, served, operation, record) : [];
      const list = lists.find(({ isOwn }) => isOwn)?.endpoint;
      // What every user may list is no secret, as with the posts of a forum.
      const isShared = lists.some(({ isOwn }) => !isOwn);
      if ((record.owner && !list) || (!changes && (isShared || !record.owner))) continue;
      const contrast = list ? `, although ${titleOf(list)} reads them for the caller` : "";
      hits.push({
        ...placeOf(operation),
        severity: record.owner ? "high" : "medium",
        message: `${titleOf(endpoint)} ${changes ? "changes" : "loads"} any ${record.name} by its ${record.id} (${at(read)}), with no regard to who asks${contrast}.`,
        fix: record.owner
          ? `In \`${endpoint.handler}\`, answer 404 unless \`${record.name}.${record.owner}\` is the signed-in user's.`
          : `In \`${endpoint.handler}\`, refuse unless \`${record.id}\` is the signed-in user's own, or require an administrator.`,
      });
    }
    return hits;
  },
});

/** A policy that all of a project's guarded endpoints share, such as an API's scope, sets no user apart. */
function isForEveryUser({ authorization, policies, project }: Endpoint, all: readonly Endpoint[]): boolean {
  const isCommon = (policy: string) =>
    !policy.startsWith("roles ") &&
    all.every(
      (each) => each.project !== project || each.authorization !== "required" || each.policies.includes(policy),
    );
  return authorization === "required" && policies.every(isCommon);
}

/** The endpoints through which any user lists such records: their own, or everybody's. */
async function listsOf(
  program: Program,
  { operations, endpoints, tracer }: Served,
  beside: Operation,
  record: OwnedRecord,
) {
  const lists: { endpoint: Endpoint; isOwn: boolean }[] = [];
  for (const { endpoint, handler } of operations) {
    const { path, route, project, method, authorization } = endpoint;
    const isNear = path === beside.endpoint.path || route.toLowerCase().includes(record.name.toLowerCase());
    const isList =
      ["GET", "ANY"].includes(method) && endpoint !== beside.endpoint && !/\{(?!version\b)[^?}]*\}/.test(route);
    const isForAll = authorization !== "required" || isForEveryUser(endpoint, endpoints);
    if (!isNear || !isList || !isForAll || project !== beside.endpoint.project) continue;
    if (handler && recordPickedBy(program, endpoint, handler)) continue;
    const outcome = await tracer.outcomeOf(handler, DEPTH);
    if (outcome.effects.some(({ name }) => isTableOf(name, record)))
      lists.push({ endpoint, isOwn: readsCaller(outcome) });
  }
  return lists;
}

/** SQL has `sales.Orders` for the entity `Order`. */
function isTableOf(table: string, { name }: OwnedRecord): boolean {
  return [name, `${name}s`].some((each) => each.toLowerCase() === table.split(".").at(-1)?.toLowerCase());
}
