// The conditions in a file's code that depend on the caller's roles, claims or permissions.
import { type CodeNode, type Expression, lastNameOf, nodesIn, resultsOf } from "@skillwright/csharp";
import { type BoundFile, type Member, qualifiedNameOf, remembered } from "@skillwright/program";
import type { RepoFile } from "@skillwright/repo";
import { codeTokens } from "../clones/statements.ts";
import { nodesAround, textOf } from "../security/code-around.ts";
import type { ChangeSide } from "./side.ts";

/** Of `ClaimsPrincipal`, `IAuthorizationService` and Identity's `UserManager`. */
const ASKS_RIGHTS = ["IsInRole", "HasClaim", "AuthorizeAsync", "IsInRoleAsync"];
const MAY_ASK = new RegExp(ASKS_RIGHTS.join("|"));
/** Locals that build on each other could otherwise double a form's length at each step. */
const LONGEST_FORM = 2000;

export interface AccessTest {
  /** The qualified name of the member that makes it. */
  member: string;
  path: string;
  line: number;
  /** The same for two tests that differ only in layout, in the names of parameters and fields, or in what is put into locals. */
  form: string;
}

interface Form {
  text: string;
  asks: boolean;
}

export function mayTestAccess({ checkout }: ChangeSide, file: RepoFile): boolean {
  return MAY_ASK.test(checkout.text(file) ?? "");
}

export async function accessTestsIn(side: ChangeSide, { path }: RepoFile): Promise<AccessTest[]> {
  const file = (await side.program()).file(path);
  if (!file) return [];
  const forms = new Map<Expression, Form>();
  return file.members
    .filter(({ syntax }) => MAY_ASK.test(textOf(file, syntax)))
    .flatMap((member) =>
      decisionsIn(file, member).flatMap((test) => {
        const { text: form, asks } = formOf(file, test, forms);
        return asks ? { member: qualifiedNameOf(member), path, line: file.source.lines.lineAt(test.start), form } : [];
      }),
    );
}

function decisionsIn(file: BoundFile, member: Member): Expression[] {
  const isYesOrNo = (result: Expression) => result.kind === "binary" || asksRights(file, unwrapped(result));
  const results = (file.codeOf(member)?.bodies ?? []).flatMap(({ body }) => resultsOf(body)).filter(isYesOrNo);
  const conditions = nodesAround(file, member.syntax.start).flatMap((node) => {
    if (node.kind === "if" || node.kind === "conditional") return node.condition;
    if (node.kind === "lambda") return resultsOf(node.body).filter(isYesOrNo);
    return node.kind === "assignment" && isYesOrNo(node.right) ? node.right : [];
  });
  return [...conditions, ...results];
}

function unwrapped(expression: Expression): Expression {
  return expression.kind === "unary" ? unwrapped(expression.operand) : expression;
}

function asksRights(file: BoundFile, node: CodeNode): boolean {
  if (node.kind !== "call" || !ASKS_RIGHTS.includes(lastNameOf(node.callee)?.name ?? "")) return false;
  return !file.callOf(node)?.target?.places.length;
}

function formOf(file: BoundFile, expression: Expression, known: Map<Expression, Form>): Form {
  return remembered(known, expression, () => {
    const of = (part: Expression) => formOf(file, part, known);
    const joined = (parts: Form[], asks = false): Form => ({
      text: `(${parts.map(({ text }) => text).join(" ")})`.slice(0, LONGEST_FORM),
      asks: asks || parts.some((part) => part.asks),
    });
    const plain = (text: string): Form => ({ text: codeTokens(text).join(" "), asks: false });
    switch (expression.kind) {
      case "binary":
        return joined([of(expression.left), plain(expression.operator), of(expression.right)]);
      case "unary":
        return joined([plain(expression.operator), of(expression.operand)]);
      case "access":
        return joined([of(expression.left), plain(expression.name.name)]);
      case "call":
        return joined(
          [expression.callee, ...expression.args.map(({ value }) => value)].map(of),
          asksRights(file, expression),
        );
      case "lambda":
        return joined(resultsOf(expression.body).map(of));
      case "name": {
        const meaning = file.meaningAt(expression.start);
        if (meaning?.kind === "member" && meaning.form === "field" && !meaning.isStatic) return plain("_");
        if (meaning?.kind !== "local") return plain(expression.name);
        const start = meaning.member ? undefined : file.startOf(meaning);
        return typeof start === "object" && start.end <= expression.start ? of(start) : plain("_");
      }
      default:
        return joined(
          [plain(textOf(file, expression))],
          nodesIn(expression).some((node) => asksRights(file, node)),
        );
    }
  });
}
