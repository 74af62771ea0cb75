/** The texts that an address can be, with the marks of `marks.ts` for what the code does not tell. */
import { type Expression, lastNameOf } from "@skillwright/csharp";
import { hasFullName, keywordOf, type Member, valueOfLiteral } from "@skillwright/program";
import { meaningOf } from "../call-sites.ts";
import { UNKNOWN_PART } from "../routes.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { few, formatted, joined, NOT_KNOWN, replaced } from "./alternatives.ts";
import type { Flow } from "./flow.ts";
import { argumentsIn, at, callIn, closed, type Held, type HeldCall, isOwn, nameOf, nodesAround } from "./held.ts";
import { AGAINST, OPEN_PART, plain, settingPart } from "./marks.ts";
import { keyed, SettingKeys } from "./setting-keys.ts";

const MOST_STEPS = 600;
const SAME_TEXT = ["ToString", "ToLower", "ToLowerInvariant", "AbsoluteUri", "OriginalString", "Uri", "PathAndQuery"];
const ESCAPES = ["EscapeDataString", "EscapeUriString", "UrlEncode"];

export function textsOf(flow: Flow, value: Held | undefined): string[] {
  return value ? flow.bounded(() => new Texts(flow).of(value)) : NOT_KNOWN;
}

/** The one text that it is, if all of it is known. */
export function fixedTextOf(flow: Flow, value: Held | undefined): string | undefined {
  const [only, ...others] = textsOf(flow, value);
  return others.length === 0 && only && !plain(only).includes(UNKNOWN_PART) ? only : undefined;
}

class Texts {
  #steps = 0;
  readonly #keys: SettingKeys;

  constructor(private readonly flow: Flow) {
    this.#keys = new SettingKeys(
      flow,
      (held) => this.of(held),
      () => ++this.#steps <= MOST_STEPS,
    );
  }

  of(held: Held, opening = ""): string[] {
    if (++this.#steps > MOST_STEPS) return NOT_KNOWN;
    const { expression, file } = held;
    const of = (part: Expression, around = "") => this.of(at(held, part), around);
    const written = () => file.source.text.slice(expression.start, expression.end);
    switch (expression.kind) {
      case "literal":
        return [`${valueOfLiteral(expression, written(), opening) ?? ""}`];
      case "interpolated": {
        const around = /^[$@]*"*/.exec(written())?.[0];
        return expression.parts.reduce((starts, part) => this.#added(starts, at(held, part), around), [""]);
      }
      case "binary":
      case "assignment":
        return expression.operator.startsWith("+")
          ? this.#added(of(expression.left), at(held, expression.right))
          : this.#earlier(held);
      case "index": {
        const [key] = expression.args;
        return expression.left && key ? this.#keys.setting(at(held, expression.left), of(key.value)) : NOT_KNOWN;
      }
      case "call":
      case "new": {
        const call = callIn(held);
        return (call && this.#ofCall(call, held)) ?? this.#earlier(held);
      }
      case "name":
      case "access":
        return this.#ofName(held);
      default:
        return this.#earlier(held);
    }
  }

  /** The value of a query's parameter is of no use, and following it would bind much. */
  #added(starts: readonly string[], part: Held, opening = ""): string[] {
    const isValue = part.expression.kind !== "literal" && starts.every((start) => /[?&][\w.-]+=$/.test(start));
    return joined([starts, isValue ? NOT_KNOWN : this.of(part, opening)]);
  }

  /** An empty text among others is mostly what a variable starts with. */
  #earlier(held: Held): string[] {
    const before = this.flow.before(held).filter(({ expression }) => !isThrow(expression));
    const all = few(before.flatMap((each) => this.of(each)));
    const isChoice = held.expression.kind === "conditional";
    return all.length === 0 ? NOT_KNOWN : all.length > 1 && !isChoice ? all.filter(Boolean) : all;
  }

  #ofName(held: Held): string[] {
    const { file, expression, run } = held;
    const meaning = meaningOf(file, expression);
    const name = lastNameOf(expression)?.name ?? "";
    const type = file.typeOf(expression);
    const left = expression.kind === "access" ? at(held, expression.left) : undefined;
    if (meaning?.kind === "local" && hasFullName(type, "System.Text.StringBuilder")) return this.#built(held);
    if (meaning?.kind === "local" && hasFullName(type, "System.UriBuilder")) {
      const given = (property: string) => this.flow.property(held, property).flatMap((each) => this.of(each));
      const [path, query] = [given("Path"), given("Query")];
      const start = path.length > 0 ? joined([this.#earlier(held), path], `${AGAINST}/`) : this.#earlier(held);
      return query.length > 0 ? joined([start, query], "?") : start;
    }
    if (left && !(meaning?.kind === "member" && meaning.places.length > 0)) {
      if (name === "Empty") return [""];
      if (name === "Value" && this.#keys.sectionOf(left)) return [settingPart(this.#keys.sectionOf(left))];
      if (name === "Name" && left.expression.kind === "typeof") return this.#typeName(left);
      return SAME_TEXT.includes(name) ? this.of(left) : this.#keys.ofBoundOptions(left, name);
    }
    const isText = keywordOf(type) === "string" || hasFullName(type, "System.Uri") || type.kind === "unknown";
    const isFixed = meaning?.kind === "member" && meaning.modifiers.includes("const");
    if (!isText && !isFixed) return meaning?.kind === "member" && left ? [`{~${name}}`] : NOT_KNOWN;
    const values = this.#earlier(held);
    const isUnknown = values.every((value) => value === UNKNOWN_PART);
    if (meaning?.kind === "local") return isUnknown && isOpen(meaning.member, held) ? [OPEN_PART] : values;
    if (meaning?.kind !== "member" || isFixed) return values;
    const isBound = left && !isOwn(expression) && meaning.modifiers.includes("settable") && !meaning.isStatic;
    if (!isUnknown && (!isBound || this.flow.property(left, name).length > 0)) return values;
    const holders = left ? this.flow.trail(left) : [];
    const fromCaller = holders.some((each) => {
      const holder = meaningOf(each.file, each.expression);
      return holder?.kind === "local" && isOpen(holder.member, each);
    });
    const key = [run.self?.name, ...this.#keys.holderNames(holders), meaning.owner.name, name]
      .filter(Boolean)
      .join(":");
    return [`{${fromCaller ? "^" : "~"}${key}}`, ...(isUnknown ? [] : values.filter(Boolean))];
  }

  #ofCall(call: HeldCall, held: Held): string[] | undefined {
    const name = nameOf(call);
    const args = argumentsIn(call);
    const of = (index: number) => (args[index] ? this.of(args[index]) : [""]);
    const receiver = call.receiver && at(call, call.receiver);
    const own = () => (receiver ? this.of(receiver) : NOT_KNOWN);
    const all = () => args.map((each) => this.of(each));
    if (call.target?.places.length && held.expression.kind === "call")
      return joinsPath(call.target) ? joined(all(), "/") : undefined;
    // An option of a package that we cannot see takes `new("http://orders")`.
    if (name === "" && held.expression.kind === "new" && args.length === 1) return of(0);
    if (SAME_TEXT.includes(name) && held.expression.kind === "call") return own();
    if (ESCAPES.includes(name)) return of(0).map(plain);
    switch (name) {
      case "nameof":
        return [lastNameOf(args[0]?.expression)?.name ?? UNKNOWN_PART];
      case "Uri": {
        const isPair = args[1] && !hasFullName(call.file.typeOf(args[1].expression), "System.UriKind");
        return isPair ? joined([of(0), of(1)], AGAINST) : of(0);
      }
      case "StringBuilder":
        return args[0] && keywordOf(call.file.typeOf(args[0].expression)) === "int" ? [""] : of(0);
      case "UriBuilder":
      case "Url":
      case "PathString":
        return args.length < 2 ? of(0) : NOT_KNOWN;
      case "Trim":
      case "TrimEnd":
      case "TrimStart":
        return own().map((text) => (name === "TrimStart" ? text.replace(/^\/+/, "") : text));
      case "Replace":
        return replaced(own(), of(0), of(1));
      case "Format":
        return formatted(all().slice(args[0] && isCulture(args[0]) ? 1 : 0));
      case "Concat":
        return joined(all());
      case "Join":
        return args.length > 2 ? joined(all().slice(1), of(0)[0]) : NOT_KNOWN;
      case "Combine":
        return joined(all(), "/");
      case "AppendPathSegment":
      case "AppendPathSegments":
        return joined([own(), ...all()], "/");
      case "AddQueryString":
        return joined([of(0), args.length > 2 ? joined([of(1), ["="]]) : [""]], "?&");
      case "SetQueryParam":
        return joined([own(), joined([of(0), ["="]])], "?&");
      case "GetValue":
        return receiver && [...this.#keys.setting(receiver, of(0)), ...(args[1] ? of(1) : [])];
      case "GetConnectionString":
        return of(0).map((key) => keyed("ConnectionStrings", key));
      case "GetEnvironmentVariable":
        return of(0).map((key) => keyed("", key.replaceAll("__", ":")));
      case "GetServiceUri":
        return joined([["http://"], of(0)]);
      case "Get":
        return receiver && this.#keys.sectionOf(receiver) ? [settingPart(this.#keys.sectionOf(receiver))] : undefined;
      default:
        // Flurl's `WithHeader` and its like give back the request that they are called on.
        return /^(?:With[A-Z]|SetQueryParams$|Allow\w*HttpStatus$)/.test(name) ? own() : undefined;
    }
  }

  /** Of a local `StringBuilder`: what it starts with, and what is done to it before this use. */
  #built(held: Held): string[] {
    const { file, expression } = held;
    const rootOf = (each: Expression): Expression =>
      each.kind === "call" && each.callee.kind === "access" ? rootOf(each.callee.left) : each;
    const isOnIt = (node: Expression) => meaningOf(file, rootOf(node)) === meaningOf(file, expression);
    return nodesAround(file, expression.start)
      .flatMap((node) => (node.kind === "call" && node.end <= expression.start && isOnIt(node) ? node : []))
      .sort((a, b) => a.end - b.end)
      .reduce((texts, { callee, args }) => {
        const name = lastNameOf(callee)?.name;
        const parts = args.map(({ value }) => this.of(at(held, value)));
        if (name === "Replace") return replaced(texts, parts[0] ?? [], parts[1] ?? []);
        if (name === "AppendFormat") return joined([texts, formatted(parts)]);
        return name === "Append" ? joined([texts, parts[0] ?? NOT_KNOWN]) : texts;
      }, this.#earlier(held));
  }

  #typeName({ file, expression, run }: Held): string[] {
    const meaning = expression.kind === "typeof" ? file.meaningAt(lastNameOf(expression.type)?.start ?? -1) : undefined;
    if (meaning?.kind === "type-parameter") return [simpleNameOf(closed(meaning, run)) || OPEN_PART];
    return meaning?.kind === "type" ? [meaning.name] : NOT_KNOWN;
  }
}

/** It is a parameter of the outermost run, so that a caller would tell more. */
export function isOpen(owner: Member | undefined, { run }: Held): boolean {
  return owner?.form === "method" && owner === run.member && !run.caller;
}

/** A helper that takes any number of texts and puts slashes between them. */
function joinsPath({ parameters, scope, syntax }: Member): boolean {
  const takesTexts = parameters.every(
    ({ type }) => keywordOf(type.kind === "array" ? type.element : type) === "string",
  );
  const text = scope.source?.text.slice(syntax.start, syntax.end) ?? "";
  return takesTexts && parameters.at(-1)?.isParams === true && /["'}]\/["'{]/.test(text);
}

function isCulture({ file, expression }: Held): boolean {
  return hasFullName(file.typeOf(expression), "System.Globalization.CultureInfo");
}

function isThrow(expression: Expression): boolean {
  return expression.kind === "unary" && expression.operator === "throw";
}
