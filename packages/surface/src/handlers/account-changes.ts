/** Changes that hand an account to the caller. Signing in and registering make none of them. */
import { type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import type { BoundFile } from "@skillwright/program";
import { meaningOf, originOf } from "../call-sites.ts";
import { receiverOf } from "../trace/acts.ts";
import { placeIn } from "../trace/step-tree.ts";
import type { HandlerOutcome } from "../trace/tracer.ts";
import { simpleNameOf, supertypesOf } from "../type-shapes.ts";
import { hasWords } from "../words.ts";
import { type DataChange, isFar } from "./changes.ts";
import type { HandlerInput } from "./inputs.ts";

/** The gravest first. `password` and `roles` are those of an account that exists. */
const KINDS = ["password", "roles", "account with roles"] as const;
type Kind = (typeof KINDS)[number];

const isAccount = hasWords("User|Account|Member|Customer");
const isStoredPassword = (name: string) => /^(?:Hashed)?Password(?:Hash)?$/.test(name);

export function isAccountChange(change: DataChange | undefined): boolean {
  return KINDS.some((kind) => kind === change?.kind);
}

export function accountChangeOf({ steps, effects }: HandlerOutcome, input: HandlerInput): DataChange | undefined {
  if (input.isEmpty || input.hasProof || !(input.hasPassword || effects.length > 0)) return undefined;
  const code = steps
    .filter((step) => !isFar(step, step.isPossible))
    .flatMap((step) =>
      step.routine.code
        .flatMap((root) => nodesIn(root))
        .map((node) => ({ step, node, called: managerCallIn(step.routine.file, node) })),
    );
  const calls = (method: string) => code.some(({ called }) => called === method);
  const adds = effects.some(({ operation }) => operation === "insert");
  const updates = effects.some(({ operation }) => operation === "update");
  // A token that the same code makes proves nothing.
  const resets = (called: string) =>
    (called === "ResetPassword" && calls("GeneratePasswordResetToken")) ||
    (called === "AddPassword" && calls("RemovePassword"));

  const kindAt = (file: BoundFile, node: CodeNode, called: string): Kind | undefined => {
    if (node.kind === "call" && /^(?:AddTo|RemoveFrom)Roles?$/.test(called)) {
      if (!calls("Create")) return input.hasRole || input.hasIds || !input.hasPassword ? "roles" : undefined;
      return input.hasRole && !isFixed(file, node.args[1]?.value) ? "account with roles" : undefined;
    }
    if (!input.hasPassword || calls("Create")) return undefined;
    const isPicked = input.hasId || (updates && !adds);
    const stores = isPicked && node.kind === "assignment" && isPasswordOfAccount(file, node.left, input);
    return stores || resets(called) ? "password" : undefined;
  };
  const found = code.flatMap(({ step, node, called }) => {
    const kind = kindAt(step.routine.file, node, called);
    return kind && "start" in node
      ? { kind, name: undefined, ...placeIn(step.routine, node.start), step, isRemote: false }
      : [];
  });
  return found.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))[0];
}

/** The method of Identity's `UserManager` that is called, without `Async`. */
function managerCallIn(file: BoundFile, node: CodeNode): string {
  if (node.kind !== "call") return "";
  const [receiver, name = ""] = [receiverOf(node.callee), lastNameOf(node.callee)?.name];
  const isManager =
    receiver &&
    /^Create|Password|Role/.test(name) &&
    supertypesOf(file.typeOf(receiver)).some((type) => simpleNameOf(type) === "UserManager");
  return isManager ? name.replace(/Async$/, "") : "";
}

function isFixed(file: BoundFile, role: Expression | undefined): boolean {
  const origin = role && originOf(file, role);
  const meaning = origin && meaningOf(file, origin);
  return origin?.kind === "literal" || (meaning?.kind === "member" && meaning.isStatic);
}

/** `user.Password`, where the user is neither new nor the request itself. */
function isPasswordOfAccount(file: BoundFile, target: Expression, { models }: HandlerInput): boolean {
  const holder = isStoredPassword(lastNameOf(target)?.name ?? "") ? receiverOf(target) : undefined;
  if (!holder || originOf(file, holder).kind === "new") return false;
  const name = simpleNameOf(file.typeOf(holder));
  return isAccount(name) && !models.includes(name);
}
