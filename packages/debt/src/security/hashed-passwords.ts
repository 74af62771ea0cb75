import { type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import {
  type BoundFile,
  implemented,
  isSameSymbol,
  type Member,
  mentionsOf,
  type Program,
  sourcesThatSee,
} from "@skillwright/program";
import type { BoundCode } from "../smells/smell-rule.ts";
import { memberAround, nodesAround } from "./code-around.ts";
import { inWords } from "./words.ts";

const PASSWORD = /\b(?:password|passwd|pwd)$/;
const STORED_PASSWORD = /\b(?:password|passwd|pwd)(?: hash)?$/;
const MAY_NAME_PASSWORD = /passw|pwd/i;
const HASHES = /^(?:ComputeHash|(?:Try)?HashData|GetBytes)$/;
/** How much of the text around a helper's name is searched before the call is bound. */
const NEAR = 160;
const MAX_HELPERS = 3;

interface HashedPassword {
  /** Which password it is, in words for a message. */
  words: string;
  /** The hash is put in an object's password, and not only compared or sent. */
  isStored: boolean;
}

/** A password that reaches the hash at an offset. An algorithm that a field holds is followed to the field's users. */
export function passwordHashedAt({ program, file }: BoundCode, at: number): HashedPassword | undefined {
  const holder = memberAround(file, at);
  const uses =
    holder?.form === "field" ? mentionsOf([file.source], [holder.name]).flatMap(({ offsets }) => offsets) : [at];
  let first: HashedPassword | undefined;
  for (const use of uses)
    for (const found of hashedAround(program, file, use)) {
      if (found.isStored) return found;
      first ??= found;
    }
  return first;
}

function* hashedAround(program: Program, file: BoundFile, at: number): Generator<HashedPassword> {
  const hashed = nodesAround(file, at).flatMap((node) =>
    node.kind === "call" && HASHES.test(lastNameOf(node.callee)?.name ?? "") ? node.args.map(({ value }) => value) : [],
  );
  const member = memberAround(file, at);
  const words = passwordAmong(hashed);
  if (words) yield { words, isStored: isStoredAt(file, at) };
  if (member) yield* passedTo(program, file, member, MAX_HELPERS);
}

function* passedTo(program: Program, home: BoundFile, helper: Member, levels: number): Generator<HashedPassword> {
  if (helper.form !== "method" || helper.parameters.length === 0 || levels === 0) return;
  const targets = [helper, ...implemented(helper)];
  for (const { source, offsets } of mentionsOf(sourcesThatSee(program, helper), [helper.name])) {
    // In the helper's own file, another helper may hand the password on under any name.
    const isHome = source.path === home.path;
    const likely = offsets.filter(
      (at) => isHome || MAY_NAME_PASSWORD.test(source.text.slice(Math.max(0, at - NEAR), at + NEAR)),
    );
    const file = likely.length > 0 ? program.file(source.path) : undefined;
    if (!file || file.project?.kind === "test") continue;
    for (const { target, args, within } of file.calls(likely)) {
      if (within?.kind !== "member" || !targets.some((each) => isSameSymbol(target, each))) continue;
      const name = passwordAmong(args.map(({ value }) => value));
      const isStored = args.some(({ value }) => isStoredAt(file, value.start));
      if (name) yield { words: `${name}, which ${within.owner.name}.${within.name} passes`, isStored };
      if (isHome || name) yield* passedTo(program, file, within, levels - 1);
    }
  }
}

function isStoredAt(file: BoundFile, at: number): boolean {
  return nodesAround(file, at).some(
    (node) =>
      node.kind === "assignment" &&
      node.left.kind === "access" &&
      node.right.start <= at &&
      at < node.right.end &&
      STORED_PASSWORD.test(inWords(node.left.name.name)),
  );
}

function passwordAmong(values: readonly Expression[]): string | undefined {
  const names = values.flatMap((value) => nodesIn(value)).flatMap((node) => (node.kind === "name" ? node.name : []));
  return names.find((name) => PASSWORD.test(inWords(name)));
}
