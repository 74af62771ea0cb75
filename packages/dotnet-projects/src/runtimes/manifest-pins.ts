import type { Range } from "@skillwright/edits";
import { keysIn, valuesIn } from "@skillwright/edits/json";
import { lineAt, type RepoFile } from "@skillwright/repo";
import { isMap, isNode, parseDocument, visit, type YAMLMap } from "yaml";
import type { Workspace } from "../msbuild/workspace.ts";
import type { Product } from "./lifecycles.ts";
import type { RuntimePin } from "./pin.ts";

const FRONT_ENDS = new Map<string, Product>([
  ["angular", "AngularJS"],
  ["@angular/core", "Angular"],
  ["vue", "Vue"],
  ["nuxt", "Nuxt"],
  ["next", "Next.js"],
  ["bootstrap", "Bootstrap"],
]);

/** A version, or a range that stays within one major version. */
const ONE_MAJOR = /^"[\^~=v]*(\d+(?:\.\d+)*)[\w.*+-]*"$/d;

/** `${{ matrix.name }}` and its like, or `$(name)`. */
const VARIABLE = /\$\{\{\s*(?:[\w-]+\.)+([\w-]+)\s*\}\}|\$\(([\w.]+)\)/g;

/** Of a global.json. */
export function sdkPins({ path }: RepoFile, text: string, { allProjects }: Workspace): RuntimePin[] {
  const [policy] = valuesIn(text, ["sdk", "rollForward"]);
  const rollsForward = /major$/i.test(String(policy?.value));
  const projects = allProjects.filter(({ globalJson }) => globalJson?.path === path);
  return valuesIn(text, ["sdk", "version"])
    .flatMap((value) => versionsAt(path, text, value, /^"(\d+\.\d+[\w.-]*)"$/d))
    .map((pinned) => ({ kind: "sdk", product: ".NET", ...pinned, projects, rollsForward }));
}

/** What GitHub's `setup-dotnet` and Azure Pipelines' `UseDotNet` install, through the file's own variables. */
export function pipelinePins({ path }: RepoFile, text: string): RuntimePin[] {
  if (!/setup-dotnet@|UseDotNet@/.test(text)) return [];
  const values = new Map<number, Range>();
  const variables: { name: string; value: unknown }[] = [];
  const add = (value: unknown) => {
    if (isNode(value) && value.range) values.set(value.range[0], { start: value.range[0], end: value.range[1] });
  };
  visit(parseDocument(text), {
    Map(_, map) {
      const isTask = String(map.get("task")).startsWith("UseDotNet@");
      add(map.getIn(isTask ? ["inputs", "version"] : ["with", "dotnet-version"], true));
      // A variable is `name: value`, or has the keys `name` and `value`. A parameter has a `default`.
      const given = (holder: YAMLMap) => holder.get("value", true) ?? holder.get("default", true);
      variables.push({ name: String(map.get("name")), value: given(map) });
      for (const { key, value } of map.items)
        variables.push({ name: String(key), value: isMap(value) ? given(value) : value });
    },
  });
  for (const { start, end } of values.values())
    for (const [, github, azure] of text.slice(start, end).matchAll(VARIABLE))
      for (const { name, value } of variables) if (name.toLowerCase() === (github ?? azure)?.toLowerCase()) add(value);
  return [...values.values()]
    .flatMap((value) => versionsAt(path, text, value, /(?<![\w.])(\d+\.(?:\d+|[x*])[\w.*-]*)/d))
    .map((pinned) => ({ kind: "pipeline", product: ".NET", ...pinned, projects: [], rollsForward: false }));
}

/** Of a package.json or a bower.json. That of a published library, which may have been copied in, pins nothing. */
export function frontEndPins(file: RepoFile, text: string, workspace: Workspace): RuntimePin[] {
  const keys = keysIn(text);
  const has = (...names: string[]) => names.some((name) => keys.includes(name));
  if (has("peerDependencies", "_resolved") || (has("main") && has("homepage") && !has("private"))) return [];
  const owner = workspace.ownerOf(file);
  return ["dependencies", "devDependencies"]
    .flatMap((section) => valuesIn(text, [section]))
    .flatMap((value) => {
      const product = FRONT_ENDS.get(value.key);
      if (product === undefined) return [];
      return versionsAt(file.path, text, value, ONE_MAJOR).map(
        (pinned): RuntimePin => ({ kind: "front-end", product, ...pinned, projects: owner ? [owner] : [] }),
      );
    });
}

/** Each first group of a pattern within a value. */
function versionsAt(path: string, text: string, value: Range, pattern: RegExp) {
  return Array.from(text.slice(value.start, value.end).matchAll(new RegExp(pattern, "dg")), ({ indices }) => {
    const [start = 0, end = 0] = indices?.[1]?.map((offset) => value.start + offset) ?? [];
    return { path, line: lineAt(text, start), range: { start, end }, version: text.slice(start, end) };
  });
}
