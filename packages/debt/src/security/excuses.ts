// Why a risky setting may do no harm where it stands. The security rules lower a grade for these, and say so.
import {
  conditionsAt,
  type Expression,
  isInDebugBranch,
  lineOf,
  type Node,
  type ParsedFile,
  valueInProduction,
} from "@skillwright/csharp";
import type { Severity } from "@skillwright/findings";
import type { BoundFile } from "@skillwright/program";
import { isTeamTool } from "../shipping.ts";
import type { BoundCode, SmellVerdict } from "../smells/smell-rule.ts";
import { conditionsAround, memberAround, type Precondition, textOf } from "./code-around.ts";
import { usesInProduct } from "./product-mentions.ts";
import { inWords } from "./words.ts";

export interface Excuse {
  /** The highest grade that is left. `lower` is one below the finding's own. */
  grade: "lower" | "medium" | "low";
  /** It follows "but". */
  reason: string;
}

/** A place where some code is put to use. */
export interface PlaceOfUse {
  file: BoundFile;
  at: number;
}

/** A finding as its own file shows it, before the code around it is asked for an excuse. */
export interface Risk extends Omit<SmellVerdict, "message" | "severity"> {
  at: number;
  /** The message without its full stop. */
  evidence: string;
  severity: Severity;
  excuses: Excuse[];
}

const LOWER = { critical: "high", high: "medium", medium: "medium", low: "low" } as const;
const MILDEST_FIRST = ["low", "medium", "lower"] as const;
const LOOPBACK = /loopback|localhost|127\.0\.0\.1|10\.0\.2\.2/i;
const OPT_IN =
  /\b(?:ignore|allow|skip|disabled?|enabled?|trust|untrusted|accept|bypass|insecure|unsafe|validat(?:e|ion)|verif(?:y|ication)|check(?:ing)?|self signed|debug|sensitive|show|detailed|dev|developer)\b/;
/** What the SDK defines for a target, a platform or a release says nothing of where the code runs. */
const USUAL_SYMBOL = /^(?:NET|WINDOWS|ANDROID|IOS|MAC|LINUX|RELEASE|PROD|TRACE)/;
const LONGEST_QUOTE = 60;

export function riskAt(file: ParsedFile, node: Node, risk: Omit<Risk, "at" | "excuses">, excuses: Excuse[] = []): Risk {
  const symbol = conditionsAt(file, lineOf(node)).find((each) => /^\w+$/.test(each) && !USUAL_SYMBOL.test(each));
  const built: Excuse[] = symbol ? [{ grade: "medium", reason: `only in a build that defines ${symbol}` }] : [];
  return { ...risk, at: node.startIndex, excuses: [...built, ...excuses] };
}

/** `uses` are further places whose conditions count, if each of them has one. */
export function judge(
  { at, evidence, excuses, ...risk }: Risk,
  code: BoundCode | undefined,
  uses: readonly PlaceOfUse[] = [],
): SmellVerdict {
  const around = code
    ? [excuseOfProject(code), excuseAt({ file: code.file, at }), sharedBy(callersAround(code, at))]
    : [];
  const excuse = mildest([...around, sharedBy(uses), ...excuses]);
  if (!excuse) return { ...risk, message: `${evidence}.` };
  const severity = excuse.grade === "lower" || risk.severity === "low" ? LOWER[risk.severity] : excuse.grade;
  return { ...risk, message: `${evidence}, but ${excuse.reason}.`, severity, confidence: "review" };
}

export function runsOnlyInDevelopment({ file, at }: PlaceOfUse): boolean {
  return (
    isInDebugBranch(file.source, at) ||
    conditionsAround(file, at).some(({ test, holds }) => isFalseInProduction(file, test, holds))
  );
}

function isFalseInProduction(file: BoundFile, test: Expression, holds: boolean): boolean {
  if (test.kind === "unary" && test.operator === "!") return isFalseInProduction(file, test.operand, !holds);
  if (test.kind === "binary" && (test.operator === "||" || test.operator === "&&")) {
    const sides = [test.left, test.right].map((side) => isFalseInProduction(file, side, holds));
    return (test.operator === "&&") === holds ? sides.includes(true) : !sides.includes(false);
  }
  const local = test.kind === "name" ? file.meaningAt(test.start) : undefined;
  const start = local?.kind === "local" ? file.startOf(local) : undefined;
  const tests = typeof start === "object" ? [test, start] : [test];
  return tests.some((each) => valueInProduction(textOf(file, each)) === !holds);
}

function excuseAt(use: PlaceOfUse): Excuse | undefined {
  if (runsOnlyInDevelopment(use)) return { grade: "low", reason: "only development code uses it" };
  return mildest(conditionsAround(use.file, use.at).map((condition) => excuseOf(use.file, condition)));
}

function excuseOf(file: BoundFile, { test, holds, isExit, skipsMore }: Precondition): Excuse | undefined {
  const text = textOf(file, test);
  // A test that production always passes holds nothing back.
  if (isFalseInProduction(file, test, !holds)) return undefined;
  if (LOOPBACK.test(text) && holds !== /!=|<\s*0|==\s*(?:-1|false)/.test(text))
    return { grade: "low", reason: "only for loopback addresses" };
  // A literal may be a secret, unless it is the name of a setting.
  const quote = text.replace(/(?<![[(])"[^"]*"(?![\])])/g, '"…"').replace(/\s+/g, " ");
  const when = quote.length > LONGEST_QUOTE ? "a condition holds" : `${quote} is ${holds}`;
  // After `if (ShowHelp) return;` comes what runs by default.
  if (skipsMore && !holds && (test.kind === "name" || test.kind === "access")) return undefined;
  if (OPT_IN.test(inWords(text))) return { grade: "medium", reason: `only by choice, when ${when}` };
  return isExit ? undefined : { grade: "lower", reason: `only when ${when}` };
}

function excuseOfProject({ file: { project } }: BoundCode): Excuse | undefined {
  if (project?.ships === false) return { grade: "low", reason: `${project.name} is no part of the product` };
  return project && isTeamTool(project)
    ? { grade: "medium", reason: `${project.name} looks like a tool for developers` }
    : undefined;
}

/** What the framework calls, such as `Configure`, has none. */
function callersAround({ program, file }: BoundCode, at: number): PlaceOfUse[] {
  const member = memberAround(file, at);
  if (member?.form !== "method" || /^(?:Configure(?:Services)?|Main)$/.test(member.name)) return [];
  return usesInProduct(program, member);
}

/** The weakest of their excuses. A caller's ordinary `if` is none: nearly all code runs under one. */
function sharedBy(uses: readonly PlaceOfUse[]): Excuse | undefined {
  const excuses = uses.map(excuseAt);
  if (excuses.some((excuse) => !excuse || excuse.grade === "lower")) return undefined;
  return excuses.find((excuse) => excuse?.grade === "medium") ?? excuses[0];
}

function mildest(excuses: readonly (Excuse | undefined)[]): Excuse | undefined {
  return MILDEST_FIRST.flatMap((grade) => excuses.find((excuse) => excuse?.grade === grade) ?? [])[0];
}
