import { withoutTypeArguments } from "@skillwright/csharp";
import { InputError, matchesWildcards } from "@skillwright/repo";

const WORD = "[\\p{L}\\p{N}\\p{M}_]";
const SEGMENT = new RegExp(`^(?:~?(?:${WORD}|\\*)+|operator ?\\S.*|<top-level>)$`, "u");

/** The names or routes of a list. The commas in `Map<K, V>`, `Add(int, int)` and `{id:range(1,9)}` part nothing. */
export function namesInList(list: string): string[] {
  const names = [...new Set(list.split(/,(?![^<({]*[>)}])/).flatMap((name) => name.trim() || []))];
  return names.length > 0 ? names : [list];
}

/**
 * A name as a caller types it: `Place`, `OrderService.Place`, `Repository<T>`, `*Handler`. Qualifiers may be left off
 * from the front. As in ripgrep's smart case, a name without capitals matches in any case.
 */
export class SymbolName {
  /** The last part. */
  readonly simple: string;
  /** The parts before it. */
  readonly qualifier: string;
  readonly #segments: string[];

  constructor(readonly typed: string) {
    const [head = ""] = typed.replace(/^global::|@|`\d+/g, "").split("(", 1);
    const [, path = "", unusual] = /^(.*?)(\boperator\b\s*[^\w\s.].*|<top-level>)?$/s.exec(head.trim()) ?? [];
    const plain = withoutTypeArguments(path).split(".");
    this.#segments = [...plain, unusual?.replace(/^operator\s*/, "operator ") ?? ""].filter(Boolean);
    if (this.#segments.length === 0 || !this.#segments.every((segment) => SEGMENT.test(segment))) {
      throw new InputError(
        `"${typed}" is not a C# name. Give one such as OrderService, OrderService.Place or *Handler.`,
      );
    }
    this.simple = this.#segments.at(-1) ?? "";
    this.qualifier = this.#segments.slice(0, -1).join(".");
  }

  get hasWildcard(): boolean {
    return !this.simple.startsWith("operator ") && this.simple.includes("*");
  }

  get ignoresCase(): boolean {
    return !/\p{Lu}/u.test(this.typed);
  }

  /** Its last part is one word, exactly as the code spells it. */
  get isPlain(): boolean {
    return !this.ignoresCase && !/[*~< ]/.test(this.simple);
  }

  matches(qualifiedName: string): boolean {
    return this.#matchesEnd(qualifiedName.split("."), true);
  }

  matchesSimple(name: string): boolean {
    return this.#matchesPart(this.simple, name);
  }

  /** For an attribute as the code has it, which may be qualified less than this name is. */
  matchesMention(written: string): boolean {
    const [head = ""] = written.split("(", 1);
    return this.#matchesEnd(withoutTypeArguments(head).replace("global::", "").split("."), false);
  }

  /** A pattern that the text of any file that mentions this name holds. */
  get mention(): RegExp {
    if (this.simple === "<top-level>") return /;/;
    const pieces = this.simple.startsWith("operator ") ? ["operator"] : this.simple.split(/[*~]/);
    const longest = pieces.reduce((a, b) => (b.length > a.length ? b : a));
    return new RegExp(longest, this.ignoresCase ? "i" : "");
  }

  /** The same for any file that declares it. This rules out most mere uses: `new X`, `: X`, `X x`, `<X>`, `X.Y`. */
  get declaringText(): RegExp {
    if (!/^\w+$/.test(this.simple)) return this.mention;
    const name = `\\b${this.simple}\\b`;
    const pattern = `${name}(?<!(?:[:(<=]|\\bnew) ?${name})(?! ?(?:[>)"?.]|(?!where\\b)\\w))`;
    return new RegExp(pattern, this.ignoresCase ? "i" : "");
  }

  #matchesEnd(parts: string[], needsAll: boolean): boolean {
    if (needsAll && parts.length < this.#segments.length) return false;
    return this.#segments.every((_, index) => {
      const part = parts.at(-1 - index)?.replace("@", "");
      return part === undefined || this.#matchesPart(this.#segments.at(-1 - index) ?? "", part);
    });
  }

  #matchesPart(segment: string, part: string): boolean {
    const text = this.ignoresCase ? part.toLowerCase() : part;
    return segment.startsWith("operator ") ? text === segment : matchesWildcards(segment, text);
  }
}
