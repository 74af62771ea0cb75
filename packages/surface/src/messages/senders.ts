import type { Expression } from "@skillwright/csharp";
import {
  type CallSite,
  calleesOf,
  isOpaque,
  isSameSymbol,
  keywordOf,
  type Member,
  mentionsOf,
  type Parameter,
  type Type,
} from "@skillwright/program";
import {
  argumentsOf,
  calledName,
  callsIn,
  isCalledOn,
  meaningOf,
  receiverTypeOf,
  statedTypesOf,
  textOf,
} from "../call-sites.ts";
import { bodiesOf, isNothing } from "../member-code.ts";
import type { ProductCode } from "../product-code.ts";
import { argumentsOfType, elementOf, isData, isTeams } from "../type-shapes.ts";
import { findsHandlers, letsGo } from "./disposal.ts";
import type { MessageEnvelope, Messaging, Sender } from "./messaging.ts";
import { type OwnBus, publishedBy } from "./own-bus.ts";
import { addedBy, itemOf, type Payload, type Payloads } from "./payloads.ts";
import { isUnseenCall, suitsUnseenSender, UNSEEN_SENDER } from "./unseen-bus.ts";

export interface Sent extends MessageEnvelope, Payload {
  isGuess: boolean;
  /** The team's own method that passes it on. */
  through?: Member;
  /** It is handed to a mediator, or put in an entity's list of events. */
  isInProcess?: boolean | undefined;
  isReply?: boolean | undefined;
}

export interface Send extends Sent, Pick<CallSite, "file" | "at" | "within"> {}

type Passage = Pick<Sent, "isGuess" | "topic" | "isInProcess">;
type Filter = (payload: Payload) => boolean;

const CERTAIN: Passage = { isGuess: false };
/** The team's own code finds the handlers and calls them. */
const DISPATCHED: Passage = { isGuess: false, isInProcess: true };

/** Tells whether a call sends a message: to a library, or to a method of the team's that passes it on. */
export class Senders {
  readonly #passages = new Map<Parameter, Passage | undefined>();
  readonly #sentLists = new Map<Member, boolean>();

  constructor(
    private readonly code: ProductCode,
    private readonly libraries: readonly Messaging[],
    private readonly ownBus: OwnBus,
    private readonly payloads: Payloads,
    private readonly isConsumed: (type: Type) => boolean,
  ) {}

  at(call: CallSite, isWanted: Filter = () => true): Sent[] {
    if (call.target?.places.length) return this.#toOwn(call, call.target, isWanted);
    if (this.libraries.some(({ topology }) => topology?.isSetUp(call))) return [];
    return (this.#toLibrary(call) ?? this.#raised(call) ?? this.#toUnseen(call)).filter(isWanted);
  }

  #toOwn({ file, args }: CallSite, target: Member, isWanted: Filter): Sent[] {
    return args.flatMap(({ parameter, value }) => {
      if (!parameter || target.form !== "method" || !this.#mayCarry(itemOf(parameter.type))) return [];
      const payloads = this.payloads.of(file, value).filter((each) => mayBeMessage(each.type) && isWanted(each));
      const passage = payloads.length > 0 && this.#passageOf(target, parameter);
      if (passage) return payloads.map((payload) => ({ ...payload, ...passage, through: target }));
      const marked = payloads.filter(({ type, isGeneral }) => !isGeneral && this.ownBus.isMessageBase(type));
      return marked.length > 0 && this.#isOutbox(target, parameter)
        ? marked.map((payload) => ({ ...payload, isGuess: true, through: target }))
        : [];
    });
  }

  /** It takes one value of any type and stores it, so only what it is given can show that this is a message. */
  #isOutbox(member: Member, parameter: Parameter): boolean {
    return (
      member.parameters[0] === parameter &&
      isNothing(member.type) &&
      UNSEEN_SENDER.test(member.name) &&
      bodiesOf(this.code.program, member).some((body) => letsGo(this.code.program, this.payloads, body, 0))
    );
  }

  #toLibrary(call: CallSite): Sent[] | undefined {
    const name = calledName(call);
    const named = this.libraries.flatMap(({ senders = [] }) => senders.filter(({ methods }) => methods.includes(name)));
    const sender = named.find(({ on }) => isCalledOn(call, on));
    if (sender) return this.#sentBy(call, sender, false);
    if (named.length === 0 || receiverTypeOf(call).kind !== "unknown") return undefined;
    return named
      .map((each) => this.#sentBy(call, each, true).filter(({ type }) => this.#isLikelyFor(call, each, type)))
      .find((found) => found.length > 0);
  }

  #isLikelyFor(call: CallSite, { message, topic }: Sender, type: Type): boolean {
    if (message === "serialised" || topic !== undefined) return true;
    return this.ownBus.isMessageBase(type) || suitsUnseenSender(call, type, () => this.isConsumed(type));
  }

  #sentBy(call: CallSite, sender: Sender, isGuess: boolean): Sent[] {
    const values = argumentsOf(call).map(({ value }) => value);
    const topic = sender.topic === undefined ? undefined : textOf(this.code, call.file, values[sender.topic]);
    if (sender.topic !== undefined && topic === undefined && isGuess) return [];
    const isInProcess = this.libraries.find(({ senders }) => senders?.includes(sender))?.isInProcess;
    const payloads = this.#payloadsOf(call, sender, values.slice((sender.topic ?? -1) + 1));
    return payloads
      .filter(({ type }) => !sender.isForAnyItem || this.ownBus.isMessageBase(type))
      .map((payload) => ({
        ...payload,
        isInProcess,
        isReply: sender.isReply,
        topic,
        isGuess,
      }));
  }

  #payloadsOf(call: CallSite, { message, topic }: Partial<Sender>, values: Expression[]): Payload[] {
    const { file } = call;
    const exactly = (types: readonly Type[]) =>
      types.slice(0, 1).map((type) => ({ type, isGeneral: type.kind === "type-parameter" }));
    if (message === "receiver") return exactly(argumentsOfType(receiverTypeOf(call)));
    if (message === "serialised")
      return values.map((value) => this.payloads.serialisedIn(file, value)).find(({ length }) => length > 0) ?? [];
    const isGiven = (value: Expression) => value.kind !== "lambda" && mayBeMessage(itemOf(file.typeOf(value)));
    const given = values.filter(isGiven);
    const typed = given.find((each) => file.typeOf(each).kind !== "unknown");
    const value = topic === undefined ? (typed ?? given[0]) : values[0];
    // The library makes the message, from an anonymous object or with an initialiser.
    return value ? this.payloads.of(file, value) : exactly(statedTypesOf(call));
  }

  /** An entity's list of events is sent by whatever saves it. */
  #raised(call: CallSite): Sent[] | undefined {
    const value = addedBy(call);
    const list = value && meaningOf(call.file, call.receiver);
    const item = list?.kind === "member" && elementOf(receiverTypeOf(call));
    if (!value || !item || !this.#mayCarry(item) || !(this.ownBus.isMessageBase(item) || this.#isSent(list)))
      return undefined;
    return this.payloads.of(call.file, value).map((payload) => ({ ...payload, ...CERTAIN, isInProcess: true }));
  }

  /** Some loop sends each of its items. */
  #isSent(list: Member): boolean {
    if (!this.#sentLists.has(list)) {
      const { program, sources } = this.code;
      const names = list.owner.members
        .filter(({ form, type }) => form !== "method" && elementOf(type))
        .map(({ name }) => name);
      const calls = mentionsOf(sources, names).flatMap(({ source, offsets }) => {
        const looped = offsets.filter((at) => /\bin\s+[\w.]*$/.test(source.text.slice(Math.max(0, at - 200), at)));
        const file = looped.length > 0 ? program.file(source.path) : undefined;
        return file ? callsIn(file, looped) : [];
      });
      this.#sentLists.set(list, false);
      this.#sentLists.set(
        list,
        calls.some((call) => this.at(call, (each) => isSameSymbol(each.list, list)).length > 0),
      );
    }
    return this.#sentLists.get(list) === true;
  }

  #toUnseen(call: CallSite): Sent[] {
    const values = isUnseenCall(call, UNSEEN_SENDER) ? argumentsOf(call).map(({ value }) => value) : [];
    return (values.length > 0 ? this.#payloadsOf(call, {}, values) : [])
      .filter(({ type }) => suitsUnseenSender(call, type, () => this.isConsumed(type)))
      .map((payload) => ({ ...payload, isGuess: true }));
  }

  /** Looking into every method that takes a base class would bind half of a program. Messages are data. */
  #mayCarry(type: Type): boolean {
    if (!mayBeMessage(type) || type.kind === "unknown") return false;

    return (
      (isData(type) || type.kind === "type-parameter" || this.ownBus.isMessageBase(type)) &&
      this.payloads.isGeneral(type)
    );
  }

  #passageOf(member: Member, parameter: Parameter): Passage | undefined {
    if (!this.#passages.has(parameter)) {
      // A method that calls itself adds nothing by that.
      this.#passages.set(parameter, undefined);
      this.#passages.set(parameter, this.#findPassage(member, parameter));
    }
    return this.#passages.get(parameter);
  }

  #findPassage(member: Member, parameter: Parameter): Passage | undefined {
    const position = member.parameters.indexOf(parameter);
    const isHandlers = position === 0 && isSameSymbol(this.ownBus.contractOf(member.owner)?.method, member);
    if (isHandlers) return DISPATCHED;
    if (publishedBy(member) === parameter) return CERTAIN;
    const bodies = bodiesOf(this.code.program, member);
    const isBase = this.ownBus.isMessageBase(itemOf(parameter.type));
    if (isBase && bodies.length === 0 && member.owner.form === "interface") return CERTAIN;
    const passages = bodies.map((body): Passage | undefined => {
      const at = body.member.parameters[position]?.at;
      const sends = calleesOf(this.code.program, body.member).flatMap((call) =>
        this.at(call, (each) => each.parameter?.at === at),
      );
      const sent = sends.find(({ isInProcess }) => !isInProcess) ?? sends[0];
      return sent ?? (findsHandlers(this.ownBus, body, isBase) ? DISPATCHED : undefined);
    });
    const passage = passages.find(Boolean);
    // Where only some implementations send it, the one that runs may not.
    if (passage) {
      const isGuess = passage.isGuess || (!isBase && passages.includes(undefined));
      return { topic: passage.topic, isGuess, isInProcess: passages.every((each) => each?.isInProcess) };
    }
    return isBase &&
      isNothing(member.type) &&
      bodies.some((body) => letsGo(this.code.program, this.payloads, body, position))
      ? CERTAIN
      : undefined;
  }
}

function mayBeMessage(type: Type): boolean {
  if (type.kind === "named")
    return (
      type.symbol.form !== "enum" &&
      (!isDotNets(type.symbol.namespace) || isTeams(type) || keywordOf(type) === "object")
    );
  return isOpaque(type) || type.kind === "type-parameter";
}

function isDotNets(namespace: string): boolean {
  return /^(?:System|Microsoft)(?:\.|$)/.test(namespace);
}
