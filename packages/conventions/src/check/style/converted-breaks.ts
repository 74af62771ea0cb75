// Finds the files whose line breaks git converts. Their line breaks in the work tree differ from one machine to the
// next.
import { dirname, join, relative } from "node:path";
import { ancestry, type Checkout, compileGlob, forwardSlashes, Git, GitError, isWithin } from "@skillwright/repo";

interface AttributeLine {
  matches(absolute: string): boolean;
  attributes: string[];
}

/** Tests whether git converts a file's line breaks, by .gitattributes or else by `core.autocrlf`. */
export async function breakConversion(checkout: Checkout, start: string): Promise<(absolute: string) => boolean> {
  const byDefault = await hasAutoCrlf(Git.around(checkout, start));
  const known = new Map<string, AttributeLine[]>();
  const linesAt = (folder: string): AttributeLine[] => {
    const top = checkout.roots.repositoryOf(folder) ?? checkout.roots.holding(folder) ?? folder;
    const applying = ancestry(folder).filter((above) => isWithin(top, above));
    return applying.reverse().flatMap((each) => {
      if (!known.has(each)) known.set(each, attributeLines(checkout, each));
      return known.get(each) ?? [];
    });
  };
  return (absolute) => {
    const given = linesAt(dirname(absolute)).flatMap(({ matches, attributes }) =>
      matches(absolute) ? attributes : [],
    );
    const text = given.findLast((each) => /^(?:[-!]?text(?:=auto)?|binary)$/.test(each)) ?? "!text";
    if (text !== "!text") return text.startsWith("text");
    return given.findLast((each) => /^[-!]?eol\b/.test(each))?.startsWith("eol=") || byDefault;
  };
}

function attributeLines(checkout: Checkout, folder: string): AttributeLine[] {
  const { roots } = checkout;
  const absolute = join(folder, ".gitattributes");
  const file = roots.find(absolute) ?? { absolute, path: roots.display(absolute) };
  const text = (roots.exists(absolute) && checkout.text(file)) || "";
  return text.split(/\r?\n/).flatMap((line) => {
    const [pattern = "", ...attributes] = line.trim().split(/\s+/);
    // Git passes over a line of this length, too.
    if (pattern.startsWith("#") || attributes.length === 0 || line.length >= 2048) return [];
    const anchored = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const matches = compileGlob(anchored.replace(/[{}]/g, "\\$&"), "path");
    return { attributes, matches: (path) => matches(forwardSlashes(relative(folder, path))) };
  });
}

async function hasAutoCrlf(git: Git | undefined): Promise<boolean> {
  try {
    return /^(?:true|input)/.test((await git?.run("config", "--default", "false", "--get", "core.autocrlf")) ?? "");
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}
