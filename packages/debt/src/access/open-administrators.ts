/** Code that makes an administrator with a password from the request, and asks nothing first. */
import { type Expression, lastNameOf } from "@skillwright/csharp";
import type { BoundFile, Program } from "@skillwright/program";
import { conditionsAround, nodesAround, textOf } from "../security/code-around.ts";
import { Origins } from "../security/origins.ts";
import type { ValueOrigin } from "../security/value-origin.ts";
import { inWords } from "../security/words.ts";

const ADMINISTRATOR = /\badmin(?:istrator)?s?\b/;
/** A visitor with a well-formed request passes these. */
const ANYONE_PASSES = /^[\w.]+\.(?:Succeeded|IsValid)$|^await [\w.]+\.(?:IsInRole|RoleExists)Async\([^()]*\)$/;
const LOOKS_UP_ACCOUNT = /\.FindBy(?:Name|Email)Async\(/;

/** Where the password comes from of the account that the grant at an offset makes an administrator. */
export function passwordsOfAdministrator(
  program: Program,
  file: BoundFile,
  at: number,
  role: Expression,
): ValueOrigin[] {
  const origins = (value: Expression | undefined) => new Origins(program, "private methods").of(file, value);
  const [name, ...others] = origins(role);
  if (name?.kind !== "text" || others.length > 0 || !ADMINISTRATOR.test(inWords(name.text))) return [];
  if (!conditionsAround(file, at).every(({ test }) => anyonePasses(file, test))) return [];
  return nodesAround(file, at).flatMap((node) =>
    node.kind === "call" && node.start < at && lastNameOf(node.callee)?.name === "CreateAsync"
      ? origins(node.args[1]?.value)
      : [],
  );
}

/** Whether the name is taken counts too, since the visitor picks another. */
function anyonePasses(file: BoundFile, test: Expression): boolean {
  const tested = /^(\w+) (?:[!=]=|is(?: not)?) null$/.test(textOf(file, test)) && file.meaningAt(test.start);
  const start = tested && tested.kind === "local" ? file.startOf(tested) : undefined;
  return typeof start === "object"
    ? LOOKS_UP_ACCOUNT.test(textOf(file, start)) && !textOf(file, start).includes('"')
    : ANYONE_PASSES.test(textOf(file, test));
}
