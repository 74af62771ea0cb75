import { type Declaration, declaredIn, isType, type ParsedFile, qualifiedName } from "@skillwright/csharp";

/** A private or internal declaration whose name stands nowhere else in its file. */
export interface LoneName extends Pick<Declaration, "kind" | "name" | "line"> {
  qualified: string;
  lines: number;
  /** Where else code could use it. A private member of a partial type can be used by the other parts. */
  reach: "type" | "parts" | "assembly";
}

/** The compiler, the runtime or a framework calls a method of such a name. */
export const CALLED_UNNAMED =
  /^(?:Main|Deconstruct|Get(?:Async)?Enumerator|GetAwaiter|Dispose(?:Async)?|PrintMembers|Add|(?:Apply|When|Handle|Consume|Invoke)(?:Async)?|(?:Page|Application|Session)_\w+|(?:ShouldSerialize|Reset)[A-Z]\w*)$/;
/** Frameworks find a class of such a name. */
export const FOUND_BY_NAME =
  /(?:Program|Startup|Controller|Handler|Consumer|Endpoints?|Module|ViewComponent|ViewModel|Attribute|IsExternalInit)$/;
const HAS_OTHER_CALLERS = ["override", "partial", "extern", "abstract", "public", "protected"];

/** The extractor. A name in a comment, a string or another branch of an `#if` counts as a use. */
export function loneNames(file: ParsedFile): LoneName[] {
  if (file.role !== "source" || /\bBindingFlags\.NonPublic\b/.test(file.text)) return [];
  const all = declaredIn(file).map(({ declaration }) => declaration);
  const types = new Map(all.filter(({ kind }) => isType(kind)).map((type) => [qualifiedName(type), type]));
  const candidates = all.filter((each) => mayBeUnused(each, types.get(each.container), all));
  if (candidates.length === 0) return [];
  const counts = new Map<string, number>();
  for (const word of file.text.match(/\w+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const constructorsOf = (type: Declaration) =>
    all.filter(({ kind, container }) => kind === "constructor" && container === qualifiedName(type)).length;
  return candidates
    .filter((each) => counts.get(each.name) === 1 + (isType(each.kind) ? constructorsOf(each) : 0))
    .map((each) => {
      const { kind, name, line, endLine, modifiers, container } = each;
      const owner = types.get(container);
      const isInternal = modifiers.includes("internal") || !owner;
      const reach = isInternal ? "assembly" : owner.modifiers.includes("partial") ? "parts" : "type";
      return { kind, name, line, qualified: qualifiedName(each), lines: endLine - line + 1, reach };
    });
}

function mayBeUnused(declaration: Declaration, owner: Declaration | undefined, all: readonly Declaration[]): boolean {
  const { kind, name, modifiers, attributes, bases, signature } = declaration;
  if (attributes?.length || modifiers.some((each) => HAS_OTHER_CALLERS.includes(each))) return false;
  if (owner?.kind === "interface" || signature.includes(`.${name}`)) return false;
  if (kind === "method") return owner !== undefined && !CALLED_UNNAMED.test(name);
  // Serializers, source generators and native layouts read the data of a type that is marked for them.
  if (kind === "field" || kind === "property") return owner?.kind === "class" && !owner.attributes?.length;
  // An assembly scan finds a class by what it implements, and an extension is called without its class's name.
  if (!isType(kind) || bases?.length || FOUND_BY_NAME.test(name)) return false;
  return !all.some(
    (inner) =>
      declaration.line <= inner.line &&
      inner.endLine <= declaration.endLine &&
      inner !== declaration &&
      (inner.attributes?.length ||
        inner.bases?.length ||
        inner.kind === "extension" ||
        /\bthis /.test(inner.signature) ||
        CALLED_UNNAMED.test(inner.name)),
  );
}
