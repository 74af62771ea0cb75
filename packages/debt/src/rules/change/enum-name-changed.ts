import { lastNameOf, nodesIn } from "@skillwright/csharp";
import { defineRule } from "@skillwright/findings/rule";
import { mentionsOf, type Program } from "@skillwright/program";
import { languageOf, type RepoFile, roleOf, some } from "@skillwright/repo";
import type { ChangeRule, JudgedFacts } from "../../review/change-rule.ts";
import { textOf } from "../../security/code-around.ts";

/** Entity Framework's, for one property and for all of a type. */
const CONVERSIONS = ["HasConversion", "HaveConversion"];
const MIGRATIONS = /(?:^|\/)[^/]*migrations?\//i;

export const enumNameChanged = defineRule<ChangeRule>({
  id: "enum-name-changed",
  severity: "medium",
  confidence: "likely",
  equivalents: [],
  reports:
    "A value of an enum that is renamed or removed, while Entity Framework stores the enum as text, or while code or SQL that names the enum still has the old name in quotes. It is not reported if the change itself adds the old name in quotes, as a migration or a serialiser's attribute does. Values that get other numbers are not seen.",
  why: "The compiler renames the uses that it can see. Stored rows, SQL and other programs keep the old name, and silently stop matching.",
  fix: "Keep the old name, or migrate the rows and change each place that spells it.",
  async check(facts) {
    const remaining = new Set([...facts.code.all.after.values()].flat().map(({ qualified }) => qualified));
    const hits = [];
    for (const value of facts.code.edited.before) {
      const { kind, name, qualified, isTest } = value;
      const type = qualified.slice(0, -name.length - 1);
      if (kind !== "enum-member" || isTest || remaining.has(qualified) || !remaining.has(type)) continue;
      const quoted = new RegExp(`(["'])${name}\\\\?\\1`);
      if (addsLine(facts, quoted)) continue;
      const typeName = type.replace(/.*\./, "");
      const stored = storedAsText(await facts.after.program(), type, typeName);
      const spelled = await spellings(facts, typeName, quoted);
      const reasons = [
        stored && `rows hold it by name (${stored})`,
        spelled.length > 0 && `it is still spelled in ${some(spelled, 4)}`,
      ].filter(Boolean);
      if (reasons.length === 0) continue;
      hits.push({
        ...{ ...facts.placeAfter(value), subject: qualified, measure: spelled.length },
        message: `${typeName}.${name} is gone, but ${reasons.join(", and ")}.`,
      });
    }
    return hits;
  },
});

function addsLine({ files, after }: JudgedFacts, pattern: RegExp): boolean {
  return files.some(({ before, after: file, hunks }) => {
    const lines = (file && isProgram(file) && after.checkout.text(file)?.split("\n")) || [];
    const added = before ? hunks.flatMap(({ added: [first, last] }) => lines.slice(first - 1, last)) : lines;
    return added.some((line) => pattern.test(line));
  });
}

function isProgram(file: RepoFile): boolean {
  return roleOf(file) === "source" && languageOf(file.name)?.isData === false;
}

/** The place of a conversion to `string` whose chain of calls is about the enum. */
function storedAsText(program: Program, fullName: string, name: string): string | undefined {
  for (const { source, offsets } of mentionsOf(program.sources, CONVERSIONS)) {
    const file = source.role === "source" ? program.file(source.path) : undefined;
    if (!file) continue;
    const conversion = file.calls(offsets).find(({ at, site, receiver }) => {
      if (
        !offsets.includes(at) ||
        !receiver ||
        !/^\w+\s*(?:<string>|\(.*ToString\()/s.test(source.text.slice(at, site.end))
      )
        return false;
      return nodesIn(receiver).some((node) => {
        if (node.kind !== "access") return false;
        const type = file.typeOf(node);
        const held = type.kind === "named" ? [type, ...type.args] : [];
        const stated = lastNameOf(node)?.typeArguments ?? [];
        return (
          held.some((each) => each.kind === "named" && each.symbol.fullName === fullName) ||
          stated.some((each) => "start" in each && textOf(file, each) === name)
        );
      });
    });
    if (conversion) return `${source.path}:${source.lines.lineAt(conversion.at)}`;
  }
  return undefined;
}

/** A migration that has already run may keep the old name. */
async function spellings({ after }: JudgedFacts, typeName: string, quoted: RegExp): Promise<string[]> {
  const files = (await after.files()).filter((file) => isProgram(file) && !MIGRATIONS.test(file.path));
  const namesType = new RegExp(typeName, "i");
  const found = await after.checkout.map("Looking for an enum's old name", files, (file) => {
    const text = after.checkout.text(file) ?? "";
    if (!quoted.test(text) || !namesType.test(text)) return [];
    return `${file.path}:${text.split("\n").findIndex((line) => quoted.test(line)) + 1}`;
  });
  return found.flat();
}
