import { contains, type Edit, editedCopy, type Range, textOf } from "@skillwright/edits";
import {
  type BoundFile,
  candidatesFor,
  type DeclaredSymbol,
  type Reference,
  type TypeSymbol,
} from "@skillwright/program";
import { outerNamespacesOf } from "../skeleton/namespaces.ts";
import { outermostOf } from "../skeleton/sources.ts";
import { rootOf, wordsOf } from "../spelling.ts";

/** What becomes of the exemplar's code. */
export interface Fate {
  isLeftOut(symbol: DeclaredSymbol): boolean;
  renamingsIn(bound: BoundFile): Edit[];
}

/** Takes pieces of the model's file into the sample, and keeps count of what they need. */
export class Carrier {
  readonly uses: DeclaredSymbol[] = [];
  /** As the exemplar spells them. */
  readonly namespaces = new Set<string>();
  #renamings: Edit[] | undefined;

  constructor(
    private readonly bound: BoundFile | undefined,
    private readonly fate: Fate,
  ) {}

  /** A type that the model's code does not spell. */
  name(type: TypeSymbol): string {
    this.uses.push(type);
    if (type.namespace) this.namespaces.add(type.namespace);
    return type.name;
  }

  /** Undefined if the code needs something that is left out. */
  carry(span: Range): string | undefined {
    const { bound, fate } = this;
    if (!bound) return undefined;
    const references = bound.references([span.start]).filter(({ at }) => span.start <= at && at < span.end);
    const symbols = references.flatMap(({ name, at }) => candidatesFor(bound, { name, at, arity: 0, qualifier: "" }));
    if (symbols.some(fate.isLeftOut)) return undefined;
    this.uses.push(...symbols);
    const imports = bound.usings.flatMap(
      (using) => /^using\s+([\w.]+);/.exec(textOf(bound.source.text, using))?.[1] ?? [],
    );
    const homes = references.flatMap(({ meaning }) => {
      const isImported = meaning.kind === "type" || (meaning.kind === "member" && meaning.syntax.extension);
      return isImported && (meaning.kind === "type" || meaning.kind === "member") ? outermostOf(meaning) : [];
    });
    const unbound = references.filter(({ meaning: { kind } }) => kind === "unknown" || kind === "external");
    const packages = imports.filter((name) => unbound.some((reference) => mayDeclare(bound, name, reference)));
    const declared = [...homes, ...symbols.map(outermostOf)].map(({ namespace }) => namespace);
    for (const name of [...declared, ...packages]) if (name) this.namespaces.add(name);
    this.#renamings ??= fate.renamingsIn(bound);
    return editedCopy(
      bound.source.text,
      span,
      this.#renamings.filter((edit) => contains(span, edit)),
    );
  }
}

/** Whether a name that is not bound may come from an imported namespace. Packages put their extension methods into the framework's. */
function mayDeclare({ members, types }: BoundFile, namespace: string, { name, usage }: Reference): boolean {
  const inFull = outerNamespacesOf(types[0]?.namespace ?? "").map((outer) => `${outer}.${namespace}`);
  if ([namespace, ...inFull].some((each) => members[0]?.scope.compilation.hasNamespace(each)))
    return usage === "call" && /^Microsoft\.AspNetCore\.(?:Builder|Http|Routing)$/.test(namespace);
  const roots = (text: string) => wordsOf(text).map((word) => rootOf(word).replace(/ed$/, ""));
  return usage !== "call" || roots(namespace).some((root) => roots(name).includes(root));
}
