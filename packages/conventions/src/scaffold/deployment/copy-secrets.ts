import { applyEdits, startOfLine } from "@skillwright/edits";
import { blanksIn } from "@skillwright/secrets";

/** Bicep and Terraform write every literal in quotes. */
const QUOTES_ITS_LITERALS = /\.(?:bicep|tf|tfvars)$/i;
const LONG_STRING = /'''[\s\S]*?'''|<<-?(\w+)\r?\n[\s\S]*?^\s*\1\b/gm;
const BEFORE_EXPRESSION = /^(?:[^'"#/]|'[^']*'|"[^"]*")*[:=][ \t]*$/;
/** `- name: Db__Password`, and below it the name of the secret that fills this variable. */
const BEFORE_SECRET_NAME = /- name: *(?:\w+__\w+|[A-Z\d_]+)\s+secret(?:Ref|Name)?: *$/;
const RESOURCE_NAME = /^[a-z]+(?:-[a-z]+)+$/;
const REACH = 200;

/** A copy of a part of this file, with its secrets emptied. What only refers to a secret stays. */
export function withoutSecrets(copy: string, path: string): string {
  const longStrings = Array.from(copy.matchAll(LONG_STRING));
  const isExpression = (start: number) =>
    QUOTES_ITS_LITERALS.test(path) &&
    BEFORE_EXPRESSION.test(copy.slice(startOfLine(copy, start), start)) &&
    !longStrings.some(({ 0: text, index }) => index < start && start < index + text.length);
  const isName = (start: number, end: number) =>
    BEFORE_SECRET_NAME.test(copy.slice(Math.max(0, start - REACH), start)) &&
    RESOURCE_NAME.test(copy.slice(start, end));
  return applyEdits(
    copy,
    blanksIn(copy).filter(({ start, end }) => !isExpression(start) && !isName(start, end)),
  );
}
