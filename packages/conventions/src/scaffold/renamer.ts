import { ROLE_WORD } from "../inferred/project-name.ts";
import { camel, inAnyCase, kebab, plain, stemSource, wordsOf } from "./spelling.ts";

/** A quoted name that ends in "db" is a database, unless it is a product's. */
const DATABASE =
  /(?<=")(?!(?:mongo|cosmos|dynamo|maria|lite|raven|influx|ole|local|duck)db")[a-z]+[-_]?db(?=")|(?<=\b(?:Database|Initial Catalog)=)[\w.-]+|(?<=\bData ?Source=)[\w-]+(?=\.(?:db|sqlite))/gi;

export interface Renaming {
  from: { name: string; stem: string };
  to: { name: string; stem: string };
  /** The names of other things, which stay as they are even when they hold the stem. */
  foreign: readonly string[];
}

/** Turns each spelling of the exemplar's name into the like spelling of the new one. */
export class Renamer {
  readonly #pattern: RegExp;
  readonly #stem: RegExp;
  readonly #names: Map<string, string>;

  constructor(private readonly renaming: Renaming) {
    const { from, to, foreign } = renaming;
    const forms = (name: string) => [
      name,
      name.replace(/\W/g, "_"),
      ...(from.stem ? [] : [name.toLowerCase(), kebab(name)]),
    ];
    this.#names = new Map(
      forms(from.name)
        .map((form, index): [string, string] => [form, forms(to.name)[index] ?? form])
        .reverse(),
    );
    const stem = new RegExp(from.stem ? stemSource(from.stem, inAnyCase) : "(?!)");
    this.#stem = stem;
    const whole = [...foreign.filter((name) => stem.test(name) || name.includes(from.name)), ...this.#names.keys()];
    const alternatives = whole.sort((a, b) => b.length - a.length).map(inAnyCase);
    // A new name that holds the old one, as OrderTracking holds Order, is not renamed again.
    if (stem.test(to.stem) && to.stem.length > from.stem.length)
      alternatives.push(wordsOf(to.stem).map(inAnyCase).join("[ _-]?"));
    // Amid capitalised words, a common word is part of another thing's name.
    if (ROLE_WORD.test(from.stem)) alternatives.unshift(`(?<=\\b[A-Z]\\w* )${stem.source} [A-Z]\\w*`);
    const platform = `(?:${["Microsoft", "System", "mcr.microsoft"].map(inAnyCase).join("|")})\\.[\\w./]+`;
    const known = `(?<![A-Za-z\\d])(?:${[platform, ...alternatives].join("|")})(?![A-Za-z\\d])`;
    this.#pattern = new RegExp(`(${known})|${stem.source}`, "g");
  }

  /** For prose and settings. A stem such as `Api` or `Web` is a common word too, and counts only as the project spells it. */
  text(text: string): string {
    return this.#rename(text, (found, before, after) => {
      const isCommon =
        ROLE_WORD.test(this.renaming.from.stem) &&
        (found !== this.renaming.from.stem || /[a-z]/i.test(before + after.slice(0, 1)));
      return isCommon ? found : this.#respell(found, before, after);
    });
  }

  /** For paths, and for the entries of deployment files, where every spelling counts. */
  name(text: string): string {
    return this.#rename(text, (found, before, after) => this.#respell(found, before, after));
  }

  identifier(name: string): string {
    return this.#rename(name, (found, before, after) => {
      const respelled = this.#respell(found, before, after);
      return respelled !== found && /^[a-z]/.test(found) ? camel(this.renaming.to.stem) : respelled;
    });
  }

  /** Gives the service a database of its own, even where the exemplar's is named after something else. */
  databases(text: string, isFree: (name: string) => boolean = () => true): string {
    const { stem } = this.renaming.to;
    return text.replace(DATABASE, (found, index: number) => {
      if (text[index - 1] === '"' && !isFree(found)) return found;
      if (plain(found).includes(plain(stem)) || found.toLowerCase() === "master") return found;
      return /^[A-Z]/.test(found) ? `${stem}Db` : `${plain(stem)}db`;
    });
  }

  #rename(text: string, respell: (found: string, before: string, after: string) => string): string {
    const { from } = this.renaming;
    return text.replace(this.#pattern, (found: string, known: string | undefined, index: number) => {
      const [before, after] = [
        text.slice(Math.max(0, index - 1), index),
        text.slice(index + found.length, index + found.length + 3),
      ];
      if (known === undefined) return respell(found, before, after);
      const exact = this.#names.get(found);
      if (exact !== undefined || plain(found) !== plain(from.name)) return exact ?? found;
      return found.replace(this.#stem, (stem: string, at: number) =>
        respell(stem, found[at - 1] ?? before, found.slice(at + stem.length) + after),
      );
    });
  }

  #respell(found: string, before: string, after: string): string {
    const { from, to } = this.renaming;
    const isUpper = found === found.toUpperCase() && from.stem !== found;
    const startsWord =
      !/[a-z]/i.test(before) || /^[A-Z][a-z]/.test(found) || (/^[A-Z]/.test(found) && /[a-z]/.test(before));
    const runsOn = isUpper ? /^[A-Z]/.test(after) : /^[a-z]/.test(after);
    // "webhooksswaggerui" is the name run into another word; "Webster" and "Billion" are other words.
    const mayRunOn = /^db/i.test(after) || (from.stem.length > 5 && plain(found) === plain(from.stem));
    if (!startsWord || (runsOn && !mayRunOn)) return found;
    const words = wordsOf(to.stem);
    const separator = /[ _-]/.exec(found)?.[0];
    if (isUpper) return words.join(runsOn ? "" : "_").toUpperCase();
    if (/^[A-Z]/.test(found)) return words.join(separator ?? "");
    if (/^[A-Z]/.test(after) || /[A-Z]/.test(found)) return camel(to.stem);
    return words.join(separator ?? (runsOn ? "" : `${before}${after[0]}`.includes("_") ? "_" : "-")).toLowerCase();
  }
}
