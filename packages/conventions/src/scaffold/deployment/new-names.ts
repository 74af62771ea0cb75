import { escapeRegExp } from "../../wildcard.ts";
import type { Renamer } from "../renamer.ts";
import type { Service } from "../service.ts";
import { kebab, plain } from "../spelling.ts";

const SHORTEST_RUN_ON = 4;

/** What the exemplar's images, hosts and resources are called in the new service, however they are spelled. */
export class NewNames {
  /** A name that stays is its own successor. */
  readonly #successors = new Map<string, string>();

  constructor(
    private readonly renamer: Renamer,
    private readonly from: { name: string; stem: string },
    private readonly to: Service,
  ) {}

  /** Something that several services share, even if it is named after the exemplar. */
  keep(name: string): void {
    if (!this.#successors.has(name) && this.renamer.name(name) !== name) this.#successors.set(name, name);
  }

  /** Something that identifies the exemplar. The new name has what `alike`, the other services' names, begin and end with. */
  renew(name: string, alike: readonly string[]): void {
    this.renewAs(name, this.successorOf(name, alike));
  }

  renewAs(name: string, successor: string): void {
    if (name === "" || this.text(name) !== name || this.#successors.has(name)) return;
    const isTaken = [...this.#successors.values()].includes(successor);
    this.#successors.set(name, isTaken ? `${successor}-${name.split(/[._-]/).at(-1)}` : successor);
  }

  /** The same, for a name that is not new everywhere. */
  successorOf(name: string, alike: readonly string[]): string {
    const { from, to } = this;
    const holds = (old: string) => plain(old).length >= SHORTEST_RUN_ON && name.includes(plain(old));
    if (holds(from.name)) return name.replace(plain(from.name), plain(to.name));
    if (holds(from.stem)) return name.replace(plain(from.stem), plain(to.stem));
    const parts = name.split(/([._-])/);
    const isShared = (affix: string, has: "startsWith" | "endsWith") => alike.some((other) => other[has](affix));
    const joints = parts.map((_, index) => index).filter((index) => index % 2 === 1);
    const first = joints.findLast((index) => isShared(parts.slice(0, index + 1).join(""), "startsWith")) ?? -1;
    const last = joints.find((index) => index > first && isShared(parts.slice(index).join(""), "endsWith"));
    const own = /^[A-Z]/.test(name) ? to.stem : kebab(to.stem).replaceAll("-", name.includes("_") ? "_" : "-");
    return [...parts.slice(0, first + 1), own, ...parts.slice(last ?? parts.length)].join("");
  }

  /** With every name of the exemplar's made new. */
  text(text: string, more: ReadonlyMap<string, string> = new Map()): string {
    return replaceNames(text, new Map([...this.#successors, ...more]), (rest) => this.renamer.name(rest), more);
  }

  /** For a text that has been renamed by spelling. */
  unspelled(text: string): string {
    return replaceNames(text, this.#successors, (rest) => rest);
  }
}

function replaceNames(
  text: string,
  successors: ReadonlyMap<string, string>,
  rename: (rest: string) => string,
  certain?: ReadonlyMap<string, string>,
): string {
  if (successors.size === 0) return rename(text);
  const names = [...successors.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  // A container called `api` is not the folder in `/api/orders`, but it is the host in `//api/orders`.
  const pattern = new RegExp(`((?<![A-Za-z\\d])(?:${names.join("|")})(?![A-Za-z\\d]))`);
  const pieces = text.split(pattern);
  return pieces
    .map((piece, index) => {
      if (index % 2 === 0) return rename(piece);
      const [before, after] = [pieces[index - 1] ?? "", pieces[index + 1] ?? ""];
      const isWord = !/[._-]/.test(piece) && piece.length <= SHORTEST_RUN_ON;
      const isPart = /(?:[\w][.-]|_)$/.test(before) || (after.startsWith("/") && !before.endsWith("//"));
      return isWord && isPart && !certain?.has(piece) ? rename(piece) : successors.get(piece);
    })
    .join("");
}
