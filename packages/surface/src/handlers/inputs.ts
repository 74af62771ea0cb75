/** What a caller hands to a handler. */
import { type CodeNode, nodesIn } from "@skillwright/csharp";
import { attributesOf, resolveType, type Type } from "@skillwright/program";
import { lineageOf } from "../attributes.ts";
import { nameOf } from "../authorization/metadata.ts";
import { originOf } from "../call-sites.ts";
import type { Routine } from "../trace/routine.ts";
import { elementOf, isData, isKindOf, simpleNameOf } from "../type-shapes.ts";
import { hasWords } from "../words.ts";
import { isAmount } from "./stakes.ts";

const FILES = new Set(["IFormFile", "IFormFileCollection", "HttpPostedFile", "HttpPostedFileBase", "MultipartReader"]);
const REQUEST = new Set([
  "ModelState",
  "Request",
  "RouteData",
  "TryValidateModel",
  "TryUpdateModel",
  "TryUpdateModelAsync",
]);
const MAX_NESTING = 2;
const isPassword = hasWords("Password|Pwd|Pw");
const isRecovery = hasWords(
  "(?:Forgot|Forgotten|Lost|Recover) Password|Password Recovery|(?:Request|Send) Password Reset",
);
const isRole = hasWords("Roles?");
const isProof = hasWords(
  "Token|Secret|Otp|Pin|Answer|(?:Old|Current) Password|^(?:(?:Reset|Verification|Sms) )?(?:Code|Key)$",
);
const isAddress = hasWords("Email|E Mail|Phone");

/** A parameter, a bound property of a page, or a property of one of them. */
interface Field {
  name: string;
  type: Type;
}

export interface HandlerInput {
  isEmpty: boolean;
  /** The simple names of the types of its parameters. */
  models: string[];
  /** A parameter of the route, or something called just `id`, picks an existing record. */
  hasId: boolean;
  /** Also one such as `OrderId` or `ImageIds`. */
  hasIds: boolean;
  hasPassword: boolean;
  hasRole: boolean;
  /** A token, a code or the old password, by which a caller may show that an account is theirs. */
  hasProof: boolean;
  /** An e-mail address or a phone number, as the forms for visitors ask for. */
  hasContact: boolean;
  /** It is told nothing else. */
  isOnlyContact: boolean;
  hasFile: boolean;
  /** By its name or its route, it is for someone who has forgotten a password. */
  isForRecovery: boolean;
}

export function inputOf(routine: Routine, route: string): HandlerInput {
  const given = givenTo(routine);
  const fields = given.flatMap((field) => withParts(field, 0));
  const leaves = fields.filter(({ type }) => propertiesOf(type).length === 0);
  const inRoute = Array.from(route.toLowerCase().matchAll(/\{(\w+)/g), ([, name]) => name);
  const used = routine.code.flatMap((root) => nodesIn(root));
  const isFile = (type: Type) => FILES.has(simpleNameOf(elementOf(type) ?? type)) || FILES.has(simpleNameOf(type));
  return {
    isEmpty: given.length === 0 && !used.some(readsRequest),
    models: given.map(({ type }) => simpleNameOf(type)),
    hasId: fields.some(({ name }) => ["id", ...inRoute].includes(name.toLowerCase())),
    hasPassword: leaves.some(({ name }) => isPassword(name)),
    hasIds: fields.some(({ name }) => /(?:^id|Id|ID)s?$/.test(name)),
    hasRole: fields.some(({ name }) => isRole(name)),
    hasProof: leaves.some(({ name, type }) => isProof(name) && simpleNameOf(type) !== "Boolean"),
    hasContact: fields.some(({ name }) => isAddress(name)),
    isOnlyContact: leaves.length > 0 && leaves.every(({ name }) => isAddress(name)),
    isForRecovery: isRecovery(routine.name) || isRecovery(route),
    hasFile:
      fields.some(({ type }) => isFile(type)) ||
      (used.some(readsRequest) && used.some((node) => node.kind === "name" && node.name === "Files")),
  };
}

/** The names of the `decimal` values that the caller sends, also in the items of a list. */
export function amountsGivenTo(routine: Routine): string[] {
  const fields = givenTo(routine).flatMap((field) => withParts(field, 0));
  const inItems = fields.flatMap(({ type }) => propertiesOf(elementOf(type) ?? type));
  return [...new Set([...fields, ...inItems].flatMap(({ name, type }) => (isAmount(type) ? name : [])))];
}

/** Whether the value of some of a handler's code can differ with what the caller sends. */
export function dependsOnInput(routine: Routine, code: CodeNode): boolean {
  const { file } = routine;
  const given = new Set(givenTo(routine).map(({ name }) => name));
  return nodesIn(code).some((node) => {
    if (node.kind !== "name") return false;
    const meaning = file.meaningAt(node.start);
    if (readsRequest(node) || given.has(node.name)) return true;
    if (meaning?.kind !== "local" || meaning.at < routine.start || meaning.at > routine.end) return false;
    const origin = originOf(file, node);
    if (origin !== node) return dependsOnInput(routine, origin);
    // A variable that is filled later may hold anything. A service is a parameter, and a lambda's own is inside the code.
    return (
      !parametersOf(routine).some(({ name }) => name === node.name) && !("start" in code && meaning.at >= code.start)
    );
  });
}

function readsRequest(node: CodeNode): boolean {
  return node.kind === "name" && REQUEST.has(node.name);
}

function givenTo(routine: Routine): Field[] {
  const bound = lineageOf(routine.member.owner)
    .flatMap(({ members }) => members)
    .filter(
      (member) =>
        member.form === "property" && attributesOf(member).some(({ type }) => nameOf(type) === "BindProperty"),
    );
  return [...parametersOf(routine).filter(({ type }) => !isService(type)), ...bound];
}

function parametersOf({ lambda, member, form }: Routine): readonly Field[] {
  if (form === "member") return member.parameters;
  return (lambda?.parameters ?? []).flatMap(({ name, type }) =>
    type ? { name, type: resolveType(type, member.scope) } : [],
  );
}

/** What the container or the framework fills in. */
function isService(type: Type): boolean {
  const name = simpleNameOf(type);
  if (FILES.has(name) || elementOf(type)) return false;
  if (type.kind === "missing") return /^I[A-Z][a-z]/.test(name) || name === "ServerCallContext";
  if (type.kind !== "named") return false;
  if (type.symbol.form === "interface" || isKindOf(type, "System.Threading.CancellationToken")) return true;
  return (
    isKindOf(type, "Microsoft.EntityFrameworkCore.DbContext") ||
    (type.symbol.places.length > 0 && !isData(type) && propertiesOf(type).length === 0)
  );
}

function withParts(field: Field, depth: number): Field[] {
  const parts = depth < MAX_NESTING ? propertiesOf(field.type) : [];
  return [field, ...parts.flatMap((part) => withParts(part, depth + 1))];
}

export function propertiesOf(type: Type): Field[] {
  const owners = type.kind === "named" ? lineageOf(type.symbol) : [];
  return owners.flatMap(({ members }) => members.filter(({ form, isStatic }) => form === "property" && !isStatic));
}
