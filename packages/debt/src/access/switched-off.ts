/** Controllers that a feature provider leaves out of the application until a setting asks for them. */
import { type Expression, lastNameOf } from "@skillwright/csharp";
import {
  type BoundFile,
  fileOf,
  type Member,
  mentionsOf,
  type Program,
  sourcesDerivingFrom,
  type TypeSymbol,
} from "@skillwright/program";
import { roleOf } from "@skillwright/repo";
import type { Handler } from "@skillwright/surface/handlers";
import type { Facts } from "../collect.ts";
import { conditionsAround, nodesAround, type Precondition, textOf } from "../security/code-around.ts";
import type { WriteGrade } from "./grade-write.ts";

/** A `return true` or `return false` of `IsController`. */
interface Verdict {
  file: BoundFile;
  keeps: boolean;
  conditions: Precondition[];
}

/** Providers add up, so one leaves nothing out while the framework's own is still there. */
const REPLACES_DEFAULT = /\bFeatureProviders(?:\s*\.(?:Remove\w*|Clear)\(|\[[^\]]*\]\s*=[^=])/;
const SETTINGS = /^appsettings.*\.json$/i;

/** Gives the name of the setting that is off, and without which a handler is not served. */
export async function switchesOf(facts: Facts): Promise<(handler: Handler | undefined) => string | undefined> {
  const program = await facts.program();
  const verdicts = sourcesDerivingFrom(program, "ControllerFeatureProvider").flatMap(({ path }) => {
    const file = program.file(path);
    const filters = file?.members.filter(({ name, owner }) => name === "IsController" && isInUse(program, owner)) ?? [];
    return file ? filters.flatMap((filter) => verdictsOf(file, filter)) : [];
  });
  const settings = facts.files.filter(({ name }) => verdicts.length > 0 && SETTINGS.test(name));
  const texts = settings.map((file) => facts.checkout.text(file) ?? "");
  const isTurnedOn = (name: string) => texts.some((text) => new RegExp(`"${name}"\\s*:\\s*"?true`, "i").test(text));

  return (handler) => {
    if (handler?.kind !== "member") return undefined;
    const picks = (file: BoundFile, { test, holds }: Precondition) => holds && names(file, test, handler.owner);
    const verdict = verdicts.find(({ file, conditions }) => conditions.some((each) => picks(file, each)));
    if (!verdict || verdict.keeps) return undefined;
    const [only, ...more] = verdict.conditions.filter((each) => !picks(verdict.file, each));
    const name =
      only && !only.holds && more.length === 0 ? falseByDefault(program, verdict.file, only.test) : undefined;
    return name && !isTurnedOn(name) ? name : undefined;
  };
}

/** By one grade only, since whoever turns the setting on gets all of the harm. */
export function behindSwitch(grade: WriteGrade, setting: string | undefined): WriteGrade {
  if (!setting || (grade.severity !== "critical" && grade.severity !== "high")) return grade;
  const because = `its controller is served only when ${setting} is set, which is off by default`;
  return { severity: grade.severity === "critical" ? "high" : "medium", because };
}

function isInUse(program: Program, { name }: TypeSymbol): boolean {
  const sources = program.sources.filter(({ file }) => roleOf(file) === "source");
  return mentionsOf(sources, [name]).some(({ source }) => REPLACES_DEFAULT.test(source.text));
}

function verdictsOf(file: BoundFile, { syntax }: Member): Verdict[] {
  return nodesAround(file, syntax.start).flatMap((node): Verdict | [] => {
    const value = node.kind === "return" ? node.value : undefined;
    if (value?.kind !== "literal") return [];
    const conditions = conditionsAround(file, value.start).filter(({ isExit }) => !isExit);
    return { file, keeps: textOf(file, value) === "true", conditions };
  });
}

/** As in `type == typeof(Old)` and `type.Namespace?.Contains(".V1.") == true`. */
function names(file: BoundFile, test: Expression, { name, fullName }: TypeSymbol): boolean {
  const text = textOf(file, test);
  const part = /\.(?:Contains|StartsWith)\("([^"]+)"[^()]*\)(?:\s*(?:==|is)\s*true)?$/.exec(text)?.[1];
  return part ? fullName.includes(part) : /^[\w.()]+\s*==\s*typeof\((?:[\w.]+\.)?(\w+)\)$/.exec(text)?.[1] === name;
}

function falseByDefault(program: Program, file: BoundFile, test: Expression): string | undefined {
  const setting = test.kind === "access" ? file.meaningAt(lastNameOf(test)?.start ?? test.start) : undefined;
  const home = setting?.kind === "member" && setting.form === "property" ? fileOf(program, setting) : undefined;
  if (!home || setting?.kind !== "member") return undefined;
  const { initializer, bodies = [] } = home.codeOf(setting) ?? {};
  return bodies.length === 0 && (!initializer || textOf(home, initializer) === "false") ? setting.name : undefined;
}
