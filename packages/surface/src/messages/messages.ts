import { resultsOf } from "@skillwright/csharp";
import {
  type CallSite,
  calleesOf,
  construct,
  derivedTypes,
  fileOf,
  isSameSymbol,
  type Member,
  mentionsOf,
  remembered,
  seenFrom,
  substitute,
  type Type,
  type TypeParameter,
} from "@skillwright/program";
import { callsNamed } from "../call-sites.ts";
import type { Handler } from "../framework.ts";
import { frameworksOf } from "../frameworks.ts";
import { bodyOf } from "../member-code.ts";
import type { ProductCode } from "../product-code.ts";
import { argumentsOfType, isConcrete, isOpen, isTeams, simpleNameOf, supertypesOf } from "../type-shapes.ts";
import { ConsumerSearch, membersAt } from "./consumer-search.ts";
import { type Consumer, Consumers } from "./consumers.ts";
import { type MessageMatch, matchOf } from "./matching.ts";
import type { MessageEnvelope, Messaging } from "./messaging.ts";
import { OwnBus } from "./own-bus.ts";
import { Payloads } from "./payloads.ts";
import { routedSendsOf } from "./routed-sends.ts";
import { Seeds } from "./seeds.ts";
import { type Send, Senders, type Sent } from "./senders.ts";

/** Tells the name of a list from that of a method. */
const LIST = "list ";

export type Reached = Consumer & { match: MessageMatch };

/** Who sends what, and who gets it. Each question binds only the files that could answer it, and is remembered. */
export class Messages {
  readonly #libraries: Messaging[];
  readonly #payloads: Payloads;
  readonly #senders: Senders;
  readonly #consumers: Consumers;
  readonly #seeds: Seeds;
  readonly #search: ConsumerSearch;
  readonly #sendsByLead = new Map<string, Send[]>();

  constructor(private readonly code: ProductCode) {
    this.#libraries = frameworksOf(code).flatMap(({ messages }) => messages ?? []);
    const markers = this.#libraries.flatMap((library) => library.markers ?? []);
    const ownBus = new OwnBus(code, markers);
    const isConsumed = (type: Type) => this.consumersOf({ type }).length > 0;
    this.#payloads = new Payloads(code.program);
    this.#senders = new Senders(code, this.#libraries, ownBus, this.#payloads, isConsumed);
    this.#consumers = new Consumers(code, this.#libraries, ownBus);
    this.#seeds = new Seeds(code, this.#libraries, ownBus);
    this.#search = new ConsumerSearch(code, this.#consumers);
  }

  sentAt(call: CallSite): Sent[] {
    return this.#senders.at(call);
  }

  /** What a handler sends by returning it. */
  returnedBy(member: Member): Send[] {
    if (!this.#libraries.some(({ cascades }) => cascades)) return [];
    const cascades = this.takenBy(member).find(({ library }) => library?.cascades)?.library?.cascades;
    const found = cascades && bodyOf(this.code.program, member);
    if (!found) return [];
    const { file, body } = found;
    return resultsOf(body).flatMap((result) => {
      const parts = result.kind === "tuple" ? result.args.map(({ value }) => value) : [result];
      return parts
        .slice(cascades === "rest" ? 1 : 0)
        .flatMap((part) => this.#payloads.of(file, part))
        .filter(({ type }) => isTeams(type) && this.consumersOf({ type }).length > 0)
        .map((payload) => ({ ...payload, isGuess: false, file, at: result.start, within: member }));
    });
  }

  consumersOf(message: MessageEnvelope): Reached[] {
    const { type, topic } = message;
    const own = [type, ...argumentsOfType(type)].filter(isTeams).map(simpleNameOf);
    const bases = supertypesOf(type).slice(1).map(simpleNameOf);
    const words = topic === undefined ? [] : this.#libraries.flatMap(({ conventions }) => conventions?.words ?? []);
    const candidates = [
      ...[...own, ...words].flatMap((name) => this.#search.naming(name, false)),
      ...bases
        .filter((name) => !/^(?:Object|ValueType|IEquatable|)$/.test(name))
        .flatMap((name) => this.#search.naming(name, true)),
    ];
    return [...new Set(candidates)].flatMap((consumer) => {
      const found = matchOf(this.code.program, message, consumer);
      return found ? { ...closed(consumer, found.typeArguments), match: found.match } : [];
    });
  }

  takenBy(handler: Handler): Consumer[] {
    const { program } = this.code;
    if (handler.kind === "lambda") {
      const { file, lambda } = handler;
      return this.#search
        .at(file, [lambda.start])
        .filter((each) => each.handler?.kind === "lambda" && each.handler.lambda.start === lambda.start);
    }
    const { owner, syntax, parameters } = handler;
    const file = parameters.length > 0 ? fileOf(program, handler) : undefined;
    if (!file) return [];
    const heirs = this.#consumers.ofType(owner).length > 0 ? derivedTypes(program, owner) : [];
    const named = mentionsOf([file.source], [handler.name]).flatMap(({ offsets }) => offsets);
    // A class that subscribes without a callback does so in a method that does not name this one.
    const isGeneral = parameters.some(({ type }) => simpleNameOf(type) === "Object");
    const offsets = isGeneral ? owner.members.map((member) => member.syntax.at) : [syntax.at, ...named];
    return [
      ...this.#search.at(file, offsets),
      ...heirs.filter(({ type }) => isConcrete(type)).flatMap(({ type }) => this.#consumers.ofType(type)),
    ].filter((each) => each.handler?.kind === "member" && isSameSymbol(each.handler, handler));
  }

  sendsTo(consumer: Consumer): Send[] {
    return this.#sends(this.#seeds.sendersTo(consumer), [consumer]).filter(
      (send) => !send.parameter && matchOf(this.code.program, send, consumer),
    );
  }

  async all(): Promise<{ sends: Send[]; consumers: Consumer[] }> {
    const seeds = await this.#seeds.all();
    const consumers = this.#search.from(seeds, this.#seeds.nameLabels());
    const sends = this.#sends(seeds.senderNames, consumers);
    return { consumers, sends: [...sends, ...routedSendsOf(this.code, this.#libraries, sends)] };
  }

  async consumers(): Promise<Consumer[]> {
    return this.#search.from(await this.#seeds.all(), this.#seeds.nameLabels());
  }

  /** From the methods that send, outwards through those that pass them a parameter or the items of a list. */
  #sends(methods: readonly string[], consumers: readonly Consumer[]): Send[] {
    const leads = new Set([...methods, ...this.#seeds.lists(consumers).map(({ name }) => LIST + name)]);
    const sends: Send[] = [];
    for (const lead of leads) {
      for (const send of remembered(this.#sendsByLead, lead, () => this.#sendsFrom(lead))) {
        if (send.parameter?.member) leads.add(send.parameter.member.name);
        if (send.list) leads.add(LIST + send.list.name);
        sends.push(send);
      }
    }
    return this.#libraries.some(({ cascades }) => cascades) ? [...sends, ...this.#cascaded(consumers)] : sends;
  }

  #cascaded(consumers: readonly Consumer[]): Send[] {
    const names = consumers.filter(({ type }) => isTeams(type)).map(({ type }) => simpleNameOf(type));
    return mentionsOf(this.code.sources, [...new Set(names)]).flatMap(({ source, offsets }) => {
      const file = this.code.program.file(source.path);
      return file ? membersAt(file, offsets).flatMap((member) => this.returnedBy(member)) : [];
    });
  }

  #sendsFrom(lead: string): Send[] {
    const calls = lead.startsWith(LIST) ? this.#seeds.addingTo(lead.slice(LIST.length)) : callsNamed(this.code, [lead]);
    return calls.flatMap((call) => this.#sendsAt(call));
  }

  #sendsAt(call: CallSite): Send[] {
    const { file, at, within } = call;
    return this.sentAt(call).flatMap((sent) =>
      [sent, ...this.#unwrapped(sent)].map((each) => ({ ...each, file, at, within })),
    );
  }

  /** What a generic handler takes out of a wrapper and sends on is sent by whoever sends the wrapper. */
  #unwrapped(wrapper: Sent): Sent[] {
    if (!argumentsOfType(wrapper.type).some(isTeams)) return [];
    return this.consumersOf(wrapper).flatMap(({ handler, owner }) =>
      handler?.kind === "member" && owner && owner.args.length > 0
        ? calleesOf(this.code.program, handler)
            .flatMap((call) => this.sentAt(call))
            .filter(({ type }) => isOpen(type))
            .map((inner) => ({
              ...inner,
              type: seenFrom(owner, inner.type),
              isGeneral: false,
              parameter: undefined,
              through: handler,
            }))
        : [],
    );
  }
}

/** An open generic handler, as it is made for one message. */
function closed(consumer: Consumer, typeArguments: ReadonlyMap<TypeParameter, Type>): Consumer {
  const { owner } = consumer;
  if (!owner || typeArguments.size === 0) return consumer;
  const made = construct(
    owner.symbol,
    owner.args.map((type) => substitute(type, (each) => typeArguments.get(each))),
  );
  return { ...consumer, owner: made.kind === "named" ? made : owner };
}
