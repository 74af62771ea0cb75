/** A bus that the repository declares, known by its shape and by how its code uses it. */
import {
  calleesOf,
  contains,
  hasFullName,
  implemented,
  isSameSymbol,
  keywordOf,
  type Member,
  mentionsOf,
  overridden,
  type Parameter,
  remembered,
  type Type,
  type TypeParameter,
  type TypeSymbol,
} from "@skillwright/program";
import { callsIn } from "../call-sites.ts";
import { givesNoAnswer, isNothing, isTask } from "../member-code.ts";
import type { ProductCode } from "../product-code.ts";
import {
  argumentsOfType,
  elementOf,
  hasSameDefinition,
  isData,
  isOpen,
  isTeams,
  simpleNameOf,
  supertypesOf,
} from "../type-shapes.ts";

/** A generic interface or base class whose implementers handle messages. */
export interface Contract {
  method: Member;
  message: TypeParameter;
}

export class OwnBus {
  readonly #contracts = new Map<TypeSymbol, Contract | undefined>();
  readonly #bases = new Map<Type, boolean>();

  constructor(
    private readonly code: ProductCode,
    private readonly markers: readonly string[],
  ) {}

  contractOf(symbol: TypeSymbol): Contract | undefined {
    return remembered(this.#contracts, symbol, () => {
      const contract = contractShapeOf(symbol);
      if (!contract?.message.constraints.every(isData)) return undefined;
      if (contract.message.constraints.some(isMarker)) return contract;
      // A method that answers at once is a validator or a mapper, and one that gives a list is a search.
      const { type } = contract.method;
      const isHandling = isNothing(type) || (isTask(type) && !argumentsOfType(type).some(elementOf));
      return isHandling && (this.#isBridged(symbol, contract) || this.#isDispatched(symbol, contract))
        ? contract
        : undefined;
    });
  }

  /** Whether all that derives from a type is a message: it has a library's marker, or a contract asks for it. */
  isMessageBase(type: Type): boolean {
    return remembered(this.#bases, type, () =>
      supertypesOf(type).some(
        (base) => this.markers.some((name) => hasFullName(base, name)) || (isTeams(base) && this.#isAskedFor(base)),
      ),
    );
  }

  #isAskedFor(base: Type): boolean {
    const { program } = this.code;
    const constrained = new RegExp(String.raw`\bwhere\s+\w+\s*:[^{;]*\b${simpleNameOf(base)}\b`);
    return program
      .withClue(`base ${simpleNameOf(base)}`)
      .filter(({ text }) => constrained.test(text))
      .flatMap(({ path }) => program.file(path)?.types ?? [])
      .some(
        (symbol) =>
          contractShapeOf(symbol)?.message.constraints.some((each) => hasSameDefinition(each, base)) &&
          this.contractOf(symbol),
      );
  }

  /** It has a face without type parameters, which takes the base of all messages and hands each on under its own type. */
  #isBridged(symbol: TypeSymbol, { method, message }: Contract): boolean {
    return symbol.members.some((member) => {
      const taken = member.parameters[0]?.type;
      if (!taken || !message.constraints.some((each) => isTeams(each) && hasSameDefinition(each, taken))) return false;
      const faces = [overridden(member) ?? [], implemented(member)].flat();
      return (
        faces.some(({ owner }) => owner.typeParameters.length === 0) &&
        calleesOf(this.code.program, member).some(({ target }) => isSameSymbol(target, method))
      );
    });
  }

  /** Some code that does not know the message finds the handlers by its type. */
  #isDispatched(symbol: TypeSymbol, { method }: Contract): boolean {
    const { program, sources } = this.code;
    const onlyHandles = givesNoAnswer(method) && method.parameters.slice(1).every(({ type }) => isIncidental(type));
    const isContract = (type: Type) => hasSameDefinition(type, symbol.self);
    return mentionsOf(sources, [symbol.name]).some(({ source, offsets }) => {
      const firstArguments = offsets.flatMap(
        (at) => /^\w+\s*<\s*(\w*)/.exec(source.text.slice(at, at + 200))?.[1] ?? [],
      );
      if (firstArguments.includes("") && source.text.includes("MakeGenericType")) return true;
      const mayBeOpen = firstArguments.some((name) => name && program.withClue(`type ${name}`).length === 0);
      const file = mayBeOpen ? program.file(source.path) : undefined;
      if (!file) return false;
      const members = file.members.filter(({ owner }) => !supertypesOf(owner.self).some(isContract));
      const takesHandler = ({ typeParameters }: Member) =>
        typeParameters.some(({ constraints }) => constraints.some((each) => isContract(each) && isOpen(each)));
      // Generic code may also just hold a collaborator, which takes more than a message or gives an answer.
      const mayCall = onlyHandles || /\b(?:Get(?:Required)?Services?|Resolve\w*)\s*</.test(source.text);
      const callsHandler = ({ syntax }: Member) =>
        source.text.slice(syntax.start, syntax.end).includes(method.name) &&
        callsIn(file, [syntax.at]).some(
          ({ target, receiver }) => isSameSymbol(target, method) && receiver && isOpen(file.typeOf(receiver)),
        );
      return members.some(takesHandler) || (mayCall && members.some(callsHandler));
    });
  }
}

/** Its one method to implement takes a type parameter, perhaps in an envelope, and does not give that back. */
function contractShapeOf(symbol: TypeSymbol): Contract | undefined {
  const isAbstract = symbol.form === "interface" || symbol.modifiers.includes("abstract");
  if (!isAbstract || symbol.places.length === 0 || symbol.typeParameters.length === 0) return undefined;
  const [method, ...others] = symbol.members.filter(
    ({ form, syntax, modifiers }) =>
      form === "method" && (symbol.form === "interface" ? !hasBody(syntax) : modifiers.includes("abstract")),
  );
  const taken = method?.parameters[0]?.type;
  if (!method || !taken || others.length > 0) return undefined;
  // A package's generic type is mostly a builder, by which a class maps or configures its type argument.
  const enveloped = taken.kind === "named" && isTeams(taken) ? argumentsOfType(taken) : [];
  const message = symbol.typeParameters.find((each) => each === taken || enveloped.includes(each));
  return message && !contains(method.type, (part) => part === message) ? { method, message } : undefined;
}

function hasBody(syntax: Member["syntax"]): boolean {
  return syntax.code !== undefined || syntax.implemented !== undefined || syntax.modifiers.includes("static");
}

/** An interface with nothing in it is there only to say what its implementers are. */
function isMarker(type: Type): boolean {
  const isEmpty = (each: Type) => each.kind !== "named" || !isTeams(each) || each.symbol.members.length === 0;
  return (
    type.kind === "named" && isTeams(type) && type.symbol.form === "interface" && supertypesOf(type).every(isEmpty)
  );
}

/** The `T` of `Subscribe<T>(Action<T>)`, on a type that also has a `Publish`, whatever the two are called. */
export function subscribedBy(member: Member): TypeParameter | undefined {
  const message = callbackTypeOf(member);
  return message && methodsAround(member).some(publishedShapeOf) ? message : undefined;
}

/** The parameter of that `Publish`. */
export function publishedBy(member: Member): Parameter | undefined {
  const parameter = publishedShapeOf(member);
  return parameter && methodsAround(member).some(callbackTypeOf) ? parameter : undefined;
}

function callbackTypeOf(member: Member): TypeParameter | undefined {
  const { typeParameters, syntax, owner } = member;
  if (typeParameters.length === 0 || syntax.extension || !isOffered(member)) return undefined;
  // A builder returns itself.
  if (isOpen(member.type) || supertypesOf(owner.self).some((each) => hasSameDefinition(each, member.type)))
    return undefined;
  return typeParameters.find((message) => {
    const [callback, ...others] = member.parameters.filter(({ type }) => contains(type, (part) => part === message));
    const invoke = callback?.type.kind === "named" && callback.type.symbol.form === "delegate" && callback.type;
    if (!invoke || others.length > 0) return false;
    const result = invoke.symbol.name === "Func" ? invoke.args.at(-1) : undefined;
    const givesNothing = !result || isNothing(result) || (result !== message && result.kind === "type-parameter");
    return givesNothing && invoke.args.includes(message);
  });
}

function publishedShapeOf(member: Member): Parameter | undefined {
  if (member.syntax.extension || !isOffered(member) || !isNothing(member.type)) return undefined;
  const [message, ...others] = member.parameters.filter(({ type, isOptional }) => !isOptional && !isIncidental(type));
  if (!message || others.length > 0 || member.name === "Equals") return undefined;
  const { type } = message;
  const isAsked = () =>
    methodsAround(member).some((each) => callbackTypeOf(each)?.constraints.some((own) => hasSameDefinition(own, type)));
  const isOwn = type.kind === "type-parameter" && member.typeParameters.includes(type);
  return isOwn || keywordOf(type) === "object" || (isTeams(type) && isAsked()) ? message : undefined;
}

function isIncidental(type: Type): boolean {
  return ["System.Type", "System.String", "System.Threading.CancellationToken"].some((name) => hasFullName(type, name));
}

function isOffered({ form, owner, modifiers, places }: Member): boolean {
  const isVisible = owner.form === "interface" || modifiers.includes("public") || modifiers.includes("internal");
  return form === "method" && places.length > 0 && isVisible;
}

function methodsAround({ owner }: Member): Member[] {
  return supertypesOf(owner.self).flatMap((type) =>
    type.kind === "named" && isTeams(type) ? type.symbol.members : [],
  );
}
