// Cuts out of start-up code whatever needs the exemplar's domain, in the smallest pieces that leave it compiling: a link
// of a fluent chain, a statement, a member. What a cut leaves without a meaning or a use is cut in turn.
import { ancestorsOf, type Call, callOf, type Node, type ParsedFile, partsOf } from "@skillwright/csharp";
import { type Edit, type Range, replace } from "@skillwright/edits";
import { withComments } from "@skillwright/edits/csharp";
import { chainOf, isDispensable, NEEDS_NO_OPTIONS, nextLink } from "./chains.ts";
import { hasModifier, isPrivate, namesDeclaredBy, scopeOf } from "./declarations.ts";
import { isGuard, isOnGroup } from "./routes.ts";

const MEMBER =
  /^(?:method|constructor|field|property|class|struct|record|interface|enum|delegate)_declaration$|^(?:using_directive|global_attribute)$/;
const LIST = /^(?:collection_expression|switch_expression|initializer_expression)$/;

/** What the binder knows of the file. */
export interface Knowledge {
  refersTo(identifier: Node, declared: Node): boolean;
  /** Whether a call gives back what it is made on. Undefined where that is not known. */
  returnsReceiver(call: Call): boolean | undefined;
  /** Whether a public method stays as a place to fill when all that it did is gone. */
  staysEmpty(name: string): boolean;
  opensQueue(call: Call): boolean;
}

export class Pruning {
  readonly #identifiers: Node[];
  readonly cuts: Range[] = [];
  /** Those of `cuts` that take one entry out of a list, and so leave the meaning of the rest alone. */
  readonly entries: Range[] = [];
  readonly replacements: Edit[] = [];

  constructor(
    private readonly file: ParsedFile,
    private readonly known: Knowledge,
  ) {
    this.#identifiers = file.root.descendantsOfType("identifier");
  }

  /** Cuts the smallest piece around a node that the code can do without. */
  remove(node: Node): void {
    if (this.#isCut(node)) return;
    const path = [node, ...ancestorsOf(node)];
    for (const [index, piece] of path.entries()) {
      const holder = path[index + 1];
      const call = callOf(piece);
      if (call && this.#cutFromCall(call, node)) return;
      if (holder && this.#cutEntry(piece, holder)) return;
      if (piece.type === "parameter" && this.#cutInjectedParameter(piece)) return;
      const isListed = /^(?:block|global_statement|switch_section)$/.test(holder?.type ?? "");
      const isStatement = isListed && /^(?!return|throw|global).*_statement$/.test(piece.type);
      if (holder && (isStatement || MEMBER.test(piece.type))) {
        this.#cutDeclaring(piece, holder);
        return;
      }
    }
  }

  /** Static methods that did nothing to begin with, where they are places to fill for a part of the domain. */
  removeIdleMethods(isOfDomain: (name: string) => boolean): void {
    for (const method of this.file.root.descendantsOfType("method_declaration")) {
      const [name, body] = [method.childForFieldName("name"), method.childForFieldName("body")];
      if (name && body && isOfDomain(name.text) && hasModifier(method, /^static$/) && this.#isHollow(body))
        this.remove(method);
    }
  }

  /** Variables and private members that only the code which was cut had a use for. */
  removeOrphans(): void {
    const candidates = this.file.root
      .descendantsOfType([
        "local_declaration_statement",
        "local_function_statement",
        "method_declaration",
        "field_declaration",
      ])
      .filter((node) => node.type.startsWith("local") || isPrivate(node))
      .filter(
        (node) =>
          node.type !== "local_declaration_statement" || !/\.(?:Add|Use|Configure|Build)\w*[(<]/.test(node.text),
      );
    const isOrphan = (node: Node) => {
      const uses = namesDeclaredBy(node).flatMap((name) => this.#usesOf(name, scopeOf(node)));
      return !this.#isCut(node) && uses.length > 0 && uses.every((use) => this.#isCut(use));
    };
    for (let orphan = candidates.find(isOrphan); orphan; orphan = candidates.find(isOrphan))
      this.#cutDeclaring(orphan, orphan.parent ?? orphan);
  }

  #cutFromCall(call: Call, inner: Node): boolean {
    const { node, name, receiver, args } = call;
    const [only, second] = args.map(({ value }) => value);
    const isInOptions = only?.type === "lambda_expression" && !second && inner.startIndex >= only.startIndex;
    if (isInOptions && NEEDS_NO_OPTIONS.test(name)) return this.#cut(only.startIndex, only.endIndex);
    if (!receiver || inner.startIndex < receiver.endIndex) return false;
    const link = { start: receiver.endIndex, end: node.endIndex };
    const chain = chainOf(call);
    if (isGuard(call)) {
      // A route that loses its guard must not fall open, and a policy is all its demands or nothing.
      const isRoute = isOnGroup(call) || chain.some((each) => each.name.startsWith("Map"));
      if (isRoute)
        this.replacements.push(replace({ ...link, start: call.nameNode.startIndex }, "RequireAuthorization()"));
      return isRoute;
    }
    const stays = (each: Call) => each.node.id !== node.id && !this.#isCut(each.nameNode);
    const whole = chain[0]?.node ?? node;
    const isStatement = whole.parent?.type === "expression_statement";
    const isReturned = whole.parent?.type === "return_statement" || returnsValue(whole.parent);
    const returnsReceiver = this.known.returnsReceiver(call);
    if (returnsReceiver ?? isDispensable(call))
      return (chain.some(stays) || isReturned) && this.#cut(link.start, link.end);
    // The links after it work on what it gave, and go with it. Those before it are whole without them.
    const earlier = chain.filter((each) => each.node.endIndex < node.endIndex);
    const isWorthKeeping = earlier.some((each) => stays(each) && /^(?:Add|Use)/.test(each.name));
    const isLastOfReturn = isReturned && !nextLink(call) && returnsReceiver === undefined && /^(?:Add|Use)/.test(name);
    return ((isStatement && isWorthKeeping) || isLastOfReturn) && this.#cut(link.start, whole.endIndex);
  }

  /** An arm of a switch, or an item of an array or a collection, with its comma. */
  #cutEntry(piece: Node, list: Node): boolean {
    const isSetting = piece.type === "assignment_expression" || /^_\s*=>/.test(piece.text);
    const isArm = list.type !== "switch_expression" || piece.type === "switch_expression_arm";
    // An array without items has no type to infer, and a call that is handed a new list has nothing to work on.
    const isLast =
      (list.parent?.type === "implicit_array_creation_expression" ||
        (list.parent?.type === "object_creation_expression" && list.parent.parent?.type === "argument")) &&
      partsOf(list).every((each) => each.id === piece.id || this.#isCut(each));
    // The inner braces of `{ { key, value } }` hold the arguments of one `Add`, and go as one.
    const isArgument = list.type === "initializer_expression" && list.parent?.type === list.type;
    if (!LIST.test(list.type) || isSetting || !isArm || isLast || isArgument) return false;
    const entry = {
      start: piece.startIndex,
      end: endWithComma(piece),
    };
    this.entries.push(entry);
    this.cuts.push(entry);
    return true;
  }

  /** The host fills the parameters of `Startup.Configure`, so no caller misses one. */
  #cutInjectedParameter(parameter: Node): boolean {
    const method = parameter.parent?.parent;
    const before = parameter.previousNamedSibling;
    const name = parameter.childForFieldName("name");
    if (method?.childForFieldName("name")?.text !== "Configure" || !before || !name) return false;
    this.#cut(before.endIndex, parameter.endIndex);
    for (const use of this.#usesOf(name, method)) this.remove(use);
    return true;
  }

  #cutDeclaring(piece: Node, holder: Node): void {
    this.#cutLines(piece);
    for (const name of namesDeclaredBy(piece)) for (const use of this.#usesOf(name, scopeOf(piece))) this.remove(use);
    if (holder.type !== "block" || !holder.parent || !this.#isHollow(holder)) return;
    if (holder.previousSibling?.type === "else") this.#removeHollow(holder);
    else this.#removeEmptied(holder.parent);
  }

  #removeEmptied(owner: Node): void {
    const call = owner.type === "lambda_expression" && ancestorsOf(owner).map(callOf).find(Boolean);
    const isIdleLambda =
      call &&
      (this.known.opensQueue(call) ||
        (call.args.length === 1 && (NEEDS_NO_OPTIONS.test(call.name) || call.name === "Configure")));
    const name = owner.childForFieldName("name")?.text ?? "";
    const isIdleMethod =
      owner.type === "method_declaration" &&
      name !== "Main" &&
      (isPrivate(owner) ||
        (hasModifier(owner, /^static$/) && (hasModifier(owner, /^async$/) || !this.known.staysEmpty(name))));
    if (isIdleLambda || isIdleMethod) this.remove(owner);
    else if (/^(?:if|using|foreach|for|try)_statement$/.test(owner.type) && this.#isHollow(owner))
      this.#removeHollow(owner);
  }

  #removeHollow(statement: Node): void {
    const { parent, previousSibling } = statement;
    if (parent?.type !== "if_statement") this.remove(statement);
    else if (this.#isHollow(parent)) this.#removeHollow(parent);
    else if (previousSibling?.type === "else")
      this.#cut(previousSibling.previousSibling?.endIndex ?? previousSibling.startIndex, statement.endIndex);
  }

  #isHollow(node: Node): boolean {
    const handsBack = node.parent?.parent?.type === "method_declaration" && /^return \w+;$/.test(node.text);
    if (this.#isCut(node) || handsBack) return true;
    const inner = partsOf(node).filter(({ type }) => type === "block" || type.endsWith("_statement"));
    return (
      /^(?:block|(?:if|using|foreach|for|try)_statement)$/.test(node.type) &&
      inner.every((each) => this.#isHollow(each))
    );
  }

  #cutLines(node: Node): void {
    this.cuts.push(withComments(this.file, node));
  }

  #cut(start: number, end: number): true {
    this.cuts.push({ start, end });
    return true;
  }

  #isCut({ startIndex, endIndex }: Node): boolean {
    return [...this.cuts, ...this.replacements].some(({ start, end }) => start <= startIndex && endIndex <= end);
  }

  #usesOf(name: Node, scope: Node): Node[] {
    return this.#identifiers.filter(
      (other) =>
        other.startIndex >= scope.startIndex && other.endIndex <= scope.endIndex && this.known.refersTo(other, name),
    );
  }
}

/** The body of `IServiceCollection Add(…) => …`. */
function returnsValue(clause: Node | null): boolean {
  return clause?.type === "arrow_expression_clause" && clause.parent?.childForFieldName("returns")?.text !== "void";
}

function endWithComma({ nextSibling: comma, endIndex }: Node): number {
  if (comma?.type !== ",") return endIndex;
  const next = comma.nextSibling;
  return next?.startPosition.row === comma.endPosition.row ? next.startIndex : comma.endIndex;
}
