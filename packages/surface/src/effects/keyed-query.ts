/** Whether a query can match only one row. */
import { type Expression, lastNameOf, resultsOf } from "@skillwright/csharp";
import { attributesOf, type BoundFile } from "@skillwright/program";
import { meaningOf, originOf } from "../call-sites.ts";
import { simpleNameOf } from "../type-shapes.ts";
import type { BoundOperand } from "./effect.ts";

/** As in `db.People.Where(x => x.PersonId == id)`. The key is found as Entity Framework finds it, without its fluent API. */
export function isFilteredByKey({ file, expression }: BoundOperand): boolean {
  const query = originOf(file, expression);
  if (query.kind !== "call" || query.callee.kind !== "access") return false;
  const [method, filter] = [query.callee.name.name, query.args[0]?.value];
  if (method.startsWith("Select")) return false;
  const row = method === "Where" && filter?.kind === "lambda" ? filter : undefined;
  const [test] = row ? resultsOf(row.body) : [];
  return (
    (!!test && fixesKey(file, test, row?.parameters?.[0]?.name)) ||
    isFilteredByKey({ file, expression: query.callee.left })
  );
}

function fixesKey(file: BoundFile, test: Expression, row: string | undefined): boolean {
  if (test.kind !== "binary") return false;
  const sides = [test.left, test.right];
  if (test.operator === "&&") return sides.some((side) => fixesKey(file, side, row));
  const [column, other] = sides.flatMap((side) =>
    side.kind === "access" && side.left.kind === "name" && side.left.name === row ? side : [],
  );
  if (test.operator !== "==" || !column || other) return false;
  const property = meaningOf(file, column);
  const conventional = ["id", `${simpleNameOf(file.typeOf(column.left)).toLowerCase()}id`];
  return (
    conventional.includes(lastNameOf(column)?.name.toLowerCase() ?? "") ||
    (property?.kind === "member" &&
      attributesOf(property).some(({ type }) => /^Key(?:Attribute)?$/.test(simpleNameOf(type))))
  );
}
