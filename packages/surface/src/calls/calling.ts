import type { CallSite, Member, Type, TypeSymbol } from "@skillwright/program";
import type { ProductCode } from "../product-code.ts";
import type { Flow } from "./flow.ts";
import type { Held, HeldCall } from "./held.ts";

/** How a library calls other services. */
export interface Calling {
  /** The calls that may send a request. A test of the text comes before any binding. */
  sites?(code: ProductCode): CallSite[];
  /** What one of them sends, if anything. It is asked again, with each caller, while the answer has an open part. */
  read?(call: HeldCall, caller: ClientBook): SentRequest[];
  /** The methods that stand for a request, and whose code a library or a generator writes. */
  declared?(code: ProductCode, caller: ClientBook): { member: Member; request: SentRequest }[];
  /** Its methods that set a client up, for their type arguments or under the name in their first argument. */
  registers?: readonly string[];
  /** The keys of the settings that each hold an address which it asks by itself. */
  polls?: RegExp;
}

/** The service that calls. */
export interface ClientBook {
  flow: Flow;
  /** The base addresses that it sets up for a client's name, or for one of some types. Undefined if it has no such client. */
  registered(client: string | readonly (TypeSymbol | Type)[]): WrittenText[] | undefined;
  /** Those of an `HttpClient`. */
  basesOf(client: Held): WrittenText[];
}

/** A text with the marks of `marks.ts`, and where the code gives it. */
export interface WrittenText {
  text: string;
  path: string;
  line: number;
}

export interface SentRequest {
  method: string;
  /** Each that it can be. One without a host is resolved against the base address. */
  urls: readonly string[];
  bases: readonly WrittenText[];
  /** The URL is added to the whole of the base address, even if it begins with a slash. */
  isAppended?: boolean;
  query?: readonly string[];
  request?: Type | undefined;
  response?: Type | undefined;
  /** A library makes the request for its own ends, and another answers it. */
  isImplied?: boolean;
}

/** What a gateway does with a request. */
export interface Forwarding {
  bases: readonly WrittenText[];
  /** What the gateway calls the destination. */
  name?: string;
  /** The template of the path that it sends on. */
  route: string;
}
