import { BUILD_EXTENSIONS, type Project } from "@skillwright/dotnet-projects";
import type { RuntimePin } from "@skillwright/dotnet-projects/runtimes";
import type { RepoFile } from "@skillwright/repo";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";

/** A file that may name a runtime. */
export interface PinFile {
  path: string;
  text: string;
  form: "build" | "automation" | "settings" | "prose";
  /** What `runtimePins` found in it. */
  pins: readonly RuntimePin[];
  /** Those that it builds, runs or belongs to. None when it serves the whole repository. */
  projects: readonly Project[];
}

const FORMS: [PinFile["form"], RegExp][] = [
  ["build", /\.(?:\w*proj|props|targets|pubxml|projitems)$/i],
  [
    "automation",
    /\.(?:ya?ml|sh|bash|ps1|psm1|cmd|bat|cake|mk|bicep|bicepparam|tf|tfvars|toml|env|nix|service|spec|iss|nsi|wxs|wxi|template|groovy)$|docker|containerfile|^\.?[^.]+$/i,
  ],
  ["settings", /\.(?:jsonc?|xml|config|nuspec|runsettings|code-workspace|properties|ini)$/i],
  ["prose", /\.md$/i],
];

/** What a tool writes, and what tells of the past. */
const RECORD =
  /(?:^|[.-])lock\.(?:json|ya?ml)$|\.(?:deps|assets|runtimeconfig|dgspec)\.json$|^(?:change(?:log|s)|history|news|release[-_]?notes?)\b/i;
const OF_THE_PAST = /(?:^|\/)(?:_?posts|blog|adrs?|release[-_]?notes|changelogs?)\//i;
const TEST_SETTINGS = /^launchSettings\.json$|\.runsettings$|^dotnet-tools\.json$|^global\.json$/i;
const MENTIONS_RUNTIME = /net(?:coreapp)?\d|dotnet|netFrameworkVersion|netcore/i;
const LARGEST = 1_000_000;

/** Among all the files of a repository. C# is never one of them. */
export async function pinFilesOf(
  files: readonly RepoFile[],
  pins: ReadonlyMap<string, RuntimePin[]>,
  { workspace }: Moves,
  draft: PlanDraft,
): Promise<PinFile[]> {
  // Most of these files name no runtime, so one that cannot be read is not worth a word.
  const aside = draft.checkout.aside();
  return draft.checkout.map("Reading pins", files, (file) => {
    const { path, name, area } = file;
    const own = pins.get(path) ?? [];
    const [form] = FORMS.find(([, pattern]) => pattern.test(name)) ?? [];
    const isCode =
      /\.(?:cs|fs|vb|[jt]sx?|py|go|razor|cshtml|html)$/i.test(name) ||
      BUILD_EXTENSIONS.some((ending) => ending.startsWith(".sln") && name.endsWith(ending));
    const isTestData = area === "test" && form === "settings" && !TEST_SETTINGS.test(name);
    const isPast = RECORD.test(name) || (form === "prose" && OF_THE_PAST.test(path));
    if (!form || isCode || isTestData || isPast || area === "vendored" || !draft.mayEdit(path)) return undefined;
    if (own.length === 0 && form !== "build") {
      const text = (aside.size(file) ?? 0) < LARGEST ? aside.text(file) : undefined;
      if (!text || !MENTIONS_RUNTIME.test(text)) return undefined;
    }
    const importers = workspace.allProjects.filter(
      (project) => project.path === path || project.imports.includes(path),
    );
    const owner = workspace.ownerOf(file);
    const projects = [importers, own.flatMap((pin) => pin.projects), owner ? [owner] : []].find(
      ({ length }) => length > 0,
    );
    return { path, text: draft.textOf(path), form, pins: own, projects: [...new Set(projects)] };
  });
}

/** The line around an offset, as the text before it and the text from it on. */
export function lineAround(text: string, at: number): { before: string; after: string } {
  const [after = ""] = /^.*/.exec(text.slice(at, at + 500)) ?? [];
  return {
    before:
      text
        .slice(Math.max(0, at - 500), at)
        .split(/[\r\n]/)
        .at(-1) ?? "",
    after,
  };
}

export function isInComment(text: string, at: number): boolean {
  const opened = text.lastIndexOf("<!--", at);
  if (opened >= 0 && !text.slice(opened, at).includes("-->")) return true;
  return /(?:^|\s)(?:#|\/\/)(?:\s|$)|^\s*(?:#|\/\/|::|rem\s)/i.test(lineAround(text, at).before);
}
