import type { Expression } from "@skillwright/csharp";
import type { CallSite, Member, Program, Type } from "@skillwright/program";

/** How a library carries messages. Types are given with their namespaces, and without type parameters. */
export interface Messaging {
  /** Its messages never leave the process, so another service's copy of a type is another message. */
  isInProcess?: boolean;
  /** What its messages derive from, if anything. */
  markers?: readonly string[];
  /** Its handler interfaces, each with the names, parted by spaces, of the method that is called. The first type argument is the message. */
  handlers?: Readonly<Record<string, string>>;
  /** Types that stand around the message in a handler's type argument. */
  envelopes?: readonly string[];
  /** Messages that the library itself sends, in answer to another. */
  replies?: readonly string[];
  senders?: readonly Sender[];
  /** Calls that set up how messages are routed, and send nothing. `publishes` is the one for an outgoing message. */
  topology?: { publishes: string; isSetUp(call: CallSite): boolean };
  /** The simple names of the types through which it hands over messages as bytes. */
  receivers?: readonly string[];
  /** Consumers that no interface marks. A file that has none of `words` has no such consumer. */
  conventions?: {
    words: readonly string[];
    ofMember?(member: Member, program: Program): MessageEnvelope[];
    ofCall?(call: CallSite, program: Program): (MessageEnvelope & { delegate: Expression | undefined })[];
  };
  /** Which of the values that a handler returns are sent on: all, or those after the first of a tuple. */
  cascades?: "all" | "rest";
}

export interface Sender {
  on: readonly string[];
  methods: readonly string[];
  /** The position of the argument that names the topic. The message comes after it. */
  topic?: number;
  /**
   * Where the message is, if it is not the first argument that could be one: in the receiver's type argument, or
   * serialised into the arguments.
   */
  message?: "receiver" | "serialised";
  /** It takes other things too, so only what derives from a marker is a message. */
  isForAnyItem?: boolean;
  /** It answers a request, and goes only to whoever asked. */
  isReply?: boolean;
}

/** A message on its way. Where both sides name a topic, that joins them and not the type. */
export interface MessageEnvelope {
  type: Type;
  topic?: string | undefined;
}
