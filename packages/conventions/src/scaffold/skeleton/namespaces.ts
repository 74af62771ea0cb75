const FRAMEWORK = /^(?:System|Microsoft\.(?:Extensions|AspNetCore|EntityFrameworkCore))\b/;

export interface KnownNamespaces {
  /** The root namespaces of the exemplar's projects, with what each becomes. */
  roots: readonly [from: string, to: string][];
  /** Those that the exemplar declares, and those of other units that the new one will not refer to. */
  own: ReadonlySet<string>;
  /** Those that shared libraries declare. They may lie under a root, or be the exemplar's own as well. */
  foreign: ReadonlySet<string>;
  /** Those of `own` that will still hold a type. */
  surviving: readonly string[];
  renameWord(word: string): string;
}

/** What becomes of the namespaces that the exemplar's files declare and import. */
export class Namespaces {
  readonly #roots: KnownNamespaces["roots"];

  constructor(private readonly known: KnownNamespaces) {
    this.#roots = known.roots.toSorted(([a], [b]) => b.length - a.length);
  }

  renamed(name: string): string {
    if (FRAMEWORK.test(name)) return name;
    const [from, to] = this.#roots.find(([root]) => isUnder(name, root)) ?? ["", ""];
    return to + name.slice(from.length).replace(/\w+/g, this.known.renameWord);
  }

  /** The longest of the exemplar's namespaces that a dotted name starts with, unless it leads into a shared library. */
  leadOf(name: string): string | undefined {
    const { own, foreign } = this.known;
    const [lead] = [...own, ...this.#roots.map(([root]) => root)]
      .filter((each) => isUnder(name, each))
      .sort((a, b) => b.length - a.length);
    return lead && ![...foreign].some((other) => isUnder(name, other) && other.length >= lead.length)
      ? lead
      : undefined;
  }

  /** The same for a name that leaves out the start of a root, as `Services.Orders.Routes` does inside `Shop.Services.Orders`. */
  partialLeadOf(name: string, around: string): { written: string; inFull: string } | undefined {
    for (const outer of outerNamespacesOf(around)) {
      const inFull = this.leadOf(`${outer}.${name}`) ?? "";
      const written = inFull.slice(outer.length + 1);
      // One word may as well be a type or a variable.
      if (written.includes(".") && this.renamed(inFull) !== `${this.renamed(outer)}.${written}`)
        return { written, inFull };
    }
    return undefined;
  }

  /** What a using directive should import now: nothing, the renamed namespace, a library's of the old name, or both. */
  imported(name: string): string[] {
    const { own, foreign, surviving } = this.known;
    const isOwn = own.has(name) || this.#roots.some(([root]) => isUnder(name, root));
    if (!isOwn || FRAMEWORK.test(name)) return [name];
    const isShared = [...foreign].some((other) => isUnder(other, name)) && (foreign.has(name) || !own.has(name));
    return [...new Set([...(isShared ? [name] : []), ...(surviving.includes(name) ? [this.renamed(name)] : [])])];
  }

  /** The whole name of one of the exemplar's namespaces that a using directive inside another names in part. */
  inFull(name: string, around: string): string {
    const isOwn = (full: string) => [...this.known.own].some((each) => isUnder(each, full));
    return (
      outerNamespacesOf(around)
        .map((each) => `${each}.${name}`)
        .find(isOwn) ?? name
    );
  }

  /** The libraries' namespaces that code saw by being inside them, and has to import once it has moved. */
  lostByMoving(name: string): string[] {
    return [...this.known.foreign].filter((other) => isUnder(name, other) && !isUnder(this.renamed(name), other));
  }
}

/** A namespace and those around it, from the inside. */
export function outerNamespacesOf(name: string): string[] {
  return name.split(".").map((_, index, words) => words.slice(0, words.length - index).join("."));
}

function isUnder(name: string, root: string): boolean {
  return name === root || name.startsWith(`${root}.`);
}
