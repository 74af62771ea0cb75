// What a migration does when it is applied, whether it is a class of Entity Framework or FluentMigrator, or a SQL
// script.
import { type Expression, type Invocation, lastNameOf, nodesIn } from "@skillwright/csharp";
import { type BoundFile, type Program, supertypesOfNamed, type TypeSymbol, valuesOf } from "@skillwright/program";
import type { RepoFile } from "@skillwright/repo";
import type { ChangeSide } from "../review/side.ts";
import type { MigrationStep } from "./drops.ts";
import { stepsOfSql } from "./sql-steps.ts";

/** They come from packages that we cannot see, so their names have to do. */
const BASES = ["Migration", "DbMigration", "ForwardOnlyMigration", "AutoReversingMigration"];
const MAY_DROP = /\b(?:Drop(?:Table|Column)|Delete\s*\.|(?:DROP|TRUNCATE|DELETE)\s)/i;
const ROLLBACK = /(?:^|[/._-])(?:down|undo|rollbacks?|revert)[/._-]|(?:^|\/)U\d[^/]*__/i;

/** None for a file that is no migration, or whose text shows that it drops nothing. */
export async function stepsIn(side: ChangeSide, file: RepoFile): Promise<MigrationStep[]> {
  const text = /\.(?:cs|sql)$/i.test(file.name) ? (side.checkout.text(file) ?? "") : "";
  if (!MAY_DROP.test(text)) return [];
  if (/\.sql$/i.test(file.name)) return ROLLBACK.test(file.path) ? [] : stepsOfScript(text);
  if (!text.includes("Migration")) return [];
  const program = await side.program();
  const bound = program.file(file.path);
  if (!bound) return [];
  return bound.members
    .filter(({ name, owner }) => name !== "Down" && isMigration(owner))
    .flatMap((member) => bound.codeOf(member)?.bodies ?? [])
    .flatMap(({ body }) => nodesIn(body))
    .flatMap((node) => (node.kind === "call" ? stepsOfCall(program, bound, node) : []))
    .sort((a, b) => a.line - b.line);
}

/** A script that drops a table to create it again sets a database up. A routine's statements do not run with the script. */
function stepsOfScript(text: string): MigrationStep[] {
  if (/^\s*(?:CREATE|ALTER)\s+(?:OR\s+\w+\s+)?PROC/i.test(text)) return [];
  const steps = stepsOfSql(text);
  const created = new Set(
    steps.flatMap(({ kind, table, column }) => (kind === "create" && !column ? table.toLowerCase() : [])),
  );
  return steps.filter(({ kind, table }) => kind === "copy" || !created.has(table.toLowerCase()));
}

function isMigration(type: TypeSymbol): boolean {
  return supertypesOfNamed(type.self).some((base) =>
    base.kind === "missing"
      ? BASES.includes(base.name)
      : base.kind === "named" && base.symbol.places.length === 0 && BASES.includes(base.symbol.name),
  );
}

function stepsOfCall(program: Program, file: BoundFile, call: Invocation): MigrationStep[] {
  const lineOf = ({ start }: Expression) => file.source.lines.lineAt(start);
  const argumentOf = ({ args }: Invocation, name: string, position: number) =>
    (args.find((each) => each.label?.name === name) ?? args[position])?.value;
  const textOf = (of: Invocation, name: string, position: number) => {
    const value = argumentOf(of, name, position);
    const [text] = value ? valuesOf(program, file, value) : [];
    return typeof text === "string" ? text : value ? file.source.text.slice(value.start, value.end) : "";
  };
  const step = (kind: MigrationStep["kind"], table: string, column?: string): MigrationStep => ({
    ...{ kind, column, line: lineOf(call) },
    table: table.split(".").at(-1) ?? table,
  });
  const { root, calls } = chainOf(call);
  const name = lastNameOf(call.callee)?.name;
  // Entity Framework 6 calls these on the migration itself, and takes the table first.
  const [table, column] = call.callee.kind === "name" ? [0, 1] : [1, 0];
  if (name === "DropColumn" || name === "AddColumn")
    return [
      step(name === "DropColumn" ? "drop" : "create", textOf(call, "table", table), textOf(call, "name", column)),
    ].filter(() => root !== "Alter");
  if (name === "DropTable" || (name === "Table" && root === "Delete")) return [step("drop", textOf(call, "name", 0))];
  if (name === "CreateTable" || (name === "Table" && root === "Create"))
    return [step("create", textOf(call, "name", 0))];
  if (name === "Sql") return stepsOfSql(textOf(call, "sql", 0), lineOf(argumentOf(call, "sql", 0) ?? call));
  const named = (wanted: string) =>
    calls.filter(({ callee }) => lastNameOf(callee)?.name === wanted).map((each) => textOf(each, "name", 0));
  if (root === "Delete" && name === "FromTable")
    return named("Column").map((each) => step("drop", textOf(call, "name", 0), each));
  return root === "Delete" && name === "AllRows" ? named("FromTable").map((each) => step("empty", each)) : [];
}

/** `Delete.Column("a").FromTable("t")` has the root `Delete`, and two calls. */
function chainOf(expression: Expression): { root: string | undefined; calls: Invocation[] } {
  if (expression.kind === "access") return chainOf(expression.left);
  if (expression.kind !== "call") return { root: lastNameOf(expression)?.name, calls: [] };
  const { root, calls } = chainOf(expression.callee);
  return { root, calls: [...calls, expression] };
}
