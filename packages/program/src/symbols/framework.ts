/** .NET, ASP.NET Core and the sketched packages, from the table that `pnpm signatures` writes. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { TypeDeclaration } from "@skillwright/csharp";
import { bundledFile } from "@skillwright/repo";
import { unzipSync } from "fflate";
import { globalScope, namespaceScope } from "../lookup/imports.ts";
import { extensionsOf } from "../lookup/members.ts";
import { declareTypes } from "./declare-type.ts";
import { NONE, remembered } from "./lazy.ts";
import type { Compilation, Member, TypeSymbol } from "./symbols.ts";

const SIGNATURES = import.meta.url.endsWith(".ts") ? "../../signatures/signatures.zip" : "signatures.zip";

interface Index {
  /** The SHA-256 of the sketches from which the table was made. */
  sketches: string;
  /** For each name, the namespaces that have types of that name, each with the line on which they stand in its entry. */
  types: Record<string, Record<string, number>>;
  /** For each name, the namespaces that have extension methods of that name, each with the classes that hold them. */
  extensions: Record<string, Record<string, string[]>>;
  namespaces: string[];
}

/** It reads a type when its name is first used. */
class Framework implements Compilation {
  readonly #entries = unzipSync(readFileSync(bundledFile(SIGNATURES, import.meta.url)));
  readonly #index: Index = JSON.parse(this.#read("index"));
  readonly #namespaces = new Set(this.#index.namespaces.flatMap(prefixesOf));
  readonly #namespaceWords = new Set(this.#index.namespaces.flatMap((name) => name.split(".")));
  readonly #lines = new Map<string, string[]>();
  readonly #types = new Map<string, TypeSymbol[]>();
  readonly #byMetadataName = new Map<string, TypeSymbol | undefined>();

  get sketches(): string {
    return this.#index.sketches;
  }

  typesIn(namespace: string, name: string): readonly TypeSymbol[] {
    const line = entryOf(entryOf(this.#index.types, name), namespace);
    if (line === undefined) return NONE;
    return remembered(this.#types, `${namespace}.${name}`, () => {
      const lines = remembered(this.#lines, namespace, () => this.#read(namespace).split("\n"));
      const declarations: TypeDeclaration[] = JSON.parse(lines[line] ?? "[]");
      const scope = namespaceScope(globalScope(this), { name: namespace, usings: [], namespaces: [], types: [] });
      return declareTypes(declarations.map((syntax) => ({ syntax, scope })));
    });
  }

  /** In any namespace. */
  typesNamed(name: string): TypeSymbol[] {
    return this.namespacesWith("types", name).flatMap((namespace) => this.typesIn(namespace, name));
  }

  extensionsIn(namespace: string, name: string): readonly Member[] {
    const owners = entryOf(entryOf(this.#index.extensions, name), namespace);
    return (
      owners?.flatMap((owner) => this.typesIn(namespace, owner)).flatMap((owner) => extensionsOf(owner, name)) ?? NONE
    );
  }

  namespacesWith(kind: "types" | "extensions", name: string): string[] {
    return Object.keys(entryOf<object>(this.#index[kind], name) ?? {});
  }

  hasNamespace(name: string): boolean {
    return this.#namespaces.has(name);
  }

  mayEndNamespace(word: string): boolean {
    return this.#namespaceWords.has(word);
  }

  frameworkType(name: string): TypeSymbol | undefined {
    return (
      this.#byMetadataName.get(name) ??
      remembered(this.#byMetadataName, name, () => {
        const [, around = "", separator, simple = "", arity = 0] = /^(.*)([.+])([^.+`]+)(?:`(\d+))?$/.exec(name) ?? [];
        const candidates = separator === "+" ? this.frameworkType(around)?.nestedTypes : this.typesIn(around, simple);
        return candidates?.find((symbol) => symbol.name === simple && symbol.typeParameters.length === Number(arity));
      })
    );
  }

  isFullyKnown(namespace: string): boolean {
    return /^System(?:\.|$)/.test(namespace) && this.hasNamespace(namespace);
  }

  seesInternalsOf(): boolean {
    return false;
  }

  isDeclaredSomewhere(): boolean {
    return false;
  }

  /** The zip only holds the entries together. Each is compressed by itself, for Node's own zlib to unpack. */
  #read(entry: string): string {
    return gunzipSync(this.#entries[`${entry}.gz`] ?? "").toString();
  }
}

function entryOf<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

let loaded: Framework | undefined;

export function framework(): Framework {
  loaded ??= new Framework();
  return loaded;
}

/** `A`, `A.B` and `A.B.C` for `A.B.C`. */
export function prefixesOf(dotted: string): string[] {
  return dotted.split(".").map((_, index, parts) => parts.slice(0, index + 1).join("."));
}
