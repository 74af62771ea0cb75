import type { Project } from "@skillwright/dotnet-projects";
import { groupBy } from "@skillwright/repo";
import type { Codebase } from "../codebase.ts";

/** Words that say what a project does in any system, and not which one it is. */
export const ROLE_WORD =
  /^(?:(?:Web|Rest|Http)?Api|Web|WebApp|App|Workers?|Services?|Server|Host|Grpc|Processor|Consumers?|Functions|Jobs?)$/i;
export const LAYER_WORD = /^(?:\w*Tests?|Specs|Core|Domain|Application|Infrastructure|Contracts|Abstractions)$/i;
const FILES_SAMPLED = 60;

/** `Harbor.`, `Cargo` and `.API`. In `Tides.Api`, beside `Tides.Core`, the first word is the product: there is no stem. */
export interface NameParts {
  prefix: string;
  stem: string;
  suffix: string;
}

export function partsOfName(project: Pick<Project, "name">, all: readonly Project[]): NameParts {
  const words = project.name.split(".");
  const last = words.at(-1) ?? "";
  const hasSuffix = words.length > 1 && (ROLE_WORD.test(last) || LAYER_WORD.test(last) || isLayer(words, all));
  const suffix = hasSuffix ? `.${words.pop()}` : "";
  const stem = words.pop() ?? "";
  const family = all.filter((other) => other.name.startsWith(`${stem}.`) || other.name === stem);
  const strangers = all.filter((other) => other.deployable && !family.includes(other));
  const isProduct =
    hasSuffix && words.length === 0 && family.length > 1 && 2 * family.length > all.length && strangers.length === 0;
  if (isProduct) return { prefix: `${stem}.`, stem: "", suffix };
  const prefix = words.map((word) => `${word}.`).join("");
  return { prefix, ...((!hasSuffix && runOnParts(prefix, stem, all)) || { stem, suffix }) };
}

/** `Messages` is a layer if `Parts.Apple.Messages` has both `Parts.Apple` and `Parts.Pear.Messages` beside it. */
function isLayer(words: readonly string[], all: readonly Project[]): boolean {
  const [name, family, last] = [words.join("."), words.slice(0, -1).join("."), words.at(-1) ?? ""];
  const prefix = words.slice(0, -2).join(".");
  const others = all.filter((other) => other.name !== name && other.kind !== "test");
  const isTwin = (other: string[]) => other.at(-1) === last && other.slice(0, -2).join(".") === prefix;
  const groupsProjects = (other: Project) => other.path.split("/").slice(0, -2).includes(last);
  return (
    others.some((other) => `${other.name}.`.startsWith(`${family}.`)) &&
    others.some((other) => other.name.includes(".") && isTwin(other.name.split("."))) &&
    !all.some((other) => other.name === name && groupsProjects(other))
  );
}

/** `Invoice` and `Service`, beside `TimeService`, unless another program's name starts with `Invoice` too. */
function runOnParts(prefix: string, word: string, all: readonly Project[]): Omit<NameParts, "prefix"> | undefined {
  const [, stem = "", suffix = ""] = /^(.*[a-z\d])([A-Z]+[a-z]*)$/.exec(word) ?? [];
  const others = all.filter(({ deployable, name }) => deployable && name !== prefix + word).map(({ name }) => name);
  const isHabit =
    ROLE_WORD.test(suffix) && others.some((name) => name.endsWith(suffix) && !name.endsWith(`.${suffix}`));
  return isHabit && !ROLE_WORD.test(stem) && !others.some((name) => name.startsWith(prefix + stem))
    ? { stem, suffix }
    : undefined;
}

/** The namespace that most of a project's files are in or under. It often differs from `RootNamespace`. */
export function rootNamespaceOf({ aside, sourcesOf }: Codebase, project: Project): string {
  const declared = project.property("RootNamespace")?.value || project.name;
  const sources = sourcesOf(project);
  const step = Math.ceil(sources.length / FILES_SAMPLED);
  const roots = sources.flatMap((file, index) => {
    const [, namespace] = (index % step === 0 && /^\s*namespace\s+([\w.]+)/m.exec(aside.text(file) ?? "")) || [];
    const dotted = `.${namespace}.`;
    if (dotted.startsWith(`.${declared}.`)) return declared;
    const at = dotted.indexOf(`.${project.name}.`);
    return at < 0 ? [] : dotted.slice(1, at + project.name.length + 1);
  });
  const [commonest] = [...groupBy(roots, (root) => root).values()].sort((a, b) => b.length - a.length);
  return commonest?.[0] ?? declared;
}
