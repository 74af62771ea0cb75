import type { Range } from "@skillwright/edits";
import { contentOf, type Element } from "@skillwright/edits/xml";
import type { BuildFiles } from "./build-files.ts";

/** An element, with the elements around it from the root down. */
export interface WrittenElement {
  path: string;
  /** Of the whole file. */
  text: string;
  element: Element;
  parents: readonly Element[];
}

/** One place that gives a property a value. */
export interface Definition extends WrittenElement {
  value: Range;
}

/** Build files as they are written, whatever their conditions: what an edit must go by. */
export class WrittenFiles {
  readonly #elements = new Map<string, WrittenElement[]>();

  constructor(private readonly files: BuildFiles) {}

  /** None for a file that is inherited from above the root, which is not ours to change. */
  elementsOf(path: string): WrittenElement[] {
    const known = this.#elements.get(path) ?? this.#read(path);
    this.#elements.set(path, known);
    return known;
  }

  definitionsOf(name: string, paths: readonly string[]): Definition[] {
    return paths
      .flatMap((path) => this.elementsOf(path))
      .flatMap((written) => {
        const { text, element, parents } = written;
        const isProperty = parents.at(-1)?.name === "PropertyGroup" && !parents.some((each) => each.name === "Target");
        const value = isProperty && element.name.toLowerCase() === name.toLowerCase() && contentOf(text, element);
        return value ? { ...written, value } : [];
      });
  }

  /** With the definitions of the properties that they use, at any remove. */
  withSources(definitions: readonly Definition[], paths: readonly string[]): Definition[] {
    const found = new Map(definitions.map((definition) => [definition.element, definition]));
    for (const { text } of found.keys())
      for (const [, name = ""] of text.matchAll(/\$\(([\w-]+)\)/g))
        for (const source of this.definitionsOf(name, paths)) found.set(source.element, source);
    return [...found.values()];
  }

  #read(path: string): WrittenElement[] {
    const { checkout } = this.files;
    if (path.startsWith("../")) return [];
    const file = checkout.roots.locate(path);
    const [root, text = ""] = [this.files.xml(file), checkout.text(file)];
    const under = (element: Element, parents: readonly Element[]): WrittenElement[] => [
      { path, text, element, parents },
      ...element.children.flatMap((child) => under(child, [...parents, element])),
    ];
    return "fault" in root ? [] : under(root, []);
  }
}
