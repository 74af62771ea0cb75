import { nodesIn } from "@skillwright/csharp";
import {
  type BoundFile,
  type CallSite,
  calleesOf,
  classesOf,
  contains,
  displayType,
  hasFullName,
  isSame,
  keywordOf,
  type Member,
  type NamedType,
  type Place,
  remembered,
  seenFrom,
  type Type,
  type TypeParameter,
  type TypeSymbol,
} from "@skillwright/program";
import { argumentsOf, callsIn, handlerOf, statedTypesOf } from "../call-sites.ts";
import type { Handler } from "../framework.ts";
import { bodiesOf } from "../member-code.ts";
import type { ProductCode } from "../product-code.ts";
import { argumentsOfType, hasSameDefinition, isTeams, supertypesOf } from "../type-shapes.ts";
import type { MessageEnvelope, Messaging } from "./messaging.ts";
import { switchedOnIn } from "./name-switches.ts";
import { type OwnBus, subscribedBy } from "./own-bus.ts";
import { receivedIn } from "./receivers.ts";
import { handledByUnseen, isUnseenCall, UNSEEN_SUBSCRIBER } from "./unseen-bus.ts";

export interface Consumer extends MessageEnvelope {
  handler: Handler | undefined;
  /** The type that declares the handler, with its type arguments. */
  owner: NamedType | undefined;
  /** The name of the class that consumes. */
  by: string;
  place: Place;
  isGuess: boolean;
  library?: Messaging;
  /** On a bus of the team's own: its handler interface, or the type that takes subscriptions. */
  bus?: TypeSymbol;
}

/** What a method's caller subscribes to, and where. */
interface Subscription<T extends Type> {
  type: T;
  bus: TypeSymbol;
}

/** Finds the consumers in one type or one member. */
export class Consumers {
  readonly #ofType = new Map<TypeSymbol, Consumer[]>();
  readonly #ofMember = new Map<Member, Consumer[]>();
  readonly #subscribed = new Map<Member, Subscription<TypeParameter> | undefined>();

  constructor(
    private readonly code: ProductCode,
    private readonly libraries: readonly Messaging[],
    private readonly ownBus: OwnBus,
  ) {}

  /** By the handler interfaces that it has, at any remove. An abstract class is among them. */
  ofType(symbol: TypeSymbol): Consumer[] {
    return remembered(this.#ofType, symbol, () => {
      const [place] = symbol.places;
      if (!place) return [];
      const found = supertypesOf(symbol.self).flatMap((base) => this.#handledThrough(base) ?? []);
      const distinct = found.filter(({ type }, index) => found.findIndex((each) => isSame(each.type, type)) === index);
      return distinct.map(({ method, ...rest }) => ({
        ...rest,
        ...handlerIn(symbol, rest.type, method),
        by: symbol.name,
        place,
      }));
    });
  }

  /** By a library's convention, by a subscription in it, or by a `switch` on names. */
  ofMember(file: BoundFile, member: Member): Consumer[] {
    return remembered(this.#ofMember, member, () => {
      const { program } = this.code;
      const here = { handler: member, owner: member.owner.self, by: member.owner.name, isGuess: false };
      const at = (offset: number) => ({ source: file.source, at: offset });
      const declared = this.libraries.flatMap((library) =>
        (library.conventions?.ofMember?.(member, program) ?? []).map((carried) => ({
          ...here,
          ...carried,
          handler: member.form === "method" ? member : undefined,
          library,
          place: at(member.syntax.at),
        })),
      );
      const switched = switchedOnIn(program, member);
      const received = switched.length > 0 ? [] : receivedIn(this.libraries, file, member);
      return [
        ...declared,
        ...received.map((each) => ({ ...here, type: each.type, place: at(each.at), isGuess: true })),
        ...callsIn(file, [member.syntax.at]).flatMap((call) =>
          this.#subscribedAt(call, member).map((found) => ({ ...here, place: at(call.at), ...found })),
        ),
        ...switched.map((each) => ({
          ...here,
          type: each.type,
          place: at(each.at),
        })),
      ];
    });
  }

  /** The type parameter to which a method of the team's subscribes, itself or through another. */
  subscribedBy(member: Member): Subscription<TypeParameter> | undefined {
    if (member.typeParameters.length === 0 || member.places.length === 0) return undefined;
    if (!this.#subscribed.has(member)) {
      const type = subscribedBy(member);
      this.#subscribed.set(member, undefined);
      this.#subscribed.set(member, type ? { type, bus: member.owner } : this.#passedOnBy(member));
    }
    return this.#subscribed.get(member);
  }

  #passedOnBy(member: Member): Subscription<TypeParameter> | undefined {
    const { program } = this.code;
    for (const { member: own } of bodiesOf(program, member)) {
      for (const call of calleesOf(program, own)) {
        const passes = own.typeParameters.some((each) => call.typeArguments.includes(each));
        const inner = passes ? this.#subscriptionAt(call) : undefined;
        const type = member.typeParameters.find((_, index) => own.typeParameters[index] === inner?.type);
        if (inner && type) return { type, bus: inner.bus };
      }
    }
    return undefined;
  }

  #subscriptionAt({ target, typeArguments }: CallSite): Subscription<Type> | undefined {
    const found = target && this.subscribedBy(target);
    const type = found && typeArguments[target.typeParameters.indexOf(found.type)];
    return type && { type, bus: found.bus };
  }

  #subscribedAt(call: CallSite, within: Member): (Pick<Consumer, "type" | "handler"> & Partial<Consumer>)[] {
    const { file } = call;
    const delegate = () => argumentsOf(call).flatMap(({ value }) => handlerOf(file, value) ?? [])[0];
    const own = call.typeArguments.some(isTeams) ? this.#subscriptionAt(call) : undefined;
    if (own) return [{ ...own, handler: delegate() ?? testerOf(file, within.owner, own.type) }];
    const known = this.libraries.flatMap((library) =>
      (library.conventions?.ofCall?.(call, this.code.program) ?? []).map(({ delegate: value, ...carried }) => ({
        ...carried,
        handler: value && handlerOf(file, value),
        library,
      })),
    );
    if (known.length > 0 || !isUnseenCall(call, UNSEEN_SUBSCRIBER)) return known;
    const [type, handler] = statedTypesOf(call);
    if (!type || !isTeams(type) || !(handler || delegate())) return [];
    const by = handler ? displayType(handler) : within.owner.name;
    const inClass = handler?.kind === "named" ? handlerIn(handler.symbol, type, undefined) : {};
    return [{ type, handler: delegate(), ...inClass, by, isGuess: true }];
  }

  #handledThrough(
    base: Type,
  ): (Pick<Consumer, "type" | "isGuess" | "library" | "bus"> & { method?: string }) | undefined {
    const [first] = argumentsOfType(base);
    if (!first) return undefined;
    for (const library of this.libraries) {
      const [, method] = Object.entries(library.handlers ?? {}).find(([name]) => hasFullName(base, name)) ?? [];
      const inner = library.envelopes?.some((name) => hasFullName(first, name)) ? argumentsOfType(first)[0] : undefined;
      if (method) return { type: inner ?? first, method, library, isGuess: false };
    }
    const contract = base.kind === "named" && this.ownBus.contractOf(base.symbol);
    if (contract)
      return {
        type: seenFrom(base, contract.message),
        method: contract.method.name,
        bus: base.symbol,
        isGuess: false,
      };
    const guessed = handledByUnseen(base);
    return guessed && { type: guessed, isGuess: true };
  }
}

function handlerIn(symbol: TypeSymbol, message: Type, name: string | undefined): Pick<Consumer, "handler" | "owner"> {
  const classes = classesOf(symbol);
  for (const owner of classes) {
    const handler = owner.symbol.members.find(
      (member) =>
        member.form === "method" &&
        (name ? name.split(" ").includes(member.name) : member.modifiers.includes("public")) &&
        member.parameters
          .slice(0, 1)
          .some(({ type }) => contains(seenFrom(owner, type), (part) => isSame(part, message))),
    );
    if (handler) return { handler, owner };
  }
  return { handler: undefined, owner: undefined };
}

/** A class that subscribes without a callback gets all its messages in one method, which tests their types. */
function testerOf(file: BoundFile, owner: TypeSymbol, message: Type): Member | undefined {
  const takers = file.members.filter(
    (member) =>
      member.owner === owner &&
      member.form === "method" &&
      member.parameters.some(
        ({ type }) =>
          keywordOf(type) === "object" ||
          supertypesOf(message)
            .slice(1)
            .some((base) => hasSameDefinition(base, type)),
      ),
  );
  const isTest = (member: Member) => {
    const nodes = (file.codeOf(member)?.bodies ?? []).flatMap(({ body }) => nodesIn(body));
    return (
      nodes.some(({ kind }) => kind === "is" || kind === "switch") &&
      file
        .references([member.syntax.at])
        .some(({ meaning }) => meaning.kind === "type" && hasSameDefinition(meaning.self, message))
    );
  };
  return takers.find(isTest) ?? takers.find(({ modifiers }) => modifiers.includes("override"));
}
