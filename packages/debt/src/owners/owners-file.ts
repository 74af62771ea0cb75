import { join, relative, resolve } from "node:path";
import { type Checkout, type Forge, forwardSlashes, isWithin, type Location, some } from "@skillwright/repo";
import { hasSections, type OwnersDialect, parseCodeOwners } from "./code-owners.ts";

/** In the order in which each forge looks. The last is the other forge's, which a mirror may have. */
const FOLDERS: Record<OwnersDialect, string[]> = {
  github: [".github", "", "docs", ".gitlab"],
  gitlab: ["", "docs", ".gitlab", ".github"],
};

export interface OwnersFile {
  /** All that it names. */
  owners: string[];
  /** `path` is spelt as in an answer. */
  ownersOf(path: string): string[];
}

/** The CODEOWNERS file of the repository around a place, if it has one. */
export function readOwnersFile(checkout: Checkout, start: Location, forge: Forge | undefined): OwnersFile | undefined {
  const { roots } = checkout;
  const top = roots.repositoryOf(start.absolute) ?? roots.holding(start.absolute) ?? roots.first;
  const file = FOLDERS[forge === "gitlab" ? forge : "github"]
    .map((folder) => ({ folder, absolute: roots.tree.realPath(join(top, folder, "CODEOWNERS")) ?? "" }))
    .find(({ absolute }) => absolute !== "" && isWithin(top, absolute));
  if (!file) return undefined;
  const path = roots.display(file.absolute);
  const text = checkout.text({ path, absolute: file.absolute });
  if (text === undefined) return undefined;

  const looksLikeGitlab = hasSections(text) || roots.exists(join(top, ".gitlab-ci.yml"));
  const dialects = [file.folder.slice(1), forge, looksLikeGitlab && "gitlab"];
  const dialect = dialects.find((each) => each === "github" || each === "gitlab") ?? "github";
  const { owners, ownersOf, invalidLines } = parseCodeOwners(text, dialect);
  if (invalidLines.length > 0)
    checkout.warn(`${path}: these lines are not valid, and give no owner: ${some(invalidLines.map(String), 5)}.`);
  const known = new Map<string, string[]>();
  return {
    owners,
    ownersOf(shown) {
      if (!known.has(shown))
        known.set(shown, ownersOf(forwardSlashes(relative(top, resolve(roots.first, shown))).normalize()));
      return known.get(shown) ?? [];
    },
  };
}
