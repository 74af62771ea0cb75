/** Signs that a change which anyone can call for is meant, or is guarded by the code itself. */
import { type CodeNode, type Expression, lastNameOf, nodesIn, type Statement } from "@skillwright/csharp";
import { appliedIn, attributesOf, displayType, type Type } from "@skillwright/program";
import { allAttributesOf } from "../attributes.ts";
import { soundsProtective } from "../authorization/caller-checks.ts";
import { nameOf } from "../authorization/metadata.ts";
import type { Routine } from "../trace/routine.ts";
import { placeIn, type TraceStep } from "../trace/step-tree.ts";
import type { HandlerOutcome } from "../trace/tracer.ts";
import { isKindOf, supertypesOf } from "../type-shapes.ts";
import type { DataChange } from "./changes.ts";
import { dependsOnInput } from "./inputs.ts";
import { isCaptcha, isSecret, type Sign, signsIn } from "./signs.ts";

/** The most telling first. */
const KINDS = ["captcha", "sign-in", "key", "marker", "refusal", "identity", "condition", "counter"] as const;

export interface Precaution {
  kind: (typeof KINDS)[number];
  /** The name in the code that shows it. */
  name: string;
  path: string;
  line: number;
}

type Found = Omit<Sign, "kind"> & Pick<Precaution, "kind">;

/** How far below the way to a change its helpers are read. */
const MAX_HELPERS = 3;
/** Attributes of these kinds decide whether an action is there at all, as for a feature flag or a test mode. */
const SWITCHES = new Set([
  "IActionConstraint",
  "ActionMethodSelector",
  "IResourceFilter",
  "IAsyncResourceFilter",
  "FeatureGate",
]);
const CONTEXTS = ["Microsoft.EntityFrameworkCore.DbContext", "System.Data.Entity.DbContext"];
const TABLES = ["Microsoft.EntityFrameworkCore.DbSet", "System.Data.Entity.DbSet"];

/** Without a change, those of the handler and its helpers. */
export function precautionOf(
  { steps }: HandlerOutcome,
  change?: Pick<DataChange, "step" | "line"> & Partial<DataChange>,
): Precaution | undefined {
  const [first] = steps;
  if (!first) return undefined;
  const way = wayTo(change?.step ?? first);
  const leavesAt = way[1]?.callLine ?? change?.line ?? 0;
  const placed = (routine: Routine, found: Found[]) =>
    found.map(({ kind, name, at }): Precaution => ({ kind, name, ...placeIn(routine, at) }));
  const all = [
    ...steps.flatMap((step) =>
      placed(
        step.routine,
        signsAt(step, way).filter((sign) => !isToothless(sign, step, steps)),
      ),
    ),
    ...placed(first.routine, keysTakenBy(first.routine)),
    ...way.flatMap((step) => placed(step.routine, markersOn(step))),
    ...placed(first.routine, conditionsIn(first.routine)).filter(({ line }) => line < leavesAt),
    ...(change?.kind?.endsWith("update") ? way.flatMap(({ routine }) => placed(routine, countersIn(routine))) : []),
  ];
  return all.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))[0];
}

/** From the handler down. */
function wayTo(step: TraceStep): TraceStep[] {
  return step.parent ? [...wayTo(step.parent), step] : [step];
}

/** Far from the way, a token is more likely one that the code itself shows to another service. */
function signsAt(step: TraceStep, way: readonly TraceStep[]): Sign[] {
  const isNear = way.includes(step) || (!!step.parent && way.includes(step.parent));
  return serves(step, way) ? signsIn(step.routine).filter(({ isGuess }) => isNear || !isGuess) : [];
}

/** A method that is named like a check, but returns nothing and swallows every exception, stops nobody. */
function isToothless({ isGuess, name }: Sign, caller: TraceStep, steps: readonly TraceStep[]): boolean {
  const called = isGuess ? steps.filter(({ parent, routine }) => parent === caller && routine.name === name) : [];
  return called.length > 0 && called.every(({ routine }) => cannotRefuse(routine));
}

function cannotRefuse({ code: [body], member }: Routine): boolean {
  const [only, ...others] = body?.kind === "block" ? body.statements : [];
  if (only?.kind !== "try" || others.length > 0 || !["void", "Task"].includes(displayType(member.type))) return false;
  return (
    only.catches.some(({ type, guard }) => !guard && (!type || lastNameOf(type)?.name === "Exception")) &&
    only.catches.every((clause) =>
      nodesIn(clause.body).every((node) => node.kind !== "unary" || node.operator !== "throw"),
    )
  );
}

/** A parameter such as `string token`, or `[FromHeader(Name = "X-Api-Key")] string key`. */
function keysTakenBy({ lambda, member, file }: Routine): Found[] {
  const { parameters = [] } = lambda ?? member.syntax;
  return parameters.flatMap(({ name, at, type, attributes = [] }): Found | [] => {
    const written = [name, ...attributes.map(({ start, end }) => file.source.text.slice(start, end))].join(" ");
    const isText = type?.kind === "keyword" || type?.kind === "nullable" || lastNameOf(type)?.name === "Guid";
    return isText && isSecret(written) && !/password|cancel/i.test(name) ? { kind: "key", name, at } : [];
  });
}

/** What all changes pass through, such as a context that stamps each row with the user, says nothing of this one. */
function serves(step: TraceStep, way: readonly TraceStep[], below = 0): boolean {
  const { owner } = step.routine.member;
  if (isKindOf(owner.self, ...CONTEXTS)) return false;
  if (way.includes(step)) return !step.parent || serves(step.parent, way);
  const isNews = step.via === "message" && step.depth > 1;
  return below < MAX_HELPERS && !isNews && !!step.parent && serves(step.parent, way, below + 1);
}

/** A pipeline or an aspect may act on `[Authorize]` on a command or on a service's method. A trace shows neither. */
export function markersOn({ routine, parent, via }: TraceStep): Found[] {
  const { member, lambda, at } = routine;
  const found = (kind: Found["kind"], types: Type[], test: (name: string) => boolean) =>
    types.map(nameOf).flatMap((name): Found | [] => (test(name) ? { kind, name, at } : []));
  const typesOf = (applied: { type: Type }[]) => applied.map(({ type }) => type);
  const own = typesOf(
    lambda ? appliedIn(lambda, member.scope) : [...attributesOf(member), ...allAttributesOf(member.owner)],
  );
  const isSwitch = (type: Type) =>
    supertypesOf(type).some((each) => SWITCHES.has(nameOf(each))) &&
    (type.kind !== "named" || type.symbol.places.length > 0);
  if (!parent) return [...found("captcha", own, isCaptcha), ...found("marker", own.filter(isSwitch), () => true)];
  const request = via === "message" ? member.parameters[0]?.type : undefined;
  const ofRequest =
    request?.kind === "named" && request.symbol.places.length > 0
      ? [...typesOf(allAttributesOf(request.symbol)), ...supertypesOf(request).slice(1)]
      : [];
  return found("marker", [...own, ...ofRequest], soundsProtective);
}

/** An early way out that the caller cannot steer: the application is already set up, or is not in development. */
function conditionsIn(routine: Routine): Found[] {
  const isOfTable = (condition: Expression) =>
    condition.kind === "binary" && isKindOf(routine.file.typeOf(condition.left), ...TABLES);
  return routine.code.flatMap(statementsOf).flatMap((statement): Found | [] => {
    if (statement.kind !== "if") return [];
    const { condition, whenTrue, whenFalse } = statement;
    const isGate = [whenTrue, whenFalse].some(leaves) && !isOfTable(condition) && !dependsOnInput(routine, condition);
    return isGate ? { kind: "condition", name: "if", at: condition.start } : [];
  });
}

/** Those that always run. */
function statementsOf(node: CodeNode): CodeNode[] {
  if (node.kind === "block") return node.statements.flatMap(statementsOf);
  return node.kind === "try" || node.kind === "guarded" ? statementsOf(node.body) : [node];
}

function leaves(branch: Statement | undefined): boolean {
  const last = branch && statementsOf(branch).at(-1);
  return (
    last?.kind === "return" ||
    (last?.kind === "expression" && last.value.kind === "unary" && last.value.operator === "throw")
  );
}

/** `post.Views++`, in code that assigns to no other property. */
function countersIn({ code, file }: Routine): Found[] {
  const nodes = code.flatMap((root) => nodesIn(root));
  const isOurProperty = (target: Expression) => {
    const meaning = target.kind === "access" ? file.meaningAt(target.name.start) : undefined;
    return meaning?.kind === "member" && meaning.places.length > 0;
  };
  const isOne = ({ start, end }: Expression) => file.source.text.slice(start, end) === "1";
  const changes = nodes.flatMap((node) => {
    if (node.kind === "unary" && node.operator === "++") return { target: node.operand, counts: true };
    return node.kind === "assignment" ? { target: node.left, counts: node.operator === "+=" && isOne(node.right) } : [];
  });
  const ours = changes.filter(({ target }) => isOurProperty(target));
  return ours.every(({ counts }) => counts)
    ? ours.map(({ target }) => ({
        kind: "counter",
        name: file.source.text.slice(target.start, target.end),
        at: target.start,
      }))
    : [];
}
