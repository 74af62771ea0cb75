// The two dialects of CODEOWNERS. They look alike, and differ in what a pattern covers and in which lines count.
import { compileGlob } from "@skillwright/repo";

export type OwnersDialect = "github" | "gitlab";

export interface CodeOwners {
  /** All that the file names. */
  owners: string[];
  /** The numbers of the lines that the forge would refuse. */
  invalidLines: number[];
  /** `path` starts at the top of the repository. */
  ownersOf(path: string): string[];
}

interface Entry {
  covers(path: string): boolean;
  owners: string[];
  excludes?: boolean;
}

const LONGEST_PATTERN = 1000;
const PATTERN_AND_REST = /^((?:\\.|\S)+)(.*)$/s;
const GITHUB_OWNER = /^(?:@[\w-]+(?:\/[\w.-]+)?|[\w.+'-]+@[\w-]+(?:\.[\w-]+)+)$/;
const GITLAB_OWNERS = /[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\w@])@@?\w(?:[\w./-]*[\w-])?/g;
const SECTION = /^\^?\[([^\]]+)\](?:\[[^\]]*\])?(\s.*)?$/;

export function parseCodeOwners(text: string, dialect: OwnersDialect): CodeOwners {
  const sections = new Map<string, Entry[]>();
  const invalidLines: number[] = [];
  let section = { name: "", defaults: [] as string[] };
  for (const [index, line] of linesOf(text).entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const [, name, defaults = ""] = (dialect === "gitlab" && SECTION.exec(line)) || [];
    if (name !== undefined) {
      section = { name: name.trim().toLowerCase(), defaults: defaults.match(GITLAB_OWNERS) ?? [] };
      continue;
    }
    const [, pattern = "", rest = ""] = PATTERN_AND_REST.exec(line) ?? [];
    const read = dialect === "github" ? githubEntry : gitlabEntry;
    const entry = pattern.length > LONGEST_PATTERN ? undefined : read(pattern, rest, section.defaults);
    if (!entry) invalidLines.push(index + 1);
    else if (!sections.get(section.name)?.push(entry)) sections.set(section.name, [entry]);
  }
  const all = [...sections.values()];
  const spellings = new Map<string, string>();
  for (const owner of all.flat().flatMap(({ owners }) => owners))
    if (!spellings.has(owner.toLowerCase())) spellings.set(owner.toLowerCase(), owner);
  return {
    owners: [...spellings.values()],
    invalidLines,
    ownersOf(path) {
      const owners = all.flatMap((entries) =>
        entries.some(({ excludes, covers }) => excludes && covers(path))
          ? []
          : (entries.findLast(({ covers }) => covers(path))?.owners ?? []),
      );
      return [...new Set(owners.map((owner) => spellings.get(owner.toLowerCase()) ?? owner))];
    },
  };
}

export function hasSections(text: string): boolean {
  return linesOf(text).some((line) => SECTION.test(line));
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

/** As in .gitignore, without negation and ranges, and `docs/*` does not reach into the folders in `docs`. */
function githubEntry(pattern: string, rest: string): Entry | undefined {
  const owners = rest.replace(/#.*/s, "").match(/\S+/g) ?? [];
  if (/^!|^\\#|(?<!\\)\[/.test(pattern) || !owners.every((owner) => GITHUB_OWNER.test(owner))) return undefined;
  const glob = /\/./.test(pattern) ? pattern.replace(/^\//, "") : `**/${pattern}`;
  if (glob.endsWith("/")) return { owners, covers: matcherOf(`${glob}**`) };
  return { owners, covers: pattern.endsWith("/*") ? matcherOf(glob) : matcherOf(glob, `${glob}/**`) };
}

/** A pattern without a leading slash fits at any depth, and only one with a trailing slash covers a folder. */
function gitlabEntry(written: string, rest: string, defaults: string[]): Entry {
  const excludes = written.startsWith("!");
  const pattern = written.slice(excludes ? 1 : 0).replace(/\*\*$/, "*");
  const glob = pattern.startsWith("/") ? pattern.slice(1) : `**/${pattern}`;
  const covers = matcherOf(pattern.endsWith("/") ? `${glob}**` : glob);
  return { covers, excludes, owners: excludes ? [] : (rest.match(GITLAB_OWNERS) ?? defaults) };
}

/** Braces and parentheses mean nothing to either forge. */
function matcherOf(...globs: string[]): (path: string) => boolean {
  const plain = (glob: string) => glob.replace(/\\.|[{}()]/gs, (token) => (token.length > 1 ? token : `\\${token}`));
  const matchers = globs.map((glob) => compileGlob(plain(glob.normalize()), "path"));
  return (path) => matchers.some((matches) => matches(path));
}
