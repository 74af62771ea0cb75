// What a pipeline or a script publishes to. A copy that kept one of these would ship the new service over the exemplar.
import { shortImageName } from "@skillwright/surface/deployment";
import { escapeRegExp } from "../../wildcard.ts";
import type { NewNames } from "./new-names.ts";

const EXPRESSION = String.raw`\$\{\{.*?\}\}|\$\(.*?\)`;
const VALUE = String.raw`["']?((?:${EXPRESSION}|[^\s"'<,;])+)`;
const COMMANDS = [
  String.raw`\bContainer(?:Repository|ImageName)[=>]`,
  String.raw`\b(?:docker|podman|buildah|az acr)\b(?:.|\\\r?\n)*?\s(?:-t|--tag|--image)[ =]`,
  String.raw`\b(?:docker|podman) (?:image )?push +(?:--?[\w-]+ +)*`,
  String.raw`\bhelm upgrade +(?:--?[\w-]+ +)*`,
  String.raw`\bkubectl set image +\w+/`,
  String.raw`\baz (?:webapp|functionapp|containerapp)\b(?:.|\\\r?\n)*?\s(?:--name|-n)[ =]`,
  String.raw`\bfunctionapp publish +`,
  // The inputs of Azure's deployment actions and tasks
  String.raw`^[ \t-]*(?:(?:web|container)?app-?name|publish-profile): +`,
].map((lead) => new RegExp(lead + VALUE, "gim"));
/** These may also name what a step runs in, which is the same for every service. */
const INPUTS = new RegExp(
  String.raw`^[ \t-]*(?!vm|base)\w*(?:image(?:s|[-_]?name|Repository)?|(?<= )tags|(?<= )repository|app_name): +(?:[|>]-?\s+)?${VALUE}`,
  "gim",
);

/** Gives a new name to each target that is written out. */
export function renewTargets(names: NewNames, text: string, siblings: readonly string[]): void {
  const alike = siblings.flatMap((sibling) => targetsIn(sibling, true)).map(lastPartOf);
  for (const name of targetsIn(text, alike.length > 0).map(lastPartOf))
    if (/^[A-Za-z][\w.-]*$/.test(name) && !alike.includes(name)) names.renew(name, alike);
}

/** A target that the copy shares with the original. One that all services write alike depends on something else in the entry. */
export function keptTarget(original: string, copy: string, siblings: readonly string[]): string | undefined {
  const common = siblings.flatMap((sibling) => targetsIn(sibling, true));
  const changed = copy.split("\n").filter((line) => !original.includes(line));
  const isSetAnew = (target: string) =>
    (target.match(/\w{3,}/g) ?? []).some((word) =>
      changed.some((line) => new RegExp(`\\b${escapeRegExp(word)}\\s*[:=]`).test(line)),
    );
  const before = targetsIn(original, common.length > 0);
  return targetsIn(copy, common.length > 0).find(
    (target) => before.includes(target) && !common.includes(target) && !isSetAnew(target),
  );
}

/** The names of the images and apps that are written out. */
export function targetNamesIn(text: string): string[] {
  return targetsIn(text.replace(/^\s*#.*/gm, ""), false)
    .map(lastPartOf)
    .filter((name) => /^[\w.-]+$/.test(name));
}

function targetsIn(text: string, withInputs: boolean): string[] {
  return [...COMMANDS, ...(withInputs ? [INPUTS] : [])].flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, target = ""]) => target),
  );
}

function lastPartOf(target: string): string {
  return shortImageName(target.replace(new RegExp(EXPRESSION, "g"), "$"));
}
