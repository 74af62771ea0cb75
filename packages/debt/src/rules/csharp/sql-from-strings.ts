import type { Node, ParsedFile } from "@skillwright/csharp";
import { accessTo, argumentsOf, callsNamed, namesIn } from "@skillwright/csharp";
import { parseFramework } from "@skillwright/dotnet-projects";
import { defineRule } from "@skillwright/findings/rule";
import type { BoundFile } from "@skillwright/program";
import { Origins } from "../../security/origins.ts";
import type { OutsideValue, ValueOrigin } from "../../security/value-origin.ts";
import { assignmentsTo } from "../../smells/assignments.ts";
import { type Offsets, offsetsOf, type SmellRule, type SmellVerdict } from "../../smells/smell-rule.ts";
import { insertionsOf } from "../../smells/strings.ts";

const SQL =
  /\b(?:select\s[\s\S]{0,2000}?\bfrom|insert\s+into|update\s[^;]{0,200}?\sset|delete\s+from|(?:drop|alter|create|truncate)\s+(?:table|database|index|view|user)|exec(?:ute)?\s|merge\s+into)/i;
const DEFINITION = /\b(?:drop|alter|create|truncate|backup|restore)\s+(?:table|database|schema|index|view)\b/i;
const METHODS =
  /\b(?:(?:FromSql|ExecuteSql|SqlQuery)Raw|FromSql|ExecuteSqlCommand|SqlQuery|CreateSQLQuery|Query(?:First|Single|Multiple)?(?:OrDefault)?|Execute(?:Scalar|Reader|NonQuery|Data[sS]et)?)(?:Async)?(?=[(<])/g;
/** Those of SqlSugar's `Ado`. A reader has methods of these names too, but is given no SQL. */
const OF_SQL_SUGAR =
  /\b(?:ExecuteCommand|SqlQuerySingle|Get(?:Int|Long|Decimal|String|Scalar|DataTable|DataReader))(?:Async)?(?=[(<])/g;
const COMMANDS =
  /\b(?:(?:Sql|Sqlite|SQLite|Npgsql|MySql|Oracle|OleDb|Odbc)(?:Command|DataAdapter)|(?:Command|Query)Definition)(?=\()/g;
/** Entity Framework Core makes parameters of what is interpolated in the call itself. Version 6 does not. */
const TAKES_FORMATTABLE = /^(?:FromSql|SqlQuery|ExecuteSqlCommand)(?:Async)?$/;
const FRAGMENT = /filter|clause|sql|where|predicate|condition|select$|query$/i;
const BEFORE_DATA = /(?:[=<>'%]|\blike|\bin\s*\()\s*$/i;

interface Sink {
  sql: Offsets;
  isFormattable: boolean;
  /** It takes nothing but SQL, which `Execute` need not. */
  isCertain: boolean;
}

export const sqlFromStrings = defineRule<SmellRule<Sink>>({
  id: "sql-from-strings",
  severity: "high",
  confidence: "likely",
  equivalents: ["CA2100", "CA3001", "EF1002", "S2077", "S3649"],
  cwe: 89,
  reports:
    "SQL that is interpolated, joined or formatted from text that is not constant, given to `CommandText`, a command's constructor, Entity Framework's raw methods, Dapper or SqlSugar's `Ado`. Values are followed through locals, builders, methods and their callers. It is critical for a request's input, high for a parameter that stands for data, and otherwise medium and for review. Not literals, constants, numbers, dates and enums, nor what passes through a quoting function.",
  why: "A value that holds a quote can change the statement.",
  fix: "Pass values as parameters, or use `FromSql` and `ExecuteSql`, which do.",
  needs: new RegExp(`${SQL.source}|CommandText|SqlRaw|${COMMANDS.source}`, "i"),
  check: (file) =>
    sinksIn(file)
      .filter(({ sql }) => !/_literal$|^lambda_|^anonymous_/.test(sql.type) && insertionsOf(sql)?.length !== 0)
      .map(({ sql, method = "" }) => {
        const isFormattable = TAKES_FORMATTABLE.test(method) && sql.type === "interpolated_string_expression";
        return {
          at: sql,
          question: { sql: offsetsOf(sql), isFormattable, isCertain: method === "" || method.includes("Raw") },
        };
      }),
  confirm({ sql, isFormattable, isCertain }, _, code) {
    if (!code || (isFormattable && !usesEntityFramework6(code.file))) return undefined;
    const { program, file } = code;
    const value = file.expressionAt(...sql);
    // Searching the repository for callers is the costly part, so it waits until there is SQL with a hole in it.
    const near = new Origins(program, "private methods").of(file, value);
    const holdsSql = SQL.test(textOf(near));
    const hasCallers = near.some(({ kind }) => kind === "parameter");
    if (!holdsSql && !(isCertain && hasCallers)) return undefined;
    const origins = hasCallers ? new Origins(program, "all methods").of(file, value) : near;
    const text = textOf(holdsSql ? near : origins);
    const sources = origins.filter((origin) => origin.kind !== "text").filter(({ after }) => after !== undefined);
    const verdict = SQL.test(text) ? verdictOn(sources, DEFINITION.test(text)) : undefined;
    // A helper that runs all of a program's SQL is no place for a doubt about one statement.
    return holdsSql || verdict?.confidence !== "review" ? verdict : undefined;
  },
});

function textOf(origins: readonly ValueOrigin[]): string {
  return origins.map((origin) => (origin.kind === "text" ? origin.text : "?")).join(" ");
}

function sinksIn(file: ParsedFile): { sql: Node; method?: string }[] {
  const creations = namesIn(file, COMMANDS).flatMap((name) => accessTo(name).parent ?? []);
  const ofAdo = file.text.includes(".Ado") ? callsNamed(file, OF_SQL_SUGAR) : [];
  const calls = [
    ...callsNamed(file, METHODS),
    ...ofAdo,
    ...creations.map((node) => ({ name: "", args: argumentsOf(node) })),
  ];
  const passed = calls.flatMap(({ name, args }) => {
    // Helpers in the manner of SqlHelper take the text after its CommandType.
    const afterType = args.find((_, index) => args[index - 1]?.value.text === "CommandType.Text");
    const sql =
      args.find(({ label }) => label === "sql" || label === "commandText") ??
      (name.startsWith("Execute") ? afterType : undefined) ??
      args[0];
    return sql ? { sql: sql.value, method: name } : [];
  });
  return [...passed, ...assignmentsTo(file, /\bCommandText\b/g).map(({ value }) => ({ sql: value }))];
}

function usesEntityFramework6({ project, source }: BoundFile): boolean {
  const packages = project?.packages.map(({ id }) => id) ?? [];
  if (source.text.includes("System.Data.Entity") || packages.includes("EntityFramework")) return true;
  const isOld = project?.targetFrameworks.some((each) => parseFramework(each).identifier === ".NETFramework");
  return isOld === true && !source.text.includes("EntityFrameworkCore");
}

function verdictOn(sources: readonly OutsideValue[], isDefinition: boolean): SmellVerdict | undefined {
  const isData = ({ after = "" }: OutsideValue) => BEFORE_DATA.test(after);
  const isOpen = ({ isChecked }: OutsideValue) => !isChecked;
  const requested = sources.filter(({ kind }) => kind === "request");
  const given = sources.filter((source) => source.kind === "parameter" && isData(source));
  const others = sources.filter(
    (source) => isData(source) || (source.kind !== "computed" && !FRAGMENT.test(source.name)),
  );
  const source = requested.find(isOpen) ?? given.find(isOpen) ?? requested[0] ?? others.find(isData) ?? others[0];
  if (!source) return undefined;
  const { kind, name, handler, isChecked } = source;
  const fix = isData(source)
    ? `Pass ${name} as a parameter of the command, and put only its placeholder in the text.`
    : `Pass ${name} as a parameter, or, if it names a column or a table, pick it from a fixed list.`;
  const built = `SQL is built from the value of ${name}`;
  if (kind === "request" && !isChecked)
    return {
      message: `${built}, which comes from a request${handler ? ` to ${handler}` : ""}.`,
      severity: "critical",
      fix,
    };
  if (given.includes(source) && !isChecked && !isDefinition) return { message: `${built}, which a caller gives.`, fix };
  const reason = isChecked ? "the code tests it first" : "it is not seen to come from a user";
  return { message: `${built}, but ${reason}.`, severity: "medium", confidence: "review", fix };
}
