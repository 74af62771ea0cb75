/** The base address of a client: from the code that holds it, or from its registration in the container. */
import { type CodeNode, type Expression, lastNameOf, nodesIn } from "@skillwright/csharp";
import { classesOf, hasFullName, keywordOf, type Type, type TypeSymbol } from "@skillwright/program";
import { callsNamed, handlerOf, meaningOf, statedTypesOf, typeNamedBy } from "../call-sites.ts";
import { bodyOf } from "../member-code.ts";
import { isOpen as isOpenType, simpleNameOf } from "../type-shapes.ts";
import type { ClientBook, WrittenText } from "./calling.ts";
import type { Flow } from "./flow.ts";
import {
  argumentsIn,
  assignmentsAmong,
  at,
  callIn,
  closed,
  type Held,
  type HeldCall,
  nameOf,
  nodesAround,
} from "./held.ts";
import { isOpenText, OPEN_PART } from "./marks.ts";
import { readingsOf } from "./readings.ts";
import { fixedTextOf, isOpen, textsOf } from "./texts.ts";

const ADDRESSES = ["BaseAddress", "Address", "BaseUrl"];
const HTTP_CLIENT = "System.Net.Http.HttpClient";

interface Registration {
  /** Its name, and those of its types. */
  names: string[];
  bases: WrittenText[];
  /** How the code spells its name, if it has one and no type. */
  spelling?: string | undefined;
}

export class Clients implements ClientBook {
  #all: Registration[] | undefined;
  readonly #asked = new Set<string>();
  #plain: WrittenText[] | undefined;

  /** `registers` are the methods that set a client up. */
  constructor(
    readonly flow: Flow,
    private readonly registers: readonly string[],
    private readonly runs: (path: string) => boolean,
  ) {}

  registered(client: string | readonly (TypeSymbol | Type)[]): WrittenText[] | undefined {
    const wanted =
      typeof client === "string"
        ? [client]
        : client.map((each) => (each.kind === "type" ? each.name : simpleNameOf(each)));
    for (const name of wanted) {
      this.#asked.add(name);
      const found = this.#registrations().filter(({ names }) => names.includes(name));
      if (found.length > 0) return found.flatMap(({ bases }) => bases);
    }
    return undefined;
  }

  /** The named clients that no request has used so far. */
  unused(): { spelling: string; bases: WrittenText[] }[] {
    return this.#registrations().flatMap(({ names, bases, spelling }) =>
      spelling && !names.some((name) => this.#asked.has(name)) ? { spelling, bases } : [],
    );
  }

  basesOf(client: Held): WrittenText[] {
    const { flow } = this;
    const given = flow.property(client, "BaseAddress");
    if (given.length > 0) return given.flatMap((each) => writtenTextsOf(flow, each));
    return flow.trail(client).flatMap((held) => {
      const call = callIn(held);
      const [first] = call ? argumentsIn(call) : [];
      if (call && nameOf(call) === "CreateInvokeHttpClient") return writtenTextsOf(flow, first, "http://");
      if (call && nameOf(call) === "CreateClient" && !call.target?.places.length)
        return (first ? textsOf(flow, first) : [""]).flatMap(
          (name) => this.registered(name) ?? writtenAt(held, name.includes("{") ? name : `{~${name}}`),
        );
      const meaning = meaningOf(held.file, held.expression);
      if (meaning?.kind !== "local" || flow.before(held).length > 0) return [];
      if (isOpen(meaning.member, held)) return writtenAt(held, OPEN_PART);
      const { self } = held.run;
      if (meaning.member?.form !== "constructor" || !self) return [];
      const registered = this.registered([...classesOf(self), ...self.bases]);
      if (registered) return registered;
      this.#plain ??= this.#ofPlainClient();
      return this.#plain;
    });
  }

  /** Of an `HttpClient` that the container gives to any class, as in a Blazor app. */
  #ofPlainClient(): WrittenText[] {
    const { flow } = this;
    const sources = flow.sources.filter(({ path, text }) => /=>\s*new HttpClient\b/.test(text) && this.runs(path));
    const made = callsNamed({ program: flow.program, sources }, ["AddScoped", "AddSingleton", "AddTransient"]).flatMap(
      (call) =>
        call.args.flatMap(({ value }) =>
          value.kind === "lambda" && value.body.kind === "new" && hasFullName(call.file.typeOf(value.body), HTTP_CLIENT)
            ? { file: call.file, expression: value.body, run: { member: undefined, self: undefined, depth: 0 } }
            : [],
        ),
    );
    return made.length > 0 ? made.flatMap((each) => this.basesOf(each)) : (this.registered("") ?? []);
  }

  #registrations(): Registration[] {
    if (this.#all) return this.#all;
    // One registration can ask for another's client.
    this.#all = [];
    this.#all = callsNamed(this.flow, this.registers)
      .filter(({ file, target }) => !target?.places.length && this.runs(file.path))
      .flatMap((site) =>
        readingsOf(this.flow, site, {
          read: (call) => {
            const [first] = argumentsIn(call);
            const stated = [...statedTypesOf(site), typeNamedBy(site, first?.expression) ?? []].flat();
            return [
              this.#registrationOf(
                call,
                stated.map((type) => closed(type, call.run)),
              ),
            ];
          },
          isOpen: ({ names, bases }) => names.includes(OPEN_PART) || bases.some(({ text }) => isOpenText(text)),
          keyOf: (registration) => JSON.stringify(registration),
          sees: this.runs,
        }),
      )
      .map(({ value }) => value);
    return this.#all;
  }

  #registrationOf(call: HeldCall, types: readonly Type[]): Registration {
    const { flow } = this;
    const args = argumentsIn(call);
    const isText = ({ file, expression }: Held) => keywordOf(file.typeOf(expression)) === "string";
    const texts = args.filter((each) => isText(each) || hasFullName(each.file.typeOf(each.expression), "System.Uri"));
    const isAddress = (each: Held) => !isText(each) || textsOf(flow, each).some((text) => /:\/\/|\{[@~]/.test(text));
    const given = [call, ...followersOf(call)].flatMap((each) => argumentsIn(each).flatMap((arg) => this.#setIn(arg)));
    const stated = given.length > 0 ? given : texts.filter(isAddress);
    const name = texts.find((each) => !stated.includes(each));
    const named = name ? (fixedTextOf(flow, name) ?? textsOf(flow, name)) : types.length === 0 ? "" : [];
    const client = args.find(({ file, expression }) => hasFullName(file.typeOf(expression), HTTP_CLIENT));
    return {
      names: [named, types.map((type) => (isOpenType(type) ? OPEN_PART : simpleNameOf(type)))].flat(),
      spelling:
        name && types.length === 0
          ? name.file.source.text.slice(name.expression.start, name.expression.end)
          : undefined,
      bases: client ? this.basesOf(client) : stated.flatMap((each) => writtenTextsOf(flow, each)),
    };
  }

  /** The addresses that a delegate sets, itself or in a helper that it calls. */
  #setIn(delegate: Held): Held[] {
    const { flow } = this;
    const among = (place: Pick<Held, "file" | "run">, nodes: CodeNode[]) =>
      assignmentsAmong(place, nodes, (left) => ADDRESSES.includes(lastNameOf(left)?.name ?? ""));
    return flow.trail(delegate).flatMap((held) => {
      const handler = held.expression.kind === "call" ? undefined : handlerOf(held.file, held.expression);
      if (handler?.kind === "member") {
        const code = bodyOf(flow.program, handler);
        const run = { member: handler, self: handler.owner, depth: held.run.depth + 1 };
        return code ? among({ file: code.file, run }, nodesIn(code.body)) : [];
      }
      const nodes = handler ? nodesIn(handler.lambda.body) : [];
      const own = among(held, nodes);
      if (own.length > 0) return own;
      return nodes.flatMap((node) => {
        const call = node.kind === "call" ? callIn(at(held, node)) : undefined;
        const code = call?.target && bodyOf(flow.program, call.target);
        return code ? among({ file: code.file, run: flow.enter(call, code.member) }, nodesIn(code.body)) : [];
      });
    });
  }
}

export function writtenTextsOf(flow: Flow, value: Held | undefined, before = ""): WrittenText[] {
  return value ? textsOf(flow, value).flatMap((text) => writtenAt(value, before + text)) : [];
}

function writtenAt({ file, expression }: Held, text: string): WrittenText[] {
  return [{ text, path: file.path, line: file.source.lines.lineAt(expression.start) }];
}

/** The calls that are chained onto one. */
export function followersOf(call: HeldCall): HeldCall[] {
  const isNext = (node: CodeNode): node is Expression =>
    node.kind === "call" && node.callee.kind === "access" && node.callee.left === call.site;
  const node = nodesAround(call.file, call.at).find(isNext);
  const next = node && callIn(at(call, node));
  return next ? [next, ...followersOf(next)] : [];
}
