import { mentionsOf, type Program } from "@skillwright/program";
import { groupBy } from "@skillwright/repo";
import type { BoundMessage } from "../messages/list-messages.ts";
import { isOpen, isTeams, simpleNameOf, supertypesOf, writtenNameOf } from "../type-shapes.ts";
import { membersRead } from "./fields-read.ts";
import type { MessageEnd } from "./manifest.ts";
import type { Deployable } from "./services.ts";
import type { WireTypes } from "./wire-types.ts";

export function messageEndOf(
  program: Program,
  types: WireTypes,
  { message, type, handler, isInProcess }: BoundMessage,
): MessageEnd {
  const { message: name, direction, topic, path, line, by, guessed } = message;
  const bases = direction === "publishes" ? supertypesOf(type).slice(1).filter(isTeams).map(writtenNameOf) : [];
  const members = type.kind === "named" ? types.membersOf(type).map(({ member }) => member) : [];
  const wireNameOf = (read: string) => {
    const member = members.find((each) => each.name === read);
    return member ? types.nameOf(member) : read;
  };
  const read = direction === "consumes" ? membersRead(program, handler, type) : undefined;
  // A method or a computed property of the message can look at any of its fields.
  const isPlain = (each: string) =>
    type.kind !== "named" || members.some((member) => member.name === each && !types.isComputed(member));
  return {
    ...{ name, direction, ...(topic && { topic }), path, line, by, type: types.of(type) },
    ...(bases.length > 0 && { bases }),
    ...(read?.every(isPlain) && { reads: read.map(wireNameOf) }),
    ...(guessed && { guessed }),
    ...(isInProcess && { inProcess: true }),
  };
}

/** A handler interface of the team's own is a mediator's, if some of its messages are dispatched and none leaves the process. */
export function withOwnMediators(all: readonly BoundMessage[]): BoundMessage[] {
  const sent = groupBy(
    all.filter(({ message }) => message.direction === "publishes"),
    ({ message }) => message.message,
  );
  const mediators = [...groupBy(all, ({ bus }) => bus)].flatMap(([bus, consumers]) => {
    const sends = consumers.flatMap(({ message }) => sent.get(message.message) ?? []);
    return bus && sends.length > 0 && sends.every(({ isInProcess }) => isInProcess) ? bus : [];
  });
  return all.map((each) => (each.bus && mediators.includes(each.bus) ? { ...each, isInProcess: true } : each));
}

/** Without those that a mediator both takes and delivers, and those of generic code, which stand for no one message. */
export function leavingProcess(ends: readonly BoundMessage[]): BoundMessage[] {
  const named = ends.filter(({ type, message }) => message.topic !== undefined || !isOpen(type));
  return [...groupBy(named, ({ message }) => message.message).values()].flatMap((alike) => {
    const isDelivered = new Set(alike.map(({ message }) => message.direction)).size === 2;
    return isDelivered && alike.every(({ isInProcess }) => isInProcess) ? [] : alike;
  });
}

/**
 * Without the messages that a shared library sends to its own base class of handlers, as a routing slip's steps do. Every
 * service that derives a handler would seem to talk to every other, although only data says where each one goes.
 */
export function withoutRelayed(
  program: Program,
  services: readonly Deployable[],
  ends: readonly BoundMessage[],
): BoundMessage[] {
  const isShared = (path: string) => services.some((each) => each.shares(path));
  const isOfLibrary = ({ message: { direction, path }, type }: BoundMessage) => {
    if (direction === "publishes") return isShared(path);
    const source = program.source(path);
    return source !== undefined && !isShared(path) && mentionsOf([source], [simpleNameOf(type)]).length === 0;
  };
  return [...groupBy(ends, ({ message }) => message.message).values()].flatMap((alike) => {
    const isBothWays = new Set(alike.map(({ message }) => message.direction)).size === 2;
    return isBothWays && alike.every(isOfLibrary) ? [] : alike;
  });
}
