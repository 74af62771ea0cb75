/** What a call says, also when its method is in a package that we cannot see. */

import {
  type ArgumentSyntax,
  type Creation,
  type Expression,
  type Invocation,
  lastNameOf,
  type Name,
  type Span,
} from "@skillwright/csharp";
import {
  type BoundFile,
  type CallSite,
  type Meaning,
  mentionsOf,
  type ProgramSource,
  resolveType,
  type Type,
  UNKNOWN,
  valuesOf,
} from "@skillwright/program";
import type { Handler } from "./member-code.ts";
import type { ProductCode } from "./product-code.ts";
import { isKindOf, simpleNameOf, supertypesOf, upperBoundsOf } from "./type-shapes.ts";

/** The calls of methods with some names. Only the members that hold one of them are bound. */
export function callsNamed(
  { program, sources }: Pick<ProductCode, "program"> & { sources: readonly ProgramSource[] },
  names: readonly string[],
): CallSite[] {
  if (names.length === 0) return [];
  return mentionsOf(sources, names).flatMap(({ source, offsets }) => {
    const called = offsets.filter((at) => /^@?\w+\s*[(<]/.test(source.text.slice(at, at + 200)));
    const file = called.length > 0 ? program.file(source.path) : undefined;
    return file
      ? callsIn(file, called).filter(
          ({ at, site }) => called.includes(at) || called.includes(createdNameOf(site)?.start ?? -1),
        )
      : [];
  });
}

/** The calls of methods of these names that the repository does not declare. */
export function outsideCallsOf(code: Pick<ProductCode, "program" | "sources">, names: readonly string[]): CallSite[] {
  return callsNamed(code, names).filter(({ target }) => !target?.places.length);
}

/** Those of the members that hold one of the offsets, in the order of the text. */
export function callsIn(file: BoundFile, offsets: readonly number[]): CallSite[] {
  return file
    .calls(offsets)
    .map((call) => ({ ...call, file }))
    .sort((a, b) => a.at - b.at);
}

export function callAt(file: BoundFile, expression: Expression | undefined): CallSite | undefined {
  const call = expression && file.callOf(expression);
  return call && { within: undefined, ...call, file };
}

/** For a constructor, the type's. Empty for an indexer. */
export function calledName({ site }: CallSite): string {
  return (isInvocation(site) ? lastNameOf(site.callee) : createdNameOf(site))?.name ?? "";
}

/** As they are written, so without the receiver of an extension method. */
export function argumentsOf({ site }: CallSite): readonly ArgumentSyntax[] {
  return isInvocation(site) || isCreation(site) ? site.args : [];
}

export function statedTypesOf(call: CallSite): Type[] {
  const written = isInvocation(call.site) ? (lastNameOf(call.site.callee)?.typeArguments ?? []) : [];
  if (written.length === call.typeArguments.length) return [...call.typeArguments];
  const scope = scopeOf(call);
  return written.map((type) => (scope ? resolveType(type, scope) : UNKNOWN));
}

/** The `T` of an argument that is `typeof(T)`. */
export function typeNamedBy(call: CallSite, value: Expression | undefined): Type | undefined {
  const origin = value && originOf(call.file, value);
  const scope = scopeOf(call);
  return origin?.kind === "typeof" && scope ? resolveType(origin.type, scope) : undefined;
}

/** For a call with nothing before the dot, the type around it. */
export function receiverTypeOf({ file, receiver, within }: CallSite): Type {
  if (receiver) return file.typeOf(receiver);
  return (within?.kind === "member" ? within.owner : within)?.self ?? UNKNOWN;
}

export function isCalledOn(call: CallSite, fullNames: readonly string[]): boolean {
  return upperBoundsOf(receiverTypeOf(call)).some((type) => isKindOf(type, ...fullNames));
}

/** Only Entity Framework's tools run it. */
export function isForMigrations({ within }: CallSite): boolean {
  const type = within?.kind === "member" ? within.owner : within;
  return supertypesOf(type?.self ?? UNKNOWN).some((each) => simpleNameOf(each) === "IDesignTimeDbContextFactory");
}

export function meaningOf(file: BoundFile, expression: Expression | undefined): Meaning | undefined {
  const name = expression && lastNameOf(expression);
  return name && file.meaningAt(name.start);
}

/** For a local, what it starts with. */
export function originOf(file: BoundFile, expression: Expression): Expression {
  const meaning = expression.kind === "name" ? meaningOf(file, expression) : undefined;
  const start = meaning?.kind === "local" ? file.startOf(meaning) : undefined;
  return typeof start === "object" && start.end <= expression.start ? originOf(file, start) : expression;
}

/** The string that an expression always is. */
export function textOf(
  { program }: Pick<ProductCode, "program">,
  file: BoundFile,
  expression: Expression | undefined,
): string | undefined {
  const [only, ...others] = expression ? valuesOf(program, file, expression) : [];
  return typeof only === "string" && others.length === 0 ? only : undefined;
}

/** The code that a delegate runs. */
export function handlerOf(file: BoundFile, delegate: Expression): Handler | undefined {
  const origin = originOf(file, delegate);
  if (origin.kind === "lambda") return { kind: "lambda", lambda: origin, file };
  if (origin.kind === "new" && origin.args.length === 1)
    return origin.args.map(({ value }) => handlerOf(file, value))[0];
  const meaning = meaningOf(file, origin);
  return meaning?.kind === "member" && (meaning.form === "method" || meaning.form === "function") ? meaning : undefined;
}

function scopeOf({ within, file, at }: CallSite) {
  const around = within ?? file.members.find(({ syntax }) => syntax.start <= at && at < syntax.end);
  return around?.kind === "member" ? around.scope : around?.parts[0]?.inside;
}

function createdNameOf(site: Span): Name | undefined {
  return isCreation(site) ? lastNameOf(site.type) : undefined;
}

function isCreation(site: Span): site is Creation {
  return "kind" in site && site.kind === "new";
}

function isInvocation(site: Span): site is Invocation {
  return "callee" in site;
}
