import type { Call, Node, ParsedFile } from "@skillwright/csharp";
import { contains, type Edit, editedCopy, outside, type Range, replace } from "@skillwright/edits";
import { rangeOf } from "@skillwright/edits/csharp";
import { blankSecrets } from "@skillwright/secrets";
import type { Exemplar } from "../exemplar.ts";
import type { Job } from "../job.ts";
import { camel, kebab, plain } from "../spelling.ts";
import { callsIn, PROSE } from "../syntax.ts";

/** The type that Aspire generates for a project. */
export function typeNameOf({ name }: { name: string }): string {
  return name.replace(/\W/g, "_");
}

/**
 * Copies a part of an app host for the new service. It renames strings, the project's type and the variables that are
 * declared anew: the exemplar's `own` and those of its `others`. Other resources keep their names.
 */
export function resourceCopier(
  { service, ports }: Job,
  { renamer, project }: Exemplar,
  { root, text }: ParsedFile,
  variables: { own: string | undefined; others: readonly string[] },
): (range: Range) => string {
  const fresh = (name: string, ending: string) =>
    renamer.identifier(name) === name ? camel(service.stem) + ending : renamer.identifier(name);
  const names = new Map([[typeNameOf(project), typeNameOf(service)]]);
  // Where there are several, each keeps what tells it from the others.
  const isAlone = variables.others.length < 2;
  for (const name of variables.others)
    names.set(name, fresh(name, isAlone ? "Db" : name.replace(/^./, (first) => first.toUpperCase())));
  if (variables.own) names.set(variables.own, fresh(variables.own, "Service"));
  const renamed = ({ type, text }: Node) =>
    type === "identifier" ? (names.get(text) ?? text) : renamer.databases(renamer.name(text), () => isAlone);
  const isOwnName = (node: Node) =>
    node.type === "string_literal" && plain(renamed(node)).includes(plain(service.stem));

  /** What tells one resource from another must be new, even where it does not hold the exemplar's name. */
  const identityOf = ({ name, args }: Call): Edit[] =>
    args.flatMap(({ label, value }, index) => {
      const isPort = label === "port" || (index === 0 && label === undefined && /^With\w*Endpoint$/.test(name));
      if (isPort && value.type === "integer_literal") return replace(rangeOf(value), ports.renew(value.text));
      if (index > 0 || isOwnName(value)) return [];
      if (name === "AddProject") return replace(rangeOf(value), `"${kebab(service.name)}"`);
      const isDatabase = name === "AddDatabase" && value.type === "string_literal";
      const ending = isAlone ? "db" : `-${value.text.slice(1, -1)}`;
      return isDatabase ? replace(rangeOf(value), `"${plain(service.stem)}${ending}"`) : [];
    });

  return (range) => {
    const isCopied = (node: Node) => contains(range, rangeOf(node));
    const identity = callsIn(root)
      .filter(({ nameNode }) => isCopied(nameNode))
      .reverse()
      .flatMap(identityOf);
    const words = root.descendantsOfType(["identifier", ...PROSE]).filter(isCopied);
    const renames = words.map((node) => replace(rangeOf(node), renamed(node)));
    return blankSecrets(editedCopy(text, range, [...identity, ...outside(identity, renames)]));
  };
}
