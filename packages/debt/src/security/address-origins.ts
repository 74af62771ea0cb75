// Follows a path or a URL back along one endpoint's trace. The trace says which calls lead to a method, so no callers are
// searched for, and interfaces and mediators are crossed. Unlike in SQL, the order of assignments counts here:
// `name = Path.GetFileName(name)` is the usual cure.
import { type Creation, type Expression, type Invocation, lastNameOf, nodesIn } from "@skillwright/csharp";
import type { BoundFile, CallSite, Local, Member, Program } from "@skillwright/program";
import { isValidated, limitOn } from "./address-limits.ts";
import { nodesAround, textOf } from "./code-around.ts";
import { assignmentsBefore, parsedInto } from "./local-uses.ts";
import { Origins } from "./origins.ts";
import { readsRequest } from "./request-input.ts";
import type { TracedCode } from "./traced-code.ts";
import { flanked, nameOf, type OutsideValue, type ValueOrigin } from "./value-origin.ts";

/** The framework's methods and types that keep the address in their first argument. */
const KEEPS = /^(?:Path\.(?:GetFullPath|TrimEndingDirectorySeparator)|WebRequest\.Create(?:Http)?|Task\.FromResult)$/;
const HOLDS = /^(?:Uri|UriBuilder|FileInfo|DirectoryInfo|StreamReader)$/;
/** Their properties that give all of it, as `Name` and `Host` do not. An upload's `FileName` is any text that its sender likes. */
const WHOLE = /^(?:FullName|AbsoluteUri|OriginalString|Uri|Value|Result|Files|FileName)$/;
const DECODES = /^(?:UrlDecode|UnescapeDataString|FromBase64String|Base64UrlDecode)$/;
/** The server has taken `..` out of these. */
const OF_THE_ROUTE = /^(?:Path|RawUrl|RouteValues)$/;
const SEPARATOR = /[/\\]|SeparatorChar/;

export class AddressOrigins extends Origins {
  readonly #written = new Set<Member>();

  constructor(
    program: Program,
    private readonly code: TracedCode,
  ) {
    super(program, "private methods");
  }

  override of(file: BoundFile, value: Expression | undefined): ValueOrigin[] {
    if (!value) return [];
    const part = readsRequest(file, value) ? nameOf(value) : undefined;
    if (part && OF_THE_ROUTE.test(part)) return [];
    const origins = marked(
      super.of(file, value),
      part ? { sentAs: part === "Request" ? part : `Request.${part}` } : {},
    );
    const limit = origins.some(isSent) && limitOn(this.program, file, value);
    return limit === "contained" ? [] : limit ? marked(origins, { isChecked: true }) : origins;
  }

  protected override ofText(file: BoundFile, value: Expression): ValueOrigin[] {
    return value.kind === "new" ? this.#ofNew(file, value) : super.ofText(file, value);
  }

  protected override ofName(file: BoundFile, value: Expression & { kind: "name" | "access" }): ValueOrigin[] {
    const { name, start } = value.kind === "name" ? value : value.name;
    const meaning = file.meaningAt(start);
    if (meaning?.kind === "local") return this.#ofLocalAt(file, meaning, start);
    if (meaning?.kind !== "member" || meaning.places.length === 0)
      return value.kind === "access" && WHOLE.test(name) ? this.of(file, value.left) : [];
    const origins = this.#ofWrites(meaning) ?? marked(super.ofName(file, value), { sentAs: name });
    return origins.some(isSent) && isValidated(this.program, meaning) ? marked(origins, { isChecked: true }) : origins;
  }

  protected override callsOf(member: Member): CallSite[] | undefined {
    return super.callsOf(member) ?? this.code.callsOf(member);
  }

  protected override ofCall(file: BoundFile, call: Invocation): ValueOrigin[] {
    const bound = file.callOf(call);
    const name = lastNameOf(call.callee)?.name ?? "";
    if (bound?.target?.places.length) {
      const run = this.code.targetsAt(file, bound.at);
      const targets = run.length > 0 ? run : [bound.target];
      return targets.flatMap((target) => this.ofResult(file, bound, target) ?? []);
    }
    const args = call.args.map(({ value }) => value);
    const fullName = `${(bound?.target ?? bound?.candidates[0])?.owner.name}.${name}`;
    if (KEEPS.test(fullName)) return this.of(file, args[0]);
    if (DECODES.test(name)) return marked(this.of(file, args[0]), { isDecoded: true });
    if (name === "MapPath") return marked(this.of(file, args[0]), { hasPrefix: true });
    if (fullName === "Path.Join") return this.joined(file, args);
    // A part that starts at the root takes the place of all before it.
    if (fullName === "Path.Combine")
      return args.flatMap((part, index) =>
        this.of(file, part).map((origin) => flanked(origin, { hasSuffix: index < args.length - 1 })),
      );
    if (name === "Split") return [];
    const origins = super.ofCall(file, call);
    return cuts(file, name, args) ? marked(origins, { isChecked: true }) : origins;
  }

  #ofNew(file: BoundFile, made: Creation): ValueOrigin[] {
    const type = file.typeOf(made);
    const name = type.kind === "named" ? type.symbol.name : "";
    const args = made.args.map(({ value }) => value);
    if (name !== "HttpRequestMessage") return HOLDS.test(name) ? this.of(file, args[0]) : [];
    const uri = made.initializer?.find(
      (part) => part.kind === "assignment" && lastNameOf(part.left)?.name === "RequestUri",
    );
    return this.of(file, uri ?? args[1]);
  }

  #ofLocalAt(file: BoundFile, local: Local, at: number): ValueOrigin[] {
    const { assignments, keepsStart } = assignmentsBefore(file, local, at);
    const parsed = parsedInto(file, local);
    const start = !keepsStart ? [] : parsed ? this.of(file, parsed) : this.once(local, () => this.ofStart(file, local));
    const first = start.map((origin) => (origin.kind === "request" ? { sentAs: origin.name, ...origin } : origin));
    const origins = assignments.reduce<ValueOrigin[]>((before, { operator, right }) => {
      if (operator === "+=")
        return [...marked(before, { hasSuffix: true }), ...marked(this.of(file, right), { hasPrefix: true })];
      const cleans = nodesIn(right).some((node) => node.kind === "name" && node.name === local.name);
      return [...(cleans ? marked(before, { isChecked: true }) : before), ...this.of(file, right)];
    }, first);
    const parameter = local.member?.parameters.find((each) => each.at === local.at);
    return parameter && isValidated(this.program, parameter) ? marked(origins, { isChecked: true }) : origins;
  }

  /** What the traced code gives to a field or a property, of whichever object. Undefined if it gives it nothing. */
  #ofWrites(member: Member): ValueOrigin[] | undefined {
    const uses = this.code.usesOf(member);
    if (this.#written.has(member) || !uses.some(({ assigned }) => assigned)) return undefined;
    this.#written.add(member);
    const origins = uses.flatMap(({ file, assigned }) => this.of(file, assigned));
    this.#written.delete(member);
    if (!origins.some(isSent)) return origins;
    const isTested = (file: BoundFile, at: number) =>
      nodesAround(file, at).some(
        (node) => node.kind === "access" && node.name.start === at && limitOn(this.program, file, node),
      );
    return uses.some(({ file, at }) => isTested(file, at)) ? marked(origins, { isChecked: true }) : origins;
  }
}

export function isSent(origin: ValueOrigin): origin is OutsideValue {
  return origin.kind === "request";
}

function marked(origins: ValueOrigin[], marks: Partial<OutsideValue>): ValueOrigin[] {
  return origins.map((origin) => (origin.kind === "text" ? origin : { ...origin, ...marks }));
}

/** Whether a call may take dots or slashes out of a text. One kind of slash for another changes nothing. */
function cuts(file: BoundFile, method: string, args: readonly Expression[]): boolean {
  if (method !== "Replace") return /^(?:Substring|Remove|Where)$/.test(method);
  const [old = "", replacement = ""] = args.map((value) => textOf(file, value));
  if (SEPARATOR.test(old)) return old.includes("..") || !SEPARATOR.test(replacement);
  return args[0]?.kind !== "literal" || old.includes(".");
}
