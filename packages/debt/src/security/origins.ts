// Follows a value back through locals, joined strings, the repository's methods and their callers. It asks only
// where the value may come from, so the order of statements plays no part.
import { type Expression, type Invocation, lastNameOf, resultsOf } from "@skillwright/csharp";
import {
  type BoundCall,
  type BoundFile,
  type CallSite,
  fileOf,
  isReadOnly,
  type Local,
  type Member,
  type Program,
  valueOfLiteral,
} from "@skillwright/program";
import { callersOf } from "./callers.ts";
import { bodiesOfFunction, isThrow, textOf } from "./code-around.ts";
import { holdsNoText } from "./harmless-types.ts";
import { additionsTo, elementsGivenTo, isChecked, isCheckedByGuard, isMade } from "./local-uses.ts";
import { handlerBinding, handlerTaking, readsRequest } from "./request-input.ts";
import { flanked, joinedTo, nameOf, termsOf, type ValueOrigin } from "./value-origin.ts";

const MAX_STEPS = 1500;
const MAX_DEPTH = 60;
const QUOTES = /Quote|Escape|Delimit|Saniti[sz]|Safe|Literal/;
const GIVES_NO_TEXT =
  /^(?:nameof|(?:Get|To)(?:Int\d\d|Decimal|Double|Boolean|Guid|DateTime)|ToHexString|ToBase64String)$/;
/** What they give holds the text of their receiver and their arguments. */
const PASSES_ON =
  /^(?:ToString|Trim\w*|To(?:Lower|Upper)\w*|Substring|Remove|Replace|Split|Append\w*|Where|Distinct|To(?:List|Array)|(?:First|Single|Last)(?:OrDefault)?|(?:Url|Html)Decode|ReadToEnd(?:Async)?|ReadAsStringAsync|FromBase64String|Get(?:Bytes|String)|ConfigureAwait)$/;

export class Origins {
  readonly #following = new Set<Local | Member>();
  /** The calls through which methods were entered. Their parameters have those arguments and no others. */
  readonly #entered = new Map<Member, CallSite>();
  #steps = 0;
  #depth = 0;

  /** `reach` says whose callers are searched for. */
  constructor(
    protected readonly program: Program,
    private readonly reach: "private methods" | "all methods",
  ) {}

  of(file: BoundFile, value: Expression | undefined): ValueOrigin[] {
    if (!value || isThrow(value)) return [];
    if (value.kind === "literal")
      return [{ kind: "text", text: `${valueOfLiteral(value, textOf(file, value)) ?? ""}` }];
    if (holdsNoText(file.typeOf(value))) return [];
    if (++this.#steps > MAX_STEPS || this.#depth > MAX_DEPTH) return [{ kind: "computed", name: nameOf(value) }];
    if (readsRequest(file, value)) return [{ kind: "request", name: nameOf(value) }];
    this.#depth++;
    const origins = this.ofText(file, value);
    this.#depth--;
    return origins;
  }

  protected ofText(file: BoundFile, value: Expression): ValueOrigin[] {
    const all = (parts: readonly (Expression | undefined)[]) => parts.flatMap((part) => this.of(file, part));
    switch (value.kind) {
      case "interpolated":
        return this.joined(file, value.parts);
      case "binary":
        return value.operator === "+" ? this.joined(file, termsOf(value)) : all([value.left, value.right]);
      case "conditional":
        return all([value.whenTrue, value.whenFalse]);
      case "switch":
        return all(value.arms.map((arm) => arm.value));
      case "unary":
      case "cast":
      case "as":
        return all([value.operand]);
      case "array":
      case "collection":
      case "initializer":
      case "other":
        return all(value.parts);
      case "new":
        // A command's text is looked at where the command is made, and its other arguments are parameters.
        if (/(?:Command|Definition|Adapter)$/.test(lastNameOf(value.type)?.name ?? "")) return [];
        return all([...value.args.map((each) => each.value), ...(value.initializer ?? [])]);
      case "assignment":
        return all([value.right]);
      case "index":
        return all([value.left]);
      case "lambda":
        return all(resultsOf(value.body));
      case "call":
        return this.ofCall(file, value);
      case "name":
      case "access":
        return this.ofName(file, value);
      default:
        return [];
    }
  }

  protected joined(file: BoundFile, parts: readonly Expression[]): ValueOrigin[] {
    let after = "";
    return parts.flatMap((part, index) => {
      const sides = { hasPrefix: index > 0, hasSuffix: index < parts.length - 1 };
      const origins = this.of(file, part).map((origin) => joinedTo(after, flanked(origin, sides), part));
      const last = origins.at(-1);
      after = last?.kind === "text" ? last.text : "";
      return origins;
    });
  }

  protected ofName(file: BoundFile, value: Expression & { kind: "name" | "access" }): ValueOrigin[] {
    const { name, start } = value.kind === "name" ? value : value.name;
    const meaning = file.meaningAt(start);
    if (meaning?.kind === "local") return this.once(meaning, () => this.#ofLocal(file, meaning));
    if (meaning?.kind === "type" || meaning?.kind === "namespace") return [];
    if (meaning?.kind === "member") {
      if (meaning.modifiers.includes("const") && meaning.places.length === 0) return [];
      if (meaning.owner.fullName === "System.String" || meaning.owner.name === "MemberInfo") return [];
      const handler = handlerBinding(file, meaning, start);
      if (handler) return [{ kind: "request", name, handler }];
      const values = isReadOnly(meaning) ? this.#ofCode(meaning) : undefined;
      if (values) return values;
    }
    if (value.kind === "name") return [{ kind: "stored", name }];
    // A constant of a type that is out of sight.
    if (meaning?.kind !== "member" && /^[A-Z]\w*\.(?!Text$|Value$)[A-Z]\w*$/.test(textOf(file, value))) return [];
    const holders = this.of(file, value.left).filter((origin) => origin.kind !== "text");
    const given = holders.filter(({ kind }) => kind === "request" || kind === "parameter");
    // An object that was made from a request's values may hold them in other properties than this one.
    const isWhole = given.length > 0 && given.length === holders.length && !isMade(file, value.left);
    return isWhole ? given.map((origin) => ({ ...origin, name })) : [{ kind: "stored", name }];
  }

  #ofLocal(file: BoundFile, local: Local): ValueOrigin[] {
    const first = this.ofStart(file, local);
    const { replacing, added } = additionsTo(file, local);
    const origins = [...first, ...replacing.flatMap((part) => this.of(file, part)), ...this.joined(file, added)];
    const isTested = isChecked(file, local) || isCheckedByGuard(this.program, file, local);
    return isTested ? origins.map((origin) => ({ ...origin, isChecked: true })) : origins;
  }

  protected ofStart(file: BoundFile, local: Local): ValueOrigin[] {
    if (local.member) return this.#ofParameter(local, local.member);
    const start = file.startOf(local);
    if (start) return this.of(file, start === "unassigned" ? undefined : start);
    // It is a variable of a loop or a lambda.
    const handler = handlerTaking(this.program, file, local);
    if (handler) return [{ kind: "request", name: local.name, handler }];
    const source = elementsGivenTo(file, local);
    return source ? this.of(file, source) : [{ kind: "stored", name: local.name }];
  }

  #ofParameter(local: Local, member: Member): ValueOrigin[] {
    const home = fileOf(this.program, member);
    const { name } = local;
    const known = this.callsOf(member);
    const handler = !known && home && handlerTaking(this.program, home, local);
    if (handler) return [{ kind: "request", name, handler }];
    if (!known && member.form === "constructor") return [{ kind: "stored", name }];
    const isPrivate = !member.modifiers.some((word) => /^(?:public|internal|protected)$/.test(word));
    const isInReach = isPrivate || this.reach === "all methods";
    const calls = known ?? (isInReach ? callersOf(this.program, member) : []);
    if (calls.length === 0) return [{ kind: "parameter", name }];
    const index = member.parameters.findIndex(({ at }) => at === local.at);
    return calls.flatMap(({ file, args, target }) =>
      args
        .filter(({ parameter }, place) =>
          target ? parameter && parameter.at === target.parameters[index]?.at : place === index,
        )
        .flatMap(({ value }) => this.of(file, value)),
    );
  }

  /** The only calls of a member that count, where they are known without a search. */
  protected callsOf(member: Member): CallSite[] | undefined {
    const entered = this.#entered.get(member);
    return entered && [entered];
  }

  /** What `target` returns to one call. Undefined if it has no code. */
  protected ofResult(file: BoundFile, call: BoundCall, target: Member): ValueOrigin[] | undefined {
    const outer = this.#entered.get(target);
    this.#entered.set(target, { ...call, file, within: undefined });
    const results = this.#ofCode(target);
    if (outer) this.#entered.set(target, outer);
    else this.#entered.delete(target);
    return results;
  }

  protected ofCall(file: BoundFile, call: Invocation): ValueOrigin[] {
    const name = lastNameOf(call.callee)?.name ?? "";
    const receiver = call.callee.kind === "access" ? call.callee.left : undefined;
    const args = call.args.map(({ value }) => value);
    const doublesQuotes = name === "Replace" && args[0] !== undefined && /^(?:"'"|'\\'')$/.test(textOf(file, args[0]));
    if (doublesQuotes || QUOTES.test(name) || GIVES_NO_TEXT.test(name)) return [];
    if (receiver && /^(?:System\.)?string$/i.test(textOf(file, receiver))) return this.#formatted(file, args);
    const bound = file.callOf(call);
    if (bound?.target?.places.length) {
      const results = this.ofResult(file, bound, bound.target);
      if (results) return results;
    } else if (name === "Select") return this.of(file, args[0]);
    else if (name === "Replace" && args[0]?.kind === "literal" && args[1])
      return this.#filled(file, this.of(file, receiver), [[textOf(file, args[0]).slice(1, -1), args[1]]]);
    else if (PASSES_ON.test(name))
      return [receiver, ...args.filter(({ kind }) => kind !== "lambda")].flatMap((part) => this.of(file, part));
    return [{ kind: "computed", name }];
  }

  /** `string.Format`, `Join` and `Concat`. */
  #formatted(file: BoundFile, args: readonly Expression[]): ValueOrigin[] {
    const values = args.filter((value) => !textOf(file, value).includes("CultureInfo."));
    const [template] = values[0] ? this.of(file, values[0]) : [];
    if (template?.kind !== "text" || !template.text.includes("{0")) return this.joined(file, values);
    return this.#filled(
      file,
      [template],
      values.slice(1).map((value, index) => [`{${index}}`, value]),
    );
  }

  #filled(
    file: BoundFile,
    template: ValueOrigin[],
    holes: readonly [mark: string, value: Expression][],
  ): ValueOrigin[] {
    const text = template.map((origin) => (origin.kind === "text" ? origin.text : "")).join("");
    const values = holes.flatMap(([mark, value]) => {
      const sides = { hasPrefix: !text.startsWith(mark), hasSuffix: !text.endsWith(mark) };
      return this.of(file, value).map((origin) => joinedTo(text.split(mark, 1).join(), flanked(origin, sides), value));
    });
    return [...template, ...values];
  }

  /** What a member starts with or returns. Undefined if it has no code. */
  #ofCode(member: Member): ValueOrigin[] | undefined {
    const file = fileOf(this.program, member);
    if (!file) return undefined;
    const { initializer, bodies = [] } = file.codeOf(member) ?? {};
    const own = member.form === "function" ? bodiesOfFunction(file, member) : bodies.map(({ body }) => body);
    const values = [initializer ?? [], own.flatMap(resultsOf)].flat();
    if (values.length === 0) return undefined;
    return this.once(member, () => values.flatMap((value) => this.of(file, value)));
  }

  protected once(symbol: Local | Member, follow: () => ValueOrigin[]): ValueOrigin[] {
    if (this.#following.has(symbol)) return [];
    this.#following.add(symbol);
    const origins = follow();
    this.#following.delete(symbol);
    return origins;
  }
}
